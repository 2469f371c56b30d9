//! The games and their rules, from one round to a whole session.

pub(crate) mod day;
pub(crate) mod game;
pub(crate) mod games;
pub(crate) mod name;
pub(crate) mod protocol;
pub(crate) mod round;
pub(crate) mod rules;
pub(crate) mod session;
pub(crate) mod stakes;
