//! The start options, which mean the same as flags and as address parameters.

mod options;

use bevy::prelude::*;
use code_breaker_core::{
    Challenge, Date, Grade, Lies, Rules, Shape, ShownClues, Twist, journey::Lock,
    notation::parameters,
};
use code_breaker_links::{Dare, DareLink, LinkError};
use code_breaker_messages::Language;

pub use self::options::LaunchOption;
#[cfg(not(target_arch = "wasm32"))]
pub use self::options::OPTIONS;
use super::{
    clues::{mode::FirstRows, reading},
    dares::arrival::Inbox,
    prelude::*,
};

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Launch {
    level: Option<Level>,
    players: Option<usize>,
    seed: Option<u64>,
    /// `Some(None)` is today's.
    daily: Option<Option<Date>>,
    heist: Option<Option<Date>>,
    grade: Option<Grade>,
    puzzle: Option<usize>,
    journey: Option<Lock>,
    challenge: Option<Challenge>,
    with: Option<Result<DareLink, LinkError>>,
    shape: Option<Shape>,
    tries: Option<usize>,
    strict: bool,
    shifty: bool,
    rated: bool,
    liar: bool,
    rusted: bool,
    /// As typed, since reading them takes the board.
    clues: Option<String>,
    digits: bool,
    pub count: bool,
    pub language: Option<Language>,
    problem: Option<BadOption>,
}

impl Launch {
    /// Reads an address's query, given without its `?`. Also returns the parameters that should
    /// outlast a reload: the language, and those that links pick up for tracking.
    pub fn from_query(query: &str) -> (Self, String) {
        let (mut launch, mut others) = (Self::default(), Vec::new());
        for pair in parameters(query) {
            let Some((name, value)) = form_urlencoded::parse(pair.as_bytes()).next() else {
                continue;
            };
            // Chat apps escape the ampersand as `&amp;`, some of them twice.
            match LaunchOption::named(name.rsplit(';').next().unwrap_or_default().trim()) {
                Some(option) => {
                    // They also take the end of the sentence for part of the link. Clues may end
                    // in `?` or `_`, and their reader passes over the rest.
                    let value = value.trim_end_matches(|it: char| {
                        option.name != "clues" && (it.is_ascii_punctuation() || it.is_whitespace())
                    });
                    let problem = option.set(&mut launch, value).err();
                    launch.problem = launch.problem.or(problem);
                    others.extend((option.name == "lang").then_some(pair));
                }
                None => others.push(pair),
            }
        }
        (launch, others.join("&"))
    }

    /// The match to start, if any, on `usual` unless a level was given.
    pub fn setup(&self, usual: Level) -> Result<Option<Setup>, BadOption> {
        self.problem.map_or(Ok(()), Err)?;
        let (level, seed) = (self.level.unwrap_or(usual), self.seed);
        let board = self.custom_board(level)?;
        let clues = self.clues_setup(board.map_or(level.rules(), |it| it.rules))?;
        let asked = [
            (self.players == Some(2)).then_some(Setup::Duo(level, Pairing::default())),
            self.daily.map(|date| Setup::Daily { level, date }),
            self.heist.map(Setup::Heist),
            self.grade.map(|grade| Setup::Puzzle { level, grade, seed }),
            self.puzzle.map(Setup::PathPuzzle),
            self.rated.then_some(Setup::Rated),
            self.journey.map(Setup::Lock),
            self.challenge.map(|challenge| Setup::Challenge(Dare::bare(challenge).id)),
            self.shifty.then_some(Setup::Shifty { level, seed }),
            board
                .filter(|it| clues.is_none() || it.strict || it.twist.is_some())
                .map(|board| Setup::Custom { board, seed }),
            clues,
        ];
        let is_plain = self.level.is_some() || self.players.is_some() || seed.is_some();
        match asked.into_iter().flatten().collect::<Vec<_>>()[..] {
            [] => Ok(is_plain.then_some(Setup::Solo { level, seed })),
            [only] => Ok(Some(only)),
            _ => Err(BadOption::SeveralModes),
        }
    }

    /// The dare or reply, if one was given. One that speaks of another code than the parameter
    /// before it is damaged, since that parameter keeps its meaning.
    pub fn link(&self) -> Option<Result<DareLink, LinkError>> {
        let agrees = |link: &DareLink| {
            self.challenge.is_none_or(|challenge| challenge == link.challenge())
                && self.daily.is_none_or(|day| day.is_some() && day == link.dare.day)
        };
        Some(self.with.clone()?.and_then(|it| Some(it).filter(agrees).ok_or(LinkError::Damaged)))
    }

    fn clues_setup(&self, rules: Rules) -> Result<Option<Setup>, BadOption> {
        let Some(text) = &self.clues else {
            return if self.digits { Err(BadOption::DigitsAlone) } else { Ok(None) };
        };
        reading::of_option(text, rules).map_err(BadOption::Clues)?;
        let style = PieceStyle::of(self.digits);
        Ok(Some(Setup::Clues { rules, style, rows: FirstRows::OfLaunch }))
    }

    pub fn clues(&self, rules: Rules) -> ShownClues {
        let read = self.clues.as_ref().and_then(|text| reading::of_option(text, rules).ok());
        let shown = read.unwrap_or_default();
        ShownClues { lies: if self.liar { Lies::OneOfAll } else { shown.lies }, ..shown }
    }

    pub fn names_a_board(&self) -> bool {
        self.level.is_some() || self.shape.is_some()
    }

    /// What is not given is the level's.
    fn custom_board(&self, level: Level) -> Result<Option<BoardRules>, BadOption> {
        let twist = match (self.rusted, self.liar && self.clues.is_none()) {
            (true, true) => return Err(BadOption::SeveralModes),
            (true, _) => Some(Twist::Rusted),
            (_, has_lie) => has_lie.then_some(Twist::Liar),
        };
        if self.shape.is_none() && self.tries.is_none() && !self.strict && twist.is_none() {
            return Ok(None);
        }
        let shape = self.shape.unwrap_or(Shape::of(level.rules()));
        let with = |tries| {
            let rules = shape.rules(tries).map_err(BadOption::Board)?;
            Ok(BoardRules { rules, strict: self.strict, twist })
        };
        let board = with(self.tries.unwrap_or(with(1)?.usual_tries()))?;
        if board.is_playable() { Ok(Some(board)) } else { Err(BadOption::TooLargeForATwist) }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, launch);
}

fn launch(mut inbox: Inbox) {
    let starter = &mut inbox.starter;
    let (link, setup) = (starter.launch.link(), starter.launch.setup(starter.settings.level));
    if let Some(Err(problem)) = link {
        starter.notices.write(Notice::BadDare(problem, matches!(setup, Ok(Some(_)))));
    }
    starter.settings.count_codes |= starter.launch.count && setup.is_ok();
    let bare = match setup {
        Ok(Some(Setup::Challenge(id))) => Some(Dare::bare(id.challenge).into()),
        _ => None,
    };
    match (link.and_then(Result::ok).or(bare), setup) {
        (Some(link), _) => inbox.receive(&link),
        (None, Ok(Some(setup))) => starter.start(setup, true),
        (None, Ok(None)) => starter.go_on(),
        (None, Err(problem)) => _ = starter.notices.write(Notice::BadLink(problem)),
    }
    let starter = &mut inbox.starter;
    // Before the first frame there is none to stall.
    starter.generate(None);
    if let Some(question @ Panel::AskReplace(_, mode)) = starter.navigator.panel() {
        // The question is about this match, so it stands behind the question.
        starter.show(mode);
        starter.navigator.open(question);
    }
}

#[cfg(test)]
mod tests {
    use code_breaker_core::{ChallengeError, RulesError};

    use super::*;

    fn setup(query: &str) -> Result<Option<Setup>, BadOption> {
        Launch::from_query(query).0.setup(Level::Easy)
    }

    #[test]
    fn a_query_gives_its_options_and_ignores_strangers() {
        let query = "ref=chat&level=Hard&players=1&seed=7&count=1&";
        assert_eq!(setup(query), Ok(Some(Setup::Solo { level: Level::Hard, seed: Some(7) })));
        assert!(Launch::from_query(query).0.count);
        assert_eq!(setup("count=1"), Ok(None));
        assert!(matches!(setup("challenge=72rs%2Dpt14%2074bh)."), Ok(Some(Setup::Challenge(_)))));
    }

    #[test]
    fn a_link_means_the_same_after_a_chat_app_has_had_it() {
        for query in [
            "level=hard&amp;seed=7",
            "level=hard&amp;amp;seed=7",
            "level=hard&amp%3Bseed=7",
            "Level=HARD&SEED=%37",
            "level=hard&seed=7).",
            "level=hard&seed=7%20",
            "level=hard&seed=7?utm_source=chat",
        ] {
            assert_eq!(setup(query), setup("level=hard&seed=7"), "{query}");
        }
        assert_eq!(setup("board=4%C3%976"), setup("board=4x6"));
        assert_eq!(Launch::from_query("ref=a%20b&amp;seed=7&x").1, "ref=a%20b&x");
    }

    #[test]
    fn clues_mean_the_same_however_they_are_typed() {
        let lock = Rules::new(3, 10, true, 10).unwrap();
        let read = |text| Launch::from_query(&format!("board=3x10&clues={text}")).0.clues(lock);
        let plain = read("682=1,0 614=0,1");
        assert_eq!((plain.rows.len(), plain.rows[1].to_string()), (2, "614=0,1".into()));
        for text in [
            "682=1,0+614=0,1",
            "682%3D1%2C0%20614%3D0%2C1",
            "682=1,0%2B614=0,1",
            "682=1,0%2520614=0,1",
            "682=1,0,614=0,1",
            " 682 = 1, 0 ;  614 = 0, 1 ; ",
            "%22682=1,0 614=0,1%22",
            "6 8 2 (1, 0), 6 1 4 (0, 1).",
        ] {
            assert_eq!(read(text), plain, "{text}");
        }
    }

    #[test]
    fn twisted_clues_outlast_an_address() {
        let read = |query: &str| Launch::from_query(query).0.clues(Level::Medium.rules());
        let rows = ["?122=1,1", "345?=t2", "1122=1,?"].map(|it| it.parse().unwrap());
        let true_clues = ShownClues { rows: rows.into(), lies: Lies::None };
        for query in [
            "clues=?122=1,1+345?=t2+1122=1,?",
            "clues=_122=1,1+345_=t2+1122=1,_",
            "clues=%3F122%3D1%2C1%20345%3F%3DT2%201122%3D1%2C%3F&level=medium",
            "level=medium&amp;clues=_122=1,1+345_=t2+1122=1,_).",
            "clues=?122=1,1+345?=t2+1122=1,??utm_source=chat",
        ] {
            assert_eq!(read(query), true_clues, "{query}");
            let with_a_lie = ShownClues { lies: Lies::OneOfAll, ..true_clues.clone() };
            assert_eq!(read(&format!("liar=1&{query}")), with_a_lie);
            assert_eq!(read(&query.replace("clues=", "clues=liar+")), with_a_lie);
        }
    }

    #[test]
    fn a_twist_without_clues_starts_a_match_with_fair_tries() {
        for (query, twist, tries) in [
            ("liar=1", Twist::Liar, 12),
            ("level=medium&rusted=1", Twist::Rusted, 14),
            ("board=3x10&rusted=1&strict=1", Twist::Rusted, 18),
            ("board=3x10&liar=1&tries=5", Twist::Liar, 5),
        ] {
            let Ok(Some(Setup::Custom { board, .. })) = setup(query) else { panic!("{query}") };
            assert_eq!((board.twist, board.rules.tries()), (Some(twist), tries));
        }
        assert!(matches!(setup("level=hard&liar=1&clues="), Ok(Some(Setup::Clues { .. }))));
    }

    #[test]
    fn bad_clues_are_refused_by_their_number() {
        use crate::app::BadClues::*;
        for (text, problem) in [
            ("123=1,0 456", Unreadable(1)),
            ("123=1,0 4x6=0,0", Unreadable(1)),
            ("123=999,0", Unreadable(0)),
            ("123=1,0 456 one is right", Ambiguous(1)),
            ("123=1,0 4??=1,0", SeveralCovered(1)),
            ("123=t4", Answer(0)),
            ("123=3,? 456=0,0", AfterTheCode(0)),
            ("1234=1,0", Length(0, 4, 3)),
            ("123=0,0 128=1,0", Piece(1, '8'.try_into().unwrap())),
            ("123=2,1", Answer(0)),
            ("123=3,0 456=0,0", AfterTheCode(0)),
            (&"123=1,0 ".repeat(20), TooMany { most: 19 }),
        ] {
            assert_eq!(setup(&format!("board=3x6&clues={text}")), Err(BadOption::Clues(problem)));
        }
        assert_eq!(setup("digits=1"), Err(BadOption::DigitsAlone));
        assert_eq!(setup("clues=&strict=1"), Err(BadOption::SeveralModes));
    }

    #[test]
    fn a_language_starts_no_match_and_stays_in_the_address() {
        let (launch, kept) = Launch::from_query("lang=EN-xa&count=1");
        assert_eq!((launch.language, &*kept), (Some(Language::PSEUDO), "lang=EN-xa"));
        for unknown in ["lang=tlh", "lang=", "lang=%00../"] {
            assert_eq!(Launch::from_query(unknown).0.language, Some(Language::ENGLISH));
            assert_eq!(setup(unknown), Ok(None));
        }
    }

    #[test]
    fn one_bad_value_starts_nothing() {
        for (query, problem) in [
            ("seed=1&level=<b>", BadOption::Level),
            ("players=3", BadOption::Players),
            ("seed=-1", BadOption::Seed),
            ("seed=18446744073709551616", BadOption::Seed),
            ("count", BadOption::Switch("count")),
            ("daily=2026-02-30", BadOption::Day("daily")),
            ("heist=tomorrow", BadOption::Day("heist")),
            ("heist=today&daily=today", BadOption::SeveralModes),
            ("grade=5", BadOption::Grade),
            ("puzzle=61", BadOption::Puzzle),
            ("journey=0", BadOption::Journey),
            ("journey=336", BadOption::Journey),
            ("board=4", BadOption::Shape),
            ("board=7x6", BadOption::Board(RulesError::Positions(7))),
            ("board=5x4-distinct", BadOption::Board(RulesError::TooFewPieces)),
            ("tries=0", BadOption::Board(RulesError::Tries(0))),
            ("challenge=72RS-PT14-74BJ", BadOption::Challenge(ChallengeError::Typo)),
            ("level=hard&liar=1", BadOption::TooLargeForATwist),
            ("board=4x7&rusted=1", BadOption::TooLargeForATwist),
            ("liar=1&rusted=1", BadOption::SeveralModes),
            ("liar=1&daily=today", BadOption::SeveralModes),
            ("rusted=1&clues=1122=1,0", BadOption::SeveralModes),
            ("rated=1&puzzle=3", BadOption::SeveralModes),
            ("players=2&daily=today", BadOption::SeveralModes),
        ] {
            assert_eq!(setup(query), Err(problem), "{query}");
        }
    }
}
