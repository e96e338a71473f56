//! Pixels, and their PNG files.

use std::{
    array, fs,
    io::Cursor,
    ops::{Index, IndexMut},
    path::Path,
};

use bevy::math::UVec2;

pub type Pixel = [u8; 3];

#[derive(Clone, PartialEq)]
pub struct Picture {
    pub size: UVec2,
    pub pixels: Vec<Pixel>,
}

/// Every place in a rectangle of that size, row by row.
pub fn places(size: UVec2) -> impl Iterator<Item = UVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| UVec2::new(x, y)))
}

impl Picture {
    pub fn from_fn(size: UVec2, pixel: impl Fn(UVec2) -> Pixel) -> Self {
        Self { size, pixels: places(size).map(pixel).collect() }
    }

    pub fn load(path: &Path) -> Option<Self> {
        let mut reader = png::Decoder::new(Cursor::new(fs::read(path).ok()?)).read_info().ok()?;
        let mut bytes = vec![0; reader.output_buffer_size()?];
        let info = reader.next_frame(&mut bytes).ok()?;
        let (size, pixels) = (UVec2::new(info.width, info.height), bytes.as_chunks().0.to_vec());
        (pixels.len() == size.element_product() as usize).then_some(Self { size, pixels })
    }

    pub fn save(&self, path: &Path, compression: png::Compression) {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(compression);
        encoder.write_header().unwrap().write_image_data(self.pixels.as_flattened()).unwrap();
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    /// Each pixel is the mean of a square of `factor` a side.
    pub fn shrunk(&self, factor: u32) -> Self {
        Self::from_fn(self.size / factor, |at| {
            array::from_fn(|channel| {
                let square = places(UVec2::splat(factor)).map(|it| self[at * factor + it][channel]);
                (square.map(u32::from).sum::<u32>() / factor.pow(2)) as u8
            })
        })
    }

    pub fn paste(&mut self, other: &Self, corner: UVec2) {
        places(other.size).for_each(|at| self[corner + at] = other[at]);
    }
}

impl Index<UVec2> for Picture {
    type Output = Pixel;

    fn index(&self, at: UVec2) -> &Pixel {
        &self.pixels[(at.y * self.size.x + at.x) as usize]
    }
}

impl IndexMut<UVec2> for Picture {
    fn index_mut(&mut self, at: UVec2) -> &mut Pixel {
        &mut self.pixels[(at.y * self.size.x + at.x) as usize]
    }
}
