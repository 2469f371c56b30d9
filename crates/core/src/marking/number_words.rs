//! Numbers that are written in words.

use crate::language::Language;

const MINUS: [&str; 6] = ["minus", "negative", "moins", "menos", "meno", "سالب"];

/// The library has no Arabic. These are the numbers of one word, in each gender and case.
const ARABIC: [(u16, &str); 21] = [
    (0, "صفر"),
    (1, "واحد واحدة"),
    (2, "اثنان اثنين اثنتان اثنتين"),
    (3, "ثلاث ثلاثة"),
    (4, "أربع أربعة اربع اربعة"),
    (5, "خمس خمسة"),
    (6, "ست ستة"),
    (7, "سبع سبعة"),
    (8, "ثمان ثماني ثمانية"),
    (9, "تسع تسعة"),
    (10, "عشر عشرة"),
    (20, "عشرون عشرين"),
    (30, "ثلاثون ثلاثين"),
    (40, "أربعون أربعين اربعون اربعين"),
    (50, "خمسون خمسين"),
    (60, "ستون ستين"),
    (70, "سبعون سبعين"),
    (80, "ثمانون ثمانين"),
    (90, "تسعون تسعين"),
    (100, "مئة مائة"),
    (1_000, "ألف الف"),
];

/// `text` with its numbers in digits: `Apollo 11` for `Apollo eleven`.
pub(super) fn in_digits(text: &str, language: &Language) -> String {
    let (sign, rest) = match text.split_once(' ') {
        Some((first, rest)) if MINUS.contains(&first.to_lowercase().as_str()) => ("-", rest),
        _ => ("", text),
    };
    let converted = match text2num::get_interpreter_for(language.code()) {
        // Below the threshold a number that stands alone would stay a word.
        Some(interpreter) => text2num::replace_numbers_in_text(rest, &interpreter, 0.0),
        None => arabic(rest).unwrap_or_else(|| rest.to_owned()),
    };
    if sign.is_empty() || converted.starts_with(|c: char| c.is_ascii_digit()) {
        format!("{sign}{converted}")
    } else {
        text.to_owned()
    }
}

fn arabic(word: &str) -> Option<String> {
    let (number, _) = ARABIC.iter().find(|(_, words)| words.split(' ').any(|known| known == word))?;
    Some(number.to_string())
}
