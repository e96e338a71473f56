//! Short messages. On the board they go away by themselves. A page makes room for them, and they stay
//! until the player moves on, so that the page does not move under a finger.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Galley, Rect, vec2};

use super::Scene;
use crate::{
    app::timing::progress,
    features::{coach, notes},
    prelude::*,
    ui::{art::darker, letters},
};

const REFUSAL_SECONDS: f32 = 4.0;
const NOTICE_SECONDS: f32 = 9.0;
/// After this long, a notice goes when the player moves on.
const READING_SECONDS: f32 = 2.5;
const FADE: f32 = 0.2;
/// A message that stays covers the drums rather than get smaller than this.
const READABLE: u32 = 11;

#[derive(Resource, Default)]
pub struct Toasts {
    refusal: Option<Toast>,
    notices: Vec<Toast>,
    /// Where they were last drawn.
    bubbles: Vec<Rect>,
}

impl Toasts {
    /// The window below the notices.
    pub fn room_for_a_page(&self, canvas: &Canvas) -> Rect {
        let mut places = [over_a_page(canvas)];
        let mut room = canvas.viewport.rect;
        for toast in &self.notices {
            if let Some((rect, _)) = fit(canvas, toast, &places, Color32::WHITE) {
                take(&mut places, rect);
                room.min.y = rect.bottom();
            }
        }
        room
    }

    /// An unplayed row or a title then hides, so that no sliver of it shows.
    pub fn cover(&self, row: Rect) -> bool {
        self.bubbles.iter().any(|it| it.intersects(row.shrink2(vec2(0.0, row.height() * 0.2))))
    }
}

struct Toast {
    text: Phrase,
    seconds_left: f32,
}

pub fn follow_messages(
    mut toasts: ResMut<Toasts>,
    shown: Shown,
    time: Res<Time>,
    mut controls: ResMut<Controls>,
    mut activity: ResMut<Activity>,
    mut happened: MessageReader<Happened>,
    mut notices: MessageReader<Notice>,
) {
    if controls.take_press_on_a_cover() {
        (toasts.refusal, toasts.notices) = default();
    }
    let least = if shown.game().is_none() || shown.is_covered() { FADE } else { 0.0 };
    let keep = |toast: &mut Toast, least: f32| {
        toast.seconds_left = (toast.seconds_left - time.delta_secs()).max(least);
        toast.seconds_left > 0.0
    };
    toasts.refusal.take_if(|toast| !keep(toast, 0.0));
    toasts.notices.retain_mut(|toast| keep(toast, least));
    for happening in happened.read() {
        if matches!(happening, Happened::Opened | Happened::Navigated | Happened::Typed) {
            toasts.notices.retain(|toast| toast.seconds_left > NOTICE_SECONDS - READING_SECONDS);
        }
        toasts.refusal = match (happening, shown.game()) {
            (Happened::Refused(refusal), Some(game)) => {
                Some(Toast { text: words::refusal(*refusal, game), seconds_left: REFUSAL_SECONDS })
            }
            (&Happened::Noted(noted), Some(game)) if noted.is_refusal() => {
                let text = sentences(notes::told(noted, &game.notes, game));
                Some(Toast { text, seconds_left: REFUSAL_SECONDS })
            }
            (Happened::Counted | Happened::Noted(Noted::Tip), _) => continue,
            _ => None,
        };
    }
    for text in notices.read().map(words::notice::text) {
        toasts.notices.retain(|toast| toast.text != text);
        toasts.notices.push(Toast { text, seconds_left: NOTICE_SECONDS });
    }
    if toasts.refusal.is_some() || toasts.notices.iter().any(|it| it.seconds_left > least) {
        activity.keep_awake();
    }
}

pub fn paint(
    mut canvases: Canvases,
    mut toasts: ResMut<Toasts>,
    shown: Shown,
    scene: Option<Res<Scene>>,
    settings: Res<Settings>,
    tip: Res<notes::Tip>,
) {
    let mut canvas = canvases.get(false);
    let scene = scene.filter(|_| !shown.is_covered());
    let theme = canvas.theme;
    // The lesson talks about the code, so a larger place on top of it will not do.
    let spares_code = shown.game().is_some_and(|game| game.description().shows_code);
    let mut places = scene.as_ref().map_or(vec![over_a_page(&canvas)], |it| {
        it.layout.message_places(it.situation, spares_code)
    });
    let has_strip = scene.as_ref().is_some_and(|it| it.layout.supposing.is_positive());
    let mut bubbles = Vec::new();
    if let Some(game) = shown.game().filter(|_| scene.is_some()) {
        if let Some(toast) = &toasts.refusal {
            bubbles.extend(bubble(&mut canvas, toast, &mut places, (theme.text, theme.panel)));
        } else if let Some(text) = lasting_text(game, &shown, &settings, &tip, has_strip) {
            let toast = Toast { text, seconds_left: f32::INFINITY };
            let mut lasting = places.clone();
            lasting.retain(|&place| scene.as_ref().is_some_and(|it| it.layout.may_stay_in(place)));
            let drums = scene.as_ref().filter(|_| game.takes_notes()).map(|it| it.layout.code.rect);
            let mut clear = lasting.clone();
            clear.retain(|place| drums.is_none_or(|drums| !place.intersects(drums)));
            if fit(&canvas, &toast, &clear, theme.text).is_some_and(|it| letters(&it.1) >= READABLE)
            {
                lasting = clear;
            }
            let shown = bubble(&mut canvas, &toast, &mut lasting, (theme.key, theme.text));
            shown.inspect(|&rect| take(&mut places, rect));
            bubbles.extend(shown);
        }
    }
    for toast in &toasts.notices {
        bubbles.extend(bubble(&mut canvas, toast, &mut places, (theme.lock, theme.ink)));
    }
    toasts.bubbles = bubbles;
}

/// What stays for as long as it is true.
fn lasting_text(
    game: &Game,
    shown: &Shown,
    settings: &Settings,
    tip: &notes::Tip,
    has_strip: bool,
) -> Option<Phrase> {
    // While the player supposes, it stands over Keep it.
    let is_noting = game.takes_notes() && !has_strip && game.notes.count() > 0;
    let fault = || is_noting.then(|| notes::fault(game)).flatten();
    match shown.card() {
        _ if shown.has_side_page() => None,
        Card::Hint => None,
        Card::Notes => fault(),
        Card::Closed if game.state.draft().lifted().is_some() => words::prompt(game),
        Card::Closed => coach::remark(game, settings)
            .or_else(fault)
            .or_else(|| tip.is_on(game).then(|| t!("marks-tip")))
            .or_else(|| words::prompt(game)),
    }
}

fn over_a_page(canvas: &Canvas) -> Rect {
    canvas.viewport.rect.shrink(6.0).split_top_bottom_at_fraction(0.3).0
}

/// At the top of the first place where its letters are largest.
fn fit(
    canvas: &Canvas,
    toast: &Toast,
    places: &[Rect],
    ink: Color32,
) -> Option<(Rect, Arc<Galley>)> {
    let fit = |place: &Rect| {
        let padding = vec2(14.0, if place.height() > 60.0 { 7.0 } else { 3.0 });
        let width = (place.width() - 8.0).min(620.0 * canvas.viewport.text_scale);
        let room = vec2(width, place.height()) - 2.0 * padding;
        let text = canvas.fitted_paragraph(&toast.text, Text::bold(16.0, ink).centred(), room);
        (Align2::CENTER_TOP.anchor_size(place.center_top(), text.size() + 2.0 * padding), text)
    };
    let fitted = places.iter().filter(|place| place.height() > 20.0).map(fit);
    fitted.rev().max_by_key(|(_, text)| letters(text))
}

/// Its part of the places is then taken. A tap on one that passes puts it away.
fn bubble(
    canvas: &mut Canvas,
    toast: &Toast,
    places: &mut [Rect],
    (colour, ink): (Color32, Color32),
) -> Option<Rect> {
    let (rect, text) = fit(canvas, toast, places, ink)?;
    canvas.faded(progress(toast.seconds_left, FADE), |canvas| {
        canvas.shadow(rect, 12.0);
        canvas.surface(rect, 12.0, Paint::brass(), Paint::down(colour, darker(colour, 0.14)));
        canvas.rim(rect, 12.0, 2.0, Paint::brass());
        canvas.place(text, rect.center(), Align2::CENTER_CENTER);
    });
    if toast.seconds_left.is_finite() {
        canvas.controls.add_cover(rect);
    }
    take(places, rect);
    Some(rect)
}

fn take(places: &mut [Rect], bubble: Rect) {
    for place in places.iter_mut().filter(|place| place.intersects(bubble)) {
        place.min.y = bubble.bottom() + 6.0;
    }
}
