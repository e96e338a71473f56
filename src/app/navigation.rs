//! Where the player is. Bevy's states hold it, and [`Navigator`] changes them.

use std::mem::discriminant;

use bevy::{ecs::system::SystemParam, prelude::*, state::state::FreelyMutableState};
use code_breaker_core::Phase;

use crate::features::Panel;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_state::<Panels>()
        .init_state::<Card>()
        .init_state::<Opening>()
        .init_resource::<StartedFrom>()
        .add_computed_state::<Overlay>()
        .add_computed_state::<OnBoard>();
}

/// What lies under the panels. Won and lost are meant for the person at this device.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Menu,
    HideCode,
    Playing,
    Won,
    Lost,
}

/// The open panels. The last one is on top.
#[derive(States, Clone, Debug, Default, PartialEq, Eq, Hash, Deref)]
pub struct Panels(Vec<Panel>);

/// Help that shows beside the board while the player goes on building.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Card {
    #[default]
    Closed,
    Hint,
    /// Pieces are marked instead of placed.
    Notes,
}

/// The door's opening after a win. While it runs, a press only finishes it.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Opening {
    #[default]
    Over,
    Running,
}

/// The panels that were open when the match on screen was started.
#[derive(Resource, Default)]
struct StartedFrom(Panels);

/// How the top panel stands to what lies under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Overlay {
    None,
    /// The board stays in view.
    Beside,
    Covering,
}

impl ComputedStates for Overlay {
    type SourceStates = Panels;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(panels: Panels) -> Option<Self> {
        Some(match panels.last() {
            None => Self::None,
            Some(panel) if panel.is_beside_the_board() => Self::Beside,
            Some(_) => Self::Covering,
        })
    }
}

/// Holds while a match is drawn, which a review does even over the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OnBoard;

impl ComputedStates for OnBoard {
    type SourceStates = (Screen, Panels);
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute((screen, panels): (Screen, Panels)) -> Option<Self> {
        (screen != Screen::Menu || panels.last() == Some(&Panel::Review)).then_some(Self)
    }
}

/// A state as it will be after this frame's transition.
#[derive(SystemParam)]
struct Upcoming<'w, S: FreelyMutableState> {
    now: Res<'w, State<S>>,
    next: ResMut<'w, NextState<S>>,
}

impl<S: FreelyMutableState> Upcoming<'_, S> {
    fn get(&self) -> &S {
        match &*self.next {
            NextState::Pending(next) | NextState::PendingIfNeq(next) => next,
            NextState::Unchanged => self.now.get(),
        }
    }

    fn set(&mut self, state: S) {
        if state != *self.get() {
            *self.next = NextState::PendingIfNeq(state);
        }
    }
}

/// For systems that run before the transition. Each sees what those before it asked for.
#[derive(SystemParam)]
pub struct Navigator<'w> {
    screen: Upcoming<'w, Screen>,
    panels: Upcoming<'w, Panels>,
    card: Upcoming<'w, Card>,
    opening: Upcoming<'w, Opening>,
    started_from: ResMut<'w, StartedFrom>,
}

impl Navigator<'_> {
    pub fn panel(&self) -> Option<Panel> {
        self.panels.get().last().copied()
    }

    pub fn card(&self) -> Card {
        *self.card.get()
    }

    pub fn is_opening(&self) -> bool {
        *self.opening.get() == Opening::Running
    }

    /// Keeps what is open over it.
    pub fn set_screen(&mut self, screen: Screen) {
        self.screen.set(screen);
    }

    /// Goes to a match. One that `follows_on` from the last leads back to the same place.
    pub fn enter(&mut self, screen: Screen, follows_on: bool) {
        let from =
            Vec::from_iter(self.panels.get().iter().copied().filter(|it| it.is_returned_to()));
        if !follows_on || !from.is_empty() {
            self.started_from.0 = Panels(from);
        }
        self.go_to(screen, Panels::default());
    }

    /// Goes back to where the match was started.
    pub fn leave(&mut self) {
        let from = std::mem::take(&mut self.started_from.0);
        self.go_to(Screen::Menu, from);
    }

    fn go_to(&mut self, screen: Screen, panels: Panels) {
        self.set_screen(screen);
        self.panels.set(panels);
        self.show_card(Card::Closed);
        self.set_opening(Opening::Over);
    }

    pub fn set_opening(&mut self, opening: Opening) {
        self.opening.set(opening);
    }

    pub fn show_card(&mut self, card: Card) {
        self.card.set(card);
    }

    /// Another page of the open panel takes its place.
    pub fn open(&mut self, panel: Panel) {
        let mut panels = self.panels.get().clone();
        panels.0.pop_if(|top| discriminant(top) == discriminant(&panel));
        panels.0.push(panel);
        self.panels.set(panels);
    }

    /// Tells whether there was a panel to close.
    pub fn back(&mut self) -> bool {
        let mut panels = self.panels.get().clone();
        let closed = panels.0.pop().is_some();
        self.panels.set(panels);
        closed
    }

    pub fn close_panels(&mut self, which: impl Fn(Panel) -> bool) {
        let staying = self.panels.get().iter().copied().filter(|&panel| !which(panel));
        self.panels.set(Panels(staying.collect()));
    }
}

/// Identifies one set of controls. While it stays the same, so does the focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub game: Option<(u64, Phase)>,
    /// Whether pieces can be placed.
    pub is_building: bool,
    pub is_opening: bool,
    pub panel: Option<Panel>,
    pub depth: usize,
}

impl View {
    /// The phase of the match, when the board is what takes input.
    pub fn board_phase(self) -> Option<Phase> {
        self.game.filter(|_| self.panel.is_none()).map(|(_, phase)| phase)
    }
}
