use code_breaker_history::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Limited, Tab, Texts, any_entry, counted, history, shown, size};

/// The tabs take single steps in any order, and seldom look at what the others have done.
#[test]
fn tabs_that_write_and_tidy_blindly_and_are_killed_lose_no_saved_entry() {
    for seed in 0..30 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let (mut texts, mut saved) = (Texts::new(), Vec::new());
        let mut tabs: [Tab; 3] = Default::default();
        for _ in 0..1500 {
            let tab = &mut tabs[random.random_range(0..3)];
            match random.random_range(0..100) {
                0 => *tab = Tab::open(&mut texts),
                1..10 => tab.follow(&mut texts).unwrap(),
                10..35 => {
                    saved.push(any_entry(&mut random));
                    tab.add(saved.last().unwrap().clone());
                    tab.journal.write(&mut texts).unwrap();
                }
                _ => _ = tab.journal.tidy(&mut texts).unwrap(),
            }
        }
        let last = Tab::open(&mut texts);
        assert!(last.lost.is_nothing() && texts.len() < 100, "seed {seed}: {} keys", texts.len());
        assert_eq!(shown(&last.history), shown(&history(saved)), "seed {seed}");
    }
}

fn with_wins(ids: std::ops::Range<u64>) -> (Texts, Tab) {
    let (mut texts, mut tab) = (Texts::new(), Tab::default());
    ids.for_each(|id| tab.add(Entry::Ended(counted(id, id, 4, true))));
    tab.journal.write(&mut texts).unwrap();
    (texts, tab)
}

#[test]
fn an_import_needs_room_only_for_what_it_adds_and_without_room_changes_nothing() {
    let ((mut texts, mut tab), file) = (with_wins(0..3000), with_wins(0..3010).1.journal.export());
    let before = texts.clone();
    for (spare, expected) in [(100, Err(StoreFailure::NoRoom)), (700, Ok(()))] {
        assert!(texts == before && tab.history.kept().end == 3000);
        let mut store = Limited { texts: &mut texts, room: size(&before) + spare, writes_left: 9 };
        assert_eq!(tab.journal.import(&file, &mut store, &mut tab.history), expected);
    }
    let mut full = Limited { texts: &mut texts, room: 0, writes_left: 0 };
    assert_eq!(tab.journal.import(&file, &mut full, &mut tab.history), Ok(()));
    assert_eq!(Tab::open(&mut texts).journal.export(), file);
}

#[test]
fn a_running_game_writes_again_what_has_gone_from_the_store() {
    let (mut texts, mut tab) = with_wins(0..5);
    texts.clear();
    tab.follow(&mut texts).unwrap();
    tab.journal.write(&mut texts).unwrap();
    assert_eq!(Tab::open(&mut texts).history.kept(), 0..5);
}

#[test]
fn a_damaged_page_is_told_once_and_its_damaged_line_is_kept() {
    let (mut texts, _) = with_wins(0..5);
    let (key, page) = texts.iter_mut().next().unwrap();
    let (key, line) = (key.clone(), page.split("; ").nth(3).unwrap().to_owned());
    *page = page.replace(&line, &line[1..]);
    let mut tab = Tab::open(&mut texts);
    tab.journal.write_rewrites(&mut texts).unwrap();
    assert_eq!((tab.lost.known.matches, &*texts[&format!("damaged-{key}-1")]), (1, &line[1..]));
    let again = Tab::open(&mut texts);
    assert!(again.lost.is_nothing() && again.history.kept() == (0..4));
}

#[test]
fn a_page_of_a_later_format_is_left_alone() {
    let mut texts = Texts::from([("entries-1".into(), "(version:4); other lines".into())]);
    let (mut journal, before) = (Journal::default(), texts.clone());
    let changes = journal.changes(&mut texts).unwrap().unwrap();
    assert!(journal.take_in(changes, &mut History::default()).has_newer);
    journal.write_rewrites(&mut texts).unwrap();
    assert_eq!(texts, before);
}
