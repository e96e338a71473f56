//! The hint, which goes one step further at each press. It is given a position, never a match, so
//! it cannot see the code.

use bevy::{ecs::message::MessageCursor, prelude::*};
use code_breaker_core::{
    Advice, Explanation, Fact, Job, Mark, Move, Notes, Piece, Position, SolveError, Step,
};

use super::open_to_help;
use crate::{
    action::{Action, Assist},
    happened::Happened,
    jobs::FrameBudget,
    modes::Game,
    navigation::{Card, Navigator},
    play::{MatchEditor, Matches},
};

#[derive(Resource, Default)]
pub struct Hints {
    /// The match that `shown` belongs to.
    game: u64,
    /// Later reasons build on these.
    shown: Vec<Step>,
    asked: Option<Question>,
    is_open: bool,
    hint: Hint,
    explaining: Option<Job<Option<Explanation>>>,
    advising: Option<Job<Result<Advice, SolveError>>>,
    /// Whether the last search for a reason found none.
    out_of_reasons: bool,
}

#[derive(Clone, PartialEq)]
struct Question {
    position: Position,
    ending: Ending,
}

/// What the last step of a hint gives.
#[derive(Clone, PartialEq)]
enum Ending {
    BestGuess,
    /// A probe on the last try would be a sure loss.
    PossibleGuess,
    /// In a puzzle, one that the player's row does not have yet.
    OnePosition(Vec<Option<Piece>>),
}

#[derive(Clone, Debug, Default)]
pub enum Hint {
    #[default]
    Thinking,
    Look(Explanation),
    /// With the index of the step on show.
    Reason(Explanation, usize),
    Guess {
        advice: Advice,
        nothing_certain: bool,
    },
    Position {
        slot: usize,
        piece: Piece,
    },
}

impl Hint {
    /// The rows that it is about, and those that it also rests on.
    pub fn rows(&self) -> (Vec<usize>, Vec<usize>) {
        let (explanation, steps) = match self {
            Self::Look(explanation) => (explanation, &explanation.steps[..]),
            Self::Reason(explanation, step) => (explanation, &explanation.steps[*step..=*step]),
            Self::Thinking | Self::Guess { .. } | Self::Position { .. } => return default(),
        };
        let is_read = |row: &usize| steps.iter().any(|step| step.rows.contains(row));
        match explanation.rows.iter().copied().partition::<Vec<_>, _>(is_read) {
            (read, others) if read.is_empty() => (others, read),
            both => both,
        }
    }

    /// Whether a further reason can be asked for.
    pub fn offers_more(&self) -> bool {
        match self {
            Self::Reason(explanation, step) => step + 1 == explanation.steps.len(),
            Self::Guess { nothing_certain, .. } => !nothing_certain,
            Self::Position { .. } => true,
            Self::Thinking | Self::Look(_) => false,
        }
    }
}

impl Hints {
    pub fn open(&self) -> Option<&Hint> {
        self.is_open.then_some(&self.hint)
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self.open(), Some(Hint::Thinking))
    }

    /// Shows a reason again that was closed, if it is still about this position.
    fn reopen(&mut self, game: u64, position: &Position) -> bool {
        self.is_open = self.game == game
            && self.asked.as_ref().is_some_and(|asked| asked.position == *position)
            && matches!(self.hint, Hint::Look(_) | Hint::Reason(..));
        self.is_open
    }

    /// Looks for a reason that has not been shown in this match, nor noted by the player.
    fn ask(&mut self, game: u64, question: Question, notes: &Notes) {
        if std::mem::replace(&mut self.game, game) != game {
            self.shown.clear();
        }
        self.explaining = Some(question.position.explain(&self.shown, &facts(notes)));
        (self.asked, self.hint, self.advising) = (Some(question), Hint::Thinking, None);
        self.is_open = true;
    }

    /// Goes one step further. Past the last step, it gives the move that places it.
    fn advance(&mut self) -> Option<Move> {
        match std::mem::take(&mut self.hint) {
            Hint::Thinking => {}
            Hint::Look(explanation) => self.show(explanation, 0),
            Hint::Reason(explanation, step) if step + 1 < explanation.steps.len() => {
                self.show(explanation, step + 1);
            }
            Hint::Reason(..) => self.advise(),
            Hint::Guess { advice, .. } => return Some(Move::Enter(advice.guess)),
            Hint::Position { slot, piece } => return Some(Move::Put(slot, piece)),
        }
        None
    }

    fn show(&mut self, explanation: Explanation, step: usize) {
        self.shown.push(explanation.steps[step].clone());
        self.hint = Hint::Reason(explanation, step);
    }

    fn advise(&mut self) {
        self.advising = self.asked.clone().map(|Question { position, ending }| {
            if ending == Ending::BestGuess { position } else { position.strict() }.hint()
        });
    }

    fn last_step(&self, advice: Advice) -> Hint {
        let Some(Question { ending: Ending::OnePosition(row), .. }) = &self.asked else {
            return Hint::Guess { advice, nothing_certain: self.out_of_reasons };
        };
        let pieces = advice.guess.pieces();
        let slot =
            row.iter().zip(pieces).position(|(own, &right)| *own != Some(right)).unwrap_or(0);
        Hint::Position { slot, piece: pieces[slot] }
    }

    /// Tells whether the hint has something new to show.
    fn think(&mut self, budget: &mut FrameBudget) -> bool {
        if let Some(found) = budget.work(&mut self.explaining) {
            self.out_of_reasons = found.is_none();
            match found {
                Some(explanation) => self.hint = Hint::Look(explanation),
                None => self.advise(),
            }
        }
        match budget.work(&mut self.advising) {
            Some(Ok(advice)) => self.hint = self.last_step(advice),
            Some(Err(_)) => (self.asked, self.is_open) = (None, false),
            None => {}
        }
        !self.is_thinking()
    }
}

pub fn facts(notes: &Notes) -> Vec<Fact> {
    let fact = |(slot, piece, mark)| match (slot, mark) {
        (None, Mark::Crossed) => Fact::Out(piece),
        (None, Mark::Certain) => Fact::In(piece),
        (Some(slot), Mark::Crossed) => Fact::NotAt { slot, piece },
        (Some(slot), Mark::Certain) => Fact::At { slot, piece },
    };
    notes.marks().map(fact).collect()
}

impl Question {
    fn about(game: &Game) -> Self {
        let round = &game.round;
        let ending = match round.draft().slots() {
            slots if game.has_given_rows() => Ending::OnePosition(slots.to_vec()),
            _ if round.clues().len() + 1 == round.rules().tries() => Ending::PossibleGuess,
            _ => Ending::BestGuess,
        };
        Self { position: round.position(), ending }
    }
}

pub fn act(
    mut actions: ResMut<Messages<Action>>,
    mut cursor: Local<MessageCursor<Action>>,
    mut hints: ResMut<Hints>,
    mut editor: MatchEditor,
    mut navigator: Navigator,
) {
    let mut placing = None;
    for action in cursor.read(&actions) {
        let Action::Assist(asked @ (Assist::Hint | Assist::AnotherReason)) = *action else {
            continue;
        };
        let Some(game) = open_to_help(editor.game(), &navigator) else { continue };
        if asked == Assist::Hint && hints.is_open {
            placing = hints.advance();
        } else if asked == Assist::AnotherReason || !hints.reopen(game.id, &game.round.position()) {
            hints.ask(game.id, Question::about(game), &game.notes);
            editor.edit(|game| game.helped = true);
        }
        navigator.show_card(if placing.is_some() { Card::Closed } else { Card::Hint });
        if !hints.is_thinking() {
            editor.happened.write(Happened::CardChanged);
        }
    }
    actions.write_batch(placing.map(Action::Play));
}

pub fn close_when_outdated(
    matches: Res<Matches>,
    mut hints: ResMut<Hints>,
    mut navigator: Navigator,
) {
    let is_current = |asked: &Question| {
        navigator.card() == Card::Hint
            && matches.current().is_some_and(|game| game.round.position() == asked.position)
    };
    if !hints.is_open || !hints.asked.as_ref().is_some_and(is_current) {
        (hints.is_open, hints.explaining, hints.advising) = (false, None, None);
        if navigator.card() == Card::Hint {
            navigator.show_card(Card::Closed);
        }
    }
}

pub fn think(
    mut hints: ResMut<Hints>,
    mut budget: ResMut<FrameBudget>,
    mut happened: MessageWriter<Happened>,
) {
    if hints.is_thinking() && hints.think(&mut budget) {
        happened.write(Happened::CardChanged);
    }
}
