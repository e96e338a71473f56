//! The heists against brute force. `--nocapture` shows the figures.

use std::collections::HashMap;

use code_breaker_core::{Date, Heist, HeistLock, Puzzle, Shape, Teaching, Twist};

use crate::{oracle::Oracle, teaching::ask_with, twists::check_rows};

/// A Monday.
fn day(number: i32) -> Date {
    Date::new(2027, 1, 4).unwrap().plus_days(number).unwrap()
}

fn text(lock: &HeistLock) -> String {
    let rows = lock.puzzle.shown().rows.iter().map(|row| format!(" {row}"));
    format!("{}{}", Shape::of(lock.puzzle.rules()), String::from_iter(rows))
}

fn check_days(days: i32) {
    let (mut oracles, mut seconds) = (HashMap::new(), [0; 7]);
    let mut unexplained = Vec::new();
    for date in (0..days).map(day) {
        let Heist { locks } = Heist::of_day(date).finish();
        assert!(locks.is_sorted_by_key(|lock| lock.work), "{date}");
        assert!(locks.iter().filter_map(|lock| lock.twist).eq(Twist::ALL), "{date}");
        let (place, first) = Heist::opening(date).finish();
        assert_eq!((locks.len(), locks[place].twist, &first), (5, None, &locks[0]));
        let daily = Puzzle::of_day(date).finish();
        assert_eq!(*locks[place].puzzle.shown(), daily.clues().into());
        for HeistLock { twist, puzzle, work } in &locks {
            assert_eq!(puzzle.shown().twists(), Vec::from_iter(*twist));
            let shape = Shape::of(puzzle.rules());
            let oracle =
                oracles.entry(shape).or_insert_with(|| Oracle::new(shape.rules(20).unwrap()));
            check_rows(oracle, puzzle);
            let (steps, end) = ask_with(
                |position, proved, noted| position.clone().thorough().teach(proved, noted),
                oracle,
                &mut Vec::new(),
                &[],
            );
            assert_eq!(end, Teaching::Solved(puzzle.solution()), "{date} {twist:?}");
            if steps.iter().any(|it| it.asks_for_trust() || !it.reason.is_short()) {
                unexplained.push(format!("{date} {twist:?}"));
            }
            seconds[usize::from(date.weekday())] += work;
        }
    }
    let minutes = seconds.map(|sum| f64::from(sum) * 7.0 / f64::from(days) / 60.0);
    println!("Minutes of work from Monday to Sunday: {minutes:.1?}");
    assert_eq!(unexplained, [""; 0]);
    assert!(minutes.is_sorted());
}

#[test]
fn a_heist_has_one_solution_to_each_lock_rises_and_is_explained() {
    check_days(35);
}

#[test]
#[ignore = "takes about ten minutes"]
fn every_heist_of_ten_years_does() {
    check_days(3654);
}

/// A date means the same for ever, so these can never change.
#[test]
fn the_heists_of_released_dates_stay() {
    let saturday = Vec::from_iter(Heist::of_day(day(-2)).finish().locks.iter().map(text));
    let ends =
        [(1970, 1, 1), (2028, 2, 29), (9999, 12, 31)].map(|(y, m, d)| Date::new(y, m, d).unwrap());
    let mut digest = 0_u32;
    for date in (0..70).map(|it| day(53 * it)).chain(ends) {
        for lock in Heist::of_day(date).finish().locks {
            let all = format!("{} {:?} {}", text(&lock), lock.puzzle.guesses(), lock.work);
            digest =
                all.bytes().fold(digest, |sum, it| sum.wrapping_mul(31).wrapping_add(it.into()));
        }
    }
    assert_eq!(
        saturday,
        [
            "4x5 5222=0,? 1251=2,1 2243=0,? 5524=1,1",
            "4x6 3652=t1 3166=0,2 2435=1,0 2116=t1",
            "4x6 2234=2,0 1321=0,2 6145=0,2 2522=1,1",
            "5x5 ?4212=0,3 43434=2,0 41352=2,1 144?1=1,4",
            "4x6 6534=0,2 6416=1,0 2153=2,0 6261=3,0 5522=1,1"
        ]
    );
    assert_eq!(digest, 2_680_833_996);
}
