//! The form of a sign or a digit never matters, so each is brought to the form that a keyboard has.

use crate::text::{self, digit};

pub(super) const APOSTROPHES: [char; 7] = ['’', '‘', 'ʼ', 'ʻ', '´', '`', '′'];
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿˣ";
const FRACTIONS: &str = "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞";

/// Each group of signs, and what is typed for it.
const TYPED_AS: [(&str, &str); 15] = [
    ("−‐‑‒–—―﹣", "-"),
    ("♯", "#"),
    ("♭", "b"),
    ("×⋅∙", "*"),
    ("÷⁄∕", "/"),
    ("≤⩽", "<="),
    ("≥⩾", ">="),
    ("≠", "!="),
    ("±", "+/-"),
    ("º˚", "°"),
    ("٪", "%"),
    ("،、", ","),
    ("“”„«»″", "\""),
    ("_", " "),
    ("®™©", ""),
];

/// `text` with its signs and digits in their plain forms: `x²` is `x^2`, `CO₂` is `CO2` and `1½` is `1 1/2`.
pub(super) fn plain(text: &str) -> String {
    if text::is_plain_ascii(text) {
        return text.replace('`', "'").replace('_', " ");
    }
    let typed_as = |c: char| match TYPED_AS.iter().find(|(signs, _)| signs.contains(c)) {
        Some((_, typed)) => (*typed).to_owned(),
        None if APOSTROPHES.contains(&c) => "'".to_owned(),
        None if FRACTIONS.contains(c) => format!(" {c}"),
        None => digit(c).unwrap_or(c).to_string(),
    };
    let replace_signs = |text: &str| String::from_iter(text.chars().map(typed_as));
    // Unicode's own folding (NFKC) sees to the rest. It makes new signs, such as the slash of a
    // fraction, and it would lose some that are replaced first, such as the difference of º from o.
    replace_signs(&text::visible(&replace_signs(&with_carets(text))))
}

/// Puts `^` before each power. An ion's charge, as in `Ca²⁺`, is typed without one.
fn with_carets(text: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    let mut marked = String::new();
    for run in characters.chunk_by(|&a, &b| SUPERSCRIPTS.contains(a) == SUPERSCRIPTS.contains(b)) {
        if SUPERSCRIPTS.contains(run[0]) && !matches!(run.last(), Some('⁺' | '⁻')) {
            marked.push('^');
        }
        marked.extend(run);
    }
    marked
}
