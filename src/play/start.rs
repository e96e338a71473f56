//! Turns a setup into a match.

use code_breaker_core::{Date, Grade, Match, Player, Puzzle, Rules, Series};

use super::{
    Game, Kind, Mode, Origin, Panel, Setup, apply::Table, lesson, random, workshop::puzzle_game,
};
use crate::{level::Level, notice::Notice};

impl Table<'_> {
    /// Starts a match, but asks first if that would replace one with progress.
    pub(super) fn start(&mut self, setup: Setup) {
        let mode = self.mode_of(setup);
        let today = self.today.0;
        match (self.session.kept(mode), setup) {
            (_, Setup::Daily { date: Some(date), .. }) if date > today => {
                self.notices.write(Notice::FutureDay);
            }
            // A challenge that was finished shows its result, since its code is known.
            (Some(old), _)
                if (old.is_unfinished() || mode == Mode::Challenge)
                    && old.is_from(setup, today) =>
            {
                self.show(mode)
            }
            (Some(old), _) if old.has_progress_to_lose() => {
                self.open(Panel::AskReplace(setup, mode))
            }
            _ => self.replace(setup),
        }
    }

    pub(super) fn replace(&mut self, setup: Setup) {
        let drawn = |seed: Option<u64>| seed.unwrap_or_else(random);
        let against = |rules: Rules, code| {
            Match::new(rules, code).expect("the code was made for these rules")
        };
        let (kind, level, round) = match setup {
            Setup::Solo { level, seed } => (
                Kind::Solo { seeded: seed.is_some() },
                Some(level),
                Match::seeded(level.rules(), drawn(seed)),
            ),
            Setup::Duo(level) => {
                (Kind::Duo(Series::default()), Some(level), Match::hiding(level.rules()))
            }
            Setup::Guide(level) => {
                (Kind::Guide { explaining: false }, Some(level), lesson::round())
            }
            Setup::Retry => {
                let Some((level, round)) =
                    self.session.review.as_ref().and_then(|it| Some((it.game.level, it.retry()?)))
                else {
                    return;
                };
                (Kind::Retry, level, round)
            }
            Setup::Daily { level, date } => {
                let (rules, date) = (level.rules(), date.unwrap_or(self.today.0));
                let counts = self.mode_of(setup) != Mode::PastDay;
                let kind = if counts { Kind::Daily(date) } else { Kind::PastDay(date) };
                (kind, Some(level), against(rules, rules.code_for_date(date)))
            }
            Setup::PathPuzzle(number) => {
                if let Some(puzzle) = Puzzle::on_path(number) {
                    self.begin(puzzle_game(&puzzle, None, Origin::Path(number)));
                }
                return;
            }
            Setup::Puzzle { level, grade, seed } => return self.order(level, grade, drawn(seed)),
            Setup::Invite(board) => (
                Kind::Invite,
                board.level(),
                Match::hiding(board.rules).with_strictness(board.strict),
            ),
            Setup::Challenge(it) => {
                let round = against(it.rules(), it.code()).with_strictness(it.is_strict());
                let game = Game::of(Kind::Challenge, None, round);
                (game.kind, game.board().level(), game.round)
            }
            Setup::Watch(level, strength) => {
                (Kind::Computer(strength), Some(level), Match::hiding(level.rules()))
            }
            Setup::InHead(level, strength) => {
                (Kind::Computer(strength), Some(level), Match::in_head(level.rules()))
            }
            Setup::Versus(level, strength) => (
                Kind::Versus(Series::default(), strength),
                Some(level),
                Match::hiding(level.rules()),
            ),
            Setup::Shifty { level, seed } => {
                (Kind::Shifty, Some(level), Match::shifty(level.rules(), drawn(seed)))
            }
            Setup::Custom { board, seed } => (
                Kind::Custom,
                None,
                Match::seeded(board.rules, drawn(seed)).with_strictness(board.strict),
            ),
        };
        if let Setup::Solo { level, .. } | Setup::Duo(level) | Setup::Daily { level, .. } = setup {
            self.settings.level = level;
        }
        self.begin(Game::of(kind, level, round));
    }

    /// After a result: the next round of two players, else the next match.
    pub(super) fn again(&mut self) {
        let Some(game) = self.session.game().filter(|game| game.round.is_over()) else { return };
        let (rules, level) = (game.round.rules(), game.level);
        match (game.kind, game.series()) {
            (Kind::Versus(_, strength), Some(series)) => {
                let person_hides = series.hider() == Player::One;
                let round = if person_hides {
                    Match::hiding(rules)
                } else {
                    Match::seeded(rules, random())
                };
                self.begin(Game::of(Kind::Versus(series, strength), level, round));
            }
            (_, Some(series)) => {
                self.begin(Game::of(Kind::Duo(series), level, Match::hiding(rules)))
            }
            _ => self.start(game.fresh_setup()),
        }
    }

    /// Only today's first attempt at a daily code counts.
    pub(super) fn mode_of(&self, setup: Setup) -> Mode {
        match setup {
            Setup::Solo { .. } => Mode::Solo,
            Setup::Duo(_) => Mode::Duo,
            Setup::Guide(_) => Mode::Guide,
            Setup::Retry => Mode::Retry,
            Setup::Daily { level, date } => {
                let date = date.unwrap_or(self.today.0);
                let is_first = self.history.calendar(level).result(date).is_none();
                let is_under_way = self
                    .session
                    .kept(Mode::Daily(level))
                    .is_some_and(|it| it.kind == Kind::Daily(date));
                if is_first && (date == self.today.0 || is_under_way) {
                    Mode::Daily(level)
                } else {
                    Mode::PastDay
                }
            }
            Setup::PathPuzzle(_) | Setup::Puzzle { .. } => Mode::Puzzle,
            Setup::Invite(_) => Mode::Invite,
            Setup::Challenge(_) => Mode::Challenge,
            Setup::Watch(..) | Setup::InHead(..) => Mode::Computer,
            Setup::Versus(..) => Mode::Versus,
            Setup::Shifty { .. } => Mode::Shifty,
            Setup::Custom { .. } => Mode::Custom,
        }
    }
}

impl Game {
    /// The setup of a match that follows or replaces this one.
    pub fn fresh_setup(&self) -> Setup {
        let (level, seed) = (self.level.unwrap_or_default(), None);
        match self.kind {
            Kind::Duo(_) => Setup::Duo(level),
            Kind::Puzzle(Origin::Path(number)) if number < Puzzle::PATH_LENGTH => {
                Setup::PathPuzzle(number + 1)
            }
            Kind::Puzzle(Origin::Path(_)) => {
                Setup::Puzzle { level: Level::Hard, grade: Grade::ALL[3], seed }
            }
            Kind::Puzzle(Origin::Generated { grade, .. }) => Setup::Puzzle { level, grade, seed },
            Kind::Invite => Setup::Invite(self.board()),
            Kind::Computer(strength) if self.is_answered_by_hand() => {
                Setup::InHead(level, strength)
            }
            Kind::Computer(strength) => Setup::Watch(level, strength),
            Kind::Versus(_, strength) => Setup::Versus(level, strength),
            Kind::Shifty => Setup::Shifty { level, seed },
            _ if self.level.is_none() => Setup::Custom { board: self.board(), seed },
            _ => Setup::Solo { level, seed },
        }
    }

    /// Whether the setup names this very match, so that starting it means going on with it.
    fn is_from(&self, setup: Setup, today: Date) -> bool {
        match (self.kind, setup) {
            (Kind::Daily(day) | Kind::PastDay(day), Setup::Daily { level, date }) => {
                (self.level, day) == (Some(level), date.unwrap_or(today))
            }
            (Kind::Puzzle(origin), Setup::PathPuzzle(number)) => origin == Origin::Path(number),
            (Kind::Challenge, Setup::Challenge(it)) => {
                let board = self.board();
                (board.rules, board.strict, self.round.secret_code())
                    == (it.rules(), it.is_strict(), Some(it.code()))
            }
            _ => false,
        }
    }
}
