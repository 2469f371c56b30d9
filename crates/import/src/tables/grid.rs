//! Rows and cells, from text, a spreadsheet or a list of objects.

use quizzard_questions::Finding;
use quizzard_questions::limits::{self, MAX_ENTRIES, Tally};
use quizzard_questions::read::Node;

/// Words that head a part of a list when a number follows them, as in `Week 3`.
pub(super) const PARTS: [&str; 18] = [
    "week", "unit", "lesson", "list", "chapter", "round", "part", "level", "woche", "lektion", "kapitel", "semaine",
    "leçon", "unité", "semana", "lección", "unidad", "lezione",
];

#[derive(Clone)]
pub(crate) struct Cell {
    pub(crate) at: usize,
    pub(crate) text: String,
}

impl From<&Node> for Cell {
    fn from(node: &Node) -> Self {
        Self { at: node.at, text: node.as_str().to_owned() }
    }
}

#[derive(Clone)]
pub(crate) struct Row {
    pub(crate) at: usize,
    pub(crate) cells: Vec<Cell>,
}

impl Row {
    /// A row whose cells have no places of their own.
    pub(crate) fn of<T: Into<String>>(at: usize, texts: impl IntoIterator<Item = T>) -> Self {
        Self { at, cells: texts.into_iter().map(|text| Cell { at, text: text.into() }).collect() }
    }

    pub(crate) fn get(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.text.trim())
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&column| !self.get(column).is_empty())
    }

    pub(crate) fn is_wide(&self) -> bool {
        self.filled().nth(1).is_some()
    }

    pub(crate) fn first_text(&self) -> &str {
        self.filled().next().map_or("", |column| self.get(column))
    }

    /// The name in a row that only heads a section: `Animals:`, `## Animals`, `[Animals]` or `Week 3`.
    pub(crate) fn section(&self) -> Option<&str> {
        if self.is_wide() {
            return None;
        }
        let text = self.first_text();
        let is_numbered_part = || {
            let (word, number) = text.split_once(' ').unwrap_or_default();
            number.starts_with(|c: char| c.is_ascii_digit()) && PARTS.contains(&word.to_lowercase().as_str())
        };
        let name = match text.as_bytes() {
            [b'#', ..] => text.trim_matches('#'),
            [b'[', .., b']'] => &text[1..text.len() - 1],
            [.., b':'] => text,
            _ if is_numbered_part() => text,
            _ => return None,
        };
        Some(name.trim_end_matches(':').trim())
    }

    pub(crate) fn place(&self, column: usize) -> usize {
        self.cells.get(column).map_or(self.at, |cell| cell.at)
    }
}

/// The rows that have anything in them, within the limits.
#[derive(Default)]
pub(crate) struct Table {
    pub(crate) rows: Vec<Row>,
    tally: Tally,
}

impl Table {
    pub(crate) fn push(&mut self, row: Row) -> Result<(), Finding> {
        let is_rule = |text: &str| text.len() >= 3 && text.bytes().all(|byte| b"-=_*~: ".contains(&byte));
        if row.filled().all(|column| is_rule(row.get(column))) {
            return Ok(());
        }
        if self.rows.len() > MAX_ENTRIES + 100 {
            return Err(limits::too_many_entries(row.at));
        }
        self.tally.add(row.cells.len(), row.cells.iter().map(|cell| cell.text.len()).sum(), row.at)?;
        self.rows.push(row);
        Ok(())
    }
}
