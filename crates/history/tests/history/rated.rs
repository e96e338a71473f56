use code_breaker_core::rated::{Deal, Rating, Twists, Wish};
use rand::SeedableRng;

use super::*;

fn attempt(order: u32, id: u32, difficulty: u16, is_solved: bool) -> Entry {
    Entry::Rated(RatedAttempt { order, id, difficulty, twists: Twists::default(), is_solved })
}

pub fn any_entry(random: &mut ChaCha8Rng) -> Entry {
    let (order, id) = (random.random_range(0..12), random.random_range(55..70));
    let (points, is_solved) = (random.random_range(600..1900), random.random());
    let rating = Rating::default().after(points, Twists::default(), is_solved);
    match random.random_range(0..5) {
        0 => Entry::RatingAt(order, rating),
        1 => Entry::Dealt(order, Deal { id, ..Deal::new(rating, Wish::MyLevel, 0) }),
        _ => attempt(order, id, points, is_solved),
    }
}

fn play(history: &mut History, attempts: usize, random: &mut ChaCha8Rng) -> Vec<Entry> {
    let one = |_| {
        let (order, points) = (history.rating().next_order(), history.rating().points());
        let entry = attempt(order, random.random(), points, random.random_bool(0.75));
        history.add(entry.clone());
        entry
    };
    (0..attempts).map(one).collect()
}

fn link(history: &History) -> String {
    let entries = history.summary(Vec::new(), date("2027-01-01"));
    Link { entries, settings: String::new() }.write().unwrap()
}

fn follow(link: &str, history: &mut History) {
    history.extend(Link::find(link).unwrap().entries);
}

#[test]
fn a_short_link_gives_a_new_device_the_rating_and_changes_nothing_at_home() {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    // The second number is of attempts on another device, which have the same orders.
    for (own, others) in (0..20).flat_map(|it| [(it, 0), (it, 1), (it, it)]).chain([(3000, 40)]) {
        let (mut home, mut new) = (History::default(), History::default());
        play(&mut home, own, random);
        home.extend(play(&mut History::default(), others, random));
        let (text, before) = (link(&home), home.rating().clone());
        assert!(text.len() < 450, "{}", text.len());
        follow(&text, &mut new);
        follow(&text, &mut home);
        assert_eq!((new.rating().now, home.rating()), (before.now, &before), "{own} {others}");
        assert_eq!(new.rating().recent(8), before.recent(8));
    }
}

#[test]
fn two_devices_that_only_swap_links_agree() {
    let random = &mut ChaCha8Rng::seed_from_u64(2);
    let (mut one, mut other) = (History::default(), History::default());
    for (here, there) in [(100, 0), (3, 5), (0, 60), (7, 7), (1, 0)] {
        play(&mut one, here, random);
        play(&mut other, there, random);
        follow(&link(&one), &mut other);
        follow(&link(&other), &mut one);
        assert_eq!(one.rating().now, other.rating().now, "{here} {there}");
    }
}

#[test]
fn an_attempt_keeps_its_own_difficulty_and_counts_once() {
    let points = |entries: &[Entry]| history(entries.to_vec()).rating().recent(9);
    let (hard, missed) = (attempt(0, 99, 1400, true), attempt(5, 99, 700, false));
    assert!(points(std::slice::from_ref(&hard)) > points(&[attempt(0, 99, 700, true)]));
    assert_eq!(points(&[missed, hard]), points(&[attempt(0, 99, 1400, false)]));
}

#[test]
fn figures_that_play_cannot_reach_are_refused() {
    for entry in [attempt(u32::MAX, 99, 900, true), attempt(0, 99, u16::MAX, true)] {
        let text = Link { entries: vec![entry], settings: String::new() }.write().unwrap();
        assert!(Link::find(&text).is_err());
    }
}
