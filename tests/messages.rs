//! The messages in `assets/locales` and the code that asks for them agree.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use code_breaker_messages::Language;
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

type Names = BTreeSet<String>;

/// What `ui/words/described.rs` and `Mode::arguments` give the messages that a mode names.
const GIVEN_TO_MODES: &str = "level rules codes tries date day number strength grade vault place allowed wish tip name subtitle";

const WORDS_FIELDS: &str =
    "name subtitle introduction shared loses new_match check hidden second_player";
/// The messages that are data, which the code reads without `t!`.
const FACTS: &str = "language-name alphabet first-weekday number-group piece-forms piece-genders";

#[derive(Default)]
struct Message {
    variables: Names,
    references: Names,
    /// The names of its variants.
    keys: Names,
    /// What it gives `FORM`.
    forms: Names,
}

#[derive(Debug, PartialEq)]
struct Call {
    id: String,
    arguments: Names,
}

#[test]
fn every_call_gives_a_message_exactly_its_variables() {
    let english = messages("en");
    for Call { id, arguments } in calls() {
        assert_eq!(variables(&english, &id), arguments, "the arguments of {id}");
    }
}

#[test]
fn the_modes_name_messages_that_they_can_fill() {
    let (english, given) = (messages("en"), names(GIVEN_TO_MODES));
    for id in named_by_modes(&english) {
        assert!(variables(&english, &id).is_subset(&given), "the variables of {id}");
    }
}

#[test]
fn no_message_is_unused() {
    let english = messages("en");
    let mut used = named_by_modes(&english);
    used.extend(names(FACTS));
    used.extend(calls().into_iter().map(|call| call.id));
    used.extend(english.values().flat_map(|message| message.references.clone()));
    assert_eq!(Vec::from_iter(english.keys().filter(|id| !used.contains(*id))), [""; 0]);
}

#[test]
fn every_language_has_every_message_with_the_same_variables_and_variants() {
    let english = messages("en");
    for folder in fs::read_dir(root().join("assets/locales")).unwrap() {
        let tag = folder.unwrap().file_name().into_string().unwrap();
        let (translated, language) = (messages(&tag), Language::from_tag(&tag));
        let forms = names(&language.fact("piece-forms"));
        assert!(forms.len() <= 16 && forms.is_subset(&translated["piece-form"].keys), "{tag}");
        assert_eq!(language.fact("piece-genders").split_whitespace().count(), 11, "{tag}");
        assert!(translated.keys().eq(english.keys()), "the messages of {tag}");
        for id in english.keys() {
            assert_eq!(variables(&translated, id), variables(&english, id), "{tag}: {id}");
            let named = &english[id].keys - &names("one other plain");
            assert!(named.is_subset(&translated[id].keys), "{tag}: the variants of {id}");
            assert!(translated[id].forms.is_subset(&forms), "{tag}: the forms in {id}");
        }
    }
}

#[test]
fn calls_are_found_in_every_spelling() {
    let call = |id: &str, arguments| Call { id: id.into(), arguments: names(arguments) };
    let rust = "format!(\"x\"); t!(\n\"a\", b, c = f(1, t!(\"d\")), e = [1, 2],\n)";
    assert_eq!(calls_in(rust, "t!("), [call("a", "b c e"), call("d", "")]);
    let script = "split(\"x\"); t(id); t(\"a\"); t(\"b\", f(1, 2)); t(\"c\", \"text\")";
    assert_eq!(calls_in(script, "t("), [call("a", ""), call("b", "f"), call("c", "text")]);
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn names(list: &str) -> Names {
    list.split_whitespace().map(String::from).collect()
}

fn texts(path: PathBuf) -> Vec<String> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| texts(entry.unwrap().path())).collect(),
        Err(_) => vec![fs::read_to_string(path).unwrap()],
    }
}

fn messages(tag: &str) -> BTreeMap<String, Message> {
    let mut messages = BTreeMap::new();
    for text in texts(root().join("assets/locales").join(tag)) {
        let resource = fluent_syntax::parser::parse(text.as_str());
        for entry in resource.unwrap_or_else(|(_, errors)| panic!("{tag}: {errors:?}")).body {
            let Entry::Message(entry) = entry else { continue };
            let (id, mut message) = (entry.id.name, Message::default());
            message.read(&entry.value.unwrap_or_else(|| panic!("{tag}: {id} has no text")));
            assert!(messages.insert(id.into(), message).is_none(), "{tag} has {id} twice");
        }
    }
    messages
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_expression(expression);
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key {
                        self.keys.insert(name.into());
                    }
                    self.read(&variant.value);
                }
                selector
            }
        };
        self.read_inline(inline);
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => {
                self.references.insert(id.name.into());
            }
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            InlineExpression::FunctionReference { id, arguments } => {
                match (id.name, &arguments.positional[..]) {
                    ("GENDER", [pegs]) => self.read_inline(pegs),
                    ("FORM", [pegs, InlineExpression::StringLiteral { value }]) => {
                        self.read_inline(pegs);
                        self.forms.insert(value.to_string());
                    }
                    _ => panic!("there is no such {}()", id.name),
                }
            }
            _ => {}
        }
    }
}

/// With those of the messages that it holds.
fn variables(messages: &BTreeMap<String, Message>, id: &str) -> Names {
    let message = messages.get(id).unwrap_or_else(|| panic!("there is no message {id}"));
    let held = message.references.iter().flat_map(|other| variables(messages, other));
    held.chain(message.variables.clone()).collect()
}

fn calls() -> Vec<Call> {
    let rust = ["src", "crates/print/src", "crates/reasons/src"]
        .map(|it| texts(root().join(it)))
        .concat()
        .into_iter();
    let mut calls = Vec::from_iter(rust.flat_map(|text| calls_in(&text, "t!(")));
    for text in
        ["assets/web", "crates/xtask/src/dist/desktop"].map(|it| texts(root().join(it))).concat()
    {
        // A script's one argument has no name.
        calls.extend(calls_in(&text, "t(").into_iter().map(|Call { id, arguments }| Call {
            id,
            arguments: names(if arguments.is_empty() { "" } else { "detail" }),
        }));
        for mark in ["{{message:", "data-message=\""] {
            let ids = text.split(mark).skip(1).filter_map(|rest| rest.split(['}', '"']).next());
            calls.extend(ids.map(|id| Call { id: id.into(), arguments: Names::new() }));
        }
    }
    calls
}

/// The calls whose id is written out, with the first word of each further argument.
fn calls_in(text: &str, opening: &str) -> Vec<Call> {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let starts = text.match_indices(opening).filter(|(at, _)| !text[..*at].ends_with(is_in_word));
    let call = |(at, _): (usize, &str)| {
        let (id, rest) =
            text[at + opening.len()..].trim_start().strip_prefix('"')?.split_once('"')?;
        let (mut depth, mut arguments) = (0, Names::new());
        for (at, letter) in rest.char_indices() {
            depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
            if depth < 0 {
                break;
            } else if letter == ',' && depth == 0 {
                let argument = rest[at + 1..].trim_start().trim_start_matches('"');
                let word = argument.split(|it| !is_in_word(it)).next();
                arguments.extend(word.filter(|it| !it.is_empty()).map(String::from));
            }
        }
        Some(Call { id: id.into(), arguments })
    };
    starts.filter_map(call).collect()
}

/// In the files that describe a mode: each text that names a match or is in a field of `Words`, and
/// any other that is a message's id without being a call or the name of an argument.
fn named_by_modes(english: &BTreeMap<String, Message>) -> Names {
    let (fields, arguments, mut ids) = (names(WORDS_FIELDS), names(GIVEN_TO_MODES), Names::new());
    for text in texts(root().join("src")).iter().filter(|text| text.contains("Description {")) {
        for pair in Vec::from_iter(text.split('"')).chunks_exact(2) {
            let field = pair[0].strip_suffix(": ").and_then(|it| it.rsplit(' ').next());
            let is_named =
                pair[0].ends_with("named(") || field.is_some_and(|it| fields.contains(it));
            let is_other = pair[0].trim_end().ends_with("t!(") || arguments.contains(pair[1]);
            if is_named || (english.contains_key(pair[1]) && !is_other) {
                ids.insert(pair[1].into());
            }
        }
    }
    ids
}
