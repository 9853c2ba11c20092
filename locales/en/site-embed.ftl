### What an embedded figure says while no wasm runs.

site-embed-title = Perfect Play
site-embed-loading = Loading the figure…
site-embed-no-script = This figure needs JavaScript.
site-embed-crashed = This figure has stopped because of a fault. Reload the page to start it again.
