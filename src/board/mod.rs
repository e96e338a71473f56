//! The playing screen. Pegs, answers and flakes of gold are entities that follow the match and are
//! animated by systems; `layout` says where everything goes. It never changes the match.

pub mod case;
pub mod dock;
mod door;
mod gold;
pub mod info;
pub mod layout;
pub mod motion;
pub mod pegs;
mod repeats;
mod result;
mod rule;
pub mod scene;
mod scenery;
mod status;
mod toast;
pub mod tools;
mod tray;
mod twists;
mod unplayed;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

#[cfg(not(target_arch = "wasm32"))]
pub use self::pegs::Peg;
pub use self::{scene::Scene, toast::Toasts};
use crate::{prelude::*, ui::Layer};

/// What is painted on the board, back to front. Features add their systems to these.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoardLayer {
    Case,
    Notes,
    Coach,
    Guidance,
    Flying,
}

pub fn plugin(app: &mut App) {
    let layers = {
        use BoardLayer::*;
        (Case, Notes, Coach, Guidance, Flying)
    };
    let in_play = || in_state(Screen::HideCode).or_else(in_state(Screen::Playing));
    app.init_resource::<toast::Toasts>()
        .init_resource::<door::Door>()
        .add_systems(OnExit(OnBoard), remove_scene)
        .add_systems(
            Update,
            (
                (
                    // Before anything new is spawned, so that a slow frame never skips its start.
                    grow_older,
                    scene::follow_match,
                    (
                        scene::scroll,
                        door::animate,
                        door::end_opening,
                        pegs::follow_match,
                        gold::throw.run_if(in_state(Screen::Won)),
                        skip_motion,
                        motion::move_pegs,
                        gold::flutter,
                    )
                        .chain()
                        .run_if(resource_exists::<Scene>),
                )
                    .chain()
                    .run_if(in_state(OnBoard)),
                toast::follow_messages,
            )
                .chain()
                .in_set(FrameSet::React)
                .after(crate::ui::follow_view),
        )
        .configure_sets(
            EguiPrimaryContextPass,
            layers.chain().run_if(resource_exists::<Scene>).in_set(Layer::Board),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (
                (
                    (scenery::on_the_wall, case::paint, scenery::in_the_well).chain(),
                    unplayed::paint,
                    rule::paint,
                    info::paint,
                    door::paint,
                    (tools::paint, tray::paint, dock::paint).chain().run_if(in_play()),
                    result::paint,
                    status::paint,
                    pegs::paint,
                    repeats::paint,
                    twists::paint_falling,
                )
                    .chain()
                    .in_set(BoardLayer::Case),
                (tools::paint_drags.run_if(in_play()), gold::paint)
                    .chain()
                    .in_set(BoardLayer::Flying),
                toast::paint.in_set(Layer::Notices),
            ),
        );
}

/// Belongs to the match on screen, and goes with it.
#[derive(Component, Default)]
#[require(DespawnOnExit::<OnBoard>(OnBoard))]
struct OfMatch;

/// Seconds since an entity's animation began. Negative while it waits for its turn.
#[derive(Component, Default)]
#[require(OfMatch)]
struct Age(f32);

/// The entity is despawned at this age.
#[derive(Component)]
#[require(Age)]
struct Lifetime(f32);

fn grow_older(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut entities: Query<(Entity, &mut Age, Option<&Lifetime>)>,
    mut activity: ResMut<Activity>,
) {
    for (entity, mut age, lifetime) in &mut entities {
        age.0 += time.delta_secs();
        if age.0 < 0.0 || lifetime.is_some() {
            activity.keep_awake();
        }
        if lifetime.is_some_and(|lifetime| age.0 >= lifetime.0) {
            commands.entity(entity).despawn();
        }
    }
}

/// Puts everything where it ends up.
fn skip_motion(
    mut commands: Commands,
    scene: Res<Scene>,
    mut entities: Query<(Entity, &mut Age, Has<Lifetime>)>,
) {
    for (entity, mut age, passing) in entities.iter_mut().filter(|_| scene.is_cut_short) {
        age.0 = f32::INFINITY;
        if passing {
            commands.entity(entity).despawn();
        }
    }
}

fn remove_scene(mut commands: Commands) {
    commands.remove_resource::<Scene>();
}
