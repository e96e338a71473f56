## Exporting and importing the save.

transfer-about = Toute ta sauvegarde tient dans un fichier.
export-detail = Faire une copie
import-detail = Charger une copie
progress-link = Lien de progression
progress-link-detail = Pour un autre téléphone
paste-a-link = Coller un lien
transfer-keep-own = Celle d’ici
transfer-take-theirs = Celle du fichier

transfer-found =
    { $count ->
        [0] Aucun export pour l’instant
       *[other] Choisis un export
    }
transfer-folder = Les exports sont dans « { $folder } ».
transfer-drop = Tu peux aussi déposer un fichier ici.
transfer-dated = Sauvegarde du { $date }
import-counter-matches = Parties terminées
import-counter-days = Jours joués
import-counter-puzzles = Énigmes résolues
import-counter-unfinished = Parties en cours
import-finished =
    { $count ->
        [one] { $count } partie terminée
       *[other] { $count } parties terminées
    }
import-days =
    { $count ->
        [one] { $count } résultat quotidien
       *[other] { $count } résultats quotidiens
    }
import-puzzles =
    { $count ->
        [one] { $count } énigme résolue
       *[other] { $count } énigmes résolues
    }
import-unfinished =
    { $count ->
        [one] { $count } partie en cours
       *[other] { $count } parties en cours
    }
import-adds = Ce fichier ajoute { $added }.
import-link-adds = Ce lien ajoute { $added }.
import-updates =
    { $count ->
        [one] Il met à jour { $count } partie en cours.
       *[other] Il met à jour { $count } parties en cours.
    }
import-closes =
    { $count ->
        [one] Il clôt { $count } partie en cours, terminée sur un autre appareil.
       *[other] Il clôt { $count } parties en cours, terminées sur un autre appareil.
    }
import-dares =
    { $count ->
        [one] Il a du nouveau sur { $count } défi.
       *[other] Il a du nouveau sur { $count } défis.
    }
import-stars =
    { $count ->
        [one] Il ajoute { $count } étoile.
       *[other] Il ajoute { $count } étoiles.
    }
import-betters =
    { $count ->
        [one] Il a un meilleur résultat pour { $count } partie.
       *[other] Il a un meilleur résultat pour { $count } parties.
    }
import-shortens = Il raccourcit ta série en cours. Ta série record reste.
import-damaged = Un morceau du fichier est abîmé et sera ignoré. Il contenait { $lost }.
lost-dares =
    { $count ->
        [one] { $count } étape d’un défi
       *[other] { $count } étapes de défis
    }
lost-games =
    { $count ->
        [one] { $count } partie enregistrée
       *[other] { $count } parties enregistrées
    }
lost-settings = tes réglages
lost-details =
    { $count ->
        [one] { $count } petit détail
       *[other] { $count } petits détails
    }
lost-unknown = une part inconnue de ton historique
import-nothing = Tu as déjà toutes les parties de ce fichier.
import-link-nothing = Tu as déjà toutes les parties de ce lien.
import-link-yours = Importe seulement ta propre progression.
import-conflict = { $name } : une partie est en cours des deux côtés. Laquelle garder ?
import-conflict-plain = Une partie est en cours des deux côtés. Laquelle garder ?
import-notes =
    { $count ->
        [one] { $count } note
       *[other] { $count } notes
    }

keep-title = Garde ta progression
keep-week = Ce navigateur efface ta sauvegarde après une semaine sans visite. Laisse cet onglet ouvert, et elle reviendra.
keep-visit = Ici, le navigateur efface ta sauvegarde quand il se ferme.
keep-home-screen = Plus sûr : dans le menu Partager du navigateur, choisis « Sur l’écran d’accueil ». Ta progression te suit.
keep-link = Un lien de progression ramène tes étoiles et tes séries. Envoie-t’en un.
