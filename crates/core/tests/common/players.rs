//! Simulated players, for the tests of all that judges a match.

use code_breaker_core::{Clue, Code, Position, Rules, Shape, score};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// Any code that fits.
    Fitting,
    /// The same, but the third try is any code at all.
    OneSlip,
    /// Any code that fits the last clue.
    Careless,
    /// Three rows of one piece each, then any code that fits.
    OnePiece,
    /// Any opening, then the best guess.
    Expert,
}

impl Style {
    pub const ALL: [Self; 5] =
        [Self::Fitting, Self::OneSlip, Self::Careless, Self::OnePiece, Self::Expert];

    /// The seed's code, and a whole match against it.
    pub fn play(self, rules: Rules, seed: u64) -> (Code, Vec<Clue>) {
        let (secret, mut clues) = (rules.code_for_seed(seed), Vec::<Clue>::new());
        while clues.len() < rules.tries() && clues.last().is_none_or(|it| it.guess != secret) {
            let guess = self.guess(rules, &clues, seed);
            clues.push(Clue { guess, answer: score(secret, guess) });
        }
        (secret, clues)
    }

    fn guess(self, rules: Rules, clues: &[Clue], seed: u64) -> Code {
        let minded = match (self, clues.len()) {
            (Self::Expert, 1..) => {
                return Position::new(rules, clues).unwrap().hint_in_time().finish().unwrap().guess;
            }
            (Self::OnePiece, row @ ..3) => {
                return (row + 1).to_string().repeat(rules.positions()).parse().unwrap();
            }
            (Self::OneSlip, 2) => &[],
            (Self::Careless, row) => &clues[row.saturating_sub(1)..],
            _ => clues,
        };
        let draws = (1..).map(|draw| seed + ((clues.len() as u64) << 20) + (draw << 32));
        let fits = |&code: &Code| minded.iter().all(|clue| clue.allows(code));
        draws.map(|draw| rules.code_for_seed(draw)).find(fits).unwrap()
    }
}

/// The three levels and some custom boards, two of them short of tries. Each has as many seeds as
/// are quick to review.
pub fn boards() -> [(Rules, u64); 7] {
    [
        ("4x6-distinct", 10, 12),
        ("4x6", 10, 8),
        ("5x8", 10, 1),
        ("3x4", 7, 12),
        ("3x10-distinct", 10, 2),
        ("3x6", 4, 8),
        ("4x5", 3, 4),
    ]
    .map(|(shape, tries, seeds)| (shape.parse::<Shape>().unwrap().rules(tries).unwrap(), seeds))
}
