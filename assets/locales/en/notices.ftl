## Notices about storage, links and files.

# These two follow "code-breaker: " on a terminal.
no-display = no display could be opened. Start the game from a graphical desktop; on Linux, check that DISPLAY or WAYLAND_DISPLAY is set and that libxkbcommon-x11 is installed.
no-adapter = no usable graphics adapter was found. Install or update a Vulkan or OpenGL driver; on Debian and Ubuntu, install mesa-vulkan-drivers.
# These three stand in a message box. $cause is one of the two above.
cannot-start = The game cannot start: { $cause }
graphics-lost = The graphics device was lost, so the game has to close. Start it again to carry on from the last save.
crashed = Sorry, the game has crashed. Start it again to carry on from the last save.

# Each $cause is one of the cause-… messages below.
notice-bad-link = This link cannot start a match: { $cause }.
notice-bad-challenge = That opens no match: { $cause }.
notice-bad-dare-link =
    { $opened ->
        [yes] The code opens, but the rest of the link does not: { $cause }.
       *[no] This link cannot be opened: { $cause }.
    }
notice-played-before = You have played this code. Here is how it went.
notice-own-link = This is your own link. Send it to a friend.
notice-impossible-board = That cannot be played: { $cause }.
notice-skipped = Skipped. You can come back to that lock at any time.
notice-future-day = That day has not come yet, so its code is still a secret.
notice-nothing-pasted = Nothing could be pasted. Copy the challenge first, or type it.
notice-too-many = The codes can be listed once { $most } or fewer are left, with Count possible codes on.
notice-changed-elsewhere = This game was changed in another tab. Showing the latest.
# $lost lists the import-… and lost-… messages of transfer.ftl, as in import-adds.
notice-damaged = Part of the save was damaged and set aside. It held { $lost }. The rest is intact.
notice-impossible-record = Part of the save cannot be played: it holds an impossible board, code or date. It was set aside, and the rest is intact.
notice-damaged-store = The save was damaged. It was moved aside as { $name }, and all that could still be read was kept.
notice-downloaded = Saved as { $name }, in your downloads.
notice-saved = Saved as { $path }
notice-file-sent = Sent { $name }.
notice-file-offered = This app may block downloads. If { $name } does not arrive, open the game in your browser.
notice-not-saved = The file could not be saved: { $cause }.
notice-not-read = Nothing was imported. The file could not be read: { $cause }.
notice-imported = The save was imported.
notice-import-not-stored = The import could not be stored, so nothing was changed.
notice-import-no-room = There is no room left to store the import, so nothing was changed.
notice-import-not-read = The save on this device could not be read, so nothing was changed.
notice-export-not-read = The save could not be read whole, so nothing was exported.
notice-too-long-for-a-link = Your progress is too long for a link. Export it as a file.
refused-too-large = Nothing was imported. The file is larger than { $megabytes } MB.
refused-empty = Nothing was imported. The file is empty.
refused-not-a-save = Nothing was imported. The file is not a Code Breaker save.
refused-newer = Nothing was imported. The file is from a newer version of the game.
refused-damaged = Nothing was imported. The file is damaged or cut short in line { $line }.
refused-breaks-rules = Nothing was imported. The file is damaged in line { $line }: it holds an impossible board, code or date.
refused-figures = Nothing was imported. The file holds figures that no play could have led to.
refused-unplayable = Nothing was imported. The file holds a match that could not have been played.
cannot-save-in-use = Another copy of the game is open, so this one cannot save. You can still play.
cannot-save-browser = The browser denies storage, so the game cannot save. You can still play.
cannot-save-folder = The save folder cannot be written, so the game cannot save. You can still play.
cannot-save-full = Storage is full or failing, so the game cannot save. You can still play.
cannot-save-unreadable = The save could not be read and stays untouched, so the game cannot save. Start it again to retry.
cannot-save-newer = The save is from a newer version and stays untouched, so this version cannot save.
cause-not-found = there is no such file or folder
cause-download-refused = the browser refused the download
cause-denied = the system does not allow it
cause-full = there is no room for it
cause-not-a-file = it is not a file
cause-other = the drive or the folder cannot be used
# An option's name and its values are typed, so they stay as they are.
cause-level = level must be easy, medium or hard
cause-players = players must be 1 or 2
cause-seed = seed must be a whole number from 0 to 18446744073709551615
cause-day = { $name } must be today or a date such as 2026-12-25
cause-grade = grade must be 1, 2, 3 or 4
cause-journey = journey must be a number from 1 to { $most }
cause-puzzle = puzzle must be a number from 1 to 60
cause-shape = board must be like 5x8, or 5x8-distinct for no repeats
cause-tries = tries must be a number from 1 to 20
cause-several-modes = only one way to play can be started at a time
cause-switch = { $option } must be 0 or 1
cause-board-positions = a board has 3 to 6 positions, not { $given }
cause-board-pieces = a board has 2 to 10 pieces, not { $given }
cause-board-tries = a board has 1 to 20 tries, not { $given }
cause-too-few-pieces = without repeats, a board needs at least as many pieces as positions
cause-breaks-rules = it breaks the game’s rules
cause-challenge-empty = there is no challenge here; paste a link or type its 12 characters
cause-challenge-typo = the challenge has a typo; check its 12 characters, or paste the whole link
cause-challenge-newer = the challenge needs a newer version of the game
cause-challenge-board = the challenge cannot be played: { $cause }
cause-challenge-code = the challenge cannot be played: its code does not belong on its board
cause-dare-link-newer = it needs a newer version of the game
cause-dare-link-impossible = its rows break the rules
cause-dare-link-damaged = it was cut short or changed, so ask for it again
