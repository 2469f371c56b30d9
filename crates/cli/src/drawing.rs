//! Parts of a game drawn as plain text, which the full screen and the line modes share.

pub(crate) mod choices;
pub(crate) mod difference;
pub(crate) mod number_line;
pub(crate) mod picture;
pub(crate) mod replay;
pub(crate) mod summary;
pub(crate) mod width;
