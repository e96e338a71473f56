//! The menu and the panels. Each is a [`Page`] of data, which is both painted and narrated.

mod challenges;
mod clues;
mod controls;
mod daily;
mod dares;
mod help;
mod home;
mod journey;
mod language;
mod menus;
mod modes;
mod name;
mod opponent;
mod page;
mod parts;
mod practice;
mod puzzles;
mod review;
mod series;
mod share;
mod sheet;
mod showcase;
mod statistics;
mod title;
mod transfer;
mod treasures;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use self::page::Page;
use crate::{
    answers::Answers,
    assist::Analysis,
    board::{Scene, Toasts},
    clock::Clock,
    computer::Computer,
    history::History,
    idle::Activity,
    navigation::Panel,
    play::{Shown, ShownStyle, StrayReply},
    request::Abilities,
    settings::Settings,
    share::{Accuracies, Sharing},
    storage::{Importing, Saving},
    ui::{
        Canvases, Layer, Light, Lighting, Viewport,
        widgets::{Block, PODIUM_SECONDS},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, paint.in_set(Layer::Pages));
}

/// Everything that a page depends on.
#[derive(SystemParam)]
pub struct Pages<'w> {
    shown: Shown<'w>,
    pub style: Res<'w, ShownStyle>,
    settings: Res<'w, Settings>,
    abilities: Res<'w, Abilities>,
    saving: Res<'w, Saving>,
    analysis: Res<'w, Analysis>,
    history: Res<'w, History>,
    computer: Res<'w, Computer>,
    answers: Res<'w, Answers>,
    sharing: Res<'w, Sharing>,
    accuracies: Res<'w, Accuracies>,
    stray: Res<'w, StrayReply>,
    clock: Res<'w, Clock>,
    importing: Res<'w, Importing>,
    viewport: Res<'w, Viewport>,
}

impl Pages<'_> {
    /// The page that takes input, unless the board does.
    pub fn open(&self) -> Option<Page> {
        Some(match self.shown.panel() {
            None => match self.shown.game() {
                Some(game) if game.needs_side_page() => {
                    opponent::turn(game, &self.computer, self.answers.next)
                }
                Some(_) => return None,
                None => home::home(self),
            },
            Some(Panel::Pause) => menus::pause(self, self.shown.game()?),
            Some(Panel::Settings) => menus::settings(self),
            Some(Panel::Language) => language::languages(),
            Some(Panel::AskSkip(lock, mode)) => {
                menus::ask_skip(self.shown.matches.kept(mode)?, lock)
            }
            Some(Panel::AskGiveUp) => menus::ask_give_up(self.shown.game()?),
            Some(Panel::AskReplace(setup, mode)) => {
                let old = self.shown.matches.kept(mode)?;
                menus::ask_replace(old, self.history.keeps_rows_of(old, self.clock.today), setup)
            }
            Some(Panel::HowToPlay(topic)) => help::how_to_play(topic, &self.settings),
            Some(Panel::Controls(inputs)) => controls::controls(inputs),
            Some(Panel::NewMatch) => home::new_match(self),
            Some(Panel::Together) => home::together(self),
            Some(Panel::Daily(months_back)) => daily::daily(self, months_back),
            Some(Panel::Puzzles(stretch)) => puzzles::path(self, stretch),
            Some(Panel::Journey(half)) => journey::map(self, half),
            Some(Panel::Vault(vault)) => journey::vault(self, vault),
            Some(Panel::Treasures) => treasures::treasures(self),
            Some(Panel::Endless) => puzzles::endless(self),
            Some(Panel::Practice) => practice::practice(self),
            Some(Panel::Computer) => modes::computer(self),
            Some(Panel::Shifty) => modes::shifty(self),
            Some(Panel::Custom) => modes::custom(self),
            Some(Panel::BullsAndCows) => modes::bulls_and_cows(self),
            Some(Panel::Clues) => clues::setup(self),
            Some(Panel::Answer) => clues::answer(self.shown.game()?, self.answers.next)?,
            Some(Panel::Rows) => clues::rows(self.shown.game()?),
            Some(Panel::Print) => modes::print(self),
            Some(Panel::Challenges) => challenges::challenges(self),
            Some(Panel::Keypad) => challenges::keypad(&self.sharing.typed),
            Some(Panel::Share(shareable)) => share::share(self, shareable),
            Some(Panel::QrCode) => share::qr_code(self),
            Some(Panel::Exchanges(sheet)) => dares::list(self, sheet),
            Some(Panel::Exchange(key)) => dares::exchange(self, key),
            Some(Panel::StrayReply) => dares::stray_reply(self.stray.0.as_ref()?),
            Some(Panel::Name(whose)) => name::name(self, whose),
            Some(Panel::TwoPlayers) => series::two_players(self),
            Some(Panel::Winner) => series::winner(self.shown.game()?)?,
            Some(Panel::Correct(row)) => {
                opponent::correction(self.shown.game()?, row, self.answers.correction)?
            }
            Some(Panel::Transfer) => transfer::files(&self.importing, &self.abilities),
            Some(Panel::KeepSave) => transfer::keep_save(self.abilities.persistence),
            Some(Panel::Import) => transfer::preview(&self.importing),
            Some(Panel::Codes) => review::codes(self.analysis.codes(), self.shown.game()?.style),
            Some(Panel::Review) => review::review(self.shown.reviewing()?, &self.analysis),
            Some(Panel::Statistics(level)) => statistics::statistics(&self.history, level),
            Some(Panel::History(sheet)) => statistics::history(&self.history, sheet),
        })
    }
}

fn paint(
    mut canvases: Canvases,
    pages: Pages,
    scene: Option<Res<Scene>>,
    toasts: Res<Toasts>,
    mut lighting: ResMut<Lighting>,
    mut activity: ResMut<Activity>,
) {
    let Some(mut page) = pages.open() else { return };
    let mut canvas = canvases.get(true);
    let mut room = toasts.room_for_a_page(&canvas);
    if let Some(scene) = scene.filter(|_| pages.shown.has_side_page() && !pages.shown.is_covered())
    {
        sheet::beside(&mut canvas, &mut page, scene.layout.aside);
    } else if pages.shown.panel().is_some() {
        if pages.shown.game().is_none() {
            let plain = (room, Light { centre: room.center(), ..default() });
            (room, lighting.0) = showcase::paint(&canvas, &mut page, room).unwrap_or(plain);
        }
        sheet::panel(&mut canvas, &page, room);
        let is_crowning = pages.shown.panel() == Some(Panel::Winner);
        if is_crowning && canvas.controls.view_age() < PODIUM_SECONDS {
            activity.keep_awake();
        }
    } else {
        lighting.0 =
            Light { centre: title::paint(&mut canvas, &page, room), warmth: 0.3, ..default() };
        if canvas.controls.view_age() < title::SECONDS {
            activity.keep_awake();
        }
    }
}
