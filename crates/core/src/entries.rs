//! What is asked: an entry, with its answer cut into the cells of a board.

pub(crate) mod board;
pub(crate) mod category;
pub(crate) mod choices;
pub(crate) mod cut;
pub(crate) mod difficulty;
pub(crate) mod entry;
pub(crate) mod image;
pub(crate) mod mode;
pub(crate) mod reference;
pub(crate) mod rewording;
