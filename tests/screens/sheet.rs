//! `cargo xtask sheet`: every screen as a file of its own, and all of them side by side.

use std::{env, fs, path::Path};

use bevy::math::UVec2;
use png::Compression;

use crate::{
    in_project,
    labels::{self, Labels},
    options::Options,
    picture::{Picture, Pixel},
    table::{self, Route},
    walk,
};

/// The most that can be read at one look. More screens make more sheets.
const LONGEST_SIDE: u32 = 2048;
const LONGEST_SIDE_OF_A_SCREEN: u32 = 960;
const GAP: u32 = 12;
/// Unlike any theme's background, so that each screen's edge shows.
const PAPER: Pixel = [190; 3];

#[test]
#[ignore = "writes to dist/sheet, with the flags in the SHEET variable"]
fn make() {
    let flags = env::var("SHEET").unwrap_or_default();
    let options = Options::parse(&flags).unwrap_or_else(|problem| panic!("{problem}"));
    let routes = table::routes(&options.only);
    let kind = if options.frames.is_some() { "-film" } else { "" };
    let folder = in_project("dist/sheet").join(options.name() + kind);
    // What an earlier run left would pass for today's.
    _ = fs::remove_dir_all(&folder);

    let screens = walk::for_each(&routes, |route| draw(route, &options, &folder)).concat();
    for (index, sheet) in sheets(&screens).enumerate() {
        let path = folder.join(format!("sheet-{}.png", index + 1));
        sheet.save(&path, Compression::Fast);
        println!("{}", path.display());
    }
}

/// Saves each picture, and returns it at the size that it has on a sheet.
fn draw(route: &Route, options: &Options, folder: &Path) -> Vec<(String, Picture)> {
    let factor = options.pixels().max_element().div_ceil(LONGEST_SIDE_OF_A_SCREEN);
    let pictures = walk::take_pictures(&mut walk::walk(route, options, true), route, options);
    let save = |(index, picture): (u32, Picture)| {
        let name = match options.frames {
            Some(_) => format!("{}-{:04}ms", route.name, (walk::FILM_STEP * index).as_millis()),
            None => route.name.clone(),
        };
        picture.save(&folder.join(format!("{name}.png")), Compression::Fast);
        (name, picture.shrunk(factor))
    };
    (0..).zip(pictures).map(save).collect()
}

pub fn sheets(screens: &[(String, Picture)]) -> impl Iterator<Item = Picture> {
    let labels = Labels::new();
    let cell = screens[0].1.size + UVec2::new(GAP, GAP + labels::HEIGHT);
    let most = UVec2::splat(LONGEST_SIDE - GAP) / cell;
    screens.chunks(most.element_product() as usize).map(move |screens| {
        let count = screens.len() as u32;
        let grid = UVec2::new(count.min(most.x), count.div_ceil(most.x));
        let mut sheet = Picture::from_fn(grid * cell + GAP, |_| PAPER);
        for (index, (name, picture)) in (0..count).zip(screens) {
            let corner = UVec2::new(index % grid.x, index / grid.x) * cell + GAP;
            labels.write(&mut sheet, name, corner);
            sheet.paste(picture, corner + UVec2::Y * labels::HEIGHT);
        }
        sheet
    })
}
