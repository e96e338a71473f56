//! The rules in 20 seconds, on an example, for a newcomer who opens a dare. It takes no input away.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Stroke, emath::easing, pos2, vec2};
use code_breaker_core::{Answer, Code, Piece, Rules};

use super::{DareAction, PRIMER_STEPS, wording};
use crate::{
    app::timing::progress,
    features::prelude::*,
    input::Intents,
    ui::{Counting, TARGET},
};

/// At normal text size.
pub const HEIGHT: f32 = 180.0;
const STEP_SECONDS: f32 = 5.0;
/// A frame after a pause can be minutes long.
const LONGEST_FRAME: f32 = 0.5;
/// The first piece is in its place, the third belongs second, and the others are absent.
const CODE: [usize; Code::MAX_LENGTH] = [0, 1, 2, 4, 5, 2];
const GUESS: [usize; Code::MAX_LENGTH] = [0, 3, 1, 3, 3, 3];

#[derive(Resource, Default)]
pub struct Primer {
    /// Seconds into it, while it plays.
    age: Option<f32>,
    /// It plays once in a visit.
    has_begun: bool,
}

impl Primer {
    pub fn skip(&mut self) {
        self.age = None;
    }

    pub fn age(&self) -> Option<f32> {
        self.age
    }
}

pub fn play(
    mut primer: ResMut<Primer>,
    shown: Shown,
    settings: Res<Settings>,
    history: Res<History>,
    intents: Res<Intents>,

    time: Res<Time<Real>>,
    mut activity: ResMut<Activity>,
    mut keys_before: Local<u64>,
) {
    let was_pressed = std::mem::replace(&mut *keys_before, intents.keys()) != intents.keys();

    let is_needed = shown.game().is_some_and(|game| {
        needs_primer(game, &settings, &history) && history.exchange_of(game).is_some()
    });
    primer.age = match primer.age {
        None if is_needed && !primer.has_begun => Some(0.0),
        _ if !is_needed || was_pressed => None,
        age if shown.panel().is_some() => age,
        age => age.map(|age| age + time.delta_secs().min(LONGEST_FRAME)),
    }
    .filter(|&age| age < STEP_SECONDS * PRIMER_STEPS as f32);
    primer.has_begun |= is_needed;
    if primer.age.is_some() && shown.panel().is_none() {
        activity.keep_awake();
    }
}

pub fn end_of_step(age: f32) -> f32 {
    ((age / STEP_SECONDS).floor() + 0.999) * STEP_SECONDS
}

pub fn paint(canvas: &mut Canvas, rect: Rect, age: f32, rules: Rules) {
    let (theme, step) = (canvas.theme, (age / STEP_SECONDS) as usize);
    let (picture, rest) = match rect.width() > 2.6 * rect.height() {
        true => rect.split_left_right_at_fraction(0.42),
        false => rect.split_top_bottom_at_fraction(0.6),
    };
    example(canvas, picture.shrink(2.0), age, rules.positions());
    let skip = vec2(64.0 * canvas.viewport.text_scale.sqrt(), TARGET);
    let skip = Align2::RIGHT_BOTTOM.align_size_within_rect(skip, rest);
    let room = rest.with_max_x(skip.left() - 8.0).with_min_x(rest.left() + 4.0);
    let (room, bars) = room.split_top_bottom_at_y(room.bottom() - 5.0);
    let sentence = wording::primer_step(step, rules);
    let style = Text::bold(16.0, theme.text);
    let text = canvas.fitted_paragraph(&sentence, style, room.size() - vec2(0.0, 6.0));
    canvas.place(text, room.left_center(), Align2::LEFT_CENTER);
    canvas.describe(Role::Text, room, || wording::primer(rules));
    let pitch = bars.width() / PRIMER_STEPS as f32;
    for index in (0..PRIMER_STEPS).map(|index| index as f32) {
        let bar = Rect::from_min_size(bars.min + vec2(pitch * index, 0.0), vec2(pitch - 5.0, 5.0));
        let filled = bar.width() * progress(age - index * STEP_SECONDS, STEP_SECONDS);
        canvas.fill(bar, 2.5, theme.hole);
        canvas.fill(bar.with_max_x(bar.left() + filled), 2.5, theme.accent);
    }
    canvas.button(skip, &Button::new(t!("skip"), DareAction::SkipPrimer));
}

/// A code over a guess. Then each piece that scores is tied to its partner, and counted.
fn example(canvas: &Canvas, rect: Rect, age: f32, slots: usize) {
    let (theme, since) = (canvas.theme, |step: f32| age - step * STEP_SECONDS);
    canvas.well(rect, 12.0);
    let pitch = (rect.height() / 2.35).min(rect.width() / (slots as f32 + 3.0));
    let (radius, left) = (pitch * 0.43, rect.center().x - (slots as f32 + 2.6) / 2.0 * pitch);
    let at = |row: f32, slot: usize| {
        pos2(left + pitch * (slot as f32 + 0.5), rect.center().y + pitch * 0.6 * row)
    };
    let arriving = |age: f32| egui::Vec2::splat(radius * easing::back_out(progress(age, 0.3)));
    let drums = Rect::from_two_pos(at(-1.0, 0), at(-1.0, slots - 1)).expand(pitch * 0.51);
    canvas.window(drums, 10.0);
    for slot in 0..slots {
        let later = 0.35 * slot as f32;
        match since(2.0) < 0.0 {
            true => canvas.peg(None, at(-1.0, slot), arriving(age - later)),
            false => canvas.peg(Piece::new(CODE[slot]), at(-1.0, slot), arriving(since(2.0))),
        }
        canvas.hole(at(1.0, slot), radius);
        canvas.peg(
            Piece::new(GUESS[slot]),
            at(1.0, slot),
            arriving(since(1.0) - 0.3 - 2.0 * later),
        );
    }
    let ties = [(2.0, 0, 0, theme.exact), (3.0, 2, 1, theme.misplaced)];
    let [exact, misplaced] = ties.map(|(step, slot, partner, colour)| {
        let (from, to, drawn) =
            (at(1.0, slot), at(-1.0, partner), progress(since(step) - 0.5, 0.5));
        let along = (to - from).normalized() * radius;
        if drawn > 0.0 {
            canvas.stroke(vec![from + along, (from + along).lerp(to - along, drawn)], 4.0, colour);
            canvas.painter.circle_stroke(from, radius + 1.0, Stroke::new(3.0, colour));
        }
        if drawn == 1.0 {
            canvas.painter.circle_stroke(to, radius + 1.0, Stroke::new(3.0, colour));
        }
        u8::from(drawn == 1.0)
    });
    let beside = |row: f32| {
        Rect::from_center_size(at(row, slots + 1) - vec2(0.1 * pitch, 0.0), vec2(2.4, 0.85) * pitch)
    };
    let style = Text::plain(15.0, theme.soft_text);
    canvas.text_in(&t!("primer-example"), style, beside(-1.0), Align2::CENTER_CENTER);
    if since(2.0) >= 0.0 {
        canvas.answer(beside(1.0), Counting::done(Answer { exact, misplaced }), slots);
    }
}

/// Whether someone who has never played is about to begin this match.
pub fn needs_primer(game: &Game, settings: &Settings, history: &History) -> bool {
    !settings.has_learned && history.kept().end == 0 && game.is_untouched()
}
