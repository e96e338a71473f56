//! Read aloud: what a player who cannot read yet would miss, for the system's voice.

use bevy::prelude::*;

use crate::{
    features::{
        Pages,
        coach::{self, Hint, Hints},
        dares::{self, needs_primer},
        stars::{self, Judge},
    },
    prelude::*,
};

/// For the platform to say, in the current language.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct Reading {
    /// Empty for silence.
    pub text: String,
    /// Whether what is being said stops for it.
    pub interrupts: bool,
}

/// Speaks whenever the words on screen change. What is only added to them waits its turn.
pub fn read_aloud(
    pages: Pages,
    shown: Shown,
    settings: Res<Settings>,
    hints: Res<Hints>,
    history: Res<History>,
    judge: Res<Judge>,
    mut happened: MessageReader<Happened>,
    mut last: Local<Vec<Phrase>>,
    mut readings: MessageWriter<Reading>,
) {
    let flipped = Happened::Changed(Change::Flip(Switch::ReadAloud));
    let is_flipped = happened.read().filter(|&&it| it == flipped).count() > 0;
    let is_on = settings.read_aloud && !settings.muted;
    let now = match (shown.panel(), shown.game(), hints.open()) {
        _ if !is_on => Vec::new(),
        (Some(panel), ..) if panel.is_read_aloud() => {
            pages.open().map(|page| page.lines(pages.style.0)).unwrap_or_default()
        }
        (Some(_), ..) | (_, None, _) | (_, _, Some(Hint::Thinking)) => Vec::new(),
        (_, _, Some(hint)) if shown.card() == Card::Hint => {
            vec![coach::spoken(hint, pages.style.0)]
        }
        (_, Some(game), _) if game.state.is_over() => result(game, &history, &judge),
        (_, Some(game), _) => teaching(game, &settings, &history),
    };
    let say = |lines: &[Phrase], interrupts: bool| {
        let text = words::aloud(&words::sentences(lines.iter().cloned())).to_string();
        Reading { text, interrupts }
    };
    if is_flipped {
        readings.write(say(
            is_on.then(|| words::switch_state(Switch::ReadAloud, true)).as_slice(),
            true,
        ));
    } else if now != *last {
        readings.write(match now.strip_prefix(&last[..]).filter(|_| !last.is_empty()) {
            Some(added) => say(added, false),
            None => say(&now, true),
        });
    }
    *last = now;
}

fn result(game: &Game, history: &History, judge: &Judge) -> Vec<Phrase> {
    let reward = judge.reward().filter(|it| it.is_complete);
    let reward = reward.into_iter().flat_map(|it| stars::spoken(it, game));
    spoken::status(game)
        .into_iter()
        .chain(dares::against_friend(game, history))
        .chain(reward)
        .collect()
}

fn teaching(game: &Game, settings: &Settings, history: &History) -> Vec<Phrase> {
    let lesson = coach::remark(game, settings).or_else(|| game.mode().guidance(game));
    match (lesson.or_else(|| words::prompt(game)), history.exchange_of(game)) {
        (Some(lesson), _) => vec![lesson],
        (None, Some(dare)) if game.is_untouched() => {
            dares::invitation(dare, history, needs_primer(game, settings, history))
        }
        _ => Vec::new(),
    }
}
