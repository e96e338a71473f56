//! Buttons and titles.

pub const TITLE: &str = "Code Breaker";
pub const PLAY: &str = "Play";
pub const CONTINUE: &str = "Continue";
pub const NEW_GAME: &str = "New game";
pub const TWO_PLAYERS: &str = "Two players";
pub const HOW_TO_PLAY: &str = "How to play";
pub const CONTROLS: &str = "Controls";
pub const SETTINGS: &str = "Settings";
pub const THEME: &str = "Theme";
pub const QUIT: &str = "Quit";
pub const BACK: &str = "Back";

pub const ERASE: &str = "Erase";
pub const CHECK: &str = "Check guess";
pub const HIDE: &str = "Hide the code";
pub const START_GUESSING: &str = "Start guessing";
pub const POSSIBLE_CODES: &str = "Possible codes";
/// Stands for every piece while a code is being hidden.
pub const ANY_PIECE: &str = "A piece";

pub const MENU: &str = "Menu";
pub const RESUME: &str = "Resume";
pub const LEAVE: &str = "Leave game";
pub const GIVE_UP: &str = "Give up";
pub const KEEP_PLAYING: &str = "Keep playing";
pub const ASK_GIVE_UP: &str = "Give up?";
pub const ASK_REPLACE: &str = "Start a new game?";

pub const COPY: &str = "Copy";
pub const FILL: &str = "Fill";
pub const PIN: &str = "Pin";
pub const UNPIN: &str = "Unpin";
pub const SWAP: &str = "Swap";

pub const GUIDE: &str = "Learn to play";
pub const GUIDE_DETAIL: &str = "A guided match, one minute";
pub const NEXT: &str = "Next";
pub const SKIP: &str = "Skip";

pub const NOT_SAVING: &str = "The game cannot save right now.";

pub const HINT: &str = "Hint";
pub const TELL_ME: &str = "Tell me";
pub const PLACE: &str = "Place it";
pub const MORE: &str = "More";
pub const CLOSE: &str = "Close";
pub const NOTES: &str = "Notes";
pub const CODES: &str = "Codes";

pub const REVIEW: &str = "Review";
pub const PREVIOUS: &str = "Previous";
pub const NUMBERS: &str = "Numbers";
pub const RETRY: &str = "Try from here";
pub const STATISTICS: &str = "Statistics";
pub const HISTORY: &str = "Past matches";
pub const NEWER: &str = "Newer";
pub const OLDER: &str = "Older";
pub const HELP: &str = "Help while you play";
pub const COMFORT: &str = "Look and sound";

pub const MORE_GAMES: &str = "More games";
pub const DAILY: &str = "Daily code";
pub const TODAY: &str = "Today’s code";
pub const EARLIER_MONTH: &str = "Earlier month";
pub const LATER_MONTH: &str = "Later month";
pub const PUZZLES: &str = "Puzzles";
pub const SOLVED: &str = "solved";
pub const CHALLENGES: &str = "Challenge a friend";
pub const BUILD_A_CODE: &str = "Build a code";
pub const PASTE: &str = "Paste";
pub const TYPE_IT: &str = "Type it";
pub const KEYPAD: &str = "Type the challenge";
pub const OPEN: &str = "Open";
pub const COMPUTER: &str = "The computer";
pub const WATCH: &str = "Watch it guess";
pub const IN_HEAD: &str = "Keep the code in your head";
pub const VERSUS: &str = "Take turns";
pub const ANSWER: &str = "Answer";
pub const SHIFTY: &str = "Shifty codemaker";
pub const CUSTOM: &str = "Custom board";
pub const PRINT: &str = "Print";
pub const PUZZLE_SHEET: &str = "Save puzzles as PDF";
pub const BLANK_BOARDS: &str = "Save blank boards as PDF";
pub const SHARE: &str = "Share";
pub const COPY_AGAIN: &str = "Copy again";

pub const TRANSFER: &str = "Export and import";
pub const EXPORT: &str = "Export";
pub const IMPORT: &str = "Import";
pub const IMPORT_ALL: &str = "Import with its settings";
pub const IMPORT_MATCHES: &str = "Import and keep my settings";
pub const SAVE: &str = "Your save";
