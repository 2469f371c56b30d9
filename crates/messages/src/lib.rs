//! Every sentence that Quizzard shows, as a [Fluent](https://projectfluent.org) catalogue in `en/`, with one
//! file for each other language in `translations/`.
//!
//! A [`Message`] is an id with its arguments, and is worded only when it is displayed, in the
//! thread's [`Locale`].
//!
//! ```
//! use quizzard_messages::message;
//!
//! let refusal = message!("refusal-wrong-length", input = "digits", count = 1);
//! assert_eq!(refusal.to_string(), "That does not fit: the answer has 1 digit.");
//! ```
//!
//! An id that the catalogue lacks, or a missing or spare argument, fails the build:
//!
//! ```compile_fail,E0080
//! quizzard_messages::message!("refusal-wrong-length", count = 1);
//! ```

mod locale;
mod on_page;
mod signature;
mod wording;

use std::fmt;

pub use locale::{Audience, Catalogue, Locale};
pub use signature::is_in_catalogue;
pub use wording::supply;

/// A [`Message`] from its id and its named arguments. Ids are Quizzard's own, and may change in any release.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        const _: () = assert!(
            $crate::is_in_catalogue($id, &[$(stringify!($name)),*]),
            concat!("the catalogue has no message ", $id, " with these arguments"),
        );
        $crate::Message::unchecked($id, vec![$((stringify!($name), $crate::Argument::from($value))),*])
    }};
}

/// Something to say. Make one with [`message!`], and display it for its words.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    id: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

/// What a message is told.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Argument {
    /// Shown as it is, or chooses among a message's forms.
    Text(String),
    /// Also chooses among plural forms.
    Number(i64),
    /// Worded in the same language as the message that holds it.
    Message(Message),
}

impl Message {
    /// What [`message!`] calls once it has checked the id and the arguments. An unknown id is displayed as it is.
    pub fn unchecked(id: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { id, arguments }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&wording::word(self))
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.to_string()
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

macro_rules! text_arguments {
    ($($type:ty),+) => {$(
        impl From<$type> for Argument {
            fn from(text: $type) -> Self {
                Self::Text(text.into())
            }
        }
    )+};
}
text_arguments!(String, &String, &str, char);

macro_rules! number_arguments {
    ($($type:ty),+) => {$(
        impl From<$type> for Argument {
            fn from(number: $type) -> Self {
                // Past 2^53 Fluent's floating point would round it.
                match i64::try_from(i128::try_from(number).unwrap_or(i128::MAX)) {
                    Ok(small) if small.unsigned_abs() < 1 << 53 => Self::Number(small),
                    _ => Self::Text(number.to_string()),
                }
            }
        }
    )+};
}
number_arguments!(u16, u32, u64, usize, i32, i64);
