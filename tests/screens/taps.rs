//! A tap reaches only what the player could see, on every screen.

use std::collections::HashSet;

use bevy::{ecs::message::MessageCursor, input::touch::TouchPhase, prelude::*};
use code_breaker::testing::{Action, Viewport, scroll_arrow};

use crate::{
    driver::Driver,
    options::Options,
    table::{self, Route},
    walk,
};

fn arrive(route: &Route) -> Driver {
    let mut game = walk::walk(route, &Options::default(), false);
    game.settle();
    game.pause();
    game
}

/// What a tap at this point of the canvas does, in the 80 ms that follow it.
fn tap(game: &mut Driver, at: bevy_egui::egui::Pos2) -> Vec<Action> {
    let at = Vec2::new(at.x, at.y) * game.app.world().resource::<Viewport>().zoom;
    let mut cursor: MessageCursor<Action> =
        game.app.world().resource::<Messages<_>>().get_cursor_current();
    game.finger(0, TouchPhase::Started, at);
    game.finger(0, TouchPhase::Ended, at);
    let frame = |_| {
        game.frames(1);
        Vec::from_iter(cursor.read(game.app.world().resource()).copied())
    };
    (0..5).flat_map(frame).collect()
}

/// What is wrong with a double tap on this control.
fn double_tap(game: &mut Driver, id: &str) -> Option<String> {
    let control = game.find(id)?.id;
    code_breaker::testing::reveal(game.app.world_mut(), control);
    game.pause();
    let mut at = game.find(id)?.rect.center();
    while game.find(id)?.scrolls {
        game.pause();
        if std::mem::replace(&mut at, game.find(id)?.rect.center()) == at {
            break;
        }
    }
    if tap(game, at).is_empty() {
        return Some(format!("{id} cannot be tapped"));
    }
    let allowed = game.find(id).map(|it| it.action);
    let second = tap(game, at).first().copied();
    second.filter(|_| second != allowed).map(|action| format!("{id} and then {action:?}"))
}

fn double_taps(route: &Route) -> Vec<String> {
    let mut game = arrive(route);
    let (all, mut faults) = (game.ids(), Vec::new());
    for id in all.iter().filter(|id| *id != "quit") {
        if game.ids() != all && game.has("back") {
            code_breaker::testing::activate(game.app.world_mut(), "back");
            game.frames(2);
        }
        if game.ids() != all {
            game = arrive(route);
        }
        faults.extend(double_tap(&mut game, id).map(|fault| format!("{}: {fault}", route.name)));
        game.settle();
        game.pause();
    }
    faults
}

#[test]
fn a_quick_second_tap_reaches_only_the_same_control() {
    let (mut routes, mut seen) = (table::routes(&[]), HashSet::new());
    // Screens that differ only in what is drawn need one turn between them.
    let layout = |route: &Route| {
        format!(
            "{:?}",
            Vec::from_iter(arrive(route).controls().list().iter().map(|it| (it.id, it.rect)))
        )
    };
    let mut is_new = walk::for_each(&routes, layout).into_iter().map(|it| seen.insert(it));
    routes.retain(|_| is_new.next().unwrap());
    let faults = walk::for_each(&routes, double_taps).concat();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Tells whether the screen has an arrow.
fn follow_the_arrow(route: &Route) -> bool {
    let mut game = arrive(route);
    let has_arrow = scroll_arrow(game.app.world()).is_some();
    for _ in 0..40 {
        let Some(arrow) = scroll_arrow(game.app.world()) else { return has_arrow };
        for at in [arrow.left_center(), arrow.center(), arrow.right_top()] {
            if scroll_arrow(game.app.world()).is_some() {
                assert_eq!(tap(&mut game, at), [], "{}", route.name);
            }
        }
        (0..4).for_each(|_| game.pause());
    }
    panic!("the arrow of {} never leads to the end", route.name);
}

#[test]
fn the_arrow_of_a_long_page_scrolls_to_its_end_and_presses_nothing_beneath_it() {
    let arrows = walk::for_each(&table::routes(&[]), follow_the_arrow);
    assert!(arrows.iter().filter(|&&it| it).count() >= 5);
}
