//! Choosing among the ways in which a file could be read.
//!
//! A table rarely says what it is. So each way to cut it into rows and to use its columns is judged as a whole
//! by the [`evidence`], and the first in the [`ranking`] is taken unless even that one is not believable.

pub(crate) mod evidence;
pub(crate) mod other_texts;
pub(crate) mod profile;
pub(crate) mod ranking;
pub(crate) mod reading;
pub(crate) mod text_start;
pub(crate) mod weights;
