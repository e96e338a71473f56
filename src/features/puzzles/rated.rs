//! A puzzle of the rated stream. Its first hint, wrong answer or solve is the attempt that counts.

use code_breaker_core::{
    Phase, ShownClues,
    rated::{Deal, Wish},
};
use code_breaker_history::{Entry, RatedAttempt, Secret};
use code_breaker_messages::Argument;
use serde::{Deserialize, Serialize};

use super::{drill, mode::Origin, wording};
use crate::features::{coach, prelude::*, sharing};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rated {
    pub deal: Deal,
    pub difficulty: u16,
    /// Whether it is the player's first, or their first with its twist.
    pub is_first: bool,
}

pub fn of(game: &Game) -> Option<Rated> {
    if let Kind::Rated(rated) = game.kind() { Some(rated) } else { None }
}

fn is_clean(game: &Game) -> bool {
    !game.helped && !game.has_missed
}

fn choose_button() -> Button {
    Button::new(t!("choose-puzzles"), Panel::ChoosePuzzles).lead(Icon::Bars)
}

impl Mode for Rated {
    fn describe(&self, game: &Game) -> Description {
        let has_technique = matches!(self.deal.wish, Wish::Technique(_));
        let words = Words {
            introduction: "introduction-rated",
            shared: "shared-rated",
            // The board itself gives a twist's rule.
            prompt: match has_technique {
                true => Some("prompt-technique"),
                false => (self.is_first && is_clean(game) && !game.state.is_twisted())
                    .then_some("prompt-rated"),
            },
            ..Words::named("name-rated")
        };
        let has_pieces = game.state.draft().slots().iter().any(Option::is_some);
        // `Game::has_notes` would ask for this description.
        let has_marks = game.notes.count() + game.firm_notes().count() > 0;
        let is_touched = has_pieces || has_marks || !is_clean(game) || game.state.is_over();
        let mut puzzle = Description::puzzle(ModeId::Rated, words, game);
        if is_clean(game) && !game.was_seen {
            puzzle.words.loses = "loses-rated";
        }
        Description {
            has_short_cuts: !has_technique,
            keep: if is_touched { Keep::Always } else { Keep::Quietly },
            reopens: |old, new| old.id == new.id,
            next: Setup::Rated,
            ..puzzle
        }
    }

    fn is_possible(&self, _: &Game) -> bool {
        RatedAttempt::can_have(self.difficulty)
    }

    fn secret(&self, _: &Game) -> Option<Secret> {
        Some(Secret::of_deal(self.deal))
    }

    fn news(&self, game: &Game, history: &History) -> Vec<Entry> {
        if game.was_seen || history.attempt_at(self.deal).is_some() {
            return Vec::new();
        }
        let (Deal { id, twists, .. }, order) = (self.deal, history.rating().next_order());
        Vec::from_iter(match game.state.phase() {
            Phase::Guessing if is_clean(game) => {
                (!history.was_dealt(self.deal)).then_some(Entry::Dealt(order, self.deal))
            }
            phase => {
                let is_solved = is_clean(game) && phase == Phase::Won;
                let difficulty = self.difficulty;
                Some(Entry::Rated(RatedAttempt { order, id, difficulty, twists, is_solved }))
            }
        })
    }

    fn entry_for_win(&self, _: &Game) -> Option<Entry> {
        self.deal.number_on_path().map(Entry::Solved)
    }

    fn entry_for_stars(&self, game: &Game, stars: u8, history: &History) -> Option<Entry> {
        let Wish::Technique(technique) = self.deal.wish else { return None };
        drill::mastery(technique, game, stars, history)
    }

    fn query(&self, game: &Game) -> Option<String> {
        match self.deal.number_on_path() {
            Some(number) => Origin::Path(number).query(game),
            None => Some(sharing::wording::query_of_rows(game.state.rules(), &given(game))),
        }
    }

    fn menu(&self, game: &Game) -> Vec<Button> {
        let other = if game.state.is_over() { send_button(t!("share")) } else { give_up_button() };
        vec![choose_button(), other]
    }

    fn offers(&self, game: &Game) -> (Button, Option<Button>) {
        (game.offer_button(), Some(choose_button()))
    }

    fn row_button(&self) -> Option<Button> {
        let button = Button::new(t!("rating-short"), Panel::ChoosePuzzles).tool(Icon::Bars);
        let spoken = commas([button.label.clone(), t!("choose-puzzles")]);
        Some(Button { spoken: Some(spoken), ..button })
    }

    fn heading(&self) -> Option<(Phrase, Phrase)> {
        let difficulty = wording::points(self.difficulty);
        Some((wording::title(*self), t!("rated-difficulty", difficulty)))
    }

    fn arguments(&self, _: &Game) -> Vec<(&'static str, Argument)> {
        let tip = match self.deal.wish {
            Wish::Technique(technique) => coach::technique_tip(technique),
            _ => Phrase::default(),
        };
        vec![
            ("wish", wording::title(*self).into()),
            ("number", wording::points(self.difficulty).into()),
            ("tip", tip.into()),
        ]
    }

    fn instruction(&self, game: &Game) -> Option<Phrase> {
        // It goes once the player is at work again.
        self.guidance(game).filter(|_| game.notes.count() == 0)
    }

    fn guidance(&self, game: &Game) -> Option<Phrase> {
        match game.was_seen {
            _ if game.state.is_over() => None,
            true => Some(t!("rated-seen")),
            false => (!is_clean(game)).then(|| t!("rated-missed")),
        }
    }
}

/// Without the row that solved it.
fn given(game: &Game) -> ShownClues {
    let mut shown = game.state.shown().clone();
    shown.rows.truncate(game.state.rules().tries() - 1);
    shown
}
