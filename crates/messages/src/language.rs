//! The languages, and which one is in use.

use std::{borrow::Cow, cell::Cell, sync::OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use crate::{Argument, grammar, numbers, pseudo};

pub(crate) type Bundle = FluentBundle<FluentResource>;

/// Each folder's tag, name and messages, with English first.
static SOURCES: &[(&str, &str, Option<&str>)] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));
const COUNT: usize = SOURCES.len() + 1;

static BUNDLES: [OnceLock<Bundle>; COUNT] = [const { OnceLock::new() }; COUNT];

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// A folder of `assets/locales`, or the pseudo-language. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    /// It has every message, and stands in for those that another language lacks.
    pub const ENGLISH: Self = Self(0);
    /// `en-XA`: English, accented and 40% longer, for testing layouts.
    pub const PSEUDO: Self = Self(COUNT - 1);

    /// English first, and the pseudo-language last.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..COUNT).map(Self)
    }

    /// Those that a player can choose, in the order of their names.
    pub fn offered() -> Vec<Self> {
        let mut offered = Vec::from_iter(Self::all().filter(|&it| it != Self::PSEUDO));
        offered.sort_by_key(|it| it.name());
        offered
    }

    /// The language of a tag such as `pt-PT` or `de_AT.UTF-8`, in either case. Another region's
    /// will do.
    pub fn matching(tag: &str) -> Option<Self> {
        let tag = tag.split(['.', '@']).next()?.trim().replace('_', "-");
        let primary = |tag: &str| tag.split('-').next().map(str::to_ascii_lowercase);
        let exact = Self::all().find(|it| it.tag().eq_ignore_ascii_case(&tag));
        exact.or_else(|| Self::all().find(|it| primary(it.tag()) == primary(&tag)))
    }

    /// The [matching](Self::matching) language, else English.
    pub fn from_tag(tag: &str) -> Self {
        Self::best_of([tag])
    }

    /// The first of a system's or a browser's preferences that there is, else English.
    pub fn best_of(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        tags.into_iter().find_map(|tag| Self::matching(tag.as_ref())).unwrap_or_default()
    }

    /// Its BCP 47 tag.
    pub fn tag(self) -> &'static str {
        SOURCES.get(self.0).map_or(pseudo::TAG, |(tag, ..)| tag)
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        SOURCES.get(self.0).map_or(pseudo::TAG, |(_, name, _)| name)
    }

    /// Its messages, if they are built in.
    pub fn source(self) -> Option<&'static str> {
        SOURCES.get(self.0).unwrap_or(&SOURCES[0]).2
    }

    /// Until it is, its messages are the English ones.
    pub fn is_loaded(self) -> bool {
        self.source().is_some() || BUNDLES[self.0].get().is_some()
    }

    /// Gives it the [source](Self::source) that was left out of the build.
    pub fn load(self, source: &str) {
        BUNDLES[self.0].get_or_init(|| self.parse(source));
    }

    /// The language of this thread's new phrases.
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Makes it this thread's language.
    pub fn enter(self) {
        CURRENT.set(self);
    }

    /// Makes it this thread's language for one piece of work.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let result = work();
        before.enter();
        result
    }

    /// A message that is data, which the pseudo-language must not alter.
    pub fn fact(self, id: &str) -> Cow<'static, str> {
        if self == Self::PSEUDO { Self::ENGLISH } else { self }.format(id, &[])
    }

    fn bundle(self) -> Option<&'static Bundle> {
        self.source().inspect(|source| self.load(source));
        BUNDLES[self.0].get()
    }

    pub(crate) fn format(self, id: &str, arguments: &[(&str, Argument)]) -> Cow<'static, str> {
        let found = self.bundle().and_then(|it| Some((it, it.get_message(id)?.value()?)));
        let Some((bundle, pattern)) = found else {
            debug_assert!(self != Self::ENGLISH, "there is no message {id}");
            return match self {
                Self::ENGLISH => id.to_owned().into(),
                _ => Self::ENGLISH.format(id, arguments),
            };
        };
        let values: FluentArgs =
            arguments.iter().map(|(name, argument)| (*name, argument.value(self))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        match text.contains(numbers::GROUP) {
            true => text.replace(numbers::GROUP, &self.fact("number-group")).into(),
            false => text,
        }
    }

    /// Faults are for the tests to find. Here a faulty message is left out.
    fn parse(self, source: &str) -> Bundle {
        let (tag, ..) = *SOURCES.get(self.0).unwrap_or(&SOURCES[0]);
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // egui lays out no right-to-left text, and would draw the isolation marks as boxes.
        bundle.set_use_isolating(false);
        if self == Self::PSEUDO {
            bundle.set_transform(Some(pseudo::transform));
        }
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(resource);
        bundle.set_formatter(Some(|value, _| numbers::grouped(value)));
        grammar::add_functions(&mut bundle, self);
        bundle
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_finds_its_language_in_any_spelling_and_region() {
        for (given, found) in [
            ("pt-PT", "pt-BR"),
            ("pt", "pt-BR"),
            ("de_AT.UTF-8", "de"),
            ("ES-419", "es"),
            ("fr_FR@euro", "fr"),
            ("en-GB", "en"),
            ("en-xa", "en-XA"),
            ("tlh", "en"),
            ("C", "en"),
            ("", "en"),
        ] {
            assert_eq!(Language::from_tag(given).tag(), found, "{given}");
        }
        assert_eq!(Language::best_of(["ca-ES", "es-ES", "en"]).tag(), "es");
    }
}
