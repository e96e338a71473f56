//! Levels, boards, strategies, papers, grades, seeds, codes and clues as they are typed.

use code_breaker_core::{Answer, Clue, Code, Grade, Rules, Strategy};
use code_breaker_print::Paper;

use crate::Failure;

/// The rows of a printed board. The solver plays to the end, however many there are.
const TRIES: usize = 10;

pub fn level(name: &str) -> Result<Rules, Failure> {
    match name {
        "easy" => board("4x6-distinct"),
        "medium" => board("4x6"),
        "hard" => board("5x8"),
        _ => Err(Failure::Usage(format!("unknown level {name:?}: use easy, medium or hard"))),
    }
}

pub fn board(text: &str) -> Result<Rules, Failure> {
    let distinct = text.strip_suffix("-distinct");
    let (positions, pieces) = number_pair(distinct.unwrap_or(text), 'x').ok_or_else(|| {
        Failure::Usage(format!("board {text:?}: write POSITIONSxPIECES, as in 4x7 or 4x7-distinct"))
    })?;
    Rules::new(positions, pieces, distinct.is_none(), TRIES)
        .map_err(|cause| Failure::Usage(format!("board {text:?}: {cause}")))
}

pub fn strategy(name: &str) -> Result<Strategy, Failure> {
    match name {
        "knuth" => Ok(Strategy::Knuth),
        "most-parts" => Ok(Strategy::MostParts),
        "entropy" => Ok(Strategy::Entropy),
        "optimal" => Ok(Strategy::Optimal),
        "best" => Ok(Strategy::Best),
        _ => Err(Failure::Usage(format!(
            "unknown strategy {name:?}: use knuth, most-parts, entropy, optimal or best"
        ))),
    }
}

pub fn paper(name: &str) -> Result<Paper, Failure> {
    match name.to_ascii_lowercase().as_str() {
        "a4" => Ok(Paper::A4),
        "letter" => Ok(Paper::Letter),
        _ => Err(Failure::Usage(format!("unknown paper {name:?}: use a4 or letter"))),
    }
}

pub fn grade(text: &str) -> Result<Grade, Failure> {
    let grade = text.parse().ok().and_then(Grade::new);
    grade.ok_or_else(|| Failure::Usage(format!("unknown grade {text:?}: use 1, 2, 3 or 4")))
}

pub fn seed(text: &str) -> Result<u64, Failure> {
    let advice = format!("seed {text:?}: use a whole number from 0 to {}", u64::MAX);
    text.parse().map_err(|_| Failure::Usage(advice))
}

/// `role` names the code in a message.
pub fn code(role: &str, text: &str) -> Result<Code, Failure> {
    text.parse().map_err(|cause| Failure::Usage(format!("{role} {text:?}: {cause}")))
}

pub fn clue(text: &str) -> Result<Clue, Failure> {
    let bad = |cause: &str| Failure::Usage(format!("clue {text:?}: {cause}"));
    let (guess, answer) =
        text.split_once('=').ok_or_else(|| bad("write GUESS=EXACT,MISPLACED, as in 1122=1,0"))?;
    let guess = guess.parse::<Code>().map_err(|cause| bad(&cause.to_string()))?;
    let answer = self::answer(answer)
        .ok_or_else(|| bad("the answer is two small numbers, EXACT,MISPLACED, as in 1,0"))?;
    Ok(Clue { guess, answer })
}

pub fn answer(text: &str) -> Option<Answer> {
    number_pair(text, ',').map(|(exact, misplaced)| Answer { exact, misplaced })
}

pub fn write_clue(clue: Clue) -> String {
    format!("{}={},{}", clue.guess, clue.answer.exact, clue.answer.misplaced)
}

fn number_pair<T: std::str::FromStr>(text: &str, separator: char) -> Option<(T, T)> {
    let (first, second) = text.split_once(separator)?;
    Some((first.parse().ok()?, second.parse().ok()?))
}
