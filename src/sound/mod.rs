//! Every sound is synthesised when it is needed; the platform only plays samples.

mod cues;
mod synth;

use bevy::prelude::*;
use code_breaker_core::{Event, Phase};

pub use self::{cues::Cue, synth::SAMPLE_RATE};
use crate::{
    play::{Happened, Session},
    settings::Settings,
    step::Step,
    timing,
};

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_systems(Update, choose_sounds.in_set(Step::React));
}

/// A sound to play now. None is sent while the game is muted.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub cue: Cue,
    pub gain: f32,
}

fn choose_sounds(
    mut happened: MessageReader<Happened>,
    session: Res<Session>,
    settings: Res<Settings>,
    mut sounds: MessageWriter<Sound>,
) {
    let gain = settings.gain();
    // When the computer guesses, its win is the player's loss.
    let phase = session.game().map(|game| match (game.computer(), game.round.phase()) {
        (Some(_), Phase::Won) => Phase::OutOfTries,
        (Some(_), Phase::OutOfTries) => Phase::Won,
        (_, phase) => phase,
    });
    for cue in
        happened.read().flat_map(|&happening| cues_for(happening, phase)).filter(|_| gain > 0.0)
    {
        sounds.write(Sound { cue, gain });
    }
}

fn cues_for(happening: Happened, phase: Option<Phase>) -> Vec<Cue> {
    match happening {
        Happened::Moved { event, hiding, .. } => match event {
            Event::Placed { .. } | Event::Filled(_) if hiding => vec![Cue::PlaceUnseen],
            Event::Placed { piece, .. } | Event::Filled(piece) => vec![Cue::Place(piece)],
            Event::Swapped(..) | Event::Copied { .. } | Event::Entered => vec![Cue::Shuffle],
            Event::Pinned { .. } => vec![Cue::Pin],
            Event::Cleared { .. } => vec![Cue::Clear],
            Event::Hidden => vec![Cue::Latch],
            Event::GaveUp => vec![Cue::Lose { after: 0.0 }],
            Event::Scored(clue) => {
                let (check, after) = (Cue::Check(clue.answer), timing::counted_at(clue.answer));
                match phase {
                    Some(Phase::Won) => vec![check, Cue::Win { after }],
                    Some(Phase::OutOfTries) => vec![check, Cue::Lose { after }],
                    _ => vec![check],
                }
            }
            _ => vec![Cue::Tap],
        },
        Happened::Refused(_) => vec![Cue::Refuse],
        Happened::Noted { is_proven: true, .. } => vec![Cue::Refuse],
        Happened::Noted { .. } => vec![Cue::Pin],
        Happened::Opened
        | Happened::Changed(_)
        | Happened::Navigated
        | Happened::CardChanged
        | Happened::AnswerSet(_)
        | Happened::Typed
        | Happened::PrintAsked(_)
        | Happened::TransferAsked(_) => {
            vec![Cue::Tap]
        }
        Happened::Read | Happened::Counted | Happened::ShareAsked => Vec::new(),
    }
}
