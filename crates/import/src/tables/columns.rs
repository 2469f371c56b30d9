//! A table's columns, and the uses that they could be put to.

use quizzard_core::{Difficulty, Mode};
use quizzard_messages::message;
use quizzard_questions::problem::quoted;
use quizzard_questions::read::Halves;
use quizzard_questions::read::draft::Switch;
use quizzard_questions::read::unit::is_number;
use quizzard_questions::{Field, Finding};

use super::header::{self, WIDEST};
use super::key::position;
use super::{Key, Parts, Role, Row, choices, headings, round_name};
use crate::ReadOptions;
use crate::weighing::profile::{Profile, bare_points, share};

/// Every reading is judged by this many rows, so that a large file costs no more than a small one.
pub(crate) const SAMPLE_ROWS: usize = 400;
/// The most columns that are tried as the answers or the clues when no heading settles it.
const MOST_TRIED: usize = 10;

/// What is known of a table before any use is chosen.
pub(crate) struct TableSummary<'a> {
    pub(crate) header: Option<&'a Row>,
    pub(crate) rows: Vec<&'a Row>,
    /// The columns with anything in them.
    pub(crate) used: Vec<usize>,
    pub(crate) profiles: Vec<Profile>,
    roles: Vec<Option<Role>>,
}

/// One use of a table's columns.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Columns {
    pub(crate) answer: usize,
    pub(crate) text: Option<usize>,
    /// The options of a multiple-choice file, and how `answer` names the right one.
    pub(crate) options: Vec<usize>,
    pub(crate) key: Option<Key>,
}

impl Columns {
    /// Whether `column` holds the answers or the clues.
    pub(crate) fn is_a_side(&self, column: usize) -> bool {
        column == self.answer || Some(column) == self.text
    }

    /// Exchanges the answers and the clues.
    pub(crate) fn swap(&mut self) {
        if let Some(text) = self.text {
            *self = Self { answer: text, text: Some(self.answer), options: Vec::new(), key: None };
        }
    }

    /// The right answers in `row`.
    pub(crate) fn answers<'r>(&self, row: &'r Row) -> Vec<&'r str> {
        let given = row.get(self.answer);
        let Some(key) = self.key else { return vec![given] };
        let options = choices::in_row(row, &self.options);
        let chosen = key.chosen_loosely(given, &options);
        if !chosen.is_empty() {
            return chosen.into_iter().map(|place| options[place]).collect();
        }
        // The answer names no option, so it is usually kept as written: a quiz may mix in open questions, and an option
        // may be mistyped.
        let names_a_missing_option = choices::count(&options) > 0 && key.could_name(given);
        if names_a_missing_option { Vec::new() } else { vec![given] }
    }
}

impl<'a> TableSummary<'a> {
    pub(crate) fn new(Parts { header, body, .. }: Parts<'a>, options: &ReadOptions) -> Self {
        let is_a_heading =
            |row: &Row| row.section().is_some() || !row.is_wide() && round_name::is_name(row.first_text());
        let entries: Vec<_> = body.iter().filter(|row| !is_a_heading(row)).take(SAMPLE_ROWS).collect();
        let rows = if entries.is_empty() { body.iter().take(SAMPLE_ROWS).collect() } else { entries };
        let width = rows.iter().copied().chain(header).map(|row| row.cells.len()).max().unwrap_or(0).min(WIDEST);
        let profiles: Vec<_> = (0..width).map(|column| Profile::of(rows.iter().map(|row| row.get(column)))).collect();
        let used = (0..width).filter(|&column| profiles[column].count > 0).collect();
        let mut roles = header.map(header::roles).unwrap_or_default();
        for (number, key) in options.other_columns.range(1..width + 1) {
            roles.resize(roles.len().max(*number), None);
            roles[number - 1] = Some(Role::filling(key));
        }
        Self { header, rows, used, profiles, roles }
    }

    pub(crate) fn role(&self, column: usize) -> Option<Role> {
        self.roles.get(column).copied().flatten()
    }

    /// The heading of `column`, which is empty if the table has no header.
    pub(crate) fn heading(&self, column: usize) -> &str {
        self.header.map_or("", |header| header.get(column))
    }

    pub(crate) fn holds_questions(&self, column: usize) -> bool {
        self.role(column) == Some(Role::Question) || self.profiles[column].asks()
    }

    pub(crate) fn with_role(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |&column| self.role(column) == Some(role))
    }

    /// The column that the header says has the answers.
    pub(crate) fn headed_answer(&self, options: &ReadOptions) -> Option<usize> {
        let is_in_language = |&column: &usize| match (self.role(column), &options.language) {
            (Some(Role::Side(Some(code))), Some(language)) => code == language.code(),
            _ => false,
        };
        let named = [Role::Correct, Role::Answer, Role::Word].into_iter().flat_map(|role| self.with_role(role));
        // A column headed "correct" is not always the answers: a learner's file may use it to count right attempts.
        let is_quiz = self.profiles.iter().any(Profile::asks)
            || [Role::Question, Role::Option].into_iter().any(|role| self.with_role(role).next().is_some());
        let is_a_tally =
            |column: usize| !is_quiz && self.profiles[column].repeats() && self.profiles[column].numbers > 0.9;
        let mut named = named
            .filter(|&column| self.used.contains(&column) && !is_a_tally(column) && !self.is_a_second_spelling(column));
        named.next().or_else(|| self.used.iter().copied().find(is_in_language).filter(|_| !options.swap))
    }

    /// The column that the header says has the clues for `answer`.
    pub(crate) fn headed_text(&self, answer: usize) -> Option<usize> {
        let roles = [Role::Question, Role::Meaning, Role::Field(Field::Hint), Role::Word];
        let mut headed = roles.into_iter().flat_map(|role| self.with_role(role));
        headed.find(|column| *column != answer && self.used.contains(column) && !self.is_a_second_spelling(*column))
    }

    /// Every use that the header and the person's own `options` leave open.
    pub(crate) fn uses(&self, options: &ReadOptions) -> Result<Vec<Columns>, Finding> {
        let named_answer = options.answer_column.as_deref().map(|name| self.by_name(name)).transpose()?;
        let named_text = match options.text_column.as_deref() {
            Some("none") => Some(None),
            name => name.map(|name| self.by_name(name).map(Some)).transpose()?,
        };
        let tried = || self.used.iter().copied().take(MOST_TRIED);
        let answers: Vec<_> =
            match named_answer.or(self.headed_answer(options).filter(|&headed| named_text != Some(Some(headed)))) {
                Some(answer) => vec![answer],
                None => tried().filter(|&column| named_text != Some(Some(column))).collect(),
            };
        // A column of pictures is not tried as the clues, because a file name is no clue and often gives the answer
        // away.
        let could_be_clues = |column: usize| {
            self.profiles[column].pictures <= 0.5 && self.role(column) != Some(Role::Field(Field::ImageText))
        };
        let mut uses = Vec::new();
        for answer in answers {
            let clues = tried().filter(|&column| column != answer && could_be_clues(column));
            let texts: Vec<_> = match named_text.or(self.headed_text(answer).map(Some)) {
                Some(text) => vec![text],
                None => clues.map(Some).chain([None]).collect(),
            };
            for text in texts {
                let keyed = self.keyed_uses(answer, text, options);
                if keyed.is_empty() {
                    uses.push(Columns { answer, text, options: Vec::new(), key: None });
                }
                uses.extend(keyed);
            }
        }
        Ok(uses)
    }

    fn by_name(&self, name: &str) -> Result<usize, Finding> {
        let is_named = |&column: &usize| {
            self.header.is_some_and(|header| header.get(column).to_lowercase() == name.to_lowercase())
        };
        let found = self.used.iter().copied().find(is_named).or(position(name));
        found.filter(|column| self.used.contains(column)).ok_or_else(|| {
            let fix = message!("fix-no-column", most = self.used.last().map_or(1, |last| last + 1));
            Finding::error("no_column", 0, message!("finding-no-column", name = quoted(name)), fix)
        })
    }

    /// The key of an entry that each column fills, with `columns` as the answers and the clues.
    pub(crate) fn fields(&self, columns: &Columns) -> Vec<(Field, usize)> {
        let mut fields = vec![(Field::Answer, columns.answer)];
        fields.extend(columns.text.map(|text| (Field::Text, text)));
        let headed = (0..self.roles.len()).filter_map(|column| match self.role(column)? {
            Role::Field(field) => Some((field, self.meant_by(field, column, columns.answer)?, column)),
            _ => None,
        });
        let (mut as_headed, otherwise): (Vec<_>, Vec<_>) = headed.partition(|(headed, meant, _)| headed == meant);
        // Round columns go last, so that one becomes the category only if there is no plain category column.
        as_headed.sort_by_key(|&(_, _, column)| headings::round_noun(self.heading(column)).is_some());
        for (_, field, column) in as_headed.into_iter().chain(otherwise) {
            if fields.iter().all(|&(taken, at)| taken != field && at != column) {
                fields.push((field, column));
            }
        }
        fields
    }

    /// Checks the `field` that a heading names against the column's cells, and returns the field that they really fill,
    /// if any. For example, a unit of a course, or a level that is not one of our difficulties, is a category.
    fn meant_by(&self, field: Field, column: usize, answer: usize) -> Option<Field> {
        let cells: Vec<_> = self.rows.iter().map(|row| row.get(column)).filter(|cell| !cell.is_empty()).collect();
        let are_mostly = |test: fn(&str) -> bool| cells.is_empty() || share(&cells, |cell| test(cell)) >= 0.5;
        let measures = || {
            self.rows.iter().any(|row| !row.get(column).is_empty() && is_number(row.get(answer)))
                && are_mostly(|cell| !cell.ends_with(|c: char| c.is_ascii_digit()))
        };
        let is_points = |cell: &str| is_number(bare_points(cell)) || bare_points(cell).parse::<Halves>().is_ok();
        match field {
            Field::Unit if !measures() => Some(Field::Category),
            Field::Difficulty if !are_mostly(|cell| cell.parse::<Difficulty>().is_ok()) => Some(Field::Category),
            Field::Points if !are_mostly(is_points) => None,
            Field::Within if !are_mostly(is_number) => None,
            Field::Exact if !are_mostly(|cell| cell.parse::<Switch>().is_ok()) => None,
            Field::Mode if !are_mostly(|cell| cell.parse::<Mode>().is_ok()) => None,
            _ => Some(field),
        }
    }
}
