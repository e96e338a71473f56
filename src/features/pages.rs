//! The menu and the panels. Each is a [`Page`] of data, which is both painted and narrated.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Panel,
    answers::{Answers, pages as opponent},
    clues::pages as clues,
    coach::Analysis,
    daily::pages as daily,
    dares::{accuracy::Accuracies, arrival::StrayReply, pages as dares, start_pages as challenges},
    help::{controls, pages as help},
    home::{pages as home, title},
    journey::{pages as journey, treasures},
    menu::pages as menus,
    names::pages as name,
    practice::pages as practice,
    puzzles::pages as puzzles,
    review::pages as review,
    rivals::{pages as modes, turn::Computer},
    settings::language,
    sharing::{Sharing, pages as share},
    statistics::pages as statistics,
    transfer::pages as transfer,
    two_players::pages as series,
};
use crate::{
    app::{Abilities, Activity, Clock, Settings},
    board::{Scene, Toasts},
    play::{History, Shown, ShownStyle},
    save::{Importing, Saving},
    ui::{
        Canvases, Layer, Light, Lighting, Page, Viewport,
        page::{sheet, showcase},
        widgets::PODIUM_SECONDS,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, paint.in_set(Layer::Pages));
}

/// Everything that a page depends on.
#[derive(SystemParam)]
pub struct Pages<'w> {
    pub shown: Shown<'w>,
    pub style: Res<'w, ShownStyle>,
    pub settings: Res<'w, Settings>,
    pub abilities: Res<'w, Abilities>,
    pub saving: Res<'w, Saving>,
    pub analysis: Res<'w, Analysis>,
    pub history: Res<'w, History>,
    pub computer: Res<'w, Computer>,
    pub answers: Res<'w, Answers>,
    pub sharing: Res<'w, Sharing>,
    pub accuracies: Res<'w, Accuracies>,
    pub stray: Res<'w, StrayReply>,
    pub clock: Res<'w, Clock>,
    pub importing: Res<'w, Importing>,
    pub viewport: Res<'w, Viewport>,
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
