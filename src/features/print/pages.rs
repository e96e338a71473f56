//! The page that chooses a sheet.

use code_breaker_core::Grade;

use super::PrintAction;
use crate::{features::prelude::*, ui::art::Paper};

pub fn print(pages: &Pages) -> Page {
    let settings = &pages.settings;
    let save = |text: Phrase, detail: Phrase, sheet: PrintAction| {
        let emblem = if sheet == PrintAction::Puzzles { Emblem::Jigsaw } else { Emblem::Sheet };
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
            save(t!("save-puzzles-as-pdf"), t!("sheet-detail"), PrintAction::Puzzles).primary(),
        ]),
        Block::buttons(vec![save(t!("blank-boards"), t!("boards-detail"), PrintAction::Boards)]),
    ];
    Page::new(t!("print"), Emblem::Sheet, vec![Block::Columns { left, right, share: 0.44 }])
}
