//! Checking a draft: settling its language, numbers and points, and making a playable entry of each question.

mod advice;
mod language;
mod numbers;
mod points;
mod validate;

pub(crate) use language::declare as declare_language;
pub use validate::{Checks, validate};
