mod common;

use std::{collections::HashMap, iter};

use code_breaker_core::{Date, Rules};
use common::levels;

/// Everyone plays the same code, so these can never change: the day, then Easy, Medium and Hard.
const GOLDEN: [(&str, [&str; 3]); 5] = [
    ("1970-01-01", ["4621", "2555", "56176"]),
    ("2026-12-25", ["5362", "5642", "43887"]),
    ("2026-12-26", ["5361", "1435", "58328"]),
    ("2028-02-29", ["1254", "2531", "16424"]),
    ("9999-12-31", ["3514", "1414", "17587"]),
];

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn days() -> impl Iterator<Item = Date> {
    iter::successors(Date::new(1970, 1, 1), |day| day.plus_days(1))
}

fn assert_even<T: Eq + std::hash::Hash>(kinds: usize, draws: impl Iterator<Item = T>) {
    const DRAWS_PER_KIND: f64 = 20.0;
    let mut drawn: HashMap<T, f64> = HashMap::new();
    for draw in draws.take(kinds * DRAWS_PER_KIND as usize) {
        *drawn.entry(draw).or_default() += 1.0;
    }
    assert_eq!(drawn.len(), kinds);
    let chi_square: f64 =
        drawn.values().map(|n| (n - DRAWS_PER_KIND).powi(2) / DRAWS_PER_KIND).sum();
    let four_deviations = 4.0 * (2.0 * kinds as f64).sqrt();
    assert!((chi_square - kinds as f64).abs() < four_deviations, "{chi_square} over {kinds}");
}

#[test]
fn a_day_always_has_the_same_code() {
    for (day, codes) in GOLDEN {
        assert_eq!(levels().map(|rules| rules.code_for_date(date(day)).to_string()), codes);
    }
    let short_medium = Rules::new(4, 6, true, 3).unwrap();
    assert_eq!(short_medium.code_for_date(date("2026-12-25")).to_string(), "5642");
}

#[test]
fn every_legal_code_is_equally_likely() {
    for rules in levels() {
        assert_even(rules.code_count(), days().map(|day| rules.code_for_date(day)));
    }
}

#[test]
fn a_code_tells_nothing_about_another_level_or_the_next_day() {
    let [easy, medium, hard] = levels();
    let last_piece = |rules: Rules, day| *rules.code_for_date(day).pieces().last().unwrap();
    for (other, days_later) in [(medium, 0), (hard, 0), (easy, 1)] {
        let pairs = days().map(|day| {
            (easy.code_for_date(day), last_piece(other, day.plus_days(days_later).unwrap()))
        });
        assert_even(easy.code_count() * other.piece_count(), pairs);
    }
}

#[test]
fn the_calendar_knows_weekdays_and_leap_years() {
    let friday = date("2026-12-25");
    assert_eq!((friday.year(), friday.month(), friday.day(), friday.weekday()), (2026, 12, 25, 4));
    assert_eq!(friday.plus_days(3).unwrap().weekday(), 0);
    assert_eq!(friday.plus_days(7), Date::new(2027, 1, 1));
    assert_eq!(friday.plus_days(-365), Date::new(2025, 12, 25));
    assert!(friday < date("2027-01-01"));
    for (day, length) in [("2000-02-01", 29), ("2100-02-01", 28), ("2026-04-30", 30)] {
        assert_eq!(date(day).days_in_month(), length);
    }
}

#[test]
fn dates_stay_in_range() {
    let (first, last) = (date("1970-01-01"), date("9999-12-31"));
    for (day, step) in [(first, -1), (last, 1), (first, i32::MIN), (last, i32::MAX)] {
        assert_eq!(day.plus_days(step), None);
    }
    for (year, month, day) in
        [(1969, 12, 31), (10_000, 1, 1), (2026, 2, 29), (2026, 0, 1), (i32::MIN, 255, 255)]
    {
        assert_eq!(Date::new(year, month, day), None);
    }
}

#[test]
fn a_date_has_one_spelling() {
    assert_eq!(ron::to_string(&date("2027-01-05")).unwrap(), r#""2027-01-05""#);
    assert_eq!(ron::from_str(r#""2027-01-05""#).ok(), Date::new(2027, 1, 5));
    for text in ["", "2027-1-5", "+2027-01-05", "2027-01-05 ", "2027-02-30", "1969-12-31", "é-é-é"]
    {
        assert!(text.parse::<Date>().is_err(), "{text}");
        assert!(ron::from_str::<Date>(&format!("\"{text}\"")).is_err(), "{text}");
    }
}
