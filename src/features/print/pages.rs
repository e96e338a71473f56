//! The pages that choose a sheet.

use code_breaker_core::{Grade, Twist};
use code_breaker_print::PuzzleKind;

use super::PrintAction;
use crate::{features::prelude::*, ui::art::Paper};

pub fn print(pages: &Pages) -> Page {
    let settings = &pages.settings;
    let save = |text: Phrase, detail: Phrase, sheet: PrintAction| {
        let emblem = if sheet == PrintAction::Boards { Emblem::Sheet } else { Emblem::Jigsaw };
        Button::new(text, sheet).detail(detail).picture(Drawing::Emblem(emblem))
    };
    let (is_letter, slots) =
        (settings.paper == PaperSize::Letter, settings.level.rules().positions());
    let paper = |has_puzzles| Drawing::Paper(Paper { has_puzzles, is_letter, slots });
    let left = vec![
        Block::papers([true, false].map(paper)),
        choices(&[PaperSize::A4, PaperSize::Letter], settings.paper, words::paper, Change::Paper),
    ];
    let [tabs, _] = levels(settings.level);
    let right = vec![
        tabs,
        choices(&Grade::ALL, settings.grade, words::grade, Change::Grade),
        Block::caption(words::grade_detail(settings.grade)),
        Block::buttons(vec![
            save(
                t!("save-puzzles-as-pdf"),
                t!("sheet-detail"),
                PrintAction::Puzzles(settings.grade.into()),
            )
            .primary(),
        ]),
        Block::buttons(vec![save(t!("blank-boards"), t!("boards-detail"), PrintAction::Boards)]),
        Block::buttons(vec![
            Button::new(t!("twisted-puzzles"), Panel::PrintTwists).lead(Icon::Forward),
        ]),
    ];
    Page::new(t!("print"), Emblem::Sheet, vec![Block::Columns { left, right, share: 0.44 }])
}

/// Each button saves a sheet, on the paper that was chosen before.
pub fn twists(pages: &Pages) -> Page {
    let save = |kind: PuzzleKind, detail: Phrase, picture: Drawing| {
        let button = Button::new(kind.name(), PrintAction::Puzzles(kind));
        Block::buttons(vec![Button { preferred: true, ..button.detail(detail).picture(picture) }])
    };
    let single = |it| save(PuzzleKind::Twisted(it), words::twist_rule(it), Drawing::Twist(it));
    let mut sheets = Vec::from(Twist::ALL.map(single));
    sheets.push(save(PuzzleKind::Mixed, t!("mixed-detail"), Drawing::Emblem(Emblem::Jigsaw)));
    let [tabs, _] = levels(pages.settings.level);
    let blocks = vec![Block::note(t!("twisted-puzzles-detail")), tabs, Block::Flow(sheets)];
    Page::new(t!("twisted-puzzles"), Emblem::Sheet, blocks)
}
