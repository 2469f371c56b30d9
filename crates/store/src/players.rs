//! What the store keeps for each player: saved games, history, best scores, daily games and what they learn.

pub(crate) mod best;
pub(crate) mod daily;
mod expiry;
pub(crate) mod games;
mod history;
mod memories;
pub(crate) mod owner;
pub(crate) mod stats;
