//! What follows from a match's twists.

use code_breaker_core::{Clue, Notes, ShownClue, Twist};

use super::Game;

impl Game {
    /// Those that its clues have, or will have.
    pub fn twists(&self) -> Vec<Twist> {
        self.state.twist().map_or_else(|| self.state.shown().twists(), |twist| vec![twist])
    }

    /// For each row that hid something or lied, how it really was and whether it was the lie. Empty
    /// until the match is over.
    pub fn truths(&self) -> Vec<Option<(Clue, bool)>> {
        let truth = |(clue, shown): (Clue, &ShownClue)| {
            (shown.plain() != Some(clue)).then(|| (clue, !shown.answer().allows(clue.answer)))
        };
        let clues = self.state.revealed_clues().unwrap_or_default();
        clues.into_iter().zip(&self.state.shown().rows).map(truth).collect()
    }

    /// The row that has to be the lie, since hints have cleared all the others.
    pub fn proven_lie(&self) -> Option<usize> {
        let shown = self.state.shown();
        let is_suspect = |row: &usize| shown.may_lie(*row) && !self.trusted.contains(row);
        let mut suspects = (0..shown.rows.len()).filter(is_suspect);
        let lie = suspects.next().filter(|_| suspects.next().is_none());
        lie.filter(|_| shown.has_lied() && !self.trusted.is_empty())
    }

    /// These notes with the mask fixed on the proven lie, and never on a trusted row.
    pub fn masked(&self, mut notes: Notes) -> Notes {
        let own = notes.mask().filter(|row| !self.trusted.contains(row));
        notes.set_mask(self.proven_lie().or(own));
        notes
    }
}
