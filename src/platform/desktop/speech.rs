//! Sends the narration to screen readers, and with `--narrate` to standard output.

use std::{
    io::{Write, stdout},
    time::Duration,
};

use accesskit::{Node, Role};
use bevy::{a11y::AccessibilityNode, prelude::*};
use bevy_input_focus::InputFocus;

use crate::{app::FrameSet, output::Line};

pub fn plugin(print: bool) -> impl Fn(&mut App) + Send + Sync {
    move |app| {
        app.init_resource::<InputFocus>();
        app.add_systems(
            Update,
            (announce, print_lines.run_if(move || print)).in_set(FrameSet::Output),
        );
    }
}

fn print_lines(mut lines: MessageReader<Line>) {
    let mut out = stdout().lock();
    for line in lines.read() {
        // The game goes on when the reader has gone away.
        _ = writeln!(out, "{}", line.0).and_then(|()| out.flush());
    }
}

/// The node that holds the latest lines.
#[derive(Component)]
struct Utterance;

/// Lines this close together are one utterance, since a new one cuts the last one short.
const SAME_BREATH: Duration = Duration::from_millis(250);

/// Moves the focus to a new node that holds the text. Every screen reader speaks a focus change,
/// while some, such as Orca 43, ignore a live region.
fn announce(
    mut commands: Commands,
    mut lines: MessageReader<Line>,
    time: Res<Time<Real>>,
    mut focus: ResMut<InputFocus>,
    earlier: Option<Single<Entity, With<Utterance>>>,
    mut utterance: Local<(Vec<String>, Duration)>,
    mut frames_with_lines: Local<u32>,
) {
    *frames_with_lines = if lines.is_empty() { 0 } else { *frames_with_lines + 1 };
    // A page's focus is named one frame after its text, however slow that frame is.
    if *frames_with_lines == 2 {
        utterance.1 = time.elapsed();
    }
    if lines.is_empty() {
        return;
    }
    let (text, begun) = &mut *utterance;
    let new: Vec<&Line> = lines.read().collect();
    // `Ready.` must not cut the first screen short.
    if time.elapsed() - *begun > SAME_BREATH && !new.iter().all(|line| line.is_ready()) {
        (*text, *begun) = (Vec::new(), time.elapsed());
    }
    text.extend(new.iter().map(|line| line.spoken().into()));
    if let Some(earlier) = earlier {
        commands.entity(*earlier).despawn();
    }
    let mut node = Node::new(Role::Label);
    node.set_value(text.join(" "));
    node.add_action(accesskit::Action::Focus);
    *focus = InputFocus::from_entity(
        commands.spawn((Name::new("Narration"), Utterance, AccessibilityNode(node))).id(),
    );
}
