//! Where each desktop system expects a program's files.

use anyhow::Result;

use super::linux;
use crate::{files::Files, icon};

const PROPERTY_LIST: &str = include_str!("desktop/Info.plist");
const README: &str = include_str!("desktop/README.txt");

#[derive(Clone, Copy, PartialEq)]
pub enum System {
    Linux,
    MacOs,
    Windows,
}

impl System {
    pub fn named(os: &str) -> Option<Self> {
        match os {
            "linux" => Some(Self::Linux),
            "macos" => Some(Self::MacOs),
            "windows" => Some(Self::Windows),
            _ => None,
        }
    }
}

pub struct Contents {
    pub game: Vec<u8>,
    pub cli: Vec<u8>,
    pub licences: Files,
}

pub fn arrange(system: System, Contents { game, cli, licences }: Contents) -> Result<Files> {
    let mut files = Files::new();
    let mut add = |path: &str, bytes: Vec<u8>| files.insert(path.into(), bytes);
    let documents = match system {
        // Shaped like `~/.local`, so that copying it there installs it.
        System::Linux => {
            add("bin/code-breaker", game);
            add("bin/code-breaker-cli", cli);
            add("share/applications/code-breaker.desktop", linux::desktop_entry().into());
            let site = std::env::var("CODE_BREAKER_SITE").unwrap_or_default();
            add(
                &format!("share/metainfo/{}.metainfo.xml", linux::ID),
                linux::metainfo(&site).into(),
            );
            for size in [48, 64, 128, 256, 512] {
                add(
                    &format!("share/icons/hicolor/{size}x{size}/apps/code-breaker.png"),
                    icon::png(size)?,
                );
            }
            "share/doc/code-breaker/"
        }
        System::MacOs => {
            let properties = PROPERTY_LIST.replace("{{version}}", env!("CARGO_PKG_VERSION"));
            add("Code Breaker.app/Contents/Info.plist", properties.into());
            add("Code Breaker.app/Contents/MacOS/code-breaker", game);
            add("Code Breaker.app/Contents/Resources/code-breaker.icns", icns()?);
            add("code-breaker-cli", cli);
            ""
        }
        System::Windows => {
            add("code-breaker.exe", game);
            add("code-breaker-cli.exe", cli);
            ""
        }
    };
    for (name, bytes) in licences.into_iter().chain([("README.txt".into(), README.into())]) {
        add(&format!("{documents}{name}"), bytes);
    }
    Ok(files)
}

/// Apple's icon file is a chunk of chunks, each a tag and a length that counts these 8 bytes.
fn icns() -> Result<Vec<u8>> {
    let chunk =
        |tag: &[u8], body: &[u8]| [tag, &(body.len() as u32 + 8).to_be_bytes(), body].concat();
    let mut images = Vec::new();
    for (tag, size) in [(b"ic07", 128), (b"ic08", 256), (b"ic09", 512)] {
        images.extend(chunk(tag, &icon::png(size)?));
    }
    Ok(chunk(b"icns", &images))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arranged(system: System) -> Files {
        let licences = [("LICENSE.txt".into(), b"terms".into())].into();
        arrange(system, Contents { game: b"game".into(), cli: b"cli".into(), licences }).unwrap()
    }

    #[test]
    fn every_system_gets_both_programs_and_the_documents() {
        for system in [System::Linux, System::MacOs, System::Windows] {
            let files = arranged(system);
            for wanted in ["game", "cli", "terms", README] {
                assert!(
                    files.values().any(|bytes| bytes == wanted.as_bytes()),
                    "{:?}",
                    files.keys()
                );
            }
        }
    }

    #[test]
    fn the_desktop_entry_names_a_program_and_an_icon_that_are_there() {
        let files = arranged(System::Linux);
        let entry = str::from_utf8(&files["share/applications/code-breaker.desktop"]).unwrap();
        let value = |key| entry.lines().find_map(|line| line.strip_prefix(key)).unwrap();
        assert!(value("Exec=").ends_with("exec code-breaker\""));
        assert_eq!(files["bin/code-breaker"], b"game");
        assert!(
            files[&format!("share/icons/hicolor/48x48/apps/{}.png", value("Icon="))]
                .starts_with(b"\x89PNG")
        );
    }

    #[test]
    fn the_bundle_names_a_program_and_an_icon_that_are_there() {
        let files = arranged(System::MacOs);
        let inside = |path: String| &files[&format!("Code Breaker.app/Contents/{path}")];
        let properties = str::from_utf8(inside("Info.plist".into())).unwrap();
        let value = |key| properties.split_once(key).unwrap().1.split(['<', '>']).nth(4).unwrap();
        assert_eq!(inside(format!("MacOS/{}", value("CFBundleExecutable"))), b"game");
        assert_eq!(value("CFBundleVersion"), env!("CARGO_PKG_VERSION"));
        let icon = inside(format!("Resources/{}", value("CFBundleIconFile")));
        assert_eq!(icon[4..8], (icon.len() as u32).to_be_bytes());
    }
}
