//! Raised and lowered text, written so that it keeps its meaning without formatting.

use super::symbols;

const LEVEL: &str = "0123456789+-−=()";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎";
/// Endings that are raised only by custom, as in 1st, 2e and Mme. They are written as ordinary letters.
const ENDINGS: [&str; 14] = ["st", "nd", "rd", "th", "e", "er", "re", "ère", "ème", "o", "a", "me", "lle", "r"];

/// A stretch of text with one formatting.
#[derive(Clone, Default)]
pub(crate) struct Run {
    pub(crate) text: String,
    /// `superscript`, `subscript`, or anything else for text on the line.
    pub(crate) alignment: String,
    pub(crate) font: String,
}

impl Run {
    /// The text, with the meaning that its formatting gave it.
    pub(crate) fn written(&self) -> String {
        let text: String = self.text.chars().map(|c| symbols::in_font(c, &self.font)).collect();
        match self.alignment.as_str() {
            "superscript" => raised(&text),
            "subscript" => lowered(&text),
            _ => text,
        }
    }
}

fn respelled(text: &str, alphabet: &str) -> Option<String> {
    text.chars().map(|c| alphabet.chars().nth(LEVEL.chars().position(|level| level == c)?)).collect()
}

/// `text` as a superscript: `³`, or `^x` where Unicode has no such characters.
pub(crate) fn raised(text: &str) -> String {
    rewritten(text, |core| {
        let is_ornament = ENDINGS.contains(&core) || !core.contains(char::is_alphanumeric);
        match respelled(core, RAISED) {
            Some(raised) => raised,
            None if is_ornament => core.to_owned(),
            None if core.chars().all(char::is_alphanumeric) => format!("^{core}"),
            None => format!("^({core})"),
        }
    })
}

/// `text` as a subscript: `₂`, or `_x` where Unicode has no such characters.
pub(crate) fn lowered(text: &str) -> String {
    rewritten(text, |core| {
        respelled(core, LOWERED).unwrap_or_else(|| {
            if core.chars().all(char::is_alphanumeric) { format!("_{core}") } else { format!("_({core})") }
        })
    })
}

/// Applies `rewrite` to `text` but leaves the spaces around it alone, because editors often format those along with a
/// superscript or subscript.
fn rewritten(text: &str, rewrite: impl Fn(&str) -> String) -> String {
    let core = text.trim();
    text.replacen(core, &rewrite(core), 1)
}
