//! The page beside the board while the computer guesses.

use code_breaker_core::{Code, Move, Phase};

use super::{Block, Page};
use crate::{
    action::Action,
    play::{Game, Opponent, Panel, Reply},
    ui::{Button, Icon},
    words::{self, coach, label, opponent},
};

pub fn turn(game: &Game, computer: &Opponent) -> Page {
    let blocks = match game.round.phase() {
        Phase::Conflict => conflict(computer.conflict()),
        _ => guess(game, computer),
    };
    Page {
        exit: Button::new(label::LEAVE, Action::Leave).icon(Icon::Back),
        tools: vec![Button::new(label::MENU, Action::Open(Panel::Pause)).icon(Icon::Menu)],
        ..Page::new(words::turn(game), blocks)
    }
}

/// The controls are the same while it thinks, so that the focus stays where it is.
fn guess(game: &Game, computer: &Opponent) -> Vec<Block> {
    let (round, asks) = (&game.round, game.is_answered_by_hand());
    let pieces: Option<Vec<_>> = round.draft().slots().iter().copied().collect();
    let guess =
        pieces.and_then(|pieces| Code::new(&pieces).ok()).filter(|_| !computer.is_thinking());
    let mut blocks =
        vec![Block::Lead(guess.map_or(coach::THINKING.into(), |it| opponent::plays(it, asks)))];
    if asks {
        blocks.extend(answering(computer));
    } else {
        blocks.push(Block::Buttons(vec![
            Button::new(label::CHECK, Action::Play(Move::Submit)).primary(),
        ]));
    }
    if let (Some(guess), Some(strength), Some(count)) = (guess, game.computer(), computer.count()) {
        let reasons = computer.reason().map(|it| opponent::reasons(it, round)).unwrap_or_default();
        blocks.extend(
            reasons
                .into_iter()
                .chain([opponent::why(guess, round, strength, count)])
                .map(Block::Text),
        );
    }
    match round.clues().len().checked_sub(1) {
        Some(last) if asks => blocks.push(Block::Buttons(vec![change(last)])),
        None if asks => blocks.push(Block::Note(opponent::TYPE_THEM.into())),
        _ => {}
    }
    blocks
}

fn conflict(rows: &[usize]) -> Vec<Block> {
    let mut blocks = vec![Block::Lead(opponent::CONFLICT.into())];
    blocks.extend((!rows.is_empty()).then(|| Block::Text(opponent::conflict(rows))));
    blocks.extend(
        rows.iter().map(|&row| Block::Buttons(vec![Button { preferred: true, ..change(row) }])),
    );
    blocks
}

pub fn correction(game: &Game, row: usize, computer: &Opponent) -> Option<Page> {
    let question = Block::Lead(opponent::rescore(game.round.clues().get(row)?.guess));
    Some(Page::new(
        opponent::change(row),
        [question].into_iter().chain(answering(computer)).collect(),
    ))
}

fn answering(computer: &Opponent) -> [Block; 2] {
    let send = Button::new(label::ANSWER, Action::Reply(Reply::Send)).primary();
    [Block::AnswerEntry(computer.answer), Block::Buttons(vec![send])]
}

fn change(row: usize) -> Button {
    Button::new(opponent::change(row), Action::Reply(Reply::Change(row)))
}
