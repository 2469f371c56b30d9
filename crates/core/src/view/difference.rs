//! How a typed answer differs from the right one.

use serde::Serialize;

/// Some letters of a typed answer or of the right one. What was typed is the `Same` and `Extra`
/// pieces in order, but for its case, and the right answer is the `Same` and `Missing` ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Piece {
    /// Which of the two have these letters.
    pub kind: PieceKind,
    /// The letters.
    pub text: String,
}

/// Which answers have a [`Piece`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum PieceKind {
    /// Both do.
    Same,
    /// Only the typed answer does.
    Extra,
    /// Only the right answer does.
    Missing,
}
