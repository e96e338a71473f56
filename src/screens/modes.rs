//! The list of the other ways to play, and the page that starts each.

use code_breaker_core::{Grade, Puzzle, Strength};

use super::{
    Block, Page, Pages,
    page::Cell,
    parts::{choices, levels, open, start, unfinished},
};
use crate::{
    action::{Action, Sheet},
    modes::{Mode, Setup},
    navigation::Panel,
    settings::{Change, Dial, PaperSize, Switch},
    ui::{Button, Icon},
    words::{Phrase, modes, t},
};

pub fn more_games(pages: &Pages) -> Page {
    let entry = |(text, detail, panel): (Phrase, Phrase, Panel)| Button {
        preferred: true,
        ..open(text, panel).detail(detail)
    };
    let entries = [
        (t!("puzzles"), t!("puzzles-detail"), Panel::Puzzles),
        (t!("challenge-a-friend"), t!("challenge-detail"), Panel::Challenges),
        (t!("the-computer"), t!("computer-detail"), Panel::Computer),
        (t!("shifty-codemaker"), t!("shifty-detail"), Panel::Shifty),
        (t!("custom-board"), t!("custom-detail"), Panel::Custom),
        (t!("print"), t!("print-detail"), Panel::Print),
    ];
    let mut blocks = unfinished(pages, &[Mode::Retry]);
    blocks.extend(
        entries.chunks(2).map(|pair| Block::Buttons(pair.iter().cloned().map(entry).collect())),
    );
    Page { width: 600.0, ..Page::new(t!("more-games"), blocks) }
}

pub fn puzzles(pages: &Pages) -> Page {
    let (level, numbers) = (pages.settings.level, 1..=Puzzle::PATH_LENGTH);
    let is_solved = |number: &usize| pages.history.is_solved(*number);
    let mut blocks = vec![Block::Text(t!("puzzle-rules"))];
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
            ..Button::new(number.to_string(), Action::Start(Setup::PathPuzzle(number)))
        })
    };
    blocks.push(Block::Heading(t!("endless")));
    blocks.extend(levels(level));
    blocks.extend([
        Block::Buttons(Grade::ALL.map(endless).to_vec()),
        Block::Note(t!("grades")),
        Block::Heading(t!("path")),
        Block::Grid { columns: Some(6), headings: Vec::new(), cells: numbers.map(cell).collect() },
    ]);
    Page::new(t!("puzzles"), blocks)
}

pub fn computer(pages: &Pages) -> Page {
    let (level, strength) = (pages.settings.level, pages.settings.strength);
    let button = |text: Phrase, detail: Phrase, setup: Setup| {
        Button::new(text, Action::Start(setup)).detail(detail)
    };
    let mut blocks = unfinished(pages, &[Mode::Computer, Mode::Versus]);
    blocks.extend(levels(level));
    blocks.extend([
        choices(&Strength::ALL, strength, modes::strength, Change::Strength),
        Block::Caption(modes::strength_detail(strength)),
    ]);
    blocks.extend([
        start(
            &blocks,
            button(t!("watch-it-guess"), t!("watch-detail"), Setup::Watch(level, strength)),
        ),
        Block::Buttons(vec![button(
            t!("in-head"),
            t!("in-head-detail"),
            Setup::InHead(level, strength),
        )]),
        Block::Buttons(vec![button(
            t!("take-turns"),
            t!("versus-detail"),
            Setup::Versus(level, strength),
        )]),
    ]);
    Page::new(t!("the-computer"), blocks)
}

pub fn shifty(pages: &Pages) -> Page {
    let level = pages.settings.level;
    let mut blocks = vec![Block::Text(t!("shifty-rules"))];
    blocks.extend(unfinished(pages, &[Mode::Shifty]));
    blocks.extend(levels(level));
    blocks.push(start(
        &blocks,
        Button::new(t!("play"), Action::Start(Setup::Shifty { level, seed: None })),
    ));
    Page::new(t!("shifty-codemaker"), blocks)
}

pub fn custom(pages: &Pages) -> Page {
    let (settings, board) = (&pages.settings, pages.settings.custom);
    let mut blocks = unfinished(pages, &[Mode::Custom]);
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
    Page::new(t!("custom-board"), blocks)
}

pub fn print(pages: &Pages) -> Page {
    let settings = &pages.settings;
    let save = |text: Phrase, detail: Phrase, sheet: Sheet| {
        Button::new(text, Action::Print(sheet)).detail(detail)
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
    Page::new(t!("print"), blocks)
}
