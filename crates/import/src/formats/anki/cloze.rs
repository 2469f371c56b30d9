//! Sentences with deletions: `A {{c1::kid::young animal}} is a goat`.

use html_escape::decode_html_entities;
use quizzard_questions::limits::MAX_DEPTH;

const GAP: &str = "_____";
/// How a card shows a deletion that has no hint.
const CARD_GAP: &str = "[...]";

/// A note's first deletion, as a question. Its texts may still be HTML.
pub(super) struct Cloze {
    pub(super) answer: String,
    pub(super) text: String,
    pub(super) hint: String,
    /// Whether the note has deletions that are not asked.
    pub(super) has_others: bool,
}

/// A stretch of a sentence, and if it is deleted, the number of the card that asks for it.
#[derive(Default)]
struct Part<'a> {
    number: Option<&'a str>,
    text: String,
    hint: String,
}

impl Cloze {
    pub(super) fn of_note(field: &str) -> Option<Self> {
        if !field.contains("{{c") {
            return None;
        }
        let (parts, has_nested) = parts(field);
        Self::of_parts(parts).map(|cloze| Self { has_others: cloze.has_others || has_nested, ..cloze })
    }

    /// Reads the front of an exported card, which carries what it hides in an attribute.
    pub(super) fn of_front(html: &str) -> Option<Self> {
        let mut parts = Vec::new();
        let mut rest = html;
        while let Some((before, after)) = rest.split_once(" data-cloze=\"") {
            let (hidden, after) = after.split_once('"')?;
            let (shown, after) = after.split_once('>')?.1.split_once("</span>")?;
            let hint = if shown == CARD_GAP { "" } else { shown.trim_matches(['[', ']']) };
            parts.push(Part::shown(before.rsplit_once('<')?.0));
            parts.push(Part::deleted(&decode_html_entities(hidden), hint));
            rest = after;
        }
        if parts.is_empty() {
            return None;
        }
        parts.push(Part::shown(rest));
        Self::of_parts(parts)
    }

    /// Reads an exported card that has no such attribute, by what its back has in place of each gap.
    pub(super) fn of_sides(front: &str, back: &str) -> Option<Self> {
        let (start, others) = front.split_once(CARD_GAP)?;
        let mut rest = back.strip_prefix(start)?;
        let mut parts = vec![Part::shown(start)];
        for shown in others.split(CARD_GAP) {
            let (hidden, after) = if shown.is_empty() { (rest, "") } else { rest.split_once(shown)? };
            parts.extend([Part::deleted(hidden, ""), Part::shown(shown)]);
            rest = after;
        }
        Self::of_parts(parts)
    }

    fn of_parts(parts: Vec<Part<'_>>) -> Option<Self> {
        let parts = with_neighbours_joined(parts);
        let asked = parts.iter().find(|part| part.number.is_some())?;
        // Every deletion of the same words becomes a gap, because showing one would give the answer away.
        let is_gap = |part: &Part<'_>| part.number.is_some() && part.text == asked.text;
        Some(Self {
            answer: asked.text.clone(),
            text: parts.iter().map(|part| if is_gap(part) { GAP } else { &part.text }).collect(),
            hint: asked.hint.clone(),
            has_others: parts.iter().any(|part| part.number.is_some() && !is_gap(part)),
        })
    }

    /// Whether what is hidden is a part of a picture.
    pub(super) fn is_occlusion(&self) -> bool {
        self.answer.starts_with("image-occlusion:")
    }
}

impl Part<'_> {
    fn shown(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }

    fn deleted(text: &str, hint: &str) -> Self {
        Self { number: Some("1"), text: text.to_owned(), hint: hint.to_owned() }
    }
}

/// The number in the `{{c1::` that `text` starts with, and what follows it.
fn opening(text: &str) -> Option<(&str, &str)> {
    let rest = text.strip_prefix("{{c")?;
    let (number, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit() && c != ',')?);
    Some((number, rest.strip_prefix("::")?)).filter(|_| !number.is_empty())
}

/// The outermost parts of `field`, and whether any had a deletion inside it.
fn parts(field: &str) -> (Vec<Part<'_>>, bool) {
    let mut parts = vec![Part::default()];
    let mut has_nested = false;
    // For each deletion that is open, whether its hint has begun.
    let mut open: Vec<bool> = Vec::new();
    let mut rest = field;
    while let Some(c) = rest.chars().next() {
        if let Some((number, after)) = opening(rest).filter(|_| open.len() < MAX_DEPTH) {
            if open.is_empty() {
                parts.push(Part { number: Some(number), ..Part::default() });
            } else {
                has_nested = true;
            }
            open.push(false);
            rest = after;
        } else if let Some(after) = rest.strip_prefix("}}").filter(|_| !open.is_empty()) {
            open.pop();
            if open.is_empty() {
                parts.push(Part::default());
            }
            rest = after;
        } else if let (Some(after), Some(in_hint @ false)) = (rest.strip_prefix("::"), open.last_mut()) {
            *in_hint = true;
            rest = after;
        } else {
            match (parts.last_mut(), open.as_slice()) {
                (Some(part), [true]) => part.hint.push(c),
                (Some(part), _) if !open.contains(&true) => part.text.push(c),
                _ => {}
            }
            rest = &rest[c.len_utf8()..];
        }
    }
    if let Some(unclosed) = parts.last_mut() {
        unclosed.number = None;
    }
    (parts, has_nested)
}

/// Makes one deletion of `{{c1::Marie}} {{c1::Curie}}`.
fn with_neighbours_joined(parts: Vec<Part<'_>>) -> Vec<Part<'_>> {
    let is_spacing = |part: &Part<'_>| {
        part.number.is_none() && decode_html_entities(&part.text).chars().all(|c| c.is_whitespace() || c == '-')
    };
    let mut joined: Vec<Part<'_>> = Vec::new();
    for part in parts {
        match joined.as_mut_slice() {
            [.., earlier, between] if part.number.is_some() && earlier.number == part.number && is_spacing(between) => {
                earlier.text.extend([between.text.as_str(), &part.text]);
                if earlier.hint.is_empty() {
                    earlier.hint = part.hint;
                }
                joined.pop();
            }
            _ => joined.push(part),
        }
    }
    joined
}
