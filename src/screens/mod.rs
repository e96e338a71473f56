//! The menu and the panels. Each is a [`Page`] of data, which is both painted and narrated.

mod blocks;
mod daily;
mod exchange;
mod help;
mod inputs;
mod logo;
mod menus;
mod modes;
mod opponent;
mod page;
mod parts;
mod review;
mod sheet;
mod statistics;
mod transfer;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use self::page::{Block, Page};
use crate::{
    board::Scene,
    errand::Abilities,
    play::{Exchange, Findings, History, Opponent, Panel, Session, Today},
    rest::Awake,
    settings::Settings,
    storage::{Saving, Transfer},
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
    findings: Res<'w, Findings>,
    history: Res<'w, History>,
    opponent: Res<'w, Opponent>,
    exchange: Res<'w, Exchange>,
    today: Res<'w, Today>,
    transfer: Res<'w, Transfer>,
}

impl Pages<'_> {
    /// The page that takes input, unless the board does.
    pub fn open(&self) -> Option<Page> {
        Some(match self.session.panel() {
            None => match self.session.game() {
                Some(game) if game.is_computers_turn() => {
                    opponent::turn(game, &self.opponent, self.settings.classic_pegs)
                }
                Some(_) => return None,
                None => menus::main(self),
            },
            Some(Panel::Pause) => menus::pause(self, self.session.game()?),
            Some(Panel::Settings) => menus::settings(self),
            Some(Panel::AskGiveUp) => menus::ask_give_up(self.session.game()?),
            Some(Panel::AskReplace(setup, mode)) => {
                menus::ask_replace(self.session.kept(mode)?, setup)
            }
            Some(Panel::HowToPlay(topic)) => help::how_to_play(topic, self.settings.level),
            Some(Panel::Controls) => help::controls(),
            Some(Panel::MoreGames) => modes::more_games(self),
            Some(Panel::Daily(months_back)) => daily::daily(self, months_back),
            Some(Panel::Puzzles) => modes::puzzles(self),
            Some(Panel::Computer) => modes::computer(self),
            Some(Panel::Shifty) => modes::shifty(self),
            Some(Panel::Custom) => modes::custom(self),
            Some(Panel::Print) => modes::print(self),
            Some(Panel::Challenges) => exchange::challenges(self),
            Some(Panel::Keypad) => exchange::keypad(&self.exchange.typed),
            Some(Panel::Share) => exchange::share(self, self.session.game()?),
            Some(Panel::Correct(row)) => {
                opponent::correction(self.session.game()?, row, &self.opponent)?
            }
            Some(Panel::Transfer) => transfer::files(&self.transfer),
            Some(Panel::Import) => transfer::preview(self.transfer.gains),
            Some(Panel::Codes) => review::codes(self.findings.codes()),
            Some(Panel::Review) => {
                review::review(self.session.reviewing()?, self.findings.review())
            }
            Some(Panel::Statistics(level)) => statistics::statistics(&self.history, level),
            Some(Panel::History(sheet)) => statistics::history(&self.history, sheet),
        })
    }
}

fn paint(mut easel: Easel, pages: Pages, scene: Option<Res<Scene>>, mut awake: ResMut<Awake>) {
    let Some(page) = pages.open() else { return };
    let mut canvas = easel.canvas(true);
    if let Some(scene) =
        scene.filter(|_| pages.session.has_side_page() && !pages.session.is_covered())
    {
        sheet::beside(&mut canvas, &page, scene.layout.aside, pages.settings.classic_pegs);
    } else if pages.session.panel().is_some() {
        sheet::panel(&mut canvas, &page, pages.settings.classic_pegs);
    } else {
        sheet::title_screen(&mut canvas, &page);
        if canvas.controls.view_age() < logo::SECONDS {
            awake.stir();
        }
    }
}
