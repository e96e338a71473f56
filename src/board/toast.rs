//! Short messages that take no input and go away by themselves.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use super::scene::{Scene, progress};
use crate::{
    notice::Notice,
    play::{Happened, Session},
    rest::Awake,
    settings::Settings,
    ui::{Canvas, Easel, Text},
    words::{self, coach},
};

const REFUSAL_SECONDS: f32 = 4.0;
const NOTICE_SECONDS: f32 = 9.0;
/// After this long, a notice goes when the player moves on.
const READING_SECONDS: f32 = 2.5;
const FADE: f32 = 0.2;

#[derive(Resource, Default)]
pub(super) struct Toasts {
    refusal: Option<Toast>,
    notices: Vec<Toast>,
}

struct Toast {
    text: String,
    seconds_left: f32,
}

pub(super) fn follow_messages(
    mut toasts: ResMut<Toasts>,
    session: Res<Session>,

    time: Res<Time>,
    mut awake: ResMut<Awake>,
    mut happened: MessageReader<Happened>,
    mut notices: MessageReader<Notice>,
) {
    let keep = |toast: &mut Toast| {
        toast.seconds_left -= time.delta_secs();
        toast.seconds_left > 0.0
    };
    toasts.refusal.take_if(|toast| !keep(toast));
    toasts.notices.retain_mut(keep);
    for happening in happened.read() {
        if matches!(happening, Happened::Opened | Happened::Navigated | Happened::Typed) {
            toasts.notices.retain(|toast| toast.seconds_left > NOTICE_SECONDS - READING_SECONDS);
        }
        toasts.refusal = match (happening, session.game()) {
            (Happened::Refused(refusal), Some(game)) => {
                Some(Toast { text: words::refusal(*refusal, game), seconds_left: REFUSAL_SECONDS })
            }
            (&Happened::Noted { slot, piece, mark, is_proven: true }, _) => {
                let text = coach::noted(slot, piece, mark, true);
                Some(Toast { text, seconds_left: REFUSAL_SECONDS })
            }
            (Happened::Counted, _) => continue,
            _ => None,
        };
    }
    for text in notices.read().map(words::notice::text) {
        toasts.notices.retain(|toast| toast.text != text);
        toasts.notices.push(Toast { text, seconds_left: NOTICE_SECONDS });
    }
    if toasts.refusal.is_some() || !toasts.notices.is_empty() {
        awake.stir();
    }
}

pub(super) fn paint(
    mut easel: Easel,
    toasts: Res<Toasts>,
    session: Res<Session>,
    scene: Option<Res<Scene>>,
    settings: Res<Settings>,
) {
    let mut canvas = easel.canvas(false);
    let scene = scene.filter(|_| !session.is_covered());
    let theme = canvas.theme;
    if let (Some(scene), Some(game)) = (&scene, session.game()) {
        let lasting = |text: String| Toast { text, seconds_left: f32::INFINITY };
        let prompt = words::prompt(game).map(lasting);
        let remark = coach::remark(game)
            .filter(|_| game.is_checked(&settings) && session.card().is_none())
            .map(lasting);
        let loud = toasts.refusal.as_ref().or(prompt.as_ref());
        if let Some(toast) = loud.or(remark.as_ref()) {
            // Under the current row it covers only unplayed rows; else it covers the hidden code.
            let case = scene.layout.case;
            let below =
                scene.building_row(game).map(|row| case.with_min_y(row.rect.bottom() + 6.0));
            let above =
                if loud.is_some() { case } else { scene.layout.code.rect.expand2(vec2(4.0, 2.0)) };
            let room = below.filter(|room| room.height() > 50.0).unwrap_or(above);
            let colours =
                if loud.is_some() { (theme.text, theme.panel) } else { (theme.raised, theme.text) };
            bubble(&mut canvas, toast, room.shrink2(vec2(4.0, 0.0)), colours);
        }
    }
    let window = canvas.viewport.rect.shrink(8.0);
    // On a low screen the menu's buttons reach the top, on the right.
    let is_low = !canvas.viewport.is_portrait() && window.height() < 500.0;
    let off_the_board = if is_low { window.split_left_right_at_fraction(0.42).0 } else { window };
    let mut room = scene.map_or(off_the_board, |scene| scene.layout.case);
    for toast in &toasts.notices {
        room.min.y = bubble(&mut canvas, toast, room, (theme.lock, theme.ink)).bottom() + 6.0;
    }
}

/// At the top of `room`, and in smaller letters if it would not fit.
fn bubble(
    canvas: &mut Canvas,
    toast: &Toast,
    room: Rect,
    (colour, ink): (Color32, Color32),
) -> Rect {
    let padding = vec2(12.0, if room.height() > 60.0 { 7.0 } else { 3.0 });
    let width = room.width().min(620.0 * canvas.viewport.text_scale) - 2.0 * padding.x;
    let room_for_text = vec2(width, room.height() - 2.0 * padding.y);
    let text = canvas.fitted_paragraph(&toast.text, Text::bold(16.0, ink).centred(), room_for_text);
    let rect = Align2::CENTER_TOP.anchor_size(room.center_top(), text.size() + 2.0 * padding);
    canvas.faded(progress(toast.seconds_left, FADE), |canvas| {
        canvas.fill(rect.translate(vec2(0.0, 3.0)), 12.0, canvas.theme.shadow);
        canvas.fill(rect, 12.0, colour);
        canvas.place(text, rect.center(), Align2::CENTER_CENTER);
    });
    rect
}
