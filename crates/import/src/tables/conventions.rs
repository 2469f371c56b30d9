//! The conventions that a kind of file is known to follow.

/// What the kind of file that a table comes from says about how to read it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Conventions {
    /// Cells after the answer are other right answers, as in a trivia bot's file.
    pub(crate) lists_alternatives: bool,
    /// Whether a program wrote the file. People count options from 1, but programs count from 0 just as readily.
    pub(crate) is_from_a_program: bool,
}
