//! The playing screen. Pegs, answers and confetti are entities that follow the match and are
//! animated by systems; `layout` says where everything goes. It never changes the match.

mod card;
mod case;
mod confetti;
mod dock;
mod guide;
mod layout;
mod notes;
mod pegs;
mod result;
mod scene;
mod status;
mod toast;
mod tools;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

#[cfg(not(target_arch = "wasm32"))]
pub use self::pegs::Peg;
pub use self::scene::Scene;
use crate::{play::Screen, rest::Awake, settings::Settings, step::Step, ui::Layer};

pub fn plugin(app: &mut App) {
    let on_a_match = resource_exists::<Scene>;
    app.init_resource::<toast::Toasts>()
        .add_systems(OnEnter(Screen::Menu), clear_board)
        .add_systems(
            Update,
            (
                // Before anything new is spawned, so that a slow frame never skips its start.
                grow_older,
                scene::follow_match,
                (pegs::follow_match, confetti::throw, skip_motion, pegs::turn_over)
                    .chain()
                    .run_if(on_a_match),
                toast::follow_messages,
            )
                .chain()
                .in_set(Step::React),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (
                (
                    case::paint,
                    tools::paint,
                    dock::paint,
                    result::paint,
                    status::paint,
                    pegs::paint,
                    notes::paint,
                    card::paint,
                    guide::paint,
                    tools::paint_drags,
                    confetti::paint,
                )
                    .chain()
                    .run_if(on_a_match)
                    .in_set(Layer::Board),
                toast::paint.in_set(Layer::Notices),
            ),
        );
}

/// Belongs to the match on screen, and goes with it.
#[derive(Component, Default)]
struct OnBoard;

/// Seconds since an entity's animation began. Negative while it waits for its turn.
#[derive(Component, Default)]
#[require(OnBoard)]
struct Age(f32);

/// The entity is despawned at this age.
#[derive(Component)]
#[require(Age)]
struct Lifetime(f32);

fn grow_older(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut entities: Query<(Entity, &mut Age, Option<&Lifetime>)>,
    mut awake: ResMut<Awake>,
) {
    for (entity, mut age, lifetime) in &mut entities {
        age.0 += time.delta_secs();
        if age.0 < 0.0 || lifetime.is_some() {
            awake.stir();
        }
        if lifetime.is_some_and(|lifetime| age.0 >= lifetime.0) {
            commands.entity(entity).despawn();
        }
    }
}

/// With reduced motion, everything is where it ends up from the first frame.
fn skip_motion(
    mut commands: Commands,
    settings: Res<Settings>,
    mut entities: Query<(Entity, &mut Age, Has<Lifetime>)>,
) {
    for (entity, mut age, passing) in entities.iter_mut().filter(|_| settings.reduces_motion()) {
        age.0 = f32::INFINITY;
        if passing {
            commands.entity(entity).despawn();
        }
    }
}

fn clear_board(mut commands: Commands, entities: Query<Entity, With<OnBoard>>) {
    commands.remove_resource::<Scene>();
    for entity in &entities {
        commands.entity(entity).despawn();
    }
}
