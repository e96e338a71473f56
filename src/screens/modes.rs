//! The pages that start the puzzles, the characters and a custom board, and that print.

use code_breaker_core::{Grade, Puzzle};

use super::{
    Block, Page, Pages,
    page::Cell,
    parts::{choices, guide_button, levels, open, start, unfinished},
    tiles::tint_of,
};
use crate::{
    action::{Action, Sheet},
    art::{Drawing, Emblem, Mood},
    modes::{Character, Mode, Setup},
    navigation::Panel,
    settings::{Change, Dial, PaperSize, Switch},
    theme::Tint,
    ui::{Button, Icon, Look},
    words::{self, Phrase, modes, t},
};

pub fn puzzles(pages: &Pages) -> Page {
    let (level, numbers) = (pages.settings.level, 1..=Puzzle::PATH_LENGTH);
    let is_solved = |number: &usize| pages.history.is_solved(*number);
    let lesson = (!pages.settings.has_learned).then(|| Block::Buttons(vec![guide_button(level)]));
    let mut blocks = Vec::from_iter(lesson);
    blocks.push(Block::Featured(Drawing::Emblem(Emblem::Jigsaw), Tint::Purple, t!("puzzle-rules")));
    blocks.extend(unfinished(pages, &[Mode::Puzzle]));
    if let Some(next) = numbers.clone().find(|number| !is_solved(number)) {
        let progress =
            modes::path_progress(numbers.clone().filter(is_solved).count(), Puzzle::PATH_LENGTH);
        let button = Button::new(modes::path_puzzle(next), Action::Start(Setup::PathPuzzle(next)));
        blocks.push(start(&blocks, button.detail(progress)));
    }
    let endless = |grade: Grade| {
        Button::new(modes::grade(grade), Action::Start(Setup::Puzzle { level, grade, seed: None }))
            .id(("grade", usize::from(grade.number())))
    };
    let cell = |number: usize| {
        let solved = is_solved(&number);
        Cell::Button(Button {
            spoken: Some(if solved {
                t!("name-puzzle-solved", number)
            } else {
                modes::path_puzzle(number)
            }),
            id: ("puzzle", number).into(),
            badge: solved.then_some(Icon::Check),
            look: if solved { Look::Earned } else { Look::Plain },
            ..Button::new(number.to_string(), Action::Start(Setup::PathPuzzle(number)))
        })
    };
    blocks.push(Block::Heading(t!("endless")));
    blocks.extend(levels(level));
    blocks.extend([
        Block::Buttons(Grade::ALL.map(endless).to_vec()),
        Block::Note(t!("grades")),
        Block::Buttons(vec![open(t!("print"), Panel::Print).lead(Icon::Printer)]),
        Block::Heading(t!("path")),
        Block::Grid { columns: Some(6), headings: Vec::new(), cells: numbers.map(cell).collect() },
    ]);
    Page::new(t!("journey"), Emblem::Gem, blocks)
}

fn introduction(character: Character, text: Phrase) -> Block {
    Block::Featured(Drawing::Face(character, Mood::Friendly), tint_of(character), text)
}

pub fn computer(pages: &Pages) -> Page {
    let (level, strength) = (pages.settings.level, pages.settings.strength);
    let character = Character::Computer(strength);
    let button = |text: Phrase, detail: Phrase, emblem: Emblem, setup: Setup| {
        Button::new(text, Action::Start(setup)).detail(detail).picture(Drawing::Emblem(emblem))
    };
    let mut blocks =
        vec![introduction(character, words::spoken::label(modes::strength_detail(strength)))];
    blocks.extend(unfinished(pages, &[Mode::Computer, Mode::Versus]));
    blocks.extend(levels(level));
    blocks.extend([
        start(
            &blocks,
            button(
                t!("watch-it-guess"),
                t!("watch-detail"),
                Emblem::Eye,
                Setup::Watch(level, strength),
            ),
        ),
        Block::Buttons(vec![button(
            t!("in-head"),
            t!("in-head-detail"),
            Emblem::Thought,
            Setup::InHead(level, strength),
        )]),
        Block::Buttons(vec![button(
            t!("take-turns"),
            t!("versus-detail"),
            Emblem::Turns,
            Setup::Versus(level, strength),
        )]),
    ]);
    Page::new(modes::strength(strength), Emblem::Thought, blocks)
}

pub fn shifty(pages: &Pages) -> Page {
    let level = pages.settings.level;
    let mut blocks = vec![
        introduction(Character::Shifty, words::spoken::label(t!("shifty-detail"))),
        Block::Note(t!("shifty-rules")),
    ];
    blocks.extend(unfinished(pages, &[Mode::Shifty]));
    blocks.extend(levels(level));
    blocks.push(start(
        &blocks,
        Button::new(t!("play"), Action::Start(Setup::Shifty { level, seed: None })),
    ));
    Page::new(t!("shifty-codemaker"), Emblem::Padlock, blocks)
}

pub fn custom(pages: &Pages) -> Page {
    let (settings, board) = (&pages.settings, pages.settings.custom);
    let mut blocks = unfinished(pages, &[Mode::Custom]);
    blocks.push(Block::Level(board.rules));
    blocks.extend(
        [Dial::Positions, Dial::Pieces, Dial::Tries]
            .map(|dial| Block::Dial { dial, value: settings.value(dial) }),
    );
    blocks.extend(
        [Switch::Repeats, Switch::Strict]
            .map(|switch| Block::Switch { switch, on: settings.is_on(switch) }),
    );
    blocks.push(Block::Caption(modes::code_count(board.rules.code_count())));
    blocks.extend([
        start(&blocks, Button::new(t!("play"), Action::Start(Setup::Custom { board, seed: None }))),
        Block::Buttons(vec![Button::new(
            t!("challenge-a-friend"),
            Action::Start(Setup::Invite(board)),
        )]),
    ]);
    Page::new(t!("custom-board"), Emblem::Sliders, blocks)
}

pub fn print(pages: &Pages) -> Page {
    let settings = &pages.settings;
    let save = |text: Phrase, detail: Phrase, sheet: Sheet| {
        let emblem = if sheet == Sheet::Puzzles { Emblem::Jigsaw } else { Emblem::Sheet };
        Button::new(text, Action::Print(sheet)).detail(detail).picture(Drawing::Emblem(emblem))
    };
    let mut blocks = Vec::from(levels(settings.level));
    blocks.extend([
        choices(&[PaperSize::A4, PaperSize::Letter], settings.paper, modes::paper, Change::Paper),
        choices(&Grade::ALL, settings.grade, modes::grade, Change::Grade),
        Block::Note(t!("grades")),
        Block::Buttons(vec![
            save(t!("save-puzzles-as-pdf"), t!("sheet-detail"), Sheet::Puzzles).primary(),
        ]),
        Block::Buttons(vec![save(t!("blank-boards"), t!("boards-detail"), Sheet::Boards)]),
    ]);
    Page::new(t!("print"), Emblem::Sheet, blocks)
}
