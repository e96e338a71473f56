//! Drops the second half of a double press. It may reach only the control that was there before the
//! first half, and only while the screen still asks the same question.

use std::mem::{Discriminant, discriminant};

use code_breaker_core::Phase;

use super::Intent;
use crate::{prelude::*, ui::Targets};

/// Counted from when the first press's result is on screen, however long that took.
const SECONDS: f64 = 0.35;
/// How far apart the two halves of a double tap can land.
const REACH: f32 = 24.0;

/// What the screen asks. Turning a panel's page or editing the row leaves it the same.
#[derive(Clone, Copy, PartialEq)]
pub struct ScreenState {
    view: View,
    panel: Option<Discriminant<Panel>>,
    tries: usize,
}

impl ScreenState {
    pub fn of(shown: &Shown) -> Self {
        Self {
            view: View { panel: None, ..shown.view() },
            panel: shown.panel().as_ref().map(discriminant),
            tries: shown.game().map_or(0, |game| game.state.clues().len()),
        }
    }
}

#[derive(Default)]
pub struct EchoGuard(Option<Press>);

/// The last intent that did something, and the screen that it met.
struct Press {
    intent: Intent,
    action: Action,
    screen: ScreenState,
    targets: Targets,
    focus: Option<ControlId>,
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
    pub fn is_echo(
        &self,
        intent: Intent,
        screen: ScreenState,
        controls: &Controls,
        came_after: f64,
    ) -> bool {
        let is_recent = |it: &&Press| it.shown_at.is_some_and(|at| came_after < at + SECONDS);
        let Some(first) = self.0.as_ref().filter(is_recent) else { return false };
        let has_moved_on = screen != first.screen || first.action.saves_a_file();
        match (first.intent, intent) {
            (Intent::PointerUp(_, up), Intent::PointerDown(_, down)) => {
                let now = controls.targets().at(down);
                let is_replaced = now.is_some() && now != first.targets.at(down);
                up.distance(down) < REACH && (has_moved_on || is_replaced)
            }
            // Scripts hide a code and start the guessing with Enter, Enter.
            (_, Intent::CheckOrPress)
                if screen.panel.is_none() && screen.view.board_phase() == Some(Phase::HandOver) =>
            {
                false
            }
            _ if first.intent != intent => false,
            (_, Intent::Press | Intent::CheckOrPress) => {
                has_moved_on || controls.focused().map(|it| it.id) != first.focus
            }
            (_, Intent::Check | Intent::Activate(_)) => has_moved_on,
            // Going back through several panels is harmless, but erasing is not.
            (_, Intent::EraseOrBack) => screen.view.is_building && has_moved_on,
            _ => false,
        }
    }

    /// Notes what an intent did, with the control that had the focus before it. Whoever acts or
    /// moves the focus in between means the next press.
    pub fn note(
        &mut self,
        (intent, action): (Intent, Option<Action>),
        screen: ScreenState,
        controls: &Controls,
        focus: Option<ControlId>,
    ) {
        match (action, intent) {
            (Some(action), _) => {
                let targets = controls.targets();
                self.0 = Some(Press { intent, action, screen, targets, focus, shown_at: None });
            }
            (None, Intent::Go(_) | Intent::PickOrGo(_) | Intent::Pick(_) | Intent::Tab(_)) => {
                self.0 = None
            }
            (None, _) => {}
        }
    }
}
