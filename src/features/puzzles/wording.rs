//! What the rated puzzles are called, and what is said of the rating.

use code_breaker_core::rated::Wish;

use super::rated::Rated;
use crate::features::{coach, prelude::*};

/// A rating is a name more than a count, so no language groups its digits.
pub fn points(points: u16) -> Phrase {
    points.to_string().into()
}

pub fn rating(now: u16) -> Phrase {
    t!("rating-spoken", rating = points(now))
}

pub fn title(Rated { deal, is_first, .. }: Rated) -> Phrase {
    match (deal.wish, deal.twists.iter().next().filter(|_| is_first)) {
        (Wish::Technique(technique), _) => coach::technique_name(technique),
        (Wish::Twist(twist), _) => words::twist_name(twist),
        (_, Some(twist)) => t!("rated-new-twist", twist = words::twist_name(twist)),
        (Wish::Easier, _) => t!("rated-easier"),
        (Wish::Harder, _) => t!("rated-harder"),
        (Wish::MyLevel, _) => t!("rated-puzzle"),
    }
}
