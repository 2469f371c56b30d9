//! Raised and lowered text, written so that it keeps its meaning without formatting.

const LEVEL: &str = "0123456789+-−=()";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎";
/// Endings that are raised only by custom, as in 1st, 2e and Mme. They are written as ordinary letters.
const ENDINGS: [&str; 14] = ["st", "nd", "rd", "th", "e", "er", "re", "ère", "ème", "o", "a", "me", "lle", "r"];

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
    rewritten(text, |core| respelled(core, LOWERED).unwrap_or_else(|| format!("_{core}")))
}

/// Applies `rewrite` to `text` but leaves the spaces around it alone, because editors often format those along with a
/// superscript or subscript.
fn rewritten(text: &str, rewrite: impl Fn(&str) -> String) -> String {
    let core = text.trim();
    text.replacen(core, &rewrite(core), 1)
}
