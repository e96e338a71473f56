//! A progress link gives what a file would, and the two together count nothing twice.

use code_breaker_links::{Envelope, LinkError};
use rand::SeedableRng;

use super::*;

const TODAY: &str = "2027-01-02";
const PINNED: &str = "progress=04qg0002mjd18800079dk5012c0l00gb244g47g3000h8000002h408t08314a3kcls78nrg\
    clp66pbeegt32d9g57p34203";

fn link(history: &History) -> String {
    let entries = history.summary(Vec::new(), date(TODAY));
    Link { entries, settings: String::new() }.write().unwrap()
}

fn through_a_link(history: &History) -> Vec<Entry> {
    Link::find(&format!("https://example.org/#{}", link(history))).unwrap().entries
}

fn counts(history: &History) -> Totals {
    Totals { streak: 0, best_streak: 0, ..history.totals(Level::Medium).clone() }
}

struct Device {
    writer: Writer,
    entries: Vec<Entry>,
    history: History,
}

impl Device {
    fn new(number: u64) -> Self {
        Self { writer: Writer::of(number << 56), entries: Vec::new(), history: History::default() }
    }

    fn add(&mut self, entries: Vec<Entry>) {
        self.history.extend(entries.clone());
        self.entries.extend(entries);
        self.entries.sort_by_cached_key(page::line);
        self.entries.dedup();
    }

    fn play(&mut self, random: &mut ChaCha8Rng, is_won: bool) -> Entry {
        let mut ended =
            counted(0, self.writer.id(random.random()), random.random_range(0..9), is_won);
        (ended.order, ended.rows.helped) = (self.history.next_order(), random.random());
        self.add(vec![Entry::Ended(ended.clone())]);
        Entry::Ended(ended)
    }
}

#[test]
fn links_and_files_in_any_order_count_every_match_once() {
    for seed in 0..30 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let (mut devices, mut truth) = ([1, 2, 3].map(Device::new), History::default());
        let mut old_links = Vec::new();
        for _ in 0..40 {
            let [one, other] = [0; 2].map(|_| random.random_range(0..3));
            let before = devices[one].history.clone();
            match random.random_range(0..6) {
                0 => devices[one].add(devices[other].entries.clone()),
                1 | 2 => {
                    old_links.push(through_a_link(&devices[other].history));
                    devices[one].add(old_links[random.random_range(0..old_links.len())].clone());
                    devices[one].add(through_a_link(&devices[other].history));
                }
                _ => {
                    for _ in 0..random.random_range(1..20) {
                        let is_won = random.random_bool(0.9);
                        truth.add(devices[one].play(&mut random, is_won));
                    }
                }
            }
            let Device { history, writer, .. } = &devices[one];
            let (old, new) = (counts(&before), counts(history));
            assert!(old.won() <= new.won() && new.played <= counts(&truth).played);
            assert_eq!(Gains::between(&before, history).matches as u32, new.played - old.played);
            assert!(history.has_every_match_of(*writer));
        }
        for step in 0..5 {
            let entries = through_a_link(&devices[step % 3].history);
            devices[(step + 1) % 3].add(entries);
        }
        for device in &devices {
            assert_eq!(counts(&device.history), counts(&truth), "seed {seed}");
        }
    }
}

#[test]
fn a_streak_goes_on_and_ends_on_the_other_device_as_it_did_here() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut devices = [1, 2].map(Device::new);
    let (wins, loss) = (|count| vec![true; count], vec![false]);
    for (turn, (results, streak)) in [
        (wins(40), 40),
        (wins(30), 70),
        ([loss.clone(), wins(25)].concat(), 25),
        ([wins(3), loss].concat(), 0),
    ]
    .into_iter()
    .enumerate()
    {
        results.into_iter().for_each(|is_won| _ = devices[turn % 2].play(&mut random, is_won));
        let entries = through_a_link(&devices[turn % 2].history);
        devices[1 - turn % 2].add(entries);
        for device in &devices {
            assert_eq!(device.history.totals(Level::Medium).streak, streak);
        }
    }
}

#[test]
fn a_match_that_ended_on_two_devices_counts_once_with_its_better_ending() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let [mut phone, mut desk] = [1, 2].map(Device::new);
    let id = phone.writer.id(7);
    phone.add(vec![Entry::Ended(counted(0, id, 5, true))]);
    desk.add(vec![Entry::Ended(counted(0, id, 1, true))]);
    (0..20).for_each(|_| _ = phone.play(&mut random, false));
    desk.add(through_a_link(&phone.history));
    let totals = counts(&desk.history);
    assert_eq!((totals.played, totals.won(), totals.wins_by_tries[1]), (21, 1, 1));
}

#[test]
fn a_writer_who_has_lost_matches_is_not_written_as_again() {
    let (mut random, mut phone) = (ChaCha8Rng::seed_from_u64(3), Device::new(1));
    (0..20).for_each(|_| _ = phone.play(&mut random, true));
    assert!(!history(through_a_link(&phone.history)).has_every_match_of(phone.writer));
}

#[test]
fn matches_from_older_formats_add_up_and_never_count_twice() {
    let migrated = |ids: std::ops::Range<u64>| {
        let old = |id| Finished { order: Order::Migrated(id), ..counted(0, id, 2, true) };
        history(ids.map(|id| Entry::Ended(old(id))))
    };
    for (own, theirs, played) in
        [(0..20, 10..40, 40), (0..300, 0..500, 500), (500..505, 0..500, 505)]
    {
        let mut own = migrated(own);
        own.extend(through_a_link(&migrated(theirs)));
        assert_eq!(counts(&own).played, played);
        assert_eq!(counts(&history(through_a_link(&own))), counts(&own));
    }
}

#[test]
fn it_carries_all_that_is_earned_and_adds_nothing_to_its_own_history() {
    for seed in 0..50 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let own = history((0..120).map(|_| any_entry(&mut random)));
        let (new, mut again) = (history(through_a_link(&own)), own.clone());
        let earned = |it: &History| {
            let stars = Vec::from_iter(Lock::all().map(|lock| it.progress().stars(lock)));
            let (totals, mastery) =
                (it.totals(Level::Medium), it.progress().mastery(Technique::ALL[0]));
            format!("{totals:?} {stars:?} {mastery} {:?} {:?}", it.days(), it.exchanges())
        };
        assert_eq!(earned(&new), earned(&own));
        let secret = Secret::Day(Level::Easy, date(TODAY));
        assert_eq!(new.has_seen(secret), own.has_seen(secret));
        assert_eq!(new.work_at(secret), own.work_at(secret));
        again.extend(through_a_link(&own));
        assert_eq!(shown(&again), shown(&own));
    }
}

#[test]
fn a_seed_stays_out_of_it() {
    let secret = Secret::of_seed(Level::Medium.rules(), 7);
    let own = history([Entry::Begun(secret, Work { has_missed: true, ..Work::default() })]);
    assert_eq!(own.summary(vec![Entry::Begun(secret, Work::default())], date(TODAY)), []);
}

fn pinned() -> Link {
    let totals = Totals { played: 30, wins_by_tries: vec![0, 1, 20], ..Totals::default() };
    let entries = vec![
        Entry::Day(Level::Medium, date("2026-12-31"), Some(4)),
        Entry::Day(Level::Medium, date(TODAY), None),
        Entry::DailyPuzzle(date(TODAY), 2),
        Entry::Lock(Lock::FIRST, 3),
        Entry::Solved(5),
        Entry::Summary(Writer::of(9 << 40), Level::Hard, totals),
        Entry::Streak(Order::Written(29), Level::Hard, 6),
    ];
    Link { entries, settings: "(text_percent:150)".into() }
}

#[test]
fn version_1_never_changes_and_survives_a_chat() {
    assert_eq!(pinned().write().unwrap(), PINNED);
    let (start, end) = PINNED.split_at(30);
    let message = format!("Look (https://example.org/%23{start}\r\n> {}).", end.to_uppercase());
    assert_eq!(Link::find(&message), Ok(pinned()));
}

#[test]
fn damage_a_later_version_and_impossible_entries_are_told_apart() {
    for place in "progress=".len()..PINNED.len() {
        let wrong = if &PINNED[place..=place] == "7" { "8" } else { "7" };
        for text in [&[&PINNED[..place], wrong, &PINNED[place + 1..]].concat(), &PINNED[..place]] {
            assert_eq!(Link::find(text), Err(LinkError::Damaged));
        }
    }
    assert_eq!(Link::find(&format!("progress={}", Envelope::seal(2, &[]))), Err(LinkError::Newer));
    let four_stars = Link { entries: vec![Entry::Lock(Lock::FIRST, 4)], ..Link::default() };
    assert_eq!(Link::find(&four_stars.write().unwrap()), Err(LinkError::Impossible));
}

#[test]
fn ten_years_of_every_day_fit_and_more_than_the_bound_gives_no_link() {
    let every_day = |years: i32| {
        let days = (0..365 * years).filter_map(|day| date("2026-01-01").plus_days(day));
        let results = |day| Level::ALL.map(|level| Entry::Day(level, day, Some(5)));
        let entries =
            days.flat_map(|day| results(day).into_iter().chain([Entry::DailyPuzzle(day, 3)]));
        Link { entries: entries.collect(), ..Link::default() }.write()
    };
    assert_eq!(Link::find(&every_day(10).unwrap()).unwrap().entries.len(), 14_600);
    assert_eq!(every_day(14), None);
}
