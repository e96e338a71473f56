mod calendar;
mod derived;
mod journal;
mod links;
mod older;
mod pages;
mod rated;

use std::collections::BTreeMap;

use code_breaker_core::{Challenge, Date, Level, Technique, journey::Lock};
use code_breaker_history::*;
use code_breaker_links::{Attempt, Dare, Exchanges, Name};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

type Texts = BTreeMap<String, String>;

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

/// A match of the statistics on Medium, with so many wrong tries first.
fn counted(order: u64, id: u64, misses: usize, is_won: bool) -> Finished {
    let (level, code) = (Level::Medium, "2526".parse().unwrap());
    let mut guesses = vec!["1122".parse().unwrap(); misses];
    guesses.extend(is_won.then_some(code));
    Finished {
        order: Order::Written(order),
        id,
        played: Played::Counted { streak: 0 },
        date: date("2027-01-02"),
        level: Some(level),
        rules: level.rules(),
        strict: false,
        code,
        rows: Attempt { guesses, ..Attempt::default() },
        stop: (!is_won).then_some(Stop::GaveUp),
        was_seen: false,
    }
}

/// From small ranges, so that entries often speak of the same match, day or lock.
fn any_entry(random: &mut ChaCha8Rng) -> Entry {
    let (id, small) = (random.random_range(0..30), random.random_range(0..4));
    let day = date("2027-01-01").plus_days(random.random_range(0..5)).unwrap();
    let won_in = random.random_bool(0.7).then(|| random.random_range(1..9));
    let mut ended = counted(random.random_range(0..20), id, small.into(), won_in.is_some());
    ended.rows.helped = random.random();
    let (lock, secret) = (Lock::new(id as usize + 1).unwrap(), Secret::Day(Level::Easy, day));
    match random.random_range(0..19) {
        0 if random.random() => Entry::Ended(Finished { played: Played::Late(day), ..ended }),
        0 => Entry::Ended(Finished { played: Played::Day(day), ..ended }),
        1 => Entry::Ended(Finished { played: Played::Counted { streak: small.into() }, ..ended }),
        2 => Entry::Counted(Counted {
            order: ended.order,
            id,
            level: Level::Medium,
            won_in,
            helped: true,
        }),
        3 => Entry::Closed(id),
        4 => Entry::Reviewed(Review {
            id,
            fingerprint: ended.fingerprint(),
            cost: won_in.map(u16::from),
            mistake: Some(small),
        }),
        5 => Entry::Shown(secret),
        6 => Entry::Begun(secret, Work { rows: ended.rows, has_missed: random.random() }),
        7 if random.random() => Entry::OldLock(lock, small),
        7 => Entry::Lock(lock, small),
        8 => Entry::DailyPuzzle(day, small.max(1)),
        9 => Entry::Drilled(Technique::ALL[0], id),
        10 if small == 0 => Entry::LateDay(Level::Hard, day, won_in),
        10 if small == 1 => Entry::MadeUpByHeist(day),
        10 => Entry::Day(Level::Hard, day, won_in),
        11 => Entry::Mended(id),
        12 => {
            let challenge = Challenge::new(ended.rules, false, ended.code, 0).unwrap();
            let mut list = Exchanges::default();
            list.receive(&Dare::new(challenge, small.into(), Name::new("Ana")).into());
            list.settle(|_| won_in.is_some(), &ended.rows, id << 8);
            Entry::Dare(Box::new(list.iter().next().unwrap().clone()))
        }
        13 | 14 => {
            let mut run = HeistRun::new(day, date("2027-01-03"), 2, id % 3);
            for _ in 0..random.random_range(0..8) {
                run = match random.random_range(0..4) {
                    0 => run.missing(ended.rules.code_for_seed(random.random_range(0..3))),
                    1 => run.marked(random.random(), small == 0),
                    _ => run.solving(),
                };
            }
            Entry::Heist(run)
        }
        15..18 => rated::any_entry(random),
        _ => Entry::Ended(ended),
    }
}

fn history(entries: impl IntoIterator<Item = Entry>) -> History {
    let mut history = History::default();
    history.extend(entries);
    history
}

/// All that a player could be shown.
fn shown(history: &History) -> String {
    let statistics = Level::ALL.map(|level| (history.totals(level), history.costs(level)));
    let listed = Vec::from_iter(history.kept().map(|number| history.past_match(number)));
    let secrets =
        (0..5).map(|day| Secret::Day(Level::Easy, date("2027-01-01").plus_days(day).unwrap()));
    let known = Vec::from_iter(secrets.map(|it| (history.has_seen(it), history.work_at(it))));
    let earned = (history.days(), history.progress(), history.mistakes(), history.exchanges());
    format!(
        "{statistics:?} {listed:?} {known:?} {earned:?} {:?}",
        (history.heists(), history.rating())
    )
}

/// A running game.
#[derive(Default)]
struct Tab {
    journal: Journal,
    history: History,
    lost: Lost,
}

impl Tab {
    fn open(store: &mut dyn Store) -> Self {
        let mut tab = Self::default();
        tab.follow(store).unwrap();
        tab
    }

    fn follow(&mut self, store: &mut dyn Store) -> Result<(), StoreFailure> {
        if let Some(changes) = self.journal.changes(store)? {
            self.lost += self.journal.take_in(changes, &mut self.history).lost;
        }
        Ok(())
    }

    fn add(&mut self, entry: Entry) {
        self.journal.add(&entry);
        self.history.add(entry);
    }
}

/// A store with a quota, whose writes can also be made to stop.
struct Limited<'a> {
    texts: &'a mut Texts,
    room: usize,
    writes_left: usize,
}

fn size(texts: &Texts) -> usize {
    texts.iter().map(|(key, text)| key.len() + text.len()).sum()
}

impl Store for Limited<'_> {
    fn keys(&mut self) -> Result<Vec<String>, StoreFailure> {
        Store::keys(self.texts)
    }

    fn read(&mut self, key: &str) -> Result<Option<String>, StoreFailure> {
        self.texts.read(key)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StoreFailure> {
        self.writes_left = self.writes_left.checked_sub(1).ok_or(StoreFailure::Other)?;
        let freed = self.texts.get(key).map_or(0, |old| key.len() + old.len());
        if size(self.texts) - freed + key.len() + text.len() > self.room {
            return Err(StoreFailure::NoRoom);
        }
        self.texts.write(key, text)
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreFailure> {
        self.writes_left = self.writes_left.checked_sub(1).ok_or(StoreFailure::Other)?;
        Store::remove(self.texts, key)
    }
}
