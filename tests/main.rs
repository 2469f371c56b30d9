//! The real binary, through pipes and a pseudo-terminal.

mod pipes;
mod protocol;
mod support;
#[cfg(unix)]
mod terminal;
