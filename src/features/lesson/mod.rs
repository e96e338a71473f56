//! The first lesson: a guided match, and then three little locks. Whoever plays without it has
//! their first clues explained.

pub mod first_clues;
pub mod guide;
pub mod little_lock;
mod pointers;
mod wording;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LessonAction {
    /// Goes on after an explanation.
    Next,
    Skip,
}

impl LessonAction {
    pub fn id(self) -> ControlId {
        if self == Self::Next { "next" } else { "skip" }.into()
    }
}

pub fn plugin(app: &mut App) {
    let paint = (pointers::paint, first_clues::paint)
        .chain()
        .in_set(BoardLayer::Guidance)
        .run_if(in_state(Screen::Playing));
    app.add_systems(PreUpdate, note_the_end.in_set(FrameSet::Follow))
        .add_systems(EguiPrimaryContextPass, paint);
}

fn skip_button() -> Button {
    Button::new(t!("skip"), LessonAction::Skip)
}

pub fn act(In(action): In<LessonAction>, mut starter: Starter, clock: Res<Clock>) {
    match action {
        LessonAction::Next
            if starter.matches.current().is_some_and(|it| it.description().waits) =>
        {
            starter.matches.edit(&clock, |it| it.mode = Kind::Guide { explaining: false }.into());
            starter.happened.write(Happened::Navigated);
        }
        LessonAction::Next => {}
        LessonAction::Skip => {
            starter.settings.has_learned = true;
            starter.drop_match(ModeId::Guide);
            // A match that waits is gone back to, and not replaced.
            let waits = |game: &&Game| game.is_unfinished() && !game.is_untouched();
            match starter.matches.by_recency().into_iter().find(waits).map(Game::mode_id) {
                Some(mode) => starter.show(mode),
                None => starter.start(Setup::solo(starter.settings.level), true),
            }
        }
    }
}

fn note_the_end(matches: Res<Matches>, mut settings: ResMut<Settings>) {
    let is_done = |game: &Game| !game.is_unfinished() && game.outcome() == Some(Outcome::Win);
    if !settings.has_learned && matches.kept(ModeId::Guide).is_some_and(is_done) {
        settings.has_learned = true;
    }
}
