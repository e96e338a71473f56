//! The card of the hint or the notes, beside the rows.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, vec2};

use super::{layout::Arrangement, scene::Scene};
use crate::{
    action::{Action, Assist},
    art::Paint,
    assist::Hints,
    navigation::Card,
    play::Shown,
    ui::{Button, Canvases, Icon, Role, TARGET, Text},
    words::{self, coach, t},
};

pub(super) fn paint(
    mut canvases: Canvases,
    shown: Shown,
    scene: Res<Scene>,
    hints: Res<Hints>,
    beat: Res<coach::CurrentBeat>,
) {
    let Some(game) = shown.game().filter(|_| !shown.has_side_page()) else { return };
    let text = match (shown.card(), beat.get()) {
        (Card::Hint, Some(beat)) => beat.text(),
        (Card::Notes, _) => words::notes::card(game.round.draft().picked()),
        _ => return,
    };
    let mut canvas = canvases.get(shown.panel().is_none());
    let (theme, rect) = (canvas.theme, scene.layout.aside);
    canvas.plate(rect, 16.0);
    canvas.rim(rect, 16.0, 2.0, Paint::brass());

    if !shown.is_covered() {
        canvas.describe(Role::Text, rect, || text.clone());
    }

    let mut buttons =
        vec![Button::new(t!("close"), Action::Assist(Assist::CloseCard)).tool(Icon::Cross)];
    let offered = coach::buttons(&hints);
    let others = offered.into_iter().filter(|&(_, assist)| assist != Assist::Hint);
    buttons
        .extend(others.map(|(label, it)| Button::new(label, Action::Assist(it)).tool(Icon::Plus)));
    // Under the text where there is height to spare, else beside it.
    let is_wide = scene.layout.arrangement == Arrangement::Wide;
    let (first, step, room, size) = if is_wide {
        let first = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(72.0, 54.0), rect.shrink(8.0));
        (first, vec2(-first.width(), 0.0), rect.shrink(18.0).with_max_y(first.top()), 20.0)
    } else {
        let first =
            Align2::RIGHT_TOP.align_size_within_rect(egui::Vec2::splat(TARGET), rect.shrink(2.0));
        (first, vec2(0.0, TARGET), rect.shrink2(vec2(11.0, 4.0)).with_max_x(first.left()), 17.0)
    };
    let paragraph = canvas.fitted_paragraph(&text, Text::plain(size, theme.text), room.size());
    canvas.place(paragraph, room.left_center(), Align2::LEFT_CENTER);
    for (index, button) in buttons.iter().enumerate() {
        let target = first.translate(step * index as f32);
        canvas.button_within(target, target.shrink(2.0), button);
    }
}
