//! Tells a changed picture from another driver's rounding.

use crate::picture::{Picture, Pixel};

/// A step in a colour channel, out of 255, and how many pixels in a million may differ by more.
/// Drivers round a little everywhere, and differ more along a few edges.
const TOLERANCES: [(u8, usize); 2] = [(4, 10_000), (48, 100)];

fn distance(one: Pixel, other: Pixel) -> u8 {
    (0..3).map(|channel| one[channel].abs_diff(other[channel])).max().unwrap()
}

/// What is wrong, if anything.
pub fn mismatch(golden: &Picture, actual: &Picture) -> Option<String> {
    if golden.size != actual.size {
        return Some(format!("the size is {}, not {}", actual.size, golden.size));
    }
    TOLERANCES.into_iter().find_map(|(step, share)| {
        let pairs = golden.pixels.iter().zip(&actual.pixels);
        let count = pairs.filter(|&(&one, &other)| distance(one, other) > step).count();
        let allowed = golden.pixels.len() * share / 1_000_000;
        (count > allowed)
            .then(|| format!("{count} pixels differ by over {step}, and {allowed} may"))
    })
}

/// The golden in dim grey, with slight changes in yellow and large ones in red.
pub fn difference(golden: &Picture, actual: &Picture) -> Picture {
    let [(slight, _), (large, _)] = TOLERANCES;
    Picture::from_fn(golden.size.min(actual.size), |at| match distance(golden[at], actual[at]) {
        it if it > large => [255, 0, 0],
        it if it > slight => [255, 220, 0],
        _ => [golden[at][1] / 3; 3],
    })
}
