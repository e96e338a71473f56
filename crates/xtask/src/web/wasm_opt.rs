//! Shrinks the wasm with Binaryen's `wasm-opt`.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;

use super::toolchain::install_from_conda;
use crate::{
    process::{Run, find_on_path, step},
    project::tool_cache,
};

/// The release that the site is tested with. Debian 12's is too old for wasm-bindgen's output.
const OLDEST_VERSION: u32 = 121;

pub fn ensure() -> Result<PathBuf> {
    let prefix = tool_cache()?.join("binaryen");
    let own = prefix.join("bin/wasm-opt");
    let is_recent = |program: &PathBuf| {
        let answer = Command::new(program).arg("--version").read();
        answer.is_ok_and(|answer| version(&answer) >= Some(OLDEST_VERSION))
    };
    if let Some(found) = [own.clone()].into_iter().chain(find_on_path("wasm-opt")).find(is_recent) {
        return Ok(found);
    }
    let other_way = format!("put wasm-opt of Binaryen {OLDEST_VERSION} or later on PATH");
    step("Installing wasm-opt", || {
        install_from_conda(&prefix, &[format!("binaryen={OLDEST_VERSION}")], &other_way)
    })?;
    Ok(own)
}

pub fn shrink(program: &Path, wasm: &Path) -> Result<()> {
    // Both passes break up what repeats, and so make the wasm gzip worse.
    let options =
        ["-Oz", "--skip-pass=memory-packing", "--skip-pass=inlining-optimizing", "--output"];
    step("wasm-opt", || Command::new(program).args(options).args([wasm, wasm]).run())
}

fn version(answer: &str) -> Option<u32> {
    answer.split_whitespace().nth(2)?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_version_is_read_with_or_without_its_tag() {
        assert_eq!(version("wasm-opt version 108"), Some(108));
        assert_eq!(version("wasm-opt version 123 (version_123)"), Some(123));
        assert_eq!(version("not found"), None);
    }
}
