use code_breaker_core::{Level, Puzzle, journey::Lock};
use code_breaker_history::*;
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::{any_entry, counted, date, history, shown};

#[test]
fn neither_the_order_of_entries_nor_a_repeat_changes_anything() {
    for seed in 0..200 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut entries = Vec::from_iter((0..80).map(|_| any_entry(&mut random)));
        let expected = shown(&history(entries.clone()));
        entries.extend_from_within(..30);
        entries.shuffle(&mut random);
        let mut step_by_step = History::default();
        for (step, entry) in entries.into_iter().enumerate() {
            step_by_step.add(entry);
            if step % 20 == 0 {
                shown(&step_by_step);
            }
        }
        assert_eq!(shown(&step_by_step), expected, "seed {seed}");
    }
}

#[test]
fn of_two_endings_of_a_match_the_better_counts_once() {
    let replaced = Finished { stop: Some(Stop::Replaced), ..counted(0, 1, 1, false) };
    let mut helped = counted(3, 1, 1, true);
    helped.rows.helped = true;
    let endings = [replaced, counted(1, 1, 2, false), counted(2, 1, 4, true), helped];
    for best in 0..endings.len() {
        let history = history(endings[..=best].iter().cloned().map(Entry::Ended));
        let totals = history.totals(Level::Medium);
        assert_eq!((history.kept(), history.past_match(0)), (0..1, Some(&endings[best])));
        assert_eq!((totals.played, totals.won(), totals.helped_wins), (1, (best > 1).into(), 0));
    }
}

#[test]
fn a_best_streak_that_came_of_a_union_outlasts_a_later_loss() {
    let win = |order, id, streak| {
        Entry::Ended(Finished { played: Played::Counted { streak }, ..counted(order, id, 0, true) })
    };
    let mut history = history((0..3).flat_map(|n| [10, 20].map(|id| win(n, id + n, n as u32 + 1))));
    assert_eq!(history.unrecorded_bests(), [Entry::BestStreak(Level::Medium, 6)]);
    history.extend(history.unrecorded_bests());
    let before = history.clone();
    history.add(Entry::Ended(counted(1, 99, 1, false)));
    let totals = history.totals(Level::Medium);
    assert_eq!((totals.streak, totals.best_streak, history.unrecorded_bests()), (2, 6, vec![]));
    assert!(Gains::between(&before, &history).shortens_a_streak);
}

#[test]
fn a_match_takes_its_place_from_what_was_known_and_not_from_its_date() {
    let mut history =
        history([Entry::Ended(Finished { date: date("2028-01-02"), ..counted(0, 9, 1, false) })]);
    for id in 1..4 {
        history
            .add(Entry::Ended(Finished { order: history.next_order(), ..counted(0, id, 0, true) }));
    }
    assert_eq!(history.totals(Level::Medium).streak, 3);
}

#[test]
fn a_day_that_was_won_before_flying_west_stays_in_the_streak() {
    let days = ["2027-03-01", "2027-03-02", "2027-03-03", "2028-03-01"];
    let history = history(days.map(|day| Entry::Day(Level::Easy, date(day), Some(4))));
    let streak = |today| history.calendar().streak(date(today), &[]);
    assert_eq!(["2027-03-02", "2027-03-03", "2027-03-04", "2027-03-05"].map(streak), [3, 3, 3, 0]);
}

#[test]
fn the_latest_mistakes_go_round_from_the_newest_and_skip_the_mended() {
    let mut history = history((1..=60).flat_map(|id| {
        let ended = counted(id, id, 2, true);
        let review = Review { id, fingerprint: ended.fingerprint(), cost: None, mistake: Some(1) };
        [Entry::Ended(ended), Entry::Reviewed(review)]
    }));
    history.add(Entry::Mended(59));
    let next = |after| history.mistakes().next(after).unwrap().id;
    assert_eq!([None, Some(60), Some(58), Some(11), Some(59)].map(next), [60, 58, 57, 60, 58]);
    assert_eq!(history.mistakes().waiting(), 49);
}

#[test]
fn a_days_puzzle_is_known_by_its_seed() {
    for day in ["1970-01-01", "2027-02-28", "9999-12-31"].map(date) {
        let ((level, grade), seed) = (Puzzle::kind_of_day(day), Puzzle::seed_of_day(day));
        assert_eq!(Secret::of_puzzle(level, grade, seed), Secret::DailyPuzzle(day));
        for other in [7, seed + 50, u64::MAX] {
            assert_eq!(Secret::of_puzzle(level, grade, other), Secret::Puzzle(level, grade, other));
        }
    }
}

#[test]
fn a_clean_run_within_one_vault_opens_its_last_lock_and_the_next_lock_leads_on() {
    let lock = |number| Lock::new(number).unwrap();
    let after = |stars: &[(usize, u8)]| {
        let mut history = History::default();
        history.extend(stars.iter().map(|&(number, stars)| Entry::Lock(lock(number), stars)));
        history.progress().clone()
    };
    assert!(!after(&[(1, 3), (2, 3), (3, 2), (4, 3), (5, 3)]).can_play(lock(10)));
    assert!(!after(&[(9, 3), (10, 3), (11, 3)]).can_play(lock(20)));
    let run = after(&[(3, 3), (1, 3), (2, 3)]);
    assert!(run.can_play(lock(10)) && !run.can_play(lock(9)) && !run.can_play(lock(11)));
    assert_eq!(run.next_lock(), Some(lock(4)));
    assert_eq!(after(&[(1, 3), (2, 3), (3, 3), (10, 1)]).next_lock(), Some(lock(11)));

    let last_locks = Lock::all().filter(|it| *it == it.vault().finale());
    let only_last = after(&Vec::from_iter(last_locks.map(|it| (it.number(), 1))));
    assert_eq!(only_last.next_lock(), Some(Lock::FIRST));
}
