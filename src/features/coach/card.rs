//! The hint's card: its technique, the reason's lines so far, and the buttons that go on from it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, vec2};

use super::{Beat, CoachAction, CurrentBeat, Hints, wording};
use crate::{board::layout::Arrangement, features::prelude::*, ui::TARGET};

const RADIUS: f32 = 16.0;

pub fn paint(
    mut canvases: Canvases,
    shown: Shown,
    scene: Res<Scene>,
    hints: Res<Hints>,
    beat: Res<CurrentBeat>,
) {
    let Some(beat) = beat.get().filter(|_| !shown.has_side_page()) else {
        return;
    };
    let mut canvas = canvases.get(shown.panel().is_none());
    let rect = scene.layout.aside;
    canvas.plate(rect, RADIUS);
    canvas.rim(rect, RADIUS, 2.0, Paint::brass());
    if !shown.is_covered() {
        canvas.describe(Role::Text, rect, || beat.text());
    }

    let roomy = f32::from(scene.layout.arrangement == Arrangement::Wide);
    let inside = rect.shrink2(vec2(12.0, 8.0) + egui::Vec2::splat(7.0 * roomy));
    let close = Align2::RIGHT_TOP
        .align_size_within_rect(egui::Vec2::splat(TARGET), rect.shrink(6.0 * roomy));
    let head = Rect::from_x_y_ranges(inside.left()..=close.left(), close.shrink(7.0).y_range());
    let buttons = inside.with_min_y(inside.bottom() - TARGET - 10.0 * roomy);
    chip(&canvas, head, beat);
    let room = inside.with_min_y(head.bottom() + 2.0).with_max_y(buttons.top() - 4.0);
    if beat.count > 1 {
        let lines = Vec::from_iter(beat.all_lines().map(|line| &line.text));
        canvas.numbered_list(room, &lines, beat.lines.len());
    } else {
        sentences(&canvas, room, beat, roomy);
    }

    let offered = wording::buttons(&hints);
    let last = offered.len().saturating_sub(1);
    let offered = offered.into_iter().enumerate().map(|(index, (label, assist))| {
        let look = if index == last { Look::Lit } else { Look::Plain };
        let icon = (assist == CoachAction::HintBack).then_some(Icon::Back);
        Button { look, icon, preferred: index == last, ..Button::new(label, assist) }
    });
    // Their places do not follow their words, so Next stays under the finger from beat to beat.
    let (left, right) = buttons.split_left_right_at_fraction(0.6);
    let (first, second) = left.split_left_right_at_x(left.left() + TARGET + 12.0);
    let [first, second, left] = [first, second, left].map(|it| it.with_max_x(it.right() - 6.0));
    let places = match (last, hints.can_go_back()) {
        (0, _) => vec![buttons],
        (1, true) => vec![first, second.union(right)],
        (1, false) => vec![left, right],
        _ => vec![first, second, right],
    };
    canvas.buttons_alike(&Vec::from_iter(places.into_iter().zip(offered)));
    let attention = canvas.list(close, &Button::new(t!("close"), CoachAction::CloseCard));
    let colour = if attention.hovered { canvas.theme.accent } else { canvas.theme.text };
    canvas.icon(Icon::Cross, close.center(), egui::Vec2::splat(8.0), colour);
    if attention.focused {
        canvas.focus_ring(close.shrink(8.0), 10.0);
    }
}

/// The technique's picture and name, and a dot for each beat.
fn chip(canvas: &Canvas, rect: Rect, beat: &Beat) {
    let (theme, radius) = (canvas.theme, rect.height() / 2.0);
    let dots = if beat.count > 1 { beat.count } else { 0 };
    let pitch = (rect.width() * 0.3 / dots as f32).min(13.0);
    for index in 0..dots {
        let centre = rect.right_center() - vec2(pitch * ((dots - index) as f32 - 0.5), 0.0);
        let colour = if index < beat.lines.len() { theme.accent } else { theme.edge };
        canvas.painter.circle_filled(centre, pitch * 0.3, colour);
    }
    let room = vec2(rect.width() - pitch * dots as f32 - 2.0 * radius - 24.0, rect.height() - 4.0);
    let name = canvas.fitted(&beat.title, Text::bold(14.0, theme.accent), room);
    let chip = rect.with_max_x(rect.left() + 2.0 * radius + name.size().x + 20.0);
    canvas.surface(chip.shrink(1.0), radius, theme.accent, theme.hole);
    let medal = chip.left_center() + vec2(radius, 0.0);
    match beat.drawing {
        // The mask is wider than a medal, and has no rim of its own.
        Some(mask @ Drawing::Twist(_)) => canvas.draw(mask, medal + vec2(4.0, 0.0), radius * 0.76),
        Some(drawing) => canvas.draw(drawing, medal, radius),
        None => {
            canvas.icon(Icon::Bulb, medal + vec2(3.0, 0.0), egui::Vec2::splat(8.0), theme.accent)
        }
    }
    canvas.place(name, medal + vec2(radius + 7.0, 0.0), Align2::LEFT_CENTER);
}

/// One line, over its remark. They shrink together until they fit.
fn sentences(canvas: &Canvas, room: Rect, beat: &Beat, roomy: f32) {
    let (colour, mut size) = (canvas.theme.text, (17.0 + 3.0 * roomy) * canvas.viewport.text_scale);
    let (headline, line, height) = loop {
        let headline = canvas.paragraph(
            &beat.current().text,
            Text::bold(size * 1.2, colour).fixed(),
            room.width(),
        );
        let style = Text::plain(size, colour).fixed();
        let line = beat.detail.as_ref().map(|line| canvas.paragraph(line, style, room.width()));
        let height =
            headline.size().y + line.as_ref().map_or(0.0, |it| it.size().y + 2.0 + 8.0 * roomy);
        if height <= room.height() || size <= 9.0 {
            break (headline, line, height);
        }
        size -= (size / 12.0).floor().max(1.0);
    };
    let used = Align2::LEFT_CENTER.align_size_within_rect(vec2(room.width(), height), room);
    canvas.place(headline, used.left_top(), Align2::LEFT_TOP);
    if let Some(line) = line {
        canvas.place(line, used.left_bottom(), Align2::LEFT_BOTTOM);
    }
}
