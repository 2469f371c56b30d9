//! The languages that Quizzard speaks, and which one a thread is speaking.

use std::cell::Cell;
use std::fmt;
use std::hash::{Hash, Hasher};

use crate::message;

// A constant would be copied into each crate that inlines a use of it, and this is most of a megabyte.
static CATALOGUES: &[Catalogue] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// One language's messages, in the parts that Quizzard's own fronts need.
pub struct Catalogue {
    pub(crate) tag: &'static str,
    /// As Fluent: what the program says, apart from the engine.
    pub(crate) rest: &'static str,
    /// As Fluent: what core says during play.
    pub engine: &'static str,
    /// As JSON: what every page says.
    pub pages: &'static str,
    /// As JSON: what the home page says beside that.
    pub home: &'static str,
    /// As JSON: what an exported game says beside that.
    pub export: &'static str,
}

thread_local! {
    static CURRENT: Cell<Locale> = const { Cell::new(Locale::ENGLISH) };
}

/// Where a message is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Audience {
    /// In a terminal, where flags and keys are typed.
    #[default]
    Terminal,
    /// On a page, which has controls and fields in their place. A message there names no flag and has no backtick.
    Page,
}

/// A language of the interface. Every thread speaks English until it is told otherwise.
///
/// ```
/// use quizzard_messages::{Locale, message};
///
/// let german = Locale::matching("de_AT.UTF-8").unwrap_or_default();
/// assert_eq!(german.scope(|| message!("language-own-name").to_string()), "Deutsch");
/// assert_eq!(message!("language-own-name").to_string(), "English");
/// ```
///
/// It also carries the [`Audience`], which makes no difference when two are compared.
#[derive(Clone, Copy, Default)]
pub struct Locale(usize, Audience);

impl PartialEq for Locale {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Eq for Locale {}

impl Hash for Locale {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl Locale {
    /// The language that the messages are written in.
    pub const ENGLISH: Self = Self(0, Audience::Terminal);

    /// English, and then the others by their tags.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUES.len()).map(|index| Self(index, Audience::Terminal))
    }

    /// The one for a tag such as `pt-BR`, or a system's name such as `pt_BR.UTF-8`.
    pub fn matching(name: &str) -> Option<Self> {
        let tag = name.trim().split(['.', '@']).next()?.replace('_', "-");
        let named = |tag: &str| Self::all().find(|locale| locale.tag().eq_ignore_ascii_case(tag));
        named(&tag).or_else(|| named(tag.split('-').next()?))
    }

    /// The same language, worded for this `audience`.
    pub fn addressing(self, audience: Audience) -> Self {
        Self(self.0, audience)
    }

    /// Whom its messages are worded for.
    pub fn audience(self) -> Audience {
        self.1
    }

    /// Its BCP 47 tag.
    pub fn tag(self) -> &'static str {
        self.catalogue().tag
    }

    /// What it calls itself.
    pub fn own_name(self) -> String {
        self.scope(|| message!("language-own-name").to_string())
    }

    /// Whether it is written from the right.
    pub fn is_right_to_left(self) -> bool {
        self.scope(|| message!("language-direction").to_string()) == "rtl"
    }

    /// Its messages, for a page or the WebAssembly module to word for itself.
    pub fn catalogue(self) -> &'static Catalogue {
        &CATALOGUES[self.0]
    }

    /// The one that this thread is speaking.
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Has this thread speak it from now on.
    pub fn set(self) {
        CURRENT.set(self);
    }

    /// Has this thread speak it while `work` runs.
    pub fn scope<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Locale);
        impl Drop for Restore {
            fn drop(&mut self) {
                self.0.set();
            }
        }
        let _before = Restore(CURRENT.replace(self));
        work()
    }
}

impl fmt::Debug for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.tag())
    }
}
