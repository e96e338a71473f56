//! What a Linux desktop and its software centre read about the game.

use code_breaker_messages::Language;

pub const ID: &str = "game.code_breaker.CodeBreaker";

const DESKTOP_ENTRY: &str = include_str!("desktop/code-breaker.desktop");
const METAINFO: &str = include_str!("desktop/metainfo.xml");

pub fn desktop_entry() -> String {
    in_every_language(DESKTOP_ENTRY, |before, tag, text, _| match tag {
        Some(tag) => format!("{}[{tag}]={text}", before.trim_end_matches('=')),
        None => format!("{before}{text}"),
    })
}

/// Without the site's address it has no home page.
pub fn metainfo(site: &str) -> String {
    let escaped = |text: &str| text.replace('&', "&amp;").replace('<', "&lt;");
    let lines = METAINFO.lines().filter(|line| !site.is_empty() || !line.contains("{{site}}"));
    let text =
        Vec::from_iter(lines).join("\n").replace("{{id}}", ID).replace("{{site}}", &escaped(site));
    in_every_language(&text, |before, tag, text, after| match tag {
        Some(tag) => {
            format!("{} xml:lang=\"{tag}\">{}{after}", before.trim_end_matches('>'), escaped(text))
        }
        None => format!("{before}{}{after}", escaped(text)),
    })
}

/// A line with a message stands once for each language. English is the one without a tag.
fn in_every_language(
    template: &str,
    write: impl Fn(&str, Option<&str>, &str, &str) -> String,
) -> String {
    let translate = |line: &str| {
        let (before, rest) = line.split_once("{{message:")?;
        let (id, after) = rest.split_once("}}")?;
        let languages = Language::all().filter(|&it| it != Language::PSEUDO);
        Some(Vec::from_iter(languages.map(|language| {
            let tag = language.tag().split('-').next().filter(|_| language != Language::ENGLISH);
            write(before, tag, language.fact(id).trim_end_matches('.'), after)
        })))
    };
    let lines = template.lines().flat_map(|line| translate(line).unwrap_or(vec![line.into()]));
    lines.map(|line| line + "\n").collect()
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::{fs, os::unix::fs::symlink, path::PathBuf, process::Command};

    use tempfile::TempDir;

    use super::*;
    use crate::process::Run;

    fn written(name: &str, text: &str) -> (TempDir, PathBuf) {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join(name);
        fs::write(&file, text).unwrap();
        (folder, file)
    }

    #[test]
    fn the_menu_entry_is_valid_and_starts_a_game_that_is_not_on_the_path() {
        let entry = desktop_entry();
        assert!(
            entry.contains("\nGenericName=Code-breaking game\n")
                && entry.contains("\nComment[pt]=")
        );
        assert_eq!(entry.matches("\nKeywords").count(), Language::offered().len());
        let (folder, file) = written("code-breaker.desktop", &entry);
        Command::new("desktop-file-validate").arg(&file).run().unwrap();

        let home = folder.path();
        fs::create_dir_all(home.join(".local/bin")).unwrap();
        symlink("/bin/pwd", home.join(".local/bin/code-breaker")).unwrap();
        // An entry doubles each backslash, and then quotes as a shell does.
        let line =
            entry.lines().find_map(|it| it.strip_prefix("Exec=")).unwrap().replace("\\\\", "\\");
        let mut menu = Command::new("/bin/sh");
        menu.args(["-c", &line]).env("HOME", home).env("PATH", "/none").current_dir("/");
        assert!(line.starts_with('/') && menu.read().unwrap() == "/");
    }

    #[test]
    fn the_appstream_metadata_is_valid() {
        let (_folder, file) =
            written(&format!("{ID}.metainfo.xml"), &metainfo("https://example.org/?a&b"));
        Command::new("appstreamcli").args(["validate", "--no-net"]).arg(&file).run().unwrap();
        assert!(!metainfo("").contains("<url"));
    }
}
