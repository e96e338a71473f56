## What the game knows about a language, besides its sentences.
##
## Brazilian Portuguese. The player is "você", and no word about a player or a friend shows a gender.
## Buttons are in the infinitive, and instructions in the imperative.
##
## Glossary. Each thing has one word, in every file.
##
##   code       código (m.)
##   piece      peça (f.)
##   slot       casa (f.)
##   row        linha (f.)
##   try        jogada (f.)
##   guess      palpite (m.)
##   check      conferir
##   clue       pista (f.); a try "dá" its clue
##   crack      decifrar
##   score      pontuar; a clue's sum is its total (m.)
##   exact      no lugar certo
##   misplaced  fora do lugar
##   in, out    entra, não entra; está, não está no código
##   lack       faltar
##   fit        combinar com
##   hold       resistir
##   probe      teste (m.)
##   hint       dica (f.)
##   coach      treinador (m.)
##   notes      notas (f.); to cross off is riscar, and to mark as certain is confirmar
##   match      partida (f.)
##   round      rodada (f.)
##   board      tabuleiro (m.); a custom one is livre
##   strict     rigoroso
##   puzzle     enigma (m.)
##   Journey    Jornada (f.)
##   vault      cofre (m.), as is the safe
##   lock       tranca (f.)
##   dare       duelo (m.)
##   challenge  desafio (m.)
##   Shifty     Raposa (f.), as she is drawn
##   review     análise (f.)
##   solver     robô (m.)
##   accuracy   precisão (f.)
##   streak     sequência (f.)
##   save       progresso (m.)
##
## CLDR counts 0 as "one", but the noun after it is plural, so a count that can be 0 has its own variant.

language-name = Português
alphabet = ABCDEFGHIJKLMNOPQRSTUVWXYZÁÃÂÇÉÊÍÓÔÚ
first-weekday = 7
number-group = .

# "bare" keeps the article out of another-piece when an outer FORM asks for "definite".
piece-forms = plain definite bare
piece-genders = masculine masculine masculine feminine masculine feminine masculine feminine masculine feminine masculine
piece-form =
    { $form ->
        [definite]
            { $piece ->
                [circle] o círculo
                [triangle] o triângulo
                [square] o quadrado
                [star] a estrela
                [diamond] o losango
                [cross] a cruz
                [heart] o coração
                [moon] a lua
                [bolt] o raio
                [flower] a flor
               *[digit] { $piece }
            }
        [bare] { piece }
       *[plain] { piece }
    }

language = Idioma
notice-language-not-loaded = Não foi possível baixar esse idioma. Verifique a conexão e escolha-o de novo.
switch-read-aloud = Ler em voz alta
switch-read-aloud-detail = Lê dicas, lições e resultados.
no-voice = Este aparelho não tem voz para este idioma, então nada pode ser lido em voz alta.
