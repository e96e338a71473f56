mod players;
mod simulation;

use std::collections::BTreeSet;

use code_breaker_core::{
    Puzzle, Teaching, Technique, Twist,
    rated::{Deal, RatedPuzzle, Rating, Twists, Wish},
};

/// Of a player who has met every twist.
fn rated(points: u16) -> Rating {
    let mut rating = Rating::default();
    (rating.points, rating.met) = (points, Twist::ALL.into_iter().collect());
    rating
}

fn dealt(points: u16, wish: Wish, seed: u64) -> RatedPuzzle {
    Deal::new(rated(points), wish, seed + 100).puzzle(Vec::new()).finish()
}

#[test]
fn a_deal_has_one_solution_is_near_its_target_and_gives_the_same_puzzle_again() {
    let mut near = 0;
    for (seed, points) in (0..).zip((700..1900).step_by(50)) {
        let made = dealt(points, Wish::MyLevel, seed);
        assert_eq!(made.puzzle.position().count().finish(), 1);
        assert_eq!(made.deal.puzzle(Vec::new()).finish(), made);
        assert!(made.deal.twists.iter().all(|it| Rating::needed_for(it) <= points));
        near += usize::from(made.difficulty.abs_diff(points) <= 120);
    }
    assert!(near >= 20, "{near} of 24");
}

#[test]
fn the_stream_runs_from_three_plain_slots_to_five_with_mixed_twists() {
    for seed in 0..4 {
        let [low, high] =
            [Rating::LEAST, Rating::MOST].map(|it| dealt(it, Wish::MyLevel, seed).puzzle);
        assert!(low.rules().positions() == 3 && low.shown().is_plain());
        assert!(high.rules().positions() == 5 && high.shown().twists().len() > 1);
    }
}

#[test]
fn a_wish_for_a_technique_or_a_twist_is_met_at_any_rating() {
    for points in [Rating::LEAST, 1200, Rating::MOST] {
        for twist in Twist::ALL {
            assert_eq!(dealt(points, Wish::Twist(twist), 1).puzzle.shown().twists(), [twist]);
        }
        for technique in Technique::ALL {
            let position = dealt(points, Wish::Technique(technique), 1).puzzle.position();
            let (mut proved, mut is_used) = (Vec::new(), false);
            while let Teaching::Explained(next) =
                position.teach_without_short_cuts(&proved, &[]).finish()
            {
                is_used |= next.steps.iter().any(|it| it.reason.technique() == technique);
                proved.extend(next.steps.into_iter().flat_map(|it| it.facts));
            }
            assert!(is_used, "{technique:?} at {points}");
        }
    }
}

#[test]
fn every_puzzle_of_the_path_is_dealt_at_its_own_rating() {
    let mut seen = BTreeSet::new();
    for number in 1..=Puzzle::PATH_LENGTH {
        let by_number = Deal { id: number as u32, ..Deal::new(rated(900), Wish::MyLevel, 0) };
        let stored = by_number.puzzle(Vec::new()).finish();
        assert_eq!(stored.puzzle.solution(), Puzzle::on_path(number).unwrap().solution());
        let rating = rated(stored.difficulty.saturating_sub(20).min(1690));
        let mut deals = (100..120).map(|seed| Deal::new(rating, Wish::MyLevel, seed));
        let plain = deals.find(|it| it.twists == Twists::default()).unwrap();
        seen.extend(plain.puzzle(vec![number]).finish().deal.number_on_path());
    }
    assert_eq!(seen, BTreeSet::from_iter(1..=Puzzle::PATH_LENGTH));
}

/// A link or a file can hold any deal.
#[test]
fn a_deal_that_play_cannot_reach_still_ends() {
    let (twists, wish) = (Twist::ALL.into_iter().collect(), Wish::Technique(Technique::EitherWay));
    for target in [0, u16::MAX] {
        let made = Deal { id: 0, wish, target, twists }.puzzle(vec![0, 99]).finish();
        assert_eq!(made.puzzle.shown().twists(), Twist::ALL);
    }
}

#[test]
fn a_solve_gains_a_miss_loses_and_the_balance_lies_between_seven_and_eight_in_ten() {
    let drift = |solved_in_ten: usize| {
        let (mut rating, none, mut points) = (rated(1200), Twists::default(), Vec::new());
        for attempt in 0..100 {
            for difficulty in [0, 630, rating.points, 2 * Rating::MOST] {
                let [down, up] = [false, true].map(|it| rating.after(difficulty, none, it));
                assert!(down.points < rating.points && rating.points < up.points);
                assert!(down.is_possible() && up.is_possible());
            }
            points.push(rating.points);
            rating = rating.after(rating.points, none, attempt * 3 % 10 < solved_in_ten);
        }
        rating.points.cmp(&points[40])
    };
    assert!(drift(7).is_lt() && drift(8).is_gt());
}
