//! The start of a text: which layouts it could have, and what speaks against each.

use std::path::Path;

use quizzard_questions::Finding;
use quizzard_questions::read::unit::is_number;

use super::evidence::{Flaw, Verdict};
use super::other_texts;
use super::profile::{is_question, share};
use super::ranking::JudgedColumns;
use super::weights;
use crate::format::has_extension;
use crate::plain_text::blocks::Opening;
use crate::plain_text::delimited::filled_lines;
use crate::plain_text::layout::{self, Cut, Layout};
use crate::plain_text::marks::Style;
use crate::plain_text::mend::mend;
use crate::plain_text::separators::{self, COMMAS, parts_a_list};
use crate::tables::columns::SAMPLE_ROWS;
use crate::tables::{Row, TableSummary};
use crate::{Format, ImportDraft};

const SAMPLE_BYTES: usize = 1 << 17;
/// The separators to try. If two fit equally well the earlier one wins, because a comma, for example, is likelier than
/// a tab to be ordinary text.
const SEPARATORS: [&str; 32] = [
    "\t", "`", "---", "::", "|", ";", " - ", " – ", " — ", " -> ", " => ", " = ", "→", ",", ": ", "：", "=", "*", "~",
    "#", ":", "，", "–", "—", "- ", " / ", "  ", "؛", "；", "،", "＝", "、",
];
/// The separators of a text in which every cell is an answer.
const GRID_SEPARATORS: [&str; 9] = [";", ",", "\t", "؛", "；", "،", "，", "、", " "];

/// The start of a text, by which its layouts are judged.
pub(crate) struct TextStart<'a> {
    pub(crate) text: &'a str,
    from: usize,
    style: Option<Style>,
    /// The lines that could be entries, without their marks.
    lines: Vec<&'a str>,
    is_named_csv: bool,
    opening: Opening<'a>,
    /// Whether each word has its clue on the line below it.
    has_clues_below: bool,
    /// Whether words and clues alternate, with no sign of which belong together.
    has_doubtful_pairs: bool,
}

impl<'a> TextStart<'a> {
    pub(crate) fn new(path: &Path, text: &'a str, from: usize, lines_per_entry: Option<usize>) -> Self {
        let end = filled_lines(text, from).nth(SAMPLE_ROWS).map_or(text.len(), |(at, _)| at);
        let text = &text[..text.floor_char_boundary(end.min(from + SAMPLE_BYTES))];
        let all: Vec<_> = filled_lines(text, from).map(|(_, line)| line).collect();
        let is_named_csv = has_extension(path, &["csv"]);
        let style = Style::of(&all).filter(|_| !(is_named_csv && text.contains('"')));
        let lines = all.into_iter().filter_map(|line| style.map_or(Some(line), |style| style.item(line))).collect();
        let opening = Opening::of(text, from);
        let has_clues_below = lines_per_entry.is_none() && opening.has_clues_below();
        let has_doubtful_pairs = lines_per_entry.is_none() && opening.has_doubtful_pairs();
        Self { text, from, style, lines, is_named_csv, opening, has_clues_below, has_doubtful_pairs }
    }

    /// The share of the lines that `layout` would cut in two or more.
    fn reach(&self, layout: Layout<'_>) -> f32 {
        share(&self.lines, |line| match layout {
            Layout::Separated(separator) | Layout::Grid(separator) => line.replace("**", "").trim().contains(separator),
            Layout::Mixed => separators::at_any(line).is_some(),
            Layout::NumberFirst => layout::starts_with_number(line),
            Layout::LastSpace => layout::ends_with_number(line),
            Layout::ScriptChange => layout::script_change(line).is_some(),
            Layout::AfterQuestion => layout::after_question(line).is_some(),
            Layout::Bracketed => layout::bracketed(line).is_some(),
            _ => false,
        })
    }

    /// The share of the lines that lack `separator`, but have it in another form.
    fn reach_of_other_forms(&self, separator: &str) -> f32 {
        share(&self.lines, |line| !line.contains(separator) && separators::at_other_form(line, separator).is_some())
    }

    /// Whether the list changes from one separator to another. Its first lines do not count, because a title often has
    /// a dash or a colon of its own.
    fn mixes_separators(&self) -> bool {
        const TITLES: usize = 2;
        let is_entry = |line: &&str| separators::at_any(line).is_some() && Row::of(0, [*line]).section().is_none();
        let entries: Vec<_> = self.lines.iter().copied().skip(TITLES).filter(is_entry).collect();
        let cuts_all = |separator: &str| {
            entries.iter().all(|line| line.contains(separator) || separators::at_other_form(line, separator).is_some())
        };
        let is_a_table = self.is_named_csv || self.lines.iter().any(|line| line.matches('\t').count() > 1);
        self.reach(Layout::Mixed) > 0.7 && !is_a_table && !["\t", " - ", ":", "="].into_iter().any(cuts_all)
    }

    /// A run of marks that nearly every line has, such as `/////`: the file's own separator.
    fn own_separator(&self) -> Option<Layout<'a>> {
        let is_mark = |c: char| !c.is_alphanumeric() && !c.is_whitespace() && !"'’\"?!.,-()[]".contains(c);
        let first_lines = self.lines.iter().take(3);
        let runs = first_lines.flat_map(|line| line.split(|c| !is_mark(c)).filter(|run| !run.is_empty()).take(5));
        let is_punctuation = |run: &&str| run.is_ascii() || run.chars().all(|c| "•·¦§‖│➔⇒".contains(c));
        let mut layouts = runs.filter(is_punctuation).filter(|run| !SEPARATORS.contains(run)).map(Layout::Separated);
        layouts.find(|&layout| self.lines.len() > 2 && self.reach(layout) > 0.9)
    }

    fn is_usual(&self, layout: Layout<'_>) -> bool {
        matches!(layout, Layout::Separated("\t")) || self.is_named_csv && matches!(layout, Layout::Separated("," | ";"))
    }

    /// The layouts that are worth weighing, of those that `format` allows.
    pub(crate) fn layouts(&self, format: Option<Format>) -> Vec<Layout<'a>> {
        let reaches = |layout: &Layout<'_>| match (*layout, self.reach(*layout)) {
            (_, reach) if self.is_usual(*layout) => reach > 0.0,
            (Layout::Separated(separator), reach) if reach > 0.0 && reach <= 0.3 => {
                reach + self.reach_of_other_forms(separator) > 0.6
            }
            (_, reach) => reach > 0.3,
        };
        let separated = SEPARATORS.map(Layout::Separated).into_iter().filter(reaches).chain(self.own_separator());
        let separated = separated.chain(self.mixes_separators().then_some(Layout::Mixed));
        let grids = GRID_SEPARATORS.map(Layout::Grid).into_iter().filter(reaches);
        let others =
            [Layout::NumberFirst, Layout::LastSpace, Layout::ScriptChange, Layout::AfterQuestion, Layout::Bracketed];
        let markdown = self.text.lines().any(layout::is_markdown_rule).then_some(Layout::Markdown);
        let blocks = self.opening.lines_per_entry().or(self.has_doubtful_pairs.then_some(2));
        let blocks = blocks.map(|lines| Layout::Blocks(lines, None));
        match format {
            Some(Format::Words) => vec![Layout::Lines],
            Some(Format::Numbers) => vec![Layout::NumberFirst],
            Some(Format::Records) => vec![Layout::Records],
            Some(Format::Markdown) => vec![Layout::Markdown],
            Some(Format::Blocks) => vec![blocks.unwrap_or(Layout::Blocks(2, None))],
            Some(Format::Grid) => grids.chain([Layout::Lines]).take(1).collect(),
            _ if markdown.is_some() && self.reach(Layout::Separated("|")) > 0.5 => vec![Layout::Markdown],
            Some(Format::Table) => separated.chain([Layout::Lines]).collect(),
            _ => {
                let by_line = separated.chain(others.into_iter().filter(reaches)).chain([Layout::Lines]);
                let marked = markdown.into_iter().chain([Layout::Records]);
                marked.chain(by_line).chain(grids.take(1)).chain(blocks).collect()
            }
        }
    }

    /// The [`layouts`](Self::layouts) in which no entry takes several lines.
    pub(crate) fn layouts_of_one_line(&self, format: Option<Format>) -> Vec<Layout<'a>> {
        let mut layouts = self.layouts(format.filter(|format| !matches!(format, Format::Blocks | Format::Records)));
        layouts.retain(|layout| !matches!(layout, Layout::Blocks(..) | Layout::Records));
        layouts
    }

    /// Cuts `text` into rows by `layout`. The text is either this sample or the whole file.
    pub(crate) fn cut(&self, layout: Layout<'_>, text: &str, draft: &mut ImportDraft) -> Result<Cut, Finding> {
        // A CSV file of one column may still quote its cells.
        let is_quoted = layout == Layout::Lines && self.is_named_csv && self.style.is_none();
        let mut cut = if is_quoted { Layout::Separated("\x1f") } else { layout }.cut(text, self.from, self.style)?;
        mend(&mut cut.rows, layout, draft);
        Ok(cut)
    }

    /// Adds what speaks against the `layout` itself.
    pub(crate) fn judge(
        &self,
        layout: Layout<'_>,
        cut: &Cut,
        summary: &TableSummary<'_>,
        candidate: &mut JudgedColumns,
    ) {
        let verdict = &mut candidate.verdict;
        let asides = cut.asides.len() as f32 / (cut.asides.len() + summary.rows.len()) as f32;
        verdict.flaw_if(asides > 0.5, Flaw::RowsLost);
        let ask = share(&cut.asides, |aside| is_question(aside.first_text()));
        verdict.flaw_if(asides > 0.1 && cut.asides.len() > 1 && ask > 0.5, Flaw::CluesMissing);
        verdict.flaw_if(
            other_texts::is_a_program(&self.lines) && !self.is_named_csv && layout != Layout::Records,
            Flaw::AnswersHoldMarkup,
        );
        if matches!(layout, Layout::Records | Layout::Markdown) {
            return verdict.drawback(weights::STRAY_RECORDS, self.has_only_stray(&summary.rows));
        }

        let known_headings = (0..summary.profiles.len()).filter(|&column| summary.role(column).is_some()).count();
        verdict.drawback(weights::NO_KNOWN_HEADINGS, known_headings < 2);
        verdict.flaw_if(self.has_running_lists() && !matches!(layout, Layout::Grid(_)), Flaw::ColumnsAlike);
        verdict.flaw_if(self.has_doubtful_pairs, Flaw::CluesMissing);
        verdict.flaw_if(self.has_clues_below && !matches!(layout, Layout::Blocks(..)), Flaw::CluesMissing);
        match layout {
            Layout::Grid(separator) => self.judge_grid(separator, summary, verdict),
            Layout::Blocks(..) => verdict.drawback(weights::UNMARKED_BLOCKS, true),
            Layout::Lines => {}
            _ => self.judge_cuts(layout, &summary.rows, verdict),
        }
        if known_headings < 2 {
            verdict.flaw_if(other_texts::is_a_log(&self.lines), Flaw::LinesAreALog);
            verdict.flaw_if(other_texts::are_fields(&self.lines), Flaw::LinesAreFields);
            let is_cut_at_commas =
                matches!(layout, Layout::Separated(separator) if separators::is_one_of(separator, &COMMAS));
            verdict.flaw_if(is_cut_at_commas && other_texts::are_cut_sentences(&cut.rows), Flaw::SentencesCut);
            self.judge_leftovers(layout, summary, candidate);
        }
    }

    /// Whether many lines list words with commas, and to lengths too uneven for a table.
    fn has_running_lists(&self) -> bool {
        let length = |line: &&str| {
            let is_plain = !line.contains(['\t', ';', '|', ':', '"', '?']) && !line.contains(" - ");
            let are_words =
                is_plain && line.split(COMMAS).all(|part| (1..=3).contains(&part.split_whitespace().count()));
            if are_words { line.split(COMMAS).count() } else { 0 }
        };
        let mut lengths: Vec<_> = self.lines.iter().map(length).filter(|&length| length > 5).collect();
        let are_many = lengths.len() * 10 > self.lines.len();
        lengths.sort_unstable();
        lengths.dedup();
        are_many && lengths.len() > 3
    }

    /// Whether `rows` are only a small part of the text. Prose has a stray "Answer:" or table too.
    fn has_only_stray(&self, rows: &[&Row]) -> bool {
        const LONGEST_RECORD: usize = 25;
        let read: usize = rows.iter().flat_map(|row| &row.cells).map(|cell| cell.text.len()).sum();
        let written: usize = self.lines.iter().map(|line| line.len()).sum();
        let is_lone_record = matches!(rows, [only] if self.lines.len() > only.filled().count());
        read * 4 < written || self.lines.len() > rows.len() * LONGEST_RECORD || is_lone_record
    }

    /// Judges a grid layout, which is believable only if the text is one long list. Otherwise it is a last resort,
    /// ranked below a table that has its own doubts.
    fn judge_grid(&self, separator: &str, summary: &TableSummary<'_>, verdict: &mut Verdict) {
        let (cells, has_clues) = (summary.rows.len(), summary.used.len() > 1);
        let has_many_a_line = cells >= self.lines.len() * 12;
        let is_one_line = self.lines.len() == 1 && (cells > 2 || has_clues) && !self.text.contains('?');
        let is_one_list = is_one_line || has_many_a_line && !self.is_named_csv && !self.text.contains(['?', '.']);
        verdict.flaw_if(!is_one_list || separator == " " && !has_many_a_line, Flaw::ColumnsAlike);
        verdict.drawback(if is_one_list { weights::GRID_OF_ONE_LIST } else { weights::GRID_OF_ROWS }, true);
    }

    /// Judges how evenly `layout` cuts the rows. A file's real separator cuts every line into the same number of cells.
    fn judge_cuts(&self, layout: Layout<'_>, rows: &[&Row], verdict: &mut Verdict) {
        if !layout.conventions().lists_alternatives {
            let usual_width = rows[rows.len() / 2].cells.len().max(2);
            let uneven = share(rows, |row| row.cells.len() > 1 && row.cells.len() != usual_width);
            verdict.drawback(weights::UNEVEN_ROWS, uneven);
        }
        // Brackets on only some lines hold remarks, not clues.
        let has_few_brackets = layout == Layout::Bracketed && (rows.len() <= 3 || self.reach(layout) < 0.7);
        verdict.drawback(weights::FEW_BRACKETS, has_few_brackets);
        if layout == Layout::Separated(",") {
            let cuts_a_number =
                |line: &&str| line.split_once(' ').is_some_and(|(first, _)| first.contains(',') && is_number(first));
            verdict.drawback(weights::NUMBERS_CUT, share(&self.lines, cuts_a_number));
        }
        if let Layout::Separated(separator) = layout {
            verdict.drawback(weights::SEPARATOR_IN_OTHER_FORM, self.reach_of_other_forms(separator));
        }
        verdict.drawback(weights::UNCUT_ROWS, share(rows, |row| !row.is_wide()) - 0.5);
        verdict.drawback(weights::UNUSUAL_LAYOUT, !self.is_usual(layout));
        let rank = SEPARATORS.iter().position(|&separator| layout == Layout::Separated(separator));
        // The mixed layout is tried only where no single separator cuts every entry, so none is commoner.
        let rank = if layout == Layout::Mixed { 0 } else { rank.unwrap_or(SEPARATORS.len()) };
        verdict.drawback(weights::EACH_COMMONER_SEPARATOR, rank as f32);
    }

    /// Looks in the cells for signs that they should have been cut further.
    fn judge_leftovers(
        &self,
        layout: Layout<'_>,
        summary: &TableSummary<'_>,
        JudgedColumns { columns, verdict, .. }: &mut JudgedColumns,
    ) {
        let rows = &summary.rows;
        let has_clues = summary.used.len() > 1;
        let left_uncut = |other: Layout<'_>| {
            let is_inside = |row: &&Row| match other {
                Layout::Separated(separator) => row.get(columns.answer).contains(separator),
                Layout::NumberFirst => layout::starts_with_number(row.get(columns.answer)),
                Layout::Bracketed => layout::bracketed(row.get(columns.answer)).is_some() && self.lines.len() > 3,
                _ => layout::ends_with_number(row.get(columns.answer)),
            };
            share(rows, is_inside) * if self.is_usual(other) { 2.0 } else { 1.0 }
        };
        let separated = SEPARATORS.map(Layout::Separated).into_iter().chain(self.own_separator());
        let others = separated
            .chain([Layout::NumberFirst, Layout::LastSpace])
            .chain((!has_clues).then_some(Layout::Bracketed))
            .filter(|&other| other != layout);
        let weight = if has_clues { weights::LEFTOVERS_BESIDE_CLUES } else { weights::LEFTOVERS_WITHOUT_CLUES };
        verdict.drawback(weight, others.map(left_uncut).fold(0.0, f32::max));

        let is_a_list = |row: &&Row| {
            let answer = row.get(columns.answer);
            // Chinese and Japanese sentences have no space after their commas either.
            let is_sentence = answer.contains(other_texts::is_unspaced) && other_texts::is_sentence(answer);
            let mut rest = answer.split(parts_a_list).skip(1);
            rest.clone().count() >= 2 || !is_sentence && rest.any(|part| part.starts_with(char::is_alphabetic))
        };
        let has_two_pairs = |row: &&Row| {
            let is_in_two = |mark: &&str| row.filled().filter(|&column| row.get(column).contains(mark)).count() > 1;
            [":", " - ", " = "].iter().any(is_in_two) && row.cells.len() == 2 || row.get(1).contains('\t')
        };
        let holds_several = match has_clues {
            true => summary.header.is_none() && columns.key.is_none() && share(rows, has_two_pairs) > 0.8,
            false => share(rows, is_a_list) > 0.5 || summary.profiles[columns.answer].two_scripts > 0.5,
        };
        verdict.flaw_if(holds_several, Flaw::AnswersHoldSeparators);
    }
}
