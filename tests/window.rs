//! The real program in a real window under Xvfb, with real key and mouse events from xdotool.
#![cfg(target_os = "linux")]

#[path = "support/display.rs"]
mod display;

use std::{fs, os::unix::fs::PermissionsExt, process::Command, thread::sleep, time::Duration};

use code_breaker::testing::{Controls, Viewport, windowless_app};
use display::{Display, GAME, Process, empty_folder};

/// Where the same game, in a window of the same size that is never opened, has these controls.
fn places_on_medium<const N: usize>(ids: [&str; N]) -> [(u32, u32); N] {
    let flags = ["--level".into(), "medium".into(), "--data-dir".into(), empty_folder().into()];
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
    let folder = empty_folder().join("not made yet");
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
    let (display, folder) = (Display::new(), empty_folder());
    let mut command = display.command(&folder, "--level medium --seed 7");
    command.env("VK_ICD_FILENAMES", "/none").env("VK_DRIVER_FILES", "/none");
    let (game, _) = display.start(&mut command);
    display.xdotool("key 2 5 2 6 Return");
    game.until("Cracked in 1 try!");
    drop(game);

    // A stand-in for the program that shows a message box.
    let (zenity, shown) = (folder.join("zenity"), folder.join("zenity.txt"));
    fs::write(&zenity, "#!/bin/sh\necho \"$@\" > \"$0.txt\"").unwrap();
    fs::set_permissions(zenity, fs::Permissions::from_mode(0o755)).unwrap();
    command.env("__EGL_VENDOR_LIBRARY_FILENAMES", "/none").env("PATH", &folder);
    ends_with_advice(&mut command, "Install or update a Vulkan or OpenGL driver");
    eventually(|| {
        fs::read_to_string(&shown).is_ok_and(|it| it.contains("cannot start: no usable"))
    });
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

fn eventually(mut is_so: impl FnMut() -> bool) {
    assert!((0..1200).inspect(|_| sleep(Duration::from_millis(100))).any(|_| is_so()));
}

#[test]
fn in_a_wayland_window_a_dare_is_pasted_won_and_replied_to() {
    let (display, folder) = (Display::new(), empty_folder());
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o700)).unwrap();
    // Weston's screen is a window of Xvfb, so that its keys are real ones.
    let _weston = Process::start(
        Command::new("weston")
            // Not with `--use-pixman`, which now and then crashes Weston 10.
            .args("--backend=x11-backend.so --no-config --socket=test".split(' '))
            .env("DISPLAY", &display.name)
            .env("XDG_RUNTIME_DIR", &folder),
    );
    eventually(|| folder.join("test").exists());
    let on_wayland = |mut command: Command| {
        command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", folder.join("test"));
        command.env("XDG_RUNTIME_DIR", &folder);
        command
    };
    display
        .xdotool("search --sync --onlyvisible --class weston windowfocus --sync mousemove 500 300");
    assert!(on_wayland(Command::new("wl-copy")).arg("72RS-PT14-74BH").status().unwrap().success());

    let game = Process::start(&mut on_wayland(display.command(&folder.join("save"), "")));
    game.until("Ready.");
    display.xdotool("key ctrl+v");
    game.until("Now: try 1 of 10.");
    display.xdotool("key 1 1 2 2 Return 2 5 2 6 Return");
    game.until("Cracked in 2 tries!");
    game.until("Challenge back.");
    display.xdotool("key Tab Tab");
    game.until("Reply.");
    display.xdotool("key Return");
    game.until("Add your name.");
    display.xdotool("key Tab");
    game.until("Copy.");
    display.xdotool("key Return");
    game.until("Copied. Paste it into a message.");
    let pasted = on_wayland(Command::new("wl-paste")).output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&pasted).contains("challenge=72RS-PT14-74BH&with="));
}
