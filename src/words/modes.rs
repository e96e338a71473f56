//! The pages of the other ways to play.

use code_breaker_core::{Date, Grade, Strength};

use super::{counted, level, tries};
use crate::{history::DayResult, level::Level, settings::PaperSize};

pub const PUZZLES_DETAIL: &str = "Find the one code that fits";
pub const CHALLENGE_DETAIL: &str = "Send a code, or open one";
pub const COMPUTER_DETAIL: &str = "It cracks your code";
pub const SHIFTY_DETAIL: &str = "It keeps changing its code";
pub const CUSTOM_DETAIL: &str = "Choose your own rules";
pub const PRINT_DETAIL: &str = "Puzzles and boards on paper";

pub const DAILY_RULES: &str = "Everyone gets the same code. Only your first attempt at today’s code counts. Earlier days are for practice.";
pub const PUZZLE_RULES: &str = "The tries are already played, and exactly one code fits them all.";
pub const GRADES: &str =
    "Grades 1 and 2 need one row at a time, grade 3 two rows together, and grade 4 “suppose…”.";
pub const PATH: &str = "The path";
pub const ENDLESS: &str = "Endless puzzles";
pub const CHALLENGE_RULES: &str = "Build a code, and send it as a short text that keeps it hidden.";
pub const GOT_ONE: &str = "Got one from a friend?";
pub const SHIFTY_RULES: &str = "It has no fixed code. It always gives the answer that leaves the most codes, and gives in only when one is left. It never lies: at the end it shows a code that fits every answer.";
pub const WATCH_DETAIL: &str = "Hide a code, and watch it reason";
pub const IN_HEAD_DETAIL: &str = "You give the answers";
pub const VERSUS_DETAIL: &str = "Two players, and it is the second";
pub const SHEET_DETAIL: &str = "Six, with the solutions apart";
pub const BOARDS_DETAIL: &str = "For two players with pencils";

pub const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

pub fn month(date: Date) -> String {
    format!("{} {}", MONTHS[usize::from(date.month()) - 1], date.year())
}

pub fn date(date: Date) -> String {
    format!("{} {}", date.day(), month(date))
}

pub fn day_result(result: DayResult) -> String {
    match result {
        DayResult::Won(used) => format!("Cracked in {}", tries(used as usize)),
        DayResult::Lost => "The code held".into(),
    }
}

pub fn streaks(streak: usize, best: usize, wins: usize) -> Vec<(String, &'static str)> {
    [(streak, "Streak"), (best, "Best streak"), (wins, "Days won")]
        .map(|(count, name)| (count.to_string(), name))
        .into()
}

pub fn path_puzzle(number: usize) -> String {
    format!("Puzzle {number}")
}

pub fn path_progress(solved: usize, all: usize) -> String {
    format!("{solved} of {all} solved")
}

pub fn grade(grade: Grade) -> String {
    format!("Grade {}", grade.number())
}

pub fn graded(on: Level, grade: Grade) -> String {
    format!("{}, grade {}", level(on), grade.number())
}

pub fn strength(strength: Strength) -> &'static str {
    match strength {
        Strength::Forgetful => "Forgetful",
        Strength::Careful => "Careful",
        Strength::Best => "Master",
    }
}

pub fn strength_detail(strength: Strength) -> String {
    match strength {
        Strength::Forgetful => format!("Remembers only the last {} answers", Strength::MEMORY),
        Strength::Careful => "Always plays a code that fits every answer".into(),
        Strength::Best => "Plays the strongest strategy that we know".into(),
    }
}

pub fn paper(paper: PaperSize) -> &'static str {
    match paper {
        PaperSize::A4 => "A4",
        PaperSize::Letter => "Letter",
    }
}

pub fn code_count(count: usize) -> String {
    counted(count, "possible code", "possible codes")
}

/// A challenge being typed, with a dot for each missing character.
pub fn typed(typed: &str, length: usize) -> String {
    let letters: Vec<char> = typed.chars().chain(std::iter::repeat('·')).take(length).collect();
    letters.chunks(4).map(String::from_iter).collect::<Vec<_>>().join(" - ")
}

pub fn typed_aloud(typed: &str, length: usize) -> String {
    let letters: Vec<String> = typed.chars().map(String::from).collect();
    format!("{} of {length} typed. {}", letters.len(), letters.join(" ")).trim_end().into()
}
