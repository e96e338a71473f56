//! What the features' pages may read, and the painting of the one that is open.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Computer, Pasted,
    answers::{self, Answers},
    coach::Analysis,
    dares::{accuracy::Accuracies, arrival::StrayReply, typing::TypedChallenge},
    home::{self, title},
    journey::ending,
    prelude::*,
    sharing::Sharing,
    transfer::Importing,
};
use crate::{
    board::Toasts,
    save::Saving,
    ui::{
        Layer, Light, Lighting, Viewport,
        page::{sheet, showcase},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, paint.in_set(Layer::Pages));
}

/// Everything that a page depends on.
#[derive(SystemParam)]
pub struct Pages<'w> {
    pub(super) shown: Shown<'w>,
    pub style: Res<'w, ShownStyle>,
    pub(super) settings: Res<'w, Settings>,
    pub(super) abilities: Res<'w, Abilities>,
    pub(super) saving: Res<'w, Saving>,
    pub(super) analysis: Res<'w, Analysis>,
    pub(super) history: Res<'w, History>,
    pub(super) computer: Res<'w, Computer>,
    pub(super) answers: Res<'w, Answers>,
    pub(super) sharing: Res<'w, Sharing>,
    pub(super) accuracies: Res<'w, Accuracies>,
    pub(super) typed: Res<'w, TypedChallenge>,
    pub pasted: Res<'w, Pasted>,
    pub stray: Res<'w, StrayReply>,
    pub(super) clock: Res<'w, Clock>,
    pub(super) importing: Res<'w, Importing>,
    pub(super) viewport: Res<'w, Viewport>,
}

impl Pages<'_> {
    /// The page that takes input, unless the board does.
    pub fn open(&self) -> Option<Page> {
        match (self.shown.panel(), self.shown.game()) {
            (Some(panel), _) => panel.page(self),
            (None, Some(game)) => {
                game.needs_side_page().then(|| answers::pages::beside(self, game))
            }
            (None, None) => Some(home::pages::home(self)),
        }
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
    } else if pages.shown.panel() == Some(Panel::Ending) {
        ending::paint(&mut canvas, &page, room, pages.history.progress(), pages.shown.is_opening());
    } else if pages.shown.panel().is_some() {
        if pages.shown.game().is_none() {
            if !canvas.viewport.is_portrait() {
                canvas.backdrop(canvas.viewport.rect);
            }
            let plain = (room, Light { centre: room.center(), ..default() });
            (room, lighting.0) = showcase::paint(&canvas, &mut page, room).unwrap_or(plain);
        }
        sheet::panel(&mut canvas, &mut page, room);
        let moves_for = match pages.shown.panel() {
            Some(Panel::Winner) => PODIUM_SECONDS,
            Some(Panel::Heist(_)) => GETAWAY_SECONDS,
            _ => 0.0,
        };
        if canvas.controls.view_age() < moves_for {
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
