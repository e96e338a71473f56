//! What Undo can take back: each change to the notes or to the open row.

use code_breaker_core::{Notes, ShownClue};

use super::{Game, open_row::OpenRow};

/// The changes to the match on screen, the last one last. They are not saved.
#[derive(Default)]
pub(super) struct Undo(Vec<Step>);

/// How something was before a change.
#[derive(Clone, PartialEq)]
enum Step {
    Row(OpenRow),
    /// With the bookmark.
    Notes(Box<(Notes, Option<Notes>)>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Undone {
    Row,
    Notes,
}

/// All that Undo watches.
#[derive(PartialEq)]
pub(super) struct Snapshot {
    game: u64,
    can_undo: bool,
    clues: Vec<ShownClue>,
    row: Step,
    notes: Step,
}

impl Snapshot {
    pub fn of(game: &Game) -> Self {
        Self {
            game: game.id,
            can_undo: game.has_undo(),
            clues: game.state.shown().rows.clone(),
            row: Step::Row(OpenRow::of(&game.state)),
            notes: Step::Notes(Box::new((game.notes, game.bookmark))),
        }
    }
}

impl Undo {
    pub fn record(&mut self, before: Snapshot, game: &Game) {
        let after = Snapshot::of(game);
        if !before.can_undo || before.game != after.game || !after.clues.starts_with(&before.clues)
        {
            self.0.clear();
        } else if after.clues != before.clues {
            // A try is never taken back, and the row that led to it has gone.
            self.0.retain(|step| matches!(step, Step::Notes(_)));
        } else if after.row != before.row {
            self.0.push(before.row);
        } else if after.notes != before.notes {
            self.0.push(before.notes);
        }
    }

    pub fn take_back(&mut self, game: &mut Game) -> Option<Undone> {
        match self.0.pop().filter(|_| game.has_undo())? {
            Step::Notes(earlier) => {
                (game.notes, game.bookmark) = *earlier;
                Some(Undone::Notes)
            }
            Step::Row(row) => row.restore(&mut game.state).ok().map(|()| Undone::Row),
        }
    }
}
