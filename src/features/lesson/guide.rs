//! The guided first match. The code lies open, three set guesses show what the numbers mean, and
//! the player finishes alone.

use code_breaker_core::{Code, Event, Match, Move, Piece, Refusal, Rules};

use super::{LessonAction, skip_button, wording};
use crate::{features::prelude::*, ui::words::ResultText};

const CODE: &str = "123";
/// One in its place, one in another, and a repeated piece that scores once.
const GUESSES: [&str; 3] = ["145", "462", "333"];

pub struct Guide {
    /// Whether the last answer is being explained.
    pub explaining: bool,
}

pub fn start() -> Start {
    // Only a match with a level has a subtitle of its own.
    let level = Some(Level::default());
    Start::Match(Game::new(Kind::Guide { explaining: false }, level, set_match()))
}

fn code(digits: &str) -> Code {
    digits.parse().expect("the lesson's rows are valid")
}

fn set_match() -> Match {
    let rules = Rules::new(CODE.len(), 6, true, 6).expect("the lesson's board is valid");
    Match::new(rules, code(CODE)).expect("the lesson's code fits its board")
}

/// The guess that the lesson asks for now, if it still asks for one.
pub fn set_guess(state: &Match) -> Option<Code> {
    GUESSES.get(state.clues().len()).filter(|_| !state.is_over()).map(|digits| code(digits))
}

/// The piece to place next for the set guess.
pub fn next_piece(state: &Match) -> Option<Piece> {
    Some(set_guess(state)?.pieces()[state.draft().target()?])
}

/// Whether a saved part of the lesson has the board and the code that were set.
pub fn is_as_set(game: &Game, set: &Match) -> bool {
    (set.rules(), set.secret_code()) == (game.state.rules(), game.state.secret_code())
}

impl Mode for Guide {
    fn describe(&self, game: &Game) -> Description {
        let words = Words {
            subtitle: "subtitle-open-code",
            introduction: "introduction-guide",
            ..Words::named("learn-to-play")
        };
        Description {
            help: Help::None,
            keep: Keep::Quietly,
            reopens: |old, new| old.is_unfinished() && !new.has_given_rows(),
            shows_code: true,
            is_simple: true,
            waits: self.explaining,
            next: Setup::Guide(1),
            offer: ("next", Action::Again),
            ..Description::new(ModeId::Guide, words, game)
        }
    }

    /// Refuses, as `NotNow`, a piece that strays from the set guess.
    fn apply(&self, game: &mut Game, played: Move) -> Result<Event, Refusal> {
        let state = &mut game.state;
        let Some(asked) = set_guess(state) else { return state.apply(played) };
        let mut tried = state.clone();
        let event = tried.apply(played)?;
        let mut slots = tried.draft().slots().iter().zip(asked.pieces());
        if matches!(event, Event::Pinned { .. })
            || slots.any(|(slot, &wanted)| slot.is_some_and(|piece| piece != wanted))
        {
            return Err(Refusal::NotNow);
        }
        *state = tried;
        game.mode = Kind::Guide { explaining: matches!(event, Event::Scored(_)) }.into();
        Ok(event)
    }

    /// The little locks follow.
    fn is_unfinished(&self, _: &Game) -> bool {
        true
    }

    fn is_possible(&self, game: &Game) -> bool {
        let can_explain = (1..=GUESSES.len()).contains(&game.state.clues().len());
        is_as_set(game, &set_match()) && (can_explain || !self.explaining)
    }

    fn menu(&self, _: &Game) -> Vec<Button> {
        vec![skip_button().lead(Icon::Forward)]
    }

    fn offers(&self, game: &Game) -> (Button, Option<Button>) {
        let next = Button::new(t!("next"), LessonAction::Next);
        (if self.explaining { next } else { game.offer_button() }, None)
    }

    fn header_button(&self, game: &Game) -> Option<Button> {
        (!game.state.is_over()).then(skip_button)
    }

    fn asked_piece(&self, game: &Game) -> Option<Piece> {
        next_piece(&game.state)
    }

    fn instruction(&self, game: &Game) -> Option<Phrase> {
        Some(wording::instruction(&game.state))
    }

    fn guidance(&self, game: &Game) -> Option<Phrase> {
        let play = |guess| t!("spoken-guide-play", pegs = game.style.pegs(guess));
        let asked = || set_guess(&game.state).map(play).or_else(|| self.instruction(game));
        wording::spoken_card(game).or_else(asked)
    }

    fn result_text(&self, game: &Game) -> Option<ResultText> {
        let explanation = self.explaining.then(|| wording::explanation(&game.state));
        explanation.or_else(|| wording::farewell(game, || t!("guide-farewell")))
    }

    fn refusal(&self, game: &Game, refusal: Refusal) -> Option<Phrase> {
        (refusal == Refusal::NotNow).then(|| wording::stray(&game.state))
    }
}
