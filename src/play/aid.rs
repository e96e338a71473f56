//! Carries out the actions of the hint, the notes and the review.

use code_breaker_core::{Answerer, Mark, Piece};

use super::{
    Card, Happened, Mode, Panel, Reviewing,
    apply::Table,
    hint::{Ending, Question},
};
use crate::notice::Notice;

/// Something that the player asks of the coach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aid {
    Hint,
    AnotherReason,
    /// Starts or stops taking notes.
    Notes,
    CloseCard,
    ListCodes,
    /// Reviews the match on screen, or a numbered one of the history.
    Review(Option<u64>),
    EarlierStep,
    LaterStep,
    Numbers,
}

impl Table<'_> {
    pub(super) fn aid(&mut self, aid: Aid) {
        let is_open_to_help = self.session.panel().is_none()
            && self.session.game().is_some_and(|game| game.is_guessing() && game.takes_help());
        match aid {
            Aid::Hint | Aid::AnotherReason | Aid::Notes | Aid::ListCodes if !is_open_to_help => {}
            Aid::Hint if self.hints.open().is_some() => self.advance_hint(),
            Aid::Hint
                if self
                    .session
                    .game()
                    .is_some_and(|game| self.hints.reopen(game.id, &game.round.position())) =>
            {
                self.show_card(Some(Card::Hint));
            }
            Aid::Hint | Aid::AnotherReason => self.ask_hint(),
            Aid::Notes if self.session.card() != Some(Card::Notes) => {
                self.show_card(Some(Card::Notes))
            }
            Aid::Notes | Aid::CloseCard => self.show_card(None),
            Aid::ListCodes => {
                if self.session.game().is_some_and(|game| self.findings.can_list(game)) {
                    self.open(Panel::Codes);
                } else {
                    self.notices.write(Notice::TooManyToList);
                }
            }
            Aid::Review(number) => {
                let found = match number {
                    Some(number) => {
                        self.history.entry(number).and_then(|it| Some((it.game()?, it.mode)))
                    }
                    None => self
                        .session
                        .game()
                        .filter(|it| it.can_be_reviewed())
                        .map(|it| (it.clone(), it.mode())),
                };
                if let Some((game, mode)) = found {
                    let is_shifty =
                        mode == Mode::Shifty || game.round.answerer() != Answerer::Fixed;
                    self.session.review =
                        Some(Reviewing { game, step: 0, shows_numbers: false, is_shifty });
                    self.open(Panel::Review);
                }
            }
            Aid::EarlierStep => {
                self.change_review(|it| it.step = (it.step + it.steps() - 1) % it.steps())
            }
            Aid::LaterStep => self.change_review(|it| it.step = (it.step + 1) % it.steps()),
            Aid::Numbers => self.change_review(|it| it.shows_numbers ^= true),
        }
    }

    fn show_card(&mut self, card: Option<Card>) {
        self.session.show_card(card);
        self.happened.write(Happened::CardChanged);
    }

    fn ask_hint(&mut self) {
        let Some(game) = self.session.game_mut() else { return };
        game.helped = true;
        let round = &game.round;
        let ending = match round.draft().slots() {
            slots if game.mode() == Mode::Puzzle => Ending::OnePosition(slots.to_vec()),
            _ if round.clues().len() + 1 == round.rules().tries() => Ending::PossibleGuess,
            _ => Ending::BestGuess,
        };
        self.hints.ask(game.id, Question { position: round.position(), ending }, &game.notes);
        self.session.show_card(Some(Card::Hint));
    }

    fn advance_hint(&mut self) {
        if let Some(placing) = self.hints.advance() {
            self.session.show_card(None);
            self.play(placing);
        } else if !self.hints.is_thinking() {
            self.happened.write(Happened::CardChanged);
        }
    }

    fn change_review(&mut self, change: impl FnOnce(&mut Reviewing)) {
        self.session.review.as_mut().map(change);
        self.happened.write(Happened::Navigated);
    }

    /// Steps a piece through crossed off, certain and unmarked, for the picked slot if there is one.
    pub(super) fn note(&mut self, piece: Piece) {
        let Some(game) = self.session.game_mut() else { return };
        let slot = game.round.draft().picked();
        let proven = self.findings.proven().and_then(|it| it.get(slot, piece));
        let mark = proven.or(match game.notes.get(slot, piece) {
            None => Some(Mark::Crossed),
            Some(Mark::Crossed) => Some(Mark::Certain),
            Some(Mark::Certain) => None,
        });
        if proven.is_none() {
            game.notes.set(slot, piece, mark);
        }
        self.happened.write(Happened::Noted { slot, piece, mark, is_proven: proven.is_some() });
    }
}
