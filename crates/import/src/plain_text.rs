//! The ways to cut plain text into rows and cells.

pub(crate) mod blocks;
pub(crate) mod delimited;
pub(crate) mod layout;
pub(crate) mod lines;
pub(crate) mod marks;
pub(crate) mod mend;
pub(crate) mod records;
pub(crate) mod separators;
