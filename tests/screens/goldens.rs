//! A few screens that must look as their pictures in `goldens/` do.

use std::{fs, path::PathBuf};

use bevy::prelude::*;
use bevy_egui::render::EGUI_SHADER_HANDLE;
use png::Compression;

use crate::{
    compare::{difference, mismatch},
    driver::Driver,
    in_project,
    options::Options,
    picture::Picture,
    table::{self, Route},
    walk,
};

const GOLDENS: [&str; 7] = [
    "--only home-veteran",
    "--only hard",
    "--only win --size 640x360",
    "--only hint --size 640x360 --theme light",
    "--only settings --theme light --text 200",
    "--only classic-pegs --theme high-contrast --text 200",
    "--only computer-turn --size 800x600 --theme high-contrast",
];
const FOLDER: &str = "tests/screens/goldens";

struct Golden {
    route: Route,
    options: Options,
}

impl Golden {
    fn new(flags: &str) -> Self {
        let options = Options::parse(flags).unwrap();
        Self { route: table::routes(&options.only).remove(0), options }
    }

    fn file(&self, folder: &str, ending: &str) -> PathBuf {
        in_project(folder).join(format!("{}-{}{ending}.png", self.route.name, self.options.name()))
    }

    fn draw(&self) -> Picture {
        self.draw_after(|_| {})
    }

    fn draw_after(&self, change: impl FnOnce(&mut Driver) + Send) -> Picture {
        walk::apart(&self.route, || {
            let mut game = walk::walk(&self.route, &self.options, true);
            change(&mut game);
            walk::take_pictures(&mut game, &self.route, &self.options).remove(0)
        })
    }

    fn stored(&self) -> Option<Picture> {
        Picture::load(&self.file(FOLDER, ""))
    }

    fn check(&self) -> Option<String> {
        let Some(stored) = self.stored() else {
            return Some(format!("{} cannot be read", self.file(FOLDER, "").display()));
        };
        let actual = self.draw();
        let problem = mismatch(&stored, &actual)?;
        let [new, changes] = ["-actual", "-difference"].map(|it| self.file("dist/goldens", it));
        actual.save(&new, Compression::Fast);
        difference(&stored, &actual).save(&changes, Compression::Fast);
        Some(format!(
            "{}: {problem}\n  {}\n  {}",
            self.route.name,
            new.display(),
            changes.display()
        ))
    }
}

#[test]
fn the_screens_look_like_their_goldens() {
    _ = fs::remove_dir_all(in_project("dist/goldens"));
    let problems: Vec<_> = GOLDENS.iter().filter_map(|flags| Golden::new(flags).check()).collect();
    assert!(
        problems.is_empty(),
        "{}\nIf so meant, run `cargo xtask goldens`.",
        problems.join("\n")
    );
}

#[test]
fn a_shader_that_draws_black_is_caught() {
    let golden = Golden::new(GOLDENS[1]);
    let source = fs::read_to_string(in_project("src/platform/desktop/blend.wgsl")).unwrap();
    let black = source.replace("fn fs_main", "fn unused")
        + "@fragment fn fs_main() -> @location(0) vec4f { return vec4f(0.0, 0.0, 0.0, 1.0); }";
    let actual = golden.draw_after(|game| {
        let mut shaders = game.app.world_mut().resource_mut::<Assets<Shader>>();
        shaders.insert(&EGUI_SHADER_HANDLE, Shader::from_wgsl(black, "black.wgsl")).unwrap();
    });
    assert!(actual.pixels.iter().all(|&pixel| pixel == [0; 3]));
    assert!(mismatch(&golden.stored().unwrap(), &actual).is_some());
}

#[test]
fn a_screen_is_drawn_the_same_each_time_and_one_missing_peg_is_caught() {
    let mut golden = Golden::new(GOLDENS[1]);
    let whole = golden.draw();
    assert!(whole == golden.draw());
    golden.route.steps.push("erase".into());
    assert!(mismatch(&whole, &golden.draw()).is_some());
}

#[test]
#[ignore = "rewrites the goldens"]
fn renew() {
    let drawn = GOLDENS.map(Golden::new).map(|it| (it.file(FOLDER, ""), it.draw()));
    for file in fs::read_dir(in_project(FOLDER)).into_iter().flatten().flatten() {
        if drawn.iter().all(|(path, _)| *path != file.path()) {
            fs::remove_file(file.path()).unwrap();
        }
    }
    for (path, actual) in drawn {
        // One that still passes stays, so that another driver's rounding is never committed.
        if Picture::load(&path).is_none_or(|stored| mismatch(&stored, &actual).is_some()) {
            actual.save(&path, Compression::High);
            println!("{}", path.display());
        }
    }
}
