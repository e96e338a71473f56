//! What must hold for any input to each parser. `docs/building.md` shows how to run the fuzzer.

use code_breaker::testing::{Launch, LaunchOption, Level, read_export, read_link, read_record};
use code_breaker_core::{
    Challenge, Position, ShownClue,
    notation::{Alphabet, link_value, read_clues},
};
use code_breaker_links::{DareLink, Envelope, Exchanges};

/// As a record, and as a page whose entries are these bytes with a checksum each.
pub fn save(bytes: &[u8]) {
    read_record(&String::from_utf8_lossy(bytes));
    let lines = bytes.split(|&byte| byte == b'\n').map(|body| {
        data_encoding::BASE64URL_NOPAD
            .encode(&[body, &crc32fast::hash(body).to_le_bytes()].concat())
    });
    read_record(&Vec::from_iter(lines).join("; "));
}

pub fn import(bytes: &[u8]) {
    read_export(bytes);
}

pub fn challenge(bytes: &[u8]) {
    if let Ok(found) = Challenge::find(&String::from_utf8_lossy(bytes)) {
        assert_eq!(Challenge::find(&found.to_string()), Ok(found));
        _ = found.to_match().after([0, 1, 2].map(|seed| found.rules().code_for_seed(seed)));
    }
}

/// As a link, and as the body of one: no fuzzer would get past the checksum.
pub fn dare(bytes: &[u8]) {
    let readings = [
        DareLink::find(&String::from_utf8_lossy(bytes)),
        DareLink::read(&Envelope::seal(1, bytes)),
        DareLink::read(&Envelope::seal(2, bytes)),
    ];
    for link in readings.into_iter().flatten() {
        let mut exchanges = Exchanges::default();
        exchanges.receive(&link);
        exchanges.claim(&link);
        exchanges.overhear(&link);
        exchanges.iter().for_each(|it| _ = exchanges.score(it));
        assert_eq!(DareLink::find(&link.query()), Ok(link));
    }
}

/// The same two ways.
pub fn progress(bytes: &[u8]) {
    read_link(&String::from_utf8_lossy(bytes));
    read_link(&format!("progress={}", Envelope::seal(1, bytes)));
}

pub fn address(bytes: &[u8]) {
    _ = Launch::from_query(&String::from_utf8_lossy(bytes)).0.setup(Level::Easy);
}

/// The first line may name the pieces.
pub fn clue(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let mut launch = Launch::default();
    if LaunchOption::named("clues").is_some_and(|option| option.set(&mut launch, &text).is_ok()) {
        _ = launch.setup(Level::Medium);
    }
    let named = text.split_once('\n').and_then(|(first, rest)| Some((first.parse().ok()?, rest)));
    let (alphabet, text) = named.unwrap_or((Alphabet::digits(), &text));
    if let Ok(riddle) = read_clues(text, &alphabet, None) {
        _ = riddle.stated.shape(&riddle.shown());
    }
    let read =
        |text: &str| read_clues(text, &alphabet, Some(4)).map(|it| it.shown()).unwrap_or_default();
    let mut clues = read(text);
    clues.rows.truncate(24);
    // Where `?` is a piece, a hole may have no sign that reads as one.
    let can_be_written =
        |it: &&ShownClue| it.plain().is_some() || !alphabet.to_string().contains('?');
    for &clue in clues.rows.iter().filter(can_be_written) {
        assert_eq!(read(&alphabet.write_clue(clue)).rows, [clue]);
    }
    if !clues.rows.is_empty() && clues.rows.iter().all(|it| it.slots() == 4) {
        let link = format!("?clues={}&board=4x10", link_value(&clues));
        assert_eq!(read_clues(&link, &Alphabet::digits(), Some(4)).unwrap().shown(), clues);
    }
    if let Ok(position) = Position::of_shown(Level::Medium.rules(), &clues) {
        _ = (position.count().finish(), position.teach(&[], &[]).finish());
    }
}

/// Under cargo-fuzz, the fuzzer's entry point. Otherwise a program that replays the files it is given.
#[macro_export]
macro_rules! target {
    ($check:ident) => {
        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_target!(|bytes: &[u8]| $crate::$check(bytes));

        #[cfg(not(fuzzing))]
        fn main() -> std::io::Result<()> {
            std::env::args_os()
                .skip(1)
                .try_for_each(|file| std::fs::read(file).map(|bytes| $crate::$check(&bytes)))
        }
    };
}
