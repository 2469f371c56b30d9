//! Where a table starts, and whether its first row names its columns.

use super::headings::{language_code, name_in, role};
use super::key::position;
use super::{Role, Row, side_by_side};
use crate::ReadOptions;
use crate::weighing::profile::{Profile, is_latin};

/// A template may have this many rows of titles and instructions above its header.
const DEEPEST: usize = 30;
/// Columns past this one are never looked at.
pub(crate) const WIDEST: usize = 100;
const ROWS_COMPARED: usize = 50;
/// Words by which the first line of a plain list names the list, as `Week 3 spelling words` does.
const LIST_TITLES: &str = "words list spelling spellings vocabulary vocab wörter lernwörter liste mots palabras parole";

/// Headings that name the right option in a quiz, and anything at all elsewhere.
const KEYS: [&str; 8] = ["key", "schlüssel", "clé", "clave", "chiave", "chave", "kunci", "klucz"];

/// A table in its parts.
#[derive(Clone, Copy)]
pub(crate) struct Parts<'a> {
    pub(crate) titles: &'a [Row],
    pub(crate) header: Option<&'a Row>,
    pub(crate) body: &'a [Row],
}

impl<'a> Parts<'a> {
    pub(crate) fn new(header: Option<&'a Row>, body: &'a [Row]) -> Self {
        Self { titles: &[], header, body }
    }

    pub(crate) fn find(rows: &'a [Row], options: &ReadOptions) -> Self {
        let header = match options.header {
            Some(false) => None,
            Some(true) => find_header(rows).or(first_wide(rows)).or((!rows.is_empty()).then_some(0)),
            None => named_header(rows, options).or_else(|| find_header(rows)),
        };
        match header {
            Some(at) => Self { titles: &rows[..at], header: Some(&rows[at]), body: &rows[at + 1..] },
            None => {
                let has_title = rows.len() > 2 && is_list_title(rows[0].get(0));
                let (titles, body) = rows.split_at(first_wide(rows).unwrap_or(has_title.into()));
                Self { titles, header: None, body }
            }
        }
    }
}

/// Finds the header row by a heading that the person used to name a column.
fn named_header(rows: &[Row], options: &ReadOptions) -> Option<usize> {
    let names = [&options.answer_column, &options.text_column].into_iter().flatten();
    let headings: Vec<_> = names.filter(|name| position(name).is_none()).map(|name| name.to_lowercase()).collect();
    let is_named =
        |row: &Row| row.filled().take(WIDEST).any(|column| headings.contains(&row.get(column).to_lowercase()));
    if headings.is_empty() { None } else { rows.iter().take(DEEPEST).position(is_named) }
}

/// Finds the first row with several cells, provided that at least half of the rows looked at have several.
fn first_wide(rows: &[Row]) -> Option<usize> {
    let looked_at = &rows[..rows.len().min(ROWS_COMPARED)];
    let is_table = looked_at.iter().filter(|row| row.is_wide()).count() * 2 >= looked_at.len();
    looked_at.iter().take(10).position(Row::is_wide).filter(|_| is_table)
}

pub(crate) fn is_list_title(line: &str) -> bool {
    let is_mark = |word: &str| LIST_TITLES.split(' ').any(|mark| mark == word);
    line.contains(' ') && line.to_lowercase().split([' ', ':']).any(is_mark)
}

/// What each of `header`'s cells says that its column is.
pub(crate) fn roles(header: &Row) -> Vec<Option<Role>> {
    let headings: Vec<_> = (0..header.cells.len().min(WIDEST)).map(|column| header.get(column)).collect();
    let has = |name: &str| headings.iter().any(|heading| heading.eq_ignore_ascii_case(name));
    let codes = headings.iter().filter(|heading| role(heading).is_none() && language_code(heading).is_some()).count();
    let has_role = |wanted: Role| headings.iter().any(|heading| role(heading) == Some(wanted));
    let lacks_only_answers = || {
        let has_options = has_role(Role::Option) || has("a") && has("b");
        has_options && !has_role(Role::Answer) && !has_role(Role::Correct)
    };
    // A letter or a language's code means something only beside others of its kind.
    let in_company = |heading: &str| match heading.to_lowercase().as_str() {
        "a" | "b" | "c" | "d" | "e" if has("a") && has("b") => Some(Role::Option),
        _ if has_role(Role::Option) && matches!(name_in(heading).as_bytes(), [b'a'..=b'e', b' ', ..]) => {
            Some(Role::Option)
        }
        // If another column is headed "Question", a column headed "Q" holds the questions' numbers.
        "q" if has_role(Role::Question) => Some(Role::Other),
        "q" => Some(Role::Question),
        "a" if has("q") => Some(Role::Answer),
        key if KEYS.contains(&key) && lacks_only_answers() => Some(Role::Correct),
        "position" if has_role(Role::Wrong) => Some(Role::Field(quizzard_questions::Field::Position)),
        code if codes >= 2 || has_role(Role::Word) && code.len() == 2 && headings.len() > 2 => {
            language_code(code).map(|code| Role::Side(Some(code)))
        }
        _ => None,
    };
    headings.iter().map(|heading| role(heading).or_else(|| in_company(heading))).collect()
}

pub(crate) fn find_header(rows: &[Row]) -> Option<usize> {
    let names_both_sides = |row: &Row| {
        let roles = roles(row);
        let has = |wanted: &[Role]| roles.iter().flatten().any(|role| wanted.contains(role));
        has(&[Role::Question, Role::Meaning]) && has(&[Role::Answer, Role::Correct, Role::Word])
    };
    let Some(first) = rows.iter().take(DEEPEST).position(Row::is_wide) else {
        // A spelling list may well start with the word "answer".
        let heading = rows.first().filter(|_| rows.len() > 1)?.first_text();
        let names_its_words = matches!(role(heading), Some(Role::Answer | Role::Word)) && !heading.contains(' ');
        return (names_its_words && heading != "answer").then_some(0);
    };
    let is_terse = |row: &&Row| row.filled().take(WIDEST).all(|column| !row.get(column).ends_with(['?', '.']));
    let certain = rows.iter().take(DEEPEST).position(|row| is_terse(&row) && names_both_sides(row));
    certain.or_else(|| looks_like_header(&rows[first], &rows[first + 1..]).then_some(first))
}

fn looks_like_header(row: &Row, below: &[Row]) -> bool {
    let columns: Vec<_> = row.filled().take(WIDEST).collect();
    let is_label =
        |text: &str| text.split(' ').count() <= 4 && !text.contains('?') && !text.starts_with(char::is_numeric);
    let numbers_its_columns =
        columns.len() >= 3 && columns.iter().zip(1..).all(|(&column, n)| row.get(column).parse() == Ok(n));
    if (numbers_its_columns || side_by_side::names_lists(row)) && !below.is_empty() {
        return true;
    }
    if below.is_empty() || !columns.iter().all(|&column| is_label(row.get(column))) {
        return false;
    }
    if side_by_side::repeated_headings(row).is_some_and(|lists| lists[0].len() > 1) {
        return true;
    }
    let known: Vec<_> = roles(row).into_iter().flatten().collect();
    // Two headings with the same meaning are a vocabulary entry and not a header, as in "Wort, word" or "Deutsch,
    // German".
    let is_translation = matches!(known[..], [a, b] if a == b && a != Role::Side(None)) && columns.len() == 2;
    let is_telling = |role: &Role| {
        !matches!(role, Role::Side(None) | Role::Other | Role::Field(_) | Role::Correct | Role::Wrong | Role::Picture)
    };
    let is_all_short = columns.iter().all(|&column| row.get(column).split(' ').count() <= 2);
    // A lone language name in a row that starts in lower case may be an ordinary word: Ewe is a language, but a ewe is
    // a sheep.
    let is_a_word = matches!(known[..], [Role::Side(_)]) && !row.first_text().starts_with(char::is_uppercase);
    let has_known_headings = known.len() >= 2 || is_all_short && known.iter().any(is_telling) && !is_a_word;
    if has_known_headings {
        return !is_translation;
    }

    let below = &below[..below.len().min(ROWS_COMPARED)];
    let profiles: Vec<_> =
        columns.iter().map(|&column| (row.get(column), Profile::of(below.iter().map(|row| row.get(column))))).collect();
    let differs = |(heading, cells): &(&str, Profile)| {
        let is_above_numbers = cells.numbers == 1.0 && !heading.contains(char::is_numeric);
        let is_above_questions = cells.questions > 0.9 && heading.split(' ').count() <= 2;
        let is_above_another_script = cells.lettered == 1.0 && cells.latin == 0.0 && heading.starts_with(is_latin);
        cells.count > 1 && (is_above_numbers || is_above_questions || is_above_another_script)
    };
    let is_capital_above_lower_case = |(heading, cells): &(&str, Profile)| {
        heading.starts_with(char::is_uppercase) && cells.count >= 4 && cells.lower_case == 1.0
    };
    profiles.iter().any(differs) || profiles.iter().all(is_capital_above_lower_case)
}
