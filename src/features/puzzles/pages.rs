//! The path of puzzles, and the endless ones.

use code_breaker_core::{Grade, Puzzle};

use crate::features::prelude::*;

/// How many puzzles show at once.
const STRETCH: usize = 5;
const STRETCHES: usize = Puzzle::PATH_LENGTH.div_ceil(STRETCH);

pub fn path(pages: &Pages, turned_to: Option<usize>) -> Page {
    let (numbers, is_solved) =
        (1..=Puzzle::PATH_LENGTH, |it: &usize| pages.history.progress().is_solved(*it));
    let solved = numbers.clone().filter(is_solved).count();
    let next = numbers.clone().find(|number| !is_solved(number));
    let own = (next.unwrap_or(Puzzle::PATH_LENGTH) - 1) / STRETCH;
    let stretch = turned_to.unwrap_or(own);

    let mut blocks = unfinished(pages, &[ModeId::Puzzle]);
    let puzzle = |number: usize| {
        let name = t!("name-puzzle", number);
        let button = Button {
            spoken: is_solved(&number).then(|| t!("name-puzzle-solved", number)),
            detail: Puzzle::on_path(number).map(|puzzle| words::grade(puzzle.grade())),
            ..Button::new(name, Setup::PathPuzzle(number)).id(("puzzle", number))
        };
        let prize = Treasure::of_match(number as u64 - 1);
        let is_next = next == Some(number);
        let button = if is_next { leading(&blocks, button) } else { button };
        Stop { button, inside: is_solved(&number).then_some(prize), is_next }
    };
    let stops = numbers.skip(stretch * STRETCH).take(STRETCH).map(puzzle).collect();
    blocks.extend([
        Block::progress(
            solved as f32 / Puzzle::PATH_LENGTH as f32,
            t!("path-progress", solved, all = Puzzle::PATH_LENGTH),
        ),
        Block::trail(stops),
    ]);

    // The arrow that leads on from the player's own stretch keeps the focus.
    let turn = |text: Phrase, to: usize, preferred: bool| Button {
        preferred,
        ..Button::new(text, Panel::Path(Some(to).filter(|&to| to != own)))
    };
    let (earlier, later) = (stretch.saturating_sub(1), (stretch + 1).min(STRETCHES - 1));
    let tools = vec![
        turn(t!("earlier-puzzles"), earlier, stretch < own).icon(Icon::Back).id("previous"),
        turn(t!("later-puzzles"), later, stretch > own).icon(Icon::Forward).id("next"),
    ];
    let page = Page::new(t!("path"), Emblem::Jigsaw, blocks);
    Page { tall: true, ..page.with_tools(tools) }
}

pub fn endless(pages: &Pages) -> Page {
    let level = pages.settings.level;
    let prizes =
        Treasure::LOOT.into_iter().zip([Tint::Green, Tint::Blue, Tint::Purple, Tint::Orange]);
    let tile = |(grade, (prize, tint)): (Grade, (Treasure, Tint))| {
        let start = Action::Start(Setup::Puzzle { level, grade, seed: None });
        let button = Button::new(words::grade(grade), start)
            .id(("grade", usize::from(grade.number())))
            .detail(words::grade_detail(grade));
        let button = Button { preferred: true, ..button };
        Tile { posture: Posture::Upright, ..Tile::new(button, Drawing::Treasure(prize), tint) }
    };
    let mut left = unfinished(pages, &[ModeId::Puzzle]);
    left.push(Block::featured(Drawing::Emblem(Emblem::Jigsaw), Tint::Purple, t!("puzzle-rules")));
    left.extend(levels(level));
    let right = vec![Block::tiles(Grade::ALL.into_iter().zip(prizes).map(tile).collect())];
    Page::new(t!("endless"), Emblem::Jigsaw, vec![Block::columns(left, right)])
}
