//! From what a player asks for to the entries and rules of a game.
//!
//! Every front only parses an [`Order`](order::Order). [`Plan::new`](plan::Plan::new) is the one place that decides
//! what the order left out, and the plan then selects the entries and starts the session.

pub(crate) mod dealable;
pub(crate) mod distractors;
pub(crate) mod order;
pub(crate) mod pack_summary;
pub(crate) mod plan;
pub(crate) mod selection;
pub(crate) mod venue;
