## The lines of a reason.

title-wrong-note = Une note est fausse
title-one-swap = Un échange
title-few-codes = Tester chaque code
title-compare = Comparer deux essais
piece-in-slot = { $peg } de la case { $slot }
another-piece =
    { GENDER($peg) ->
        [feminine] une autre { FORM($peg, "bare") }
       *[masculine] un autre { FORM($peg, "bare") }
    }
fact =
    { $kind ->
        [at]
            { $count ->
                [1] { FORM($pegs, "definite") } va en case { $slots }
               *[other] { FORM($pegs, "definite") } va en cases { $slots }
            }
        [not-at] { FORM($pegs, "definite") } ne va pas en case { $slots }
        [in]
            { $count ->
                [1] { FORM($pegs, "definite") } est dans le code
               *[other] { FORM($pegs, "definite") } sont dans le code
            }
        [absent]
            { $count ->
                [1] { FORM($pegs, "definite") } n’est pas dans le code
               *[other] { FORM($pegs, "definite") } ne sont pas dans le code
            }
        [out]
            { $count ->
                [1] { FORM($pegs, "definite") } n’y est pas
               *[other] { FORM($pegs, "definite") } n’y sont pas
            }
        [single]
            { $count ->
                [1] { FORM($pegs, "definite") } ne se répète pas
               *[other] { FORM($pegs, "definite") } ne se répètent pas
            }
        [exactly] { FORM($pegs, "definite") } apparaît exactement { times }
        [at-least] { FORM($pegs, "definite") } apparaît au moins { times }
       *[at-most] { FORM($pegs, "definite") } apparaît au plus { times }
    }
times =
    { $count ->
        [1] une fois
        [2] deux fois
       *[other] { $count } fois
    }
clauses-and = { $others }, et { $last }
clauses-or = { $others }, ou { $last }
statement = { $facts }.
we-know = On sait que { $facts }.
suppose-that = Supposons : { $facts }.
so = Donc { $facts }.
so-either-way = Dans tous les cas, { $facts }.
so-in-each = Dans chaque code qui reste, { $facts }.
so-code = Le code est donc { $pegs }.
so-only-order = Le code contient donc { $pegs }, dans un autre ordre.
so-others-wrong = Donc aucun autre pion de l’essai { $row } n’est bien placé.
so-no-other-slot = Donc aucun pion de l’essai { $row } ne peut aller dans une autre case.
last-left = Il ne reste que { FORM($peg, "definite") } en case { $slot }.
last-left-many = Il ne reste qu’un pion pour chacune des cases { $slots } : { $peg }.
nothing-scored =
    { $count ->
        [1] Rien ne compte à l’essai { $tries }, donc { $facts }.
       *[other] Rien ne compte aux essais { $tries }, donc { $facts }.
    }
no-slot-right =
    { $count ->
        [1] L’essai { $tries } donne { $clue }, donc aucun de ses pions n’est bien placé.
       *[other] Les essais { $tries } donnent { $clue }, donc aucun de leurs pions n’est bien placé.
    }
only-piece-left = Il ne reste que { FORM($peg, "definite") } en case { $slot } : c’est sa place.
all-scored = Tous les pions de l’essai { $row } comptent.
scored =
    { $count ->
        [1] 1 pion de l’essai { $row } compte.
       *[other] { $count } pions de l’essai { $row } comptent.
    }
scored-and =
    { $count ->
        [1] 1 pion de l’essai { $row } compte, et on sait que { $facts }.
       *[other] { $count } pions de l’essai { $row } comptent, et on sait que { $facts }.
    }
scored-known =
    { $count ->
        [1] Un seul pion de l’essai { $row } compte : { FORM($pegs, "definite") }, qu’on sait dans le code.
       *[other] Seuls { $count } pions de l’essai { $row } comptent : { FORM($pegs, "definite") }, qu’on sait dans le code.
    }
scored-share = Parmi { $pegs }, il en compte donc exactement { $count }.
with-more-scored = Avec { $pegs } dans le code, { $count } pions compteraient.
without-fewer-scored =
    { $count ->
        [0] Sans { $pegs } dans le code, rien ne compterait.
        [1] Sans { $pegs } dans le code, un seul pourrait compter.
       *[other] Sans { $pegs } dans le code, seuls { $count } pourraient compter.
    }
if-fewer-scored = Supposons : { $facts }. Alors le total ne dépasserait pas { $count }.
likewise = De même pour { FORM($pegs, "definite") }.
that-uses-up = Cela explique { $clue } à l’essai { $row }.
slots-wrong =
    { $count ->
        [1] On sait qu’à l’essai { $row }, la case { $slots } est fausse.
       *[other] On sait qu’à l’essai { $row }, les cases { $slots } sont fausses.
    }
so-slots-wrong =
    { $count ->
        [1] On sait que { $facts }, donc à l’essai { $row }, la case { $slots } est fausse.
       *[other] On sait que { $facts }, donc à l’essai { $row }, les cases { $slots } sont fausses.
    }
yet-exact = Mais l’essai { $row } donne { $clue }, donc { $facts }.
so-scored = On sait que { $facts }, donc on y compte { FORM($pegs, "definite") }.
so-did-not-score = On sait que { $facts }, donc on ne peut pas y compter { FORM($pegs, "definite") }.
none-misplaced = L’essai { $row } donne { $clue }, donc tout ce qui y compte est bien placé.
no-other-misplaced = Tout autre pion qui compte à l’essai { $row } est alors bien placé.
missing = L’essai { $row } a trouvé { $found } des { $slots } pions du code, donc il lui en manque { $count }.
missing-known =
    { $count ->
       *[other] Il lui manque { FORM($pegs, "definite") }, qu’on sait dans le code.
    }
missing-left =
    { $count ->
       *[other] Pour combler ce manque, il ne reste que { FORM($pegs, "definite") }.
    }
missing-only = Aucun pion ne se répète, et l’essai { $row } les a tous sauf { FORM($pegs, "definite") }.
with-more-missing = Avec { $pegs } dans le code, il en manquerait { $count } à l’essai { $row }.
without-too-few = Sans { $pegs }, il n’y en aurait pas assez.
places-left =
    { $count ->
        [0] Il ne reste aucune case pour { FORM($peg, "definite") }.
        [1] Il ne reste que la case { $slots } pour { FORM($peg, "definite") }.
       *[other] Il ne reste que les cases { $slots } pour { FORM($peg, "definite") }.
    }
pieces-left = Il faut remplir les { $slots } cases avec { $pegs }.
code-full = Cela remplit les { $slots } cases.
with-too-many = Avec { $pegs }, il faudrait plus de { $slots } cases.
slots-differ =
    { $count ->
        [1] Les essais { $first } et { $second } ne diffèrent qu’en case { $slots }.
       *[other] Les essais { $first } et { $second } ne diffèrent qu’en cases { $slots }.
    }
exact-changed =
    { $way ->
        [up] Le nombre de { $badge } monte de { $before } à { $after }, donc cette case est juste à l’essai { $row }.
        [down] Le nombre de { $badge } descend de { $before } à { $after }, donc cette case était juste à l’essai { $row }.
       *[same] Le nombre de { $badge } reste à { $after }, donc cette case est fausse dans les deux.
    }
exact-changed-in-both = Le nombre de { $badge } passe de { $before } à { $after }, donc l’essai { $row } a bon dans les deux cases.
exact-changed-in-two =
    { $way ->
        [same] Le nombre de { $badge } reste à { $after }, donc les deux y ont autant de cases justes.
       *[other] Le nombre de { $badge } passe de { $before } à { $after }, donc l’essai { $row } en a { $lead } de plus dans ces cases.
    }
pieces-differ = L’essai { $second } a les mêmes pions que l’essai { $first }, sauf { FORM($new, "definite") } qui remplace { FORM($old, "definite") }.
score-changed =
    { $is_tie ->
        [yes] Le total est de { $after } dans les deux essais, donc { $why }.
       *[no] Le total est de { $before } à l’essai { $first } et de { $after } à l’essai { $second }, donc { $why }.
    }
both-or-neither = { FORM($more, "definite") } et { FORM($fewer, "definite") } comptent tous deux, ou aucun ne compte
as-many = { FORM($more, "definite") } comptent autant que { FORM($fewer, "definite") }
these-not-those =
    { $count ->
        [1] { FORM($more, "definite") } compte, mais pas { FORM($fewer, "definite") }
       *[other] { FORM($more, "definite") } comptent, mais pas { FORM($fewer, "definite") }
    }
more-than = { FORM($more, "definite") } comptent { $lead } de plus que { FORM($fewer, "definite") }
scores-added = Les essais { $first } et { $second } totalisent { $one } + { $other } = { $sum }, et le code a { $slots } pions.
none-shared = Aucun pion ne peut compter dans les deux, donc ensemble ils en ont trouvé { $count } sur { $slots }.
only-shared = On ne peut compter dans les deux que { FORM($pegs, "definite") }, donc ensemble ils en ont trouvé au moins { $count } sur { $slots }.
room-elsewhere = Il en reste au plus { $count } qu’aucun des deux essais ne contient.
rest-elsewhere = Il en reste au moins { $count } qu’aucun des deux essais ne contient.
then-used-up =
    { $count ->
        [1] Alors { FORM($pegs, "definite") } explique { $clue } à l’essai { $row }, donc { $facts }.
       *[other] Alors { FORM($pegs, "definite") } expliquent { $clue } à l’essai { $row }, donc { $facts }.
    }
then-scored-known =
    { $score ->
        [1] Alors { FORM($pegs, "definite") } est le seul pion qui compte à l’essai { $row }, donc { $facts }.
       *[other] Alors { FORM($pegs, "definite") } sont les { $score } qui comptent à l’essai { $row }, donc { $facts }.
    }
then-none-misplaced = L’essai { $row } donne { $clue }, donc rien n’y est mal placé. Alors { $facts }.
then-missing = L’essai { $row } totalise { $score }, donc il ne lui manque que { $count } des pions du code : { FORM($pegs, "definite") }. Alors { $facts }.
got-so = L’essai { $row } donne { $clue }, donc { $facts }.
then-needs = Alors l’essai { $row } ne peut donner { $clue } que si { $facts }.
then-slots-wrong =
    { $count ->
        [1] Alors à l’essai { $row }, la case { $slots } est fausse, et { $clue } signifie que { $facts }.
       *[other] Alors à l’essai { $row }, les cases { $slots } sont fausses, et { $clue } signifie que { $facts }.
    }
then-others-right =
    { $count ->
        [1] Alors à l’essai { $row }, la case { $slots } est fausse, et { $clue } signifie que toutes les autres sont justes.
       *[other] Alors à l’essai { $row }, les cases { $slots } sont fausses, et { $clue } signifie que toutes les autres sont justes.
    }
then-only-piece = Alors il ne reste que { FORM($peg, "definite") } en case { $slot }.
then-places =
    { $count ->
        [0] Alors il ne reste aucune case pour { FORM($peg, "definite") }, donc { $facts }.
        [1] Alors il ne reste que la case { $slots } pour { FORM($peg, "definite") }, donc { $facts }.
       *[other] Alors il ne reste que les cases { $slots } pour { FORM($peg, "definite") }, donc { $facts }.
    }
then-pieces-left = Alors il faut remplir les { $slots } cases avec { $pegs }, donc { $facts }.
then-full =
    { $count ->
        [1] Alors { FORM($pegs, "definite") } prend { $count } des { $slots } cases, donc { $facts }.
       *[other] Alors { FORM($pegs, "definite") } prennent { $count } des { $slots } cases, donc { $facts }.
    }
split = Ou bien { $facts }.
split-by-row = L’essai { $row } ne peut donner { $clue } que si { $facts }.
clash-more-score = Alors on compterait { FORM($pegs, "definite") } à l’essai { $row }.
clash-fewer-score =
    { $count ->
        [0] Alors on ne compterait rien à l’essai { $row }.
       *[other] Alors on ne compterait que { FORM($pegs, "definite") } à l’essai { $row }.
    }
clash-no-room = Alors il manque { FORM($pegs, "definite") } à l’essai { $row }, et il totaliserait au plus { $count } sur { $slots }.
clash-no-others =
    { $count ->
        [0] L’essai { $row } totalise { $score }, donc il lui manque { $lacked } des pions du code. Mais il ne resterait pour cela aucun pion.
       *[other] L’essai { $row } totalise { $score }, donc il lui manque { $lacked } des pions du code. Mais il ne resterait pour cela que { FORM($pegs, "definite") }.
    }
clash-more-exact =
    { $count ->
        [1] Alors la case { $slots } serait juste à l’essai { $row }.
       *[other] Alors les cases { $slots } seraient justes à l’essai { $row }.
    }
clash-fewer-exact =
    { $count ->
        [0] Alors toutes les cases seraient fausses à l’essai { $row }.
        [1] Alors seule la case { $slots } pourrait être juste à l’essai { $row }.
       *[other] Alors seules les cases { $slots } pourraient être justes à l’essai { $row }.
    }
clash-more-misplaced = Alors l’essai { $row } placerait mal { FORM($pegs, "definite") }.
clash-fewer-misplaced = Alors l’essai { $row } donnerait au plus { $would }.
clash-no-move =
    { $count ->
        [0] Alors aucun pion de l’essai { $row } ne peut aller ailleurs, mais il donne { $clue }.
       *[other] Alors il n’y a d’autre case que pour { $count } des pions de l’essai { $row }, mais il donne { $clue }.
    }
clash-too-many = Alors le code contiendrait { $pegs }, mais il n’a que { $slots } cases.
clash-too-few = Alors il resterait trop peu de pions pour les { $slots } cases.
clash-empty-slot = Alors il ne resterait aucun pion en case { $slot }.
clash-no-place =
    { $count ->
        [0] Alors il ne resterait aucune case pour { FORM($pegs, "definite") }.
       *[other] Alors il resterait trop peu de cases pour { FORM($pegs, "definite") }.
    }
one-swap = L’essai { $row } donne { $clue } : en échangeant deux de ses pions, on a le code.
one-off = L’essai { $row } donne { $clue } : en changeant un de ses pions, on a le code.
changes-left =
    { $has_notes ->
        [yes] Avec ce qu’on sait, cela ne peut donner que { $codes }.
       *[no] Cela peut donner { $codes }.
    }
changes-pass =
    { $has_notes ->
        [yes] Parmi les façons qui respectent ce qu’on sait, seul { $codes } donnerait { $clue } à l’essai { $row }.
       *[no] Parmi toutes les façons de le faire, seul { $codes } donnerait { $clue } à l’essai { $row }.
    }
codes-left = Avec ce qu’on sait, il ne reste que { $codes }.
codes-of-row =
    { $has_notes ->
        [yes] Avec ce qu’on sait, l’indice { $clue } de l’essai { $row } ne permet que { $codes }.
       *[no] L’indice { $clue } de l’essai { $row } ne permet que { $codes }.
    }
checked-every-code = Il n’y a pas de raccourci ici, alors tous les codes ont été vérifiés.
codes-of-rows =
    { $has_notes ->
        [yes] Avec ce qu’on sait, les essais { $tries } ne permettent que { $codes }.
       *[no] Ensemble, les essais { $tries } ne permettent que { $codes }.
    }
then-codes =
    { $count ->
        [1] Alors l’essai { $tries } ne permet que { $codes }.
       *[other] Alors les essais { $tries } ne permettent que { $codes }.
    }
then-no-code =
    { $count ->
        [0] Alors aucun code n’est possible.
        [1] Alors aucun code ne convient à l’essai { $tries }.
       *[other] Alors aucun code ne convient à la fois aux essais { $tries }.
    }
code-was-tried = { $codes } était l’essai { $row }, et il n’a pas gagné.
codes-fail = Avec { $codes }, l’essai { $row } donnerait { $would }, mais il donne { $clue }.
codes-pass = Parmi eux, seul { $codes } donnerait { $clue } à l’essai { $row }.
no-code-passes = Aucun d’eux ne donnerait { $clue } à l’essai { $row }.
notes-say = Tes notes disent que { $facts }.
mark-says = Ta marque à l’essai { $row }, case { $slot }, dit que { $facts }.
notes-on = Regarde tes notes sur { FORM($pegs, "definite") }.
rows-rule-out =
    { $count ->
        [0] Aucun code ne peut être ainsi.
        [1] Mais l’essai { $tries } l’exclut.
       *[other] Mais les essais { $tries } l’excluent.
    }
but-we-know = Mais on sait que { $facts }.
suppose-notes = Supposons que ce soit vrai.
so-one-is-wrong = Donc au moins une de ces notes est fausse.
slot-crossed-off = Tous les pions sont barrés en case { $slot }, mais les indices y permettent encore { FORM($pegs, "definite") }.
would-total = Total { $count } ?
left-to-score = Pour faire { $count }, il ne reste que { FORM($pegs, "definite") }.
then-left-to-score = Alors l’essai { $row } n’a plus que { FORM($pegs, "definite") } pour totaliser { $score }, donc { $facts }.
then-scores-in-place = Alors on compterait { FORM($pegs, "definite") } à l’essai { $row }. Il donne { $clue }, donc rien n’y est mal placé, et { $facts }.
then-also-wrong = Alors l’essai { $row } rate { $new }. On sait déjà qu’il rate { $old }, et { $clue } signifie que { $facts }.
others-wrong = ses autres pions sont tous dans la mauvaise case
right-or-out = L’essai { $row } donne { $clue }, donc chaque pion y est bien placé ou absent du code.
nothing-else-missing = Tous les autres pions du code viennent alors de l’essai { $row }.
slot-list =
    { $count ->
        [1] la case { $slots }
       *[other] les cases { $slots }
    }
others-would-give = Tout autre donnerait { $would }.
rest-in-place = tout autre pion qui y compte est bien placé
second-piece =
    { GENDER($peg) ->
        [feminine] une deuxième { FORM($peg, "bare") }
       *[masculine] un deuxième { FORM($peg, "bare") }
    }
no-piece-repeats = Aucun pion ne se répète.
last-left-each = Il ne reste que ceci : { $pegs }.
but-clue-says = Mais son indice dit { $clue }.
but-fewer-scored =
    { $score ->
        [0] Mais d’après son indice, rien n’y compte.
       *[other] Mais son indice ne totalise que { $score }.
    }
but-more-scored = Mais son indice totalise { $score }.
then-made-of = Le code aurait ces pions : { $pegs }.
clash-places-lost = Il n’y avait de place pour { FORM($pegs, "definite") } que dans { $slots }, et ce n’est plus possible.
difference = { $sum } − { $less } = { $left }
