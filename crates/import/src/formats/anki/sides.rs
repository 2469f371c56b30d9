//! Which of a note type's fields are the front and the back of its cards.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::collection::{NoteType, SEPARATOR};
use super::field;
use crate::formats::html::PICTURE;
use crate::tables::Role;
use crate::tables::headings::role;

/// Fields past this one are never looked at.
pub(super) const MOST_FIELDS: usize = 60;
const MOST_TEMPLATES: usize = 10;

/// The fields, by their indices, that one side of a card shows.
#[derive(Clone, Copy, Default)]
pub(super) struct Side {
    pub(super) text: Option<usize>,
    picture: Option<usize>,
}

impl Side {
    /// The file of the picture that this side shows of a note with these `fields`.
    pub(super) fn picture(self, fields: &[&str]) -> Option<String> {
        [self.text, self.picture].into_iter().flatten().find_map(|index| field::picture(fields.get(index)?))
    }
}

/// What one field holds in a sample of the notes.
struct Contents {
    role: Option<Role>,
    /// At least half of the notes have a text in it, or in `has_variety`, a text of their own.
    is_filled: bool,
    has_variety: bool,
    has_texts: bool,
    has_pictures: bool,
}

impl Contents {
    fn of(index: usize, name: &str, sample: &[&str]) -> Self {
        let values = || sample.iter().filter_map(|note| note.split(SEPARATOR).nth(index));
        let texts = values().map(|value| field::plain(value, true).text.replace(PICTURE, ""));
        let texts: Vec<_> = texts.filter(|text| !text.is_empty()).collect();
        Self {
            role: role(name),
            is_filled: texts.len() * 2 >= sample.len(),
            has_variety: HashSet::<_>::from_iter(&texts).len() * 2 >= sample.len(),
            has_texts: !texts.is_empty(),
            has_pictures: values().any(|value| field::picture(value).is_some()),
        }
    }
}

/// Whether a field with this role is named as a question, a word, a meaning, a language or the like.
pub(super) fn is_a_side(role: Option<Role>) -> bool {
    matches!(role, Some(Role::Question | Role::Answer | Role::Correct | Role::Word | Role::Meaning | Role::Side(_)))
}

/// The front and the back of the first card of `note_type` that shows a text or a picture on each, judged by a `sample`
/// of its notes. If no card does, as when each asks by a sound, the two likeliest fields are taken.
pub(super) fn of(note_type: &NoteType, sample: &[&str]) -> [Side; 2] {
    let names: Vec<_> = note_type.fields.iter().take(MOST_FIELDS).map(|field| field.name.as_str()).collect();
    let name = |index: usize| names.get(index).copied().unwrap_or_default();
    let contents: Vec<_> = (0..names.len().max(2)).map(|index| Contents::of(index, name(index), sample)).collect();
    let side = |shown: &[usize]| {
        let likelihood = |&index: &usize| {
            let Contents { role, is_filled, has_variety, .. } = contents[index];
            Reverse((role != Some(Role::Other), is_filled, has_variety, is_a_side(role)))
        };
        Side {
            text: shown.iter().copied().filter(|&index| contents[index].has_texts).min_by_key(likelihood),
            picture: shown.iter().copied().find(|&index| contents[index].has_pictures),
        }
    };
    let mut cards = note_type.templates.iter().take(MOST_TEMPLATES).map(|template| {
        let front = shown_by(&template.front, &names, false);
        let back = shown_by(&template.back, &names, true).into_iter().chain(shown_by(&template.front, &names, true));
        [side(&front), side(&Vec::from_iter(back.filter(|index| !front.contains(index))))]
    });
    let shows_something = |side: &Side| side.text.is_some() || side.picture.is_some();
    cards.find(|sides| sides.iter().all(shows_something)).unwrap_or_else(|| {
        let mut all = Vec::from_iter(0..contents.len());
        let front = side(&all);
        all.retain(|&index| Some(index) != front.text);
        [Side { picture: None, ..front }, side(&all)]
    })
}

/// The indices of the fields that `template` shows, in its order. Until the card `is_turned`, it does not show a field
/// that is typed in or is a hint.
fn shown_by(template: &str, names: &[&str], is_turned: bool) -> Vec<usize> {
    let mut shown = Vec::new();
    for (tag, _) in template.split("{{").skip(1).filter_map(|piece| piece.split_once("}}")) {
        let (filters, name) = tag.rsplit_once(':').unwrap_or(("", tag));
        let is_hidden = !is_turned && ["type", "hint", "tts"].iter().any(|filter| filters.contains(filter));
        let index = names.iter().position(|known| *known == name.trim());
        shown.extend(index.filter(|index| !is_hidden && !shown.contains(index)));
    }
    shown
}
