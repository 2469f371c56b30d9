//! The fonts that show a sign in place of a letter, and the entries that have lost such a sign.

use quizzard_messages::message;

use crate::ImportDraft;
use crate::cards::left_out;

/// Stands for a sign or a formula that has no form as text.
pub(crate) const LOST: char = '\u{fffd}';
/// Office programs store the characters of these fonts either at their own codes, or this much higher.
const PRIVATE_USE: u32 = 0xF000;
/// The Symbol font from the code 0x20 on, and from 0xA0 on.
const SYMBOL_LOW: &str =
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼";
const SYMBOL_HIGH: &str = "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑";
/// The Wingdings that people type or that Word's autocorrect makes: faces, boxes, bullets, arrows and ticks.
const WINGDINGS: [(u32, &str); 12] = [
    (0x20, " "),
    (0x4A, "☺😐☹"),
    (0x6C, "●○■□☐☐☐◆◆◆❖"),
    (0x78, "☒"),
    (0x81, "①②③④⑤⑥⑦⑧⑨⑩"),
    (0x9E, "·•▪○"),
    (0xA7, "▪☐"),
    (0xAB, "★"),
    (0xD8, "•"),
    (0xDF, "←→↑↓↖↗↙↘←→↑↓"),
    (0xEF, "⇐⇒⇑⇓⇔"),
    (0xFB, "✗✓☒☑"),
];
const WINGDINGS_2: [(u32, &str); 3] = [(0x20, " "), (0x4F, "✗✓☒☑☒☒"), (0xA3, "☐")];

/// The character that `c` shows as in `font`.
pub(crate) fn in_font(c: char, font: &str) -> char {
    let is_private = (PRIVATE_USE..PRIVATE_USE + 0x100).contains(&u32::from(c));
    let ranges: &[(u32, &str)] = match font {
        _ if c.is_control() || u32::from(c) > 0xFF && !is_private => return c,
        "Symbol" => &[(0x20, SYMBOL_LOW), (0xA0, SYMBOL_HIGH), (0xF1, "⟩∫")],
        "Wingdings" => &WINGDINGS,
        "Wingdings 2" => &WINGDINGS_2,
        "Wingdings 3" | "Webdings" | "MT Extra" => &[(0x20, " ")],
        // A bullet that was pasted from a list keeps the Symbol font's code.
        _ if c == '\u{f0b7}' => return '•',
        _ => return if is_private { LOST } else { c },
    };
    let code = u32::from(c) & 0xFF;
    ranges.iter().find_map(|(first, signs)| signs.chars().nth(code.checked_sub(*first)? as usize)).unwrap_or(LOST)
}

/// Leaves out the entries whose question, answer or options have lost a sign.
pub(crate) fn leave_out_incomplete(draft: &mut ImportDraft) {
    let findings = &mut draft.pack.findings;
    draft.pack.entries.retain(|entry| {
        let mut texts = [&entry.answer].into_iter().chain(&entry.details.text).chain(&entry.details.wrong);
        let is_incomplete = texts.any(|text| text.contains(LOST));
        if is_incomplete {
            findings.push(left_out(entry.at, message!("finding-lost-sign"), message!("fix-lost-sign")));
        }
        !is_incomplete
    });
}
