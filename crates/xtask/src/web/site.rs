//! Arranges files into one release of the site.

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use super::{WASM, messages};
use crate::files::Files;

const WORKER: &str = "service-worker.js";

/// Files whose addresses never change, and in which `{{...}}` marks are filled in.
const ENTRY_POINTS: [&str; 3] = ["index.html", "manifest.webmanifest", WORKER];

/// Moves all but the entry points into a folder named after the contents, so that no cache can
/// pair one release's script with another's wasm.
pub fn arrange(files: Files) -> Result<Files> {
    let release = release_name(&files);
    let wasm_bytes = files.get(WASM).with_context(|| format!("{WASM} is missing"))?.len();
    let address = |name: &String| {
        if ENTRY_POINTS.contains(&name.as_str()) {
            name.clone()
        } else {
            format!("{release}/{name}")
        }
    };
    let cached: Vec<_> = files.keys().filter(|name| *name != WORKER).map(address).collect();

    let mut site = Files::new();
    for (name, mut bytes) in files {
        if ENTRY_POINTS.contains(&name.as_str()) {
            bytes = messages::fill_in(&name, String::from_utf8(bytes)?)
                .replace("{{release}}", &release)
                .replace("{{wasm-bytes}}", &wasm_bytes.to_string())
                .replace("{{files}}", &cached.join(" "))
                .into_bytes();
        }
        site.insert(address(&name), bytes);
    }
    Ok(site)
}

fn release_name(files: &Files) -> String {
    let mut hash = Sha256::new();
    for (name, bytes) in files {
        hash.update(format!("{name} {}\n", bytes.len()));
        hash.update(bytes);
    }
    format!("release-{:.12}", format!("{:x}", hash.finalize()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sources(wasm: &str) -> Files {
        [("index.html", "{{release}} {{wasm-bytes}}"), (WORKER, "{{files}}"), (WASM, wasm)]
            .map(|(name, text)| (name.to_owned(), text.as_bytes().to_vec()))
            .into()
    }

    #[test]
    fn entry_points_learn_about_the_release() {
        let release = release_name(&sources("{{release}}"));
        let site = arrange(sources("{{release}}")).unwrap();
        assert_eq!(site["index.html"], format!("{release} 11").as_bytes());
        assert_eq!(site[WORKER], format!("{release}/{WASM} index.html").as_bytes());
        assert_eq!(site[&format!("{release}/{WASM}")], b"{{release}}");
    }

    #[test]
    fn the_name_follows_the_contents() {
        assert_eq!(release_name(&sources("one")), release_name(&sources("one")));
        assert_ne!(release_name(&sources("one")), release_name(&sources("two")));
    }
}
