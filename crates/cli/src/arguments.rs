//! The command line. Its help is made from the same definitions, so the two always agree.

use std::{env, ffi::OsString, path::PathBuf};

use clap::{Args, CommandFactory, Parser, Subcommand};
use code_breaker_core::{Date, Grade, Level, Rules, Strategy, notation::Alphabet};
use code_breaker_print::{Paper, PuzzleKind};

use crate::{Failure, values};

const NOTATION: &str = "\
A clue is GUESS=EXACT,MISPLACED, as in 1122=1,0. \"1122 1 0\" and 1122=1A0B mean the same.
1122=1,? gives only the exact number, 1122=t2 only the total, and 11?2=1,1 has a covered piece.
_ may stand for ?, which a shell may expand.
A riddle or a clues= link can be given as it was copied: count --board 3x10 \"$(cat riddle.txt)\".
Pieces are the digits 1 to 8: circle, triangle, square, star, diamond, cross, heart, moon.
The ninth and tenth are 9 and 0: bolt and flower.";

/// Code Breaker's scoring, solver and printed sheets
#[derive(Parser)]
#[command(version, bin_name = env!("CARGO_PKG_NAME"), after_help = NOTATION)]
#[command(flatten_help = true, args_override_self = true)]
pub enum Command {
    /// Print EXACT MISPLACED, for codes of 3 to 6 pieces
    Score {
        /// The hidden code, as in 1234
        code: String,
        /// The guess against it, as in 1122
        guess: String,
        #[command(flatten)]
        pieces: Pieces,
    },
    /// Print how many codes fit the clues
    #[command(after_help = NOTATION)]
    Count(BoardAndClues),
    /// Print the guess that the game would suggest, and the expected tries to finish
    #[command(after_help = NOTATION)]
    Hint {
        #[command(flatten)]
        question: BoardAndClues,
        /// Rate this guess instead
        #[arg(long, conflicts_with = "strategy")]
        guess: Option<String>,
        /// best, or optimal to insist on an exact search
        #[arg(long, value_parser = values::hint_strategy)]
        strategy: Option<Strategy>,
        /// Only play guesses that can still be the code
        #[arg(long)]
        strict: bool,
    },
    /// Print a line for every possible secret: the guesses against it, the secret last
    #[command(after_help = NOTATION)]
    Tree {
        #[command(flatten)]
        question: BoardAndClues,
        /// knuth, most-parts, entropy, optimal or best
        #[arg(long, value_parser = values::strategy)]
        strategy: Strategy,
        /// Only play guesses that can still be the code
        #[arg(long)]
        strict: bool,
    },
    /// Search for a strategy to store, and print its total
    Search(Search),
    /// Print the clues of a puzzle, one a line. Exactly one code fits them
    Puzzle {
        #[command(flatten)]
        puzzle: PuzzleSeed,
        #[command(flatten)]
        pieces: Pieces,
    },
    /// Print the five locks of a day's heist in the order of play, each as the arguments of count
    Heist {
        /// The day, as in 2027-01-02
        #[arg(long)]
        date: Date,
    },
    /// Make the game's path of 60 puzzles, and print it as it is stored, with the solutions
    Path,
    /// Make the Journey's locks, and print them as they are stored, with the solutions
    Journey,
    /// Write a PDF of puzzles or of blank boards
    #[command(subcommand, flatten_help = true)]
    Print(Sheet),
}

#[derive(Subcommand)]
pub enum Sheet {
    /// Write a PDF of puzzles with different solutions, from the seeds N, N+1 and so on
    Puzzles {
        #[command(flatten)]
        first: PuzzleSeed,
        /// How many puzzles; six fit a page
        #[arg(long, value_name = "K", default_value_t = 6, value_parser = values::amount)]
        count: u16,
        /// The game's address, for a QR code that opens the puzzles there
        #[arg(long, value_name = "URL", value_parser = values::site)]
        site: Option<String>,
        #[command(flatten)]
        pdf: Pdf,
    },
    /// Write a PDF of blank boards and rules, for two players with pencils
    Boards {
        #[command(flatten)]
        board: LevelOrBoard,
        #[command(flatten)]
        pdf: Pdf,
    },
}

#[derive(Args)]
#[group(required = true, multiple = false)]
pub struct LevelOrBoard {
    /// easy, medium or hard
    #[arg(long)]
    level: Vec<Level>,
    /// Any other board, as in 4x7, or 4x7-distinct if the code repeats no piece
    #[arg(long, value_name = "POSITIONSxPIECES", value_parser = values::board)]
    board: Vec<Rules>,
}

#[derive(Args)]
pub struct Pieces {
    /// The characters that stand for the pieces, in order, as in RGBYOP or 012345
    #[arg(long = "pieces", value_name = "CHARACTERS")]
    pub alphabet: Option<Alphabet>,
}

#[derive(Args)]
pub struct BoardAndClues {
    #[command(flatten)]
    pub board: LevelOrBoard,
    #[command(flatten)]
    pub pieces: Pieces,
    /// Exactly one of the clues is false
    #[arg(long)]
    pub liar: bool,
    /// A guess with its answer, as in 1122=1,0
    #[arg(value_name = "CLUE")]
    pub clues: Vec<String>,
}

#[derive(Args)]
pub struct Search {
    #[command(flatten)]
    pub board: LevelOrBoard,
    #[command(flatten)]
    pub pieces: Pieces,
    /// Holds the best strategy so far. One that exists is only ever improved
    #[arg(long, value_name = "FILE", allow_hyphen_values = true)]
    pub out: PathBuf,
    /// How many guesses are tried for each set. The time grows with it
    #[arg(long, value_name = "N", default_value_t = 64, value_parser = values::amount)]
    pub width: u16,
    /// How many second guesses, after each answer to the opening, are searched at the full width
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = values::amount)]
    pub finalists: u16,
    /// The first guess [default: that of FILE, or the best of three likely ones]
    #[arg(long, value_name = "GUESS")]
    pub opening: Option<String>,
    /// No code may take more guesses than this
    #[arg(long, value_name = "N", default_value_t = Search::MOST_GUESSES)]
    #[arg(value_parser = values::amount)]
    pub most_guesses: u16,
    /// Only play guesses that can still be the code
    #[arg(long)]
    pub strict: bool,
    /// How many threads search [default: one for each core]
    #[arg(long, value_name = "N", value_parser = values::amount)]
    pub threads: Option<u16>,
}

#[derive(Args)]
pub struct PuzzleSeed {
    /// easy, medium or hard
    #[arg(long, required_unless_present = "board")]
    level: Option<Level>,
    /// With --twist, any board of 3 to 5 positions and 3 to 8 pieces, as in 4x5
    #[arg(long, value_name = "POSITIONSxPIECES", value_parser = values::board)]
    #[arg(conflicts_with_all = ["level", "grade"], requires = "twist")]
    board: Option<Rules>,
    /// From 1, the easiest, to 4
    #[arg(long, value_parser = values::grade, required_unless_present = "twist")]
    grade: Option<Grade>,
    /// In place of a grade: rusted, total, covered, liar or mixed
    #[arg(long, value_parser = values::twist, conflicts_with = "grade")]
    twist: Option<PuzzleKind>,
    /// The same level, grade and seed always give the same puzzle. A twisted one may change between releases
    #[arg(long, value_name = "N", value_parser = values::seed, allow_negative_numbers = true)]
    pub seed: u64,
}

#[derive(Args)]
pub struct Pdf {
    /// a4 or letter
    #[arg(long, value_parser = values::paper)]
    pub paper: Paper,
    /// Where to write. A file that exists is replaced
    #[arg(long, value_name = "FILE", allow_hyphen_values = true)]
    pub out: PathBuf,
}

impl Search {
    pub const MOST_GUESSES: u16 = 8;
}

impl PuzzleSeed {
    pub fn rules(&self) -> Rules {
        self.board.unwrap_or(self.level.unwrap_or_default().rules())
    }

    pub fn kind(&self) -> PuzzleKind {
        self.twist.unwrap_or(self.grade.unwrap_or(Grade::ALL[0]).into())
    }
}

impl LevelOrBoard {
    /// Any other option may be repeated, and then the last one counts.
    pub fn rules(&self) -> Result<Rules, Failure> {
        match (&self.level[..], &self.board[..]) {
            ([level], []) => Ok(level.rules()),
            ([], &[rules]) => Ok(rules),
            _ => Err(Failure::Usage("give only one --level or --board".into())),
        }
    }
}

impl Command {
    /// The error is also how clap returns the help and the version.
    pub fn from_command_line() -> Result<Self, clap::Error> {
        let mut words: Vec<_> = env::args_os().filter(|word| word != "\r").map(tidy).collect();
        let is_print = words.get(1).is_some_and(|name| name.eq_ignore_ascii_case("print"));
        for name in words.iter_mut().skip(1).take(if is_print { 2 } else { 1 }) {
            if !name.as_encoded_bytes().starts_with(b"-") {
                name.make_ascii_lowercase();
            }
        }
        // A riddle may start with a bullet or a rule, which would pass for an option.
        if words
            .get(1)
            .is_some_and(|name| ["count", "hint", "tree"].map(OsString::from).contains(name))
        {
            for word in
                words.iter_mut().filter(|word| word.to_str().is_some_and(starts_with_a_dash))
            {
                *word = [" ".as_ref(), &**word].join("".as_ref());
            }
        }
        let asks_for_help = words.get(1).is_some_and(|name| name == "help")
            || words.iter().any(|word| word == "--help" || word == "-h");
        match Self::try_parse_from(&words) {
            // Help is most needed beside a mistake.
            Err(error) if error.use_stderr() && asks_for_help => {
                Err(Self::command().try_get_matches_from(["", "--help"]).err().unwrap_or(error))
            }
            parsed => parsed,
        }
    }
}

fn starts_with_a_dash(word: &str) -> bool {
    let rest = word.trim_start_matches('-');
    word.starts_with('-') && word != "--" && !rest.starts_with(char::is_alphanumeric)
}

/// A script with Windows line ends leaves a carriage return on the last word of each line.
fn tidy(word: OsString) -> OsString {
    word.to_str().and_then(|text| text.strip_suffix('\r')).map(OsString::from).unwrap_or(word)
}
