//! Practise: the player's own mistakes, and short puzzles on each technique.

use code_breaker_core::Technique;
use code_breaker_history::{MASTERY, Progress};

use super::drill::Drill;
use crate::features::{coach, prelude::*};

pub fn practice(pages: &Pages) -> Page {
    let mut left = unfinished(pages, &[ModeId::Rated]);
    let picture = Drawing::Emblem(Emblem::Magnifier);
    let is_spacious = pages.viewport.rect.width() >= 1040.0 * pages.viewport.text_scale;
    left.push(match pages.history.mistakes().waiting() {
        0 if is_spacious => InfoCard::note(Sign::Button(Icon::Check), t!("no-mistakes")),
        0 => Block::featured(picture, Tint::Orange, t!("no-mistakes")),
        count => {
            let button = Button::new(t!("my-mistakes"), Setup::Mistake { after: None })
                .detail(t!("mistakes-waiting", count));
            let tile = Tile::new(Button { preferred: true, ..button }, picture, Tint::Orange);
            Block::tiles(vec![Tile { posture: Posture::Upright, ..tile }])
        }
    });
    let heading = if pages.viewport.is_low() { Block::caption } else { Block::heading };
    let right = vec![heading(t!("practice-detail")), techniques(pages.history.progress())];
    let blocks = vec![Block::Columns { left, right, share: 0.33 }];
    let page = Page::new(t!("practise"), Emblem::Bulb, blocks);
    Page { width: if is_spacious { 540.0 } else { page.width }, ..page }
}

/// Each starts its practice, and shows how near it is to being mastered.
pub fn techniques(progress: &Progress) -> Block {
    let tile = |(index, technique): (usize, Technique)| {
        let start = Action::Start(Setup::Practice(Drill::first(technique)));
        let (name, count) = (coach::technique_name(technique), progress.mastery(technique));
        let spoken = t!(
            "mastery-spoken",
            is_mastered = count == MASTERY,
            technique = name.clone(),
            count,
            needed = MASTERY
        );
        let button = Button {
            spoken: Some(spoken),
            ..Button::new(name, start).id(("technique", index + 1))
        };
        let tint = [Tint::Green, Tint::Blue, Tint::Purple][index / 3];
        Tile {
            posture: Posture::Small,
            meter: Meter::Ring { filled: count, steps: MASTERY },
            ..Tile::new(button, Drawing::Technique(technique), tint)
        }
    };
    Block::tiles(Technique::ALL.into_iter().enumerate().map(tile).collect())
}
