//! Keeps drawings that were cut into triangles, up to a limit.

use std::{collections::HashMap, rc::Rc};

use super::{Art, Drawing};
use crate::app::Palette;

/// Each theme, metal and size adds its own triangles, and a browser never takes memory back.
const MOST_BYTES: usize = 16_000_000;

#[derive(Default)]
pub struct Cache {
    made: HashMap<(Drawing, Palette, u32), Rc<Art>>,
}

impl Cache {
    pub fn get(&mut self, drawing: Drawing, palette: Palette, radius_in_pixels: f32) -> Rc<Art> {
        let size = (radius_in_pixels.clamp(8.0, 1024.0) as u32).next_power_of_two();
        if let Some(art) = self.made.get(&(drawing, palette, size)) {
            return art.clone();
        }
        if self.bytes() > MOST_BYTES {
            // What is on screen has a second owner.
            self.made.retain(|_, art| Rc::strong_count(art) > 1);
        }
        let mut art = drawing.draw(palette, size as f32);
        art.points.shrink_to_fit();
        art.indices.shrink_to_fit();
        let art = Rc::new(art);
        self.made.insert((drawing, palette, size), art.clone());
        art
    }

    fn bytes(&self) -> usize {
        self.made.values().map(|art| size_of_val(&*art.points) + size_of_val(&*art.indices)).sum()
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::{
        app::{Finish, ThemeName},
        ui::Treasure,
    };

    #[test]
    fn past_the_limit_only_the_drawings_in_use_are_kept() {
        let (mut cache, usual) = (Cache::default(), Palette::default());
        let in_use = cache.get(Drawing::Arrow, usual, 20.0);
        let unused = Rc::downgrade(&cache.get(Drawing::Rivet, usual, 20.0));
        assert!(unused.upgrade().is_some());
        for theme in ThemeName::ALL {
            for finish in Finish::ALL {
                for drawing in Treasure::iter().map(Drawing::Treasure) {
                    let art = cache.get(drawing, Palette(theme, finish.into()), 1024.0);
                    let newest = size_of_val(&*art.points) + size_of_val(&*art.indices);
                    assert!(cache.bytes() <= MOST_BYTES + newest);
                }
            }
        }
        assert!(unused.upgrade().is_none());
        assert!(Rc::ptr_eq(&in_use, &cache.get(Drawing::Arrow, usual, 30.0)));
    }
}
