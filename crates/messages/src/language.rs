//! The languages, and which one is in use.

use std::{borrow::Cow, cell::Cell, sync::OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use crate::{Argument, pseudo};

/// Each folder's tag and messages, with English first.
static SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));
const COUNT: usize = SOURCES.len() + 1;

static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; COUNT] =
    [const { OnceLock::new() }; COUNT];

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

    /// The language of this tag, in either case, else English.
    pub fn from_tag(tag: &str) -> Self {
        Self::all().find(|it| it.tag().eq_ignore_ascii_case(tag)).unwrap_or_default()
    }

    /// Its BCP 47 tag.
    pub fn tag(self) -> &'static str {
        SOURCES.get(self.0).map_or(pseudo::TAG, |(tag, _)| tag)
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

    pub(crate) fn format(self, id: &str, arguments: &[(&str, Argument)]) -> Cow<'static, str> {
        let bundle = BUNDLES[self.0].get_or_init(|| self.parse());
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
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
        text
    }

    /// Faults are for the tests to find. Here a faulty message is left out.
    fn parse(self) -> FluentBundle<FluentResource> {
        let (tag, source) = *SOURCES.get(self.0).unwrap_or(&SOURCES[0]);
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // egui lays out no right-to-left text, and would draw the isolation marks as boxes.
        bundle.set_use_isolating(false);
        if self == Self::PSEUDO {
            bundle.set_transform(Some(pseudo::transform));
        }
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(resource);
        bundle
    }
}
