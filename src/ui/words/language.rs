//! Which language the game speaks.

use bevy::prelude::*;
use code_breaker_messages::Language;

use crate::{
    app::{Change, Happened, Settings},
    features::launch::Launch,
};

#[derive(Resource, Default)]
pub struct Languages {
    /// The best for the system or the browser.
    pub system: Language,
    /// On the web it may still be downloading.
    pub wanted: Language,
    current: Language,
}

impl Languages {
    pub fn on_system(system: Language) -> Self {
        Self { system, ..default() }
    }

    pub fn current(&self) -> Language {
        self.current
    }
}

/// The language belongs to the thread, on which every system runs. It is set each frame, because
/// two apps may take turns on one thread.
pub(super) fn enter(languages: Res<Languages>) {
    languages.current.enter();
}

/// A flag comes before the saved choice, until the player chooses again.
pub(super) fn choose(
    mut happened: MessageReader<Happened>,
    mut launch: ResMut<Launch>,
    settings: Res<Settings>,
    mut languages: ResMut<Languages>,
) {
    if happened.read().filter(|it| matches!(it, Happened::Changed(Change::Language(_)))).count() > 0
    {
        launch.language = None;
    }
    let saved = || Language::matching(settings.language.as_deref()?);
    languages.wanted = launch.language.or_else(saved).unwrap_or(languages.system);
    if languages.wanted.is_loaded() {
        languages.current = languages.wanted;
    }
    languages.current.enter();
}

#[cfg(test)]
mod tests {
    /// The current language is the thread's, so a system on another thread would speak English.
    #[test]
    fn bevy_runs_every_system_on_one_thread() {
        assert_eq!(bevy::tasks::cfg::multi_threaded!().then_some("multi_threaded"), None);
    }
}
