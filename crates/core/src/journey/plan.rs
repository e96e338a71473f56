//! What each vault's locks are to be like.

use super::{
    Condition::{self, FewTries, Shifty, Strict, Twisted},
    Lock, Topic, Vault,
};
use crate::{
    Code, Rules, Shape, Strength,
    Twist::{self, Covered, Liar, Rusted, Total},
};

pub struct Plan {
    /// One for each riddle.
    boards: &'static [Board],
    /// Of the first riddle, the second and the last.
    efforts: [usize; 3],
    /// The match after the riddles, with its tries.
    finale: Option<(Board, usize, Condition)>,
}

struct Board {
    shape: Shape,
    /// Those of a mixture. Any other vault's topic says which it has.
    twists: &'static [Twist],
}

const fn any(positions: usize, pieces: usize) -> Board {
    Board { shape: Shape { positions, pieces, repeats: true }, twists: &[] }
}

const fn distinct(positions: usize, pieces: usize) -> Board {
    Board { shape: Shape { positions, pieces, repeats: false }, twists: &[] }
}

impl Board {
    const fn with(self, twists: &'static [Twist]) -> Self {
        Self { twists, ..self }
    }
}

/// The computer's game is found when the lock is made.
const fn race(strength: Strength) -> Condition {
    Condition::Race { strength, seed: 0, clues: Vec::new() }
}

#[rustfmt::skip]
static PLANS: [Plan; Vault::COUNT] = [
    Plan {
        boards: &[
            any(3, 4), any(4, 5), any(3, 6), any(4, 6), any(4, 4),
            any(4, 6), any(3, 6), any(4, 7), any(4, 6),
        ],
        efforts: [7, 8, 14],
        finale: Some((any(3, 4), 7, Strict)),
    },
    Plan {
        boards: &[
            any(3, 4), any(3, 4), any(3, 6), any(4, 4), any(4, 5),
            any(4, 4), any(4, 5), any(4, 5), any(4, 6),
        ],
        efforts: [8, 12, 18],
        finale: Some((any(3, 5), 7, race(Strength::Forgetful))),
    },
    Plan {
        boards: &[
            any(3, 4), distinct(3, 5), any(3, 5), any(4, 4), distinct(4, 5),
            any(4, 5), distinct(4, 6), any(4, 6), any(4, 6),
        ],
        efforts: [9, 12, 19],
        finale: Some((any(3, 6), 6, FewTries)),
    },
    Plan {
        boards: &[
            any(3, 4), distinct(3, 5), any(3, 6), distinct(4, 5), any(4, 5),
            distinct(4, 6), any(4, 6), any(4, 6), any(4, 6),
        ],
        efforts: [10, 14, 22],
        finale: Some((any(4, 4), 6, Shifty)),
    },
    Plan {
        boards: &[
            any(3, 4), distinct(3, 6), any(4, 4), any(4, 5), distinct(4, 6),
            any(4, 6), distinct(4, 6), any(4, 6), any(5, 4),
        ],
        efforts: [11, 15, 24],
        finale: Some((distinct(4, 6), 6, race(Strength::Careful))),
    },
    Plan {
        boards: &[
            distinct(3, 5), any(4, 5), distinct(4, 6), any(4, 5), distinct(4, 6),
            any(4, 6), distinct(5, 6), any(5, 5), distinct(5, 7),
        ],
        efforts: [12, 17, 27],
        finale: Some((any(4, 6), 6, Strict)),
    },
    Plan {
        boards: &[
            distinct(3, 6), any(4, 6), distinct(4, 6), any(4, 6), distinct(4, 7),
            any(4, 6), any(5, 6), distinct(5, 8), any(5, 6),
        ],
        efforts: [13, 18, 29],
        finale: Some((any(4, 6), 6, Shifty)),
    },
    Plan {
        boards: &[
            any(3, 4), distinct(4, 5), any(4, 5), distinct(4, 6), any(4, 6),
            distinct(5, 6), any(5, 5), distinct(5, 7), any(5, 6),
        ],
        efforts: [14, 22, 33],
        finale: Some((any(4, 6), 5, race(Strength::Best))),
    },
    Plan {
        boards: &[
            any(3, 3), any(3, 5), any(4, 4), distinct(4, 5), any(4, 5),
            any(4, 6), any(5, 4),
        ],
        efforts: [11, 17, 31],
        finale: Some((distinct(5, 6), 9, Twisted(Rusted))),
    },
    Plan {
        boards: &[
            any(3, 4), distinct(3, 6), any(4, 4), distinct(4, 6), any(4, 6),
            distinct(5, 7), any(5, 5), any(5, 6),
        ],
        efforts: [11, 17, 33],
        finale: None,
    },
    Plan {
        boards: &[
            any(3, 4), distinct(3, 5), any(4, 4), distinct(4, 6), any(4, 6),
            distinct(4, 6), any(5, 5), any(5, 6),
        ],
        efforts: [11, 18, 35],
        finale: None,
    },
    Plan {
        boards: &[
            any(3, 3), distinct(3, 4), any(3, 5), any(4, 4), distinct(4, 5),
            any(4, 5), any(4, 6),
        ],
        efforts: [13, 20, 38],
        finale: Some((any(4, 6), 10, Twisted(Liar))),
    },
    Plan {
        boards: &[
            any(5, 4).with(&[Rusted, Total]), any(5, 5).with(&[Total, Covered]), distinct(5, 6).with(&[Rusted, Covered]),
            any(5, 5).with(&[Rusted, Total, Covered]), any(5, 4).with(&[Rusted, Liar]), distinct(5, 6).with(&[Total, Liar]),
            any(5, 5).with(&[Rusted, Total, Liar]), any(5, 6).with(&[Rusted, Total, Covered, Liar]),
        ],
        efforts: [22, 27, 58],
        finale: None,
    },
];

/// Riddles that were dull or a chore to solve, each by its lock and its answer.
const PASSED_OVER: &[(usize, &str)] = &[
    (6, "6333"),
    (7, "5511"),
    (16, "4443"),
    (34, "1325"),
    (36, "5126"),
    (71, "112"),
    (76, "43215"),
    (93, "1446"),
    (104, "42115"),
    (104, "54216"),
    (107, "411"),
    (113, "33441"),
];

pub fn is_passed_over(lock: Lock, answer: Code) -> bool {
    PASSED_OVER.contains(&(lock.number(), &answer.to_string()))
}

fn of(lock: Lock) -> &'static Plan {
    &PLANS[lock.vault().number() - 1]
}

/// Its board and its twists. `None` for a match.
pub fn riddle(lock: Lock) -> Option<(Shape, Vec<Twist>)> {
    let board = of(lock).boards.get(lock.place() - 1)?;
    Some(match lock.vault().topic() {
        Topic::Twist(twist) => (board.shape, vec![twist]),
        _ => (board.shape, board.twists.to_vec()),
    })
}

/// The match that ends this lock's vault.
pub fn finale(lock: Lock) -> Option<(Rules, Condition)> {
    let (board, tries, condition) = of(lock).finale.as_ref()?;
    Some((board.shape.rules(*tries).ok()?, condition.clone()))
}

pub fn effort(lock: Lock) -> usize {
    let ([first, from, to], last) = (of(lock).efforts, of(lock).boards.len() - 2);
    lock.place().checked_sub(2).map_or(first, |step| from + ((to - from) * step + last / 2) / last)
}
