//! Short messages that take no input and go away by themselves.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Pos2, Rect, vec2};

use super::motion::{Scene, progress};
use crate::{
    play::{Happened, Notice, Session},
    ui::{Canvas, Easel, Text},
    words,
};

const REFUSAL_SECONDS: f32 = 4.0;
const NOTICE_SECONDS: f32 = 9.0;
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
        toasts.refusal = match (happening, session.game()) {
            (Happened::Refused(refusal), Some(game)) => {
                Some(Toast { text: words::refusal(*refusal, game), seconds_left: REFUSAL_SECONDS })
            }
            _ => None,
        };
    }
    for Notice(text) in notices.read() {
        toasts.notices.retain(|toast| toast.text != *text);
        toasts.notices.push(Toast { text: text.clone(), seconds_left: NOTICE_SECONDS });
    }
}

pub(super) fn paint(
    mut easel: Easel,
    toasts: Res<Toasts>,
    session: Res<Session>,
    scene: Option<Res<Scene>>,
) {
    let mut canvas = easel.canvas(false);
    let scene = scene.filter(|_| session.panel().is_none());
    if let (Some(toast), Some(scene), Some(game)) = (&toasts.refusal, &scene, session.game()) {
        // Under the current row it covers only unplayed rows; else it covers the hidden code.
        let case = scene.layout.case;
        let row = scene.building_row(&game.round).map(|row| row.rect);
        let top = row.map(|row| row.bottom() + 6.0).filter(|top| top + 56.0 < case.bottom());
        let at = Pos2::new(case.center().x, top.unwrap_or(case.top()));
        let colour = canvas.theme.text;
        bubble(&mut canvas, toast, at, case.width() - 8.0, colour);
    }
    let area = scene.map_or(canvas.viewport.rect.shrink(8.0), |scene| scene.layout.case);
    let mut at = area.center_top();
    for toast in &toasts.notices {
        let colour = canvas.theme.lock;
        at.y += bubble(&mut canvas, toast, at, area.width().min(620.0), colour).height() + 6.0;
    }
}

fn bubble(canvas: &mut Canvas, toast: &Toast, top: Pos2, width: f32, colour: Color32) -> Rect {
    let padding = vec2(12.0, 7.0);
    let text = canvas.paragraph(
        &toast.text,
        Text::bold(15.0, canvas.theme.ink).centred(),
        width - 2.0 * padding.x,
    );
    let rect = Align2::CENTER_TOP.anchor_size(top, text.size() + 2.0 * padding);
    canvas.faded(progress(toast.seconds_left, FADE), |canvas| {
        canvas.fill(rect.translate(vec2(0.0, 3.0)), 12.0, canvas.theme.shadow);
        canvas.fill(rect, 12.0, colour);
        canvas.place(text, rect.center(), Align2::CENTER_CENTER);
    });
    rect
}
