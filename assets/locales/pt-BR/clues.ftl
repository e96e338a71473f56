## Bring your own clues.

name-clues = Suas pistas
introduction-clues = { $name }. { $subtitle }. Não há código escondido. Monte uma linha, aperte Enter e digite os dois números da pista.
shared-clues = Minhas pistas, { $rules }
loses-clues =
    { $tries ->
        [0] As notas sobre suas pistas serão perdidas.
        [one] A pista que você inseriu será perdida.
       *[other] As { $tries } pistas que você inseriu serão perdidas.
    }
prompt-first-clue = Monte a primeira linha e insira a pista dela.
new-clues = Novas pistas

bring-clues = Traga suas pistas
bring-clues-detail = De um tabuleiro ou charada
clues-introduction = Empacou em um tabuleiro ou charada? Insira as linhas, e o treinador ajuda.
enter-clues = Inserir pistas
riddle = A charada do 682
riddle-detail = Cinco pistas, um cadeado
show-pieces-as = Mostrar peças como
style-symbols = Símbolos
style-digits = Números

add-clue = Inserir pista
change-clues = Mudar
change-clues-in-full = Mudar pistas
clue-for = Jogada { $row }
clues-type-them = Você também pode digitar os dois números.
clues-which-try = Qual jogada está errada?
clues-conflict = Nenhum código combina com estas pistas.
clues-doubts =
    { $count ->
        [1] A pista da jogada { $tries } é impossível neste tabuleiro.
        [2] As jogadas { $tries } não podem estar ambas certas.
       *[other] As jogadas { $tries } não podem estar todas certas.
    }
clues-fit-with-repeats = Com repetição, um código combina.
allow-repeats = Permitir repetição
clues-clears-notes = Qualquer mudança apaga as notas.
take-back = Retirar
spoken-taken-back = Jogada { $row } retirada.
refusal-no-row-left = Só cabem { $most } pistas. Retire uma para inserir outra.

cause-clues-unreadable = a pista { $row } deve ter uma linha e dois números, como em 682=1,0
cause-clues-ambiguous = a pista { $row } é ambígua; informe os dois números, como em 682=1,0
cause-clues-length = a pista { $row } e o tabuleiro têm tamanhos diferentes, { $found } e { $positions }; informe o nível ou o tabuleiro certo
cause-clues-piece = a pista { $row } tem a peça { $digit }, que não existe no tabuleiro; informe o nível ou o tabuleiro certo
cause-clues-answer = nenhuma linha pode dar o que a pista { $row } diz
cause-clues-after = a pista { $row } decifra o código, então deve ser a última
cause-clues-many = cabem no máximo { $most } pistas
cause-digits = digits só pode ser usado com clues

paste-riddle = Colar uma charada
paste-title = O que foi lido
paste-left-out = Ficou de fora
paste-line = Linha { $line }: “{ $text }”
paste-more-lines = Outras linhas de fora: { $count }.
paste-one-without-repeats = Sem repetição, só um combina.
paste-no-clues = Nenhuma pista foi colada. Copie primeiro uma charada ou o link dela.
paste-too-long = O texto tem mais de { $most } caracteres. Copie só a charada.
paste-unreadable = Não deu para ler esta linha. Corrija e cole de novo.
paste-ambiguous = Esta linha é ambígua. Informe os dois números e cole de novo.
paste-other-length = Esta linha não tem tantos dígitos quanto a primeira.
paste-refused = Não dá para jogar com estas pistas: { $cause }.
paste-forms = Uma pista tem de 3 a 6 dígitos, e depois dois números ou palavras simples em inglês.
