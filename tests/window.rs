//! The real program in a real window under Xvfb, with real key and mouse events from xdotool.
#![cfg(target_os = "linux")]

#[path = "support/display.rs"]
mod display;

use std::process::Command;

use code_breaker::testing::{Controls, Viewport, windowless_app};
use display::{Display, GAME, empty_folder};

/// Where the same game, in a window of the same size that is never opened, has these controls.
fn places_on_medium<const N: usize>(ids: [&str; N]) -> [(u32, u32); N] {
    let flags =
        ["--level".into(), "medium".into(), "--data-dir".into(), empty_folder("places").into()];
    let mut app = windowless_app(flags);
    (0..3).for_each(|_| app.update());
    let (controls, zoom) =
        (app.world().resource::<Controls>(), app.world().resource::<Viewport>().zoom);
    ids.map(|id| {
        let control = controls.list().iter().find(|it| it.id.to_string() == id).unwrap();
        let centre = control.rect.center() * zoom;
        (centre.x as u32, centre.y as u32)
    })
}

#[test]
fn a_match_survives_a_kill_and_is_won_with_keys_and_clicks() {
    let folder = empty_folder("window");
    let display = Display::new();
    let first_try = "Try 1 of 10: circle, circle, triangle, triangle. 1 in the right place, 1 in another position.";
    let [triangle, cross, check] = places_on_medium(["piece-2", "piece-6", "check"]);

    let (game, _) = display.play(&folder, "--level medium --seed 7");
    display.xdotool("key --delay 0 1 1 3 BackSpace 2 2 Return");
    game.until(first_try);
    display.click(triangle);
    display.xdotool("key KP_5");
    game.until("Slot 2, diamond.");
    drop(game);

    let (game, before_ready) = display.play(&folder, "");
    assert!(before_ready.iter().any(|line| line == first_try), "{before_ready:?}");
    for place in [triangle, cross, check] {
        display.click(place);
    }
    game.until("Cracked in 2 tries!");
}

#[test]
fn a_bad_flag_is_explained() {
    for (flags, explanation) in [
        (["--level", "expert"], "--level must be easy, medium or hard"),
        (["--seed", "-1"], "--seed must be a whole number"),
        (["--count", "--players"], "missing argument"),
        (["--colour", "red"], "--colour"),
    ] {
        let output = Command::new(GAME).args(flags).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(explanation), "{output:?}");
    }
}

#[test]
fn without_vulkan_it_plays_through_opengl_and_without_either_it_says_what_to_do() {
    let (display, folder) = (Display::new(), empty_folder("window-gl"));
    let mut command = display.command(&folder, "--level medium --seed 7");
    command.env("VK_ICD_FILENAMES", "/none").env("VK_DRIVER_FILES", "/none");
    let (game, _) = display.start(&mut command);
    display.xdotool("key 2 5 2 6 Return");
    game.until("Cracked in 1 try!");
    drop(game);

    command.env("__EGL_VENDOR_LIBRARY_FILENAMES", "/none");
    ends_with_advice(&mut command, "Install or update a Vulkan or OpenGL driver");
    ends_with_advice(command.env_remove("DISPLAY"), "Start the game from a graphical desktop");
}

fn ends_with_advice(command: &mut Command, advice: &str) {
    let output = command.stderr(std::process::Stdio::piped()).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && said.contains(advice) && !said.contains("panicked"),
        "{output:?}"
    );
}
