use std::collections::HashSet;

use code_breaker_core::{Challenge, ChallengeError, Refusal, Rules, RulesError};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Players keep links, so these can never change.
fn golden() -> [(Challenge, &'static str); 6] {
    [
        ((4, 6, true, 10), false, "2526", 7, "72RS-PT14-74BH"),
        ((4, 6, true, 10), false, "2526", 0, "03RK-8NVK-WY5J"),
        ((4, 6, false, 10), false, "2365", 1, "134B-B6CB-Y5AA"),
        ((5, 8, true, 10), true, "46274", 20, "M68H-XAMJ-JKE7"),
        ((3, 2, true, 1), false, "111", 32, "0185-8MQM-53ZW"),
        ((6, 10, true, 20), true, "000000", u64::MAX, "Z7KD-J731-ASY3"),
    ]
    .map(|((positions, pieces, repeats, tries), strict, code, salt, text)| {
        let rules = Rules::new(positions, pieces, repeats, tries).unwrap();
        (Challenge::new(rules, strict, code.parse().unwrap(), salt).unwrap(), text)
    })
}

fn boards() -> impl Iterator<Item = Rules> {
    let shapes = (3..=6).flat_map(|positions| (2..=10).map(move |pieces| (positions, pieces)));
    shapes.flat_map(|(positions, pieces)| {
        (1..=20)
            .flat_map(move |tries| [true, false].map(|on| Rules::new(positions, pieces, on, tries)))
            .flatten()
    })
}

/// The ways in which a text arrives.
fn settings(text: &str) -> [String; 6] {
    [
        text.to_owned(),
        text.replace('-', ""),
        format!("https://example.org/play/?challenge={text}&count=1"),
        format!("Look https://example.org/?challenge={text} have fun"),
        format!("can you beat {text} with five tries"),
        format!("my best code: {}. Good luck", text.replace('-', " ")),
    ]
}

fn places(text: &str) -> Vec<usize> {
    (0..text.len()).filter(|&at| text.as_bytes()[at] != b'-').collect()
}

fn with_one_wrong(text: &str, at: usize) -> impl Iterator<Item = String> {
    let wrong = Challenge::ALPHABET.chars().filter(move |&other| !text[at..].starts_with(other));
    wrong.map(move |other| format!("{}{other}{}", &text[..at], &text[at + 1..]))
}

fn with_one_dropped(text: &str) -> impl Iterator<Item = String> {
    places(text).into_iter().map(|at| format!("{}{}", &text[..at], &text[at + 1..]))
}

fn assert_typo(damaged: &str) {
    for pasted in settings(damaged) {
        assert_eq!(Challenge::find(&pasted), Err(ChallengeError::Typo), "{pasted}");
    }
}

#[test]
fn a_text_always_means_the_same_match() {
    for (challenge, text) in golden() {
        assert_eq!(challenge.to_string(), text);
        for pasted in settings(text) {
            assert_eq!(Challenge::find(&pasted), Ok(challenge), "{pasted}");
        }
    }
}

#[test]
fn every_board_survives_the_trip() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for (rules, strict) in boards().flat_map(|rules| [(rules, false), (rules, true)]) {
        let code = rules.code_for_seed(random.next_u64());
        let text = Challenge::new(rules, strict, code, random.next_u64()).unwrap().to_string();
        assert_eq!(places(&text).len(), Challenge::LENGTH);
        let found = Challenge::find(&text).unwrap();
        assert_eq!((found.rules(), found.is_strict(), found.code()), (rules, strict, code));
    }
}

#[test]
fn the_salt_changes_every_group() {
    let (challenge, _) = golden()[0];
    let spell = |salt| Challenge::new(challenge.rules(), false, challenge.code(), salt).unwrap();
    let texts: Vec<_> = (0..32).map(|salt| spell(salt).to_string()).collect();
    let groups: HashSet<_> = texts.iter().flat_map(|text| text.split('-')).collect();
    assert_eq!(groups.len(), 3 * 32);
}

#[test]
fn what_a_chat_does_to_it_does_not_matter() {
    let (challenge, _) = golden()[0];
    for pasted in [
        "72rs-pt14-74bh",
        " 7 2 R S\r\nPT\t14\u{a0}74BH\n",
        "“72RS–PTl4—74BH”!?",
        "72R-SPT-I47-4BH",
        "\u{feff}try \u{2066}72\u{200b}RS\u{2011}PT\u{ad}14\u{2212}74BH\u{2069} now 🙂",
        "これ７２ＲＳ－ＰＴ１４－７４ＢＨです",
        "Try this—72RS-\nPT14-74BH - good luck",
        "try 72RS – PT14 – 74BH now",
        "the code is 72rspt1474bh, congratulations",
        "On 2026-12-25 call 0123-4567-8901 about *72RS-PT14-74BH*",
        "--challenge=72RS-PT14-74BH",
        "<HTTPS://EXAMPLE.ORG/?a=1&amp;CHALLENGE=72RS%2dPT14%2D74BH#top>",
        "https://example.org/?challenge=72RS+PT14%2074BH&b=2",
        "https://example.org/?challenge=72RS%E2%80%93PT14%E2%80%9374BH",
        "https://example.com/out?to=https%3A%2F%2Fexample.org%2F%3Fchallenge%3D72RS%2520PT1474BH",
        "(see https://example.org/?challenge=72RS-PT\n14-74BH). I bet you can't",
        "https://example.org/?challenge=72RS-P… or type 72RS-PT14-74BH",
    ] {
        assert_eq!(Challenge::find(pasted), Ok(challenge), "{pasted}");
    }
    assert_eq!(Challenge::find("oL85-8MQM-53ZW"), Ok(golden()[4].0));
}

#[test]
fn every_wrong_swapped_dropped_or_added_character_is_a_typo() {
    for (_, text) in golden() {
        let places = places(text);
        for &at in &places {
            with_one_wrong(text, at).for_each(|damaged| assert_typo(&damaged));
            for stranger in ['U', 'é', '?'] {
                assert_typo(&format!("{}{stranger}{}", &text[..at], &text[at + 1..]));
            }
        }
        for pair in places.windows(2) {
            let mut swapped = text.as_bytes().to_vec();
            swapped.swap(pair[0], pair[1]);
            if swapped != text.as_bytes() {
                assert_typo(str::from_utf8(&swapped).unwrap());
            }
        }
        with_one_dropped(text).for_each(|damaged| assert_typo(&damaged));
        for at in 0..=text.len() {
            for added in ('0'..='9').chain('A'..='Z') {
                assert_typo(&format!("{}{added}{}", &text[..at], &text[at..]));
            }
        }
    }
}

/// The checksum is linear, so which changes it catches does not depend on the sample.
#[test]
fn every_two_wrong_characters_are_a_typo() {
    let (_, text) = golden()[0];
    let places = places(text);
    for (index, &first) in places.iter().enumerate() {
        for once in with_one_wrong(text, first) {
            for &second in &places[..index] {
                with_one_wrong(&once, second).for_each(|twice| assert_typo(&twice));
            }
        }
    }
}

/// Each text is a damaged challenge beside a word, and happens to spell a sound one.
#[test]
fn a_neighbouring_word_never_shifts_a_damaged_text_into_another_match() {
    for pasted in [
        "7 2RSP-T147-4BH",
        "72R-SPT1-474B H",
        "72RS PT14 74BH ABC",
        "ABCD 72RS PT14 74BH",
        "try 72RS PT14 74BH-ABCD-EFG",
        "try 72RS-PT14-74BH-ABC now",
        "https://example.org/?challenge=72RSPT1474B H and more",
        "https://example.org/?challenge=72R-SPT1-474B H and more",
    ] {
        assert_eq!(Challenge::find(pasted), Err(ChallengeError::Typo), "{pasted}");
    }
}

#[test]
fn a_sound_checksum_does_not_excuse_an_impossible_match() {
    use ChallengeError::{Board, Code, Newer};
    for (text, error) in [
        ("7ARS-PT14-ER78", Newer),
        ("7TRS-PT14-W5ZZ", Newer),
        ("73CS-PT14-PZZ9", Board(RulesError::Pieces(11))),
        ("724S-PVD3-HCKS", Board(RulesError::Pieces(1))),
        ("72RD-PT14-EQJX", Board(RulesError::Tries(0))),
        ("72S7-PT14-PYWS", Board(RulesError::Tries(21))),
        ("72ES-PVEV-NT8M", Board(RulesError::TooFewPieces)),
        ("72RS-PT1B-W3KN", Code(Refusal::NoSuchPiece)),
        ("72TS-PT14-V5EN", Code(Refusal::RepeatInCode)),
        ("72RS-PJNK-P3AN", Code(Refusal::WrongLength)),
    ] {
        for pasted in settings(text) {
            assert_eq!(Challenge::find(&pasted), Err(error), "{pasted}");
        }
    }
    assert!(Board(RulesError::Tries(21)).to_string().ends_with("1 to 20 tries, not 21"));
    let easy = Rules::new(4, 6, false, 10).unwrap();
    assert_eq!(Challenge::new(easy, false, "2526".parse().unwrap(), 0), Err(Refusal::RepeatInCode));
}

#[test]
fn garbage_passes_less_than_once_in_a_million() {
    let (spellings, most_candidates) = (2.0 * 32.0, 64.0);
    let sound = spellings * boards().map(|rules| rules.code_count() as f64).sum::<f64>();
    let all = (Challenge::ALPHABET.len() as f64).powi(Challenge::LENGTH as i32);
    assert!(most_candidates * sound / all < 1e-6);

    let mut random = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..100_000 {
        let mut draw = || Challenge::ALPHABET.as_bytes()[random.next_u32() as usize % 32];
        let text: String = (0..Challenge::LENGTH).map(|_| char::from(draw())).collect();
        assert!(Challenge::find(&text).is_err(), "{text}");
    }
    assert_typo("0000-0000-0000");
}

#[test]
fn any_text_gets_an_answer() {
    for blank in ["", " \n", "\u{200b}", "\"--\"."] {
        assert_eq!(Challenge::find(blank), Err(ChallengeError::Empty));
    }
    let scraps =
        ["challenge=", "%", "%ff", "%C3", "-", "—", " ", "&", "7", "ABCD", "ß", "🙂", "\0"];
    let mut random = ChaCha8Rng::seed_from_u64(3);
    for length in (0..5000).map(|round| round % 24) {
        let text: String =
            (0..length).map(|_| scraps[random.next_u32() as usize % scraps.len()]).collect();
        assert!(Challenge::find(&text).is_err(), "{text}");
    }
    let (challenge, text) = golden()[0];
    for filler in ["challenge=", "ABCD-", "A ", "%25", "ÿ—", "good work team, "] {
        let pasted = format!("{}. {text}", filler.repeat(1_000_000 / filler.len()));
        assert_eq!(Challenge::find(&pasted), Ok(challenge), "{filler}");
    }
}
