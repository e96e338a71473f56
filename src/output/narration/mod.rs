//! One stream of plain sentences that describes the game, for screen readers and scripts.

mod board;
mod reading;

use bevy::prelude::*;
use code_breaker_messages::Language;

pub use self::reading::Reading;
use crate::{features::Pages, prelude::*};

pub fn plugin(app: &mut App) {
    let narrate = (
        narrate_language,
        board::narrate_match,
        board::narrate_reward,
        narrate_page,
        narrate_focus,
        narrate_notices,
        say_ready,
        reading::read_aloud,
    );
    app.add_message::<Line>()
        .add_message::<Reading>()
        .add_systems(Update, narrate.chain().in_set(FrameSet::React).after(crate::ui::follow_view));
}

/// A line of the narration. The public field is its English, which scripts read in any language.
#[derive(Message, Clone, Debug)]
pub struct Line(pub String, Voice);

#[derive(Clone, Debug)]
struct Voice {
    text: Phrase,
    is_ready: bool,
}

impl Line {
    fn of(phrase: Phrase) -> Self {
        let text = words::aloud(&phrase);
        Self(text.english().into(), Voice { text, is_ready: false })
    }

    /// What screen readers hear, in the player's language.
    pub fn spoken(&self) -> &str {
        &self.1.text
    }

    /// Whether it is the line that says that the game takes input.
    pub fn is_ready(&self) -> bool {
        self.1.is_ready
    }
}

fn narrate_language(mut last: Local<Option<Language>>, mut lines: MessageWriter<Line>) {
    let now = Language::current();
    if last.replace(now).is_some_and(|before| before != now) {
        lines.write(Line::of(spoken::pair(t!("language"), Phrase::fixed(now.name()))));
    }
}

fn narrate_page(
    pages: Pages,
    shown: Shown,
    mut happened: MessageReader<Happened>,
    mut last: Local<Option<View>>,
    mut last_said: Local<Vec<Phrase>>,
    mut lines: MessageWriter<Line>,
) {
    // A page that has an opening of its own is said once, as that begins.
    let view = View { is_opening: shown.is_opening() && shown.panel().is_none(), ..shown.view() };
    let before = last.replace(view);
    let asked = happened.read().filter(|&&it| it == Happened::Read).count() > 0;
    if before == Some(view) && !asked {
        // Some pages change in place. Only what is new is said, or all after a turn.
        let changes = shown.has_side_page() || view.panel.is_some_and(Panel::changes_in_place);
        if let Some(now) =
            changes.then(|| pages.open()).flatten().map(|page| page.lines(pages.style.0))
        {
            let is_turned = now.first() != last_said.first();
            lines.write_batch(
                now.iter()
                    .filter(|line| is_turned || !last_said.contains(line))
                    .cloned()
                    .map(Line::of),
            );
            *last_said = now;
        }
        return;
    }
    if let Some(page) = pages.open() {
        *last_said = page.lines(pages.style.0);
        lines.write_batch(last_said.iter().cloned().map(Line::of));
        if asked || before.is_none() {
            lines.write(Line::of(t!("spoken-menu-keys")));
        }
    } else if let Some((game, before)) =
        shown.game().zip(before).filter(|(_, before)| before.game == view.game)
    {
        if before.panel.is_some() {
            lines.write(Line::of(spoken::back_at_the_board(game)));
        } else if view.is_building && !before.is_building {
            lines.write_batch(game.mode().guidance(game).map(Line::of));
        }
    }
}

fn narrate_focus(
    controls: Res<Controls>,
    shown: Shown,
    mut happened: MessageReader<Happened>,
    mut last: Local<Option<(View, ControlId)>>,
    mut lines: MessageWriter<Line>,
) {
    let asked = happened.read().filter(|&&it| it == Happened::Read).count() > 0;
    let focus = controls.spoken_focus().filter(|control| !control.spoken.is_empty());
    let now = focus.map(|control| (shown.view(), control.id));
    if let Some(control) = focus.filter(|_| asked || now != *last) {
        lines.write(Line::of(control.spoken.clone()));
    }
    *last = now;
}

fn narrate_notices(mut notices: MessageReader<Notice>, mut lines: MessageWriter<Line>) {
    lines.write_batch(notices.read().map(words::notice::text).map(Line::of));
}

fn say_ready(
    frames: Res<FramesDrawn>,
    controls: Res<Controls>,
    mut said: Local<bool>,
    mut lines: MessageWriter<Line>,
) {
    if !*said && frames.is_shown() && !controls.list().is_empty() {
        *said = true;
        let mut line = Line::of(t!("spoken-ready"));
        line.1.is_ready = true;
        lines.write(line);
    }
}
