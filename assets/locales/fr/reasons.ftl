## The beats of a reason: a headline, and one clause under it.

another-piece =
    { GENDER($peg) ->
        [feminine] une autre { FORM($peg, "bare") }
       *[masculine] un autre { FORM($peg, "bare") }
    }
these-pieces = ces { $count } pions
any-of-these = l’un de ces pions

## The nudge.

look-at-notes = Regarde tes notes.
look-at =
    { $count ->
        [1] Regarde l’essai { $tries }.
       *[other] Regarde les essais { $tries }.
    }
look-at-many = Regarde ces { $count } essais.
look-compare = Compare les essais { $first } et { $second }.
ask-clue = Que t’apprend { $clue } ?
ask-score = Lesquels de ses pions comptent ?
ask-missing = Quels pions lui manquent ?
ask-exact =
    { $count ->
        [1] Quel pion est { $badge } ?
       *[other] Quels pions sont { $badge } ?
    }
ask-length = Quels pions remplissent le code ?
ask-slot = Que peut-on encore mettre en case { $slot } ?
ask-places = Où peut encore aller { FORM($peg, "definite") } ?
ask-changed = Qu’est-ce qui a changé ?
ask-sum = Combien de pions comptent en tout ?
ask-cases = Qu’y a-t-il de vrai dans tous les cas ?
ask-follows = Que peut-on en déduire ?

## A statement about the code.

claim =
    { $kind ->
        [at] { FORM($pegs, "definite") } va en case { $place }.
        [not-at] { FORM($pegs, "definite") } n’est pas en case { $place }.
        [in] Le code contient { FORM($pegs, "definite") }.
        [out]
            { $count ->
                [1] { FORM($pegs, "definite") } n’est pas dans le code.
               *[other] On élimine { FORM($pegs, "definite") }.
            }
        [no-second]
            { $count ->
                [1] Il n’y a pas de deuxième { $pegs }.
               *[other] { FORM($pegs, "definite") } ne se répètent pas.
            }
        [exactly]
            { $count ->
                [1] { FORM($pegs, "definite") } figure exactement une fois.
                [2] { FORM($pegs, "definite") } figure exactement deux fois.
               *[other] { FORM($pegs, "definite") } figure exactement { $count } fois.
            }
        [at-least]
            { $count ->
                [2] { FORM($pegs, "definite") } figure au moins deux fois.
               *[other] { FORM($pegs, "definite") } figure au moins { $count } fois.
            }
        [at-most]
            { $count ->
                [2] { FORM($pegs, "definite") } figure au plus deux fois.
               *[other] { FORM($pegs, "definite") } figure au plus { $count } fois.
            }
        [all-wrong] Essai { $place } : chaque case est fausse.
        [others-wrong] Essai { $place } : les autres cases sont fausses.
       *[uses] Le code utilise { FORM($pegs, "definite") }.
    }
claim-known =
    { $kind ->
        [at] On sait que { FORM($pegs, "definite") } va en case { $place }.
        [not-at] On sait que { FORM($pegs, "definite") } n’est pas en case { $place }.
        [in] On sait que le code contient { FORM($pegs, "definite") }.
        [out]
            { $count ->
                [1] On sait que { FORM($pegs, "definite") } n’est pas dans le code.
               *[other] On a déjà éliminé { FORM($pegs, "definite") }.
            }
        [no-second]
            { $count ->
                [1] Déjà prouvé : { FORM($pegs, "definite") } figure au plus une fois.
               *[other] Déjà prouvé : { FORM($pegs, "definite") } ne se répètent pas.
            }
        [exactly]
            { $count ->
                [1] Déjà prouvé : { FORM($pegs, "definite") } figure exactement une fois.
                [2] Déjà prouvé : { FORM($pegs, "definite") } figure exactement deux fois.
               *[other] Déjà prouvé : { FORM($pegs, "definite") } figure exactement { $count } fois.
            }
        [at-least]
            { $count ->
                [2] Déjà prouvé : { FORM($pegs, "definite") } figure au moins deux fois.
               *[other] Déjà prouvé : { FORM($pegs, "definite") } figure au moins { $count } fois.
            }
       *[at-most]
            { $count ->
                [2] Déjà prouvé : { FORM($pegs, "definite") } figure au plus deux fois.
               *[other] Déjà prouvé : { FORM($pegs, "definite") } figure au plus { $count } fois.
            }
    }
claim-what-if =
    { $kind ->
        [at] Et si { FORM($pegs, "definite") } était en case { $place } ?
        [not-at] Et si { FORM($pegs, "definite") } n’était pas en case { $place } ?
        [in] Et si le code contenait { FORM($pegs, "definite") } ?
        [out] Et si le code ne contenait pas { FORM($pegs, "definite") } ?
        [no-second] Et s’il n’y avait pas de deuxième { $pegs } ?
        [at-least]
            { $count ->
                [2] Et si { FORM($pegs, "definite") } figurait une deuxième fois ?
               *[other] Et si { FORM($pegs, "definite") } figurait { $count } fois ?
            }
       *[at-most] Et si { FORM($pegs, "definite") } figurait au plus { $count } fois ?
    }
claim-supposed =
    { $kind ->
        [at] Supposons { FORM($pegs, "definite") } en case { $place }.
        [not-at] Supposons { FORM($pegs, "definite") } hors de la case { $place }.
        [in] Supposons { FORM($pegs, "definite") } dans le code.
        [out] Supposons un code sans { $pegs }.
        [no-second] Supposons { FORM($pegs, "definite") } sans doublon.
        [at-least]
            { $count ->
                [2] Supposons { FORM($pegs, "definite") } au moins en double.
               *[other] Supposons que { FORM($pegs, "definite") } figure au moins { $count } fois.
            }
       *[at-most] Supposons que { FORM($pegs, "definite") } figure au plus { $count } fois.
    }
claim-case =
    { $kind ->
        [at] Cas { $case } : { FORM($pegs, "definite") } en case { $place }.
        [not-at] Cas { $case } : { FORM($pegs, "definite") } n’est pas en case { $place }.
        [in] Cas { $case } : le code contient { FORM($pegs, "definite") }.
        [out] Cas { $case } : code sans { $pegs }.
        [no-second] Cas { $case } : { FORM($pegs, "definite") } ne se répète pas.
        [at-least] Cas { $case } : au moins { $count } fois { FORM($pegs, "definite") }.
       *[at-most] Cas { $case } : au plus { $count } fois { FORM($pegs, "definite") }.
    }
claim-would =
    { $kind ->
        [at] Donc { FORM($pegs, "definite") } irait en case { $place }.
        [not-at] Donc { FORM($pegs, "definite") } ne serait pas en case { $place }.
        [in] Donc le code contiendrait { FORM($pegs, "definite") }.
        [out] Donc on éliminerait { FORM($pegs, "definite") }.
        [no-second]
            { $count ->
                [1] Donc { FORM($pegs, "definite") } figurerait au plus une fois.
               *[other] Donc { FORM($pegs, "definite") } ne se répéteraient pas.
            }
        [exactly]
            { $count ->
                [1] Donc { FORM($pegs, "definite") } figurerait exactement une fois.
                [2] Donc { FORM($pegs, "definite") } figurerait exactement deux fois.
               *[other] Donc { FORM($pegs, "definite") } figurerait exactement { $count } fois.
            }
        [at-least]
            { $count ->
                [2] Donc { FORM($pegs, "definite") } figurerait au moins deux fois.
               *[other] Donc { FORM($pegs, "definite") } figurerait au moins { $count } fois.
            }
        [at-most]
            { $count ->
                [2] Donc { FORM($pegs, "definite") } figurerait au plus deux fois.
               *[other] Donc { FORM($pegs, "definite") } figurerait au plus { $count } fois.
            }
        [all-wrong] Donc chaque case de l’essai { $place } est fausse.
       *[others-wrong] Donc les autres cases de l’essai { $place } seraient fausses.
    }
claim-would-also = Donc { FORM($pegs, "definite") } irait aussi en case { $place }.
claim-would-lack =
    { $is_out ->
        [yes]
            { $count ->
                [1] Le reste vient de l’essai { $row } : on élimine { FORM($pegs, "definite") }.
               *[other] Le reste vient de l’essai { $row } : impossible d’avoir { FORM($pegs, "definite") }.
            }
       *[no]
            { $count ->
                [1] Le reste vient de l’essai { $row }, qui a { FORM($pegs, "definite") } une seule fois.
               *[other] Le reste vient de l’essai { $row } : ceux-ci ne se répètent pas.
            }
    }

## What a clue counts.

got-score =
    { $count ->
        [0] L’essai { $row } donne { $clue }, donc rien ne compte.
        [1] L’essai { $row } donne { $clue }, donc 1 pion compte.
       *[other] L’essai { $row } donne { $clue }, donc { $count } pions comptent.
    }
got-missing =
    { $count ->
        [1] Il manque donc 1 pion du code à l’essai { $row }.
       *[other] Il manque donc { $count } pions du code à l’essai { $row }.
    }
got-exact =
    { $count ->
        [0] L’essai { $row } donne { $clue } : aucune case n’est juste.
        [1] L’essai { $row } donne { $clue } : 1 case est juste.
       *[other] L’essai { $row } donne { $clue } : { $count } cases sont justes.
    }
got-misplaced =
    { $count ->
        [0] L’essai { $row } donne { $clue } : rien n’est mal placé.
        [1] L’essai { $row } donne { $clue } : 1 seul pion est mal placé.
       *[other] L’essai { $row } donne { $clue } : seuls { $count } pions sont mal placés.
    }

## The count is used up.

used-score = Cela explique tout l’indice : rien d’autre ne compte.
used-missing =
    { $count ->
        [1] Le seul pion qui lui manque est donc { FORM($pegs, "definite") }.
       *[other] Il lui manque donc seulement { FORM($pegs, "definite") }.
    }
used-exact = L’essai { $row } donne seulement { $clue } : le reste est faux.
used-misplaced = Ce { $clue } est donc pour { FORM($pegs, "definite") }.
used-length = Cela remplit les { $count } cases.
would-use-score = Avec { FORM($pegs, "definite") }, tout l’indice de l’essai { $row } serait expliqué.
would-use-missing =
    { $count ->
        [1] Ce pion serait { FORM($pegs, "definite") }.
       *[other] Ces pions seraient { FORM($pegs, "definite") }.
    }
would-use-badge = Avec { FORM($pegs, "definite") }, l’essai { $row } aurait déjà son { $clue }.
would-use-length = Avec { FORM($pegs, "definite") }, le code serait complet.

## Little is left to make up the count.

left-score = Il reste seulement { FORM($pegs, "definite") } pour compter.
left-missing = Il reste seulement { FORM($pegs, "definite") } comme choix.
left-badge = Il reste seulement { FORM($pegs, "definite") } pour être { $badge }.
left-length = Il reste seulement { FORM($pegs, "definite") } pour remplir le code.
left-slot = Tous les autres pions sont éliminés en case { $slot }.
left-places =
    { $count ->
        [0] Il ne reste aucune case pour { FORM($peg, "definite") }.
        [1] Il ne reste qu’une case pour { FORM($peg, "definite") }.
       *[other] Il ne reste que { $count } cases pour { FORM($peg, "definite") }.
    }
would-leave-score =
    { $count ->
        [1] Il reste seulement { FORM($pegs, "definite") }, qui serait donc dans le code.
        [2] À l’essai { $row }, { FORM($pegs, "definite") } doivent compter.
       *[other] À l’essai { $row }, { FORM($pegs, "definite") } doivent compter, sans exception.
    }
would-leave-missing = Il resterait seulement { FORM($pegs, "definite") } comme choix.
would-leave-badge = Le { $clue } de l’essai { $row } serait donc pour { FORM($pegs, "definite") }.
would-leave-length = Il resterait seulement { FORM($pegs, "definite") } pour remplir le code.
would-leave-slot = Il resterait seulement { FORM($pegs, "definite") } pour la case { $slot }.
would-leave-places =
    { $count ->
        [0] Il ne resterait aucune case pour { FORM($peg, "definite") }.
        [1] Alors { FORM($peg, "definite") } ne pourrait aller qu’en case { $slots }.
        [2] Alors { FORM($peg, "definite") } ne pourrait aller qu’en cases { $slots }.
       *[other] Il ne resterait que { $count } cases pour { FORM($peg, "definite") }.
    }

## If the headline were false.

otherwise-score-over =
    { $kind ->
        [one] Avec { FORM($pegs, "definite") }, le total ferait { $count }, pas { $needed }.
        [second] Avec { FORM($pegs, "definite") } en double, le total ferait { $count }, pas { $needed }.
       *[more] Avec { FORM($pegs, "definite") } une fois de plus, le total ferait { $count }.
    }
otherwise-score-under =
    { $count ->
        [0] Rien ne peut plus compter, sauf { FORM($pegs, "definite") }.
       *[other]
            { $kind ->
                [none] Sans { FORM($pegs, "definite") }, le total ferait au plus { $count }, pas { $needed }.
               *[fewer] Avec { FORM($pegs, "definite") } une fois de moins, le total ferait au plus { $count }, pas { $needed }.
            }
    }
otherwise-missing-over =
    { $kind ->
        [one] Avec { FORM($pegs, "definite") }, il lui en manquerait trop.
        [second] Avec { FORM($pegs, "definite") } en double, il lui en manquerait trop.
       *[more] Avec { FORM($pegs, "definite") } une fois de plus, il lui en manquerait trop.
    }
otherwise-length-over =
    { $kind ->
        [one] Avec { FORM($pegs, "definite") }, cela ferait { $count } pions.
        [second] Avec { FORM($pegs, "definite") } en double, cela ferait { $count } pions.
       *[more] Avec { FORM($pegs, "definite") } une fois de plus, cela ferait { $count } pions.
    }
otherwise-length-under =
    { $kind ->
        [none] Sans { FORM($pegs, "definite") }, il reste trop peu de pions.
       *[fewer] Avec { FORM($pegs, "definite") } une fois de moins, il reste trop peu de pions.
    }

## How a supposition fails: what it would count, and then the real count.

over-score = Alors on compterait { FORM($pegs, "definite") } à l’essai { $row }.
over-missing = Il manquerait { FORM($pegs, "definite") } à l’essai { $row }.
over-missing-score =
    { $count ->
        [0] Aucun de ses pions ne pourrait donc compter.
        [1] Donc au plus 1 de ses pions pourrait compter.
       *[other] Donc au plus { $count } de ses pions pourraient compter.
    }
over-badge = Alors l’essai { $row } donnerait { $clue } avec { FORM($pegs, "definite") }.
over-length =
    { $count ->
        [4] Alors le code devrait contenir { FORM($pegs, "definite") }.
        [5] Alors le code devrait contenir { FORM($pegs, "definite") }.
       *[other] Alors le code devrait avoir { $count } pions.
    }
under-score =
    { $count ->
        [0] Alors rien ne pourrait compter à l’essai { $row }.
       *[other] Alors rien ne pourrait compter à l’essai { $row }, sauf { FORM($pegs, "definite") }.
    }
under-missing =
    { $count ->
        [0] Alors rien ne manquerait à l’essai { $row }.
       *[other] Alors il manquerait au plus { FORM($pegs, "definite") } à l’essai { $row }.
    }
under-badge =
    { $exact ->
        [yes]
            { $count ->
                [0] Donc aucune case de l’essai { $row } ne serait juste.
                [1] Donc l’essai { $row } aurait au plus 1 case juste.
               *[other] Donc l’essai { $row } aurait au plus { $count } cases justes.
            }
       *[no]
            { $count ->
                [0] Alors rien ne serait mal placé à l’essai { $row }.
                [1] Seul pion qui pourrait être mal placé à l’essai { $row } : { FORM($pegs, "definite") }.
               *[other] Alors l’essai { $row } aurait au plus { $count } pions mal placés.
            }
    }
under-length =
    { $count ->
        [0] Il ne resterait aucun pion.
       *[other] Il resterait seulement { FORM($pegs, "definite") }.
    }
under-slot = Alors aucun pion n’irait en case { $slot }. Impossible !
under-places =
    { $count ->
        [0] Il ne resterait aucune case pour { FORM($peg, "definite") }. Impossible !
        [1] Il faudrait { $needed } fois { FORM($peg, "definite") } dans la seule case { $slots }. Impossible !
       *[other] Il faudrait { $needed } fois { FORM($peg, "definite") } dans { $count } cases. Impossible !
    }
but-score-lower =
    { $count ->
        [0] Mais rien ne compte à l’essai { $row }. Impossible !
        [1] Mais 1 seul pion compte à l’essai { $row }. Impossible !
       *[other] Mais seuls { $count } pions comptent à l’essai { $row }. Impossible !
    }
but-score-higher =
    { $count ->
        [1] Mais 1 pion compte bien à l’essai { $row }. Impossible !
       *[other] Mais { $count } pions comptent à l’essai { $row }. Impossible !
    }
but-missing = Mais il lui en manque { $count }. Impossible !
but-badge = Mais l’essai { $row } donne { $clue }. Impossible !
but-length-lower = Mais il n’a que { $count } cases. Impossible !
but-length-higher = Mais cela ne remplit pas { $count } cases. Impossible !

would-total = Total { $count } ?

## Cases.

one-of-score = Donc { FORM($pegs, "definite") } compte forcément.
one-of-badge = { FORM($pegs, "definite") } doit être { $badge } à l’essai { $row }.
one-of-slot = La case { $slot } accepte seulement { FORM($pegs, "definite") }.
why-one-of-slots = { FORM($peg, "definite") } doit aller en case { $slots }.
why-opposite = Pour comprendre, suppose le contraire.
why-opposite-fails = Le contraire est impossible, donc c’est sûr.
why-case-agrees = C’est justement ce qu’on veut montrer.
why-each-case = Pour comprendre, regarde chaque cas possible.
why-two-cases = Essaie deux cas : une chose, puis son contraire.
why-cases-fail = Tous les cas sont impossibles : notre supposition est fausse.
why-cases-agree = Tous les cas possibles mènent là.

## Two tries side by side.

why-slot-changed = Seule la case { $slot } change : { $before } devient { $after }.
why-slot-changed-same = Seule la case { $slot } change, et les deux essais donnent { $before }.
why-slots-changed = Seules les cases { $slots } changent entre ces essais.
why-swapped = L’ordre mis à part, l’essai { $row } remplace { FORM($dropped, "definite") } par { FORM($added, "definite") }.
tie-badge = Les deux essais donnent { $clue }.
lead-badge = L’essai { $row } donne { $clue }, et l’essai { $other } seulement { $others }.
why-was-right = La case { $slot } de l’essai { $row } est donc juste.
why-swap-counted =
    { $rose ->
        [yes] Avec { FORM($pegs, "definite") }, le total monte de { $before } à { $after }.
       *[no] Sans { FORM($pegs, "definite") }, le total descend de { $before } à { $after }.
    }
why-swap-extra = Avec { FORM($pegs, "definite") } plus souvent, le total monte : chacun compte.
why-swap-idle =
    { $count ->
        [1] Si { FORM($pegs, "definite") } comptait, les deux essais totaliseraient { $score } chacun.
       *[other] { FORM($pegs, "definite") } ferait trop monter le total de l’essai { $row }.
    }
why-likewise =
    { $scored ->
        [yes]
            { $is_extra ->
                [yes] Même total : { FORM($pegs, "definite") } compte, comme { FORM($other, "definite") } en plus.
               *[no] Même total : { FORM($other, "definite") } compte, donc { FORM($pegs, "definite") } aussi.
            }
       *[no]
            { $is_extra ->
                [yes] Même total : { FORM($pegs, "definite") } ne compte pas, comme { FORM($other, "definite") } en plus.
               *[no] Même total : { FORM($other, "definite") } ne compte pas, donc { FORM($pegs, "definite") } non plus.
            }
    }
margin-needs =
    { $place ->
        [yes] Il faut { FORM($pegs, "definite") } ici pour expliquer l’avance de l’essai { $row }.
       *[no] Il faut { FORM($pegs, "definite") } pour expliquer l’avance de l’essai { $row }.
    }
margin-with-smaller =
    { $place ->
        [yes] Avec { FORM($pegs, "definite") } ici, l’essai { $row } n’aurait pas { $lead } d’avance.
       *[no] { FORM($pegs, "definite") } ferait trop monter le total de l’essai { $other }.
    }
margin-without-larger =
    { $place ->
        [yes] Sans { FORM($pegs, "definite") } ici, l’essai { $row } aurait plus d’avance.
       *[no] Sans { FORM($pegs, "definite") }, l’essai { $row } aurait plus d’avance.
    }
margin-with-larger =
    { $place ->
        [yes] Avec { FORM($pegs, "definite") } ici, l’essai { $row } aurait plus d’avance.
       *[no] { FORM($pegs, "definite") } ferait trop monter le total de l’essai { $row }.
    }
margin-without-tie =
    { $place ->
        [yes] Sans { FORM($pegs, "definite") } ici, l’essai { $other } aurait donné moins.
       *[no] Sans { FORM($pegs, "definite") }, l’essai { $other } aurait un total plus bas.
    }
margin-with-tie =
    { $place ->
        [yes] Avec { FORM($pegs, "definite") } ici, l’essai { $row } aurait donné plus.
       *[no] Avec { FORM($pegs, "definite") }, l’essai { $row } aurait un total plus haut.
    }
why-share-nothing = Aucun pion ne peut compter dans les deux essais.
why-share = Rien ne peut compter dans les deux essais, sauf { FORM($pegs, "definite") }.
why-together-all = À eux deux, ils trouvent donc les { $slots } pions du code.
why-together-least =
    { $count ->
        [one] À eux deux, ils trouvent donc au moins { $count } pion sur { $slots }.
       *[other] À eux deux, ils trouvent donc au moins { $count } pions sur { $slots }.
    }
why-together-most =
    { $count ->
        [one] À eux deux, ils trouvent au plus { $count } pion sur { $slots }.
       *[other] À eux deux, ils trouvent au plus { $count } pions sur { $slots }.
    }
why-too-many-scored = Cela fait { $count }, mais le code n’a que { $slots } pions.
why-scored-in-both = Il faut donc compter { FORM($pegs, "definite") } dans les deux essais.
why-counted-twice = Avec { FORM($pegs, "definite") } dans les deux, il en reste trop peu.
why-others-left = Le reste du code doit contenir { FORM($pegs, "definite") }.

## The other clauses.

why-in-place =
    { $count ->
        [1] On le sait : { FORM($pegs, "definite") } est juste à l’essai { $row }.
       *[other] On le sait : { FORM($pegs, "definite") } sont justes à l’essai { $row }.
    }
why-not-in-place =
    { $count ->
        [1] On le sait : ici, { FORM($pegs, "definite") } n’est pas { $badge }.
       *[other] On le sait : ici, { FORM($pegs, "definite") } ne sont pas { $badge }.
    }
slots-right =
    { $count ->
        [1] On sait que la case { $slots } de l’essai { $row } est juste.
       *[other] On sait que les cases { $slots } sont justes.
    }
slots-wrong =
    { $count ->
        [1] On sait que la case { $slots } de l’essai { $row } est fausse.
       *[other] On sait que les cases { $slots } sont fausses.
    }
slots-left =
    { $count ->
        [1] Seule la case { $slots } peut encore être juste.
       *[other] Les cases { $slots } sont donc justes.
    }
slots-would-be-left =
    { $count ->
        [1] Le { $clue } de l’essai { $row } viendrait donc de la case { $slots }.
        [2] Le { $clue } de l’essai { $row } viendrait donc des cases { $slots }.
       *[other] L’essai { $row } donne { $clue } : le reste serait donc juste.
    }
why-leaves-out = Rien ne peut manquer à l’essai { $row }, sauf { FORM($pegs, "definite") }.
wrong-noted =
    { $count ->
        [1] On sait que l’essai { $row } est faux en case { $slots }.
        [2] On sait que l’essai { $row } est faux en cases { $slots }.
        [3] On sait que l’essai { $row } est faux en cases { $slots }.
       *[other] Tes notes éliminent { $count } cases de l’essai { $row }.
    }
wrong-noted-pieces =
    { $count ->
        [1] On sait que { FORM($pegs, "definite") } n’est pas { $badge } à l’essai { $row }.
       *[other] On sait que { FORM($pegs, "definite") } ne sont pas { $badge } à l’essai { $row }.
    }
wrong-supposed-pieces = Alors l’essai { $row } ne peut pas avoir { FORM($pegs, "definite") } { $badge }.
wrong-alike =
    { $count ->
        [1] L’essai { $row } a le même pion faux à cet endroit.
       *[other] L’essai { $row } a les { $count } mêmes pions faux à ces endroits.
    }
wrong-supposed =
    { $count ->
        [1] Dans ce cas, l’essai { $row } est faux en case { $slots }.
        [2] Alors l’essai { $row } est faux en cases { $slots }.
        [3] Alors l’essai { $row } est faux en cases { $slots }.
       *[other] Alors l’essai { $row } a { $count } cases fausses.
    }
wrong-taken = { FORM($peg, "definite") } occupe la case { $slots }, donc l’essai { $row } y est faux.
wrong-all-taken =
    { $count ->
        [2] D’autres pions occupent les cases { $slots } de l’essai { $row }.
        [3] D’autres pions occupent les cases { $slots } de l’essai { $row }.
       *[other] D’autres pions occupent { $count } des cases de l’essai { $row }.
    }
wrong-used-up =
    { $count ->
        [1] Pas d’autre { $peg } : la case { $slots } est donc fausse.
       *[other] Pas d’autre { $peg } pour les cases { $slots }.
    }
why-other-slots = Toutes les autres cases sont éliminées pour { FORM($peg, "definite") }.
why-ruled-out = Tes notes éliminent déjà les places entourées.
why-ruled-out-for = Tes notes éliminent certains pions en case { $slot }.
why-everything-scored = Tous les pions de l’essai { $row } comptent.
why-only-order = Il ne reste qu’à trouver leur ordre.
why-all-one = L’essai { $row } a { FORM($peg, "definite") } partout et donne { $clue }.
why-scored-times =
    { $count ->
        [1] Donc { FORM($peg, "definite") } compte exactement une fois.
        [2] Donc { FORM($peg, "definite") } compte exactement deux fois.
       *[other] Donc { FORM($peg, "definite") } compte exactement { $count } fois.
    }
why-one-more = Avec { FORM($pegs, "definite") } une fois de plus, le total monterait.
why-no-room = Il n’y a plus de place pour { FORM($pegs, "definite") }.
why-no-room-another = Il ne reste pas de place pour rajouter { FORM($pegs, "definite") }.
why-elsewhere =
    { GENDER($pegs) ->
        [feminine] { FORM($pegs, "definite") } n’est pas mal placée : elle est juste à l’essai { $row }.
       *[masculine] { FORM($pegs, "definite") } n’est pas mal placé : il est juste à l’essai { $row }.
    }
why-if-in = Si le code avait { FORM($pegs, "definite") }, ce pion serait mal placé.
would-stay-put = Donc { FORM($peg, "definite") } doit garder la même place qu’à l’essai { $row }.
would-not-stay-put = { FORM($pegs, "definite") } ne peut pas rester là : ce pion serait mal placé.
why-if-another = Avec { FORM($pegs, "definite") } en plus, ce pion serait mal placé à l’essai { $row }.
why-also = C’est vrai pour la même raison.
why-follows = Cela découle de ces indices.
