## The Journey's map, its vaults and their treasures.

vault = Vault { $number }
vault-spoken =
    { $state ->
        [open] Vault { $number }, { $technique }, open, { $stars } of { $all } stars
        [begun] Vault { $number }, { $technique }, { $stars } of { $all } stars
       *[shut] Vault { $number }, { $technique }, still shut
    }
stars-of = { $stars } of { $all }
stars-in-all = { $stars } of { $all } stars
journey-with-stars =
    { $stars ->
        [one] Journey: 1 star
       *[other] Journey: { $stars } stars
    }
lock-of = Lock { $number } of { $all }
lock-spoken =
    { $state ->
        [solved] Lock { $number }, { $stars } of 3 stars
        [skipped] Lock { $number }, skipped
       *[new] Lock { $number }
    }
locks-shut =
    { $count ->
        [one] { $count } lock is still shut. Each opens after the one before it.
       *[other] { $count } locks are still shut. Each opens after the one before it.
    }
skip-lock = Skip this lock
treasures = Treasures
treasures-found = { $count } of { $all } found
prize-with-outfit = { $treasure }, and also { $outfit }
vault-holds =
    { $is_open ->
        [yes] You won { $prize }.
       *[no] Inside: { $prize }.
    }
treasure =
    { $kind ->
        [ruby] Ruby
        [chalice] Chalice
        [pearl] Pearl
        [emerald] Emerald
        [chest] Chest
        [egg] Egg
        [diamond] Diamond
        [compass] Compass
        [watch] Watch
        [apple] Apple
        [fan] Fan
        [moonstone] Moonstone
       *[crown] Crown
    }
# The same, inside a sentence.
the-treasure =
    { $kind ->
        [ruby] the ruby heart
        [chalice] the chalice
        [pearl] the pearl
        [emerald] the emerald
        [chest] the chest
        [egg] the jewelled egg
        [diamond] the diamond
        [compass] the captain’s compass
        [watch] the pocket watch
        [apple] the golden apple
        [fan] the peacock fan
        [moonstone] the moonstone
       *[crown] the crown
    }
outfit =
    { $kind ->
        [enamel] Enamel
        [gems] Gems
        [sweets] Sweets
        [wood] Wood
        [medals] Medals
        [stars] Starlight
        [steel] Steel
        [copper] Copper
        [jade] Jade
        [plum] Plum
       *[onyx] Onyx
    }
# The same, inside a sentence.
the-outfit =
    { $kind ->
        [gems] gem pieces
        [sweets] sweets to play with
        [wood] wooden pieces
        [medals] silver pieces
        [stars] pieces of starlight
        [copper] a copper safe
        [jade] a jade safe
        [plum] a plum safe
       *[onyx] an onyx safe
    }
outfit-waits = { $name } is in vault { $number }.
your-pieces = Your pieces
your-safe = Your safe
pieces-and-safe = Pieces and safe

race-try = { $name } got { $clue } on its own code.
race-last-try = { $name } will crack its code next. Last chance!
race-lost = { $name } got there first.

techniques-mastered = Techniques: { $count } of { $all } mastered
mastery-detail = Solve { $needed } of its puzzles with three stars to master a technique.
mastery-spoken =
    { $is_mastered ->
        [yes] { $technique }, mastered
       *[no] { $technique }, { $count } of { $needed } to master it
    }
