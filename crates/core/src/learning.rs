//! Learning over days: what a learner remembers of each entry, and which entries a sitting takes.

pub(crate) mod memory;
pub(crate) mod schedule;
