//! What each command does, once its arguments have been parsed.

pub(crate) mod app;
pub(crate) mod author;
pub(crate) mod backup;
pub(crate) mod computer;
pub(crate) mod listing;
pub(crate) mod play;
pub(crate) mod resume;
pub(crate) mod serve;
pub(crate) mod stats;
