use code_breaker_core::{Challenge, Code, Date, Level, Rules, Twist};
use code_breaker_links::{Attempt, Dare, DareLink, LinkError, Name, PlayerScore, Reply, Score};
use data_encoding::BASE32_DNSSEC;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{challenge, dare, reply, rows};

const DARE: &str = "challenge=72RS-PT14-74BH&with=\
    04f01sd2hq9ehdm6ok1ik00385n620831ekh51ob00000000000012qqbvl0";
const REPLY: &str = "challenge=72RS-PZH9-5VZC&with=\
    04rg1sd2hq9ehdm6ok1ik00385n620831ekh51ob000000000000228389ims13rsshas2s71c2020fcrv5p9vlmor\
    2g7nur2mbg";
const DAILY: &str = "daily=2026-03-14&level=hard&with=\
    04gg1bkbl6e8574vpk0ga0ek3s1gs12qdv1qm081qbb0200000000000038gc9fc";
const SECOND_ROUND: &str = "challenge=72RS-PZH9-5VZC&with=\
    08e01r6vpeaftdm6ok1gi00389ims0010g0g6000segqlg8107utj7kq";

fn daily() -> DareLink {
    let (rules, day) = (Level::Hard.rules(), Date::new(2026, 3, 14).unwrap());
    let code = rules.code_for_date(day);
    let dare = Dare::new(Challenge::new(rules, false, code, 3).unwrap(), 5, Name::new("Zoë"));
    let attempt = Some(Attempt { guesses: vec![code], ..Attempt::default() });
    Dare { day: Some(day), attempt, ..dare }.into()
}

/// The link's bytes after `change`, with the checksum mended.
fn resealed(link: &DareLink, change: impl FnOnce(&mut [u8])) -> String {
    let mut bytes = BASE32_DNSSEC.decode(link.to_string().as_bytes()).unwrap();
    bytes.truncate(bytes.len() - 4);
    change(&mut bytes);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    BASE32_DNSSEC.encode(&bytes)
}

#[test]
fn the_links_of_version_1_never_change() {
    for (query, link) in [(DARE, dare().into()), (REPLY, reply()), (DAILY, daily())] {
        assert_eq!(link.query(), query);
        assert_eq!(DareLink::find(query), Ok(link));
    }
}

#[test]
fn the_first_parameter_alone_opens_the_code_to_play() {
    assert_eq!(Challenge::find(DARE), Ok(challenge("2526")));
    assert_eq!(Challenge::find(REPLY), Ok(challenge("6113")));
    assert!(DAILY.starts_with("daily=2026-03-14&level=hard&with="));
}

#[test]
fn a_link_survives_what_chats_do_to_it() {
    let link = format!("https://example.org/play/?{REPLY}");
    let every = |count: usize, joint: &str| {
        let parts = link.as_bytes().chunks(count).map(|part| str::from_utf8(part).unwrap());
        parts.collect::<Vec<_>>().join(joint)
    };
    let escaped = link.replace('=', "%3D").replace('&', "%26");
    for delivered in [
        format!("Play with = fun! ({link})."),
        format!("{link}thanks"),
        format!("{link}&utm_source=chat&fbclid=AbC_1#_=_"),
        format!("<a href=\"{0}\">{0}</a>", link.replace('&', "&amp;")),
        format!("{}… {link}", &link[..link.len() - 30]),
        format!("https://out.example/?to={escaped}&h=1"),
        format!("https://safe.example/?url={}", escaped.replace('%', "%25")),
        link.to_uppercase(),
        every(30, "\r\n> "),
        every(7, "\u{200b}"),
        every(11, "\u{ad}"),
    ] {
        assert_eq!(DareLink::find(&delivered), Ok(reply()), "{delivered}");
    }
}

#[test]
fn any_wrong_or_missing_character_is_noticed() {
    let text = reply().to_string();
    for place in 0..text.len() {
        let (before, after) = (&text[..place], &text[place + 1..]);
        for wrong in ('0'..='9').chain('a'..='z').filter(|&it| !text[place..].starts_with(it)) {
            assert_eq!(DareLink::read(&format!("{before}{wrong}{after}")), Err(LinkError::Damaged));
        }
        assert_eq!(DareLink::read(&format!("{before}{after}")), Err(LinkError::Damaged));
        assert_eq!(DareLink::read(before), Err(LinkError::Damaged));
    }
    assert_eq!(DareLink::find("challenge=ABCD-EFGH-JKMN"), Err(LinkError::Missing));
}

#[test]
fn a_later_version_asks_for_a_newer_game() {
    assert_eq!(DareLink::read(&resealed(&reply(), |bytes| bytes[0] = 3)), Err(LinkError::Newer));
}

#[test]
fn version_2_adds_the_series_and_digits_and_never_changes() {
    let link = DareLink::from(Dare { has_digits: true, ..reply().next().unwrap() });
    assert_eq!(link.query(), SECOND_ROUND);
    assert_eq!(DareLink::find(SECOND_ROUND).as_ref(), Ok(&link));
    for (link, version) in [(link, 1), (reply(), 2)] {
        let mislabelled = resealed(&link, |bytes| bytes[0] = version);
        assert_eq!(DareLink::read(&mislabelled), Err(LinkError::Impossible));
    }
}

#[test]
fn what_no_play_could_have_led_to_is_refused() {
    let with_rows = |guesses: &str| Dare { attempt: Some(rows(guesses)), ..dare() };
    let strict = Challenge::new(Level::Medium.rules(), true, "2526".parse().unwrap(), 0).unwrap();
    let hinted = Attempt { hinted: vec![1], ..rows("2526") };
    let cheap = Score { own: PlayerScore { codes: 3, tries: 2 }, ..Score::default() };
    for dare in [
        with_rows("2526 2526"),
        with_rows("7777"),
        with_rows("21111"),
        with_rows(&"1111 ".repeat(11)),
        Dare { attempt: Some(rows("1111 1122")), ..Dare::bare(strict) },
        Dare { attempt: Some(hinted), ..dare() },
        Dare { day: Date::new(2026, 3, 14), ..dare() },
        Dare { score: cheap, ..dare() },
        Dare { series: 7.try_into().ok(), ..dare() },
    ] {
        let text = DareLink::from(dare).to_string();
        assert_eq!(DareLink::read(&text), Err(LinkError::Impossible));
    }
}

#[test]
fn the_longest_letter_is_within_the_bound() {
    let rules = Rules::new(6, 10, true, Rules::MAX_TRIES).unwrap();
    let last: Code = rules.codes().last().unwrap();
    let challenge = Challenge::new(rules, false, rules.code_for_seed(1), 31).unwrap();
    let attempt = Attempt { guesses: vec![last; 20], hinted: (0..20).collect(), helped: true };
    let (name, number) = (Name::new(&"𐐀".repeat(12)), u32::MAX);
    let tally = PlayerScore { codes: u32::MAX, tries: u32::MAX };
    let score = Score { own: tally, other: tally };
    let dare = Dare { attempt: Some(attempt.clone()), score, ..Dare::new(challenge, number, name) };
    let dare = Dare { series: number.try_into().ok(), has_digits: true, ..dare };
    let reply = Some(Reply { number, name, attempt, next: Some(challenge) });
    let link = DareLink { dare, reply };
    assert!(link.to_string().len() <= DareLink::MOST_CHARACTERS);
    assert_eq!(DareLink::read(&link.to_string()).as_ref(), Ok(&link));
    assert_eq!(link.next().unwrap().score, score);
}

#[test]
fn whatever_passes_the_checksum_is_refused_or_reads_back() {
    let (mut random, mut read) = (ChaCha8Rng::seed_from_u64(16), 0);
    for link in
        [reply(), daily(), DareLink::find(SECOND_ROUND).unwrap()].iter().cycle().take(20_000)
    {
        let text = resealed(link, |bytes| {
            for _ in 0..random.random_range(1..4) {
                bytes[random.random_range(3..bytes.len())] = random.random();
            }
        });
        if let Ok(link) = DareLink::read(&text) {
            assert_eq!(DareLink::find(&link.query()), Ok(link));
            read += 1;
        }
    }
    assert!(read > 500, "{read}");
}

/// Release 2 refuses both its parameters as too new.
#[test]
fn a_twisted_dare_is_of_version_2_and_its_rows_are_replayed_with_the_twist() {
    let challenge = challenge("2526").with_twist(Twist::Liar, 300).unwrap();
    let guesses = ["1122", "3344", "2526"].map(|it| it.parse().unwrap()).into();
    let attempt = Attempt { guesses, ..Attempt::default() };
    let rows = attempt.finished(challenge).unwrap().shown().clone();
    assert_eq!(
        (rows.rows[0].to_string(), rows.lie(challenge.code(), challenge.rules())),
        ("1122=2,0".into(), Some(0))
    );

    let link = DareLink::from(Dare {
        attempt: Some(attempt),
        ..Dare::new(challenge, 5, Name::new("Ana"))
    });
    assert_eq!(
        link.query(),
        "challenge=7JRS-436G-BF3D&with=08f01rfoirk8p966sk1ga00385n620831esh31ob0000000000001cr3gsu0"
    );
    assert_eq!(DareLink::find(&link.query()).as_ref(), Ok(&link));
    assert_eq!(DareLink::read(&resealed(&link, |bytes| bytes[0] = 1)), Err(LinkError::Impossible));
}
