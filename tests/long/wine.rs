//! `cargo xtask wine`: plays the Windows build under Wine, with a kill and a resume.

#[path = "../support/display.rs"]
mod display;

use std::{env, process::Command};

use display::{Display, empty_folder};

fn main() {
    let game = env::args().nth(1).expect("the path of code-breaker.exe");
    let (display, prefix) = (Display::new(), empty_folder());
    let wine = |program: &str, arguments: &str| {
        let mut command = Command::new(program);
        command.env("WINEPREFIX", &prefix).env("DISPLAY", &display.name);
        // Wine would offer to download the first two, and cannot compile shaders for the third.
        command.env("WINEDLLOVERRIDES", "mscoree,mshtml,d3d12=");
        command.args(arguments.split_whitespace());
        command
    };
    let play = |flags: &str| display.start(wine("wine", "").arg(&game).args(flags.split(' ')));
    let kill = || assert!(wine("wineserver", "-k9").status().unwrap().success());
    // Xvfb's own modes have no refresh rate, which winit insists on.
    let mut without_modes = wine("wine", "reg add");
    without_modes.arg(r"HKCU\Software\Wine\X11 Driver").args(["/v", "UseXRandR", "/d", "N"]);
    assert!(without_modes.status().unwrap().success());
    assert!(wine("wineserver", "-w").status().unwrap().success());
    let first_try = "Try 1 of 10: circle, circle, triangle, triangle. 1 in the right place, 1 in another position.";

    let (playing, _) = play("--narrate --level medium --seed 7");
    display.xdotool("mousemove 5 300 click 1 key --delay 200 1 1 2 2 Return 2 5");
    playing.until(first_try);
    playing.until("Slot 2, diamond.");
    drop(playing);
    kill();

    let (resumed, before_ready) = play("--narrate");
    assert!(before_ready.iter().any(|line| line == first_try), "{before_ready:?}");
    display.xdotool("mousemove 5 300 click 1 key --delay 200 2 6 Return");
    resumed.until("Cracked in 2 tries!");
    kill();
    println!("The Windows build played a match under Wine, and resumed it after a kill.");
}
