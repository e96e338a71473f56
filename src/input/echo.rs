//! Drops the second half of a double press, which would answer a question that nobody has seen.

use std::mem::{Discriminant, discriminant};

use bevy_egui::egui::Pos2;
use code_breaker_core::Phase;

use super::Intent;
use crate::{
    action::Action,
    navigation::{Panel, View},
    play::Shown,
};

/// Counted from when the first press's result is on screen, however long that took.
const SECONDS: f64 = 0.35;
/// How far apart the two halves of a double tap can land.
const REACH: f32 = 24.0;

/// What the screen asks. Turning a panel's page or editing the row leaves it the same.
#[derive(Clone, Copy, PartialEq)]
pub struct Question {
    view: View,
    panel: Option<Discriminant<Panel>>,
    tries: usize,
}

impl Question {
    pub fn of(shown: &Shown) -> Self {
        Self {
            view: View { panel: None, ..shown.view() },
            panel: shown.panel().as_ref().map(discriminant),
            tries: shown.game().map_or(0, |game| game.round.clues().len()),
        }
    }
}

#[derive(Default)]
pub struct EchoGuard(Option<Press>);

/// The last intent that did something.
struct Press {
    intent: Intent,
    action: Action,
    question: Question,
    shown_at: Option<f64>,
}

impl EchoGuard {
    /// To be called in each frame whose screen takes input.
    pub fn screen_is_ready(&mut self, now: f64) {
        if let Some(press) = &mut self.0 {
            press.shown_at.get_or_insert(now);
        }
    }

    /// `came_after` is the start of the frame before, since a slow frame delivers its input late.
    pub fn is_echo(&self, intent: Intent, question: Question, came_after: f64) -> bool {
        let Some(first) = &self.0 else { return false };
        let is_near = |one: Pos2, other: Pos2| one.distance(other) < REACH;
        let is_repeated = match (first.intent, intent) {
            (Intent::PointerUp(_, up), Intent::PointerDown(_, down)) => is_near(up, down),
            // Scripts hide a code and start the guessing with Enter, Enter.
            (_, Intent::CheckOrPress)
                if question.panel.is_none()
                    && question.view.board_phase() == Some(Phase::HandOver) =>
            {
                false
            }
            (_, Intent::Press | Intent::Check | Intent::CheckOrPress | Intent::Activate(_)) => {
                first.intent == intent
            }
            // Going back through several panels is harmless, but erasing is not.
            (Intent::EraseOrBack, Intent::EraseOrBack) => question.view.is_building,
            _ => false,
        };
        is_repeated
            && (question != first.question || first.action.saves_a_file())
            && first.shown_at.is_some_and(|shown_at| came_after < shown_at + SECONDS)
    }

    /// Notes what an intent did. Whoever acts or moves the focus in between means the next press.
    pub fn note(&mut self, intent: Intent, action: Option<Action>, question: Question) {
        match (action, intent) {
            (Some(action), _) => self.0 = Some(Press { intent, action, question, shown_at: None }),
            (None, Intent::Go(_) | Intent::PickOrGo(_) | Intent::Pick(_) | Intent::Tab(_)) => {
                self.0 = None
            }
            (None, _) => {}
        }
    }
}
