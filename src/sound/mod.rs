//! Every sound is synthesised when it is needed; the platform only plays samples.

mod cues;
mod synth;

use bevy::prelude::*;
use code_breaker_core::Event;

pub use self::{cues::Cue, synth::SAMPLE_RATE};
use crate::{
    action::Action,
    frame::FrameSet,
    happened::Happened,
    modes::{Game, Outcome},
    play::Shown,
    settings::Settings,
    timing,
};

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_systems(Update, choose_sounds.in_set(FrameSet::React));
}

/// A sound to play now. None is sent while the game is muted.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub cue: Cue,
    pub gain: f32,
}

fn choose_sounds(
    mut actions: MessageReader<Action>,
    mut happened: MessageReader<Happened>,
    shown: Shown,
    settings: Res<Settings>,
    mut sounds: MessageWriter<Sound>,
) {
    let gain = settings.gain();
    let outcome = shown.game().and_then(Game::outcome);
    let prints = actions.read().filter(|it| matches!(it, Action::Print(_)));
    let cues = happened.read().flat_map(|&happening| cues_for(happening, outcome));
    sounds.write_batch(
        cues.chain(prints.map(|_| Cue::Tap)).filter(|_| gain > 0.0).map(|cue| Sound { cue, gain }),
    );
}

fn cues_for(happening: Happened, outcome: Option<Outcome>) -> Vec<Cue> {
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
                let (check, after) = (Cue::Check(clue.answer), timing::DIAL);
                match outcome {
                    Some(Outcome::Win) => vec![check, Cue::Win { after }],
                    Some(Outcome::Loss) => vec![check, Cue::Lose { after }],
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
        | Happened::Typed => {
            vec![Cue::Tap]
        }
        Happened::OpeningFinished | Happened::Read | Happened::Counted => Vec::new(),
    }
}
