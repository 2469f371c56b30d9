//! How a typed answer differs from the right one, for the screen and the line modes.

use quizzard_core::{Piece, PieceKind};
use unicode_segmentation::UnicodeSegmentation;

/// The pieces of what was typed if `own` is `Extra`, or of the right answer if it is `Missing`. A piece that the other
/// text lacks comes with `true`, and is in brackets so that it can be told without colour.
pub(crate) fn side(difference: &[Piece], own: PieceKind) -> impl Iterator<Item = (String, bool)> {
    difference.iter().filter_map(move |piece| match piece.kind {
        PieceKind::Same => Some((piece.text.clone(), false)),
        kind if kind == own => Some((format!("[{}]", piece.text), true)),
        _ => None,
    })
}

/// The letters of all the pieces of one `kind`, apart, so that a screen reader spells them.
pub(crate) fn spelled_out(difference: &[Piece], kind: PieceKind) -> Option<String> {
    let texts = difference.iter().filter(|piece| piece.kind == kind).map(|piece| piece.text.as_str());
    let letters: Vec<&str> = texts.flat_map(|text| text.graphemes(true)).filter(|&letter| letter != " ").collect();
    (!letters.is_empty()).then(|| letters.join(", "))
}
