//! The conventions that a kind of file is known to follow.

/// What the kind of file that a table comes from says about how to read it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Conventions {
    /// Cells after the answer are other right answers, as in a trivia bot's file.
    pub(crate) lists_alternatives: bool,
    /// Programs count options from 0 as readily as from 1. People count from 1.
    pub(crate) is_from_a_program: bool,
}
