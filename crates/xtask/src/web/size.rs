//! Holds the site to its download budget.

use std::io::Write;

use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};

use crate::files::Files;

const MOST_GZIPPED_BYTES: usize = 6_500_000;

pub fn check(site: &Files) -> Result<()> {
    check_against(site, MOST_GZIPPED_BYTES)
}

fn check_against(site: &Files, limit: usize) -> Result<()> {
    let plain: usize = site.values().map(Vec::len).sum();
    let gzipped = site.values().map(|bytes| gzipped_size(bytes)).sum::<Result<usize>>()?;
    eprintln!("Size: {plain} bytes, {gzipped} gzipped. The limit is {limit} gzipped.");
    ensure!(gzipped <= limit, "the site is {} bytes over its limit", gzipped - limit);
    Ok(())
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
    fn the_limit_is_on_the_sum_of_gzipped_files() {
        let file = vec![7; 10_000];
        let each = gzipped_size(&file).unwrap();
        assert!(each < 200);
        let site = Files::from([("a".into(), file.clone()), ("b".into(), file)]);
        assert!(check_against(&site, 2 * each).is_ok());
        assert!(check_against(&site, 2 * each - 1).is_err());
    }
}
