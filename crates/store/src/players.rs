//! What the store keeps for each player: saved games, history, best scores and daily games.

pub(crate) mod best;
pub(crate) mod daily;
mod expiry;
pub(crate) mod games;
mod history;
pub(crate) mod owner;
pub(crate) mod stats;
