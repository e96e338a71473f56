//! Writes the page's messages into the files that come before the game, and the game's beside it.

use std::collections::BTreeMap;

use code_breaker_messages::{Language, Phrase};

const ENGLISH: &str = include_str!("../../../../assets/locales/en/page.ftl");
/// Only other programs read these, and no script.
const NEVER_SHOWN: [&str; 5] =
    ["page-description", "page-preview", "page-preview-picture", "page-kind", "page-keywords"];

/// Each language that the wasm leaves out.
pub fn files() -> impl Iterator<Item = (String, Vec<u8>)> {
    let others = Language::offered().into_iter().filter(|&it| it != Language::ENGLISH);
    others.filter_map(|it| Some((format!("{}.ftl", it.tag()), it.source()?.into())))
}

/// Fills each `{{message:ID}}` with its English, and `{{messages}}` with every language as JSON.
pub fn fill_in(file_name: &str, mut text: String) -> String {
    for (id, message) in messages(Language::ENGLISH) {
        let escaped = if file_name.ends_with(".html") {
            message.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
        } else {
            message.replace('\\', "\\\\").replace('"', "\\\"")
        };
        text = text.replace(&format!("{{{{message:{id}}}}}"), &escaped);
    }
    let shown = |language: Language| {
        let mut messages = messages(language);
        messages.retain(|id, _| !NEVER_SHOWN.contains(id));
        (language.tag(), messages)
    };
    let all: BTreeMap<_, _> = Language::all().map(shown).collect();
    // Nothing in it may end the script element that holds it.
    text.replace("{{messages}}", &serde_json::json!(all).to_string().replace('<', "\\u003c"))
}

fn messages(language: Language) -> BTreeMap<&'static str, String> {
    let ids = ENGLISH.lines().filter(|line| line.starts_with("page-"));
    let format = |id| language.during(|| Phrase::of(id, &[("detail", "{detail}".into())]));
    ids.filter_map(|line| line.split(' ').next()).map(|id| (id, format(id).to_string())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_become_english_and_the_json_has_every_language() {
        assert_eq!(fill_in("index.html", "<p>{{message:page-reload}}".into()), "<p>Reload");
        let json = fill_in("index.html", "{{messages}}".into());
        let all: serde_json::Value = serde_json::from_str(&json).unwrap();
        assert_eq!(all["en"]["page-server-answered"], "The server answered {detail}.");
        assert!(all["en-XA"]["page-server-answered"].as_str().unwrap().contains("d {detail}."));
        assert_ne!(all["en-XA"]["page-reload"], all["en"]["page-reload"]);
    }
}
