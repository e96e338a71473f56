## Notices about storage, links and files.

no-display = não foi possível abrir uma tela. Inicie o jogo em um ambiente gráfico; no Linux, verifique se DISPLAY ou WAYLAND_DISPLAY está definida e se libxkbcommon-x11 está instalada.
no-adapter = nenhum adaptador gráfico utilizável foi encontrado. Instale ou atualize um driver Vulkan ou OpenGL; no Debian e no Ubuntu, instale mesa-vulkan-drivers.
cannot-start = O jogo não pode iniciar: { $cause }
graphics-lost = O dispositivo gráfico foi perdido, e o jogo precisa fechar. Abra-o de novo para continuar do último ponto salvo.
crashed = Desculpe, o jogo travou. Abra-o de novo para continuar do último ponto salvo.

notice-bad-link = Este link não inicia uma partida: { $cause }.
notice-bad-challenge = Isso não abre uma partida: { $cause }.
notice-bad-letter =
    { $opened ->
        [yes] O código abre, mas o resto do link não: { $cause }.
       *[no] Não é possível abrir este link: { $cause }.
    }
notice-played-before = Você já jogou este código. Veja como foi.
notice-own-link = Este link é seu. Envie para um amigo.
notice-impossible-board = Não dá para jogar assim: { $cause }.
notice-skipped = Tranca pulada. Você pode voltar a ela quando quiser.
notice-future-day = Esse dia ainda não chegou, então o código dele é segredo.
notice-nothing-pasted = Não havia o que colar. Copie o desafio primeiro, ou digite-o.
notice-too-many = A lista aparece quando restam { $most } códigos ou menos, com a opção Contar códigos possíveis ligada.
notice-changed-elsewhere = Este jogo foi alterado em outra aba. Mostrando o mais recente.
notice-damaged-record = Parte do progresso estava danificada. Ela foi separada, e o resto está intacto.
notice-impossible-record = Parte do progresso não pode ser jogada: tem tabuleiro, código ou data impossível. Ela foi separada, e o resto está intacto.
notice-damaged-store = O progresso estava danificado. Ele foi guardado como { $name }, e um novo foi iniciado.
notice-downloaded = Salvo como { $name }, nos seus downloads.
notice-saved = Salvo como { $path }
notice-not-saved = Não foi possível salvar o arquivo: { $cause }.
notice-not-read = Nada foi importado. Não foi possível ler o arquivo: { $cause }.
notice-imported = O progresso foi importado.
notice-import-not-stored = Não foi possível guardar a importação, então nada mudou.
notice-import-not-read = Não foi possível ler o progresso deste aparelho, então nada mudou.
notice-export-not-read = Não foi possível ler todo o progresso, então nada foi exportado.
refused-too-large = Nada foi importado. O arquivo tem mais de { $megabytes } MB.
refused-empty = Nada foi importado. O arquivo está vazio.
refused-not-a-save = Nada foi importado. Não é um arquivo de progresso do Code Breaker.
refused-newer = Nada foi importado. O arquivo é de uma versão mais nova do jogo.
refused-damaged = Nada foi importado. O arquivo está danificado ou cortado na linha { $line }.
refused-breaks-rules = Nada foi importado. O arquivo está danificado na linha { $line }: tem tabuleiro, código ou data impossível.
refused-figures = Nada foi importado. O arquivo tem números impossíveis de obter jogando.
refused-unplayable = Nada foi importado. O arquivo tem uma partida que não poderia ter sido jogada.
cannot-save-in-use = Há outra cópia do jogo aberta, então esta não consegue salvar. Você ainda pode jogar.
cannot-save-browser = O navegador bloqueia o armazenamento, então o jogo não consegue salvar. Você ainda pode jogar.
cannot-save-folder = Não dá para gravar na pasta do progresso, então o jogo não consegue salvar. Você ainda pode jogar.
cannot-save-full = O armazenamento está cheio ou com falha, então o jogo não consegue salvar. Você ainda pode jogar.
cannot-save-unreadable = O progresso não pôde ser lido e fica como está, então o jogo não consegue salvar. Reinicie para tentar de novo.
cannot-save-newer = O progresso é de uma versão mais nova e fica como está, então esta versão não consegue salvar.
cause-not-found = o arquivo ou a pasta não existe
cause-download-refused = o navegador recusou o download
cause-denied = o sistema não permite
cause-full = não há espaço
cause-not-a-file = não é um arquivo
cause-other = não é possível usar a unidade ou a pasta
cause-level = level deve ser easy, medium ou hard
cause-players = players deve ser 1 ou 2
cause-seed = seed deve ser um número inteiro de 0 a 18446744073709551615
cause-daily = daily deve ser today ou uma data como 2026-12-25
cause-grade = grade deve ser 1, 2, 3 ou 4
cause-journey = journey deve ser um número de 1 a { $most }
cause-puzzle = puzzle deve ser um número de 1 a 60
cause-shape = board deve ser algo como 5x8, ou 5x8-distinct para jogar sem repetição
cause-tries = tries deve ser um número de 1 a 20
cause-several-modes = só dá para iniciar um modo de jogo por vez
cause-switch = { $option } deve ser 0 ou 1
cause-board-positions = um tabuleiro tem de 3 a 6 casas, e não { $given }
cause-board-pieces = um tabuleiro tem de 2 a 10 peças, e não { $given }
cause-board-tries = um tabuleiro tem de 1 a 20 jogadas, e não { $given }
cause-too-few-pieces = sem repetição, o tabuleiro não pode ter menos peças do que casas
cause-breaks-rules = isso vai contra as regras do jogo
cause-challenge-empty = não há desafio aqui; cole um link ou digite os 12 caracteres
cause-challenge-typo = o desafio tem um erro de digitação; confira os 12 caracteres ou cole o link inteiro
cause-challenge-newer = o desafio precisa de uma versão mais nova do jogo
cause-challenge-board = não dá para jogar o desafio: { $cause }
cause-challenge-code = não dá para jogar o desafio: o código não serve para o tabuleiro dele
cause-letter-newer = ele precisa de uma versão mais nova do jogo
cause-letter-impossible = as linhas dele vão contra as regras
cause-letter-damaged = ele foi cortado ou alterado, então peça de novo
