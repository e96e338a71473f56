## Exporting and importing the save.

transfer-about = One file holds your whole save.
export-detail = Make a backup
import-detail = Bring a save in
progress-link = Progress link
progress-link-detail = For a new phone, with no file
paste-a-link = Paste a link
transfer-keep-own = This device’s
transfer-take-theirs = The file’s

transfer-found =
    { $count ->
        [0] There is no export yet
       *[other] Pick an export
    }
transfer-folder = Exports are in “{ $folder }”.
transfer-drop = Or drop a file here.
transfer-dated = Save of { $date }
import-counter-matches = Finished matches
import-counter-days = Daily results
import-counter-puzzles = Solved puzzles
import-counter-unfinished = Unfinished matches
import-finished =
    { $count ->
        [one] { $count } finished match
       *[other] { $count } finished matches
    }
import-days =
    { $count ->
        [one] { $count } daily result
       *[other] { $count } daily results
    }
import-puzzles =
    { $count ->
        [one] { $count } solved puzzle
       *[other] { $count } solved puzzles
    }
import-unfinished =
    { $count ->
        [one] { $count } unfinished match
       *[other] { $count } unfinished matches
    }
# $added lists the four messages above.
import-adds = This file adds { $added }.
import-link-adds = This link adds { $added }.
import-updates =
    { $count ->
        [one] It brings { $count } unfinished match up to date.
       *[other] It brings { $count } unfinished matches up to date.
    }
import-closes =
    { $count ->
        [one] It closes { $count } unfinished match that ended on another device.
       *[other] It closes { $count } unfinished matches that ended on another device.
    }
import-dares =
    { $count ->
        [one] It has news of { $count } dare.
       *[other] It has news of { $count } dares.
    }
import-stars =
    { $count ->
        [one] It adds { $count } star.
       *[other] It adds { $count } stars.
    }
import-betters =
    { $count ->
        [one] It has a better result for { $count } match.
       *[other] It has a better result for { $count } matches.
    }
import-shortens = It shortens your current streak. Your best streak stays.
# $lost lists the first three messages of $added, and those below.
import-damaged = Part of the file is damaged and is left out. It held { $lost }.
lost-dares =
    { $count ->
        [one] { $count } step of a dare
       *[other] { $count } steps of dares
    }
lost-games =
    { $count ->
        [one] { $count } saved match
       *[other] { $count } saved matches
    }
lost-settings = your settings
# Such as a match’s accuracy, or that a code was shown.
lost-details =
    { $count ->
        [one] { $count } small detail
       *[other] { $count } small details
    }
lost-unknown = an unknown part of your history
import-nothing = This file has no match that you lack.
import-link-nothing = This link has no match that you lack.
import-link-yours = Import it only if it is your own progress.
import-conflict = { $name }: both have an unfinished match. Which one should stay?
import-conflict-plain = Both have an unfinished match. Which one should stay?
import-notes =
    { $count ->
        [one] { $count } note
       *[other] { $count } notes
    }

## A browser that will not keep the save. The menu's words are Safari's.

keep-title = Keep your progress
keep-week = This browser erases your save after a week without a visit. Leave this tab open, and it comes back.
keep-visit = Here, this browser erases your save when it closes.
keep-home-screen = Safer still: in the browser’s Share menu, choose “Add to Home Screen”. Your progress comes along.
keep-link = A progress link brings your stars and streaks back. Send one to yourself.
