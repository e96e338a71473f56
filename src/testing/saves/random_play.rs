//! A player who does a little of anything, in every mode.

use code_breaker_core::{
    Challenge, Date, Grade, Move, Phase, Piece, Puzzle, Strength, Technique, Twist, journey::Lock,
    rated::Wish, score,
};
use code_breaker_links::{Dare, DareLink, Name};
use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::tab::Tab;
use crate::{
    app::{BoardRules, Level},
    features::{
        Action, CoachAction, ModeId, NoteAction, ReviewAction, Setup,
        for_tests::{JourneyAction, Kind, LessonAction, riddle},
    },
    play::Pairing,
};

const EASY: Level = Level::Easy;

/// There are few of each, so that the same codes come up again.
fn any_setup(today: Date, random: &mut ChaCha8Rng) -> Setup {
    let level = *[EASY, EASY, Level::Medium].choose(random).unwrap();
    let (few, strength) = (random.random_range(1..4), Strength::default());
    let (daily_level, daily_grade) = Puzzle::kind_of_day(today);
    let setups = [
        Setup::solo(EASY),
        Setup::solo(EASY),
        Setup::solo(level),
        Setup::Solo { level, seed: Some(few as u64) },
        Setup::Duo(EASY, Pairing::default()),
        Setup::Guide(0),
        Setup::Guide(1),
        Setup::Daily { level, date: None },
        Setup::Daily { level, date: None },
        Setup::Daily { level, date: today.plus_days(-(few as i32)) },
        Setup::PathPuzzle(few),
        Setup::Puzzle { level: EASY, grade: Grade::ALL[0], seed: Some(few as u64) },
        Setup::Puzzle {
            level: daily_level,
            grade: daily_grade,
            seed: Some(Puzzle::seed_of_day(today)),
        },
        Setup::Invite(BoardRules::of(EASY), None),
        Setup::Watch(EASY, strength),
        Setup::InHead(EASY, strength),
        Setup::Versus(EASY, strength),
        Setup::Shifty { level: EASY, seed: None },
        Setup::Custom { board: BoardRules::of(EASY), seed: Some(few as u64) },
        Setup::Custom {
            board: BoardRules { twist: Some(Twist::OF_MATCHES[few % 2]), ..BoardRules::of(EASY) },
            seed: None,
        },
        riddle(),
        Setup::Rated,
        Setup::Rated,
        Setup::Wish(
            [Wish::MyLevel, Wish::Technique(Technique::ALL[1]), Wish::Twist(Twist::Rusted)]
                [few - 1],
        ),
        Setup::Lock(Lock::new(few + 1).unwrap()),
        Setup::Lock(Lock::new(10).unwrap()),
        Setup::Heist(None),
        Setup::Heist(today.plus_days(-1)),
        Setup::HeistPractice(today, [None, Some(Twist::Rusted)][few % 2]),
        Setup::BullsAndCows,
    ];
    *setups.choose(random).unwrap()
}

/// A friend's own code, or that of today or an earlier day.
fn any_dare(today: Date, random: &mut ChaCha8Rng) -> DareLink {
    let (rules, number) = (EASY.rules(), random.random_range(1..7));
    let day = today.plus_days(3 - number as i32).filter(|_| number >= 3);
    let code =
        day.map_or(rules.code_for_seed(u64::from(90 + number)), |it| rules.code_for_date(it));
    let number = day.map_or(number, |it| Puzzle::seed_of_day(it) as u32);
    let challenge = Challenge::new(rules, false, code, 0).unwrap();
    Dare { day, ..Dare::new(challenge, number, Name::new("Ana")) }.into()
}

/// Goes on with a match, or opens another.
pub fn open_something(tab: &mut Tab, random: &mut ChaCha8Rng) {
    let kept = tab.matches().by_recency();
    let waiting: Vec<ModeId> =
        kept.iter().filter(|it| it.mode().can_continue(it)).map(|it| it.mode_id()).collect();
    match (random.random_range(0..20), waiting.choose(random)) {
        (0..8, Some(&mode)) => tab.act(Action::Continue(mode)),
        (8..11, _) => tab.receive(&any_dare(tab.today(), random)),
        (11, _) if !tab.history().kept().is_empty() => {
            tab.act(Action::Review(ReviewAction::Open(Some(
                random.random_range(tab.history().kept()),
            ))));
            tab.act(Action::Review(ReviewAction::LaterStep));
            tab.start(Setup::Retry);
        }
        (12, _) if tab.history().mistakes().waiting() > 0 => {
            tab.start(Setup::Mistake { after: None })
        }
        _ => tab.start(any_setup(tab.today(), random)),
    }
}

pub fn make_a_move(tab: &mut Tab, random: &mut ChaCha8Rng) {
    let Some(game) = tab.game().cloned() else { return };
    let (state, piece) = (&game.state, Piece::new(random.random_range(0..3)).unwrap());
    let any_code = state.rules().code_for_seed(random.random());
    match (state.phase(), random.random_range(0..16)) {
        (_, 0..4) if game.mode_id() == ModeId::Guide => tab.act(Action::Lesson(LessonAction::Skip)),
        (_, 0) if let Kind::Lock(lock) = game.kind() => {
            tab.act(JourneyAction::SkipAnyway(lock).into())
        }
        (Phase::Hiding, _) => tab.guess(any_code),
        (Phase::HandOver, _) => tab.act(Action::Play(Move::Submit)),
        _ if state.is_over() => tab.act(Action::Again),
        _ if game.is_answered_by_hand() => {
            tab.act(Action::Play(Move::Enter(any_code)));
            tab.act(Action::Play(Move::Answer(score(state.rules().code_for_seed(1), any_code))));
        }
        (_, 0..2) => tab.act(Action::Play(Move::GiveUp)),
        (_, 2..7) => tab.guess(state.secret_code().unwrap_or(any_code)),
        (_, 7) => {
            // The piece is random already, and so is what it chooses here.
            let (row, slot) = (state.clues().len().saturating_sub(1), piece.index() % 3);
            let acts = [
                NoteAction::MarkPlayed { row, slot },
                NoteAction::Suppose,
                NoteAction::Mark(None, piece),
            ];
            acts.into_iter().skip(slot).for_each(|it| tab.act(it.into()));
        }
        (_, 8) => tab.act(Action::Play(Move::Place(piece))),
        (_, 9) => {
            tab.act(Action::Coach(CoachAction::Hint));
            tab.settle();
            tab.act(Action::Coach(CoachAction::CloseCard));
        }
        _ => tab.guess(any_code),
    }
}
