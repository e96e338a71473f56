//! The pages that start a character, and the computer's turn beside the board.

use code_breaker_core::{Move, ShownAnswer};

use super::{turn::Computer, wording};
use crate::features::{
    answers::pages::{answering, says},
    prelude::*,
};

pub fn computer(pages: &Pages) -> Page {
    let (level, strength) = (pages.settings.level, pages.settings.strength);
    let character = Character::Computer(strength);
    let button = |text: Phrase, detail: Phrase, emblem: Emblem, setup: Setup| {
        Button::new(text, setup).detail(detail).picture(Drawing::Emblem(emblem))
    };
    let (face, about) =
        (Drawing::Face(character, Mood::Friendly), words::strength_detail(strength));
    let mut left = vec![Block::featured(face, tint_of(character), words::spoken::label(about))];
    left.extend(levels(level));
    let mut blocks = unfinished(pages, &[ModeId::Computer, ModeId::Versus]);
    blocks.extend([
        start_button(
            &blocks,
            button(
                t!("watch-it-guess"),
                t!("watch-detail"),
                Emblem::Eye,
                Setup::Watch(level, strength),
            ),
        ),
        Block::buttons(vec![button(
            t!("in-head"),
            t!("in-head-detail"),
            Emblem::Thought,
            Setup::InHead(level, strength),
        )]),
        Block::buttons(vec![button(
            t!("take-turns"),
            t!("versus-detail"),
            Emblem::Turns,
            Setup::Versus(level, strength),
        )]),
    ]);
    Page::new(words::strength(strength), Emblem::Thought, vec![Block::columns(left, blocks)])
}

pub fn shifty(pages: &Pages) -> Page {
    let level = pages.settings.level;
    let face = Drawing::Face(Character::Shifty, Mood::Friendly);
    let left = vec![
        Block::greeting(face, tint_of(Character::Shifty), t!("shifty-says")),
        Block::spoken(t!("shifty-rules")),
    ];
    let [tabs, rules] = levels(level);
    let mut blocks = unfinished(pages, &[ModeId::Shifty]);
    blocks.extend([tabs, Block::level(level.rules()), rules]);
    blocks
        .push(start_button(&blocks, Button::new(t!("play"), Setup::Shifty { level, seed: None })));
    Page::new(t!("shifty-codemaker"), Emblem::Padlock, vec![Block::columns(left, blocks)])
}

/// The blocks and the footer, whose controls are the same while it thinks, so that the focus stays.
pub fn guess(game: &Game, computer: &Computer, answer: ShownAnswer) -> (Vec<Block>, Vec<Block>) {
    let (state, asks) = (&game.state, game.is_answered_by_hand());
    let guess = state.draft().full().filter(|_| !computer.is_thinking());
    let mood = match computer.count() {
        Some(1) if guess.is_some() => Mood::Gloating,
        _ if state.clues().is_empty() => Mood::Friendly,
        _ => Mood::Thinking,
    };
    let mut blocks = vec![says(
        game,
        mood,
        guess.map_or(t!("thinking"), |it| wording::plays(it, asks, game.style)),
    )];
    if asks && state.clues().is_empty() {
        blocks.insert(0, Block::text(wording::think_of_one(state.rules(), game.style)));
    }
    let check = Button::new(t!("check-guess"), Move::Submit).primary();
    let footer =
        if asks { answering(game, answer, None) } else { vec![Block::buttons(vec![check])] };
    if let (Some(guess), Some(strength), Some(count)) = (guess, game.computer(), computer.count()) {
        let reasons = computer.reason().map(|it| wording::reasons(it, game)).unwrap_or_default();
        blocks.extend(
            reasons
                .into_iter()
                .chain([wording::why(guess, state, strength, count)])
                .map(Block::note),
        );
    }
    if asks && state.clues().is_empty() {
        blocks.push(Block::note(t!("computer-type-them")));
    }
    (blocks, footer)
}
