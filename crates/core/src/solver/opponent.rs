//! The computer as a guesser.

use serde::{Deserialize, Serialize};

use super::{Job, Position, SolveError, candidates::fitting, job::Meter, pick};
use crate::Code;

/// How well the computer guesses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Strength {
    /// Plays any new code that fits the last [`Strength::MEMORY`] answers.
    Forgetful,
    /// Plays any code that fits every answer.
    #[default]
    Careful,
    /// Plays the hint, which is [`Strategy::Best`](super::Strategy::Best).
    Best,
}

impl Strength {
    /// From the weakest to the strongest.
    pub const ALL: [Self; 3] = [Self::Forgetful, Self::Careful, Self::Best];
    /// How many answers the forgetful guesser keeps in mind.
    pub const MEMORY: usize = 3;
}

impl Position {
    /// The computer's next guess. The seed chooses among guesses that it likes equally.
    pub fn guess(&self, strength: Strength, seed: u64) -> Job<Result<Code, SolveError>> {
        let position = self.clone();
        Job::new(async move {
            let (meter, Self { rules, clues, strict, twisted, .. }) =
                (&mut Meter::default(), position.clone());
            let survey = position.survey(false, meter).await?;
            let adviser = survey.adviser();
            let guess = match strength {
                Strength::Best => Some(adviser.choose(meter).await),
                Strength::Forgetful if !strict && twisted.is_none() => {
                    let remembered = &clues[clues.len().saturating_sub(Strength::MEMORY)..];
                    let mut choices = fitting(rules, remembered, meter).await;
                    choices.retain(|&code| clues.iter().all(|clue| clue.guess != code));
                    pick(&choices, seed, clues.len())
                }
                Strength::Forgetful | Strength::Careful => pick(adviser.set, seed, clues.len()),
            };
            Ok(guess.unwrap_or(adviser.set[0]).unpack(rules.positions()))
        })
    }
}
