//! Finding the question, the options and the answer in each record.

use quizzard_messages::{Message, message};

use super::choice::{self, Choice, Emphasis, MOST_OPTIONS};
use super::gather::{BodyLine, Fields, Record};
use super::line::{Label, Line};
use super::review;
use super::styled::{Styled, TICKED};
use super::words::{self, QUESTION_MARKS};
use crate::cards::truth;
use crate::formats::html::PICTURE;
use crate::plain_text::marks;
use crate::tables::Row;

/// How a question's answer is known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Evidence {
    /// A label such as `Answer:` stands before it.
    Label,
    /// An answer key gives it by the question's number.
    Key,
    /// It stands out among the options.
    Mark,
    /// It is the only line or sub-item below the question.
    Below,
    /// It ends the question's line, and is set off by emphasis or an arrow, or is "true" or "false".
    Ending,
    /// It merely follows the question mark. Other layouts read such lines too.
    SameLine,
}

impl Evidence {
    pub(super) const ALL: [Self; 6] = [Self::Label, Self::Key, Self::Mark, Self::Below, Self::Ending, Self::SameLine];

    pub(super) fn note(self) -> Message {
        match self {
            Self::Label => message!("note-records"),
            Self::Key => message!("note-answer-key"),
            Self::Mark => message!("note-answer-marked"),
            Self::Below => message!("note-answer-below"),
            Self::Ending | Self::SameLine => message!("note-answer-ending"),
        }
    }
}

#[derive(Default, PartialEq, Eq)]
pub(super) enum Answer {
    Option(usize),
    Text(String),
    #[default]
    Missing,
    Several,
    NeedsPicture,
}

#[derive(Default)]
pub(super) struct Question {
    pub(super) at: usize,
    pub(super) text: String,
    pub(super) options: Vec<String>,
    pub(super) answer: Answer,
    pub(super) evidence: Option<Evidence>,
    pub(super) fields: Fields,
    pub(super) asks: bool,
    /// Whether a number, a bullet or a label opens the question.
    pub(super) is_marked: bool,
    pub(super) is_numbered: bool,
    pub(super) is_lettered: bool,
    pub(super) has_picture: bool,
}

impl Question {
    pub(super) fn answer_text(&self) -> Option<&str> {
        match &self.answer {
            Answer::Option(place) => Some(&self.options[*place]),
            Answer::Text(text) => Some(text),
            _ => None,
        }
    }

    pub(super) fn is_answered(&self) -> bool {
        self.answer_text().is_some()
    }

    pub(super) fn length(&self) -> usize {
        let answer = if let Answer::Text(text) = &self.answer { text.len() } else { 0 };
        self.text.len() + answer + self.fields.note.len() + self.options.iter().map(String::len).sum::<usize>()
    }
}

/// A record, cut into its question and what follows that.
struct Parts<'a> {
    record: Record<'a>,
    stem: Vec<&'a Styled>,
    /// The lines below the question that have no letters.
    tail: Vec<BodyLine<'a>>,
    /// The lettered options, or else what the tail would give as options.
    choices: Vec<Choice>,
}

/// What holds throughout one quiz.
struct Habits {
    /// The kinds of emphasis that mark right options. One that few questions use is an accident, or marks a title.
    emphasis: Emphasis,
    /// Whether `Answer: 2` means the second option, even where an option is the number 2.
    numbers_options: bool,
    /// Whether a line such as `red, green, blue` below a question is its options, and so cannot be its answer.
    lists_options: bool,
    /// Whether most answers are letters. A question with such an answer and no options has then lost them.
    answers_by_letter: bool,
}

/// The questions in `records`. The lines of a record that is no question go to `asides`.
pub(super) fn resolve(records: Vec<Record<'_>>, asides: &mut Vec<Row>) -> Vec<Question> {
    let all: Vec<_> = records.into_iter().filter_map(|record| Parts::new(record, asides)).collect();
    let habits = Habits::of(&all);
    let mut questions: Vec<_> = all.into_iter().filter_map(|parts| parts.question(&habits, asides)).collect();
    review::review(&mut questions);
    questions
}

pub(super) fn is_letter(answer: &str) -> bool {
    let mut chars = answer.trim_matches(['(', ')', '.']).chars();
    chars.next().and_then(marks::letter_index).is_some_and(|index| index < 6) && chars.next().is_none()
}

impl Habits {
    fn of(all: &[Parts<'_>]) -> Self {
        let offering = || all.iter().filter(|parts| parts.choices.len() > 1);
        let unanswered = || offering().filter(|parts| parts.given().is_none());
        let singling_out = |parts: &Parts<'_>| {
            choice::standing_out(&parts.choices).filter(|(_, places)| places.len() == 1).map(|(bit, _)| bit).sum()
        };
        let used: Vec<Emphasis> = unanswered().map(singling_out).collect();
        let is_usual = |bit: &Emphasis| used.iter().filter(|&used| used & bit != 0).count() * 3 >= used.len().max(4);
        let usual: Emphasis = (0..Emphasis::BITS).map(|place| 1 << place).filter(is_usual).sum();
        // A short quiz may mark each answer in another way, or have only one question with options.
        let marks_nearly_all = used.iter().filter(|&&used| used != 0).count() * 4 > used.len() * 3;

        let numbers = || offering().filter_map(|parts| Some((parts.given()?.parse::<usize>().ok()?, &parts.choices)));
        let listed = offering().filter(|parts| parts.tail.len() == 1 && parts.record.lettered.is_empty()).count();
        let given = || all.iter().filter_map(Parts::given);
        Self {
            emphasis: if marks_nearly_all { Emphasis::MAX } else { usual },
            numbers_options: numbers().all(|(number, choices)| (1..=choices.len()).contains(&number))
                && numbers().any(|(number, choices)| choice::with_text(&number.to_string(), choices).is_none()),
            lists_options: listed * 2 > all.len(),
            answers_by_letter: given().filter(|answer| is_letter(answer)).count() * 2 > given().count().max(2),
        }
    }
}

impl<'a> Parts<'a> {
    fn new(mut record: Record<'a>, asides: &mut Vec<Row>) -> Option<Self> {
        let mut body = std::mem::take(&mut record.body);
        let opening = record.opening.map(|line| &line.text).filter(|text| !text.text.is_empty());
        let is_picture = |part: &BodyLine<'_>| part.line.whole.text.chars().all(|c| c == PICTURE || c == ' ');
        // The question runs to its last line that asks, and takes the pictures below that with it.
        let before_items = body.iter().position(|part| part.is_item).unwrap_or(body.len());
        let last_asking = body[..before_items].iter().rposition(|part| part.line.asks());
        let mut end = match last_asking {
            _ if record.lettered.len() > 1 => body.len(),
            _ if before_items < body.len()
                && body[before_items..].iter().all(|part| part.is_item)
                && body.len() > before_items + 1 =>
            {
                before_items
            }
            Some(last) => last + 1,
            None if record.opening.is_none() && record.answer.is_some() => body.len(),
            None => usize::from(opening.is_none()).min(body.len()),
        };
        end += body[end..].iter().take_while(|part| is_picture(part)).count();
        let tail = body.split_off(end);

        if record.opening.is_none() {
            // With nothing to open the question, a title or an instruction may stand straight above it.
            let runs_on = |pair: &[BodyLine<'_>]| {
                let (above, below) = (&pair[0].line.whole.text, &pair[1].line.whole.text);
                words::asks(above)
                    || below.starts_with(char::is_lowercase)
                    || pair.iter().any(is_picture)
                    || pair[1].is_item
            };
            let start = body.windows(2).position(runs_on).unwrap_or(body.len().saturating_sub(1));
            let is_preamble = asides.is_empty() || body.len() > 3 || words::is_brief(&body.first()?.line.whole.text);
            let is_first = record.number.is_none() && is_preamble;
            asides.extend(body.drain(..if is_first { start } else { 0 }).map(|part| part.line.as_aside()));
            record.at = body.first().map_or(record.at, |part| part.line.at);
        }
        let stem = opening.into_iter().chain(body.iter().map(|part| &part.line.whole)).collect();
        let mut choices = match &tail[..] {
            _ if !record.lettered.is_empty() => in_letter_order(record.lettered.clone()),
            [only] => choice::in_a_row(text_of(only)),
            _ => tail
                .iter()
                .map(|part| if part.is_item { Choice::of(part.line) } else { Choice::new(&part.line.whole) })
                .collect(),
        };
        choice::apply_verdicts(&mut choices);
        Some(Self { record, stem, tail, choices })
    }

    fn given(&self) -> Option<&str> {
        self.record.answer.as_deref().filter(|answer| !answer.is_empty())
    }

    fn question(self, habits: &Habits, asides: &mut Vec<Row>) -> Option<Question> {
        let record = &self.record;
        let text = self.stem.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ");
        let is_lettered = record.lettered.len() > 1;
        let mut question = Question {
            at: record.at,
            asks: words::asks(&text) || (is_lettered || record.number.is_some()) && words::count(&text) >= 5,
            text,
            fields: record.fields.clone(),
            is_marked: record.opening.is_some(),
            is_numbered: record.number.is_some(),
            is_lettered,
            ..Question::default()
        };
        if question.fields.category.is_empty() {
            let heading = &record.heading[..record.heading.floor_char_boundary(200)];
            heading.clone_into(&mut question.fields.category);
        }
        match self.given() {
            Some(given) => self.take_given(given, habits, &mut question),
            None => self.find_answer(habits, &mut question),
        }
        let is_prose = !question.is_marked && !is_lettered && !question.text.ends_with(QUESTION_MARKS);
        let is_stated = matches!(question.evidence, Some(Evidence::Label | Evidence::Mark));
        if question.text.is_empty() && !question.is_marked
            || is_prose && !is_stated && !(question.asks && question.is_answered())
        {
            let lines = self.stem.iter().copied().chain(self.tail.iter().map(|part| &part.line.whole));
            asides.extend(lines.map(|line| Row::of(record.at, [line.text.as_str()])));
            return None;
        }
        question.set_aside_pictures();
        if question.is_answered() && (question.options.len() > MOST_OPTIONS || question.text.is_empty()) {
            question.answer = Answer::Missing;
        }
        Some(question)
    }

    /// Takes the answer that a label or a key has given.
    fn take_given(&self, given: &str, habits: &Habits, question: &mut Question) {
        question.evidence = self.record.evidence.or(Some(Evidence::Label));
        let given = marks::unwrapped(given);
        let (places, remark) = match given.parse::<usize>() {
            Ok(number) if habits.numbers_options && (1..=self.choices.len()).contains(&number) => {
                (vec![number - 1], "")
            }
            _ => choice::named(given, &self.choices),
        };
        // "Mars, because of its dust" explains the option that is marked, or that it opens with.
        let only_marked = || <[_; 1]>::try_from(self.marked(habits)).ok().map(|[places]| places);
        let explained = || choice::opening(given, &self.choices).or_else(only_marked).filter(|_| question.is_lettered);
        let (places, remark) = match places.is_empty() && !is_letter(given) {
            true => explained().map_or((places, remark), |places| (places, given)),
            false => (places, remark),
        };
        let is_offered = self.choices.len() > 1 && (question.is_lettered || !places.is_empty());
        if is_offered {
            let is_starred = |place: usize| self.choices[place].emphasis & Emphasis::from(TICKED) != 0;
            let is_marked_too =
                habits.emphasis & Emphasis::from(TICKED) != 0 && places.iter().all(|&place| is_starred(place));
            let text = |choice: &Choice| if is_marked_too { &choice.text } else { &choice.starred }.clone();
            question.options = self.choices.iter().map(text).collect();
        } else {
            let rest = self.tail.iter().map(|part| part.line.whole.text.as_str());
            let rest = rest.filter(|_| {
                self.choices.iter().any(|choice| !truth::is_value(&choice.text)) || self.choices.is_empty()
            });
            question.text.extend(rest.flat_map(|line| [" ", line]));
        }
        question.answer = match places[..] {
            [place] if is_offered => {
                if question.fields.note.is_empty() {
                    remark.clone_into(&mut question.fields.note);
                }
                Answer::Option(place)
            }
            [_, _, ..] if is_offered => Answer::Several,
            _ if is_letter(given) && (is_offered || habits.answers_by_letter) => Answer::Missing,
            // "The steps are these:" only leads up to the answer.
            _ if given.ends_with(words::COLONS) && given.contains(char::is_alphabetic) => Answer::Missing,
            // A trivia bot writes "Mark #Twain#" for an answer whose surname is enough.
            _ if given.matches('#').count() == 2 => Answer::Text(given.replace('#', "")),
            _ => Answer::Text(given.to_owned()),
        };
    }

    /// The places of the options that stand out, for each kind of emphasis that this quiz marks right options with.
    fn marked(&self, habits: &Habits) -> Vec<Vec<usize>> {
        let marked = choice::standing_out(&self.choices).filter(|(bit, _)| habits.emphasis & bit != 0);
        let mut marked: Vec<_> = marked.map(|(_, places)| places).collect();
        // With the right option green and the others red, it is the one option that counts.
        if marked.iter().any(|places| places.len() == 1) {
            marked.retain(|places| places.len() == 1);
        }
        marked.dedup();
        marked
    }

    /// Looks for an answer that has no label.
    fn find_answer(&self, habits: &Habits, question: &mut Question) {
        let marked = self.marked(habits);
        let options = || self.choices.iter().map(|choice| choice.text.clone()).collect();
        let mut found = |evidence, answer: &str| {
            (question.evidence, question.answer) = (Some(evidence), Answer::Text(answer.to_owned()));
        };
        let is_true_or_false =
            self.choices.len() > 1 && self.choices.iter().all(|choice| truth::is_value(&choice.text));
        let has_bare_tail = self.tail.iter().all(|part| part.line.label != Some(Label::Options));
        match (&marked[..], &self.record.lettered[..], &self.tail[..]) {
            ([places], ..) if places.len() == 1 => {
                (question.evidence, question.answer) = (Some(Evidence::Mark), Answer::Option(places[0]));
                question.options = options();
                // The letter may be in the question's brackets too, where it would give the answer away.
                if let Some((text, _)) = bracketed_letter(&question.text, &self.choices) {
                    question.text = text;
                }
            }
            ([_, ..], ..) => (question.answer, question.options) = (Answer::Several, options()),
            (_, [only], []) => found(Evidence::Below, &only.starred),
            (_, [_, _, ..], _) => {
                question.options = options();
                if let Some((text, place)) = bracketed_letter(&question.text, &self.choices) {
                    (question.text, question.answer) = (text, Answer::Option(place));
                    question.evidence = Some(Evidence::Ending);
                }
            }
            (_, [], tail) => match (self.stem.last().and_then(|line| answer_in(line)), tail) {
                (Some((evidence, length, answer)), _)
                    if tail.is_empty() || self.record.opening.is_none_or(|_| evidence == Evidence::Ending) =>
                {
                    found(evidence, answer);
                    let last = self.stem.last().map_or(0, |line| line.text.len());
                    question.text.truncate(question.text.len() - last + length);
                }
                (_, [only])
                    if has_bare_tail && !is_true_or_false && (self.choices.is_empty() || !habits.lists_options) =>
                {
                    found(Evidence::Below, &Choice::new(text_of(only)).starred);
                }
                _ => question.options = options(),
            },
            _ => {}
        }
    }
}

impl Question {
    /// Takes the pictures out of the question, which is then left out if it cannot do without them.
    fn set_aside_pictures(&mut self) {
        let is_only_picture = |text: &str| text.contains(PICTURE) && !text.contains(char::is_alphanumeric);
        let answer = if let Answer::Text(answer) = &mut self.answer { Some(answer) } else { None };
        let mut needs_one = self.text.contains(PICTURE) && words::points_at_picture(&self.text);
        for text in self.options.iter_mut().chain([&mut self.text]).chain(answer).filter(|text| text.contains(PICTURE))
        {
            needs_one |= is_only_picture(text);
            self.has_picture = true;
            *text = text.replace(PICTURE, "").trim().to_owned();
        }
        if needs_one {
            self.answer = Answer::NeedsPicture;
        }
    }
}

fn text_of<'a>(part: &BodyLine<'a>) -> &'a Styled {
    let line: &'a Line = part.line;
    if part.is_item { &line.text } else { &line.whole }
}

/// Puts options that were laid out in two columns into the order of their letters.
fn in_letter_order(mut choices: Vec<Choice>) -> Vec<Choice> {
    if choices.iter().all(|choice| choice.letter.is_some_and(|letter| letter.is_ascii() && letter != 'S')) {
        choices.sort_by_key(|choice| choice.letter.map(choice::folded));
    }
    choices
}

/// The answer that ends `line`, with the length of the question before it.
fn answer_in(line: &Styled) -> Option<(Evidence, usize, &str)> {
    // A correction may follow the answer, as in "→ False (Answer: 1963)".
    let corrected = line.text.strip_suffix(')').and_then(|text| text.rsplit_once(" ("));
    let text = corrected.filter(|(before, remark)| before.contains(" → ") && remark.contains(':'));
    let text = text.map_or(line.text.as_str(), |(before, _)| before);
    let is_sentence = |before: &str| words::count(before) >= 4 || before.contains(QUESTION_MARKS);
    let is_finished = |before: &str| before.ends_with(|c| "?？؟.。:：=-–—(\t".contains(c));
    let by_truth = || {
        let (before, last) = text.trim_end_matches(['.', ')']).rsplit_once([' ', '\t', '('])?;
        let is_offered = before.split(|c: char| !c.is_alphabetic()).rev().take(4).any(truth::is_value);
        (truth::is_value(last) && is_finished(before.trim_end_matches(' ')) && !is_offered).then_some((before, last))
    };
    let by_emphasis = line.emphasised_ending().filter(|_| text == line.text).filter(|(before, ending)| {
        let opens_with_mark = ending.starts_with(['(', '-', '–', '—']);
        (is_finished(before) || opens_with_mark) && !ending.ends_with(QUESTION_MARKS)
    });
    let by_arrow = || text.split_once(" → ").filter(|(before, _)| is_finished(before));
    let set_off = by_emphasis.or_else(by_arrow).or_else(by_truth).filter(|(before, _)| is_sentence(before));
    let after_question = || {
        let (at, mark) = text.rmatch_indices(QUESTION_MARKS).next()?;
        // What ends with a full stop is more likely an instruction, such as "Explain why."
        Some(text.split_at(at + mark.len()))
            .filter(|(_, after)| !after.ends_with('.') && after.starts_with([' ', '\t']))
    };
    let evidence = if set_off.is_some() { Evidence::Ending } else { Evidence::SameLine };
    let (before, answer) = set_off.or_else(after_question)?;
    let answer = answer.trim();
    let answer = ["- ", "–", "—", ":", "→"].iter().find_map(|dash| answer.strip_prefix(dash)).unwrap_or(answer).trim();
    let is_bracketed = answer.starts_with('(') || before.ends_with('(');
    let answer = if is_bracketed { answer.trim_start_matches('(').trim_end_matches(')') } else { answer };
    let is_points = answer
        .split_once(' ')
        .is_some_and(|(_, unit)| ["mark", "point", "pt"].iter().any(|word| unit.starts_with(word)));
    let length = before.trim_end_matches([' ', '\t', '(', '-', '–', '—']).len();
    (answer.contains(char::is_alphanumeric) && !is_points && !answer.contains("__"))
        .then_some((evidence, length, answer))
}

/// Finds the letter in a question such as `The capital of Peru is ( B ).`, and gives the question without it.
fn bracketed_letter(text: &str, choices: &[Choice]) -> Option<(String, usize)> {
    let mut filled = text.match_indices(['(', '（']).take(20).filter_map(|(at, bracket)| {
        let (inside, after) = text[at + bracket.len()..].split_once([')', '）'])?;
        let is_a_gap = is_letter(inside.trim()) && !text[..at].ends_with(|c: char| c.is_ascii_alphanumeric());
        let is_at_end = !after.contains(char::is_alphanumeric) || bracket == "（" || inside.contains(' ');
        let place = *choice::named(inside.trim(), choices).0.first().filter(|_| is_a_gap && is_at_end)?;
        let gap = if text[..at].trim_end().ends_with(QUESTION_MARKS) { "" } else { "( )" };
        Some((format!("{}{gap}{after}", &text[..at]), place))
    });
    filled.next().filter(|_| filled.next().is_none())
}
