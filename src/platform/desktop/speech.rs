//! Sends the narration to screen readers, and with `--narrate` to standard output.

use std::io::{Write, stdout};

use accesskit::{Live, Node, Role};
use bevy::{a11y::AccessibilityNode, prelude::*};

use crate::{Step, narration::Line};

pub fn plugin(print: bool) -> impl Fn(&mut App) + Send + Sync {
    move |app| {
        // Without it, Bevy sends nothing to AccessKit.
        app.init_resource::<bevy_input_focus::InputFocus>();
        app.add_systems(Update, (announce, print_lines.run_if(move || print)).in_set(Step::Output));
    }
}

fn print_lines(mut lines: MessageReader<Line>) {
    let mut out = stdout().lock();
    for Line(line) in lines.read() {
        // The game goes on when the reader has gone away.
        _ = writeln!(out, "{line}").and_then(|()| out.flush());
    }
}

#[derive(Component)]
struct Announcement;

/// A new live node each time, so that a line that repeats is spoken again.
fn announce(
    mut commands: Commands,
    mut lines: MessageReader<Line>,
    earlier: Query<Entity, With<Announcement>>,
) {
    let text: Vec<&str> = lines.read().map(|line| line.0.as_str()).collect();
    if text.is_empty() {
        return;
    }
    earlier.iter().for_each(|entity| commands.entity(entity).despawn());
    let mut node = Node::new(Role::Label);
    node.set_live(Live::Polite);
    node.set_value(text.join(" "));
    commands.spawn((Name::new("Announcement"), Announcement, AccessibilityNode(node)));
}
