//! Gives the Windows program its icon, which needs no resource compiler.

use anyhow::Result;
use editpe::Image;

use crate::icon;

const SIZES: [u32; 5] = [16, 24, 32, 48, 256];

pub fn with_icon(program: Vec<u8>) -> Result<Vec<u8>> {
    let mut image = Image::parse(program)?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(ico()?)?;
    image.set_resource_directory(resources)?;
    Ok(image.data().to_vec())
}

/// A header, 16 bytes about each picture, and then the pictures. A side of 256 is written as 0.
fn ico() -> Result<Vec<u8>> {
    let (mut directory, mut pictures) = (vec![0, 0, 1, 0, SIZES.len() as u8, 0], Vec::new());
    for size in SIZES {
        let (png, offset) = (icon::png(size)?, 6 + 16 * SIZES.len() + pictures.len());
        directory.extend([size as u8, size as u8, 0, 0, 1, 0, 32, 0]);
        directory.extend([png.len(), offset].into_iter().flat_map(|it| (it as u32).to_le_bytes()));
        pictures.extend(png);
    }
    Ok([directory, pictures].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_icon_is_taken_as_a_programs_main_one() {
        let mut resources = editpe::ResourceDirectory::default();
        resources.set_main_icon(ico().unwrap()).unwrap();
        assert!(resources.get_main_icon().unwrap().unwrap().starts_with(b"\x89PNG"));
    }
}
