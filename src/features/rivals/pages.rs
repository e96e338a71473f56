//! The pages that start a character or another board, and that print.

use code_breaker_core::Grade;

use crate::{
    app::{Change, Dial, PaperSize, Switch, Tint},
    features::{
        Action, Mode, Pages, Setup, Sheet,
        parts::{choices, leading, levels, start, unfinished},
        solo::bulls_and_cows,
    },
    play::Character,
    ui::{
        Block, Button, Drawing, Emblem, Mood, Page, Phrase,
        art::Paper,
        t,
        widgets::tint_of,
        words::{self, modes},
    },
};

pub fn computer(pages: &Pages) -> Page {
    let (level, strength) = (pages.settings.level, pages.settings.strength);
    let character = Character::Computer(strength);
    let button = |text: Phrase, detail: Phrase, emblem: Emblem, setup: Setup| {
        Button::new(text, Action::Start(setup)).detail(detail).picture(Drawing::Emblem(emblem))
    };
    let (face, about) =
        (Drawing::Face(character, Mood::Friendly), modes::strength_detail(strength));
    let mut left = vec![Block::featured(face, tint_of(character), words::spoken::label(about))];
    left.extend(levels(level));
    let mut blocks = unfinished(pages, &[Mode::Computer, Mode::Versus]);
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
    Page::new(modes::strength(strength), Emblem::Thought, vec![Block::columns(left, blocks)])
}

pub fn shifty(pages: &Pages) -> Page {
    let level = pages.settings.level;
    let face = Drawing::Face(Character::Shifty, Mood::Friendly);
    let left = vec![
        Block::greeting(face, tint_of(Character::Shifty), t!("shifty-says")),
        Block::spoken(t!("shifty-rules")),
    ];
    let [tabs, rules] = levels(level);
    let mut blocks = unfinished(pages, &[Mode::Shifty]);
    blocks.extend([tabs, Block::level(level.rules()), rules]);
    blocks.push(start(
        &blocks,
        Button::new(t!("play"), Action::Start(Setup::Shifty { level, seed: None })),
    ));
    Page::new(t!("shifty-codemaker"), Emblem::Padlock, vec![Block::columns(left, blocks)])
}

pub fn custom(pages: &Pages) -> Page {
    let (settings, board) = (&pages.settings, pages.settings.custom);
    let mut blocks = unfinished(pages, &[Mode::Custom]);
    let mut left = vec![
        Block::level(board.rules),
        Block::caption(modes::code_count(board.rules.code_count())),
    ];
    left.extend(
        [Dial::Positions, Dial::Pieces, Dial::Tries]
            .map(|dial| Block::dial(dial, settings.value(dial))),
    );
    let switch = |switch: Switch| Block::switch(switch, settings.is_on(switch));
    let play = Button::new(t!("play"), Action::Start(Setup::Custom { board, seed: None }));
    let send = Button::new(t!("challenge-a-friend"), Action::Start(Setup::Invite(board)));
    let buttons = Block::row(vec![leading(&blocks, play), send]);
    let right = vec![switch(Switch::Repeats), switch(Switch::Strict), buttons];
    blocks.push(Block::Columns { left, right, share: 0.52 });
    Page::new(t!("custom-board"), Emblem::Sliders, blocks)
}

pub fn bulls_and_cows(pages: &Pages) -> Page {
    let mut blocks = vec![
        Block::featured(Drawing::Emblem(Emblem::Bull), Tint::Orange, t!("bulls-rules")),
        Block::caption(modes::code_count(bulls_and_cows::rules().code_count())),
    ];
    blocks.extend(unfinished(pages, &[Mode::BullsAndCows]));
    blocks.push(start(&blocks, Button::new(t!("play"), Action::Start(Setup::BullsAndCows))));
    Page::new(t!("bulls-and-cows"), Emblem::Bull, blocks)
}

pub fn print(pages: &Pages) -> Page {
    let settings = &pages.settings;
    let save = |text: Phrase, detail: Phrase, sheet: Sheet| {
        let emblem = if sheet == Sheet::Puzzles { Emblem::Jigsaw } else { Emblem::Sheet };
        Button::new(text, Action::Print(sheet)).detail(detail).picture(Drawing::Emblem(emblem))
    };
    let (is_letter, slots) =
        (settings.paper == PaperSize::Letter, settings.level.rules().positions());
    let paper = |has_puzzles| Drawing::Paper(Paper { has_puzzles, is_letter, slots });
    let left = vec![
        Block::papers([true, false].map(paper)),
        choices(&[PaperSize::A4, PaperSize::Letter], settings.paper, modes::paper, Change::Paper),
    ];
    let [tabs, _] = levels(settings.level);
    let right = vec![
        tabs,
        choices(&Grade::ALL, settings.grade, modes::grade, Change::Grade),
        Block::caption(modes::grade_detail(settings.grade)),
        Block::buttons(vec![
            save(t!("save-puzzles-as-pdf"), t!("sheet-detail"), Sheet::Puzzles).primary(),
        ]),
        Block::buttons(vec![save(t!("blank-boards"), t!("boards-detail"), Sheet::Boards)]),
    ];
    Page::new(t!("print"), Emblem::Sheet, vec![Block::Columns { left, right, share: 0.44 }])
}
