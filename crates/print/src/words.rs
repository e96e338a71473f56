//! Everything that the sheets say.

use code_breaker_core::Rules;
pub use code_breaker_symbols::name;

use crate::marks::Count;

pub const LANGUAGE: &str = "en";
pub const GAME: &str = "Code Breaker";

pub const PUZZLE_HOW_TO: [&str; 2] = [
    "Each row is a guess at a hidden code, and its two numbers tell how close it came, but not which pieces scored.",
    "Find the one code that fits all the rows. The right place counts first, and no piece of the code counts twice.",
];
pub const SOLUTION: &str = "Solution";
pub const CROSS_OFF: &str = "Cross off what you rule out";
pub const CONTINUED: &str = "More rows of the same puzzle";
pub const SOLUTIONS: &str = "Solutions";

pub const HOW_TO_PLAY: &str = "How two people play";
pub const GUESS_STEP: &str = "The guesser fills the next row, and may use a digit more than once.";
pub const ANSWER_STEP: &str = "The hider peeks, and writes how many pieces (never which) are:";
pub const SCORE_STEP: &str = "Play until the code is cracked. The hider scores a point for each row used, \
    plus one if it is never cracked. Swap roles. The higher total wins.";
pub const EXAMPLE: &str = "Example";
pub const CODE: &str = "Code";
pub const GUESS: &str = "Guess";
pub const NOTES: &str = "Notes";
pub const SCORE: &str = "Score";
pub const TOTAL: &str = "Total";
pub const PLAYERS: [&str; 2] = ["A", "B"];
pub const FOLD: &str = "Fold back along this line to hide the code";

pub fn file_title(heading: &str) -> String {
    let heading: String = heading.chars().filter(|next| !next.is_control()).take(200).collect();
    if heading.is_empty() { GAME.to_owned() } else { format!("{GAME}: {heading}") }
}

pub fn meaning(count: Count) -> &'static str {
    match count {
        Count::Exact => "in the right place",
        Count::Misplaced => "in another position",
    }
}

pub fn repeats(rules: Rules) -> &'static str {
    if rules.repeats() { "The code may repeat a piece" } else { "The code repeats no piece" }
}

pub fn page_number(number: usize, count: usize) -> String {
    format!("Page {number} of {count}")
}

pub fn hide_step(rules: Rules) -> String {
    format!(
        "The hider secretly writes {} pieces, as digits, below the dashed line and folds it back. {}.",
        rules.positions(),
        repeats(rules),
    )
}

pub fn example_reason(has_spare_ones: bool) -> String {
    let spare = if has_spare_ones { " The code has only one 1, so only one 1 scores." } else { "" };
    format!("The third piece is in the right place. The first two belong elsewhere.{spare}")
}

/// Rounds count from 0.
pub fn round(index: usize) -> String {
    format!("Round {}", index + 1)
}

pub fn roles(hider: usize) -> String {
    format!("{} hides, {} guesses", PLAYERS[hider], PLAYERS[1 - hider])
}

pub fn hidden_by(hider: usize) -> String {
    format!("{}’s code", PLAYERS[hider])
}

pub fn puzzle_title(number: usize, seed: u64) -> String {
    format!("Puzzle {number} (seed {seed})")
}
