//! What things are called.

use code_breaker_core::{Grade, Phase, Piece, Player, Rules, Strength};

use super::{Phrase, commas, sentences, spoken, t};
use crate::prelude::*;

pub fn piece(piece: Piece, style: PieceStyle) -> Phrase {
    t!("piece", piece = piece_key(piece, style))
}

/// What the message `piece` chooses by.
pub(super) fn piece_key(piece: Piece, style: PieceStyle) -> Phrase {
    match style {
        PieceStyle::Symbols => Phrase::fixed(code_breaker_symbols::name(piece)),
        PieceStyle::Digits => piece.digit().into(),
    }
}

pub fn piece_style(style: PieceStyle) -> Phrase {
    match style {
        PieceStyle::Symbols => t!("style-symbols"),
        PieceStyle::Digits => t!("style-digits"),
    }
}

pub fn level(level: Level) -> Phrase {
    t!("level", level = level.to_string())
}

pub fn board(on: Option<Level>) -> Phrase {
    on.map_or_else(|| t!("level-custom"), level)
}

pub fn rules(rules: Rules) -> Phrase {
    t!(
        "rules",
        repeats = rules.repeats(),
        positions = rules.positions(),
        pieces = rules.piece_count()
    )
}

pub fn player(game: &Game, player: Player) -> Phrase {
    let name = game.pairing().names[player as usize];
    if !name.is_empty() {
        return name.to_string().into();
    }
    match player {
        Player::One => t!("player-one"),
        Player::Two => super::message(game.description().words.second_player),
    }
}

pub fn slot(slot: usize) -> Phrase {
    t!("slot", slot = slot + 1)
}

pub fn slot_with_content(
    index: usize,
    content: Option<Piece>,
    hiding: bool,
    style: PieceStyle,
) -> Phrase {
    let slot = index + 1;
    match content.map(|piece| piece_key(piece, style)) {
        None => t!("slot-empty", slot),
        Some(_) if hiding => t!("slot-filled", slot),
        Some(piece) => t!("slot-holds", slot, piece),
    }
}

/// A slot of the row being built, as it is now.
pub fn slot_in(game: &Game, index: usize) -> Phrase {
    let state = &game.state;
    let content = slot_with_content(
        index,
        state.draft().slots()[index],
        state.phase() == Phase::Hiding,
        game.style,
    );
    if state.draft().is_pinned(index) {
        sentences([content, t!("slot-is-pinned")])
    } else {
        content
    }
}

/// A control, as the narration names it.
pub fn control(label: Phrase, detail: Option<Phrase>, chosen: bool) -> Phrase {
    let parts = [Some(label), detail, chosen.then(|| t!("control-chosen"))];
    spoken::label(commas(parts.into_iter().flatten()))
}

/// A switch's name, and a line on what it does.
pub fn switch(switch: Switch) -> (Phrase, Option<Phrase>) {
    match switch {
        Switch::CountCodes => (t!("switch-count"), Some(t!("switch-count-detail"))),
        Switch::CheckGuess => (t!("switch-check"), Some(t!("switch-check-detail"))),
        Switch::AutoNotes => (t!("switch-notes"), Some(t!("switch-notes-detail"))),
        Switch::Coach => (t!("switch-coach"), Some(t!("switch-coach-detail"))),
        Switch::ClassicPegs => (t!("switch-classic"), Some(t!("switch-classic-detail"))),
        Switch::Repeats => (t!("switch-repeats"), Some(t!("switch-repeats-detail"))),
        Switch::Strict => (t!("switch-strict"), Some(t!("switch-strict-detail"))),
        Switch::Mute => (t!("switch-mute"), None),
        Switch::Music => (t!("switch-music"), None),
        Switch::Fullscreen => (t!("switch-fullscreen"), None),
        Switch::ReduceMotion => (t!("switch-motion"), None),
        Switch::ReadAloud => (t!("switch-read-aloud"), Some(t!("switch-read-aloud-detail"))),
        Switch::Rumble => (t!("switch-rumble"), None),
    }
}

pub fn switch_state(which: Switch, on: bool) -> Phrase {
    t!("switch-state", name = switch(which).0, on)
}

pub fn theme(theme: ThemeName) -> Phrase {
    match theme {
        ThemeName::Dark => t!("theme-dark"),
        ThemeName::Light => t!("theme-light"),
        ThemeName::HighContrast => t!("theme-high-contrast"),
    }
}

pub struct DialNames {
    pub name: Phrase,
    pub less: Phrase,
    pub more: Phrase,
}

pub fn dial(dial: Dial) -> DialNames {
    let (name, less, more) = match dial {
        Dial::Volume => (t!("dial-volume"), t!("dial-volume-less"), t!("dial-volume-more")),
        Dial::Positions => {
            (t!("dial-positions"), t!("dial-positions-less"), t!("dial-positions-more"))
        }
        Dial::Pieces => (t!("dial-pieces"), t!("dial-pieces-less"), t!("dial-pieces-more")),
        Dial::Tries => (t!("dial-tries"), t!("dial-tries-less"), t!("dial-tries-more")),
        Dial::TextSize => (t!("dial-text"), t!("dial-text-less"), t!("dial-text-more")),
    };
    DialNames { name, less, more }
}

pub fn dial_value(dial: Dial, value: u8) -> Phrase {
    match dial {
        Dial::TextSize => t!("dial-percent", value),
        Dial::Volume => t!("dial-share", value, most = MAX_VOLUME),
        Dial::Positions | Dial::Pieces | Dial::Tries => value.to_string().into(),
    }
}

pub fn grade(grade: Grade) -> Phrase {
    t!("grade", grade = grade.number())
}

pub fn grade_detail(grade: Grade) -> Phrase {
    t!("grade-detail", grade = grade.number())
}

pub fn strength(strength: Strength) -> Phrase {
    match strength {
        Strength::Forgetful => t!("strength-forgetful"),
        Strength::Careful => t!("strength-careful"),
        Strength::Best => t!("strength-best"),
    }
}

pub fn strength_detail(strength: Strength) -> Phrase {
    match strength {
        Strength::Forgetful => t!("strength-forgetful-detail", count = Strength::MEMORY),
        Strength::Careful => t!("strength-careful-detail"),
        Strength::Best => t!("strength-best-detail"),
    }
}

pub fn paper(paper: PaperSize) -> Phrase {
    match paper {
        PaperSize::A4 => t!("paper-a4"),
        PaperSize::Letter => t!("paper-letter"),
    }
}

pub fn code_count(count: usize) -> Phrase {
    t!("code-count", count)
}

pub fn outfit_key(outfit: Outfit) -> &'static str {
    match outfit {
        Outfit::Pieces(set) => {
            ["enamel", "gems", "sweets", "wood", "medals", "stars"][set as usize]
        }
        Outfit::Safe(finish) => ["steel", "copper", "jade", "plum", "onyx"][finish as usize],
    }
}

pub fn outfit(outfit: Outfit) -> Phrase {
    t!("outfit", kind = outfit_key(outfit))
}
