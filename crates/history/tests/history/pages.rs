use code_breaker_history::{envelope::*, *};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{any_entry, counted};

fn page_of(entries: &[Entry]) -> String {
    page::write(Vec::from_iter(entries.iter().map(page::line)).iter().map(String::as_str))
}

fn entries_in(text: &str) -> (Vec<Entry>, page::Reading) {
    let mut entries = Vec::new();
    let reading = page::read(text, |_, entry| entries.extend(entry));
    (entries, reading)
}

#[test]
fn every_entry_reads_as_it_was_written() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for entry in (0..2000).map(|_| [any_entry(&mut random)]) {
        let (read, reading) = entries_in(&page_of(&entry));
        assert!(read == entry && reading.is_intact, "{entry:?}");
    }
}

#[test]
fn one_wrong_character_costs_at_most_its_entry_and_is_told_exactly() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let text = page_of(&Vec::from_iter((0..25).map(|_| any_entry(&mut random))));
    let (all, _) = entries_in(&text);
    for at in 0..text.len() {
        for wrong in ["A", "8", " ", ";", "é", ""].into_iter().filter(|&it| it != &text[at..=at]) {
            let (left, reading) = entries_in(&format!("{}{wrong}{}", &text[..at], &text[at + 1..]));
            let missing = Vec::from_iter(all.iter().filter(|it| !left.contains(it)).cloned());
            assert!(missing.len() <= 1 && left.len() + missing.len() == all.len(), "{at} {wrong}");
            let is_a_match = |it: &&Entry| matches!(it, Entry::Ended(_) | Entry::Counted(_));
            let Lost { known, has_unknown } = reading.lost;
            assert_eq!(
                (known.total(), known.matches, has_unknown),
                (missing.len(), missing.iter().filter(is_a_match).count(), false),
                "{at} {wrong}"
            );
        }
    }
}

#[test]
fn a_page_that_is_cut_short_tells_what_is_gone_and_one_without_its_ends_says_so() {
    let text = page_of(&Vec::from_iter((0..20).map(|id| Entry::Ended(counted(id, id, 1, true)))));
    for part in [&text[..text.len() / 2], &text[text.len() / 2..]] {
        let (left, reading) = entries_in(part);
        assert!(left.len() >= 9 && left.len() + reading.lost.known.matches == 20);
    }
    assert!(entries_in(&text[100..text.len() - 100]).1.lost.has_unknown);
}

#[test]
fn any_bytes_under_a_good_checksum_are_safe_and_stay_on_the_page() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let (mut history, base64) = (History::default(), data_encoding::BASE64URL_NOPAD);
    for _ in 0..5000 {
        let mut bytes = base64.decode(page::line(&any_entry(&mut random)).as_bytes()).unwrap();
        bytes.truncate(bytes.len() - 4);
        let at = random.random_range(0..bytes.len());
        bytes[at] = random.random_range(0..if at == 0 { 30 } else { 255 });
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        let line = base64.encode(&bytes);
        let text = page::write([&*line]);
        let (entries, reading) = entries_in(&text);
        assert!(reading.is_intact && text.contains(&line));
        history.extend(entries);
    }
    assert!(crate::shown(&history).contains("Finished"));
}

#[test]
fn a_record_with_a_wrong_character_is_never_taken_for_another_or_for_a_later_version() {
    let text = wrap((7, "seven"));
    for at in 0..text.len() {
        for wrong in ["2", "8", "x"] {
            let read = unwrap(&format!("{}{wrong}{}", &text[..at], &text[at + 1..]));
            assert!(
                [Ok((7, "seven".to_owned())), Err(Unreadable::Damaged)].contains(&read),
                "{at}"
            );
        }
    }
    assert_eq!(unwrap::<u8>("( version : 4, any{thing"), Err(Unreadable::Newer));
    assert_eq!(unwrap::<u8>("(version:0,data:1)"), Err(Unreadable::Damaged));
    assert_eq!(unwrap("(version:1,data:1)"), Ok(1));
}
