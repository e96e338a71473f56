//! The pages beside the board on which answers are given and mended.

use code_breaker_core::{Answer, Move, Phase, Shape};

use super::{AnswerAction, wording};
use crate::features::{Computer, clues::mode::FirstRows, prelude::*, rivals};

/// The computer's turn, or a conflict between the answers.
pub fn beside(pages: &Pages, game: &Game) -> Page {
    let (computer, answer) = (&*pages.computer, pages.answers.next);
    let (title, (blocks, footer)) = match game.state.phase() {
        Phase::Conflict => (t!("computer-conflict-title"), conflict(game, computer)),
        _ => (words::turn(game), rivals::pages::guess(game, computer, answer)),
    };
    let can_change =
        game.is_answered_by_hand() && game.has_open_row() && !game.state.clues().is_empty();
    let change = can_change
        .then(|| Button::new(t!("change-clues-in-full"), Panel::ChangeClues).icon(Icon::Pencil));
    Page {
        exit: Button::new(t!("leave-game"), Action::Leave).icon(Icon::Back),
        tools: change
            .into_iter()
            .chain([Button::new(t!("menu"), Panel::Menu).icon(Icon::Menu)])
            .collect(),
        footer,
        ..Page::new(title, emblem(game), blocks)
    }
}

/// Whether whoever answers also makes the guesses.
fn guesses_too(game: &Game) -> bool {
    game.computer().is_none()
}

fn emblem(game: &Game) -> Emblem {
    if guesses_too(game) { Emblem::Magnifier } else { Emblem::Thought }
}

pub fn says(game: &Game, mood: Mood, text: Phrase) -> Block {
    let face = game.description().rival.map(|rival| Drawing::Face(rival, mood));
    Block::remark(face.unwrap_or(Drawing::Emblem(Emblem::Clipping)), text)
}

fn conflict(game: &Game, computer: &Computer) -> (Vec<Block>, Vec<Block>) {
    let (rows, rules) = (computer.conflict(), game.state.rules());
    let freer = Shape { repeats: true, ..Shape::of(rules) }.rules(rules.tries()).ok();
    let allow = freer.filter(|_| computer.fits_with_repeats()).map(|rules| {
        let setup = Setup::Clues { rules, style: game.style, rows: FirstRows::Kept };
        Button::new(t!("allow-repeats"), Action::Replace(setup)).id("allow-repeats")
    });
    let (verdict, doubts) = wording::conflict(rows, guesses_too(game));
    let doubts =
        sentences([doubts].into_iter().chain(allow.iter().map(|_| t!("clues-fit-with-repeats"))));
    let mut blocks = vec![Block::spoken(verdict)];
    blocks.extend((!rows.is_empty()).then(|| says(game, Mood::Conceding, doubts)));
    blocks.extend(rows.iter().map(|&row| Block::spoken(spoken::row(game, row))));
    let button = |&row: &usize| Button { preferred: true, ..change(row) };
    let pairs = rows.chunks(2).map(|pair| Block::buttons(pair.iter().map(button).collect()));
    (blocks, pairs.chain(allow.map(|it| Block::buttons(vec![it]))).collect())
}

pub fn correction(game: &Game, row: usize, answer: Answer) -> Option<Page> {
    let question = says(
        game,
        Mood::Thinking,
        wording::rescore(game.state.clues().get(row)?.guess, game.style),
    );
    let take_back = Button::new(t!("take-back"), Move::TakeBack(row));
    let mut blocks = vec![Block::spoken(spoken::row(game, row)), question];
    let footer = answering(answer, guesses_too(game).then_some(take_back));
    blocks.extend(game.has_notes().then(|| Block::note(t!("clues-clears-notes"))));
    Some(Page { footer, ..Page::new(wording::change(row), emblem(game), blocks) })
}

pub fn answering(answer: Answer, other: Option<Button>) -> Vec<Block> {
    let send = Button::new(t!("answer"), AnswerAction::Send).primary();
    vec![Block::answer_entry(answer), Block::buttons(other.into_iter().chain([send]).collect())]
}

fn change(row: usize) -> Button {
    Button::new(wording::change(row), AnswerAction::Change(row))
}

/// Asks what the row that was just built scored.
pub fn ask(game: &Game, answer: Answer) -> Option<Page> {
    let (guess, row) = (game.state.draft().full()?, game.state.clues().len());
    let blocks = vec![
        Block::remark(Drawing::Emblem(Emblem::Clipping), wording::rescore(guess, game.style)),
        Block::spoken(t!("clues-type-them")),
    ];
    let footer = answering(answer, None);
    Some(Page { footer, ..Page::new(t!("clue-for", row = row + 1), Emblem::Magnifier, blocks) })
}

pub fn rows(game: &Game) -> Page {
    let button = |row: usize| Button {
        spoken: Some(wording::change(row)),
        preferred: row + 1 == game.state.clues().len(),
        ..Button::new((row + 1).to_string(), AnswerAction::Change(row))
    };
    let (count, mut blocks) = (game.state.clues().len(), Vec::new());
    if count > 0 {
        blocks.push(says(game, Mood::Thinking, t!("clues-which-try")));
        blocks.extend((0..count).map(|row| Block::spoken(spoken::row(game, row))));
        let buttons = (0..count).map(button);
        blocks.push(match count {
            ..=5 => Block::row(buttons.collect()),
            _ => Block::grid(7, Vec::new(), buttons.map(Cell::Button).collect()),
        });
    }
    let footer = match guesses_too(game) {
        true => vec![Block::heading(t!("show-pieces-as")), choose_style(game.style)],
        false => Vec::new(),
    };
    Page { footer, ..Page::new(t!("name-clues"), emblem(game), blocks) }
}
