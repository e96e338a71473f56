//! How much there is to a proof. It orders the Journey's locks, and rates puzzles.

use crate::{Quarrel, Reason, Step, Technique, TwistedPuzzle};

impl TwistedPuzzle {
    /// One for each row to read, and more for each step the deeper it goes.
    pub(crate) fn proof_size(&self, steps: &[Step]) -> usize {
        let of_step = |step: &Step| match &step.reason {
            Reason::OnlyPieceLeft { .. } | Reason::NoGreen | Reason::NothingScored => 1,
            Reason::Suppose { then, .. } | Reason::Lie { why: Quarrel::Chain { then, .. }, .. } => {
                4 + 2 * then.len()
            }
            Reason::TwoLies { then, .. } => 6 + 2 * then.len(),
            Reason::FewCodes(listing) => 2 + listing.codes.len() + listing.tests.len(),
            reason if reason.technique() >= Technique::OneChange => 3,
            _ => 2,
        };
        let steps = steps.iter().map(|step| of_step(step) + step.last_left.len());
        self.guesses().len() + steps.sum::<usize>()
    }
}
