//! The pages beside the board on which answers are given and mended.

use std::mem::discriminant;

use code_breaker_core::{Answer, Lies, Move, Phase, Shape, ShownAnswer, ShownClue};

use super::{AnswerAction, Answers, wording};
use crate::features::{
    Computer, ShareAction, Shareable, clues::mode::FirstRows, prelude::*, rivals,
};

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
    let lies = game.state.shown().lies;
    let allow = freer.filter(|_| computer.fits_with_repeats()).map(|rules| {
        let setup = Setup::Clues { rules, style: game.style, rows: FirstRows::Kept(lies) };
        Button::new(t!("allow-repeats"), Action::Replace(setup)).id("allow-repeats")
    });
    let (verdict, doubts) = wording::conflict(rows, guesses_too(game), lies);
    let doubts =
        sentences([doubts].into_iter().chain(allow.iter().map(|_| t!("clues-fit-with-repeats"))));
    let mut blocks = vec![Block::spoken(verdict)];
    blocks.extend((!rows.is_empty()).then(|| says(game, Mood::Conceding, doubts)));
    blocks.extend(rows.iter().map(|&row| Block::spoken(spoken::row(game, row))));
    let button = |&row: &usize| Button { preferred: true, ..change(row) };
    let pairs = rows.chunks(2).map(|pair| Block::buttons(pair.iter().map(button).collect()));
    let other = if lies == Lies::None { Lies::OneOfAll } else { Lies::None };
    let doubt = guesses_too(game).then(|| doubting(game, other));
    let ways = Vec::from_iter(allow.into_iter().chain(doubt));
    (blocks, pairs.chain((!ways.is_empty()).then(|| Block::buttons(ways))).collect())
}

/// Starts anew on the same rows, since no note or proof outlasts the change.
fn doubting(game: &Game, lies: Lies) -> Button {
    let (text, id) = match lies {
        Lies::None => (t!("clues-all-true"), "all-true"),
        _ => (t!("clues-one-lies"), "one-lies"),
    };
    let setup =
        Setup::Clues { rules: game.state.rules(), style: game.style, rows: FirstRows::Kept(lies) };
    Button::new(text, Action::Replace(setup)).id(id)
}

/// How a brought clue is given, and which of its pieces is covered.
fn twisting(clue: ShownClue, can_cover: bool) -> Vec<Block> {
    let shown = clue.answer();
    let first = Answer { exact: shown.exact().or(shown.total()).unwrap_or(0), misplaced: 0 };
    let form = |(form, text, id): (ShownAnswer, Phrase, &'static str)| {
        let is_chosen = discriminant(&form) == discriminant(&shown);
        let set = AnswerAction::Set(if is_chosen { shown } else { form });
        Button::new(text, set).id(id).chosen(is_chosen)
    };
    let forms = [
        (ShownAnswer::Whole(first), t!("clue-whole"), "clue-whole"),
        (ShownAnswer::Rusted(first.exact), t!("clue-rusted"), "clue-rusted"),
        (ShownAnswer::Total(shown.total().unwrap_or(first.exact)), t!("clue-total"), "clue-total"),
    ];
    let cover = |slot: usize| {
        let is_chosen = clue.covered() == Some(slot);
        let action = AnswerAction::Cover(Some(slot).filter(|_| !is_chosen));
        let button = Button::new((slot + 1).to_string(), action).id(("cover", slot + 1));
        Button { spoken: Some(t!("cover-slot", slot = slot + 1)), ..button.chosen(is_chosen) }
    };
    let covers =
        [Block::caption(t!("cover-a-piece")), Block::row((0..clue.slots()).map(cover).collect())];
    [Block::buttons(forms.map(form).into())]
        .into_iter()
        .chain(covers.into_iter().filter(|_| can_cover))
        .collect()
}

pub fn correction(game: &Game, row: usize, answers: &Answers) -> Option<Page> {
    let (earlier, clue) = (game.state.shown().rows.get(row)?, answers.clue(&game.state, row)?);
    let question = match (wording::rescore(clue, game.style), guesses_too(game)) {
        (text, true) => Block::text(text),
        (text, false) => says(game, Mood::Thinking, text),
    };
    let take_back = Button::new(t!("take-back"), Move::TakeBack(row));
    let mut blocks = vec![Block::spoken(spoken::row(game, row)), question];
    let footer = answering(game, clue.answer(), guesses_too(game).then_some(take_back));
    if guesses_too(game) {
        // What is under a cover was never kept, so only taking the row back can lift one.
        blocks.extend(twisting(clue, earlier.covered().is_none()));
    }
    blocks.extend(game.has_notes().then(|| Block::note(t!("clues-clears-notes"))));
    Some(Page { footer, ..Page::new(wording::change(row), emblem(game), blocks) })
}

pub fn answering(game: &Game, answer: ShownAnswer, other: Option<Button>) -> Vec<Block> {
    let send = Button::new(t!("answer"), AnswerAction::Send).primary();
    vec![
        Block::answer_entry(answer, game.state.rules().positions()),
        Block::buttons(other.into_iter().chain([send]).collect()),
    ]
}

fn change(row: usize) -> Button {
    Button::new(wording::change(row), AnswerAction::Change(row))
}

/// Asks what the row that was just built scored.
pub fn ask(game: &Game, answers: &Answers) -> Option<Page> {
    let row = game.state.clues().len();
    let clue = answers.clue(&game.state, row)?;
    let mut blocks =
        vec![Block::text(wording::rescore(clue, game.style)), Block::spoken(t!("clues-type-them"))];
    blocks.extend(twisting(clue, true));
    let footer = answering(game, clue.answer(), None);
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
    if !guesses_too(game) {
        return Page::new(t!("name-clues"), emblem(game), blocks);
    }
    let doubt = |lies| doubting(game, lies).chosen(lies == game.state.shown().lies);
    blocks.push(Block::buttons([Lies::None, Lies::OneOfAll].map(doubt).into()));
    blocks.extend(game.has_notes().then(|| Block::note(t!("clues-clears-notes"))));
    let footer = vec![Block::heading(t!("show-pieces-as")), choose_style(game.style)];
    let share = Button::new(t!("share"), ShareAction::Send(Shareable::Clues)).icon(Icon::Share);
    let page = Page { footer, ..Page::new(t!("name-clues"), emblem(game), blocks) };
    page.with_tools(Vec::from_iter((count > 0).then_some(share)))
}
