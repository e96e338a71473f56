//! Fails each read and write in turn, through play, an export and an import.

use std::collections::BTreeSet;

use bevy::prelude::default;

use super::device::{Device, Disk};
use crate::{
    action::Action,
    history::{Archive, History},
    level::Level,
    modes::Setup,
    notice::{Notice, SaveProblem},
    storage::export,
};

/// The next match moves a page out of the ledger, and adds to a volume that is already stored.
const STORED: usize = 70;
const SEED: u64 = 9000;
const SOLO: Action = Action::Replace(Setup::Solo { level: Level::Easy, seed: None });

fn after_wins(wins: usize, seed: u64) -> Device {
    let mut device = Device::start(default(), seed);
    for _ in 0..wins {
        device.act(SOLO);
        device.win();
    }
    device
}

/// Five wins, a daily result and a puzzle's row.
fn other_devices_file() -> Vec<u8> {
    let mut device = after_wins(5, 5000);
    device.act(Action::Start(Setup::Daily { level: Level::Hard, date: None }));
    device.win();
    device.act(Action::Start(Setup::Shifty { level: Level::Easy, seed: None }));
    device.guess("1234".parse().unwrap());
    device.export().unwrap()
}

/// Tells whether the import worked.
fn play_export_and_import(device: &mut Device, file: &[u8]) -> bool {
    device.act(SOLO);
    device.win();
    device.act(SOLO);
    device.guess("1111".parse().unwrap());
    match device.export() {
        Some(bytes) => {
            let Archive { tallies, entries, .. } = export::read(&bytes).unwrap().0;
            assert_eq!((tallies.len(), entries.len()), (STORED + 1, STORED + 1));
        }
        None => assert!(matches!(device.notices.last(), Some(Notice::ExportNotRead))),
    }
    device.import(file, |_, _| false)
}

fn could_not_start(device: &Device) -> bool {
    device.notices.iter().any(|it| matches!(it, Notice::CannotSave(SaveProblem::Unreadable)))
}

struct Run {
    disk: Disk,
    file: Vec<u8>,
    operations: usize,
    expected: Archive,
}

fn run_without_failures() -> Run {
    let disk = Disk { records: after_wins(STORED, 1).disk().records.clone(), ..default() };
    let (mut device, file) = (Device::start(disk.clone(), SEED), other_devices_file());
    assert!(play_export_and_import(&mut device, &file));
    let operations = device.disk().operations;
    let expected = device.restarted(0).archive();
    assert_eq!((expected.tallies.len(), expected.entries.len()), (STORED + 6, STORED + 7));
    Run { disk, file, operations, expected }
}

#[test]
fn after_any_failure_and_a_retry_the_save_is_as_if_nothing_had_failed() {
    let Run { disk, file, operations, mut expected } = run_without_failures();
    // A restart returns to the last match, which renumbers them.
    expected.games.iter_mut().for_each(|game| game.recency = 0);
    for first in 0..operations {
        for (count, stores_failed_writes) in
            [(1, false), (1, true), (2, true), (9999, false), (9999, true)]
        {
            let failing = first..first + count;
            let mut device =
                Device::start(Disk { failing, stores_failed_writes, ..disk.clone() }, SEED);
            if could_not_start(&device) {
                device.act(SOLO);
                device.win();
                assert!(device.export().is_none() && !device.import(&file, |_, _| false));
                assert!(device.disk().records == disk.records, "operation {first}");
                continue;
            }
            let is_imported = play_export_and_import(&mut device, &file);
            device.disk().failing = 0..0;
            assert!(is_imported || device.import(&file, |_, _| false), "operation {first}");
            device.act(Action::Leave);
            let mut found = device.restarted(0).archive();
            found.games.iter_mut().for_each(|game| game.recency = 0);
            assert!(found == expected, "operation {first}, {count} times, {stores_failed_writes}");
        }
    }
}

#[test]
fn a_kill_at_any_operation_loses_nothing_stored_and_counts_nothing_twice() {
    let Run { disk, file, operations, expected } = run_without_failures();
    let ids = |archive: &Archive| BTreeSet::from_iter(archive.tallies.iter().map(|it| it.id));
    let (before, theirs) =
        (Device::start(disk.clone(), 0).archive(), export::read(&file).unwrap().0);
    for last in 0..operations {
        let mut device = Device::start(Disk { failing: last..usize::MAX, ..disk.clone() }, SEED);
        if !could_not_start(&device) {
            play_export_and_import(&mut device, &file);
        }
        let mut device = device.restarted(0);
        let counts_each_once = |device: &mut Device| {
            let archive = device.archive();
            let played = device.app.world().resource::<History>().totals(Level::Easy).played;
            assert_eq!(
                [archive.tallies.len(), played as usize],
                [ids(&archive).len(); 2],
                "operation {last}"
            );
            ids(&archive)
        };
        assert!(counts_each_once(&mut device).is_superset(&ids(&before)));
        assert!(device.import(&file, |_, _| false));
        let found = counts_each_once(&mut device);
        assert!(
            found.is_superset(&(&ids(&before) | &ids(&theirs))) && found.is_subset(&ids(&expected))
        );
    }
}

#[test]
fn a_backup_restores_tallies_that_were_lost_without_counting_them_again() {
    let mut device = after_wins(STORED, 1);
    let backup = device.export().unwrap();
    device.disk().records.insert("tallies-a0".into(), "damaged".into());
    device.disk().records.retain(|key, _| !key.starts_with("history-"));
    let mut device = device.restarted(SEED);
    let played = |device: &Device| {
        device.app.world().resource::<History>().totals(Level::Easy).played as usize
    };
    assert!(device.import(&other_devices_file(), |_, _| false));
    assert_eq!(played(&device), STORED + 5);
    assert!(device.import(&backup, |_, _| false));
    assert_eq!((played(&device), device.archive().tallies.len()), (STORED + 5, STORED + 5));
}

#[test]
fn a_wrong_character_in_the_ledger_costs_no_more_than_it_touches() {
    let mut device = after_wins(31, 1);
    for lock in code_breaker_core::journey::Lock::all().take(5) {
        device.act(Action::Replace(Setup::Lock(lock)));
        device.win();
    }
    let records = device.disk().records.clone();
    for at in (0..records["history"].len()).step_by(7) {
        let mut disk = Disk { records: records.clone(), ..default() };
        disk.records.get_mut("history").unwrap().replace_range(at..=at, "x");
        let mut device = Device::start(disk.clone(), SEED);
        if could_not_start(&device) {
            assert!(device.disk().records == disk.records, "character {at}");
            continue;
        }
        let history = device.app.world().resource::<History>();
        let stars = history.progress().total(code_breaker_core::journey::Lock::all());
        assert!(stars >= 9 && device.archive().tallies.len() >= 29, "character {at}");
    }
}
