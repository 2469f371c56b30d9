//! A file's bytes as text that every parser accepts.

use std::borrow::Cow;
use std::ops::Range;

use quizzard_core::text;

/// The start of the private-use range whose characters stand in for control characters. A parser gives up on a whole
/// file for one control character, so each is replaced before parsing, and restored afterwards to be reported against
/// its own entry.
const STAND_INS: u32 = 0x10_FF00;

/// The text that positions refer to: line ends are `\n`, and control characters have stand-ins.
#[derive(Default)]
pub struct Source {
    /// The file's text.
    pub text: String,
    /// For a workbook of several sheets, where each starts, and its name.
    pub sheets: Vec<(usize, String)>,
}

impl Source {
    /// The source of a file whose decoded text is `raw`.
    pub fn new(raw: &str) -> Self {
        let mut text = String::with_capacity(raw.len());
        let plain = raw.bytes().position(|byte| !matches!(byte, b'\n' | b' '..=b'~')).unwrap_or(raw.len());
        text.push_str(&raw[..plain]);
        let mut chars = raw[plain..].trim_end_matches('\u{1a}').chars().peekable();
        while let Some(c) = chars.next() {
            match c {
                '\n' | '\t' | ' '..='~' => text.push(c),
                '\r' if matches!(chars.peek(), Some('\n')) => {}
                '\r' => text.push('\n'),
                '\u{feff}' => {}
                '\u{b}' | '\u{c}' | '\u{85}' | '\u{a0}' | '\u{2028}' | '\u{2029}' => text.push(' '),
                _ if c.is_control() => text.extend(char::from_u32(STAND_INS + u32::from(c))),
                _ => text.push(c),
            }
        }
        if text.trim_start().starts_with("```") {
            blank(&mut text, "```");
        }
        // JSON has no comments, but people write them.
        let first_line = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with("//"));
        if first_line.is_some_and(|line| line.starts_with(['{', '['])) {
            blank(&mut text, "//");
        }
        Self { text, sheets: Vec::new() }
    }
}

/// Empties the lines that start with `mark`, such as the fence around text copied from a web page.
fn blank(text: &mut String, mark: &str) {
    *text =
        text.split_inclusive('\n').map(|line| if line.trim_start().starts_with(mark) { "\n" } else { line }).collect();
}

fn original(c: char) -> Option<char> {
    char::from_u32(u32::from(c).checked_sub(STAND_INS)?).filter(|c| c.is_control())
}

/// A piece of a [`Source`] with its control characters put back.
pub fn restore(piece: &str) -> Cow<'_, str> {
    if piece.is_ascii() { piece.into() } else { piece.chars().map(|c| original(c).unwrap_or(c)).collect() }
}

/// A piece of a [`Source`] as one line that is safe to print.
pub fn printable(piece: &str) -> String {
    text::printable(&restore(piece).replace(['\t', '\n'], " "))
}

/// The offset at which the line that holds the offset `at` starts.
pub(crate) fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |end| end + 1)
}

/// Whether `at` is in any of the `spans`, which are in order and do not overlap.
pub fn is_within(spans: &[Range<usize>], at: usize) -> bool {
    spans.get(spans.partition_point(|span| span.end <= at)).is_some_and(|span| span.contains(&at))
}
