//! What a large window has room for: the meaning of the clues and the marks, and the count of
//! possible codes.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, vec2};
use code_breaker_core::{RowMark, Twist};

use super::{
    Scene,
    layout::{Arrangement, Aside},
};
use crate::{
    features::{coach::Analysis, notes},
    prelude::*,
    ui::words::Badge,
};

pub fn paint(mut canvases: Canvases, shown: Shown, scene: Res<Scene>, analysis: Res<Analysis>) {
    let (canvas, layout) = (canvases.get(false), &scene.layout);
    let theme = canvas.theme;
    if let Some(rect) = layout.info {
        let is_offered = |&mark: &RowMark| {
            let game = shown.game().filter(|game| game.takes_notes());
            game.is_some_and(|it| mark != RowMark::Scored || it.twists().contains(&Twist::Total))
        };
        key(&canvas, rect, &Vec::from_iter(RowMark::ALL.into_iter().filter(is_offered)));
    }
    let game =
        shown.game().filter(|it| it.is_guessing() && layout.arrangement == Arrangement::Wide);
    // A reason has that place for the pieces that are in the code.
    let count = analysis.counts().last().filter(|_| scene.situation.aside != Aside::Reason);
    if let Some((game, count)) = game.zip(count) {
        let [codes, end] = layout.tools(scene.code);
        let has_button =
            analysis.can_list(game) && shown.card() == Card::Closed && !shown.has_side_page();
        let room = if has_button { end } else { codes.union(end) };
        let plate = room.with_min_x(room.left() + if has_button { 3.0 } else { 14.0 });
        // Beside the button, a third frame would crowd the row.
        if !has_button {
            canvas.window(plate, 12.0);
        }
        let room = plate.shrink2(vec2(if has_button { 5.0 } else { 9.0 }, 8.0));
        let (figure, caption) = room.split_top_bottom_at_fraction(0.66);
        canvas.gold_text_in(&words::number(*count), 32.0, figure, Align2::CENTER_BOTTOM);
        let style = Text::bold(13.0, theme.soft_text);
        canvas.text_in(&t!("count-caption"), style, caption, Align2::CENTER_TOP);
    }
}

fn key(canvas: &Canvas, rect: Rect, offered: &[RowMark]) {
    let (theme, is_narrow) = (canvas.theme, rect.width() < 260.0);
    canvas.plate(rect, 20.0);
    let inside =
        rect.shrink2(vec2(if is_narrow { 11.0 } else { 20.0 }, (rect.height() * 0.06).min(18.0)));
    let has_marks = !offered.is_empty() && inside.height() >= if is_narrow { 250.0 } else { 180.0 };
    let (clues, marks) = inside.split_top_bottom_at_fraction(if has_marks { 0.52 } else { 1.0 });
    let (heading, body) = clues.split_top_bottom_at_y(clues.top() + 26.0);
    canvas.text_in(&t!("the-clues"), Text::bold(17.0, theme.accent), heading, Align2::LEFT_TOP);
    let style = Text::plain(if is_narrow { 14.0 } else { 16.0 }, theme.text);
    legend(canvas, body, style);
    if !has_marks {
        return;
    }
    let (heading, body) = marks.with_min_y(marks.top() + 8.0).split_top_bottom_at_fraction(0.3);
    canvas.text_in(&t!("your-marks"), Text::bold(17.0, theme.accent), heading, Align2::LEFT_CENTER);
    let columns = if is_narrow { 1.0 } else { 2.0 };
    let size = body.size() / vec2(columns, (offered.len() as f32 / columns).ceil());
    for (index, &mark) in (0_u8..).map(f32::from).zip(offered) {
        let place = vec2(index % columns, (index / columns).floor());
        let cell = Rect::from_min_size(body.min + place * size, size);
        canvas.sign(mark, cell.left_center() + vec2(10.0, 0.0), 10.0);
        let room =
            cell.with_min_x(cell.left() + 26.0).with_max_x(cell.right() - 4.0 * (columns - 1.0));
        let text = canvas.fitted_paragraph(
            &notes::row_mark(mark),
            Text::plain(14.0, theme.text),
            room.size(),
        );
        canvas.place(text, room.left_center(), Align2::LEFT_CENTER);
    }
}

pub fn legend(canvas: &Canvas, body: Rect, style: Text) {
    badges(canvas, body, [(1, t!("legend-exact")), (1, t!("legend-misplaced"))], style);
}

/// The two badges of a clue, each with its number and its words.
pub fn badges(canvas: &Canvas, body: Rect, [exact, misplaced]: [(u8, Phrase); 2], style: Text) {
    let theme = canvas.theme;
    let lines = [
        (Badge::Exact, Icon::Check, theme.exact, exact),
        (Badge::Misplaced, Icon::Arrows, theme.misplaced, misplaced),
    ];
    for ((kind, icon, colour, (number, text)), row) in
        lines.into_iter().zip(<[Rect; 2]>::from(body.split_top_bottom_at_fraction(0.5)))
    {
        let height = (row.height() - 6.0).min(38.0).min(row.width() * 0.17);
        let badge = Align2::LEFT_CENTER.align_size_within_rect(vec2(height * 1.65, height), row);
        match canvas.classic_pegs {
            true => canvas.classic_peg(kind, badge.center(), height * 0.42),
            false => canvas.pill(badge, icon, colour, (number, 0.0)),
        }
        let room = row.with_min_x(badge.right() + height * 0.32);
        let text = canvas.fitted_paragraph(&text, style, room.size());
        canvas.place(text, room.left_center(), Align2::LEFT_CENTER);
    }
}
