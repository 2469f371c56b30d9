//! Plain text: weighing the layouts that it could have, and reading it by the likeliest.

use std::path::Path;

use quizzard_messages::message;
use quizzard_questions::Finding;
use quizzard_questions::problem::quoted;
use quizzard_questions::read::unit::is_number;

use super::delimited::filled_lines;
use super::layout::{Cut, Layout};
use crate::tables::header::WIDEST;
use crate::tables::{Parts, TableSummary, table};
use crate::weighing::evidence::Flaw;
use crate::weighing::ranking;
use crate::weighing::text_start::TextStart;
use crate::{Format, ImportDraft, ReadOptions};

pub(crate) fn read(path: &Path, text: &str, options: &ReadOptions, draft: &mut ImportDraft) -> Result<(), Finding> {
    if super::records::read(path, text, text, options, draft)? {
        return Ok(());
    }
    let (from, declared) = preamble(text);
    let sample = TextStart::new(path, text, from, options.lines_per_entry);
    let layouts = match (options.separator.as_deref().or(declared), options.lines_per_entry) {
        (separator, Some(lines @ 2..)) => vec![Layout::Blocks(lines.min(WIDEST), separator.map(Layout::text_of))],
        (Some(separator), _) if options.format == Some(Format::Grid) => vec![Layout::Grid(Layout::text_of(separator))],
        (Some(separator), _) => vec![Layout::named(separator)],
        (None, Some(_)) => sample.layouts_of_one_line(options.format),
        (None, None) => sample.layouts(options.format),
    };
    let cut_sample = |&layout| sample.cut(layout, sample.text, &mut ImportDraft::default());
    let cuts = layouts.iter().map(cut_sample).collect::<Result<Vec<_>, _>>()?;
    let summarise = |(&layout, cut)| TableSummary::new(parts(layout, cut, options), options);
    let summaries: Vec<_> = layouts.iter().zip(&cuts).map(summarise).collect();

    let mut candidates = Vec::new();
    let mut refusal = Ok(());
    for (index, summary) in summaries.iter().enumerate().filter(|(_, summary)| !summary.used.is_empty()) {
        // A column that the person has named may be missing from some layouts, so the error counts only if no layout
        // works.
        let weighed =
            ranking::weigh(summary, layouts[index].conventions(), options).map_err(|finding| refusal = Err(finding));
        for mut candidate in weighed.unwrap_or_default() {
            sample.judge(layouts[index], &cuts[index], summary, &mut candidate);
            candidates.push((index, candidate));
        }
    }
    candidates.sort_by(|(_, a), (_, b)| a.verdict.weight().total_cmp(&b.verdict.weight()));
    // If the columns look alike, every cell may be an answer. So the grid reading moves up to be offered right after
    // the likeliest.
    let suggests_a_grid = |flaw: &Flaw| matches!(flaw, Flaw::ColumnsAlike | Flaw::AnswersRepeat);
    if candidates.first().is_some_and(|(_, likeliest)| likeliest.verdict.flaws.iter().any(suggests_a_grid))
        && let Some(grid) = candidates.iter().position(|&(index, _)| matches!(layouts[index], Layout::Grid(_)))
    {
        candidates[1.min(grid)..=grid].rotate_right(1);
    }
    let Some((index, likeliest)) = candidates.first() else { return refusal };
    let readings =
        candidates.iter().map(|(index, candidate)| candidate.reading(&summaries[*index], layouts[*index].choice()));
    ranking::record(readings, options, draft);

    let layout = layouts[*index];
    layout.note().into_iter().for_each(|note| draft.pack.note(note));
    if from > 0 && declared.is_none() {
        draft.pack.note(message!("note-comments"));
    }
    let cut = sample.cut(layout, text, draft)?;
    let titles = cut.asides.partition_point(|aside| cut.rows.first().is_some_and(|first| aside.at < first.at));
    table::take_titles(&cut.asides[..titles], draft)?;
    for aside in cut.asides[titles..].iter().take(10) {
        draft.pack.note(message!("note-aside", line = quoted(aside.first_text())));
    }
    table::add_entries(parts(layout, &cut, options), &likeliest.columns, layout.conventions(), options, draft)
}

fn parts<'a>(layout: Layout<'_>, cut: &'a Cut, options: &ReadOptions) -> Parts<'a> {
    let mut options = options.clone();
    match layout {
        Layout::Markdown | Layout::Records => options.header = options.header.or(Some(true)),
        Layout::Lines
            if (options.format != Some(Format::Words) || options.header.is_some()) && cut.asides.is_empty() => {}
        Layout::Separated(_) | Layout::Mixed => {}
        Layout::Grid(_) => return Parts::new(None, &cut.rows),
        _ if options.header == Some(true) => {}
        _ => return Parts::new(None, &cut.rows),
    }
    Parts::find(&cut.rows, &options)
}

/// Where the rows start, after any comments and Excel's `sep=` line, and the separator which that gives.
fn preamble(text: &str) -> (usize, Option<&str>) {
    let mut from = 0;
    for (at, line) in filled_lines(text, 0) {
        let end = text.len().min(at + line.len() + 1);
        let declared =
            line.trim_matches(['"', ' ']).split_at_checked(4).filter(|(key, _)| key.eq_ignore_ascii_case("sep="));
        // A line that ends with a number in its own cell, such as "# of legs on a spider,8", is a question and not a
        // comment.
        let has_an_answer = line.rsplit_once([',', ';', '\t']).is_some_and(|(_, last)| is_number(last));
        match declared.and_then(|(_, separator)| separator.get(..1)) {
            Some(separator) => return (end, Some(separator)),
            None if (line.starts_with("# ") || line.starts_with("//") || line == "#") && !has_an_answer => from = end,
            None => break,
        }
    }
    (from, None)
}
