//! What things are called.

use code_breaker_core::{Match, Phase, Piece, Player, Rules};
pub use code_breaker_symbols::name as piece;

use crate::{
    level::Level,
    modes::Game,
    settings::{Dial, MAX_VOLUME, Switch},
    theme::ThemeName,
};

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Easy => "Easy",
        Level::Medium => "Medium",
        Level::Hard => "Hard",
    }
}

pub fn board(on: Option<Level>) -> &'static str {
    on.map_or("Custom", level)
}

/// "1 to 8", or for ten pieces "1 to 9 and 0".
pub fn keys(rules: Rules) -> String {
    match rules.piece_count() {
        Piece::KINDS => "1 to 9 and 0".into(),
        count => format!("1 to {count}"),
    }
}

pub fn rules(rules: Rules) -> String {
    let repeats = if rules.repeats() { "repeats" } else { "no repeats" };
    format!("{} positions, {} pieces, {repeats}", rules.positions(), rules.piece_count())
}

pub fn player(game: &Game, player: Player) -> String {
    match game.description().rounds.filter(|_| player == Player::Two) {
        Some(rounds) => super::message(rounds.second_player),
        None => "Player 1".into(),
    }
}

pub fn slot(slot: usize) -> String {
    format!("Slot {}", slot + 1)
}

pub fn slot_with_content(index: usize, content: Option<Piece>, hiding: bool) -> String {
    let content = content.map_or("empty", |it| if hiding { "filled" } else { piece(it) });
    format!("{}, {content}.", slot(index))
}

/// A slot of the row being built, as it is now.
pub fn slot_in(round: &Match, index: usize) -> String {
    let content =
        slot_with_content(index, round.draft().slots()[index], round.phase() == Phase::Hiding);
    if round.draft().is_pinned(index) { format!("{content} Pinned.") } else { content }
}

/// A control, as the narration names it.
pub fn control(label: &str, detail: Option<&str>, chosen: bool) -> String {
    let parts: Vec<&str> =
        [Some(label), detail, chosen.then_some("chosen")].into_iter().flatten().collect();
    format!("{}.", parts.join(", "))
}

/// A switch's name, and a line on what it does.
pub fn switch(switch: Switch) -> (&'static str, Option<&'static str>) {
    match switch {
        Switch::CountCodes => {
            ("Count possible codes", Some("Shows how many codes still match every answer."))
        }
        Switch::CheckGuess => {
            ("Check my guess", Some("Points out an earlier try that your guess disagrees with."))
        }
        Switch::AutoNotes => ("Automatic notes", Some("Fills in what the clues prove.")),
        Switch::ClassicPegs => {
            ("Classic pegs", Some("Glowing for the right place, white for another position."))
        }
        Switch::Repeats => ("Repeats", Some("The code may hold a piece more than once.")),
        Switch::Strict => ("Strict", Some("Every guess must fit the earlier clues.")),
        Switch::Mute => ("Mute", None),
        Switch::Fullscreen => ("Full screen", None),
        Switch::ReduceMotion => ("Reduce motion", None),
        Switch::Rumble => ("Gamepad rumble", None),
    }
}

pub fn switch_state(which: Switch, on: bool) -> String {
    format!("{}, {}.", switch(which).0, if on { "on" } else { "off" })
}

pub fn theme(theme: ThemeName) -> &'static str {
    match theme {
        ThemeName::Dark => "Dark",
        ThemeName::Light => "Light",
        ThemeName::HighContrast => "High contrast",
    }
}

pub struct DialNames {
    pub name: &'static str,
    pub less: &'static str,
    pub more: &'static str,
}

pub fn dial(dial: Dial) -> DialNames {
    match dial {
        Dial::Volume => DialNames { name: "Volume", less: "Quieter", more: "Louder" },
        Dial::Positions => {
            DialNames { name: "Positions", less: "Fewer positions", more: "More positions" }
        }
        Dial::Pieces => DialNames { name: "Pieces", less: "Fewer pieces", more: "More pieces" },
        Dial::Tries => DialNames { name: "Tries", less: "Fewer tries", more: "More tries" },
        Dial::TextSize => {
            DialNames { name: "Text size", less: "Smaller text", more: "Larger text" }
        }
    }
}

pub fn dial_value(dial: Dial, value: u8) -> String {
    match dial {
        Dial::TextSize => format!("{value}%"),
        Dial::Volume => format!("{value} of {MAX_VOLUME}"),
        Dial::Positions | Dial::Pieces | Dial::Tries => value.to_string(),
    }
}
