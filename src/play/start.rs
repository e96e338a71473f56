//! Starts and resumes matches, and asks before one with work in it is replaced.

use bevy::{ecs::system::SystemParam, prelude::*};
use code_breaker_core::{Challenge, journey::Lock};
use code_breaker_history::Writer;
use code_breaker_links::Side;

use super::{
    Context, Game, History, Matches, OpenReview, PuzzleGenerator, Record, Start, history::game_of,
};
use crate::{
    app::{Change, Clock, FrameBudget, Happened, Navigator, Notice, Random, Settings, Switch},
    features::{Action, Mode, Panel, Setup, dares::arrival::StrayReply, launch::Launch},
};

#[derive(SystemParam)]
pub struct Starter<'w> {
    matches: ResMut<'w, Matches>,
    pub navigator: Navigator<'w>,
    pub history: ResMut<'w, History>,
    settings: ResMut<'w, Settings>,
    generator: ResMut<'w, PuzzleGenerator>,
    pub stray: ResMut<'w, StrayReply>,
    review: Res<'w, OpenReview>,
    launch: Res<'w, Launch>,
    clock: Res<'w, Clock>,
    random: ResMut<'w, Random>,
    happened: MessageWriter<'w, Happened>,
    pub notices: MessageWriter<'w, Notice>,
}

pub fn start_matches(mut actions: MessageReader<Action>, mut starter: Starter) {
    for &action in actions.read() {
        match action {
            Action::Start(setup) => starter.start(setup, true),
            Action::Replace(setup) => starter.start(setup, false),
            Action::Continue(mode) => starter.show(mode),
            Action::Again => starter.again(),
            Action::AgainWithCoach => starter.again_with_coach(),
            Action::SkipLesson => starter.skip_lesson(),
            Action::SkipLock(lock) => starter.skip_lock(lock, true),
            Action::SkipLockAnyway(lock) => starter.skip_lock(lock, false),
            _ => {}
        }
    }
}

pub fn finish_puzzle(mut starter: Starter, mut budget: ResMut<FrameBudget>) {
    if let Some(game) = starter.generator.work(&mut budget) {
        starter.begin(game);
    }
}

pub fn launch(mut starter: Starter) {
    let (letter, setup) = (starter.launch.letter(), starter.launch.setup(starter.settings.level));
    if let Some(Err(problem)) = letter {
        starter.notices.write(Notice::BadLetter(problem, matches!(setup, Ok(Some(_)))));
    }
    starter.settings.count_codes |= starter.launch.count && setup.is_ok();
    match (letter.and_then(Result::ok), setup) {
        (Some(letter), _) => starter.receive(&letter),
        (None, Ok(Some(setup))) => match setup.as_dare() {
            Some(dare) => starter.receive(&dare.into()),
            None => starter.start(setup, true),
        },
        (None, Ok(None)) => starter.go_on(),
        (None, Err(problem)) => _ = starter.notices.write(Notice::BadLink(problem)),
    }
    // Before the first frame there is none to stall.
    if let Some(game) = starter.generator.finish() {
        starter.begin(game);
    }
    if let Some(question @ Panel::AskReplace(_, mode)) = starter.navigator.panel() {
        // The question is about this match, so it stands behind the question.
        starter.show(mode);
        starter.navigator.open(question);
    }
}

impl Starter<'_> {
    /// Returns to the unfinished match that was played last.
    fn go_on(&mut self) {
        // A lesson that was left for something else waits on the Journey.
        let waits =
            |&(age, game): &(usize, &Game)| game.is_unfinished() && (age == 0 || !game.is_lesson());
        let last = self.matches.by_recency().into_iter().enumerate().find(waits).map(|it| it.1);
        if let Some(mode) = last.map(Game::mode) {
            self.show(mode);
        }
    }

    pub fn open(&mut self, panel: Panel) {
        self.navigator.open(panel);
        self.happened.write(Happened::Navigated);
    }

    fn would_lose_work(&self, old: &Game) -> bool {
        match self.history.keeps_rows_of(old, self.clock.today) {
            true => old.notes.marks().next().is_some(),
            // A code that has been sent stays among the exchanges.
            false => old.has_work() && old.challenge().is_none_or(|code| !self.has_sent(code)),
        }
    }

    fn has_sent(&self, code: Challenge) -> bool {
        self.history.exchanges().iter().any(|it| it.side == Side::Sender && it.challenge() == code)
    }

    pub fn start(&mut self, setup: Setup, asks_first: bool) {
        let seed = self.random.draw();
        let (matches, history) = (&*self.matches, &*self.history);
        let start = setup.start(&Context {
            today: self.clock.today,
            seed,
            kept: &|mode| matches.kept(mode),
            has_seen: &|secret| history.has_seen(secret),
            is_under_way: &|level, day| history.days().is_under_way(level, day),
            is_dared_at: &|level, day| history.is_dared_at(level, day),
            match_of_day: &|level, day| game_of(history.match_of_day(level, day)?),
            reviewed: &|| self.review.0.as_ref()?.rewound(),
            launch_clues: &|rules| self.launch.clues(rules),
            next_mistake: &|after| history.next_mistake(after),
            exchange: &|key| history.exchanges().get(key),
        });
        let mode = match &start {
            Start::Match(game) => Some(game.mode()),
            Start::Generate(recipe) => Some(recipe.mode()),
            Start::Result(_) | Start::NotYet | Start::NoMistakeLeft | Start::Nothing => None,
        };
        match (start, mode.and_then(|mode| self.matches.kept(mode))) {
            (Start::Match(new), Some(old)) if (old.description().reopens)(old, &new) => {
                self.show(new.mode());
            }
            (_, Some(old)) if asks_first && self.would_lose_work(old) => {
                self.open(Panel::AskReplace(setup, old.mode()));
            }
            (Start::Match(game), _) => self.begin(game),
            (Start::Generate(recipe), _) => self.generator.begin(recipe),
            (Start::Result(game), _) => {
                self.matches.look_at(game);
                self.enter(false);
            }
            (Start::NotYet, _) => _ = self.notices.write(Notice::FutureDay),
            (Start::NoMistakeLeft, _) => self.open(Panel::Practice),
            (Start::Nothing, _) => {}
        }
    }

    /// After a result: the next round of two players, else the next match.
    fn again(&mut self) {
        let Some(game) = self.matches.current() else { return };
        let description = game.description();
        match description.rounds {
            Some(_) if !game.has_next_round() => self.start(description.next, true),
            Some(rounds) if game.round.is_over() => {
                let next = (rounds.next)(game, self.random.draw());
                self.begin(next);
            }
            Some(_) => {}
            // A challenge is in plain view, so the button that replaces it need not ask.
            None => self.start(description.next, !game.is_for_a_friend()),
        }
    }

    fn skip_lesson(&mut self) {
        self.settings.has_learned = true;
        self.drop_match(Game::is_lesson);
        // A match that waits is gone back to, and not replaced.
        let waits = |game: &&Game| game.is_unfinished() && !game.is_untouched();
        match self.matches.by_recency().into_iter().find(waits).map(Game::mode) {
            Some(mode) => self.show(mode),
            None => self.start(Setup::solo(self.settings.level), true),
        }
    }

    /// The lock's own match goes, and so does another lock's if the next takes its place.
    fn skip_lock(&mut self, lock: Lock, asks_first: bool) {
        let goes = |old: &&Game| {
            old.lock().is_some_and(|it| it == lock || lock.next().is_some_and(|next| it != next))
        };
        let old = self.matches.by_recency().into_iter().find(goes);
        if let Some(old) = old.filter(|old| asks_first && self.would_lose_work(old)) {
            return self.open(Panel::AskSkip(lock, old.mode()));
        }
        let skipped = self.history.stars_at(lock, 0);
        self.history.add(skipped);
        self.drop_match(|game| game.lock() == Some(lock));
        self.notices.write(Notice::Skipped);
        match Setup::after(lock) {
            Some(next) => self.start(next, false),
            None => {
                self.matches.leave();
                self.navigator.leave();
            }
        }
    }

    fn drop_match(&mut self, is_it: impl Fn(&Game) -> bool) {
        if let Some(game) = self.matches.by_recency().into_iter().find(|game| is_it(game)) {
            self.history.replace(game, self.clock.today);
            let mode = game.mode();
            self.matches.discard(mode);
        }
    }

    fn again_with_coach(&mut self) {
        self.settings.set_coach(true);
        self.happened.write(Happened::Changed(Change::Flip(Switch::Coach)));
        self.again();
    }

    fn begin(&mut self, game: Game) {
        let game = Game { id: self.new_id(&game), changed: self.clock.now, ..game };
        let description = game.description();
        if let Some(old) = self.matches.kept(description.mode) {
            self.history.replace(old, self.clock.today);
        }
        // Another mode may have tries at the same code, as when the clock has gone back a day.
        let alike =
            self.matches.by_recency().into_iter().filter(|it| it.mode() != description.mode);
        alike.filter(|it| it.secret() == game.secret()).for_each(|it| self.history.pause(it));
        if let Some(level) = game.level.filter(|_| description.sets_level) {
            self.settings.level = level;
        }
        self.matches.keep(game);
        self.show(description.mode);
    }

    /// A match of the statistics has its writer in its id.
    fn new_id(&mut self, game: &Game) -> u64 {
        let random = self.random.draw();
        if game.description().record != Record::Counted {
            return random;
        }
        match self.settings.writer.filter(|&it| self.history.has_every_match_of(it)) {
            Some(writer) => writer.id(random),
            None => self.settings.writer.insert(Writer::of(random)).id(random),
        }
    }

    fn show(&mut self, mode: Mode) {
        let is_of_a_lock = self.matches.kept(mode).is_some_and(|it| it.of_lock().is_some());
        let is_alike = |game: &Game| {
            game.mode() == mode || game.is_lesson() || (is_of_a_lock && game.of_lock().is_some())
        };
        let follows_on = self.matches.current().is_some_and(is_alike);
        self.matches.choose(mode);
        self.enter(follows_on);
    }

    fn enter(&mut self, follows_on: bool) {
        self.navigator.enter(self.matches.screen(), follows_on);
        self.happened.write(Happened::Opened);
    }
}
