//! An imported row that cannot be played, for an editor to mend.

use quizzard_core::Details;

use crate::draft::{DraftEntry, Field};
use crate::item::{Content, Item, LeftOut};

impl LeftOut {
    pub(crate) fn new(after: usize, written: &DraftEntry, details: Details) -> Self {
        let texts = [
            (Field::Answer, Some(written.answer.clone())),
            (Field::Text, details.text),
            (Field::Unit, details.unit),
            (Field::Hint, details.hint),
            (Field::Note, details.note),
            (Field::Source, details.source),
            (Field::Category, details.category),
            (Field::Difficulty, details.difficulty.map(|difficulty| difficulty.to_string())),
            (Field::Points, details.points.map(|points| points.to_string())),
            (Field::Within, details.within),
            (Field::Exact, details.exact.then(|| true.to_string())),
            (Field::Section, details.section),
            (Field::Image, written.picture.as_deref().map(String::from)),
            (Field::ImageText, details.image_text),
            (Field::Mode, details.mode.map(|mode| mode.to_string())),
        ];
        let lists = [(Field::Accept, details.accept), (Field::Wrong, details.wrong)];
        let texts = texts.into_iter().filter_map(|(field, text)| Some((field, Content::Text(text?))));
        let lists = lists.map(|(field, list)| (field, Content::List(list.into_iter().map(Content::Text).collect())));
        let filled = texts.chain(lists).filter(|(_, content)| !content.is_blank());
        let keys = filled.map(|(field, content)| (field.key().to_owned(), content)).collect();
        Self { after, item: Item { keys, ..Item::default() } }
    }
}
