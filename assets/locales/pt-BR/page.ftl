## The web page around the game.

page-description = Decifre um código secreto de peças coloridas em dez jogadas.
page-download = Download
page-loading = Carregando…
page-starting = Iniciando…
page-reload = Recarregar
page-needs-javascript = O jogo precisa de JavaScript. Ative-o e recarregue a página.
page-needs-feature = O jogo precisa de { $detail }, que este navegador não tem ou desativou. Atualize o navegador, verifique as configurações ou tente outro.
page-not-downloaded = Não foi possível baixar o jogo. Verifique a conexão e recarregue a página.
page-server-answered = O servidor respondeu { $detail }.
page-damaged = O download veio danificado, ou este navegador é antigo demais para o jogo. Recarregue para tentar de novo.
page-crashed = Desculpe, o jogo travou. Recarregue para continuar do último ponto salvo.
page-graphics-failing = Os gráficos deste aparelho não param de falhar. Feche outras abas ou aplicativos e recarregue.
page-graphics-restarting = Reiniciando os gráficos…
page-copy = Copiar
page-close = Fechar
page-send = Enviar
page-file-ready = Este arquivo está pronto:
page-paste-here = Cole o link ou a mensagem aqui:
page-preview = Há um código escondido no cofre. Você consegue decifrar? Jogue no navegador, sem instalar nada.
page-preview-picture = A porta de um cofre entre quatro peças coloridas
page-kind = Jogo de decifrar códigos
page-keywords = enigma;lógica;dedução;pinos;senha;quebra-cabeça;
