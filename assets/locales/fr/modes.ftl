## What each way to play is called.

name-level = { $level }
name-replay = { $level }, rejoué
name-daily = Quotidien : { $level }
name-practice = { $level }, exercice
name-puzzle = Énigme { $number }
name-graded = Énigme : { $grade }
name-lock = Coffre { $vault }, serrure { $number }
name-lock-replay = Coffre { $vault }, serrure { $number }, rejoué
name-little-lock = Mini-serrure { $number }/3
my-mistakes = Mes erreurs
name-invite = Ton défi
name-challenge = Le code d’un ami
name-computer = Ordinateur : { $strength }
two-players = Deux joueurs
learn-to-play = Apprends à jouer
take-turns = Tour à tour
shifty-codemaker = Le Filou
custom-board = Plateau perso

subtitle-rules = { $rules }
subtitle-level = { $level } : { $rules }
subtitle-date = { $date } : { $rules }
subtitle-open-code = Cette fois, tu vois le code.

introduction = { $name }. { $subtitle }.
introduction-short = { $name } : { $subtitle }.
introduction-unnamed = { $subtitle }.
introduction-guide = { $subtitle }

shared-daily = Code du jour { $day }, { $level }
shared-practice = Code du jour { $day }, { $level }, en exercice
shared-two-players = { $level }, deux joueurs
shared-computer = { $level }, l’ordinateur cherche
shared-challenge = Le code d’un ami, { $level }
shared-shifty = Le Filou, { $level }
shared-custom = Plateau perso, { $codes } codes possibles

loses-match =
    { $tries ->
        [0] Ta partie ({ $name }) sera effacée, avec ce que tu y as mis.
        [one] Ta partie ({ $name }), avec 1 essai joué, sera effacée.
       *[other] Ta partie ({ $name }), avec { $tries } essais joués, sera effacée.
    }
loses-counted =
    { $tries ->
        [0] Ta partie au niveau { $level } et ses notes seront effacées.
        [one] Ta partie au niveau { $level }, avec 1 essai joué, comptera comme une défaite.
       *[other] Ta partie au niveau { $level }, avec { $tries } essais joués, comptera comme une défaite.
    }
loses-daily =
    { $tries ->
        [0] Tes notes sur le code du { $date } seront effacées.
        [one] Le code du { $date }, avec 1 essai joué, comptera comme une défaite.
       *[other] Le code du { $date }, avec { $tries } essais joués, comptera comme une défaite.
    }
loses-notes = Tes notes sur la partie en cours seront effacées. Ses essais sont gardés jusqu’à ton retour.
loses-rounds = Ta partie à deux et son score seront effacés.
loses-puzzle = Ton énigme en cours et ses notes seront effacées.
loses-invite = Tu ne pourras plus renvoyer ton dernier défi. Ceux qui l’ont reçu pourront toujours y jouer.

prompt-first-puzzle = Un seul code respecte toutes les lignes. Trouve-le !
prompt-technique = { $tip }
prompt-little-lock =
    { $number ->
        [1] Aucun ne compte. Que reste-t-il ?
        [2] Bons pions, tous mal placés. Déplace-les !
       *[3] Mal placés, deux fois. Où peut aller chacun ?
    }
prompt-strict = Serrure stricte : chaque essai doit respecter les indices.
prompt-few-tries = Cette serrure se bloque après { $allowed } essais.
prompt-shifty = Le Filou change sans cesse de code. Coince-le !
prompt-race = C’est la course ! { $strength } cherche son code. Perce le tien avant !
prompt-mistake = Ton essai { $number } contredisait ces indices. Joue un coup qui les respecte.

player-two = Joueur 2
player-computer = Ordinateur

tag-two-players = deux joueurs
tag-daily = quotidien
tag-challenge = défi
tag-shifty = Filou

play = Jouer
play-again = Rejouer
next-round = Manche suivante
next-puzzle = Énigme suivante
next-lock = Serrure suivante
try-again = Réessayer
to-the-map = Voir la carte
start-journey = Lancer l’Aventure
new-game = Nouvelle partie
calendar = Calendrier
new-challenge = Nouveau défi
challenge-back = Défier en retour
