//! Fails each read and write in turn, through a migration, play, an export and an import.

use bevy::prelude::default;
use code_breaker_history::envelope::{VERSION, version};

use super::{
    earned::{Earned, shown},
    tab::{Disk, Tab},
};
use crate::{
    app::{Level, Notice, SaveProblem},
    features::{Action, Setup},
    play::Game,
};

const SEED: u64 = 9000;

fn released_save() -> Disk {
    let lines = include_str!("../../../tests/fixtures/save-2.txt").lines();
    let records = lines.filter_map(|line| line.split_once(' '));
    Disk { records: records.map(|(key, text)| (key.into(), text.into())).collect(), ..default() }
}

/// Five wins, a daily result and an unfinished match.
fn other_devices_file() -> Vec<u8> {
    let mut tab = Tab::new(5000);
    for setup in [Setup::solo(Level::Easy); 5]
        .into_iter()
        .chain([Setup::Daily { level: Level::Easy, date: None }])
    {
        tab.start(setup);
        tab.win();
    }
    tab.start(Setup::BullsAndCows);
    tab.miss();
    tab.settle();
    tab.export().unwrap()
}

/// Tells whether the import worked.
fn play_export_and_import(tab: &mut Tab, file: &[u8]) -> bool {
    tab.start(Setup::solo(Level::Easy));
    tab.win();
    tab.start(Setup::solo(Level::Easy));
    tab.miss();
    assert!(tab.export().is_some());
    tab.import(file, false).is_some()
}

fn could_not_start(tab: &Tab) -> bool {
    tab.problem() == Some(SaveProblem::Unreadable)
}

fn state(tab: &Tab) -> (String, Vec<Game>) {
    let mut again = tab.restarted(0);
    again.settle();
    // A restart returns to the last match, which renumbers them.
    let games =
        again.matches().by_recency().into_iter().map(|it| Game { recency: 0, ..it.clone() });
    (shown(again.history()), games.collect())
}

fn run_without_failures() -> (Tab, Vec<u8>, usize) {
    let (mut tab, file) = (Tab::alone_on(released_save(), SEED), other_devices_file());
    assert!(play_export_and_import(&mut tab, &file));
    assert_eq!(tab.history().totals(Level::Easy).played, 6);
    let operations = tab.disk().operations;
    (tab, file, operations)
}

#[test]
fn after_any_failure_and_a_retry_the_save_is_as_if_nothing_had_failed() {
    let (whole, file, operations) = run_without_failures();
    let expected = state(&whole);
    for first in 0..operations {
        for (count, stores_failed_writes) in [(1, true), (2, false), (9999, false), (9999, true)] {
            let disk =
                Disk { failing: first..first + count, stores_failed_writes, ..released_save() };
            let mut tab = Tab::alone_on(disk, SEED);
            if could_not_start(&tab) {
                tab.start(Setup::solo(Level::Easy));
                tab.win();
                assert!(tab.export().is_none() && tab.import(&file, false).is_none());
                assert!(tab.disk().records == released_save().records, "operation {first}");
                continue;
            }
            let is_imported = play_export_and_import(&mut tab, &file);
            tab.disk().failing = 0..0;
            assert!(is_imported || tab.import(&file, false).is_some(), "operation {first}");
            tab.act(Action::Leave);
            assert!(
                state(&tab) == expected,
                "operation {first}, {count} times, {stores_failed_writes}"
            );
        }
    }
}

#[test]
fn a_kill_between_any_two_writes_of_a_win_counts_it_once() {
    for writes in 0..3 {
        let mut tab = Tab::alone_on(Disk { fails_only_writes: true, ..default() }, 1);
        tab.start(Setup::solo(Level::Easy));
        tab.miss();
        let done = tab.disk().operations;
        tab.disk().failing = done + writes..usize::MAX;
        tab.win();
        let mut tab = tab.restarted(2);
        assert_eq!(tab.game().is_some(), writes == 0);
        if writes == 0 {
            tab.win();
        }
        let totals = tab.restarted(3).history().totals(Level::Easy).clone();
        assert_eq!((totals.played, totals.wins_by_tries), (1, vec![0, 1]));
    }
}

#[test]
fn a_kill_at_any_operation_loses_nothing_stored_and_counts_nothing_twice() {
    let (_, file, operations) = run_without_failures();
    let before = Earned::of(&Tab::alone_on(released_save(), 0));
    for last in 0..operations {
        let mut tab = Tab::alone_on(Disk { failing: last..usize::MAX, ..released_save() }, SEED);
        if !could_not_start(&tab) {
            play_export_and_import(&mut tab, &file);
        }
        // Release 2 looks at these, and saves nothing once one of them is newer.
        let records = tab.disk().records.clone();
        let is_guarded = version(&records["settings"]) == Some(VERSION);
        assert!(is_guarded || records == released_save().records, "operation {last}");

        let mut tab = tab.restarted(0);
        assert!(!tab.notices.iter().any(|it| matches!(it, Notice::Damaged(_))));
        assert!(tab.import(&file, false).is_some());
        assert_eq!(Earned::of(&tab).lost_since(&before), [""; 0], "operation {last}");
        let played = Level::ALL.map(|level| tab.history().totals(level).played);
        assert!([[5, 31, 0], [6, 31, 0]].contains(&played), "operation {last}: {played:?}");
    }
}
