site-embed-title = Perfect Play
site-embed-loading = Carregando a figura…
site-embed-no-script = Esta figura precisa de JavaScript.
site-embed-crashed = Esta figura parou por causa de uma falha. Recarregue a página para reiniciá-la.
