//! The ways to cut text into rows and cells.

use quizzard_core::text::is_letter;
use quizzard_messages::{Message, message};
use quizzard_questions::Finding;
use quizzard_questions::read::unit::is_number;

use super::blocks::Opening;
use super::delimited::{self, filled_lines, unquoted};
use super::marks::{self, Style};
use super::{records, separators};
use crate::tables::header::{WIDEST, find_header};
use crate::tables::{Conventions, Row, Table};
use crate::weighing::profile::is_latin;
use crate::{Format, ReadOptions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout<'a> {
    /// An answer on each line.
    Lines,
    Separated(&'a str),
    /// A tab, a dash, a colon or an equals sign, whichever comes first on each line.
    Mixed,
    /// `1969 The first Moon landing`
    NumberFirst,
    /// `the 23135851162`
    LastSpace,
    /// `apple 苹果`
    ScriptChange,
    /// `Who wrote Emma?Jane Austen`
    AfterQuestion,
    /// `sedano (celery)`
    Bracketed,
    /// Every cell is an answer, or one of Quizlet's cards.
    Grid(&'a str),
    Markdown,
    Records,
    /// This many lines for each entry, and the separator within them if the person has set one.
    Blocks(usize, Option<&'a str>),
}

/// Text as rows.
#[derive(Default)]
pub(crate) struct Cut {
    pub(crate) rows: Vec<Row>,
    /// The lines of a marked list that are neither items nor headings.
    pub(crate) asides: Vec<Row>,
}

impl<'a> Layout<'a> {
    pub(crate) fn named(separator: &'a str) -> Self {
        match separator {
            "tab" | "\\t" | "" => Self::Separated("\t"),
            "mixed" => Self::Mixed,
            "space" => Self::LastSpace,
            "script" => Self::ScriptChange,
            "(" => Self::Bracketed,
            "?" => Self::AfterQuestion,
            text => Self::Separated(text),
        }
    }

    /// The text that stands between cells, for a separator as the person names it.
    pub(crate) fn text_of(separator: &'a str) -> &'a str {
        match Self::named(separator) {
            Self::Separated(text) => text,
            Self::LastSpace => " ",
            _ => separator,
        }
    }

    /// The options that ask for this layout.
    pub(crate) fn choice(self) -> ReadOptions {
        let from = |format| ReadOptions { format: Some(format), ..ReadOptions::default() };
        let at = |separator: &str| ReadOptions { separator: Some(separator.to_owned()), ..ReadOptions::default() };
        match self {
            Self::Lines => from(Format::Words),
            Self::Separated("\t") => at("tab"),
            Self::Separated(separator) => at(separator),
            Self::Mixed => at("mixed"),
            Self::NumberFirst => from(Format::Numbers),
            Self::LastSpace => at("space"),
            Self::ScriptChange => at("script"),
            Self::AfterQuestion => at("?"),
            Self::Bracketed => at("("),
            Self::Grid(_) => from(Format::Grid),
            Self::Markdown => from(Format::Markdown),
            Self::Records => from(Format::Records),
            Self::Blocks(lines, _) => ReadOptions { lines_per_entry: Some(lines), ..from(Format::Blocks) },
        }
    }

    pub(crate) fn conventions(self) -> Conventions {
        Conventions { lists_alternatives: matches!(self, Self::Separated("`" | "*")), is_from_a_program: false }
    }

    pub(crate) fn note(self) -> Option<Message> {
        Some(match self {
            Self::Lines | Self::Markdown => return None,
            Self::Separated("\t") => message!("note-separator-tab"),
            Self::Separated(separator) => message!("note-separator", separator = separator),
            Self::Mixed => message!("note-separator-mixed"),
            Self::NumberFirst => message!("note-number-first"),
            Self::LastSpace => message!("note-last-space"),
            Self::ScriptChange => message!("note-script-change"),
            Self::AfterQuestion => message!("note-after-question"),
            Self::Bracketed => message!("note-bracketed"),
            Self::Grid(_) => message!("note-grid"),
            Self::Records => message!("note-records"),
            Self::Blocks(lines, _) => message!("note-blocks", lines = lines),
        })
    }

    /// Cuts `text` from the offset `from` on. With a `style`, only its items are entries.
    pub(crate) fn cut(self, text: &str, from: usize, style: Option<Style>) -> Result<Cut, Finding> {
        let table = match self {
            Self::Separated(separator) if style.is_none() => delimited::split(text, from, separator)?,
            Self::Grid(separator) if style.is_none() => match headed_columns(text, from, separator)? {
                Some(table) => table,
                None => return self.cut_lines(text, from, style),
            },
            Self::Records => records::cut(text)?.unwrap_or_default(),
            Self::Markdown => markdown_table(text)?,
            Self::Blocks(size, separator) => return Opening::of(text, from).cut(text, size, separator),
            _ => return self.cut_lines(text, from, style),
        };
        Ok(Cut { rows: table.rows, asides: Vec::new() })
    }

    fn cut_lines(self, text: &str, from: usize, style: Option<Style>) -> Result<Cut, Finding> {
        let (mut table, mut asides) = (Table::default(), Table::default());
        for (at, line) in filled_lines(text, from) {
            let Some(style) = style else {
                self.cut_line(line, at, &mut table)?;
                continue;
            };
            let plain = marks::plain(line);
            let whole = Row::of(at, [plain.as_str()]);
            match style.item(&plain) {
                Some(item) => self.cut_line(item, at, &mut table)?,
                None if whole.section().is_some() => table.push(whole)?,
                None => asides.push(whole)?,
            }
        }
        for cell in table.rows.iter_mut().flat_map(|row| &mut row.cells).filter(|_| style.is_some()) {
            cell.text = marks::unwrapped(&cell.text).to_owned();
        }
        Ok(Cut { rows: table.rows, asides: asides.rows })
    }

    fn cut_line(self, line: &str, at: usize, table: &mut Table) -> Result<(), Finding> {
        let line = line.trim_end();
        let sides = match self {
            Self::Grid(separator) => {
                // Quizlet can put all its cards on one line: cat,purrs;dog,barks
                let cards = || line.split(separator).filter(|card| !card.trim().is_empty());
                let inner =
                    ["\t", " - ", ",", ":", "="].into_iter().find(|inner| cards().all(|card| card.contains(inner)));
                let mut cells = unquoted(line.split(separator), at, separator.len()).cells.into_iter();
                return cells.try_for_each(|card| {
                    let sides = card.text.trim_matches([' ', '"']).splitn(2, inner.unwrap_or("\n"));
                    table.push(unquoted(sides, card.at, 1))
                });
            }
            Self::Separated(separator) if matches!(separator, "\t" | "|" | ";") => {
                return table.push(unquoted(line.split(separator).take(WIDEST), at, 1));
            }
            Self::Separated(separator) => line.split_once(separator),
            Self::Mixed => separators::at_any(line),
            Self::NumberFirst => line.trim_start().split_once(char::is_whitespace),
            Self::LastSpace => line.rsplit_once(' '),
            Self::ScriptChange => script_change(line).map(|end| line.split_at(end)),
            Self::Bracketed => bracketed(line),
            Self::AfterQuestion => after_question(line).map(|end| line.split_at(end)),
            _ => None,
        };
        let Some((first, second)) = sides else { return table.push(Row::of(at, [line])) };
        table.push(unquoted([first, second].into_iter(), at, line.len().saturating_sub(first.len() + second.len())))
    }
}

/// Where `line` goes from the Latin alphabet to another, or back.
pub(crate) fn script_change(line: &str) -> Option<usize> {
    let mut letters = line.char_indices().filter(|&(_, c)| is_letter(c));
    let (_, first) = letters.next()?;
    let (change, _) = letters.find(|&(_, c)| is_latin(c) != is_latin(first))?;
    // A phonetic spelling or a part of speech, as in "abandon [ə'bændən] v. 放弃", is no part of the word.
    let before = &line[..change];
    let abbreviation = before.find('.').and_then(|dot| before[..dot].rfind(' '));
    let end = [before.find(['[', '/', '(', '（']), abbreviation].into_iter().flatten().min().unwrap_or(change);
    Some(line[..end].trim_end_matches([' ', '-', ':', '–', '=']).len()).filter(|&end| end > 0)
}

/// Where the answer starts, if one follows a question mark.
pub(crate) fn after_question(line: &str) -> Option<usize> {
    let end = line.rfind('?')? + 1;
    line[end..].trim_start().starts_with(char::is_alphanumeric).then_some(end)
}

/// What stands before the brackets that end `line`, and what is in them.
pub(crate) fn bracketed(line: &str) -> Option<(&str, &str)> {
    line.trim_end().strip_suffix(')')?.split_once(" (").filter(|(_, inside)| !crate::cards::answers::is_remark(inside))
}

pub(crate) fn starts_with_number(line: &str) -> bool {
    line.trim_start().split_once(' ').is_some_and(|(first, _)| is_number(first))
}

pub(crate) fn ends_with_number(line: &str) -> bool {
    line.trim_end().rsplit_once(' ').is_some_and(|(_, last)| is_number(last))
}

pub(crate) fn is_markdown_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.bytes().all(|byte| b"|-: ".contains(&byte))
}

/// The cells of a grid that has a header, column by column, each under its heading as a section.
fn headed_columns(text: &str, from: usize, separator: &str) -> Result<Option<Table>, Finding> {
    let rows = delimited::split(text, from, separator)?.rows;
    if separator == " " || find_header(&rows) != Some(0) {
        return Ok(None);
    }
    let mut table = Table::default();
    for column in 0..rows[0].cells.len().min(WIDEST) {
        table.push(Row::of(rows[0].place(column), [format!("[{}]", rows[0].get(column))]))?;
        for row in &rows[1..] {
            table.push(Row::of(row.place(column), [row.get(column)]))?;
        }
    }
    Ok(Some(table))
}

fn markdown_table(text: &str) -> Result<Table, Finding> {
    let mut table = Table::default();
    let mut lines = filled_lines(text, 0).peekable();
    let mut has_header = false;
    while let Some((at, line)) = lines.next() {
        let is_header = lines.next_if(|(_, next)| is_markdown_rule(next)).is_some();
        if is_header && std::mem::replace(&mut has_header, true) {
            continue;
        }
        let plain = marks::plain(line.trim()).replace("\\|", "/").replace("<br>", " / ");
        if plain.starts_with('#') && !plain.contains('|') {
            table.push(Row::of(at, [plain]))?;
        } else if plain.contains('|') {
            let cells = plain.strip_prefix('|').unwrap_or(&plain).split('|').take(WIDEST);
            table.push(Row::of(at, cells.map(marks::unwrapped)))?;
        }
    }
    Ok(table)
}
