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
    words::{label, modes},
};

pub fn more_games(pages: &Pages) -> Page {
    let entry = |(text, detail, panel): (&str, &str, Panel)| Button {
        preferred: true,
        ..open(text, panel).detail(detail)
    };
    let entries = [
        (label::PUZZLES, modes::PUZZLES_DETAIL, Panel::Puzzles),
        (label::CHALLENGES, modes::CHALLENGE_DETAIL, Panel::Challenges),
        (label::COMPUTER, modes::COMPUTER_DETAIL, Panel::Computer),
        (label::SHIFTY, modes::SHIFTY_DETAIL, Panel::Shifty),
        (label::CUSTOM, modes::CUSTOM_DETAIL, Panel::Custom),
        (label::PRINT, modes::PRINT_DETAIL, Panel::Print),
    ];
    let mut blocks = unfinished(pages, &[Mode::Retry]);
    blocks.extend(
        entries.chunks(2).map(|pair| Block::Buttons(pair.iter().copied().map(entry).collect())),
    );
    Page { width: 600.0, ..Page::new(label::MORE_GAMES, blocks) }
}

pub fn puzzles(pages: &Pages) -> Page {
    let (level, numbers) = (pages.settings.level, 1..=Puzzle::PATH_LENGTH);
    let is_solved = |number: &usize| pages.history.is_solved(*number);
    let mut blocks = vec![Block::Text(modes::PUZZLE_RULES.into())];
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
        let solved = is_solved(&number).then_some(label::SOLVED);
        Cell::Button(Button {
            spoken: Some(
                [Some(&*modes::path_puzzle(number)), solved]
                    .into_iter()
                    .flatten()
                    .collect::<Vec<_>>()
                    .join(", "),
            ),
            id: ("puzzle", number).into(),
            badge: solved.and(Some(Icon::Check)),
            ..Button::new(number.to_string(), Action::Start(Setup::PathPuzzle(number)))
        })
    };
    blocks.push(Block::Heading(modes::ENDLESS.into()));
    blocks.extend(levels(level));
    blocks.extend([
        Block::Buttons(Grade::ALL.map(endless).to_vec()),
        Block::Note(modes::GRADES.into()),
        Block::Heading(modes::PATH.into()),
        Block::Grid { columns: Some(6), headings: &[], cells: numbers.map(cell).collect() },
    ]);
    Page::new(label::PUZZLES, blocks)
}

pub fn computer(pages: &Pages) -> Page {
    let (level, strength) = (pages.settings.level, pages.settings.strength);
    let button = |text: &str, detail: &str, setup: Setup| {
        Button::new(text, Action::Start(setup)).detail(detail)
    };
    let mut blocks = unfinished(pages, &[Mode::Computer, Mode::Versus]);
    blocks.extend(levels(level));
    blocks.extend([
        choices(&Strength::ALL, strength, |it| modes::strength(it).into(), Change::Strength),
        Block::Note(modes::strength_detail(strength)),
    ]);
    blocks.extend([
        start(&blocks, button(label::WATCH, modes::WATCH_DETAIL, Setup::Watch(level, strength))),
        Block::Buttons(vec![button(
            label::IN_HEAD,
            modes::IN_HEAD_DETAIL,
            Setup::InHead(level, strength),
        )]),
        Block::Buttons(vec![button(
            label::VERSUS,
            modes::VERSUS_DETAIL,
            Setup::Versus(level, strength),
        )]),
    ]);
    Page::new(label::COMPUTER, blocks)
}

pub fn shifty(pages: &Pages) -> Page {
    let level = pages.settings.level;
    let mut blocks = vec![Block::Text(modes::SHIFTY_RULES.into())];
    blocks.extend(unfinished(pages, &[Mode::Shifty]));
    blocks.extend(levels(level));
    blocks.push(start(
        &blocks,
        Button::new(label::PLAY, Action::Start(Setup::Shifty { level, seed: None })),
    ));
    Page::new(label::SHIFTY, blocks)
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
    blocks.push(Block::Note(modes::code_count(board.rules.code_count())));
    blocks.extend([
        start(
            &blocks,
            Button::new(label::PLAY, Action::Start(Setup::Custom { board, seed: None })),
        ),
        Block::Buttons(vec![Button::new(label::CHALLENGES, Action::Start(Setup::Invite(board)))]),
    ]);
    Page::new(label::CUSTOM, blocks)
}

pub fn print(pages: &Pages) -> Page {
    let settings = &pages.settings;
    let save = |text: &str, detail: &str, sheet: Sheet| {
        Button::new(text, Action::Print(sheet)).detail(detail)
    };
    let mut blocks = Vec::from(levels(settings.level));
    blocks.extend([
        choices(
            &[PaperSize::A4, PaperSize::Letter],
            settings.paper,
            |it| modes::paper(it).into(),
            Change::Paper,
        ),
        choices(&Grade::ALL, settings.grade, modes::grade, Change::Grade),
        Block::Note(modes::GRADES.into()),
        Block::Buttons(vec![
            save(label::PUZZLE_SHEET, modes::SHEET_DETAIL, Sheet::Puzzles).primary(),
        ]),
        Block::Buttons(vec![save(label::BLANK_BOARDS, modes::BOARDS_DETAIL, Sheet::Boards)]),
    ]);
    Page::new(label::PRINT, blocks)
}
