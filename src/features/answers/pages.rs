//! The page beside the board while the computer guesses, and those that mend a person's answers.

use code_breaker_core::{Answer, Move, Phase};

use crate::{
    features::{
        Action, Panel, Reply,
        parts::open,
        rivals::{self, turn::Computer},
    },
    play::Game,
    ui::{
        Block, Button, Drawing, Emblem, Icon, Mood, Page, Phrase, t,
        words::{self, spoken},
    },
};

pub fn turn(game: &Game, computer: &Computer, answer: Answer) -> Page {
    let (title, (blocks, footer)) = match game.round.phase() {
        Phase::Conflict => (t!("computer-conflict-title"), conflict(game, computer.conflict())),
        _ => (words::turn(game), guess(game, computer, answer)),
    };
    let can_change =
        game.is_answered_by_hand() && game.has_open_row() && !game.round.clues().is_empty();
    let change =
        can_change.then(|| open(t!("change-clues-in-full"), Panel::Rows).icon(Icon::Pencil));
    Page {
        exit: Button::new(t!("leave-game"), Action::Leave).icon(Icon::Back),
        tools: change
            .into_iter()
            .chain([open(t!("menu"), Panel::Pause).icon(Icon::Menu)])
            .collect(),
        footer,
        ..Page::new(title, emblem(game), blocks)
    }
}

pub fn emblem(game: &Game) -> Emblem {
    if game.has_brought_rows() { Emblem::Magnifier } else { Emblem::Thought }
}

/// The blocks and the footer, whose controls are the same while it thinks, so that the focus stays.
fn guess(game: &Game, computer: &Computer, answer: Answer) -> (Vec<Block>, Vec<Block>) {
    let (round, asks) = (&game.round, game.is_answered_by_hand());
    let guess = round.draft().full().filter(|_| !computer.is_thinking());
    let mood = match computer.count() {
        Some(1) if guess.is_some() => Mood::Gloating,
        _ if round.clues().is_empty() => Mood::Friendly,
        _ => Mood::Thinking,
    };
    let mut blocks = vec![says(
        game,
        mood,
        guess.map_or(t!("thinking"), |it| rivals::plays(it, asks, game.style)),
    )];
    if asks && round.clues().is_empty() {
        blocks.insert(0, Block::text(rivals::think_of_one(round.rules(), game.style)));
    }
    let check = Button::new(t!("check-guess"), Action::Play(Move::Submit)).primary();
    let footer = if asks { answering(answer, None) } else { vec![Block::buttons(vec![check])] };
    if let (Some(guess), Some(strength), Some(count)) = (guess, game.computer(), computer.count()) {
        let reasons = computer.reason().map(|it| rivals::reasons(it, game)).unwrap_or_default();
        blocks.extend(
            reasons
                .into_iter()
                .chain([rivals::why(guess, round, strength, count)])
                .map(Block::note),
        );
    }
    if asks && round.clues().is_empty() {
        blocks.push(Block::note(t!("computer-type-them")));
    }
    (blocks, footer)
}

pub fn says(game: &Game, mood: Mood, text: Phrase) -> Block {
    let face = game.description().rival.map(|rival| Drawing::Face(rival, mood));
    Block::remark(face.unwrap_or(Drawing::Emblem(Emblem::Clipping)), text)
}

fn conflict(game: &Game, rows: &[usize]) -> (Vec<Block>, Vec<Block>) {
    let (verdict, doubts) = rivals::conflict(rows, game.has_brought_rows());
    let mut blocks = vec![Block::spoken(verdict)];
    blocks.extend((!rows.is_empty()).then(|| says(game, Mood::Conceding, doubts)));
    blocks.extend(rows.iter().map(|&row| Block::spoken(spoken::row(game, row))));
    let button = |&row: &usize| Button { preferred: true, ..change(row) };
    let pairs = rows.chunks(2).map(|pair| Block::buttons(pair.iter().map(button).collect()));
    (blocks, pairs.collect())
}

pub fn correction(game: &Game, row: usize, answer: Answer) -> Option<Page> {
    let question =
        says(game, Mood::Thinking, rivals::rescore(game.round.clues().get(row)?.guess, game.style));
    let take_back = Button::new(t!("take-back"), Action::Play(Move::TakeBack(row)));
    let mut blocks = vec![Block::spoken(spoken::row(game, row)), question];
    let footer = answering(answer, game.has_brought_rows().then_some(take_back));
    blocks.extend(game.notes.marks().next().map(|_| Block::note(t!("clues-clears-notes"))));
    Some(Page { footer, ..Page::new(rivals::change(row), emblem(game), blocks) })
}

pub fn answering(answer: Answer, other: Option<Button>) -> Vec<Block> {
    let send = Button::new(t!("answer"), Action::Reply(Reply::Send)).primary();
    vec![Block::answer_entry(answer), Block::buttons(other.into_iter().chain([send]).collect())]
}

fn change(row: usize) -> Button {
    Button::new(rivals::change(row), Action::Reply(Reply::Change(row)))
}
