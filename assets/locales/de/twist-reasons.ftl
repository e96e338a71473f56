title-find-the-lie = Finde die Lüge
title-only-one-lie = Nur eine Lüge
badge-total-count = { $count } insgesamt
covered-exact = Versuch { $row } ergab { $clue }. Die verdeckte Figur kann dazugehören, aber die sichtbaren müssen mindestens { $others } liefern.
covered-scored = Versuch { $row } hat { $count } Treffer. Die verdeckte Figur kann einer sein, aber die sichtbaren müssen mindestens { $others } liefern.
clash-covered = Dann hätte Versuch { $row } selbst mit der verdeckten Figur höchstens { $would }.
suppose-true =
    { $count ->
        [1] Angenommen, Versuch { $tries } stimmt.
       *[other] Angenommen, die Versuche { $tries } stimmen.
    }
lie-found = Also lügt Versuch { $row }, und alle anderen Hinweise stimmen.
lie-among =
    { $count ->
        [2] Die Versuche { $tries } können also nicht beide stimmen.
       *[other] Die Versuche { $tries } können also nicht alle stimmen.
    }
rows-true =
    { $count ->
        [1] Nur ein Hinweis lügt, also stimmt Versuch { $tries }.
       *[other] Nur ein Hinweis lügt, also stimmen die Versuche { $tries }.
    }
same-twice = Die Versuche { $tries } sagen genau dasselbe.
same-pieces = Die Versuche { $tries } haben dieselben Figuren.
numbers-apart =
    { $most ->
        [0] Die Zahl muss also gleich sein. Doch ein Hinweis sagt { $one } und der andere { $other }.
       *[other] Das ändert die Zahl um höchstens { $most }. Doch ein Hinweis sagt { $one } und der andere { $other }.
    }
more-than-the-code = Der Code bräuchte also mindestens { $count } Figuren, hat aber nur { $slots }.
would-be-the-lie = Das wäre die Lüge, und alle anderen Hinweise würden stimmen.
would-be-two-lies = Das wäre eine zweite Lüge.
codes-despite-the-lie = Mit der Lüge passt nur { $codes }.
mask-is-wrong = Deine Maske liegt auf Versuch { $row }, aber die anderen Hinweise zeigen, dass er stimmt.
cover-is-wrong = Laut deiner Notiz ist die verdeckte Figur in Versuch { $row }: { $peg }. Die Hinweise schließen das aber aus.
then-wrong-in =
    { $count ->
        [0] Sieh dir Versuch { $row } an.
        [1] Dann ist Feld { $slots } in Versuch { $row } falsch.
       *[other] Dann sind die Felder { $slots } in Versuch { $row } falsch.
    }
then-left-in-view = Von den sichtbaren Figuren in Versuch { $row } zählt dann nur noch: { $pegs }.
covered-gives-one = Er ergab { $clue }, und die verdeckte Figur liefert höchstens 1. Das heißt, { $facts }.
scores-claimed = Laut den Hinweisen haben die Versuche { $first } und { $second } zusammen { $one } + { $other } = { $sum } Treffer.
none-counts-twice = Die beiden Versuche haben keine Figur gemeinsam.
only-counts-twice = In beiden Versuchen zählt höchstens: { $pegs }.
known-true = Der Hinweis zu Versuch { $row } stimmt, das wissen wir.
