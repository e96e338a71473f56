//! The streak, and the day that is made up.

use rand::{SeedableRng, seq::SliceRandom};

use super::*;

fn day(number: i32) -> Date {
    date("2027-03-01").plus_days(number).unwrap()
}

fn won(number: i32) -> Entry {
    Entry::Day(Level::Easy, day(number), Some(4))
}

fn made_up(number: i32) -> Entry {
    Entry::LateDay(Level::Easy, day(number), Some(4))
}

/// Of this day, begun on that one, with so many locks solved.
fn run(number: i32, begun: i32, solved: usize) -> HeistRun {
    (0..solved).fold(HeistRun::new(day(number), day(begun), 0, 1), |run, _| run.solving())
}

fn caught(run: HeistRun) -> HeistRun {
    ["1111", "2222", "3333"].iter().fold(run, |run, it| run.missing(it.parse().unwrap()))
}

#[test]
fn a_heist_wins_its_day_with_all_five_locks_on_that_day() {
    let runs = [run(0, 0, 5), run(2, 2, 5), caught(run(3, 3, 4)), run(4, 5, 5)];
    let history = history(runs.map(Entry::Heist).into_iter().chain([won(1)]));
    let streak = |today| history.calendar().streak(day(today), &[]);
    assert_eq!([2, 3, 4, 5].map(streak), [3, 3, 0, 0]);
    assert_eq!(history.calendar().streaks(), [3]);
}

#[test]
fn a_day_is_lost_only_with_every_level_and_the_heist() {
    let mut history = history(Level::ALL.map(|level| Entry::Day(level, day(1), None)));
    history.add(won(0));
    assert_eq!(history.calendar().streak(day(1), &[]), 1);
    assert!(history.calendar().can_make_up(day(1), day(2)));
    history.add(Entry::Heist(caught(run(1, 1, 2))));
    assert_eq!(history.calendar().streak(day(1), &[]), 0);
    assert!(!history.calendar().can_make_up(day(1), day(2)));
}

#[test]
fn a_heist_that_was_left_holds_its_day_for_two_more() {
    let mut history = history([won(0), Entry::Heist(run(1, 1, 2)), won(2), won(3), won(4)]);
    assert_eq!([3, 4].map(|today| history.calendar().streak(day(today), &[])), [4, 3]);
    history.add(Entry::Heist(run(1, 1, 5)));
    assert_eq!(history.calendar().streak(day(4), &[]), 5);
}

#[test]
fn one_day_of_any_seven_can_be_made_up_within_two_days() {
    let mut history = history([won(0)]);
    let can =
        |history: &History, missed, today| history.calendar().can_make_up(day(missed), day(today));
    assert_eq!([0, 1, 2, 3, 4].map(|it| can(&history, 1, it)), [false, false, true, true, false]);
    assert!(!can(&history, 0, 1), "it was not missed");
    history.add(Entry::LateDay(Level::Hard, day(1), None));
    assert!(can(&history, 1, 3) && can(&history, 2, 3), "a loss spends nothing");
    history.add(made_up(1));
    assert_eq!(history.calendar().streak(day(2), &[]), 2);
    let others = [-6, -5, 2, 7, 8].map(|it| can(&history, it, it + 1));
    assert_eq!(others, [true, false, false, false, true]);
}

#[test]
fn a_late_heist_makes_its_day_up_by_the_same_rule() {
    let mut history = history([won(0)]);
    let counts = |history: &History, run| history.calendar().made_up_by(run).is_some();
    let runs = [run(1, 1, 5), run(1, 2, 5), run(1, 3, 5), run(1, 4, 5), caught(run(1, 2, 4))];
    assert_eq!(runs.map(|it| counts(&history, it)), [false, true, true, false, false]);
    history.add(history.calendar().made_up_by(runs[1]).unwrap());
    assert_eq!(history.calendar().streaks(), [2]);
    assert!(!counts(&history, run(3, 4, 5)) && !history.calendar().can_make_up(day(3), day(4)));
}

#[test]
fn two_devices_that_each_made_up_a_day_keep_both() {
    let history = history([won(0), made_up(1), won(2), made_up(3), won(4)]);
    assert_eq!(history.calendar().streak(day(4), &[]), 5);
    assert_eq!([9, 10].map(|it| history.calendar().allows(day(it))), [false, true]);
}

#[test]
fn a_day_that_another_device_had_won_spends_no_make_up() {
    for elsewhere in [won(1), Entry::Heist(run(1, 1, 5))] {
        let mut history = history([made_up(1)]);
        assert!(!history.calendar().can_make_up(day(3), day(4)));
        history.add(elsewhere);
        assert!(history.calendar().can_make_up(day(3), day(4)));
    }
}

fn told(history: &History, today: Date) -> String {
    let days = history.calendar();
    let recent = Calendar::days_to_make_up(today).map(|it| days.can_make_up(it, today));
    let all = (0..40).map(|it| (days.is_won(day(it)), days.is_made_up(day(it))));
    let (recent, all) = (Vec::from_iter(recent), Vec::from_iter(all));
    format!("{} {:?} {recent:?} {all:?}", days.streak(today, &[]), days.streaks())
}

/// What one sitting adds, by the rules and from what its device knows.
fn sitting(known: &History, today: i32, random: &mut ChaCha8Rng) -> Vec<Entry> {
    let (number, days) = (today - random.random_range(0..4) % 3, known.calendar());
    let (level, won_in) = (Level::ALL[random.random_range(0..3)], random.random_bool(0.7));
    let has_heist = known.heists().runs().any(|it| it.day == day(number));
    if random.random() && !has_heist {
        let run = match random.random_range(0..4) {
            0 => run(number, today, 2),
            1 => caught(run(number, today, 3)),
            _ => run(number, today, 5),
        };
        return [Entry::Heist(run)].into_iter().chain(days.made_up_by(run)).collect();
    }
    match known.days().on_level(level, day(number)) {
        None if number == today => vec![Entry::Day(level, day(number), won_in.then_some(3))],
        None if days.can_make_up(day(number), day(today)) => {
            vec![Entry::LateDay(level, day(number), won_in.then_some(3))]
        }
        _ => Vec::new(),
    }
}

#[test]
fn devices_agree_by_file_or_link_in_any_order_and_no_best_streak_falls() {
    let best = |history: &History| history.calendar().streaks().into_iter().max();
    let by_link = |history: &History, today| {
        let link = Link { entries: history.summary(Vec::new(), day(today)), ..Link::default() };
        Link::find(&link.write().unwrap()).unwrap().entries
    };
    let mut made_up_days = 0;
    for seed in 0..100 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let (mut devices, mut all) = (<[History; 2]>::default(), Vec::new());
        for today in 0..40 {
            for own in 0..2 {
                let before = best(&devices[own]);
                if random.random_bool(0.1) {
                    let entries = by_link(&devices[1 - own], today);
                    devices[own].extend(entries);
                }
                if random.random_bool(0.7) {
                    let entries = sitting(&devices[own], today, &mut random);
                    all.extend(entries.clone());
                    devices[own].extend(entries);
                }
                assert!(best(&devices[own]) >= before, "seed {seed}");
            }
        }
        all.shuffle(&mut random);
        let whole = history(all);
        let linked = history(devices.iter().rev().flat_map(|it| by_link(it, 39)));
        assert_eq!(told(&linked, day(39)), told(&whole, day(39)), "seed {seed}");
        assert!(devices.iter().all(|it| best(it) <= best(&whole)), "seed {seed}");
        made_up_days += (0..40).filter(|&it| whole.calendar().is_made_up(day(it))).count();
    }
    assert!(made_up_days > 200, "{made_up_days}");
}
