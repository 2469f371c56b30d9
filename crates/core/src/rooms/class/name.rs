//! A class's name.

use quizzard_messages::message;
use unicode_segmentation::UnicodeSegmentation;

use crate::play::protocol::{Refusal, RefusalCode};
use crate::text;

const MAX_CHARS: usize = 40;
/// This limit leaves room for emoji, but not for dozens of accents stacked on each letter.
const MAX_BYTES: usize = 12 * MAX_CHARS;

/// What a host calls a class.
///
/// ```
/// # use quizzard_core::ClassName;
/// let [one, other] = ["Year 7 b", " year7B"].map(|name| ClassName::new(name).unwrap().unwrap());
/// assert_eq!((one.key(), other.shown()), (other.key(), "year7B"));
/// ```
#[derive(Clone, Debug)]
pub struct ClassName(String);

impl ClassName {
    /// Gives `None` for a blank `name`, which means no class.
    ///
    /// # Errors
    ///
    /// If it is too long, or draws nothing.
    pub fn new(name: &str) -> Result<Option<Self>, Refusal> {
        let name = text::tidy(name);
        if name.is_empty() {
            Ok(None)
        } else if name.graphemes(true).count() > MAX_CHARS || name.len() > MAX_BYTES {
            RefusalCode::BadName.because(message!("refusal-class-too-long", most = MAX_CHARS))
        } else if !text::draws_something(&name) || name.contains(text::is_control) {
            RefusalCode::BadName.because(message!("refusal-class-unreadable"))
        } else {
            Ok(Some(Self(name)))
        }
    }

    /// The name as it is shown.
    pub fn shown(&self) -> &str {
        &self.0
    }

    /// The key by which class names are compared, which ignores case and spacing.
    pub fn key(&self) -> String {
        crate::entries::category::folded(&text::visible(&self.0)).to_lowercase()
    }
}
