//! Carries out the actions of the hint, the notes and the review.

use code_breaker_core::{Mark, Match, Piece};

use super::{
    Card, Game, Happened, Kind, Mode, Panel, Reviewing,
    apply::Table,
    hint::{Ending, Question},
};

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
    /// Plays the reviewed match again from the try on show.
    Retry,
}

impl Table<'_> {
    pub(super) fn aid(&mut self, aid: Aid) {
        let is_open_to_help = self.session.panel().is_none()
            && self.session.game().is_some_and(|game| game.is_guessing() && game.takes_help());
        match aid {
            Aid::Hint | Aid::AnotherReason | Aid::Notes | Aid::ListCodes if !is_open_to_help => {}
            Aid::Hint if self.hints.open().is_some() => self.advance_hint(),
            Aid::Hint | Aid::AnotherReason => self.ask_hint(),
            Aid::Notes if self.session.card() != Some(Card::Notes) => {
                self.show_card(Some(Card::Notes))
            }
            Aid::Notes | Aid::CloseCard => self.show_card(None),
            Aid::ListCodes => {
                if self.session.game().is_some_and(|game| self.findings.can_list(game)) {
                    self.open(Panel::Codes);
                }
            }
            Aid::Review(number) => {
                let game = match number {
                    Some(number) => self.history.entry(number).and_then(|entry| entry.game()),
                    None => self.session.game().filter(|game| game.can_be_reviewed()).cloned(),
                };
                if let Some(game) = game {
                    self.session.review = Some(Reviewing { game, step: 0, shows_numbers: false });
                    self.open(Panel::Review);
                }
            }
            Aid::EarlierStep => {
                self.change_review(|it| it.step = (it.step + it.steps() - 1) % it.steps())
            }
            Aid::LaterStep => self.change_review(|it| it.step = (it.step + 1) % it.steps()),
            Aid::Numbers => self.change_review(|it| it.shows_numbers ^= true),
            Aid::Retry => {
                if let Some(game) = self.session.reviewing().and_then(retry) {
                    self.begin(game);
                }
            }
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
        let is_proven = self.findings.proven().is_some_and(|it| it.get(slot, piece).is_some());
        if !is_proven {
            let next = match game.notes.get(slot, piece) {
                None => Some(Mark::Crossed),
                Some(Mark::Crossed) => Some(Mark::Certain),
                Some(Mark::Certain) => None,
            };
            game.notes.set(slot, piece, next);
        }
        self.happened.write(Happened::Noted { slot, piece, is_proven });
    }
}

fn retry(reviewing: &Reviewing) -> Option<Game> {
    let round = &reviewing.game.round;
    let before = round.clues()[..reviewing.row()?].iter().map(|clue| clue.guess);
    let start = Match::new(round.rules(), round.revealed_code()?).ok()?;
    let round = start.with_strictness(round.is_strict()).after(before).ok()?;
    Some(Game::of(Kind::Retry, reviewing.game.level, round))
}
