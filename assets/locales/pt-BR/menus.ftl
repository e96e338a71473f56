## The pages of the other ways to play, and dates.

challenge-detail = Envie ou abra um código
shifty-detail = Muda de código
custom-detail = Escolha suas regras
bulls-and-cows = Touros e vacas
bulls-detail = O clássico, com números
bulls-rules = Descubra quatro algarismos diferentes. Um touro está no lugar certo, e uma vaca, fora do lugar.
daily-rules = Vença o assalto ou um código na primeira partida para manter a sequência. Um dia perdido em sete pode ser recuperado em dois dias.
puzzle-rules = As jogadas já foram feitas, e só um código combina com todas.
practise = Treinar
no-mistakes = Nenhum erro para corrigir. Os erros das suas partidas ficam guardados aqui.
mistakes-waiting = { $count } a corrigir
challenge-rules = Monte um código e envie em um texto curto, sem revelar as peças.
got-one = Recebeu um desafio?
shifty-rules = Ela não tem código fixo. Sempre dá a pista que deixa mais códigos e só se rende quando resta um. Nunca mente: no fim, mostra um código que combina com todas as pistas.
shifty-says = Vivo mudando de código, mas nunca minto. Consegue me encurralar?
watch-detail = Esconda um código e assista
in-head-detail = Você dá as pistas
versus-detail = Dois jogadores, e ele é o segundo
sheet-detail = Seis, com soluções explicadas
boards-detail = Para jogar a dois, com lápis

weekday =
    { $day ->
        [1] Seg
        [2] Ter
        [3] Qua
        [4] Qui
        [5] Sex
        [6] Sáb
       *[7] Dom
    }
month-and-year = { month } de { $year }
date = { $day } de { month } de { $year }
month =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
figure-days-won = Dias ganhos
grade =
    { $grade ->
        [1] Leve
        [2] Manhoso
        [3] Puxado
       *[4] Cabeludo
    }
grade-detail =
    { $grade ->
        [1] Leia uma linha
        [2] Leia bem uma linha
        [3] Compare duas linhas
       *[4] Suponha e teste
    }
strength-forgetful = Esquecido
strength-careful = Atento
strength-best = Mestre
strength-forgetful-detail = Só lembra as últimas { $count } pistas
strength-careful-detail = Só joga códigos que combinam com as pistas
strength-best-detail = Usa a melhor estratégia que conhecemos
paper-a4 = A4
paper-letter = Carta
code-count =
    { $count ->
        [0] Nenhum código possível
        [one] { $count } código possível
       *[other] { $count } códigos possíveis
    }
keypad-progress = Digitados: { $count } de { $length }.
