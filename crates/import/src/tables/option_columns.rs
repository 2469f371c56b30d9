//! Which columns hold a question's options, and how its answer names one of them.

use std::collections::HashSet;

use super::{Columns, Key, Role, TableSummary, choices, headings};
use crate::ReadOptions;
use crate::weighing::profile::share;

/// The share of rows in which a key must name an option.
const KEY_FITS: f32 = 0.8;
const MOST_OPTIONS: usize = 6;

impl TableSummary<'_> {
    /// The uses in which `answer` names one of a question's options, with the keys that fit best.
    pub(crate) fn keyed_uses(&self, answer: usize, text: Option<usize>, asked: &ReadOptions) -> Vec<Columns> {
        let is_an_option = |&column: &usize| column != answer && !headings::is_a_remark(self.heading(column));
        let mut headed: Vec<_> = self.with_role(Role::Option).filter(is_an_option).collect();
        // The answer B means the column headed B, wherever that stands.
        let label = |column: &usize| self.heading(*column).chars().last().map(|last| last.to_ascii_lowercase());
        if headed.iter().map(label).collect::<HashSet<_>>().len() == headed.len() && headed.len() < 10 {
            headed.sort_by_key(label);
        }
        let are_headed = !headed.is_empty();
        let options =
            if are_headed { headed } else { text.map(|text| self.unnamed_options(answer, text)).unwrap_or_default() };
        let given: Vec<_> = self.rows.iter().filter(|row| !row.get(answer).is_empty()).collect();
        if options.is_empty() || self.role(answer).is_none() && given.len() * 2 < self.rows.len() {
            return Vec::new();
        }
        let mut questions: Vec<_> = given.iter().map(|row| (row.get(answer), choices::in_row(row, &options))).collect();
        // In a quiz of many kinds of question, only those with options say how the right one is named.
        let has_options = |(_, options): &(&str, Vec<&str>)| choices::count(options) > 1;
        if are_headed && self.role(answer).is_some() && questions.iter().any(has_options) {
            questions.retain(has_options);
        }
        let fit = |key: Key| share(&questions, |(given, options)| !key.chosen(given, options).is_empty());
        let is_allowed = |key: &Key| asked.first_option.is_none_or(|first| *key == Key::Number(first));
        let fits: Vec<_> = Key::ALL.into_iter().filter(is_allowed).map(|key| (key, fit(key))).collect();
        // One sheet may give some answers by their letter and others in full.
        let is_named_somehow =
            |(given, options): &(&str, Vec<&str>)| !Key::InFull.chosen_loosely(given, options).is_empty();
        let enough = match self.with_role(Role::Option).next() {
            Some(_) if self.role(answer).is_some() && share(&questions, is_named_somehow) >= 0.5 => f32::MIN_POSITIVE,
            Some(_) => 0.5,
            None => KEY_FITS,
        };
        let best = fits.iter().map(|&(_, fit)| fit).fold(enough, f32::max);
        let columns = |(key, _)| Columns { answer, text, options: options.clone(), key: Some(key) };
        fits.into_iter().filter(|&(_, fit)| fit >= best).map(columns).collect()
    }

    /// The three or more columns after the questions, on one side of the `answer`.
    fn unnamed_options(&self, answer: usize, text: usize) -> Vec<usize> {
        let first = if answer == text + 1 { answer + 1 } else { text + 1 };
        let could_be_option =
            |&column: &usize| column != answer && self.role(column).is_none() && self.used.contains(&column);
        let options: Vec<_> = (first..).take_while(could_be_option).take(MOST_OPTIONS).collect();
        let is_quiz = self.holds_questions(text) || self.profiles[text].sentences > 0.5;
        if is_quiz && options.len() >= 3 { options } else { Vec::new() }
    }
}
