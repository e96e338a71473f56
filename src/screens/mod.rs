//! The menu and the panels. Each is a [`Page`] of data, which is both painted and narrated.

mod blocks;
mod help;
mod logo;
mod menus;
mod page;
mod sheet;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

pub use self::page::{Block, Page};
use crate::{
    platform::Abilities,
    play::{Panel, Session},
    rest::Awake,
    settings::Settings,
    storage::Saving,
    ui::{Easel, Layer},
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, paint.in_set(Layer::Pages));
}

/// Everything that a page depends on.
#[derive(SystemParam)]
pub struct Pages<'w> {
    session: Res<'w, Session>,
    settings: Res<'w, Settings>,
    abilities: Res<'w, Abilities>,
    saving: Res<'w, Saving>,
}

impl Pages<'_> {
    /// The page that takes input, unless the board does.
    pub fn open(&self) -> Option<Page> {
        Some(match self.session.panel() {
            None if self.session.game().is_some() => return None,
            None => menus::main(self),
            Some(Panel::Pause) => menus::pause(self, self.session.game()?),
            Some(Panel::Settings) => menus::settings(self),
            Some(Panel::AskGiveUp) => menus::ask_give_up(self.session.game()?),
            Some(Panel::AskReplace(setup)) => {
                menus::ask_replace(self.session.kept(setup.mode)?, setup)
            }
            Some(Panel::HowToPlay(topic)) => help::how_to_play(topic, self.settings.level),
            Some(Panel::Controls) => help::controls(),
        })
    }
}

fn paint(mut easel: Easel, pages: Pages, mut awake: ResMut<Awake>) {
    let Some(page) = pages.open() else { return };
    let mut canvas = easel.canvas(true);
    if pages.session.panel().is_some() {
        sheet::panel(&mut canvas, &page, pages.settings.classic_pegs);
    } else {
        sheet::title_screen(&mut canvas, &page);
        if canvas.controls.view_age() < logo::SECONDS {
            awake.stir();
        }
    }
}
