site-embed-title = Perfect Play
site-embed-loading = 正在加载互动图…
site-embed-no-script = 这幅互动图需要 JavaScript。
site-embed-crashed = 这幅互动图出了故障，已停止运行。请刷新页面，重新启动它。
