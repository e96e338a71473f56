//! What becomes of an unfinished match when another takes its place, when the history learns
//! something about its code, and when it meets its copy from another device.

use code_breaker_core::Date;
use code_breaker_history::{Entry, Played, Work};
use code_breaker_links::Attempt;

use super::History;
use crate::{
    features::ModeId,
    play::{Game, open_row::OpenRow},
};

/// The matches of two saves, brought together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Merged {
    pub games: Vec<Game>,
    /// How many unfinished matches are new here.
    pub added: usize,
    /// How many are here already, and have come further in the other save.
    pub updated: usize,
    /// How many are unfinished here, and have ended in the other save.
    pub ended: usize,
    /// Pairs of this save's match and the other's, where each has work that the other lacks.
    pub conflicts: Vec<(Game, Game)>,
}

impl History {
    /// Whether its rows would wait for it if another match took its place. Those of an open dare
    /// do, and those of a day that lies ahead since the clock went back.
    pub fn keeps_rows_of(&self, game: &Game, today: Date) -> bool {
        let is_dared = game.secret().is_some() && self.exchange_of(game).is_some();
        !game.state.is_over() && (is_dared || game.open_day() > Some(today))
    }

    /// Notes that another match takes this one's place. With a try played it is lost, unless its
    /// rows are kept.
    pub fn replace(&mut self, old: &Game, today: Date) {
        self.add(self.news_of(old, today));
        if old.state.is_over() {
            self.add(old.series().map(|_| Entry::Closed(old.id)));
        } else if self.keeps_rows_of(old, today) {
            self.pause(old);
            self.add(Self::day_begun_in(old));
        } else if old.own_tries() > 0 {
            self.add(self.ending(old, today));
            // Past matches shows its code.
            self.add(old.secret().filter(|&it| !self.has_seen(it)).map(Entry::Shown));
        } else if old.has_work() || old.is_kept_quietly() || (old.helped && old.secret().is_none())
        {
            // No entry holds the help with a nameless code, so an import must not bring it back.
            self.add([Entry::Closed(old.id)]);
        }
    }

    /// Keeps its tries for when its code is opened again.
    pub fn pause(&mut self, game: &Game) {
        let is_new = |entry: &Entry| matches!(entry, Entry::Begun(secret, work) if *work != self.work_at(*secret));
        self.add(Self::work_in(game).filter(is_new));
    }

    /// The entry for the tries of an unfinished match, if its code can be opened again.
    pub fn work_in(game: &Game) -> Option<Entry> {
        let has_tries = !game.state.is_over() && game.own_tries() > 0 && shares_rows(game);
        let secret = game.secret().filter(|_| has_tries)?;
        Some(Entry::Begun(secret, Work { rows: game.attempt(), has_missed: game.has_missed }))
    }

    /// A late attempt has none, so that it cannot come back as one that was begun on its day.
    pub fn day_begun_in(game: &Game) -> Option<Entry> {
        let (level, day) = game.level.zip(game.open_day()).filter(|_| game.own_tries() > 0)?;
        (game.description().listed == Some(Played::Day(day))).then_some(Entry::UnderWay(level, day))
    }

    /// The entry for help or a miss in an unfinished match, which counts wherever its code is played.
    pub(super) fn marks_of(&self, game: &Game) -> Option<Entry> {
        let (secret, helped, has_missed) = (game.secret()?, game.helped, game.has_missed);
        let is_new =
            |known: Work| (helped && !known.rows.helped) || (has_missed && !known.has_missed);
        let work = Work { rows: Attempt { helped, ..Attempt::default() }, has_missed };
        ((helped || has_missed) && is_new(self.work_at(secret)))
            .then_some(Entry::Begun(secret, work))
    }

    /// An unfinished match with what is known of its code, if that changes it.
    pub fn caught_up(&self, game: &Game) -> Option<Game> {
        let secret = game.secret().filter(|_| !game.state.is_over())?;
        let (Work { rows, has_missed }, mut caught) = (self.work_at(secret), game.clone());
        caught.was_seen |= self.has_seen(secret);
        // A replay starts afresh.
        if !caught.was_seen {
            caught.helped |= rows.helped;
            caught.has_missed |= has_missed;
            let more = rows.guesses.strip_prefix(&game.attempt().guesses[..]);
            let state = more
                .filter(|it| !it.is_empty() && shares_rows(game))
                .map(|it| game.state.clone().after(it.to_vec()));
            if let Some(state) = state.and_then(Result::ok).filter(|it| !it.is_over()) {
                (caught.state, caught.hinted_tries) = (state, rows.hinted);
                keep_row_of(game, &mut caught);
            }
        }
        (caught != *game).then_some(caught)
    }

    /// Whether it has come to an end, in another tab or on another device.
    pub fn is_done_with(&self, game: &Game) -> bool {
        let level = game.level.unwrap_or_default();
        match game.state.is_over() {
            // A finished round carries a score, until the next round does.
            true => game.series().is_some() && self.is_closed(game.id),
            false => {
                self.has_ended(game.id)
                    || self.has_answered(game)
                    || game.open_day().is_some_and(|day| self.days().on_level(level, day).is_some())
            }
        }
    }

    /// In a conflict this save's match stays, unless its mode is among those `given_up`.
    pub fn merge(&self, own: Vec<Game>, theirs: &[Game], given_up: &[ModeId]) -> Merged {
        let (ended, games): (Vec<_>, _) = own.into_iter().partition(|it| self.is_done_with(it));
        let ended = ended.iter().filter(|it| !it.state.is_over() && !it.is_untouched()).count();
        let mut merged = Merged { games, ended, ..Merged::default() };
        for game in theirs.iter().filter(|game| !self.is_done_with(game)) {
            let Some(own) = merged.games.iter_mut().find(|own| own.mode_id() == game.mode_id())
            else {
                merged.added += usize::from(game.is_unfinished());
                merged.games.push(game.clone());
                continue;
            };
            let (is_same, is_further) = (is_same(own, game), progress(game) > progress(own));
            let (ahead, behind) = if is_further { (game, &*own) } else { (&*own, game) };
            // Here even a half-built row is worth a question.
            let is_begun = is_further && own.is_unfinished() && !own.is_untouched();
            let is_taken =
                if (behind.has_work() || is_begun) && !(is_same && includes(ahead, behind)) {
                    merged.conflicts.push((own.clone(), game.clone()));
                    given_up.contains(&game.mode_id())
                } else {
                    let count = if is_same { &mut merged.updated } else { &mut merged.added };
                    *count += usize::from(is_further && game.is_unfinished());
                    is_further
                };
            let other = if is_taken { std::mem::replace(own, game.clone()) } else { game.clone() };
            if is_same && !own.state.is_over() {
                keep_marks_of(&other, own);
                if is_taken && has_rows_of(own, &other) {
                    keep_row_of(&other, own);
                }
            }
        }
        merged
    }
}

/// Whether tries at its code get the same answers wherever it is opened. A seed names only the code,
/// which may be played with a twist or without.
fn shares_rows(game: &Game) -> bool {
    game.state.twist().is_none() || game.dare_id().is_some()
}

/// A paused match goes on under a new id.
fn is_same(one: &Game, other: &Game) -> bool {
    let secret = |game: &Game| game.secret().filter(|_| !game.state.is_over());
    one.id == other.id || (secret(one).is_some() && secret(one) == secret(other))
}

/// Of two matches of a mode, the greater is the one to go on with.
fn progress(game: &Game) -> impl Ord + use<> {
    let work = game.has_work().then(|| (game.series().map(|it| it.rounds()), game.own_tries()));
    let is_begun = game.is_unfinished().then(|| !game.is_untouched());
    (work, is_begun, game.changed, game.notes.count(), game.id)
}

/// Whether `ahead` holds every try and note of `behind`.
fn includes(ahead: &Game, behind: &Game) -> bool {
    let has_code =
        behind.state.secret_code().is_none_or(|code| ahead.state.secret_code() == Some(code));
    let has_notes =
        ahead.notes.includes(&behind.notes) && ahead.firm_notes().includes(behind.firm_notes());
    has_code && has_notes && has_rows_of(ahead, behind)
}

/// Whether `ahead` begins with the clues of `behind`, and has the same ones in doubt.
fn has_rows_of(ahead: &Game, behind: &Game) -> bool {
    let (ahead, behind) = (ahead.state.shown(), behind.state.shown());
    ahead.lies == behind.lies && ahead.rows.starts_with(&behind.rows)
}

/// Help on either device was help with this code.
fn keep_marks_of(other: &Game, game: &mut Game) {
    game.helped |= other.helped;
    game.has_missed |= other.has_missed;
    game.was_seen |= other.was_seen;
    let (rows, others) = (&game.state.shown().rows, &other.state.shown().rows);
    let is_shared = |&row: &usize| rows.get(row) == others.get(row);
    let hinted = Vec::from_iter(other.hinted_tries.iter().copied().filter(is_shared));
    game.hinted_tries.extend(hinted);
    game.hinted_tries.sort_unstable();
    game.hinted_tries.dedup();
    if has_rows_of(game, other) {
        let proved = Vec::from_iter(other.proved.iter().filter(|it| !game.proved.contains(it)));
        game.proved.extend(proved);
        let trusted = Vec::from_iter(other.trusted.iter().filter(|it| !game.trusted.contains(it)));
        game.trusted.extend(trusted);
    }
}

/// The half-built row and the pins of `own` stay, unless `game` has gone on from them.
fn keep_row_of(own: &Game, game: &mut Game) {
    if !own.is_building() || !game.is_building() || own.state.phase() != game.state.phase() {
        return;
    }
    let (row, new) = (own.state.draft(), game.state.draft());
    let placed = || row.slots().iter().enumerate().filter_map(|(slot, &it)| Some((slot, it?)));
    let played = game.state.shown().rows.get(own.state.clues().len()).and_then(|it| it.guess());
    let has_pins = placed().all(|(slot, piece)| {
        !row.is_pinned(slot) || (new.is_pinned(slot) && new.slots()[slot] == Some(piece))
    });
    let is_in_row = placed().all(|(slot, piece)| new.slots()[slot] == Some(piece));
    let is_played =
        played.is_some_and(|it| placed().all(|(slot, piece)| it.pieces()[slot] == piece));
    if has_pins && (is_in_row || is_played) {
        return;
    }
    _ = OpenRow::of(&own.state).restore(&mut game.state);
}
