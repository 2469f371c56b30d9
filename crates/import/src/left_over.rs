//! The words of a file that went into no entry, each with the reason.
//!
//! They are found by striking the entries' words out of the file's text, and not by asking the readers what they left
//! out. So whatever a reader drops without a word is found too.

mod words;

use std::collections::HashSet;
use std::ops::Range;

use quizzard_core::text::digit;
use quizzard_messages::{Message, message};
use quizzard_questions::problem::quoted;
use quizzard_questions::read::{Source, printable};
use quizzard_questions::{Finding, Pack};
use serde::Serialize;

use self::words::{Text, Word, keys};
use crate::cards::Label;
use crate::formats::workbook::Unlike;
use crate::tables::headings::role;
use crate::{Format, ImportDraft};

/// Only this much of a file's text is compared with its entries.
const MOST_BYTES: usize = 512 * 1024;
const MOST_PIECES: usize = 500;
const LONGEST_PIECE: usize = 300;
/// A template may have this many lines of instructions above its table. Further lines are probably lost entries.
const MOST_TITLES: usize = 8;
/// Much is left over if more than one word in this many is.
const TOLERATED: usize = 10;

/// What a file has that its entries do not.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct LeftOver {
    /// The first 500 pieces of text, in the file's order. Numbering and labels come last.
    pub pieces: Vec<Piece>,
    /// How many words are left over that could have been part of an entry. Titles, headings, numbering, labels and
    /// sheets that are hidden, unticked or about pupils are listed, but not counted.
    pub words: usize,
    /// Whether those are more than a tenth of the words.
    pub is_much: bool,
    /// Whether the file is so long that only its start is accounted for.
    pub is_partial: bool,
}

/// The words of one line that are left over for one reason. Its texts are safe to print.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Piece {
    /// The sheet, in a workbook of several.
    pub sheet: Option<String>,
    /// The line, or the sheet's row, from 1. What a workbook hides has none.
    pub line: Option<usize>,
    /// The words, as the file has them.
    pub text: String,
    /// The kind of reason, such as `column`.
    pub code: &'static str,
    /// The reason, for a person to read.
    pub reason: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Reason<'a> {
    Title,
    Headings,
    /// Numbering, an option's letter, or a label such as `Answer:`.
    Mark,
    Column,
    Sheet(Option<Unlike>),
    Hidden,
    Skipped(&'a str),
    RestOfLine,
    NoEntry,
}

impl Reason<'_> {
    fn describe(self) -> (&'static str, Message) {
        match self {
            Self::Title => ("title", message!("left-over-title")),
            Self::Headings => ("headings", message!("left-over-headings")),
            Self::Mark => ("mark", message!("left-over-mark")),
            Self::Column => ("column", message!("left-over-column")),
            Self::Sheet(_) => ("sheet", message!("left-over-sheet")),
            Self::Hidden => ("hidden", message!("left-over-hidden")),
            Self::Skipped(finding) => ("skipped", message!("left-over-skipped", finding = finding)),
            Self::RestOfLine => ("rest", message!("left-over-rest")),
            Self::NoEntry => ("no_entry", message!("left-over-no-entry")),
        }
    }

    /// Whether words that are left over for this reason may be something that the author wanted played.
    fn is_a_loss(self) -> bool {
        match self {
            Self::Title | Self::Headings | Self::Mark | Self::Hidden => false,
            Self::Sheet(unlike) => unlike.is_some_and(Unlike::may_be_a_list),
            Self::Column | Self::Skipped(_) | Self::RestOfLine | Self::NoEntry => true,
        }
    }

    fn piece(self, sheet: Option<&str>, line: Option<usize>, text: &str) -> Piece {
        let (code, reason) = self.describe();
        let mut shown = printable(&text[..text.floor_char_boundary(LONGEST_PIECE)]);
        shown.extend((text.len() > LONGEST_PIECE).then_some('…'));
        Piece { sheet: sheet.map(printable), line, text: shown, code, reason: printable(&reason.to_string()) }
    }
}

impl LeftOver {
    /// Compares the `source` with the `pack` that was made of it. A format that programs write is passed over, because
    /// its text is mostly keys and tags; its readers report each entry and key that they leave out.
    pub(crate) fn find(source: &Source, format: Format, pack: &Pack, draft: &ImportDraft) -> Self {
        use Format::{Blocks, Document, Grid, Markdown, Numbers, Records, Spreadsheet, Table, Words};
        if !matches!(format, Table | Words | Numbers | Spreadsheet | Document | Grid | Records | Blocks | Markdown) {
            return Self::default();
        }
        let is_partial = source.text.len() > MOST_BYTES;
        let start = &source.text[..source.text.floor_char_boundary(MOST_BYTES)];
        let whole_lines = start.rfind('\n').filter(|_| is_partial).map_or(start, |end| &start[..end]);
        let mut text = Text::new(whole_lines);
        text.strike_out(pack.entries(), &draft.pack.playable_at);

        let mut account = Account::new(source, &text, pack, draft);
        for line in text.words.chunk_by(|a, b| a.line == b.line) {
            account.add_line(line);
        }
        let Account { mut pieces, marks, lost, .. } = account;
        let hidden = draft.hidden.iter().map(|(sheet, text)| Reason::Hidden.piece(Some(sheet), None, text));
        pieces.extend(hidden.chain(marks));
        let used = text.words.iter().filter(|word| word.is_used).count();
        let is_partial = is_partial || pieces.len() > MOST_PIECES;
        pieces.truncate(MOST_PIECES);
        Self { pieces, words: lost, is_much: lost * TOLERATED > used + lost, is_partial }
    }
}

impl Piece {
    /// Where it is, what it says and why it is left over, on one line.
    pub fn describe(&self, path: &str) -> Message {
        let place = self.line.map_or_else(|| path.to_owned(), |line| format!("{path}:{line}"));
        let reason = match &self.sheet {
            Some(sheet) => message!("finding-in-sheet", sheet = quoted(sheet), finding = &self.reason).into(),
            None => self.reason.clone(),
        };
        message!("left-over-piece", place = place, text = &self.text, reason = reason)
    }
}

/// Goes down the lines of a text whose used words are struck out, and gives a reason for the rest.
struct Account<'a> {
    source: &'a Source,
    text: &'a Text<'a>,
    draft: &'a ImportDraft,
    /// Where entries were skipped, and why, in order.
    skips: Vec<(usize, &'a str)>,
    /// The words of the categories and the rounds, which a heading gives once for many entries.
    topics: HashSet<String>,
    headings: HashSet<String>,
    has_unused_column: bool,
    /// The place of the current sheet in the source's list, counted from 1.
    sheet_number: usize,
    /// How many lines of the current sheet have stood above its first entry, until that entry is reached.
    titles: Option<usize>,
    /// Why the latest entry was skipped, until a line of the next is reached.
    skipping: Option<&'a str>,
    pieces: Vec<Piece>,
    marks: Vec<Piece>,
    lost: usize,
    /// The words that have been counted beside entries. What many entries have beside them, such as their kind of
    /// question, counts only once.
    counted: HashSet<Vec<String>>,
}

impl<'a> Account<'a> {
    fn new(source: &'a Source, text: &'a Text<'a>, pack: &Pack, draft: &'a ImportDraft) -> Self {
        let mut skips = Vec::from_iter(draft.pack.findings.iter().filter_map(Finding::reason_for_skipping));
        skips.sort_unstable();
        let details = pack.entries().iter().map(|entry| entry.details());
        let topics: HashSet<_> = details.flat_map(|each| each.category.iter().chain(&each.section)).collect();
        let columns = draft.readings.first().map_or(&[][..], |reading| &reading.columns);
        Self {
            source,
            text,
            draft,
            skips,
            topics: topics.into_iter().flat_map(|topic| keys(topic)).collect(),
            headings: columns.iter().flat_map(|column| &column.heading).flat_map(|heading| keys(heading)).collect(),
            has_unused_column: columns.iter().any(|column| column.key.is_none()),
            sheet_number: 0,
            titles: Some(0),
            skipping: None,
            pieces: Vec::new(),
            marks: Vec::new(),
            lost: 0,
            counted: HashSet::new(),
        }
    }

    fn add_line(&mut self, line: &[Word]) {
        let bytes = self.text.line_at(line[0].line);
        let sheet_number = self.source.sheets.partition_point(|&(start, _)| start <= bytes.start);
        if sheet_number != self.sheet_number {
            (self.sheet_number, self.titles, self.skipping) = (sheet_number, Some(0), None);
        }
        let is_in_an_entry = line.iter().any(|word| word.is_used);
        let next_skip = self.skips.get(self.skips.partition_point(|&(at, _)| at < bytes.start));
        let skip = next_skip.filter(|&&(at, _)| at <= bytes.end).map(|&(_, finding)| finding);
        if is_in_an_entry || skip.is_some() {
            (self.titles, self.skipping) = (None, skip.filter(|_| !is_in_an_entry));
        }
        if !is_in_an_entry {
            if let Some(reason) = self.reason_for_line(line) {
                self.add(reason, line[0].line, &[line]);
            }
            return;
        }
        let runs = line.split(|word| word.is_used).flat_map(|run| self.apart_from_key(run));
        let runs = runs.filter(|run| !run.is_empty() && !self.is_a_topic(run));
        let (marks, others): (Vec<_>, Vec<_>) = runs.partition(|run| self.are_marks(run));
        let usual = if self.has_unused_column { Reason::Column } else { Reason::RestOfLine };
        self.add(skip.map_or(usual, Reason::Skipped), line[0].line, &others);
        self.add(Reason::Mark, line[0].line, &marks);
    }

    /// Why no word of `line` is in an entry. There is no reason if the line gives entries their category.
    fn reason_for_line(&mut self, line: &[Word]) -> Option<Reason<'a>> {
        let name = self.sheet().map(|(_, name)| printable(name));
        if let Some(sheet) = self.draft.sheets.iter().find(|sheet| !sheet.is_read && Some(&sheet.name) == name.as_ref())
        {
            return Some(Reason::Sheet(sheet.unlike));
        }
        if line.iter().all(|word| self.headings.contains(&word.key)) {
            return Some(Reason::Headings);
        }
        if self.is_a_topic(line) {
            return None;
        }
        if let Some(finding) = self.skipping {
            return Some(Reason::Skipped(finding));
        }
        let asks = self.text.source[self.text.line_at(line[0].line)].trim_end().ends_with(['?', '؟', '？']);
        if let Some(titles) = self.titles.as_mut().filter(|titles| **titles < MOST_TITLES && !asks) {
            *titles += 1;
            return Some(Reason::Title);
        }
        Some(if self.are_marks(line) { Reason::Mark } else { Reason::NoEntry })
    }

    fn sheet(&self) -> Option<&'a (usize, String)> {
        self.source.sheets[..self.sheet_number].last()
    }

    /// Parts the first word of `run` from the rest, if it is a cell that holds only an option's letter or number.
    fn apart_from_key<'w>(&self, run: &'w [Word]) -> [&'w [Word]; 2] {
        let ends_a_cell =
            |word: &Word| self.text.source[word.bytes.end..].trim_start_matches(' ').starts_with([',', ';', '\t', '|']);
        let is_a_key = run.first().is_some_and(|word| word.key.len() == 1 && ends_a_cell(word));
        run.split_at(usize::from(is_a_key)).into()
    }

    fn is_a_topic(&self, run: &[Word]) -> bool {
        run.iter().all(|word| self.topics.contains(&word.key))
    }

    /// Whether `run` only numbers, letters or labels what stands beside it.
    fn are_marks(&self, run: &[Word]) -> bool {
        let is_mark = |word: &Word| {
            let after = self.text.source[word.bytes.end..].trim_start_matches([' ', '*']);
            let length = word.key.chars().count();
            let is_numbering = length <= 3 && word.key.chars().all(|c| digit(c).is_some());
            let is_lettering = length == 1 && (word.key.is_ascii() || after.starts_with([')', '.', ':', '：']));
            let introduces = after.starts_with(|c: char| matches!(c, ':' | '：' | '.' | '-') || c.is_ascii_digit());
            is_numbering || is_lettering || introduces && role(&word.key).is_some()
        };
        let whole = &self.text.source[span(run)];
        run.iter().all(is_mark) || Label::named(whole).is_some() || whole.eq_ignore_ascii_case("accept")
    }

    fn add(&mut self, reason: Reason<'_>, line: usize, runs: &[&[Word]]) {
        let is_beside_an_entry = matches!(reason, Reason::Column | Reason::RestOfLine);
        for run in runs.iter().filter(|_| reason.is_a_loss()) {
            if !is_beside_an_entry || self.counted.insert(run.iter().map(|word| word.key.clone()).collect()) {
                self.lost += run.len();
            }
        }
        let sheet = self.sheet();
        let list = if reason == Reason::Mark { &mut self.marks } else { &mut self.pieces };
        if runs.is_empty() || list.len() > MOST_PIECES {
            return;
        }
        let first_line = sheet.map_or(0, |&(start, _)| self.text.line_of(start));
        let texts = Vec::from_iter(runs.iter().map(|run| &self.text.source[span(run)]));
        list.push(reason.piece(sheet.map(|(_, name)| name.as_str()), Some(line - first_line + 1), &texts.join(" … ")));
    }
}

/// The bytes from the first word of `run` to its last.
fn span(run: &[Word]) -> Range<usize> {
    run.first().map_or(0, |word| word.bytes.start)..run.last().map_or(0, |word| word.bytes.end)
}
