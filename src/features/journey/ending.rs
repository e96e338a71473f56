//! The door inside the last vault. Each place passes by with its treasure and draws back a bolt, and
//! then it opens on the master key, and the pieces of starlight fly out.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Pos2, Rect, Vec2, emath::easing, vec2};
use code_breaker_core::{
    Piece,
    journey::{Lock, Vault},
};
use code_breaker_history::Progress;

use super::{prize, wording};
use crate::{
    app::timing::{ending, opening, progress, within},
    features::prelude::*,
    ui::{DoorPose, Light, Placing, page::sheet::Content},
};

const MARGIN: f32 = 8.0;
const STARS: u8 = 26;

pub fn page(progress: &Progress) -> Page {
    let out_of = |count: usize, all: usize| t!("stars-of", stars = count, all);
    let solved = Lock::all().filter(|&lock| progress.stars(lock) > Some(0)).count();
    let won = Vec::from_iter(Vault::all().filter(|&vault| progress.has_opened(vault)));
    let visit =
        |&vault: &Vault| spoken::pair(wording::place(vault), wording::treasure(prize::of(vault).0));
    let blocks = vec![
        Block::figures(vec![
            (out_of(progress.total(Lock::all()), wording::ALL_STARS), t!("ending-stars")),
            (out_of(solved, Lock::COUNT), t!("ending-locks")),
            (out_of(won.len(), Vault::COUNT), t!("treasures")),
        ]),
        Block::note(t!("ending-text")),
        Block::spoken(sentences(won.iter().map(visit))),
    ];
    let exit = Button::new(t!("to-the-map"), Action::Back).id("journey").primary();
    Page { exit, ..Page::new(t!("ending-title"), Emblem::Cup, blocks) }
}

/// It moves for as long as it is [`Opening::Running`], which any press ends.
pub fn keep_time(
    shown: Shown,
    controls: Res<Controls>,
    mut next: ResMut<NextState<Opening>>,
    mut activity: ResMut<Activity>,
) {
    activity.keep_awake();
    if shown.panel() != Some(Panel::Ending) || controls.view_age() >= ending::END {
        next.set(Opening::Over);
    }
}

/// It takes the whole window.
pub fn paint(canvas: &mut Canvas, page: &Page, room: Rect, won: &Progress, is_moving: bool) {
    let age = if is_moving { canvas.controls.view_age() } else { f32::INFINITY };
    let (window, is_portrait) = (canvas.viewport.rect, canvas.viewport.is_portrait());
    let most = if is_portrait { vec2(560.0, 900.0) } else { vec2(1180.0, 640.0) };
    let area = Rect::from_center_size(room.center(), room.shrink(MARGIN).size().min(most));
    let width = area.width() * if is_portrait { 1.0 } else { 0.52 };
    let content = Content::new(canvas, &page.blocks, width - 2.0 * MARGIN);
    let share = if is_portrait { 0.5 } else { 0.62 };
    let key = 50.0 * canvas.viewport.text_scale.sqrt();
    let height = (content.height() + key + 2.0 * MARGIN).min(area.height() * share);
    let plate = Rect::from_min_max(area.max - vec2(width, height), area.max);
    let above = plate.with_min_y(area.top()).with_max_y(plate.top() - MARGIN);
    let (stage, gallery) = match is_portrait {
        true => above.split_top_bottom_at_fraction(0.5),
        false => (area.with_max_x(plate.left() - MARGIN), above),
    };

    let (upper, title) = stage.split_top_bottom_at_fraction(0.8);
    let radius = (upper.height() / 2.2).min(upper.width() / DoorPose::OPEN_WIDTH);
    let door_age = age - ending::DOOR;
    let pose = pose(door_age);
    let centre = upper.center() + vec2(DoorPose::STEP_ASIDE * pose.open * radius, 0.0);
    canvas.wall(Light { centre, radius, warmth: pose.open, turn: 0.5 * pose.shown });
    canvas.backdrop(if is_portrait { window.with_max_y(gallery.top() + 20.0) } else { window });
    let told = progress(door_age - opening::TITLE, 0.4);
    canvas.faded(told, |canvas| canvas.shade(title.shrink2(vec2(0.0, title.height() * 0.2))));
    canvas.door(centre, radius, &pose);
    burst(canvas, upper, door_age - opening::SWING.end);
    starlight(canvas, centre, radius, door_age - opening::SWING.end);
    places(canvas, won, gallery, plate, age);

    canvas.describe(Role::Heading, title, || page.title.clone());
    canvas.faded(told, |canvas| {
        let risen = title.translate(vec2(0.0, 18.0 * (1.0 - easing::back_out(told))));
        canvas.gold_text_in(
            &page.title,
            46.0,
            risen.shrink2(vec2(14.0, 3.0)),
            Align2::CENTER_CENTER,
        );
    });
    if is_moving {
        let skip = Control::new(window, &t!("skip"), Phrase::default(), Action::FinishOpening);
        canvas.control(skip, true);
    }
    canvas.faded(progress(door_age - opening::STARS, 0.5), |canvas| {
        canvas.plate(plate, 18.0);
        let inside = plate.shrink(MARGIN);
        let (upper, lower) = inside.split_top_bottom_at_y(inside.bottom() - key);
        content.paint(canvas, upper);
        let (set, keys) = (PieceSet::Stars, lower.shrink(2.0));
        let take = Button::new(t!("use-new-pieces"), Change::PieceSet(set));
        let buttons = [take.chosen(canvas.piece_set == set), page.exit.clone()];
        canvas.inert(is_moving, |canvas| canvas.button_row(keys, &buttons));
    });
}

/// A bolt draws back for each place that has passed, and then it opens as any door does.
fn pose(age: f32) -> DoorPose {
    let mut pose = DoorPose {
        bolt_count: ending::PLACES,
        wheel: 1.2 * TAU * easing::cubic_in_out(within(age, opening::WHEEL)),
        open: easing::sin_in_out(within(age, opening::SWING)),
        inside: Some(Drawing::Treasure(Treasure::MasterKey)),
        shown: within(age, opening::SWING.start + 0.2..opening::END),
        ..default()
    };
    for (index, bolt) in pose.bolts[..ending::PLACES].iter_mut().enumerate() {
        *bolt = progress(age + ending::DOOR - ending::arrival(index + 1) + 0.1, 0.1);
    }
    pose
}

/// Each comes up large where the `plate` will be, and then flies to its cell of the gallery.
fn places(canvas: &mut Canvas, won: &Progress, gallery: Rect, plate: Rect, age: f32) {
    let columns = if gallery.width() > gallery.height() * 1.9 { 4 } else { 3 };
    let size = vec2(plate.width(), (plate.width() * 0.5).min(plate.height() * 1.4));
    let large = Align2::CENTER_BOTTOM.align_size_within_rect(size, plate);
    let vaults = Vault::all().zip(cells(gallery, ending::PLACES, columns, 5.0));
    for (index, (vault, cell)) in vaults.enumerate() {
        let share = (age - ending::arrival(index)) / ending::EACH;
        if share <= 0.0 {
            break;
        }
        let flown = easing::cubic_in_out(progress(share - 0.72, 0.28));
        let arriving = large.scale_from_center(0.6 + 0.4 * easing::back_out(progress(share, 0.2)));
        let rect = if flown < 1.0 { arriving.lerp_towards(&cell, flown) } else { cell };
        let is_won = won.has_opened(vault);
        canvas.shadow(rect, 10.0);
        canvas.view_of(Place::of(vault), rect, 10.0, if is_won { 0.0 } else { 0.45 * flown });
        let radius = (rect.height() * (0.24 + 0.05 * flown)).min(rect.width() * 0.16);
        if is_won {
            let (at, popped) = (rect.max - Vec2::splat(radius), progress(share - 0.25, 0.2));
            opened(canvas, prize::of(vault).0, at, radius * easing::back_out(popped));
        }
        if flown < 1.0 {
            let room = rect.shrink(12.0).with_max_y(rect.top() + rect.height() * 0.26);
            canvas.faded(progress(share, 0.2) * (1.0 - 3.0 * flown).max(0.0), |canvas| {
                let style = Text::heavy(22.0, canvas.theme.text);
                let name = canvas.fitted(&wording::place(vault), style, room.size());
                let label = Rect::from_min_size(room.min, name.size()).expand2(vec2(9.0, 4.0));
                canvas.plate(label.translate(vec2(9.0, 4.0)), 9.0);
                canvas.place(name, room.min + vec2(9.0, 4.0), Align2::LEFT_TOP);
            });
        }
    }
}

/// The new pieces spiral out of the door, and stay on the side that it leaves free.
fn starlight(canvas: &Canvas, centre: Pos2, radius: f32, age: f32) {
    for (index, piece) in (0_u8..6).filter_map(|it| Some((f32::from(it), Piece::new(it.into())?))) {
        let out = easing::cubic_out(progress(age - 0.12 * index, 0.9));
        let way = Vec2::angled((index - 2.5) * 0.41 - PI * (1.0 - out));
        let peg = Drawing::Peg(piece, PieceStyle::Symbols, PieceSet::Stars);
        if out > 0.0 {
            canvas.draw(peg, centre + way * radius * 0.86 * out, radius * 0.17 * out);
        }
    }
}

/// Stars fly out of the open door, and are gone when it is over.
fn burst(canvas: &Canvas, stage: Rect, age: f32) {
    let done = progress(age, ending::END - ending::DOOR - opening::SWING.end);
    let (spread, size) = (easing::cubic_out(done), (done * PI).sin().max(0.0).sqrt());
    for star in (0..STARS).map(f32::from).filter(|_| done < 1.0) {
        // The golden angle scatters them evenly.
        let way = Vec2::angled(2.4 * star) * (0.3 + 0.4 * (star * 0.618).fract());
        let at = stage.center() + way * stage.width() * spread + vec2(0.0, 60.0 * done * done);
        let placing = Placing::new(at, (9.0 + 4.0 * (star % 3.0)) * size);
        canvas.place_drawing(Drawing::Star(true), Placing { turn: star + 4.0 * spread, ..placing });
    }
}
