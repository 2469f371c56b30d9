//! Fitting another tool's question to our games.

pub(crate) mod answers;
pub(crate) mod card;
pub(crate) mod label;
pub(crate) mod truth;
