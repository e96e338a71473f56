## The beats of a reason: a headline, and one clause under it.

another-piece =
    { GENDER($peg) ->
        [feminine] outra { FORM($peg, "bare") }
       *[masculine] outro { FORM($peg, "bare") }
    }
these-pieces = estas { $count }
any-of-these = uma destas

look-at-notes = Veja suas notas.
look-at =
    { $count ->
        [1] Veja a jogada { $tries }.
       *[other] Veja as jogadas { $tries }.
    }
look-at-many = Veja estas { $count } jogadas.
look-compare = Compare as jogadas { $first } e { $second }.
ask-clue = O que { $clue } quer dizer?
ask-score = Quais peças dela pontuaram?
ask-missing = Quais peças faltam nela?
ask-exact =
    { $count ->
        [1] Qual peça está { $badge }?
       *[other] Quais peças estão { $badge }?
    }
ask-length = Quais peças completam o código?
ask-slot = O que ainda pode ir na casa { $slot }?
ask-places = Onde { FORM($peg, "definite") } ainda pode ficar?
ask-changed = O que mudou entre elas?
ask-sum = Quantas peças pontuaram ao todo?
ask-cases = O que vale em todos os casos?
ask-follows = O que dá para concluir?

claim =
    { $kind ->
        [at] { FORM($pegs, "definite") } vai na casa { $place }.
        [not-at] { FORM($pegs, "definite") } não vai na casa { $place }.
        [in] O código tem { $pegs }.
        [out]
            { $count ->
                [1] { FORM($pegs, "definite") } não está no código.
               *[other] { FORM($pegs, "definite") } não entram.
            }
        [no-second]
            { $count ->
                [1] { FORM($pegs, "definite") } não se repete.
               *[other] { FORM($pegs, "definite") } não se repetem.
            }
        [exactly]
            { $count ->
                [1] { FORM($pegs, "definite") } entra exatamente uma vez.
                [2] { FORM($pegs, "definite") } entra exatamente duas vezes.
               *[other] { FORM($pegs, "definite") } entra exatamente { $count } vezes.
            }
        [at-least]
            { $count ->
                [2] { FORM($pegs, "definite") } entra pelo menos duas vezes.
               *[other] { FORM($pegs, "definite") } entra pelo menos { $count } vezes.
            }
        [at-most]
            { $count ->
                [2] { FORM($pegs, "definite") } entra no máximo duas vezes.
               *[other] { FORM($pegs, "definite") } entra no máximo { $count } vezes.
            }
        [all-wrong] A jogada { $place } errou todas as casas.
        [others-wrong] A jogada { $place } errou as outras casas.
       *[uses] O código usa { $pegs }.
    }
claim-known =
    { $kind ->
        [at] Sabemos que { FORM($pegs, "definite") } vai na casa { $place }.
        [not-at] Sabemos que { FORM($pegs, "definite") } não vai na casa { $place }.
        [in] Sabemos que o código tem { $pegs }.
        [out]
            { $count ->
                [1] Sabemos que { FORM($pegs, "definite") } não está no código.
               *[other] Sabemos que { FORM($pegs, "definite") } não entram.
            }
        [no-second]
            { $count ->
                [1] Já provamos que { FORM($pegs, "definite") } entra no máximo uma vez.
               *[other] Já provamos que { FORM($pegs, "definite") } não se repetem.
            }
        [exactly]
            { $count ->
                [1] Já provamos que { FORM($pegs, "definite") } entra exatamente uma vez.
                [2] Já provamos que { FORM($pegs, "definite") } entra exatamente duas vezes.
               *[other] Já provamos que { FORM($pegs, "definite") } entra exatamente { $count } vezes.
            }
        [at-least]
            { $count ->
                [2] Já provamos que { FORM($pegs, "definite") } entra pelo menos duas vezes.
               *[other] Já provamos que { FORM($pegs, "definite") } entra pelo menos { $count } vezes.
            }
       *[at-most]
            { $count ->
                [2] Já provamos que { FORM($pegs, "definite") } entra no máximo duas vezes.
               *[other] Já provamos que { FORM($pegs, "definite") } entra no máximo { $count } vezes.
            }
    }
claim-what-if =
    { $kind ->
        [at] E se { FORM($pegs, "definite") } ficasse na casa { $place }?
        [not-at] E se { FORM($pegs, "definite") } não ficasse na casa { $place }?
        [in] E se o código tivesse { $pegs }?
        [out] E se o código não tivesse { $pegs }?
        [no-second] E se { FORM($pegs, "definite") } não se repetisse?
        [at-least]
            { $count ->
                [2] E se { FORM($pegs, "definite") } se repetisse?
               *[other] E se { FORM($pegs, "definite") } entrasse { $count } vezes?
            }
       *[at-most] E se { FORM($pegs, "definite") } entrasse no máximo { $count } vezes?
    }
claim-supposed =
    { $kind ->
        [at] Suponha { FORM($pegs, "definite") } na casa { $place }.
        [not-at] Suponha que { FORM($pegs, "definite") } não vá na casa { $place }.
        [in] Suponha que o código tenha { $pegs }.
        [out] Suponha um código sem { $pegs }.
        [no-second] Suponha que { FORM($pegs, "definite") } não se repita.
        [at-least]
            { $count ->
                [2] Suponha { FORM($pegs, "definite") } em duas casas ou mais.
               *[other] Suponha { FORM($pegs, "definite") } em { $count } casas ou mais.
            }
       *[at-most] Suponha { FORM($pegs, "definite") } em no máximo { $count } casas.
    }
claim-case =
    { $kind ->
        [at] Caso { $case }: { $pegs } na casa { $place }.
        [not-at] Caso { $case }: { FORM($pegs, "definite") } não vai na casa { $place }.
        [in] Caso { $case }: o código tem { $pegs }.
        [out] Caso { $case }: { FORM($pegs, "definite") } não entra.
        [no-second] Caso { $case }: { FORM($pegs, "definite") } não se repete.
        [at-least] Caso { $case }: { $pegs } em { $count } casas ou mais.
       *[at-most] Caso { $case }: { $pegs } em no máximo { $count } casas.
    }
claim-would =
    { $kind ->
        [at] Então { FORM($pegs, "definite") } iria na casa { $place }.
        [not-at] Então { FORM($pegs, "definite") } não poderia ir na casa { $place }.
        [in] Então o código teria { $pegs }.
        [out]
            { $count ->
                [1] Então { FORM($pegs, "definite") } não entraria.
               *[other] Então { FORM($pegs, "definite") } não entrariam.
            }
        [no-second]
            { $count ->
                [1] Então { FORM($pegs, "definite") } entraria no máximo uma vez.
               *[other] Então { FORM($pegs, "definite") } não se repetiriam.
            }
        [exactly]
            { $count ->
                [1] Então { FORM($pegs, "definite") } entraria exatamente uma vez.
                [2] Então { FORM($pegs, "definite") } entraria exatamente duas vezes.
               *[other] Então { FORM($pegs, "definite") } entraria exatamente { $count } vezes.
            }
        [at-least]
            { $count ->
                [2] Então { FORM($pegs, "definite") } entraria pelo menos duas vezes.
               *[other] Então { FORM($pegs, "definite") } entraria pelo menos { $count } vezes.
            }
        [at-most]
            { $count ->
                [2] Então { FORM($pegs, "definite") } entraria no máximo duas vezes.
               *[other] Então { FORM($pegs, "definite") } entraria no máximo { $count } vezes.
            }
        [all-wrong] Então a jogada { $place } erraria todas as casas.
       *[others-wrong] Então a jogada { $place } erraria as outras casas.
    }
claim-would-also = Então { FORM($pegs, "definite") } também iria na casa { $place }.
claim-would-lack =
    { $is_out ->
        [yes]
            { $count ->
                [1] O resto vem da jogada { $row }, então { FORM($pegs, "definite") } não entra.
               *[other] O resto vem da jogada { $row }: não dá para ter { $pegs }.
            }
       *[no]
            { $count ->
                [1] O resto vem da jogada { $row }, que tem { FORM($pegs, "definite") } só uma vez.
               *[other] O resto vem da jogada { $row }, então estas não se repetem.
            }
    }

got-score =
    { $count ->
        [0] A jogada { $row } deu { $clue }: nada pontuou.
        [1] A jogada { $row } deu { $clue }: 1 peça pontuou.
       *[other] A jogada { $row } deu { $clue }: { $count } peças pontuaram.
    }
got-missing =
    { $count ->
        [1] Então falta 1 peça do código na jogada { $row }.
       *[other] Então faltam { $count } peças do código na jogada { $row }.
    }
got-exact =
    { $count ->
        [0] A jogada { $row } deu { $clue }: nenhuma casa está certa.
        [1] A jogada { $row } deu { $clue }: 1 casa está certa.
       *[other] A jogada { $row } deu { $clue }: { $count } casas estão certas.
    }
got-misplaced =
    { $count ->
        [0] A jogada { $row } deu { $clue }: nada está fora do lugar.
        [1] A jogada { $row } deu { $clue }: só 1 peça está fora do lugar.
       *[other] A jogada { $row } deu { $clue }: só { $count } peças estão fora do lugar.
    }

used-score = Isso explica a pista toda, então nada mais pontuou.
used-missing =
    { $count ->
        [1] Então a única peça que falta nela é { FORM($pegs, "definite") }.
       *[other] Então nela só faltam { FORM($pegs, "definite") }.
    }
used-exact = A jogada { $row } só deu { $clue }, então errou o resto.
used-misplaced = Então ela deu { $clue } com { FORM($pegs, "definite") }.
used-length = Isso completa as { $count } casas.
would-use-score = Aí, com { FORM($pegs, "definite") }, toda a pista da jogada { $row } se explicaria.
would-use-missing =
    { $count ->
        [1] Essa peça seria { FORM($pegs, "definite") }.
       *[other] Essas peças seriam { FORM($pegs, "definite") }.
    }
would-use-badge = Aí, só com { FORM($pegs, "definite") }, a jogada { $row } já daria { $clue }.
would-use-length = Aí, com { FORM($pegs, "definite") }, o código ficaria completo.

left-score = Assim, só temos { FORM($pegs, "definite") } para pontuar.
left-missing = Assim, só temos { FORM($pegs, "definite") } para escolher.
left-badge = Assim, só temos { FORM($pegs, "definite") } para estar { $badge }.
left-length = O código só se completa com { FORM($pegs, "definite") }.
left-slot = Nenhuma outra peça pode ir na casa { $slot }.
left-places =
    { $count ->
        [0] Não sobra nenhuma casa para { FORM($peg, "definite") }.
        [1] Só sobra 1 casa para { FORM($peg, "definite") }.
       *[other] Só sobram { $count } casas para { FORM($peg, "definite") }.
    }
would-leave-score =
    { $count ->
        [1] Só sobra { FORM($pegs, "definite") }, que teria de entrar.
        [2] Na jogada { $row }, { FORM($pegs, "definite") } teriam de pontuar.
       *[other] Na jogada { $row }, { FORM($pegs, "definite") } teriam de pontuar.
    }
would-leave-missing = Assim, só temos { FORM($pegs, "definite") } para escolher.
would-leave-badge = Então a jogada { $row } daria { $clue } com { FORM($pegs, "definite") }.
would-leave-length = Aí o código só se completaria com { FORM($pegs, "definite") }.
would-leave-slot = Aí, para a casa { $slot }, só teríamos { FORM($pegs, "definite") }.
would-leave-places =
    { $count ->
        [0] Aí não sobraria casa para { FORM($peg, "definite") }.
        [1] Aí { FORM($peg, "definite") } só poderia ir na casa { $slots }.
        [2] Aí { FORM($peg, "definite") } só poderia ir nas casas { $slots }.
       *[other] Aí só sobrariam { $count } casas para { FORM($peg, "definite") }.
    }

otherwise-score-over =
    { $kind ->
        [one] Com { FORM($pegs, "definite") }, o total seria { $count }, e não { $needed }.
        [second] Com { FORM($pegs, "definite") } duas vezes, o total seria { $count }, e não { $needed }.
       *[more] Com { FORM($pegs, "definite") } mais vezes, o total seria { $count }.
    }
otherwise-score-under =
    { $count ->
        [0] Só dá para pontuar com { FORM($pegs, "definite") }.
       *[other]
            { $kind ->
                [none] Sem { FORM($pegs, "definite") }, o total seria no máximo { $count }, e não { $needed }.
               *[fewer] Com { FORM($pegs, "definite") } menos vezes, o total só iria a { $count }, e não { $needed }.
            }
    }
otherwise-missing-over =
    { $kind ->
        [one] Com { FORM($pegs, "definite") }, faltariam peças demais nela.
        [second] Com { FORM($pegs, "definite") } duas vezes, faltariam peças demais.
       *[more] Com { FORM($pegs, "definite") } mais vezes, faltariam peças demais.
    }
otherwise-length-over =
    { $kind ->
        [one] Com { FORM($pegs, "definite") }, seriam { $count } peças ao todo.
        [second] Com { FORM($pegs, "definite") } duas vezes, seriam { $count } peças ao todo.
       *[more] Com { FORM($pegs, "definite") } mais vezes, seriam { $count } peças ao todo.
    }
otherwise-length-under =
    { $kind ->
        [none] Sem { FORM($pegs, "definite") }, não há peças suficientes.
       *[fewer] Com { FORM($pegs, "definite") } menos vezes, não há peças suficientes.
    }

over-score = Aí a jogada { $row } pontuaria com { FORM($pegs, "definite") }.
over-missing = Na jogada { $row } faltaria tudo isto: { $pegs }.
over-missing-score =
    { $count ->
        [0] Então nenhuma peça dela pontuaria.
        [1] Então no máximo 1 peça dela pontuaria.
       *[other] Então no máximo { $count } peças dela pontuariam.
    }
over-badge = Aí a jogada { $row } daria { $clue } com { FORM($pegs, "definite") }.
over-length =
    { $count ->
        [4] Aí o código teria de ter { $pegs }.
        [5] Aí o código teria de ter { $pegs }.
       *[other] Aí o código teria de ter { $count } peças.
    }
under-score =
    { $count ->
        [0] Aí nada poderia pontuar na jogada { $row }.
        [1] Aí só { FORM($pegs, "definite") } poderia pontuar na jogada { $row }.
       *[other] Aí só { FORM($pegs, "definite") } poderiam pontuar na jogada { $row }.
    }
under-missing =
    { $count ->
        [0] Aí nada poderia faltar na jogada { $row }.
        [1] Aí só { FORM($pegs, "definite") } poderia faltar na jogada { $row }.
       *[other] Aí só { FORM($pegs, "definite") } poderiam faltar na jogada { $row }.
    }
under-badge =
    { $exact ->
        [yes]
            { $count ->
                [0] Então a jogada { $row } não acertaria nenhuma casa.
                [1] Então a jogada { $row } só poderia acertar 1 casa.
               *[other] Então a jogada { $row } só poderia acertar { $count } casas.
            }
       *[no]
            { $count ->
                [0] Aí nada estaria fora do lugar na jogada { $row }.
                [1] Aí só { FORM($pegs, "definite") } poderia estar fora do lugar na jogada { $row }.
               *[other] Aí só { $count } peças poderiam estar fora do lugar na jogada { $row }.
            }
    }
under-length =
    { $count ->
        [0] Aí não sobraria nenhuma peça.
        [1] Aí só sobraria { FORM($pegs, "definite") }.
       *[other] Aí só sobrariam { FORM($pegs, "definite") }.
    }
under-slot = Aí nenhuma peça poderia ir na casa { $slot }. Impossível!
under-places =
    { $count ->
        [0] Aí não sobraria casa para { FORM($peg, "definite") }. Impossível!
        [1] Aí { FORM($peg, "definite") } teria de caber { $needed } vezes na casa { $slots }. Impossível!
       *[other] Aí { FORM($peg, "definite") } teria de caber { $needed } vezes em { $count } casas. Impossível!
    }
but-score-lower =
    { $count ->
        [0] Mas nada pontuou na jogada { $row }. Impossível!
        [1] Mas só 1 peça pontuou na jogada { $row }. Impossível!
       *[other] Mas só { $count } peças pontuaram na jogada { $row }. Impossível!
    }
but-score-higher =
    { $count ->
        [1] Mas 1 peça pontuou na jogada { $row }. Impossível!
       *[other] Mas { $count } peças pontuaram na jogada { $row }. Impossível!
    }
but-missing =
    { $count ->
        [0] Mas não falta nenhuma. Impossível!
        [one] Mas falta { $count }. Impossível!
       *[other] Mas faltam { $count }. Impossível!
    }
but-badge = Mas a jogada { $row } deu { $clue }. Impossível!
but-length-lower = Mas ele só tem { $count } casas. Impossível!
but-length-higher = Mas isso não completa { $count } casas. Impossível!

would-total = Total { $count }?

one-of-score = Então { FORM($pegs, "definite") } tem de ter pontuado.
one-of-badge = { FORM($pegs, "definite") } tem de estar { $badge } na jogada { $row }.
one-of-slot = A casa { $slot } só pode ter { FORM($pegs, "definite") }.
why-one-of-slots = { FORM($peg, "definite") } tem de ir na casa { $slots }.
why-opposite = Para entender, suponha o contrário.
why-opposite-fails = O contrário era impossível, então isto é certo.
why-case-agrees = É exatamente o que queremos mostrar.
why-each-case = Para entender, veja cada caso possível.
why-two-cases = Veja dois casos: uma coisa e depois o contrário.
why-cases-fail = Nenhum caso é possível, então a suposição é falsa.
why-cases-agree = Todo caso possível termina assim.

why-slot-changed = Só a casa { $slot } mudou: { $before } virou { $after }.
why-slot-changed-same = Só a casa { $slot } mudou, e as duas jogadas deram { $before }.
why-slots-changed = As duas jogadas só diferem nas casas { $slots }.
why-swapped = Tirando a ordem, a jogada { $row } troca { $dropped } por { $added }.
tie-badge = As duas jogadas deram { $clue }.
lead-badge = A jogada { $row } deu { $clue }, mas a { $other } deu só { $others }.
why-was-right = Então a jogada { $row } acertou a casa { $slot }.
why-swap-counted =
    { $rose ->
        [yes] Com { FORM($pegs, "definite") }, o total subiu de { $before } para { $after }.
       *[no] Sem { FORM($pegs, "definite") }, o total caiu de { $before } para { $after }.
    }
why-swap-extra = A jogada com { FORM($pegs, "definite") } mais vezes pontuou mais: todas contam.
why-swap-idle =
    { $count ->
        [1] Se { FORM($pegs, "definite") } pontuasse, cada jogada teria total { $score }.
       *[other] Com { FORM($pegs, "definite") }, a jogada { $row } pontuaria demais.
    }
why-likewise =
    { $scored ->
        [yes]
            { $is_extra ->
                [yes] Totais iguais: { FORM($pegs, "definite") } pontuou, como { FORM($other, "definite") } extra.
               *[no] Totais iguais: { FORM($other, "definite") } pontuou, então { FORM($pegs, "definite") } também.
            }
       *[no]
            { $is_extra ->
                [yes] Totais iguais: nem { FORM($other, "definite") } extra nem { FORM($pegs, "definite") } pontuaram.
               *[no] Totais iguais: { FORM($other, "definite") } não pontuou, então { FORM($pegs, "definite") } também não.
            }
    }
margin-needs =
    { $place ->
        [yes] A jogada { $row } só pode ter acertado mais com { FORM($pegs, "definite") } ali.
       *[no] A jogada { $row } só pode ter pontuado mais com { FORM($pegs, "definite") }.
    }
margin-with-smaller =
    { $place ->
        [yes] Com { FORM($pegs, "definite") } ali, a jogada { $row } não teria { $lead } de vantagem.
       *[no] Com { FORM($pegs, "definite") }, a jogada { $other } pontuaria demais.
    }
margin-without-larger =
    { $place ->
        [yes] Sem { FORM($pegs, "definite") } ali, a jogada { $row } teria mais vantagem.
       *[no] Sem { FORM($pegs, "definite") }, a jogada { $row } teria mais vantagem.
    }
margin-with-larger =
    { $place ->
        [yes] Com { FORM($pegs, "definite") } ali, a jogada { $row } teria mais vantagem.
       *[no] Com { FORM($pegs, "definite") }, a jogada { $row } pontuaria demais.
    }
margin-without-tie =
    { $place ->
        [yes] Sem { FORM($pegs, "definite") } ali, a jogada { $other } teria acertado menos.
       *[no] Sem { FORM($pegs, "definite") }, a jogada { $other } teria pontuado menos.
    }
margin-with-tie =
    { $place ->
        [yes] Com { FORM($pegs, "definite") } ali, a jogada { $row } teria acertado mais.
       *[no] Com { FORM($pegs, "definite") }, a jogada { $row } teria pontuado mais.
    }
why-share-nothing = Nenhuma peça pode ter pontuado nas duas jogadas.
why-share = Só dá para pontuar nas duas jogadas com { FORM($pegs, "definite") }.
why-together-all = Então, juntas, elas acharam as { $slots } peças do código.
why-together-least = Então, juntas, acharam pelo menos { $count } das { $slots } peças.
why-together-most = Juntas, elas acharam no máximo { $count } das { $slots } peças.
why-too-many-scored = Isso dá { $count }, mas o código só tem { $slots } peças.
why-scored-in-both = Então as duas jogadas pontuaram com { FORM($pegs, "definite") }.
why-counted-twice = Com { FORM($pegs, "definite") } nas duas, as peças não bastam.
why-others-left = O resto do código tem de ter { $pegs }.

why-in-place =
    { $count ->
        [1] Sabemos que a jogada { $row } tem { FORM($pegs, "definite") } no lugar certo.
       *[other] Sabemos que a jogada { $row } tem { FORM($pegs, "definite") } no lugar certo.
    }
why-not-in-place =
    { $count ->
        [1] Sabemos que { FORM($pegs, "definite") } não está { $badge } aqui.
       *[other] Sabemos que { FORM($pegs, "definite") } não estão { $badge } aqui.
    }
slots-right =
    { $count ->
        [1] Sabemos que a jogada { $row } acertou a casa { $slots }.
       *[other] Sabemos que as casas { $slots } estão certas.
    }
slots-wrong =
    { $count ->
        [1] Sabemos que a jogada { $row } errou a casa { $slots }.
       *[other] Sabemos que as casas { $slots } estão erradas.
    }
slots-left =
    { $count ->
        [1] Só sobra a casa { $slots } para estar certa.
       *[other] Então as casas { $slots } estão certas.
    }
slots-would-be-left =
    { $count ->
        [1] Então a jogada { $row } daria { $clue } com a casa { $slots }.
        [2] Então a jogada { $row } daria { $clue } com as casas { $slots }.
       *[other] A jogada { $row } deu { $clue }, então o resto estaria certo.
    }
why-leaves-out = A jogada { $row } só pode ter deixado de fora { FORM($pegs, "definite") }.
wrong-noted =
    { $count ->
        [1] Sabemos que a jogada { $row } errou a casa { $slots }.
        [2] Sabemos que a jogada { $row } errou as casas { $slots }.
        [3] Sabemos que a jogada { $row } errou as casas { $slots }.
       *[other] Suas notas eliminam { $count } casas da jogada { $row }.
    }
wrong-noted-pieces =
    { $count ->
        [1] Sabemos que { FORM($pegs, "definite") } não está { $badge } na jogada { $row }.
       *[other] Sabemos que { FORM($pegs, "definite") } não estão { $badge } na jogada { $row }.
    }
wrong-supposed-pieces = Aí a jogada { $row } não pode ter { FORM($pegs, "definite") } { $badge }.
wrong-alike =
    { $count ->
        [1] A jogada { $row } tem ali a mesma peça errada.
       *[other] A jogada { $row } tem ali as mesmas { $count } peças erradas.
    }
wrong-supposed =
    { $count ->
        [1] Nesse caso, a jogada { $row } erra a casa { $slots }.
        [2] Aí a jogada { $row } erra as casas { $slots }.
        [3] Aí a jogada { $row } erra as casas { $slots }.
       *[other] Aí a jogada { $row } erra { $count } casas.
    }
wrong-taken = { FORM($peg, "definite") } ocupa a casa { $slots }, então a jogada { $row } erra ali.
wrong-all-taken =
    { $count ->
        [2] Outras peças ocupam as casas { $slots } da jogada { $row }.
        [3] Outras peças ocupam as casas { $slots } da jogada { $row }.
       *[other] Outras peças ocupam { $count } casas da jogada { $row }.
    }
wrong-used-up =
    { $count ->
        [1] Não há { another-piece }, então a casa { $slots } está errada.
       *[other] Não sobra { $peg } para as casas { $slots }.
    }
why-other-slots = { FORM($peg, "definite") } não pode ir em nenhuma outra casa.
why-ruled-out = Suas notas já eliminam os lugares circulados.
why-ruled-out-for = Suas notas eliminam algumas peças da casa { $slot }.
why-everything-scored = Todas as peças da jogada { $row } pontuaram.
why-only-order = Só falta descobrir a ordem.
why-all-one = A jogada { $row } só tem { $peg } e deu { $clue }.
why-scored-times =
    { $count ->
        [1] Então { FORM($peg, "definite") } pontuou exatamente uma vez.
        [2] Então { FORM($peg, "definite") } pontuou exatamente duas vezes.
       *[other] Então { FORM($peg, "definite") } pontuou exatamente { $count } vezes.
    }
why-one-more = Com { FORM($pegs, "definite") } mais uma vez, o total seria maior.
why-no-room = Assim não sobra lugar para { FORM($pegs, "definite") }.
why-no-room-another = Assim não sobra lugar para repetir { FORM($pegs, "definite") }.
why-elsewhere = { FORM($pegs, "definite") } não está fora do lugar: a jogada { $row } acertou essa casa.
why-if-in = Se { FORM($pegs, "definite") } entrasse, estaria fora do lugar.
would-stay-put = Então { FORM($peg, "definite") } tem de ficar onde está na jogada { $row }.
would-not-stay-put = { FORM($pegs, "definite") } não pode ficar ali e estaria fora do lugar.
why-if-another = Se entrasse de novo, { FORM($pegs, "definite") } estaria fora do lugar na jogada { $row }.
why-also = Isso vale pelo mesmo motivo.
why-follows = É o que estas pistas mostram.
