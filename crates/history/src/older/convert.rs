//! Turns the parts of an older save into entries.

use code_breaker_core::{Date, Level, journey::Lock};
use code_breaker_links::{Attempt, Delivery, Exchange, Side};

use super::records::{CountedMatch, Match, Mode, SavedTotals, Style};
use crate::{Counted, Entry, Finished, Mistake, Order, Played, Review, Secret, Totals, Work, wire};

/// The locks that were puzzles of the path, with their numbers there. Solving one gave a star.
const LOCKS_ON_THE_PATH: [(usize, usize); 11] = [
    (22, 3),
    (23, 4),
    (28, 22),
    (37, 23),
    (48, 40),
    (49, 38),
    (59, 29),
    (66, 36),
    (76, 49),
    (77, 50),
    (78, 52),
];
/// How far back the day of a daily code is looked for, where it was not saved.
const LONGEST_DAILY: i32 = 31;
/// The places that a day has for matches without a time. All come before any real time.
const PLACES_A_DAY: u64 = 100_000;

/// Gives matches their places. They keep the order that they had, and as far as that allows each
/// takes its time, so that two devices give a match that both have the same place.
pub struct Places {
    pub last: u64,
}

impl Places {
    fn next(&mut self, ended: Option<u64>, date: Date) -> Order {
        let time = ended.unwrap_or(u64::from(wire::date::number(date)) * PLACES_A_DAY);
        self.last = time.max(self.last.saturating_add(1));
        Order::Migrated(self.last)
    }
}

pub fn tally(tally: &CountedMatch, places: &mut Places) -> impl Iterator<Item = Entry> + use<> {
    let &CountedMatch(id, date, level, won_in, helped, cost, ended) = tally;
    let counted = Counted { order: places.next(ended, date), id, level, won_in, helped };
    let review = cost.and(Some(Review { id, fingerprint: 0, cost, mistake: None }));
    [Entry::Counted(counted)].into_iter().chain(review.map(Entry::Reviewed))
}

/// `None` if it could not have been played.
pub fn finished(old: &Match, places: &mut Places) -> Option<Vec<Entry>> {
    let (guesses, helped) = (old.guesses.clone(), old.helped);
    let hinted = (0..guesses.len()).filter(|row| old.hinted_tries.contains(row)).collect();
    let finished = Finished {
        order: places.next(old.ended, old.date),
        id: old.id,
        played: played(old),
        date: old.date,
        level: old.level,
        rules: old.board.rules,
        strict: old.board.strict,
        code: old.code,
        rows: Attempt { guesses, hinted, helped },
        stop: old.stop,
        was_seen: false,
    };
    finished.round().filter(|_| finished.fits_its_board())?;
    // A mistake that was found is in the list of mistakes.
    let (id, cost, mistake) = (old.id, old.cost, old.searched.then_some(0));
    let review = Review { id, fingerprint: finished.fingerprint(), cost, mistake };
    let review = (cost.is_some() || old.searched).then_some(Entry::Reviewed(review));
    Some([Entry::Ended(finished)].into_iter().chain(review).collect())
}

fn played(old: &Match) -> Played {
    let by_code = |latest: i32| {
        let mut days = (latest..=LONGEST_DAILY).filter_map(|back| old.date.plus_days(-back));
        days.find(|&day| old.board.rules.code_for_date(day) == old.code)
    };
    match old.mode {
        _ if old.in_statistics => Played::Counted { streak: 0 },
        Mode::Daily(_) => old.day.or_else(|| by_code(0)).map_or(Played::SomeDay, Played::Day),
        Mode::PastDay => by_code(1).map_or(Played::SomeDay, Played::Practice),
        Mode::Duo => Played::TwoPlayers,
        Mode::Versus => Played::AgainstComputer,
        Mode::Challenge => Played::Dare,
        Mode::Shifty => Played::Shifty(old.shifty_seed),
        Mode::BullsAndCows => Played::BullsAndCows,
        _ => Played::Alone,
    }
}

/// Its totals are an entry only where they say more than the matches that were `found`. A streak
/// does if a wrong clock has moved its matches, since another device may have them elsewhere.
pub fn totals(
    level: Level,
    shown: &Totals,
    found: &Totals,
    places: &Places,
    has_moved: bool,
) -> Vec<Entry> {
    let shown = shown.clone().made_possible(level);
    let best = shown.best_streak.min(shown.won()).max(shown.streak);
    let says_more =
        shown.played > found.played || shown.streak > if has_moved { 0 } else { found.streak };
    let least = Totals { best_streak: 0, ..shown };
    let least = says_more.then_some(Entry::Totals(Order::Migrated(places.last), level, least));
    least.into_iter().chain((best > 0).then_some(Entry::BestStreak(level, best))).collect()
}

/// All of it but the totals.
pub fn standing(old: &SavedTotals) -> Vec<Entry> {
    let mut entries = Vec::new();
    for ((level, months), days) in Level::ALL.into_iter().zip(&old.calendars).zip(&old.days) {
        let marked = months.iter().flat_map(|(&(year, month), marks)| {
            (1..=31).zip(marks.chars()).filter_map(move |(day, mark)| {
                Some((Date::new(year, month, day)?, mark.to_digit(36)? as u8))
            })
        });
        let all = marked.chain(days.iter().map(|(&day, &(_, tries))| (day, tries)));
        entries
            .extend(all.map(|(day, tries)| Entry::Day(level, day, (tries > 0).then_some(tries))));
    }
    entries.extend(old.solved.iter().copied().map(Entry::Solved));
    entries.extend(old.closed.iter().map(|&(_, id)| Entry::Closed(id)));
    let earned = &old.earned;
    entries.extend(earned.locks.iter().map(|(&lock, &stars)| Entry::OldLock(lock, stars)));
    let on_path = LOCKS_ON_THE_PATH.iter().filter(|(_, number)| old.solved.contains(number));
    entries.extend(on_path.filter_map(|&(lock, _)| Some(Entry::OldLock(Lock::new(lock)?, 1))));
    entries.extend(earned.daily_puzzles.iter().map(|(&day, &it)| Entry::DailyPuzzle(day, it)));
    for (&technique, ids) in &earned.drills {
        entries.extend(ids.iter().map(|&id| Entry::Drilled(technique, id)));
    }
    for mistake in &old.mistakes {
        entries.push(Entry::Mistake(Mistake {
            order: Order::Migrated(mistake.ended),
            id: mistake.id,
            level: mistake.level,
            rules: mistake.rules,
            code: mistake.code,
            before: Attempt { guesses: mistake.guesses.clone(), ..Attempt::default() },
            has_digits: mistake.style == Style::Digits,
        }));
        entries.extend(mistake.mended.then_some(Entry::Mended(mistake.id)));
    }
    for old in &old.exchanges {
        entries.push(Entry::Dare(Box::new(Exchange {
            link: old.letter.clone(),
            side: old.side,
            changed: old.changed,
            meant_for: old.meant_for,
            // Release 2 kept no word of whether a dare had left.
            delivery: match old.is_sent || old.side == Side::Sender {
                true => Delivery::Sent,
                false => Delivery::Unsent,
            },
            renamings: 0,
        })));
        let work = Work { rows: old.begun.clone(), has_missed: false };
        let begun = Entry::Begun(Secret::Dare(old.letter.dare.id), work);
        entries.extend((!old.begun.is_empty()).then_some(begun));
    }
    entries
}

/// A finished round of a series stays, since it holds the score.
pub fn counted(&(mode, id): &(Mode, u64)) -> Option<Entry> {
    (!matches!(mode, Mode::Duo | Mode::Versus)).then_some(Entry::Closed(id))
}
