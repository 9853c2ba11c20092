site-name = Perfect Play
site-title = Perfect Play: você consegue vencer o computador?
site-summary = Três pequenos jogos que você sempre pode vencer, depois que aprende como. Jogue, perca e veja por quê.

site-loading = Carregando o Perfect Play…

site-needs-scripts = O Perfect Play precisa de JavaScript. Ative-o nesta página e recarregue.
site-needs-wasm = O Perfect Play precisa de WebAssembly. Este navegador não tem esse recurso, ou ele está desativado.
site-old-browser = O Perfect Play precisa de um navegador mais novo, como o Safari 16.4 ou o Chrome 111.
site-not-downloaded = Não foi possível baixar o Perfect Play. Verifique a conexão e recarregue.
site-file-is-cut = Falta o fim deste arquivo. Peça uma nova cópia ou salve-o de novo.
site-fault-at-start = Algo deu errado ao iniciar o Perfect Play. Recarregue a página para tentar de novo.
site-fault = Algo deu errado, e o Perfect Play parou. Recarregue a página: o endereço ainda guarda a sua figura.
site-frame-not-downloaded = Não foi possível carregar esta figura. Verifique a conexão e recarregue.

site-part-not-downloaded = Não foi possível baixar essa parte do Perfect Play. Verifique a conexão e tente de novo.
site-part-unknown = Esta cópia do Perfect Play não tem “{ $name }”.
site-copy-is-cut = Só chegou uma parte do arquivo, então nada foi salvo. Verifique a conexão e tente de novo.
