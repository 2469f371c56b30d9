//! From what a player asks for to the entries and rules of a game.

pub(crate) mod deal;
pub(crate) mod dealable;
pub(crate) mod order;
