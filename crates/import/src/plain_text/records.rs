//! Questions over several lines, each marked for what it is: Aiken, `Q:` and `A:`, and trivia bots' blocks.

use quizzard_questions::{Field, Finding};

use super::delimited::filled_lines;
use super::marks::{self, Mark};
use crate::tables::headings::role;
use crate::tables::{Role, Row, Table, round_name};

const HEADINGS: [&str; 6] = ["question", "answer", "category", "hint", "note", "points"];
const MOST_OPTIONS: usize = 10;

enum RecordLine<'a> {
    Question(&'a str),
    Answer(&'a str),
    Option { text: &'a str, is_starred: bool },
    Field(Option<Field>, &'a str),
    Heading(&'a str),
    Plain(&'a str),
}

/// The conventions that hold throughout one file.
#[derive(Clone, Copy)]
struct Dialect {
    /// With no `B:` anywhere, `A:` is an answer and not an option.
    a_is_answer: bool,
    /// Blocks marked `#Q` and `^` have options with a bare letter.
    has_bare_letters: bool,
}

#[derive(Default)]
struct Record {
    at: usize,
    question: String,
    answer: Option<String>,
    category: String,
    hint: String,
    note: String,
    points: String,
    options: Vec<String>,
    starred: Option<usize>,
}

impl Dialect {
    fn classify(self, line: &str) -> RecordLine<'_> {
        let line = line.trim();
        if let Some(text) = line.strip_prefix("#Q") {
            return RecordLine::Question(text);
        } else if let Some(text) = line.strip_prefix("^ ") {
            return RecordLine::Answer(text);
        } else if line.starts_with('#') {
            return RecordLine::Heading(line.trim_matches(['#', ' ']));
        } else if round_name::is_numbered(line) && !line.contains('?') {
            return RecordLine::Heading(line.trim_end_matches(':'));
        }
        let bulleted = marks::split(line).filter(|&(mark, _)| mark == Mark::Bullet && !line.starts_with('*'));
        let unbulleted = bulleted.map_or(line, |(_, rest)| rest);
        if let Some(option) = self.option(unbulleted) {
            return option;
        }
        let (is_numbered, text) = match marks::split(unbulleted) {
            Some((Mark::Number(_), rest)) => (true, rest),
            _ => (false, unbulleted),
        };
        labelled(text).unwrap_or(if is_numbered { RecordLine::Question(text) } else { RecordLine::Plain(text) })
    }

    fn option(self, line: &str) -> Option<RecordLine<'_>> {
        let bare = line.trim_matches(['*', ' ']);
        let text = match bare.trim_start_matches('(').as_bytes() {
            [b'A' | b'a', ..] if self.a_is_answer => return None,
            [b'A'..=b'J' | b'a'..=b'j', b')' | b'.' | b':', ..] => &bare.trim_start_matches('(')[2..],
            [b'A'..=b'J', b' ', ..] if self.has_bare_letters => bare.get(2..)?,
            _ => return None,
        };
        Some(RecordLine::Option { text, is_starred: bare.len() < line.len() })
    }
}

/// A line such as `Answer: Lima` or `Q3. Why?`.
fn labelled(line: &str) -> Option<RecordLine<'_>> {
    const LONGEST_LABEL: usize = 24;
    let end = line.find([':', '：', '.', ')', '=', '-', '–']).filter(|&end| end <= LONGEST_LABEL)?;
    let (label, rest) = line.split_at(end);
    let has_colon = rest.starts_with([':', '：']);
    let text = rest.trim_start_matches([':', '：', '.', ')', '=', '-', '–']).trim_start_matches([' ', ':']);
    let text = if rest.starts_with(": -") { rest[1..].trim() } else { text };
    let label = label.trim().trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ' || c == '#');
    match (label, role(label)) {
        ("Q" | "q" | "F" | "P", _) | (_, Some(Role::Question | Role::Meaning)) => Some(RecordLine::Question(text)),
        ("A" | "a" | "R", _) | (_, Some(Role::Answer | Role::Correct | Role::Word)) => Some(RecordLine::Answer(text)),
        (_, Some(Role::Field(field))) if has_colon => Some(RecordLine::Field(Some(field), text)),
        ("Regexp", _) | (_, Some(Role::Other | Role::Side(None))) if has_colon => Some(RecordLine::Field(None, text)),
        _ if rest == ":" && !label.contains(' ') => Some(RecordLine::Field(None, "")),
        _ => None,
    }
}

/// A header and a row for each record. Gives `None` unless most records have both their sides.
pub(crate) fn cut(text: &str) -> Result<Option<Table>, Finding> {
    let first_lines = || text.lines().take(2_000).map(|line| line.trim_start_matches([' ', '*', '-', '(']));
    let starts_a_line = |marks: &[&str]| first_lines().any(|line| marks.iter().any(|mark| line.starts_with(mark)));
    let dialect = Dialect {
        a_is_answer: !starts_a_line(&["B:", "B)", "B.", "b)", "b.", "b:", "^ "]),
        has_bare_letters: starts_a_line(&["^ "]),
    };
    let mut builder = Builder::default();
    let headings =
        HEADINGS.map(String::from).into_iter().chain((0..MOST_OPTIONS).map(|number| format!("option {number}")));
    builder.table.push(Row::of(0, headings))?;
    for (at, line) in filled_lines(text, 0) {
        builder.take(at, dialect.classify(&marks::plain(line)))?;
    }
    builder.finish()?;
    Ok((builder.whole > 0 && builder.whole * 2 >= builder.table.rows.len() - 1).then_some(builder.table))
}

#[derive(Default)]
struct Builder {
    table: Table,
    record: Record,
    heading: String,
    /// How many records have both a question and an answer.
    whole: usize,
    /// Whether a question's label has stood alone on a line. After that, an unlabelled line continues the current
    /// record and never starts a new one.
    labels_questions: bool,
    /// Whether the next plain lines are skipped, because they belong to an unused label such as a lone `Author:`.
    is_in_aside: bool,
}

impl Builder {
    fn take(&mut self, at: usize, line: RecordLine<'_>) -> Result<(), Finding> {
        self.is_in_aside = match line {
            RecordLine::Plain(_) if self.is_in_aside => return Ok(()),
            RecordLine::Field(_, text) => text.is_empty(),
            _ => false,
        };
        let is_answered = self.record.answer.is_some() || self.record.starred.is_some();
        let has_question = !self.record.question.is_empty();
        let starts_another = match line {
            RecordLine::Question(_) => has_question && (is_answered || !self.record.options.is_empty()),
            RecordLine::Answer(_) => self.record.answer.is_some(),
            RecordLine::Plain(_) => {
                !self.labels_questions && has_question && is_answered && self.record.answer.as_deref() != Some("")
            }
            RecordLine::Field(Some(Field::Category), _) => is_answered && !self.record.category.is_empty(),
            RecordLine::Heading(_) => is_answered,
            RecordLine::Option { .. } | RecordLine::Field(..) => false,
        };
        if starts_another {
            self.finish()?;
        }
        let record = &mut self.record;
        if record.question.is_empty() && record.answer.is_none() {
            record.at = at;
        }
        match line {
            RecordLine::Question(text) => {
                // Any earlier text with no answer was a title or a note, so this question replaces it.
                record.question = text.trim().to_owned();
                record.at = at;
                self.labels_questions |= text.is_empty();
            }
            RecordLine::Answer(text) => record.answer = Some(text.trim().to_owned()),
            RecordLine::Plain(text) if record.answer.as_deref() == Some("") => record.answer = Some(text.to_owned()),
            RecordLine::Plain(text) if is_answered && !starts_another && has_question => {
                record.answer = record.answer.take().map(|answer| format!("{answer} {text}"));
            }
            RecordLine::Plain(text) if record.options.is_empty() => {
                record.question = format!("{} {text}", record.question)
            }
            RecordLine::Option { text, is_starred } if record.options.len() < MOST_OPTIONS => {
                record.starred = record.starred.or(is_starred.then_some(record.options.len()));
                record.options.push(text.trim().to_owned());
            }
            RecordLine::Field(Some(Field::Category), text) => record.category = text.to_owned(),
            RecordLine::Field(Some(Field::Hint), text) => record.hint = text.to_owned(),
            RecordLine::Field(Some(Field::Note), text) => record.note = text.to_owned(),
            RecordLine::Field(Some(Field::Points), text) => record.points = text.to_owned(),
            RecordLine::Heading(text) => self.heading = text.to_owned(),
            RecordLine::Plain(_) | RecordLine::Option { .. } | RecordLine::Field(..) => {}
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), Finding> {
        let Record { at, question, answer, category, hint, note, points, options, starred } =
            std::mem::take(&mut self.record);
        let starred = starred.map(|index| options[index].clone());
        let answer = answer.map(|answer| essence(&answer, &options)).or(starred).unwrap_or_default();
        self.whole += usize::from(!question.is_empty() && !answer.is_empty());
        let category = if category.is_empty() && !question.is_empty() { self.heading.clone() } else { category };
        self.table.push(Row::of(at, [question, answer, category, hint, note, points].into_iter().chain(options)))
    }
}

/// `B` from `B) Lima` where there are options, and `Mark Twain` from a trivia bot's `Mark #Twain#`.
fn essence(answer: &str, options: &[String]) -> String {
    let is_lettered = !options.is_empty() && crate::tables::key::without_letter(answer) != answer;
    if is_lettered {
        return answer[..1].to_owned();
    }
    if answer.matches('#').count() == 2 { answer.replace('#', "") } else { answer.to_owned() }
}
