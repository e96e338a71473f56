## Exporting and importing the save.

transfer-about = One file holds your matches, statistics and settings. Keep it as a backup, or import it on another device. An import first shows what it will do, and counts no match twice.
transfer-keep-own = This device’s
transfer-take-theirs = The file’s

transfer-found =
    { $count ->
        [0] There is no export in { $folder }. Put one there, or drop it on this window.
       *[other] Pick an export from { $folder }, or drop one on this window.
    }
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
import-nothing = This file has no match that you lack.
import-conflict = { $name }: this device and the file each have an unfinished match. Which one should stay here?
import-notes =
    { $count ->
        [one] { $count } note
       *[other] { $count } notes
    }
