//! Arranges files into one release of the site.

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use super::{PREVIEW, WASM, messages};
use crate::files::Files;

const WORKER: &str = "service-worker.js";

/// Files whose addresses never change, and in which `{{...}}` marks are filled in.
const ENTRY_POINTS: [&str; 3] = ["index.html", "manifest.webmanifest", WORKER];

/// Moves all but the entry points into a folder named after the contents, so that no cache can
/// pair one release's script with another's wasm. Most chats need the site's `address` to find the
/// picture of a link's preview.
pub fn arrange(files: Files, address: &str) -> Result<Files> {
    let release = release_name(&files);
    let wasm_bytes = files.get(WASM).with_context(|| format!("{WASM} is missing"))?.len();
    let folder = address.rsplit_once('/').filter(|(_, page)| page.ends_with(".html"));
    let folder = folder.map_or(address.trim_end_matches('/'), |(folder, _)| folder);
    let folder = if folder.is_empty() { String::new() } else { format!("{folder}/") };
    let address = |name: &String| {
        if ENTRY_POINTS.contains(&name.as_str()) {
            name.clone()
        } else {
            format!("{release}/{name}")
        }
    };
    let is_played = |name: &&String| ![WORKER, PREVIEW].contains(&name.as_str());
    let cached: Vec<_> = files.keys().filter(is_played).map(address).collect();

    let mut site = Files::new();
    for (name, mut bytes) in files {
        if ENTRY_POINTS.contains(&name.as_str()) {
            bytes = messages::fill_in(&name, String::from_utf8(bytes)?)
                .replace("{{site}}", &folder)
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
        let site = arrange(sources("{{release}}"), "").unwrap();
        assert_eq!(site["index.html"], format!("{release} 11").as_bytes());
        assert_eq!(site[WORKER], format!("{release}/{WASM} index.html").as_bytes());
        assert_eq!(site[&format!("{release}/{WASM}")], b"{{release}}");
    }

    #[test]
    fn the_preview_has_a_whole_address_and_is_not_kept_for_offline_play() {
        let mut files = sources("");
        files.extend([("index.html".into(), b"{{site}}x".into()), (PREVIEW.into(), Vec::new())]);
        for address in ["https://a.test/b", "https://a.test/b/", "https://a.test/b/index.html"] {
            let site = arrange(files.clone(), address).unwrap();
            assert_eq!(site["index.html"], b"https://a.test/b/x");
            assert!(!String::from_utf8_lossy(&site[WORKER]).contains(PREVIEW));
        }
    }

    #[test]
    fn the_name_follows_the_contents() {
        assert_eq!(release_name(&sources("one")), release_name(&sources("one")));
        assert_ne!(release_name(&sources("one")), release_name(&sources("two")));
    }
}
