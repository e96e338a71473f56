//! The rating's graph, and all that the player can ask of the stream.

use code_breaker_core::{
    Technique, Twist,
    rated::{Rating, Wish},
};
use code_breaker_history::{MASTERY, Progress, Ratings};

use super::{dealing, wording};
use crate::features::{coach, prelude::*};

/// How many attempts the graph reaches back.
const SHOWN: usize = 30;

pub fn choose(pages: &Pages) -> Page {
    let (history, wish) = (&pages.history, dealing::last_wish(&pages.shown.matches));
    let (rating, progress) = (history.rating(), history.progress());
    let levels = [
        (t!("wish-easier"), Wish::Easier, "easier"),
        (t!("wish-my-level"), Wish::MyLevel, "my-level"),
        (t!("wish-harder"), Wish::Harder, "harder"),
    ];
    let level = |(label, it, id)| Button::new(label, Setup::Wish(it)).id(id).chosen(it == wish);
    let mut left = vec![
        graph(rating),
        Block::buttons(levels.map(level).into()),
        Block::note(t!("rated-rules")),
        mistakes(history.mistakes().waiting()),
    ];
    left.extend(unfinished(pages, &[ModeId::Puzzle]));
    left.extend([
        Block::heading(t!("twisted-puzzles")),
        Block::buttons(Twist::ALL.map(|it| twist(it, rating.now, wish)).into()),
    ]);
    let count = Technique::ALL.into_iter().filter(|&it| progress.mastery(it) == MASTERY).count();
    let right = vec![
        Block::heading(t!("techniques-mastered", count, all = Technique::ALL.len())),
        Block::tiles(Vec::from_iter(Technique::ALL.map(|it| technique(it, progress, wish)))),
        Block::note(t!("mastery-detail", needed = MASTERY)),
    ];
    let page = Page::new(t!("puzzles"), Emblem::Jigsaw, vec![Block::columns(left, right)]);
    Page { width: 860.0, ..page }
}

fn graph(rating: &Ratings) -> Block {
    let (points, outcomes) = (rating.recent(SHOWN), rating.outcomes(SHOWN));
    let (solved, count) = (outcomes.iter().filter(|&&it| it).count(), outcomes.len());
    let tally = match count {
        0 => t!("rating-none-yet"),
        _ => t!("rating-tally", solved, count),
    };
    let list = commas(points.iter().copied().map(wording::points));
    let spoken = [wording::rating(rating.points()), spoken::label(tally.clone())];
    let course = (count > 0).then(|| t!("rating-course", list));
    Block::from(RatingCard {
        name: t!("rating"),
        tally,
        spoken: sentences(spoken.into_iter().chain(course)),
        points,
        outcomes,
    })
}

fn mistakes(count: usize) -> Block {
    if count == 0 {
        return InfoCard::note(Sign::Button(Icon::Check), t!("no-mistakes"));
    }
    let button = Button::new(t!("my-mistakes"), Setup::Mistake { after: None })
        .detail(t!("mistakes-waiting", count));
    Block::tiles(vec![Tile::new(button, Drawing::Emblem(Emblem::Magnifier), Tint::Orange)])
}

/// It can be asked for before it has joined the stream.
fn twist(twist: Twist, rating: Rating, wish: Wish) -> Button {
    let needed = Rating::needed_for(twist);
    let detail = match rating.points >= needed {
        true => t!("twist-has-joined"),
        false => t!("twist-joins", rating = wording::points(needed)),
    };
    Button::new(words::twist_name(twist), Setup::Wish(Wish::Twist(twist)))
        .id(ControlId::word("twist", twist.name()))
        .detail(detail)
        .picture(Drawing::Twist(twist))
        .chosen(wish == Wish::Twist(twist))
}

/// Its ring shows how near it is to being mastered.
fn technique(technique: Technique, progress: &Progress, wish: Wish) -> Tile {
    let (name, count) = (coach::technique_name(technique), progress.mastery(technique));
    let spoken = t!(
        "mastery-spoken",
        is_mastered = count == MASTERY,
        technique = name.clone(),
        count,
        needed = MASTERY
    );
    let (index, asked) = (technique as usize, Wish::Technique(technique));
    let button = Button::new(name, Setup::Wish(asked)).id(("technique", index + 1));
    let button = Button { spoken: Some(spoken), ..button.chosen(wish == asked) };
    let tint = [Tint::Green, Tint::Blue, Tint::Purple][index / 3];
    Tile {
        posture: Posture::Small,
        meter: Meter::Ring { filled: count, steps: MASTERY },
        ..Tile::new(button, Drawing::Technique(technique), tint)
    }
}
