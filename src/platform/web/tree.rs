//! Publishes the screen to the page, for scripts and screen readers, and takes their presses.

use bevy::prelude::*;
use code_breaker_links::Name;
use serde::Serialize;

use super::host;
use crate::{
    app::FrameSet,
    features::NameAction,
    input::{Intent, Intents},
    ui::{Controls, TreeNode, Viewport},
};

pub fn plugin(app: &mut App) {
    // A page cannot tell whether a screen reader is running.
    app.add_systems(Startup, |mut controls: ResMut<Controls>| controls.has_reader = true)
        // Before the keys, or Enter would close a field ahead of its last letters.
        .add_systems(PreUpdate, take_requests.before(FrameSet::Listen))
        .add_systems(Last, (publish_controls, publish_tree));
}

/// In CSS pixels.
#[derive(Serialize)]
struct Listed<'a> {
    id: String,
    label: &'a str,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    focused: bool,
    /// The top and the bottom of the part that is in view.
    reach: [f32; 2],
}

fn publish_controls(controls: Res<Controls>, viewport: Res<Viewport>, mut last: Local<String>) {
    let focus = controls.focused().map(|control| control.id);
    let listed = controls.list().iter().map(|control| {
        let rect = control.rect * viewport.zoom;
        let [x, y, width, height] = [rect.left(), rect.top(), rect.width(), rect.height()]
            .map(|length| (length * 100.0).round() / 100.0);
        let (id, focused) = (control.id.to_string(), focus == Some(control.id));
        let reach = controls.reach(control) * viewport.zoom;
        let reach = [reach.top().round(), reach.bottom().round()];
        Listed { id, label: &control.label, x, y, width, height, focused, reach }
    });
    let json = json(&listed.collect::<Vec<_>>());
    if json != *last {
        host::show_controls(&json);
        *last = json;
    }
}

fn publish_tree(controls: Res<Controls>, viewport: Res<Viewport>, mut last: Local<Vec<TreeNode>>) {
    let tree = controls.tree(viewport.zoom);
    if tree != *last {
        host::show_tree(&json(&tree));
        *last = tree;
    }
}

pub(super) fn json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("it is plain data")
}

fn take_requests(controls: Res<Controls>, mut intents: ResMut<Intents>) {
    if let Some(id) = host::take_revealed() {
        intents.reveal(&id, &controls);
    }
    if let Some(text) = host::take_written() {
        // Untrimmed, since another word may follow.
        let name = text.chars().fold(Name::default(), Name::with);
        intents.push(controls.device(), Intent::Name(NameAction::Set(name)));
    }
    while let Some(id) = host::take_activated() {
        intents.activate(&id, &controls);
    }
}
