//! Downloads the language that is wanted, tells the page, and reads aloud through the browser.

use bevy::prelude::*;
use code_breaker_messages::Language;

use super::host;
use crate::{output::Reading, prelude::*, ui::words::Languages};

pub fn plugin(app: &mut App) {
    let system = Language::best_of(host::browser_languages().split(','));
    // The page has fetched what it expected the game to want.
    Language::all().for_each(|language| _ = take(language));
    app.insert_resource(Languages::on_system(system))
        .add_systems(PreUpdate, receive.in_set(FrameSet::Listen))
        .add_systems(Update, (ask, read_aloud).chain().in_set(FrameSet::Output));
}

/// Whether its download has failed.
fn take(language: Language) -> bool {
    let source = host::take_language(language.tag());
    source.as_ref().filter(|it| !it.is_empty()).inspect(|source| language.load(source));
    source.is_some_and(|it| it.is_empty())
}

fn receive(languages: Res<Languages>, mut notices: MessageWriter<Notice>) {
    if !languages.wanted.is_loaded() && take(languages.wanted) {
        notices.write(Notice::LanguageNotLoaded);
    }
}

fn ask(
    languages: Res<Languages>,
    settings: Res<Settings>,
    mut happened: MessageReader<Happened>,
    mut last: Local<Option<[Language; 2]>>,
) {
    let chooses = |it: &&Happened| matches!(it, Happened::Changed(Change::Language(_)));
    let (was_chosen, now) =
        (happened.read().filter(chooses).count() > 0, [languages.wanted, languages.current()]);
    if last.replace(now) == Some(now) && !was_chosen {
        return;
    }
    host::set_language(languages.current().tag());
    host::remember_language(settings.language.as_deref().unwrap_or_default(), was_chosen);
    if !languages.wanted.is_loaded() {
        host::fetch_language(languages.wanted.tag());
    }
}

fn read_aloud(
    mut readings: MessageReader<Reading>,
    shown: Shown,
    mut abilities: ResMut<Abilities>,
) {
    readings.read().for_each(|reading| host::say(&reading.text, reading.interrupts));
    if shown.panel() == Some(Panel::Settings) {
        abilities.voice = Some(host::has_voice());
    }
}
