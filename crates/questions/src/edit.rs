//! Changing a pack while keeping what its author wrote: comments, unknown keys and broken entries.

pub(crate) mod append;
pub(crate) mod editable_pack;
pub(crate) mod item;
pub(crate) mod size;
