//! A lock of a heist, in the run that counts or as practice.

use code_breaker_core::{Date, Event, Heist, HeistLock, Match, Move, Puzzle, Refusal, Twist};
use code_breaker_history::{Entry, HeistRun, Secret};
use code_breaker_messages::Argument;

use super::wording;
use crate::features::prelude::*;

/// The open lock of this run. The history has the run too, and may know of more.
pub struct InRun(pub HeistRun);

/// The day's lock with this twist, outside any run.
pub struct Practice(pub Date, pub Option<Twist>);

pub fn start(day: Option<Date>, context: &Context) -> Start {
    let (today, heists, random) = (context.today, context.history.heists(), context.seed);
    let day = day.unwrap_or(today);
    // A friend's link may come from where tomorrow has begun.
    if today.plus_days(1).is_some_and(|tomorrow| day > tomorrow) {
        return Start::Refused(Notice::FutureDay);
    }
    let kept = context.matches.kept(ModeId::Heist);
    // The history learns of a run only once it has begun.
    let opened = match kept.map(Game::kind) {
        Some(Kind::Heist(run)) if run.day == day && heists.result(day).is_none() => Some(run),
        _ => None,
    };
    let job = match heists.under_way(day).or(opened) {
        Some(run) => {
            let kind = Kind::Heist(run);
            if let Some(kept) = kept.filter(|it| it.kind() == kind) {
                return Start::Match(kept.clone());
            }
            HeistLock::of_day(day, twist_of(run)).map(move |lock| game(kind, day, &lock))
        }
        None if heists.result(day).is_some() => return Start::Open(Panel::Heist(day)),
        None => Heist::opening(day).map(move |(place_of_plain, lock)| {
            game(Kind::Heist(HeistRun::new(day, today, place_of_plain, random)), day, &lock)
        }),
    };
    Start::Generate(ModeId::Heist, Recipe::of(job))
}

pub fn start_practice(day: Date, twist: Option<Twist>, context: &Context) -> Start {
    let kind = practice_kind(day, twist);
    match context.matches.kept(ModeId::Heist).filter(|it| it.kind() == kind && it.is_unfinished()) {
        Some(kept) => Start::Match(kept.clone()),
        None => {
            let job = HeistLock::of_day(day, twist).map(move |lock| game(kind, day, &lock));
            Start::Generate(ModeId::Heist, Recipe::of(job))
        }
    }
}

pub fn start_the_rest(day: Date, context: &Context) -> Start {
    match left_to_practise(day, context.history) {
        Some(twist) => start_practice(day, twist, context),
        None => start(Some(day), context),
    }
}

/// The twist of the first lock that its result did not open, and whose code has not been seen since.
pub fn left_to_practise(day: Date, history: &History) -> Option<Option<Twist>> {
    let run = history.heists().result(day)?;
    run.order().into_iter().skip(run.solved()).find(|&twist| !history.has_seen(secret(day, twist)))
}

pub fn game(kind: Kind, day: Date, lock: &HeistLock) -> Game {
    let level = lock.twist.is_none().then(|| Puzzle::kind_of_day(day).0);
    Game::new(kind, level, Match::of_puzzle(&lock.puzzle))
}

pub fn practice_kind(day: Date, twist: Option<Twist>) -> Kind {
    twist.map_or(Kind::DailyPuzzle(day), |twist| Kind::HeistPractice(day, twist))
}

/// That of the open lock.
pub fn twist_of(run: HeistRun) -> Option<Twist> {
    run.order().get(run.solved()).copied().flatten()
}

fn secret(day: Date, twist: Option<Twist>) -> Secret {
    twist.map_or(Secret::DailyPuzzle(day), |twist| Secret::HeistLock(day, twist))
}

/// The plain lock's stars are kept, by whichever way it was reached.
pub fn entry_for_stars(game: &Game, stars: u8, history: &History) -> Option<Entry> {
    let Secret::DailyPuzzle(day) = game.secret()? else { return None };
    (stars > history.progress().daily_puzzle(day).unwrap_or(0))
        .then_some(Entry::DailyPuzzle(day, stars))
}

impl Mode for Practice {
    fn describe(&self, game: &Game) -> Description {
        let words = Words {
            subtitle: "subtitle-date",
            shared: "shared-heist-practice",
            ..Words::named("name-heist-practice")
        };
        Description {
            gives_stars: self.1.is_none(),
            is_thorough: true,
            reopens: |old, new| old.id == new.id,
            next: Setup::RestOfHeist(self.0),
            offer: ("continue", Action::Again),
            ..Description::puzzle(ModeId::Heist, words, game)
        }
    }

    fn secret(&self, _: &Game) -> Option<Secret> {
        Some(secret(self.0, self.1))
    }

    fn entry_for_stars(&self, game: &Game, stars: u8, history: &History) -> Option<Entry> {
        entry_for_stars(game, stars, history)
    }

    fn query(&self, _: &Game) -> Option<String> {
        Some(wording::query(self.0))
    }

    fn menu(&self, game: &Game) -> Vec<Button> {
        let back = Button::new(t!("back-to-heist"), Setup::Heist(Some(self.0))).lead(Icon::Back);
        [back].into_iter().chain(game.is_guessing().then(give_up_button)).collect()
    }

    fn arguments(&self, _: &Game) -> Vec<(&'static str, Argument)> {
        calendar::arguments(self.0)
    }
}

impl InRun {
    fn as_practice(&self) -> Practice {
        Practice(self.0.day, twist_of(self.0))
    }

    fn is_last(&self) -> bool {
        self.0.solving().is_won()
    }
}

impl Mode for InRun {
    fn describe(&self, game: &Game) -> Description {
        let practice = self.as_practice().describe(game);
        let words = Words {
            introduction: if game.state.is_over() { "introduction" } else { "introduction-heist" },
            shared: "shared-heist",
            loses: "loses-heist-notes",
            ..Words::named("heist")
        };
        // It only cuts short the wait for what comes by itself.
        let onwards = if self.is_last() { "get-away" } else { "next-lock" };
        Description {
            keep: if self.0.has_begun() { Keep::Always } else { Keep::OnceTouched },
            is_simple: game.state.is_over(),
            offer: (onwards, Action::FinishOpening),
            words: Words { subtitle: "subtitle-date", ..words },
            ..practice
        }
    }

    /// Hints lead to every code, so there is no giving up.
    fn apply(&self, game: &mut Game, played: Move) -> Result<Event, Refusal> {
        if played == Move::GiveUp || self.0.is_over() {
            return Err(Refusal::NotNow);
        }
        let result = game.apply_by_the_rules(played);
        if let (Err(Refusal::Disagrees), Some(answer)) = (result, game.state.draft().full()) {
            game.mode = Kind::Heist(self.0.missing(answer)).into();
        }
        result
    }

    /// Once it is solved, it still leads to the next.
    fn is_unfinished(&self, _: &Game) -> bool {
        true
    }

    fn is_possible(&self, game: &Game) -> bool {
        !self.0.is_won() && game.twists() == Vec::from_iter(twist_of(self.0))
    }

    /// The history keeps the run, so only the notes would go.
    fn would_lose_work(&self, game: &Game, _: &History) -> bool {
        game.has_notes() && !game.state.is_over()
    }

    fn secret(&self, game: &Game) -> Option<Secret> {
        self.as_practice().secret(game)
    }

    fn news(&self, game: &Game, history: &History) -> Vec<Entry> {
        let run = self.0.marked(game.helped, game.was_seen);
        let run = if game.outcome() == Some(Outcome::Win) { run.solving() } else { run };
        match run.has_begun() && history.heists().is_news(run) {
            true => {
                [Entry::Heist(run)].into_iter().chain(history.calendar().made_up_by(run)).collect()
            }
            false => Vec::new(),
        }
    }

    fn entry_for_stars(&self, game: &Game, stars: u8, history: &History) -> Option<Entry> {
        entry_for_stars(game, stars, history)
    }

    fn query(&self, _: &Game) -> Option<String> {
        Some(wording::query(self.0.day))
    }

    fn menu(&self, _: &Game) -> Vec<Button> {
        Vec::new()
    }

    fn offers(&self, game: &Game) -> (Button, Option<Button>) {
        (game.offer_button(), None)
    }

    fn treasure(&self, _: &Game) -> Drawing {
        if self.is_last() { Drawing::Treasure(Treasure::Diamond) } else { Drawing::NextDoor }
    }

    fn arguments(&self, _: &Game) -> Vec<(&'static str, Argument)> {
        [calendar::arguments(self.0.day), vec![("number", (self.0.solved() + 1).into())]].concat()
    }

    fn heading(&self) -> Option<(Phrase, Phrase)> {
        Some((t!("heist-heading", number = self.0.solved() + 1), wording::misses(self.0)))
    }

    fn guidance(&self, game: &Game) -> Option<Phrase> {
        let parts = [spoken::label(words::subtitle(game)), wording::warning(self.0)];
        game.is_guessing().then(|| sentences(parts))
    }

    fn remark(&self, game: &Game) -> Option<Phrase> {
        let left = Heist::LOCKS - self.0.solving().solved();
        (game.state.is_over() && left > 0).then(|| t!("heist-locks-left", left))
    }

    fn refusal(&self, game: &Game, refusal: Refusal) -> Option<Phrase> {
        let lead = wording::warning(self.0);
        (refusal == Refusal::Disagrees)
            .then(|| sentences([lead].into_iter().chain(words::disagreement(&game.state))))
    }
}
