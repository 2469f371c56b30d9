//! Whether a question's options keep the order in which its file has them.

use std::collections::HashSet;

use quizzard_core::Reference;
use quizzard_messages::message;
use quizzard_questions::read::{Draft, restore};
use quizzard_questions::{Finding, Question};

use super::left_out;

/// With this many questions whose answers are all in one place, the file is taken to expect a shuffle.
const FEWEST_TO_SHOW_A_HABIT: usize = 3;

/// A question's options as its file has them.
#[derive(Default)]
pub(crate) struct WrittenOrder {
    /// Every option, the right one too. One that cannot be shown is empty, and keeps its place.
    options: Vec<String>,
    /// The file letters or numbers the options, and does not ask for a shuffle.
    pub(crate) is_lettered: bool,
}

impl WrittenOrder {
    pub(super) fn record(&mut self, options: &[impl AsRef<str>]) {
        self.options = options.iter().map(|option| restore(option.as_ref().trim()).into_owned()).collect();
        while self.options.pop_if(|option| option.is_empty()).is_some() {}
    }

    /// Whether `answer` speaks of the other options, as "Both A and B" does, and so can only be picked among them.
    pub(super) fn is_needed_by(&self, answer: &str) -> bool {
        let mut options =
            self.options.iter().map(String::as_str).filter(|option| *option != answer).collect::<Vec<_>>();
        options.push(answer);
        options.len() > 1 && Reference::among(&options).pop().flatten().is_some()
    }

    /// Gives `entry` its `position` if the options are lettered, or if one is true only in their written order. Fails
    /// if an option names others by letters that would no longer be theirs.
    pub(super) fn apply(&self, entry: &mut Question, lettered: &mut Lettered) -> Result<(), Finding> {
        let Some(index) = self.options.iter().position(|option| *option == entry.answer) else { return Ok(()) };
        if entry.details.wrong.is_empty() || entry.details.position.is_some() {
            return Ok(());
        }
        let references = Reference::among(&self.options);
        // An option that speaks of those before it cannot be meant to come first.
        if references[0].is_some() {
            return Ok(());
        }
        let is_shown = |option: &&String| **option == entry.answer || entry.details.wrong.contains(option);
        let last_to_name_others = references.iter().rposition(|&found| found == Some(Reference::Labels));
        if let Some(last) = last_to_name_others
            && HashSet::<_>::from_iter(self.options[..last].iter().filter(is_shown)).len() < last
        {
            return Err(left_out(entry.at, message!("finding-lost-option"), message!("fix-lost-option")));
        }
        // "All of the above" is listed last anyway, so it needs the written order only if a plain option follows it.
        let sums_up_only_some = references.windows(2).any(|pair| pair[0].is_some() && pair[1].is_none());
        let is_needed = last_to_name_others.is_some() || sums_up_only_some;
        if self.is_lettered || is_needed {
            let wrong_before = self.options[..index].iter().filter(is_shown).count();
            entry.details.position = u8::try_from(wrong_before + 1).ok();
        }
        if self.is_lettered {
            lettered.places.push(index);
            lettered.may_be_shuffled.extend((!is_needed).then_some(entry.at));
        }
        Ok(())
    }
}

/// A file's questions with lettered or numbered options.
#[derive(Default)]
pub(crate) struct Lettered {
    /// The index of each one's answer among its options.
    places: Vec<usize>,
    /// The offsets of those whose options are true in any order.
    may_be_shuffled: HashSet<usize>,
}

impl Lettered {
    /// Takes `position` away again if the answer is always in one place, because the order would give it away.
    pub(crate) fn settle(&self, pack: &mut Draft) {
        let is_a_habit =
            self.places.len() >= FEWEST_TO_SHOW_A_HABIT && self.places.iter().all(|&place| place == self.places[0]);
        if !is_a_habit || self.may_be_shuffled.is_empty() {
            return;
        }
        for entry in pack.entries.iter_mut().filter(|entry| self.may_be_shuffled.contains(&entry.at)) {
            entry.details.position = None;
        }
        pack.note(message!("note-answer-in-one-place"));
    }
}
