//! Publishes the screen as AccessKit nodes, and takes a screen reader's presses.

use std::{collections::HashMap, thread, time::Duration};

use accesskit::{Action, Node, Rect};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems, ActionRequest},
    prelude::*,
    window::PrimaryWindow,
    winit::accessibility::WinitActionRequestHandlers,
};
use bevy_egui::EguiPostUpdateSet;
use bevy_input_focus::InputFocus;

use crate::{
    input::Intents,
    output::Line,
    prelude::*,
    ui::{TreeNode, Viewport},
};

/// How often the game looks for a screen reader, and then for its presses.
const WITHOUT_READER: Duration = Duration::from_millis(500);
const WITH_READER: Duration = Duration::from_millis(30);

pub fn plugin(app: &mut App) {
    let has_reader = |requested: Res<AccessibilityRequested>| requested.get();
    app.init_resource::<Published>()
        .add_message::<ActionRequest>()
        .add_systems(PreUpdate, take_requests.run_if(has_reader).in_set(FrameSet::Listen))
        .add_systems(
            PostUpdate,
            publish
                .run_if(has_reader)
                .after(EguiPostUpdateSet::EndPass)
                .before(AccessibilitySystems::Update),
        )
        .add_systems(Last, watch.run_if(resource_exists::<Waker>));
}

/// A node keeps its entity for as long as its id is on screen, so that a reader keeps its place.
#[derive(Resource, Default)]
struct Published {
    root: Option<Entity>,
    nodes: HashMap<String, Entity>,
    last: Vec<TreeNode>,
}

fn publish(
    mut commands: Commands,
    mut published: ResMut<Published>,
    controls: Res<Controls>,
    viewport: Res<Viewport>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut lines: MessageReader<Line>,
    mut focus: ResMut<InputFocus>,
) {
    let tree = controls.tree(viewport.zoom * window.scale_factor());
    let lines = lines.read().count();
    // The control says it better than its line of narration: with its role, its state and its place.
    if let Some(node) = newly_focused(&published.last, &tree).filter(|_| lines == 1) {
        *focus = InputFocus::from_entity(published.nodes[&node.id]);
    }
    if tree == published.last {
        return;
    }
    let mut before = std::mem::take(&mut published.nodes);
    let mut children = Vec::new();
    for node in &tree {
        let entity = before.remove(&node.id).unwrap_or_else(|| commands.spawn_empty().id());
        commands.entity(entity).insert(AccessibilityNode(for_accesskit(node)));
        published.nodes.insert(node.id.clone(), entity);
        children.push(entity);
    }
    for gone in before.into_values() {
        commands.entity(gone).despawn();
        // The engine publishes nothing while the focus is on a node that has gone.
        if focus.get() == Some(gone) {
            focus.clear();
        }
    }
    // Orca's flat review does not look inside a node that has no bounds.
    let (mut pane, size) = (Node::new(accesskit::Role::Pane), window.physical_size().as_dvec2());
    pane.set_bounds(Rect::new(0.0, 0.0, size.x, size.y));
    let root = *published.root.get_or_insert_with(|| commands.spawn(Name::new("Screen")).id());
    commands.entity(root).insert(AccessibilityNode(pane)).replace_children(&children);
    published.last = tree;
}

/// Where the focus has moved to, if it did so within one screen.
fn newly_focused<'a>(before: &[TreeNode], now: &'a [TreeNode]) -> Option<&'a TreeNode> {
    let is_same_screen = before.iter().map(|it| &it.id).eq(now.iter().map(|it| &it.id));
    let (_, node) = before.iter().zip(now).find(|(old, new)| new.focused && !old.focused)?;
    is_same_screen.then_some(node)
}

fn for_accesskit(from: &TreeNode) -> Node {
    let mut node = Node::new(match from.role {
        Role::Button => accesskit::Role::Button,
        Role::Switch => accesskit::Role::Switch,
        Role::Field => accesskit::Role::TextInput,
        Role::Heading => accesskit::Role::Heading,
        Role::Text | Role::Row => accesskit::Role::Label,
    });
    match from.role {
        Role::Text | Role::Row => node.set_value(&*from.name),
        Role::Heading => node.set_label(&*from.name),
        Role::Button | Role::Switch | Role::Field => {
            node.set_label(&*from.name);
            [Action::Click, Action::Focus, Action::ScrollIntoView]
                .into_iter()
                .for_each(|it| node.add_action(it));
        }
    }
    node.set_author_id(&*from.id);
    match &from.detail {
        Some(value) if from.role == Role::Field => node.set_value(&**value),
        Some(detail) => node.set_description(&**detail),
        None => {}
    }
    if let Some(state) = from.state {
        node.set_toggled(state.into());
    }
    let [left, top, width, height] = from.bounds.map(f64::from);
    node.set_bounds(Rect::new(left, top, left + width, top + height));
    node
}

fn take_requests(
    mut requests: MessageReader<ActionRequest>,
    published: Res<Published>,
    mut controls: ResMut<Controls>,
    mut intents: ResMut<Intents>,
    mut activity: ResMut<Activity>,
) {
    if !std::mem::replace(&mut controls.has_reader, true) {
        activity.keep_awake();
    }
    for request in requests.read() {
        let is_target =
            |(_, entity): &(&String, &Entity)| entity.to_bits() == request.target_node.0;
        let Some((id, _)) = published.nodes.iter().find(is_target) else { continue };
        match request.action {
            Action::Click => intents.activate(id, &controls),
            Action::Focus | Action::ScrollIntoView => intents.reveal(id, &controls),
            _ => {}
        }
    }
}

/// The engine queues a reader's requests without waking the game, so a thread looks for them.
fn watch(
    waker: Res<Waker>,
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    mut is_watching: Local<bool>,
) {
    let Some(queue) = handlers.values().next().filter(|_| !*is_watching).cloned() else { return };
    let (waker, requested) = (waker.clone(), requested.clone());
    *is_watching = true;
    thread::spawn(move || {
        while !requested.get() {
            thread::sleep(WITHOUT_READER);
        }
        waker.wake();
        while let Ok(is_waiting) = queue.lock().map(|requests| !requests.is_empty()) {
            if is_waiting {
                waker.wake();
            }
            thread::sleep(WITH_READER);
        }
    });
}
