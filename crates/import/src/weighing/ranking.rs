//! The candidate readings of a table, in order of likelihood.

use quizzard_questions::Finding;
use quizzard_questions::read::printable;

use super::evidence::{Flaw, Trial, Verdict};
use super::reading::{Column, Reading, Sample};
use super::weights;
use crate::tables::{Columns, Conventions, Key, Row, TableSummary};
use crate::{ImportDraft, ReadOptions};

const MOST_READINGS: usize = 6;
const FIRST_ROWS: usize = 5;
const LONGEST_CELL: usize = 200;

pub(crate) struct JudgedColumns {
    pub(crate) columns: Columns,
    pub(crate) verdict: Verdict,
    conventions: Conventions,
}

/// Every use of the table's columns, judged, the likeliest first.
pub(crate) fn weigh(
    summary: &TableSummary<'_>,
    conventions: Conventions,
    options: &ReadOptions,
) -> Result<Vec<JudgedColumns>, Finding> {
    let uses = summary.uses(options)?;
    let headed_answer = summary.headed_answer(options);
    let judge = |columns: &Columns| {
        let is_vouched_for =
            headed_answer == Some(columns.answer) || columns.key == Some(Key::InFull) || !columns.further.is_empty();
        let mut verdict =
            Trial { summary, columns, is_vouched_for, lists_alternatives: conventions.lists_alternatives }.verdict();
        let also_fits = |key| uses.contains(&Columns { key: Some(key), ..columns.clone() });
        let heading = summary.header.map(|header| header.get(columns.answer).to_lowercase()).unwrap_or_default();
        // Kahoot's and Blooket's templates number the options, even where the options are numbers too.
        let likeliest = match heading {
            _ if heading.contains("(s)") => Key::Number(1),
            _ if heading.contains("index") => Key::Number(0),
            _ => Key::InFull,
        };
        let counts_either_way = also_fits(Key::Number(0)) && also_fits(Key::Number(1)) && !also_fits(likeliest);
        verdict.flaw_if(counts_either_way && conventions.is_from_a_program, Flaw::FirstOptionUnknown);
        verdict.drawback(weights::UNUSUAL_OPTION_KEY, columns.key != Some(likeliest));
        JudgedColumns { columns: columns.clone(), verdict, conventions }
    };
    let mut candidates: Vec<_> = uses.iter().map(judge).collect();
    candidates.sort_by(|a, b| a.verdict.weight().total_cmp(&b.verdict.weight()));
    if options.swap {
        candidates.iter_mut().for_each(|candidate| candidate.columns = summary.swapped(&candidate.columns, options));
    }
    Ok(candidates)
}

impl JudgedColumns {
    /// Describes this candidate for a person to look at. `layout` holds the options that cut the file into the rows of
    /// `summary`.
    pub(crate) fn reading(&self, summary: &TableSummary<'_>, layout: ReadOptions) -> Reading {
        let Columns { answer, text, key, .. } = self.columns;
        let shown = |text: &str| printable(&text[..text.floor_char_boundary(LONGEST_CELL)]);
        let uses = summary.column_uses(&self.columns, self.conventions);
        let column = |index: usize| Column {
            heading: summary.header.map(|header| shown(header.get(index))),
            key: uses[index].key(),
        };
        let sample = |row: &&Row| Sample {
            answer: self.columns.answers(row).first().map(|answer| shown(answer)).unwrap_or_default(),
            text: text.map(|text| shown(row.get(text))).unwrap_or_default(),
        };
        let width = summary.profiles.len();
        let first = &summary.rows[..summary.rows.len().min(FIRST_ROWS)];
        let mut choice = layout;
        if width > 1 || choice.format.is_none() {
            choice.answer_column = Some((answer + 1).to_string());
            choice.text_column = (width > 1).then(|| text.map_or("none".to_owned(), |text| (text + 1).to_string()));
        }
        if let Some(Key::Number(first)) = key {
            choice.first_option = Some(first);
        }
        if summary.has_choices() || !self.columns.further.is_empty() {
            choice.other_columns =
                (1..).zip(uses.iter().map(|each| each.key().unwrap_or_default().to_owned())).collect();
        }
        Reading {
            columns: (0..width).map(column).collect(),
            rows: first.iter().map(|row| (0..width).map(|index| shown(row.get(index))).collect()).collect(),
            entries: first.iter().map(sample).collect(),
            doubts: self.verdict.flaws.iter().map(|flaw| flaw.doubt()).collect(),
            choice,
        }
    }
}

/// Keeps the likeliest few `readings` for the report. If a file has several tables, the report has the readings of the
/// first table that is in doubt, or else of the first table.
pub(crate) fn record(readings: impl Iterator<Item = Reading>, options: &ReadOptions, draft: &mut ImportDraft) {
    let mut kept: Vec<Reading> = Vec::new();
    for reading in readings.take(5 * MOST_READINGS) {
        // A reading is kept only if its answers differ from those already kept, since other answers matter more to a
        // person than other clues.
        let answers = |reading: &Reading| reading.entries.iter().map(|entry| entry.answer.clone()).collect::<Vec<_>>();
        if kept.len() < MOST_READINGS && kept.iter().all(|other| answers(other) != answers(&reading)) {
            kept.push(reading);
        }
    }
    let is_unclear = !options.settles_layout() && kept.first().is_some_and(|likeliest| !likeliest.doubts.is_empty());
    if draft.readings.is_empty() || is_unclear && !draft.is_unclear {
        draft.readings = kept;
        draft.is_unclear = is_unclear;
    }
}
