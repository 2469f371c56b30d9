//! A field of an Anki note as plain text.

use html_escape::decode_html_entities;
use percent_encoding::percent_decode_str;

use crate::formats::html::{self, PICTURE};

/// A line with more words than this is taken as part of a sentence, and not as one of several answers.
const MOST_WORDS_IN_AN_ALTERNATIVE: usize = 4;
const POINTS_AT_A_PICTURE: [&str; 6] = ["this", "these", "shown", "pictured", "picture", "image"];

pub(super) struct Plain {
    pub(super) text: String,
    /// Whether a picture stood beside the text.
    pub(super) lost_picture: bool,
}

/// Turns `field` into plain text. If the field makes no sense without its sound or picture, the text ends with a
/// [`PICTURE`].
pub(super) fn plain(field: &str, is_html: bool) -> Plain {
    // The back of a card repeats the front above this rule.
    let own = field.split_once("<hr id=answer>").map_or(field, |(_, back)| back);
    let silent = without(own, "[sound:", "]");
    let has_sound = silent.len() < own.len();
    let bare = without(&silent, "[[type:", "]]");
    let shown = if is_html { html::to_lines(&bare) } else { bare };
    let has_picture = shown.contains(PICTURE);
    let mut text = joined(&without_furigana(&shown.replace(PICTURE, " ")));
    let is_only_media = text.is_empty() && (has_sound || has_picture);
    let needs_media = is_only_media || has_picture && asks_about_a_picture(&text);
    if needs_media {
        text.push(PICTURE);
    }
    Plain { text, lost_picture: has_picture && !needs_media }
}

/// The file of the first picture in `field`.
pub(super) fn picture(field: &str) -> Option<String> {
    let (tag, _) = field.split_once("<img")?.1.split_once('>')?;
    let (_, value) = tag.split_once(" src=")?;
    let file = match value.strip_prefix(['"', '\'']) {
        Some(quoted) => quoted.split(&value[..1]).next()?,
        None => value.split(' ').next()?,
    };
    let file = percent_decode_str(&decode_html_entities(file)).decode_utf8_lossy().into_owned();
    Some(file).filter(|file| !file.is_empty())
}

pub(super) fn without_pictures(field: &str) -> String {
    without(field, "<img", ">")
}

pub(super) fn asks_about_a_picture(text: &str) -> bool {
    let points = |word: &str| POINTS_AT_A_PICTURE.iter().any(|known| known.eq_ignore_ascii_case(word));
    text.ends_with('?') && text.split([' ', '?', ',']).any(points)
}

fn without(text: &str, start: &str, end: &str) -> String {
    let mut pieces = text.split(start);
    let first = pieces.next();
    first.into_iter().chain(pieces.map(|piece| piece.split_once(end).map_or(piece, |(_, rest)| rest))).collect()
}

/// Joins the lines of a field. If all are short they are joined as alternatives, with slashes. Otherwise they are taken
/// as one text that was broken to fit the card.
fn joined(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let stands_alone = |line: &&str| {
        let is_short = line.split_whitespace().count() <= MOST_WORDS_IN_AN_ALTERNATIVE;
        let is_in_a_sentence = line.ends_with([',', ';', ':', '.', '?', '!']) || line.contains("_____");
        let is_remark = line.starts_with(['(', '[', '/']);
        is_short && !is_in_a_sentence && !is_remark
    };
    lines.join(if lines.iter().all(stands_alone) { " / " } else { " " })
}

fn is_ideograph(c: char) -> bool {
    matches!(c, '々' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}')
}

fn is_kana(c: char) -> bool {
    matches!(c, '\u{3041}'..='\u{30ff}')
}

/// Makes `お 茶[ちゃ]` into `お茶`. The space is no part of the text: it shows Anki where the reading starts.
fn without_furigana(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut pieces = text.split('[');
    let mut base = pieces.next().unwrap_or_default();
    for piece in pieces {
        let is_reading = |reading: &str| {
            let is_attached = base.ends_with(|c: char| !c.is_whitespace());
            let is_japanese = reading.starts_with(is_kana);
            let is_gap = reading == "...";
            !is_gap && (base.ends_with(is_ideograph) || is_attached && is_japanese)
        };
        if let Some((_, after)) = piece.split_once(']').filter(|(reading, _)| is_reading(reading)) {
            let (before, word) = base.rsplit_once(' ').unwrap_or(("", base));
            let parts_words = before.ends_with(|c: char| c.is_ascii());
            plain.extend([before, if parts_words { " " } else { "" }, word]);
            base = after;
        } else {
            plain.extend([base, "["]);
            base = piece;
        }
    }
    plain + base
}
