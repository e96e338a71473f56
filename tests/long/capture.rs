//! Plays the real game under Xvfb and films it for the README. Needs ffmpeg.

#[path = "../support/display.rs"]
mod display;

use std::{
    io::Write,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use display::{Display, empty_folder};

fn ffmpeg(arguments: &str, output: &Path) -> Command {
    let mut command = Command::new("ffmpeg");
    command.args(["-y", "-loglevel", "error"]).args(arguments.split(' ')).arg(output);
    command
}

fn grab(display: &Display, size: &str) -> String {
    format!("-f x11grab -draw_mouse 0 -framerate 20 -video_size {size} -i {}", display.name)
}

fn resize(display: &Display, size: &str) {
    display.xdotool(&format!(
        "mousemove 1279 799 getwindowfocus windowsize {}",
        size.replace('x', " ")
    ));
    thread::sleep(Duration::from_secs(1));
}

/// Types at a person's pace. A space checks the row.
fn play(display: &Display, keys: &str) {
    for key in keys.chars() {
        let (name, pause) =
            if key == ' ' { ("Return".into(), 900) } else { (key.to_string(), 220) };
        display.xdotool(&format!("key {name}"));
        thread::sleep(Duration::from_millis(pause));
    }
}

fn main() {
    let images = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/images");
    let display = Display::new();
    for (name, size, flags, keys) in [
        ("desktop.png", "1280x720", "--level medium --seed 2026 --count", "1122 1344 3526 33hh"),
        ("phone.png", "390x720", "--level hard --seed 42", "11223 34455 66778 35138 353"),
    ] {
        let _game = display.play(&empty_folder(), flags);
        resize(&display, size);
        play(&display, keys);
        thread::sleep(Duration::from_secs(1));
        let still = format!("{} -frames:v 1 -pred mixed", grab(&display, size));
        assert!(ffmpeg(&still, &images.join(name)).status().unwrap().success());
    }

    let (folder, size) = (empty_folder(), "390x720");
    let _game = display.play(&folder, "--level medium --seed 2026");
    resize(&display, size);
    let film = folder.join("film.nut");
    let mut camera = ffmpeg(&format!("{} -c:v rawvideo", grab(&display, size)), &film);
    let mut camera = camera.stdin(Stdio::piped()).spawn().unwrap();
    thread::sleep(Duration::from_secs(1));
    play(&display, "1122 1344 3526 3352 ");
    thread::sleep(Duration::from_secs(3));
    camera.stdin.take().unwrap().write_all(b"q").unwrap();
    assert!(camera.wait().unwrap().success());
    let to_gif = "-i film.nut -vf split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none";
    assert!(
        ffmpeg(to_gif, &images.join("play.gif")).current_dir(&folder).status().unwrap().success()
    );
}
