use code_breaker_core::Piece;
use code_breaker_symbols::{circle, contours};

/// The smallest peg that the board draws.
const PIXELS: usize = 22;

fn pieces() -> impl Iterator<Item = Piece> {
    (0..Piece::KINDS).filter_map(Piece::new)
}

fn edges(contour: &[[f32; 2]]) -> impl Iterator<Item = (&[f32; 2], &[f32; 2])> {
    contour.iter().zip(contour.iter().cycle().skip(1))
}

fn area(contour: &[[f32; 2]]) -> f32 {
    edges(contour).map(|([x0, y0], [x1, y1])| x0 * y1 - x1 * y0).sum::<f32>().abs() / 2.0
}

/// Which pixels of a small peg are inked.
fn bitmap(piece: Piece) -> Vec<bool> {
    let contours = contours(piece);
    let centre = |pixel: usize| (2 * pixel + 1) as f32 / PIXELS as f32 - 1.0;
    let is_inked = |x: f32, y: f32| {
        let crossed = contours.iter().flat_map(|contour| edges(contour)).filter(|&(from, to)| {
            let ([x0, y0], [x1, y1]) = (*from, *to);
            (y0 > y) != (y1 > y) && x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
        });
        crossed.count() % 2 == 1
    };
    (0..PIXELS * PIXELS).map(|at| is_inked(centre(at % PIXELS), centre(at / PIXELS))).collect()
}

#[test]
fn symbols_stay_on_the_peg_and_repeat_no_point() {
    for piece in pieces() {
        for contour in contours(piece) {
            assert!(contour.iter().all(|[x, y]| x.hypot(*y) < 0.8), "{piece:?}");
            assert!(edges(&contour).all(|(from, to)| from != to), "{piece:?}");
        }
    }
}

#[test]
fn symbols_carry_about_as_much_ink() {
    for piece in pieces() {
        let contours = contours(piece);
        let ink = area(&contours[0]) - contours[1..].iter().map(|hole| area(hole)).sum::<f32>();
        assert!((0.5..0.85).contains(&ink), "{piece:?} has {ink}");
    }
}

#[test]
fn any_two_symbols_differ_on_the_smallest_peg() {
    let bitmaps: Vec<_> = pieces().map(bitmap).collect();
    for (index, one) in bitmaps.iter().enumerate() {
        for (earlier, other) in bitmaps[..index].iter().enumerate() {
            let differing = one.iter().zip(other).filter(|(a, b)| a != b).count();
            assert!(differing >= 18, "{earlier} and {index} differ in {differing} pixels");
        }
    }
}

#[test]
fn a_circle_is_round_and_never_huge() {
    assert!((area(&circle(1.0)) - std::f32::consts::PI).abs() < 0.01);
    for radius in [0.0, -1.0, f32::NAN, f32::INFINITY] {
        assert!(circle(radius).len() <= 1024);
    }
}
