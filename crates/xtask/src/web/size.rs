//! Holds the site to its download budget.

use std::io::Write;

use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};

use super::PREVIEW;
use crate::files::Files;

const MOST_GZIPPED_BYTES: usize = 3_100_000;

pub fn check(site: &Files) -> Result<()> {
    let plain: usize = site.values().map(Vec::len).sum();
    let gzipped = site.values().map(|bytes| gzipped_size(bytes)).sum::<Result<usize>>()?;
    eprintln!("Size: {plain} bytes, {gzipped} gzipped.");
    check_against(site, MOST_GZIPPED_BYTES)
}

fn check_against(site: &Files, limit: usize) -> Result<()> {
    let size = before_ready(site)?;
    eprintln!("Before `Ready.`: at most {size} gzipped. The limit is {limit}.");
    ensure!(size <= limit, "the download is {} bytes over its limit", size - limit);
    Ok(())
}

/// The most that a first visit waits for. It needs one language at most.
fn before_ready(site: &Files) -> Result<usize> {
    let (mut shared, mut language) = (0, 0);
    for (address, bytes) in site {
        let name = address.rsplit('/').next().unwrap_or(address);
        if name.ends_with(".ftl") {
            language = language.max(gzipped_size(bytes)?);
        } else if ![PREVIEW, "icon-512.png"].contains(&name) && !name.starts_with("LICENSE") {
            shared += gzipped_size(bytes)?;
        }
    }
    Ok(shared + language)
}

/// At the default level, which is what a file host would use.
fn gzipped_size(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_is_on_the_gzipped_files_that_a_first_visit_waits_for() {
        let file = vec![7; 10_000];
        let each = gzipped_size(&file).unwrap();
        assert!(each < 200);
        let names = ["r/game.js", "r/de.ftl", "r/fr.ftl", "r/preview.png", "r/LICENSE"];
        let site = Files::from(names.map(|name| (name.into(), file.clone())));
        assert!(check_against(&site, 2 * each).is_ok());
        assert!(check_against(&site, 2 * each - 1).is_err());
    }
}
