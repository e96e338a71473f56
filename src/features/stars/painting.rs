//! The stars of a result, and the remarks under its rows.

use bevy_egui::egui::{Align2, Rect, emath::easing, vec2};
use code_breaker_core::Strength;

use super::{Day, Reward, wording};
use crate::{
    app::timing::{opening, progress},
    features::prelude::*,
    ui::{Placing, art::rgb},
};

/// A star's fall into its place.
const LANDING: f32 = 0.24;
/// Of a day's facts, or of the rating.
const PLATE_LINES: u8 = 2;
/// How long the rating takes to count to its new figure.
const COUNTING: f32 = 0.45;
/// With less for a line, the sentence is left out.
const LOWEST_LINE: f32 = 17.0;

pub fn lines(reward: &Reward) -> u8 {
    u8::from(reward.stars.is_some())
        + u8::from(reward.news.is_some())
        + PLATE_LINES * u8::from(reward.day.is_some() || reward.rating.is_some())
}

pub fn stars(canvas: &Canvas, scene: &Scene, game: &Game, stars: Stars, accuracy: Option<u8>) {
    let (area, scale) = (scene.layout.detail, canvas.viewport.text_scale);
    let pitch =
        (area.width() / 3.0).min(area.height() * 1.75).max(112.0_f32.min(area.width() / 3.0));
    let (upper, lower) = area.split_top_bottom_at_fraction(0.66);
    let captions = wording::captions(game, stars, accuracy, pitch >= 135.0 * scale);
    for ((place, is_earned), caption) in (0_u8..).zip(stars.each()).zip(captions) {
        let across = vec2((f32::from(place) - 1.0) * pitch, 0.0);
        let (centre, radius) = (upper.center() + across, upper.height() * 0.54);
        // The stars land one after another, with no gap for one that was missed.
        let earlier = stars.each()[..place.into()].iter().filter(|&&it| it).count() as f32;
        let age = scene.phase_age - opening::STARS - opening::BETWEEN_STARS * earlier;
        let landed = progress(age + LANDING, LANDING) * f32::from(is_earned);
        if landed < 1.0 {
            canvas.draw(Drawing::Star(false), centre, radius * 0.86);
        }
        if landed > 0.0 {
            let (flash, away) = (1.0 - progress(age, 0.5), 1.0 - easing::quadratic_in(landed));
            canvas.glow(
                centre,
                radius * (1.7 + flash),
                rgb(0xffc45c).gamma_multiply(landed * (0.5 + 0.4 * flash)),
            );
            let tint = bevy_egui::egui::Color32::WHITE.gamma_multiply((3.0 * landed).min(1.0));
            let placing = Placing::new(centre, radius * (1.0 + 1.3 * away));
            canvas
                .place_drawing(Drawing::Star(true), Placing { turn: -0.9 * away, tint, ..placing });
        }
        let colour = if is_earned { canvas.theme.text } else { canvas.theme.soft_text };
        let room = Rect::from_center_size(
            lower.center() + across,
            vec2(pitch - 4.0, lower.height() + 2.0),
        );
        let size = (lower.height() * 0.56 / scale).clamp(13.0, 19.0);
        canvas.text_in(&caption, Text::bold(size, colour), room, Align2::CENTER_CENTER);
    }
}

/// The `verdict` on a dare, a lie or a race takes the place of the sentence about the match.
pub fn remarks(
    canvas: &Canvas,
    scene: &Scene,
    game: &Game,
    reward: &Reward,
    verdict: Option<Phrase>,
) {
    let (mut area, mut lines) = (scene.layout.remarks, f32::from(lines(reward)));
    let has_sentence =
        reward.stars.is_some() && (lines == 1.0 || area.height() >= lines * LOWEST_LINE);
    lines -= f32::from(reward.stars.is_some() && !has_sentence);
    let line = area.height() / lines.max(1.0);
    let size = (line * 0.56 / canvas.viewport.text_scale).clamp(15.0, 20.0);
    let mut take = |lines: f32| {
        let (taken, rest) = area.split_top_bottom_at_y(area.top() + line * lines);
        area = rest;
        taken
    };
    let sentence = verdict.or_else(|| reward.feat.map(|it| wording::feat(it, game)));
    let sentence = has_sentence.then(|| sentence.unwrap_or_default());
    let news = reward.news.map(|it| wording::news(it, game));
    let styles = [Text::plain(size, canvas.theme.text), Text::bold(size, canvas.theme.accent)];
    for (text, style) in [sentence, news].into_iter().zip(styles) {
        let Some(text) = text else { continue };
        let place = take(1.0);
        let text = canvas.fitted_paragraph(&text, style.centred(), place.size() - vec2(10.0, 0.0));
        canvas.place(text, place.center(), Align2::CENTER_CENTER);
    }
    let plate = take(PLATE_LINES.into()).shrink2(vec2(0.0, line * 0.08));
    if let Some(it) = reward.day {
        day(canvas, plate, it, size - 2.0);
    } else if let Some(rating) = reward.rating {
        let age = scene.phase_age - if reward.stars.is_some() { opening::STARS } else { 0.0 };
        rating.paint(canvas, plate, progress(age, COUNTING));
    }
}

fn day(canvas: &Canvas, area: Rect, day: Day, size: f32) {
    let pictures = [
        Drawing::Emblem(Emblem::Flame),
        Drawing::Face(Character::Computer(Strength::Best), Mood::Friendly),
        Drawing::Emblem(Emblem::Hourglass),
    ];
    canvas.plate(area, 12.0);
    let (inside, style) = (area.shrink2(vec2(4.0, 2.0)), Text::bold(size, canvas.theme.text));
    let radius = (inside.height() * 0.42).min(inside.width() * 0.042);
    let beside = 2.0 * radius + 5.0;
    let room = vec2(inside.width() / 3.0 - beside - 8.0, inside.height());
    let texts = wording::day(day).map(Option::unwrap_or_default);
    let whole = texts.iter().map(|text| canvas.paragraph(text, style, f32::INFINITY).size());
    let shrink = whole.map(|size| (room / size).min_elem()).fold(1.0, f32::min);
    let style = Text::bold(size * shrink, canvas.theme.text);
    let texts = texts.map(|text| canvas.paragraph(&text, style, f32::INFINITY));
    let used: f32 = texts.iter().map(|text| beside + text.size().x).sum();
    let gap = (inside.width() - used) / 4.0;
    let mut at = inside.left_center() + vec2(gap, 0.0);
    for (picture, text) in pictures.into_iter().zip(texts) {
        canvas.draw(picture, at + vec2(radius, 0.0), radius);
        at.x = canvas.place(text, at + vec2(beside, 0.0), Align2::LEFT_CENTER).right() + gap;
    }
}
