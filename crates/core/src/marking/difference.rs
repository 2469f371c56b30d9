//! How a typed answer differs from a right one, letter by letter.

use unicode_segmentation::UnicodeSegmentation;

use crate::text::language::Language;
use crate::view::{Piece, PieceKind};

/// A letter that keeps its written form, but is compared without regard to case.
struct Letter<'a> {
    written: &'a str,
    lower_case: String,
}

impl PartialEq for Letter<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.lower_case == other.lower_case
    }
}

pub(super) fn between(typed: &str, answer: &str, language: &Language) -> Vec<Piece> {
    joined(&aligned(typed, answer, language))
}

/// `answer` in pieces, where a letter is marked as missing only if `typed` lacks it and it is `wanted`. The list is
/// empty if there is no such letter.
pub(super) fn lacking(typed: &str, answer: &str, language: &Language, wanted: impl Fn(&str) -> bool) -> Vec<Piece> {
    let mut letters = aligned(typed, answer, language);
    letters.retain(|&(kind, _)| kind != PieceKind::Extra);
    for (kind, _) in letters.iter_mut().filter(|(_, letter)| !wanted(&language.lower_case(letter))) {
        *kind = PieceKind::Same;
    }
    let pieces = joined(&letters);
    if pieces.iter().any(|piece| piece.kind == PieceKind::Missing) { pieces } else { Vec::new() }
}

fn aligned<'a>(typed: &'a str, answer: &'a str, language: &Language) -> Vec<(PieceKind, &'a str)> {
    let letter = |written: &'a str| Letter { written, lower_case: language.lower_case(written) };
    let [typed, answer] = [typed, answer].map(|text| Vec::from_iter(text.graphemes(true).map(letter)));
    let piece = |step: diff::Result<&Letter<'a>>| match step {
        diff::Result::Both(_, letter) => (PieceKind::Same, letter.written),
        diff::Result::Left(letter) => (PieceKind::Extra, letter.written),
        diff::Result::Right(letter) => (PieceKind::Missing, letter.written),
    };
    diff::slice(&typed, &answer).into_iter().map(piece).collect()
}

/// Joins each run of `letters` of one kind into a piece.
fn joined(letters: &[(PieceKind, &str)]) -> Vec<Piece> {
    let runs = letters.chunk_by(|(kind, _), (next, _)| kind == next);
    runs.map(|run| Piece { kind: run[0].0, text: run.iter().map(|&(_, letter)| letter).collect() }).collect()
}
