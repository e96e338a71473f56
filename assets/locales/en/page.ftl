## The web page around the game. The build turns these into plain text, so they cannot choose a
## variant, and $detail is their only variable.

page-description = Crack a hidden code of coloured pieces in ten tries.
page-download = Download
page-loading = Loading…
page-starting = Starting…
page-reload = Reload
page-needs-javascript = The game needs JavaScript. Turn it on, then reload.
# $detail is WebAssembly or WebGL2.
page-needs-feature = The game needs { $detail }, which this browser lacks or has turned off. Update the browser, check its settings, or try another.
page-not-downloaded = The game could not be downloaded. Check your connection, then reload.
# $detail is a status such as 404.
page-server-answered = The server answered { $detail }.
page-damaged = The download was damaged, or this browser is too old for the game. Reload to try again.
page-crashed = Sorry, the game has crashed. Reload to go on from the last save.
page-graphics-failing = This device's graphics keep stopping. Close other tabs or apps, then reload.
page-graphics-restarting = Restarting the graphics…
page-copy = Copy
page-close = Close
page-send = Send
page-file-ready = This file is ready:
page-paste-here = Paste the link or the message here:
# In the preview of a link, in a chat.
page-preview = A code is hidden in the vault. Can you crack it? It plays in the browser, with nothing to install.
page-preview-picture = A vault’s door between four coloured pieces
# For a desktop's menu of programs, and the words that find the game there.
page-kind = Code-breaking game
page-keywords = puzzle;logic;deduction;pegs;
