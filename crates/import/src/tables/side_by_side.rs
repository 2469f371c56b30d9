//! Several lists in one table: a column of words for each week, or a word and its meaning again and again.

use quizzard_questions::Field;

use super::grid::PARTS;
use super::header::WIDEST;
use super::uses::{self, Use};
use super::{Columns, Row, TableSummary};

/// Besides the [`PARTS`] of a list, these words name a whole list when a number or a letter follows them. `Side 1` and
/// `Language 2` do not, because they head the two sides of one list.
const LISTS: &str = "wk group set year grade class stage day month test liste gruppe klasse tag groupe série jour lista \
    grupo gruppo settimana unità unidade lição les lijst vecka uge uke tydzień неделя урок الأسبوع الدرس الوحدة";
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday montag dienstag mittwoch donnerstag freitag lundi \
    mardi mercredi jeudi vendredi lunes martes miércoles jueves viernes lunedì martedì mercoledì giovedì venerdì";
/// Two weekdays in a row may be a word and its translation, and two lone columns may be the sides of one list.
const FEWEST_WITHOUT_NUMBERS: usize = 3;

/// The word that `heading` numbers, such as `week` in `Week 3: -tion words` or `group` in `Group B`.
fn numbered_noun(heading: &str) -> Option<String> {
    let (noun, rest) = heading.split_at(heading.find(|c: char| !c.is_alphabetic())?);
    let (noun, rest) = (noun.to_lowercase(), rest.trim_start_matches([' ', '.', '#', '_']));
    let is_numbered = rest.starts_with(char::is_numeric) || matches!(rest.as_bytes(), [b'A'..=b'Z']);
    (is_numbered && PARTS.into_iter().chain(LISTS.split(' ')).any(|known| known == noun)).then_some(noun)
}

/// Whether `row` names a list in each of its cells, as `Week 1`, `Week 2` does. It may start with the heading of a
/// column of row numbers.
pub(crate) fn names_lists(row: &Row) -> bool {
    let is_row_number =
        |cell: &&str| ["#", "no", "nr", "n°"].contains(&cell.trim_end_matches('.').to_lowercase().as_str());
    let mut cells = row.filled().take(WIDEST).map(|column| row.get(column)).filter(|cell| !is_row_number(cell));
    let Some(first) = cells.next() else { return false };
    let others: Vec<_> = cells.collect();
    if let Some(noun) = numbered_noun(first) {
        return !others.is_empty() && others.iter().all(|other| numbered_noun(other).as_ref() == Some(&noun));
    }
    // The days must follow one another, because `Monday, Montag, lundi` is one word in three languages.
    let days = WEEKDAYS.split(' ').skip_while(|day| !day.eq_ignore_ascii_case(first)).skip(1);
    others.len() + 1 >= FEWEST_WITHOUT_NUMBERS
        && days.zip(&others).filter(|(day, cell)| day.eq_ignore_ascii_case(cell)).count() == others.len()
}

/// The groups of columns in a `header` that repeats itself, as `Word, Meaning, Word, Meaning` does.
pub(crate) fn repeated_headings(header: &Row) -> Option<Vec<Vec<usize>>> {
    let columns: Vec<_> = header.filled().take(WIDEST).collect();
    let repeats_after = |&period: &usize| {
        // `Word 1, Meaning 1, Word 2, Meaning 2` are two lists, but `Word 1, Word 2` may be one list of pairs.
        let is_suffix = |c: char| period > 1 && (c.is_ascii_digit() || " ._".contains(c));
        let name = |column: usize| header.get(column).trim_end_matches(is_suffix).to_lowercase();
        let differ_within = period == 1 || name(columns[0]) != name(columns[1]);
        columns.len().is_multiple_of(period)
            && differ_within
            && columns.iter().zip(&columns[period..]).all(|(&one, &other)| name(one) == name(other))
    };
    let period = (1..=columns.len() / 2).find(repeats_after)?;
    Some(columns.chunks(period).map(<[_]>::to_vec).collect())
}

impl TableSummary<'_> {
    /// The columns of each list, if the table is several lists of one shape.
    pub(crate) fn lists_side_by_side(&self) -> Option<Vec<Vec<usize>>> {
        let is_numbering = |column: usize| self.profiles[column].counts_up;
        let of_words: Vec<_> = self.used.iter().copied().filter(|&column| !is_numbering(column)).collect();
        let lists = match self.header {
            Some(header) if names_lists(header) => {
                let is_one_list = |&left: &usize, &right: &usize| {
                    header.get(right).is_empty()
                        && !(left..right).any(|column| column > left && !header.get(column).is_empty())
                };
                of_words.chunk_by(is_one_list).map(<[_]>::to_vec).collect()
            }
            Some(header) => repeated_headings(header)?,
            None => self.lists_between_gaps(&of_words)?,
        };
        let have_one_shape = lists.windows(2).all(|pair| pair[0].len() == pair[1].len());
        let are_in_reach = lists.iter().flatten().all(|&column| column < self.profiles.len());
        let starts_with_words = lists.first()?.iter().any(|column| of_words.contains(column));
        (lists.len() > 1 && have_one_shape && are_in_reach && starts_with_words).then_some(lists)
    }

    /// With no header, lists are told by the empty columns or the row numbers between them, and by being alike.
    fn lists_between_gaps(&self, of_words: &[usize]) -> Option<Vec<Vec<usize>>> {
        let lists: Vec<_> = of_words.chunk_by(|left, right| left + 1 == *right).map(<[_]>::to_vec).collect();
        let first = lists.first()?;
        let is_numbered = |list: &Vec<usize>| list[0] > 0 && self.profiles[list[0] - 1].counts_up;
        let is_shaped_like_a_list = match first.len() {
            1 => lists.len() >= FEWEST_WITHOUT_NUMBERS || lists.iter().all(is_numbered),
            length => length == 2,
        };
        let are_alike = |(&one, &other): (&usize, &usize)| {
            let (one, other) = (&self.profiles[one], &self.profiles[other]);
            let shares = [(one.latin, other.latin), (one.short, other.short), (one.questions, other.questions)];
            shares.iter().all(|(one, other)| (one - other).abs() < 0.5) && other.lettered > 0.5 && !other.repeats()
        };
        let are_all_alike = lists.iter().all(|list| first.iter().zip(list).all(are_alike));
        (is_shaped_like_a_list && are_all_alike).then_some(lists)
    }
}

/// Gives each of the `answers` the column of `texts` that follows it. If the table starts with a text, each answer has
/// the text before it instead. Both lists are in order.
pub(crate) fn paired(answers: &[usize], texts: &[usize]) -> Vec<(usize, Option<usize>)> {
    let texts_lead = texts.first() < answers.first();
    let text_of = |index: usize| {
        let (previous, answer, next) = (answers[..index].last(), answers[index], answers.get(index + 1));
        let mut texts = texts.iter().copied();
        if texts_lead {
            texts.rfind(|&text| text < answer && previous.is_none_or(|&previous| text > previous))
        } else {
            texts.find(|&text| text > answer && next.is_none_or(|&next| text < next))
        }
    };
    (0..answers.len()).map(|index| (answers[index], text_of(index))).collect()
}

/// Each of the table's lists as if it stood alone, with the other lists' columns left out.
pub(crate) fn separated(columns: &Columns, uses: &[Use]) -> Vec<(Columns, Vec<Use>)> {
    let starts: Vec<_> = columns.lists().map(|(answer, text)| text.map_or(answer, |text| text.min(answer))).collect();
    let belongs_to = |list: usize, column: usize| {
        let Use::Fills(field) = uses[column] else { return false };
        if uses::filling(uses, field).count() == starts.len() {
            return uses::filling(uses, field).nth(list) == Some(column);
        }
        let is_shared = matches!(field, Field::Category | Field::Section) || column < starts[0];
        is_shared || starts.iter().rposition(|&start| start <= column) == Some(list)
    };
    let alone = |(list, (answer, text))| {
        let own = (0..uses.len()).map(|column| if belongs_to(list, column) { uses[column] } else { Use::LeftOut });
        (Columns::plain(answer, text), own.collect())
    };
    columns.lists().enumerate().map(alone).collect()
}
