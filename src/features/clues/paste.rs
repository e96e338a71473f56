//! Takes a pasted riddle, and holds it while the player looks at what was read.

use bevy::prelude::*;
use code_breaker_core::notation::link_query;

use super::reading::{self, Preview, Refused};
use crate::features::prelude::*;

/// The last text that was pasted for its clues.
#[derive(Resource)]
pub struct Pasted(pub Result<Preview, Refused>);

impl Default for Pasted {
    fn default() -> Self {
        Self(Err(Refused::NoClues))
    }
}

/// Changes the board of what was pasted, and no setting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PasteAction(pub Change);

/// Returns whether the text was meant as clues. Any is, where the player is bringing some.
/// Elsewhere it needs a readable clue, and in another match it has to be a link.
pub fn take(starter: &mut Starter, text: &str, holds_a_dare: bool) -> bool {
    let playing = starter.matches.current().map(Game::mode_id);
    let is_expected = match starter.navigator.panel() {
        // The question is about the rows that were pasted before.
        Some(Panel::AskReplace(_, ModeId::Clues)) => return !holds_a_dare,
        Some(Panel::Clues | Panel::Pasted) => true,
        _ => playing == Some(ModeId::Clues),
    };
    let read = reading::of_paste(text);
    let has_a_clue = match read {
        Err(Refused::NoClues | Refused::TooLong) => false,
        Err(Refused::Clue(_, problem)) => problem != BadClues::Unreadable(0),
        _ => true,
    };
    let is_meant = match holds_a_dare {
        true => is_expected && read.is_ok(),
        false => is_expected || has_a_clue && playing.is_none() || link_query(text).is_some(),
    };
    if is_meant {
        starter.pasted.0 = read;
        // A second paste is told in full, even where it reads like the first.
        let is_again = starter.navigator.panel() == Some(Panel::Pasted);
        starter.happened.write_batch(is_again.then_some(Happened::Read));
        starter.open(Panel::Pasted);
    }
    is_meant
}

pub fn act(PasteAction(change): PasteAction, starter: &mut Starter) {
    match starter.pasted.0.as_mut().map(|preview| preview.change(change)) {
        Ok(Err(notice)) => _ = starter.notices.write(notice),
        _ => _ = starter.happened.write(Happened::Navigated),
    }
}
