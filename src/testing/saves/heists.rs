//! A heist across kills, tabs, devices and days.

use code_breaker_core::{Date, Move, Piece, Puzzle};
use code_breaker_history::HeistRun;

use super::{
    faults::{day, hint},
    tab::Tab,
};
use crate::{
    app::PlatformReply,
    features::{Action, Setup, Shareable, for_tests::Kind},
};

const HEIST: Setup = Setup::Heist(None);

fn solve(tab: &mut Tab, locks: usize) {
    for _ in 0..locks {
        tab.win();
        tab.act(Action::FinishOpening);
    }
}

/// Each answer is another than the one before.
fn miss(tab: &mut Tab, times: usize) {
    let state = tab.game().unwrap().state.clone();
    let wrong = state.rules().codes().filter(|&it| Some(it) != state.secret_code());
    wrong.skip(open_run(tab).misses().into()).take(times).for_each(|code| tab.guess(code));
    tab.act(Action::FinishOpening);
}

fn open_run(tab: &Tab) -> HeistRun {
    let Kind::Heist(run) = tab.game().unwrap().kind() else { panic!("no run is on screen") };
    run
}

/// Its locks, its misses, and how many locks had a hint.
fn figures(run: HeistRun) -> (usize, u8, usize) {
    (run.solved(), run.misses(), run.hints())
}

fn result(tab: &Tab, date: Date) -> Option<(usize, u8, usize)> {
    tab.history().heists().result(date).map(figures)
}

fn begun(seed: u64, locks: usize, misses: usize) -> Tab {
    let mut tab = Tab::new(seed);
    tab.start(HEIST);
    solve(&mut tab, locks);
    miss(&mut tab, misses);
    tab
}

#[test]
fn no_way_of_leaving_forgets_a_lock_a_miss_or_a_hint() {
    let ways: [fn(Tab) -> Tab; 5] = [
        |tab| tab.restarted(2),
        |tab| tab.another(2),
        |mut tab| {
            tab.start(Setup::Heist(Some(day(-3))));
            tab
        },
        |mut tab| {
            let mut other = Tab::new(2);
            other.import_from(&mut tab);
            other
        },
        |mut tab| {
            let (link, mut other) = (tab.copy(Shareable::Progress).unwrap(), Tab::new(2));
            other.take_in(PlatformReply::Link(link), false).unwrap();
            other
        },
    ];
    for way in ways {
        let mut tab = begun(1, 2, 1);
        hint(&mut tab);
        let mut tab = way(tab);
        tab.clock().today = day(1);
        tab.start(Setup::Heist(Some(day(0))));
        assert_eq!((figures(open_run(&tab)), open_run(&tab).days_late()), ((2, 1, 1), 0));
        miss(&mut tab, 1);
        solve(&mut tab, 3);
        assert_eq!(result(&tab, day(0)), Some((5, 2, 1)));
    }
}

#[test]
fn a_kill_as_a_door_opens_goes_on_with_the_next_lock() {
    let mut tab = begun(1, 1, 0);
    tab.win();
    let mut tab = tab.restarted(2);
    tab.act(Action::FinishOpening);
    assert_eq!(figures(open_run(&tab)), (2, 0, 0));
}

#[test]
fn the_same_wrong_answer_is_one_miss_also_after_a_kill() {
    let mut tab = begun(1, 0, 2);
    let first = tab.game().unwrap().state.rules().codes().next().unwrap();
    tab.act(Action::Play(Move::Submit));
    let mut tab = tab.restarted(2);
    tab.guess(first);
    assert_eq!(figures(open_run(&tab)), (0, 2, 0));
}

#[test]
fn two_tabs_play_one_run() {
    let mut one = begun(1, 0, 1);
    let mut other = one.another(2);
    solve(&mut other, 1);
    miss(&mut other, 1);
    one.settle();
    assert_eq!(figures(open_run(&one)), (1, 2, 0));
    miss(&mut one, 1);
    other.settle();
    for tab in [&one, &other] {
        assert_eq!(
            (result(tab, day(0)), tab.history().heists().runs().count()),
            (Some((1, 3, 0)), 1)
        );
    }
    assert!(other.game().is_none_or(|game| !matches!(game.kind(), Kind::Heist(_))));
}

#[test]
fn practice_and_a_second_start_leave_the_result_as_it_is() {
    let mut tab = begun(1, 1, 3);
    for twist in tab.history().heists().result(day(0)).unwrap().order() {
        tab.start(Setup::HeistPractice(day(0), twist));
        tab.win();
    }
    tab.act(Action::Leave);
    tab.start(HEIST);
    assert!(tab.game().is_none());
    assert_eq!(result(&tab, day(0)), Some((1, 3, 0)));
}

#[test]
fn of_two_first_attempts_the_better_stands_on_both_devices() {
    let (mut worse, mut better) = (begun(1, 2, 3), begun(2, 2, 2));
    worse.import_from(&mut better);
    better.import_from(&mut worse);
    better.start(HEIST);
    assert_eq!(figures(open_run(&better)), (2, 2, 0), "its open lock has not been seen");
    solve(&mut better, 3);
    worse.import_from(&mut better);
    assert_eq!([&worse, &better].map(|it| result(it, day(0))), [Some((5, 2, 0)); 2]);
}

#[test]
fn a_run_ends_once_another_device_has_shown_its_open_lock() {
    let (mut behind, mut ahead) = (begun(1, 1, 0), begun(2, 3, 3));
    behind.import_from(&mut ahead);
    behind.start(HEIST);
    assert!(behind.game().is_none());
    assert_eq!(result(&behind, day(0)), Some((3, 3, 0)));
}

#[test]
fn the_plain_lock_gives_the_daily_puzzles_stars_and_says_if_it_was_seen() {
    let mut tab = begun(1, 4, 0);
    solve(&mut tab, 1);
    assert_eq!(tab.history().progress().daily_puzzle(day(0)), Some(3));
    assert!(!tab.copy(Shareable::Heist(day(0))).unwrap().contains("seen"));

    let (mut tab, (level, grade)) = (Tab::new(1), Puzzle::kind_of_day(day(0)));
    tab.start(Setup::Puzzle { level, grade, seed: Some(Puzzle::seed_of_day(day(0))) });
    hint(&mut tab);
    tab.win();
    tab.start(HEIST);
    solve(&mut tab, 5);
    assert_eq!(tab.history().progress().daily_puzzle(day(0)), Some(2));
    assert!(tab.copy(Shareable::Heist(day(0))).unwrap().contains("with a code already seen"));
}

#[test]
fn a_link_carries_old_results_whole() {
    let mut tab = begun(1, 1, 1);
    hint(&mut tab);
    solve(&mut tab, 2);
    miss(&mut tab, 2);
    tab.clock().today = day(40);
    let (link, mut other) = (tab.copy(Shareable::Progress).unwrap(), Tab::new(2));
    assert_eq!(other.take_in(PlatformReply::Link(link.clone()), false).unwrap().gains.days, 1);
    assert_eq!(tab.take_in(PlatformReply::Link(link), false).map_or(0, |it| it.gains.days), 0);
    let text = other.copy(Shareable::Heist(day(0))).unwrap();
    assert!(
        text.contains(
            "🟢🔶🟢➖➖\nThe alarm went off!\n3 of 5 locks, 3 misses, a hint on 1 lock\n"
        ),
        "{text}"
    );
}

#[test]
fn a_heist_that_was_only_opened_has_not_begun_but_keeps_its_row_past_midnight() {
    let mut tab = begun(1, 0, 0);
    tab.act(Action::Play(Move::Place(Piece::new(0).unwrap())));
    tab.act(Action::Leave);
    assert_eq!(tab.history().heists().runs().count(), 0);
    tab.clock().today = day(1);
    tab.start(Setup::Heist(Some(day(0))));
    assert_eq!(
        (tab.game().unwrap().state.draft().slots()[0], open_run(&tab).days_late()),
        (Piece::new(0), 0)
    );
}

#[test]
fn a_result_stays_while_a_copy_of_its_run_goes_further() {
    let (mut ended, mut copy) = (begun(1, 1, 0), Tab::new(2));
    copy.import_from(&mut ended);
    copy.start(HEIST);
    solve(&mut copy, 1);
    miss(&mut ended, 3);
    ended.import_from(&mut copy);
    assert_eq!(result(&ended, day(0)), Some((1, 3, 0)));
    ended.start(HEIST);
    solve(&mut ended, 3);
    assert_eq!(result(&ended, day(0)), Some((5, 0, 0)));
}
