//! Draws a word with the system's fonts.

use std::sync::{LazyLock, Mutex};

use cosmic_text::{Attrs, Buffer, Color, FontSystem, Metrics, Shaping, SwashCache, Weight};

use crate::ui::lettering::Line;

/// Listing the fonts takes a moment, which only a player who meets such a word pays.
static FONTS: LazyLock<Mutex<FontSystem>> = LazyLock::new(|| Mutex::new(FontSystem::new()));

pub fn draw(line: &Line) -> Vec<u8> {
    // With no font at all, shaping panics.
    let Some(mut fonts) = FONTS.lock().ok().filter(|fonts| !fonts.db().is_empty()) else {
        return Vec::new();
    };
    let mut buffer = Buffer::new_empty(Metrics::new(line.size, line.height() as f32));
    let mut buffer = buffer.borrow_with(&mut fonts);
    let weight = if line.is_bold { Weight::BOLD } else { Weight::NORMAL };
    buffer.set_text(line.text, &Attrs::new().weight(weight), Shaping::Advanced, None);
    let Some((advance, baseline)) = buffer.layout_runs().next().map(|it| (it.line_w, it.line_y))
    else {
        return Vec::new();
    };
    let width = (advance + 2.0 * line.margin()).ceil() as usize;
    let (left, top) = (line.margin() as i32, line.baseline() as i32 - baseline as i32);
    let mut coverage = vec![0; width * line.height()];
    buffer.draw(&mut SwashCache::new(), Color::rgb(255, 255, 255), |x, y, _, _, colour| {
        if let (Ok(x), Ok(y)) = (usize::try_from(x + left), usize::try_from(y + top))
            && let Some(pixel) = coverage.get_mut(y * width + x).filter(|_| x < width)
        {
            *pixel = colour.a().max(*pixel);
        }
    });
    coverage
}

#[cfg(test)]
mod tests {
    use super::*;

    fn columns(text: &str) -> Vec<u32> {
        let line = Line { text, is_bold: false, size: 40.0 };
        let coverage = draw(&line);
        let width = coverage.len() / line.height();
        let ink = |x: usize| coverage[x..].iter().step_by(width).map(|&it| u32::from(it)).sum();
        (0..width).map(ink).collect()
    }

    #[test]
    fn hebrew_runs_from_the_right_and_arabic_letters_join() {
        let tall_letters_first = columns("םםם יייייי");
        let (left, right) = tall_letters_first.split_at(45);
        assert!(left.iter().max() < right.iter().max(), "{tall_letters_first:?}");
        let joined = columns("سسسس");
        assert!(joined[25..joined.len() - 25].iter().all(|&ink| ink > 0), "{joined:?}");
    }
}
