//! Fitting another tool's question to our games.

mod alternatives;
pub(crate) mod answers;
mod card;
mod label;
pub(crate) mod order;
pub(crate) mod pointing;
pub(crate) mod response;
pub(crate) mod truth;

pub(crate) use card::{Card, Kind, left_out, needs_picture, unplayable};
pub(crate) use label::Label;
