//! Which of the names in a class's lessons are one pupil.

use std::collections::HashMap;

use super::Merge;
use crate::play::name;
use crate::rooms::room::Lesson;

/// The pupils of a class. Names that a room would treat as the same name count as one spelling. A pupil is one
/// spelling, together with any others that the host has merged into it.
#[derive(Clone, Debug, Default)]
pub(super) struct Register {
    spellings: Vec<Spelling>,
    by_key: HashMap<String, usize>,
    /// The spelling of each name exactly as it was written. This is a cache, because working out a name's keys is slow.
    by_name: HashMap<String, usize>,
}

#[derive(Clone, Debug)]
struct Spelling {
    /// The name as it was last written.
    name: String,
    merged_into: Option<usize>,
}

impl Register {
    pub(super) fn new(lessons: &[Lesson], merges: &[Merge]) -> Self {
        let mut register = Self::default();
        for name in lessons.iter().flat_map(|lesson| lesson.names.values()) {
            register.add(name);
        }
        for Merge { spelling, pupil: into } in merges {
            // Two hosts may have merged the same two names at once, each the other way.
            if let Some((merged, kept)) = register.pupil(spelling).zip(register.pupil(into))
                && merged != kept
            {
                register.spellings[merged].merged_into = Some(kept);
            }
        }
        register
    }

    fn add(&mut self, name: &str) {
        let index = self.spelling(name).unwrap_or(self.spellings.len());
        if index == self.spellings.len() {
            self.spellings.push(Spelling { name: String::new(), merged_into: None });
        }
        name.clone_into(&mut self.spellings[index].name);
        if !self.by_name.contains_key(name) {
            self.by_name.insert(name.to_owned(), index);
            for key in name::keys(name) {
                self.by_key.entry(key).or_insert(index);
            }
        }
    }

    /// The number of the spelling that `name` is.
    pub(super) fn spelling(&self, name: &str) -> Option<usize> {
        self.by_name.get(name).or_else(|| name::keys(name).iter().find_map(|key| self.by_key.get(key))).copied()
    }

    /// The number of the spelling that the pupil with this `name` goes by.
    pub(super) fn pupil(&self, name: &str) -> Option<usize> {
        let mut index = self.spelling(name)?;
        while let Some(next) = self.spellings[index].merged_into {
            index = next;
        }
        Some(index)
    }

    pub(super) fn pupils(&self) -> impl Iterator<Item = usize> {
        (0..self.spellings.len()).filter(|&index| self.spellings[index].merged_into.is_none())
    }

    pub(super) fn name(&self, spelling: usize) -> &str {
        &self.spellings[spelling].name
    }

    /// The other spellings of a pupil's name.
    pub(super) fn merged_into(&self, pupil: usize) -> Vec<String> {
        let merged = self.spellings.iter().filter(|spelling| spelling.merged_into.is_some());
        merged.map(|spelling| &spelling.name).filter(|name| self.pupil(name) == Some(pupil)).cloned().collect()
    }
}
