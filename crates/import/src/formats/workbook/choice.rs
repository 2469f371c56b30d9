//! Which of a workbook's sheets are read, and the evidence by which one is unlike the rest.

use quizzard_messages::{Message, message};
use quizzard_questions::read::printable;
use serde::Serialize;

use crate::tables::header::{WIDEST, find_header, roles};
use crate::tables::{Role, Row};
use crate::weighing::profile::Profile;
use crate::{Doubt, ReadOptions};

const ROWS_COMPARED: usize = 50;
/// Words for the people in a class, as a sheet's name or a heading has them.
const PUPILS: &str = "pupil pupils student students learner learners surname forename register attendance \
    schüler schülerin schülerinnen nachname vorname klassenliste élève élèves prénom alumno alumnos alumna alumnado \
    estudiante estudiantes apellido apellidos alunno alunni studente studenti cognome aluno alunos sobrenome leerling \
    leerlingen الطالب الطلاب التلميذ التلاميذ";
/// Words for what pupils and teams are given.
const MARKS: &str = "mark marks markbook grade grades gradebook score scores scoreboard scoresheet result results \
    noten punkte ergebnisse résultats notas calificaciones resultados voti voto risultati cijfers الدرجات الدرجة";

/// A sheet of a workbook.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Sheet {
    /// Its name, which is safe to print, and by which [`ReadOptions::sheets`] asks for it.
    pub name: String,
    /// Whether it was read.
    pub is_read: bool,
    /// Why it is not read unless it is asked for.
    pub doubt: Option<Doubt>,
    #[serde(skip)]
    pub(crate) unlike: Option<Unlike>,
}

impl Sheet {
    pub(super) fn new(name: &str, unlike: Option<Unlike>, options: &ReadOptions) -> Self {
        let is_read = if options.sheets.is_empty() { unlike.is_none() } else { is_among(name, &options.sheets) };
        let doubt = unlike.map(Unlike::describe).map(|(code, message)| Doubt { code, message: message.into() });
        Self { name: printable(name), is_read, doubt, unlike }
    }
}

/// Whether one of the names that a person has `given` is that of the sheet called `name`.
pub(crate) fn is_among(name: &str, given: &[String]) -> bool {
    let name = printable(name).trim().to_lowercase();
    given.iter().any(|other| other.trim().to_lowercase() == name)
}

/// The evidence that a sheet is not part of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unlike {
    Hidden,
    /// Its name or its headings speak of pupils or marks.
    AboutPupils,
    /// Names stand beside numbers, as in a mark book, and nothing is asked.
    NamesAndNumbers,
    /// Another sheet's headings name questions, answers or words, and this one's do not.
    OtherHeadings,
    NoHeadings,
    /// It has a single column, as instructions do, and another sheet is a table.
    OneColumn,
}

impl Unlike {
    fn describe(self) -> (&'static str, Message) {
        match self {
            Self::Hidden => ("hidden", message!("doubt-sheet-hidden")),
            Self::AboutPupils => ("about_pupils", message!("doubt-sheet-pupils")),
            Self::NamesAndNumbers => ("names_and_numbers", message!("doubt-sheet-names")),
            Self::OtherHeadings => ("other_headings", message!("doubt-sheet-other-headings")),
            Self::NoHeadings => ("no_headings", message!("doubt-sheet-no-headings")),
            Self::OneColumn => ("one_column", message!("doubt-sheet-one-column")),
        }
    }

    /// Whether such a sheet may hold entries after all, so that leaving it out is a loss.
    pub(crate) fn may_be_a_list(self) -> bool {
        matches!(self, Self::OtherHeadings | Self::NoHeadings)
    }
}

/// What a sheet is like.
struct Traits {
    has_header: bool,
    /// Its headings name questions, answers, words or two languages.
    names_a_list: bool,
    is_wide: bool,
    speaks_of_pupils: bool,
    has_names_and_numbers: bool,
}

fn mentions(text: &str, words: &str) -> bool {
    text.to_lowercase().split(|c: char| !c.is_alphabetic()).any(|word| words.split(' ').any(|known| known == word))
}

impl Traits {
    fn of(name: &str, rows: &[Row]) -> Self {
        let header = find_header(rows);
        let roles = Vec::from_iter(header.iter().flat_map(|&at| roles(&rows[at])).flatten());
        let count = |test: fn(&Role) -> bool| roles.iter().filter(|role| test(role)).count();
        let sides = count(|role| matches!(role, Role::Question | Role::Answer | Role::Word | Role::Meaning));
        let languages = count(|role| matches!(role, Role::Side(Some(_))));

        // The headings of a mark book are often not recognised as a header, so its first wide row is looked at too.
        let top = header.or_else(|| rows.iter().take(ROWS_COMPARED).position(Row::is_wide));
        let body = &rows[top.map_or(0, |at| at + 1)..];
        let body = &body[..body.len().min(ROWS_COMPARED)];
        let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(WIDEST);
        let profiles = (0..width).map(|column| Profile::of(body.iter().map(|row| row.get(column))));
        let profiles = Vec::from_iter(profiles.filter(|profile| profile.count > 0));
        let asks = profiles.iter().any(Profile::asks);
        let names = profiles.iter().position(|column| column.lettered > 0.5);
        let are_names = |column: &Profile| column.short > 0.8 && column.lower_case < 0.2;
        let marks = names.map_or(0, |at| profiles[at + 1..].iter().filter(|column| column.numbers > 0.5).count());
        let is_headed = |words: &str| {
            top.is_some_and(|at| rows[at].filled().take(WIDEST).any(|column| mentions(rows[at].get(column), words)))
        };
        let has_names = names.is_some_and(|at| are_names(&profiles[at]));
        // "Pupil" and "mark" may also be the first word of a list, so they count only as headings, which are known by
        // the names or the numbers below them.
        let has_headings = header.is_some() || has_names || marks > 0;
        let has_headings_of_a_class = has_headings && (is_headed(PUPILS) || is_headed(MARKS));
        // A mark book may have a column for each question, or for each subject, and a subject may be a language.
        let has_many_marks = marks >= 2 && is_headed(PUPILS);
        let names_a_list = (sides >= 1 || languages >= 2) && (asks || !has_many_marks);
        let is_surely_a_list = asks || names_a_list && (sides + languages >= 2 || !is_headed(PUPILS));
        Self {
            has_header: header.is_some(),
            names_a_list,
            is_wide: rows.iter().any(Row::is_wide),
            speaks_of_pupils: !is_surely_a_list
                && (mentions(name, PUPILS) || mentions(name, MARKS) || has_headings_of_a_class),
            has_names_and_numbers: !is_surely_a_list && marks > 0 && has_names,
        }
    }
}

/// For each of the `sheets`, given by name and rows, the evidence that it is unlike the rest.
///
/// Each kind of evidence is tried in turn on the sheets that remain. It counts only if it does not hold for them all,
/// so at least one sheet always remains.
pub(super) fn compare(sheets: &[(&str, &[Row])]) -> Vec<Option<Unlike>> {
    type Test = fn(&Traits) -> Option<Unlike>;
    const TESTS: [Test; 5] = [
        |sheet| sheet.speaks_of_pupils.then_some(Unlike::AboutPupils),
        |sheet| sheet.has_names_and_numbers.then_some(Unlike::NamesAndNumbers),
        |sheet| match (sheet.names_a_list, sheet.has_header, sheet.is_wide) {
            (true, ..) => None,
            (_, true, _) => Some(Unlike::OtherHeadings),
            (_, _, true) => Some(Unlike::NoHeadings),
            _ => Some(Unlike::OneColumn),
        },
        |sheet| (!sheet.has_header).then_some(if sheet.is_wide { Unlike::NoHeadings } else { Unlike::OneColumn }),
        |sheet| (!sheet.is_wide).then_some(Unlike::OneColumn),
    ];
    let mut verdicts = vec![None; sheets.len()];
    if sheets.len() < 2 {
        return verdicts;
    }
    let traits = Vec::from_iter(sheets.iter().map(|&(name, rows)| Traits::of(name, rows)));
    for test in TESTS {
        let tried = Vec::from_iter(verdicts.iter().zip(&traits).map(|(verdict, sheet)| verdict.or(test(sheet))));
        if tried.contains(&None) {
            verdicts = tried;
        }
    }
    verdicts
}
