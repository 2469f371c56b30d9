//! Which columns hold a question's options, and how its answer names one of them.

use std::collections::HashSet;

use quizzard_questions::Field;

use super::uses::{REPEATABLE, Use};
use super::{Columns, Key, Role, TableSummary, choices, headings, key};
use crate::ReadOptions;
use crate::weighing::profile::share;

/// The share of rows in which a key must name an option.
const KEY_FITS: f32 = 0.8;
const MOST_OPTIONS: usize = 6;

/// A row's answer as it is written, and its options.
type Question<'r> = (&'r str, Vec<&'r str>);

impl TableSummary<'_> {
    /// The uses in which `answer` names one of a question's options, with the keys that fit best.
    pub(crate) fn keyed_uses(&self, answer: usize, text: Option<usize>, asked: &ReadOptions) -> Vec<Columns> {
        // Rows that are numbered 1, 2, 3 would seem to name their first, second and third options.
        let numbers_the_rows = (self.profiles[answer].counts_up || self.headed(answer) == Some(Role::Other))
            && Some(answer) < text
            && !matches!(self.headed(answer), Some(Role::Answer | Role::Correct));
        let is_chosen = |column: usize| self.chosen(column) == Some(Use::Option);
        if numbers_the_rows && !self.used.iter().any(|&column| is_chosen(column)) {
            return Vec::new();
        }
        let Some(options) = self.options_of_a_key(answer, text).or_else(|| self.likely_options(answer, text)) else {
            return Vec::new();
        };
        let keys = self.best_keys(answer, &options, asked.first_option);
        keys.into_iter()
            .map(|key| Columns { options: options.clone(), key: Some(key), ..Columns::plain(answer, text) })
            .collect()
    }

    /// `columns` with the answers and the clues exchanged. If that makes a column of options' letters the answers, they
    /// give their options as ever.
    pub(crate) fn swapped(&self, columns: &Columns, asked: &ReadOptions) -> Columns {
        let mut swapped = columns.clone();
        swapped.swap();
        let text = swapped.lists().find_map(|(_, text)| text);
        let key =
            swapped.lists().map(|(answer, _)| answer).find(|&answer| self.options_of_a_key(answer, text).is_some());
        key.and_then(|key| self.keyed_uses(key, text, asked).into_iter().next()).unwrap_or(swapped)
    }

    /// The options that `answer` names, if it holds nothing but their letters or numbers. Such a column means nothing
    /// without its options, so they are taken even from columns that were left out.
    pub(crate) fn options_of_a_key(&self, answer: usize, text: Option<usize>) -> Option<Vec<usize>> {
        let is_spare = |column: usize| {
            let has_no_other_use = match self.chosen(column) {
                None | Some(Use::LeftOut | Use::Option | Use::Fills(Field::Answer | Field::Text | Field::Wrong)) => {
                    true
                }
                // Of two columns with a key that only one can fill, the second is left out.
                Some(own @ Use::Fills(field)) => {
                    !REPEATABLE.contains(&field) && (0..column).any(|earlier| self.chosen(earlier) == Some(own))
                }
            };
            column != answer && Some(column) != text && has_no_other_use
        };
        let is_named = |&column: &usize| {
            let is_chosen = self.chosen(column) == Some(Use::Option);
            is_spare(column) && (is_chosen || self.is_headed_as_an_option(column) || self.lists_options(column))
        };
        let named = self.in_lettered_order((0..self.profiles.len()).filter(is_named).collect());
        let cells = &self.profiles[answer];
        let is_said_to_be_a_key = self.headed(answer) == Some(Role::Correct);
        let are_letters = self.holds_letters(answer);
        let are_numbers = cells.keys > KEY_FITS && cells.numbers > KEY_FITS;
        if !(are_letters || are_numbers && (is_said_to_be_a_key || !named.is_empty() || cells.repeats())) {
            return None;
        }
        if are_letters && !named.is_empty() {
            return Some(named);
        }
        let options = if named.is_empty() {
            let fewest = if are_letters || is_said_to_be_a_key { 2 } else { 3 };
            let could_be_option = |column: usize| is_spare(column) && !self.profiles[column].repeats();
            self.unnamed_options(answer, text?, fewest, could_be_option)?
        } else {
            named
        };
        let questions = self.questions(answer, &options);
        let fits =
            [Key::Letter, Key::Number(1), Key::Number(0)].into_iter().any(|key| fit(key, &questions) >= KEY_FITS);
        fits.then_some(options)
    }

    /// Whether nearly all of `column` is the letters of options.
    pub(crate) fn holds_letters(&self, column: usize) -> bool {
        let given = || self.rows.iter().map(|row| row.get(column)).filter(|cell| !cell.is_empty());
        given().filter(|cell| key::is_letter(cell)).count() as f32 > KEY_FITS * self.profiles[column].count as f32
    }

    /// The columns that the person, the header or their place shows to be options, if the answers bear that out.
    fn likely_options(&self, answer: usize, text: Option<usize>) -> Option<Vec<usize>> {
        let is_chosen = |column: usize| self.chosen(column) == Some(Use::Option);
        let is_an_option = |&column: &usize| {
            let is_headed = self.chosen(column).is_none() && self.is_headed_as_an_option(column);
            column != answer && Some(column) != text && (is_headed || is_chosen(column))
        };
        let named = self.in_lettered_order((0..self.profiles.len()).filter(is_an_option).collect());
        let has_typed_rows = || !named.is_empty() && self.rows.iter().any(|row| choices::is_typed(row));
        if named.iter().any(|&column| is_chosen(column)) || self.role(answer) == Some(Role::Correct) && has_typed_rows()
        {
            return Some(named);
        }
        let are_headed = !named.is_empty();
        let is_open = |column: usize| self.chosen(column).is_none();
        let options = if are_headed { named } else { self.unnamed_options(answer, text?, 3, is_open)? };
        let is_answer_headed = self.role(answer).is_some();
        let mut questions = self.questions(answer, &options);
        if !is_answer_headed && questions.len() * 2 < self.rows.len() {
            return None;
        }
        if are_headed && is_answer_headed {
            keep_those_with_options(&mut questions);
        }
        // One sheet may give some answers by their letter and others in full.
        let is_named_somehow = |(given, options): &Question<'_>| !Key::InFull.chosen_loosely(given, options).is_empty();
        let enough = match are_headed {
            true if is_answer_headed && share(&questions, is_named_somehow) >= 0.5 => f32::MIN_POSITIVE,
            true => 0.5,
            false => KEY_FITS,
        };
        Key::ALL.into_iter().any(|key| fit(key, &questions) >= enough).then_some(options)
    }

    /// The keys by which `answer` names one of the `options` in the most rows. There is always at least one.
    fn best_keys(&self, answer: usize, options: &[usize], first_option: Option<usize>) -> Vec<Key> {
        let mut questions = self.questions(answer, options);
        keep_those_with_options(&mut questions);
        // The number of the first option says nothing about answers that are letters or are written in full.
        let is_allowed = |key: &Key| !matches!((key, first_option), (Key::Number(own), Some(first)) if *own != first);
        let fits: Vec<_> = Key::ALL.into_iter().filter(is_allowed).map(|key| (key, fit(key, &questions))).collect();
        let best = fits.iter().map(|&(_, fit)| fit).fold(f32::MIN_POSITIVE, f32::max);
        let keys: Vec<_> = fits.into_iter().filter(|&(_, fit)| fit >= best).map(|(key, _)| key).collect();
        match first_option.map(Key::Number) {
            Some(asked) if keys.contains(&asked) => vec![asked],
            Some(_) => self.best_keys(answer, options, None),
            _ if keys.is_empty() => vec![if self.holds_letters(answer) { Key::Letter } else { Key::InFull }],
            _ => keys,
        }
    }

    /// The rows that give an answer.
    fn questions(&self, answer: usize, options: &[usize]) -> Vec<Question<'_>> {
        let given = self.rows.iter().filter(|row| !row.get(answer).is_empty());
        given.map(|row| (row.get(answer), choices::in_row(row, options))).collect()
    }

    /// Whether most cells of `column` each hold all of a question's options, with their letters.
    fn lists_options(&self, column: usize) -> bool {
        share(&self.rows, |row| choices::are_lettered_in(row.get(column))) >= KEY_FITS
    }

    fn is_headed_as_an_option(&self, column: usize) -> bool {
        self.headed(column) == Some(Role::Option) && !headings::is_a_remark(self.heading(column))
    }

    /// Sorts `options` by their headings, because the answer B means the column headed B, wherever that stands.
    fn in_lettered_order(&self, mut options: Vec<usize>) -> Vec<usize> {
        let label = |column: &usize| self.heading(*column).chars().last().map(|last| last.to_ascii_lowercase());
        let are_labelled = options.iter().all(|&column| self.is_headed_as_an_option(column))
            && options.iter().map(label).collect::<HashSet<_>>().len() == options.len();
        if are_labelled && options.len() < 10 {
            options.sort_by_key(label);
        }
        options
    }

    /// The run of `fewest` or more columns after the questions, on one side of the `answer`, that no heading explains.
    fn unnamed_options(
        &self,
        answer: usize,
        text: usize,
        fewest: usize,
        is_free: impl Fn(usize) -> bool,
    ) -> Option<Vec<usize>> {
        let first = if answer == text + 1 { answer + 1 } else { text + 1 };
        let could_be_option = |&column: &usize| {
            column != answer && self.headed(column).is_none() && self.used.contains(&column) && is_free(column)
        };
        let options: Vec<_> = (first..).take_while(could_be_option).take(MOST_OPTIONS).collect();
        let is_quiz = self.holds_questions(text) || self.profiles[text].sentences > 0.5;
        (is_quiz && options.len() >= fewest).then_some(options)
    }
}

/// The share of `questions` in which `key` names an option.
fn fit(key: Key, questions: &[Question<'_>]) -> f32 {
    share(questions, |(given, options)| !key.chosen(given, options).is_empty())
}

/// In a quiz of many kinds of question, only those with options say how the right one is named.
fn keep_those_with_options(questions: &mut Vec<Question<'_>>) {
    let has_options = |(_, options): &Question<'_>| choices::count(options) > 1;
    if questions.iter().any(has_options) {
        questions.retain(has_options);
    }
}
