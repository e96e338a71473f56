//! Every sound is a few notes of short synthesised samples, which the platform plays on time.

mod ambience;
mod beds;
mod cues;
mod moments;
mod samples;
mod score;
mod synth;

use bevy::prelude::*;

use self::moments::{Stage, Twists};
pub use self::{ambience::Ambience, cues::Cue, samples::Sample, score::Note, synth::SAMPLE_RATE};
use crate::{app::timing::opening, features::stars::Judge, prelude::*};

/// From the winning phrase until the stars, in milliseconds.
const AFTER_PHRASE: u64 = ((opening::STARS - opening::TITLE) * 1000.0) as u64;

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>()
        .add_message::<Ambience>()
        .add_systems(Update, (choose_sounds, choose_ambience).in_set(FrameSet::React));
}

/// A sound to play. None is sent while the game is muted.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub cue: Cue,
    /// In seconds from now.
    pub delay: f32,
    pub gain: f32,
    /// How many sounds came before it, which seeds its variation.
    pub take: u32,
    /// Whether all earlier sounds stop, those that have yet to begin included.
    pub interrupts: bool,
}

impl Sound {
    pub fn notes(self) -> impl Iterator<Item = Note> {
        let placed = move |note: Note| Note {
            at: note.at + self.delay,
            gain: note.gain * self.gain,
            ..note
        };
        self.cue.notes(self.take).into_iter().map(placed).filter(|note| note.at >= 0.0)
    }
}

fn choose_sounds(
    mut actions: MessageReader<Action>,
    mut happened: MessageReader<Happened>,
    shown: Shown,
    settings: Res<Settings>,
    clock: Res<Clock>,
    judge: Res<Judge>,
    mut sounds: MessageWriter<Sound>,
    mut takes: Local<u32>,
    // The phrase that ends the match, and when it begins by the clock.
    mut phrase: Local<Option<(Cue, u64)>>,
    // When the stars are due by the clock, until they have been played.
    mut stars_due: Local<Option<u64>>,
    mut was_touring: Local<bool>,
) {
    let gain = settings.gain();
    let stage = Stage {
        slots: shown.game().map_or(0, |game| game.state.rules().positions()),
        outcome: shown.game().and_then(Game::outcome),
        is_still: settings.reduces_motion(),
        closes: shown.game().is_some_and(|game| game.description().closes_door),
        twists: shown.game().filter(|_| !happened.is_empty()).map(Twists::of).unwrap_or_default(),
    };
    let mut play = |cue, delay, interrupts| {
        if gain > 0.0 {
            *takes = takes.wrapping_add(1);
            sounds.write(Sound { cue, delay, gain, take: *takes, interrupts });
        }
    };
    let is_touring = shown.panel() == Some(Panel::Ending);
    match (std::mem::replace(&mut *was_touring, is_touring), is_touring) {
        (false, true) => {
            for (delay, cue) in stage.tour() {
                *phrase = Some((cue, clock.now + (delay * 1000.0) as u64));
                play(cue, delay, false);
            }
        }
        // Its music goes with it.
        (true, false) => play(Cue::Lift, 0.0, true),
        _ => {}
    }
    for &happening in happened.read() {
        // A phrase that has begun is left to ring.
        if happening == Happened::OpeningFinished
            && let Some((cue, _)) = phrase.take().filter(|&(_, begins)| clock.now < begins)
        {
            play(cue, 0.0, true);
            *stars_due = (!is_touring).then_some(clock.now + AFTER_PHRASE);
        }
        stars_due.take_if(|_| happening == Happened::Opened);
        for (delay, cue) in stage.cues(happening) {
            if matches!(cue, Cue::Win | Cue::Lose) {
                let begins = clock.now + (delay * 1000.0) as u64;
                (*phrase, *stars_due) = (Some((cue, begins)), Some(begins + AFTER_PHRASE));
            }
            play(cue, delay, false);
        }
    }
    if let Some(stars) = judge.reward().filter(|it| it.is_complete).and_then(|it| it.stars)
        && let Some(due) = stars_due.take()
    {
        play(Cue::Stars(stars.count()), due.saturating_sub(clock.now) as f32 / 1000.0, false);
    }
    for _ in actions.read().filter(|it| matches!(it, Action::Print(_))) {
        play(Cue::Tap, 0.0, false);
    }
}

fn choose_ambience(
    mut happened: MessageReader<Happened>,
    shown: Shown,
    settings: Res<Settings>,
    place: Res<ShownPlace>,
    mut ambiences: MessageWriter<Ambience>,
    mut last: Local<Ambience>,
) {
    let gain = settings.gain();
    let ambience = match shown.game() {
        Some(game) if settings.music && gain > 0.0 && !game.state.is_over() => {
            let best = game.state.clues().iter().map(|clue| clue.answer.exact).max();
            Ambience { voices: 1 + usize::from(best.unwrap_or(0)), gain, place: place.0 }
        }
        _ => Ambience::default(),
    };
    let is_played = happened.read().filter(|&&it| it != Happened::Counted).count() > 0;
    if ambience != std::mem::replace(&mut *last, ambience) || (is_played && !ambience.is_silent()) {
        ambiences.write(ambience);
    }
}
