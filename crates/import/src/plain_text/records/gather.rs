//! Grouping the lines of a written quiz by the question that they belong to.

use quizzard_questions::Field;

use super::answer_key::{self, AnswerKey};
use super::choice::{Choice, folded};
use super::line::{Label, Line, Start};
use super::resolve::Evidence;
use super::words;
use crate::tables::Row;

#[derive(Clone, Default)]
pub(super) struct Fields {
    pub(super) category: String,
    pub(super) hint: String,
    pub(super) note: String,
    pub(super) points: String,
}

/// The lines of one question, or of some text that may turn out to be none.
#[derive(Default)]
pub(super) struct Record<'a> {
    pub(super) at: usize,
    /// The line whose number, bullet or label opened the question.
    pub(super) opening: Option<&'a Line>,
    pub(super) number: Option<u32>,
    /// The lines after the opening that have no letter or label: more of the question, options, or the answer.
    pub(super) body: Vec<BodyLine<'a>>,
    pub(super) lettered: Vec<Choice>,
    pub(super) answer: Option<String>,
    /// How the answer is known, if no label says so.
    pub(super) evidence: Option<Evidence>,
    pub(super) heading: &'a str,
    pub(super) fields: Fields,
    /// Whether the answer came first, as a glossary's word does.
    is_reversed: bool,
}

#[derive(Clone, Copy)]
pub(super) struct BodyLine<'a> {
    pub(super) line: &'a Line,
    /// Whether the line is an item of a list below the question.
    pub(super) is_item: bool,
}

impl Record<'_> {
    fn has_text(&self) -> bool {
        self.opening.is_some() || !self.body.is_empty()
    }

    fn asks(&self) -> bool {
        // Only the last lines are looked at, so that a long text takes no longer for each line than a short one.
        self.opening.is_some_and(Line::asks) || self.body.iter().rev().take(12).any(|part| part.line.asks())
    }

    fn is_complete(&self) -> bool {
        self.answer.is_some() || !self.lettered.is_empty()
    }

    /// Whether a line that could be an answer or an option has followed the question.
    fn has_reply(&self) -> bool {
        let is_opened = self.opening.is_some_and(|line| !line.text.text.is_empty());
        self.body.last().is_some_and(|last| !last.line.asks()) && (is_opened || self.body.len() > 1)
    }

    /// Whether `line` gives the answer by repeating one of the options, with its letter or without.
    fn is_repeated_option(&self, line: &Line) -> bool {
        let is_repeated = |choice: &Choice| match line.start {
            Start::Letter(letter) => choice.letter == Some(letter) && choice.starred == line.text.text,
            Start::Plain => line.label.is_none() && choice.starred == line.whole.text,
            _ => false,
        };
        self.answer.is_none() && self.lettered.len() > 1 && self.lettered.iter().any(is_repeated)
    }

    fn numbered_items(&self) -> Option<u32> {
        match self.body.last().filter(|last| last.is_item)?.line.start {
            Start::Number(number) => Some(number),
            _ => None,
        }
    }
}

#[derive(Default)]
pub(super) struct Gathered<'a> {
    pub(super) title: Option<Row>,
    pub(super) records: Vec<Record<'a>>,
    pub(super) asides: Vec<Row>,
}

#[derive(Default)]
struct Gatherer<'a> {
    done: Gathered<'a>,
    record: Record<'a>,
    heading: &'a str,
    last_number: u32,
    key: AnswerKey,
    /// Whether a question's label has stood alone on a line. After that, an unlabelled line continues the current
    /// record and never starts a new one.
    labels_questions: bool,
    /// Whether the last number that opened a question came with a label, as in `Question 5`.
    labels_numbers: bool,
    /// The label that stood alone on the line above, so that the plain lines below belong to it.
    open_label: Option<Label>,
}

pub(super) fn gather(lines: &[Line]) -> Gathered<'_> {
    let mut gatherer = Gatherer::default();
    let mut rest = lines;
    if let [first, others @ ..] = lines
        && first.level > 0
        && is_heading(first, others.first())
        && !words::heads_a_part(&first.whole.text)
        && others.iter().all(|line| line.level != first.level || words::heads_a_key(&line.whole.text))
    {
        (gatherer.done.title, rest) = (Some(first.as_aside()), others);
    }
    while let [line, below @ ..] = rest {
        let taken = gatherer.take_key(rest);
        if taken == 0 {
            gatherer.take(line, below.first());
        }
        rest = &rest[taken.max(1)..];
    }
    gatherer.close();
    gatherer.done
}

/// Whether `line` heads the questions below it. A heading that is itself a question does not.
fn is_heading(line: &Line, next: Option<&Line>) -> bool {
    let is_question = line.asks() || line.label.is_some() || next.is_some_and(Line::follows_question);
    let is_part = words::heads_a_part(&line.whole.text);
    line.level > 0 && !is_question || is_part && next.is_none_or(|next| !next.follows_question())
}

impl<'a> Gatherer<'a> {
    /// Takes what belongs to an answer key from the start of `lines`, and returns how many lines that was.
    fn take_key(&mut self, lines: &'a [Line]) -> usize {
        let has_questions = self.record.number.is_some() || self.key.is_awaited();
        let starts = || answer_key::starts(lines, self.record.is_complete()) || self.is_headless_key(lines);
        if !self.key.is_open && has_questions && starts() {
            self.close();
            self.key.is_open = true;
        }
        let taken = self.key.take(lines, &mut self.done.records, &mut self.done.asides);
        if taken > 0 && is_heading(&lines[0], lines.get(1)) && !words::heads_a_key(&lines[0].whole.text) {
            self.heading = &lines[0].whole.text;
        }
        taken
    }

    /// Whether `lines` start with a numbered answer for each of the bare questions above them, with no heading between.
    fn is_headless_key(&self, lines: &[Line]) -> bool {
        const FEWEST: usize = 3;
        let count = self.record.number.unwrap_or(0) as usize;
        if count < FEWEST || lines[0].start != Start::Number(1) {
            return false;
        }
        let round = || self.done.records.iter().rev().take(count - 1).chain([&self.record]);
        let is_bare = |record: &Record<'_>| !record.is_complete() && !record.has_reply();
        let answers =
            (1..).zip(lines).take_while(|(number, line)| line.start == Start::Number(*number) && !line.asks());
        answers.count() == count && round().all(is_bare) && round().filter(|record| record.asks()).count() * 2 > count
    }

    fn take(&mut self, line: &'a Line, next: Option<&'a Line>) {
        let open_label = self.open_label.take();
        if is_heading(line, next) {
            self.close();
            self.heading = line.whole.text.trim_end_matches(':');
        } else if words::is_form(&line.whole.text) {
            self.done.asides.push(line.as_aside());
        } else if self.record.is_repeated_option(line) {
            self.record.answer = Some(line.whole.text.clone());
        } else if self.is_option(line, next) {
            self.record.lettered.push(Choice::of(line));
        } else if let Some(label) = line.label.filter(|&label| self.is_label(label, line, next)) {
            self.take_labelled(label, line);
        } else if self.opens_question(line, next) {
            self.open(line);
        } else if let Some(label) =
            open_label.filter(|_| !line.follows_gap || self.record.answer.as_deref() == Some(""))
        {
            self.take_text(label, line);
            self.open_label = open_label.filter(|label| !matches!(label, Label::Answer | Label::Word));
        } else {
            self.take_plain(line, next);
        }
    }

    fn is_option(&self, line: &Line, next: Option<&Line>) -> bool {
        let (Start::Letter(letter), Some(index)) = (line.start, line.letter_index()) else { return false };
        let record = &self.record;
        if !record.has_text() {
            return false;
        }
        if !record.lettered.is_empty() {
            let is_new = record.lettered.iter().all(|choice| choice.letter.map(folded) != Some(folded(letter)));
            let first = record.lettered[0].letter.and_then(crate::plain_text::marks::letter_index).unwrap_or(0);
            let is_due = index == first + record.lettered.len();
            // Options in two columns come out of order. A line such as "F: Why?" is no option, though.
            let is_near = index <= first + record.lettered.len() + 2 && (line.label.is_none() || !line.asks());
            // Some alphabets have no C, or a letter that looks or sounds like it, so their third option is С or S.
            let stands_for_c = letter == 'С' || letter == 'S' && record.lettered.len() == 2;
            return is_due && (record.answer.is_none() || line.label.is_none()) || is_new && (is_near || stands_for_c);
        }
        let is_followed = next.is_some_and(|next| {
            let is_second = next.letter_index().is_some_and(|other| other == index + 1 || index == 0 && other == 2);
            is_second && !(index > 0 && line.label.is_some())
        });
        let is_sub_item = record.opening.is_some_and(|opening| line.indent > opening.indent);
        is_followed || line.label.is_none() && record.answer.is_none() && (index == 0 || is_sub_item)
    }

    fn is_label(&self, label: Label, line: &Line, next: Option<&Line>) -> bool {
        // "A. Lincoln" below a question is a name, unless the question has a label too.
        let is_initial = line.whole.text.starts_with("A. ")
            && self.record.opening.is_some_and(|opening| opening.label.is_none() && opening.indent >= line.indent)
            && line.text.text.starts_with(char::is_uppercase)
            && next.is_some_and(|next| next.label == Some(Label::Answer));
        // "Example: 2 + 2" inside a question is a part of it.
        let is_inside = label == Label::Unused && self.record.opening.is_some() && !self.record.is_complete();
        !(is_initial
            || is_inside && !line.text.text.is_empty() && next.is_some_and(|next| next.letter_index().is_some()))
    }

    fn take_labelled(&mut self, mut label: Label, line: &'a Line) {
        let record = &self.record;
        match label {
            Label::Question if record.is_reversed && !record.has_text() => self.record.opening = Some(line),
            // "Question: Why?" may stand below the question's number.
            Label::Question
                if record.opening.is_some_and(|above| above.text.text.is_empty()) && record.body.is_empty() =>
            {
                self.record.opening = Some(line);
            }
            Label::Question => self.open(line),
            // In brackets below "→ False", the label brings a correction.
            Label::Answer
                if line.whole.text.starts_with('(')
                    && record.opening.is_some_and(|above| above.text.text.contains(" → ")) =>
            {
                label = Label::Field(Field::Note);
            }
            // A "Solution:" below the answer explains it.
            Label::Answer if record.answer.as_ref().is_some_and(|answer| !answer.is_empty()) && !record.is_reversed => {
                label = Label::Field(Field::Note);
            }
            Label::Answer | Label::Word => {
                let is_title = label == Label::Word && record.opening.is_none();
                if is_title || record.answer.as_ref().is_some_and(|answer| !answer.is_empty()) {
                    self.close();
                }
                if !self.record.has_text() {
                    (self.record.at, self.record.is_reversed) = (line.at, true);
                }
            }
            Label::Field(Field::Category) if record.answer.is_some() && !record.fields.category.is_empty() => {
                self.close()
            }
            _ => {}
        }
        // Below a question with no label, "a)" is more a sub-item's letter than a label.
        if line.start == Start::Letter('a') && self.record.opening.is_some_and(|opening| opening.label.is_none()) {
            self.record.evidence = Some(Evidence::Below);
        }
        self.labels_questions |=
            label == Label::Question && line.text.text.is_empty() && line.whole.text.ends_with(':');
        self.open_label = Some(label)
            .filter(|&label| line.text.text.is_empty() && !matches!(label, Label::Question | Label::Options));
        self.take_text(label, line);
    }

    /// Puts the text of `line` where `label` says.
    fn take_text(&mut self, label: Label, line: &'a Line) {
        let Record { fields, answer, body, .. } = &mut self.record;
        let has_own_mark = line.label.is_some() || line.start == Start::Bullet;
        let text = if has_own_mark { &line.text.text } else { &line.whole.text };
        let field = match label {
            Label::Question => return,
            Label::Options => return body.extend((!text.is_empty()).then_some(BodyLine { line, is_item: true })),
            Label::Answer | Label::Word => answer.get_or_insert_default(),
            Label::Field(Field::Category) => &mut fields.category,
            Label::Field(Field::Hint) => &mut fields.hint,
            Label::Field(Field::Note) => &mut fields.note,
            Label::Field(Field::Points) => &mut fields.points,
            Label::Field(_) | Label::Unused => return self.done.asides.push(line.as_aside()),
        };
        // A line for the pupil to write on is no answer.
        if !text.chars().all(|c| "_.… ".contains(c)) {
            field.extend([if field.is_empty() { "" } else { " " }, text]);
        }
    }

    fn opens_question(&self, line: &Line, next: Option<&Line>) -> bool {
        let record = &self.record;
        let is_followed = next.is_some_and(Line::follows_question);
        let is_due = |number: u32| number == 1 || Some(number) == self.last_number.checked_add(1);
        match line.start {
            Start::Number(number) if line.text.text.is_empty() => is_due(number),
            // Where questions open with "Question 5", a bare number starts a step of an explanation.
            Start::Number(_) if self.labels_numbers && line.label.is_none() && !is_followed => false,
            Start::Number(number) => !self.is_numbered_item(number, line, next),
            Start::BareNumber(number) => {
                let is_sentence = words::count(&line.text.text) >= 4 && record.answer.as_deref() != Some("");
                is_due(number) && (line.asks() || is_followed && (is_sentence || record.is_complete()))
            }
            Start::Bullet => match record.opening {
                Some(opening) if opening.start == Start::Bullet => line.indent <= opening.indent,
                _ if record.answer.as_deref() == Some("") => false,
                Some(_) => record.is_complete() && line.asks(),
                None => line.asks() || !record.asks() && next.is_some_and(|next| next.indent > line.indent),
            },
            Start::Plain | Start::Letter(_) => line.level > 0,
        }
    }

    /// Whether a numbered line is an option or a sub-item of the current question, and not the next question.
    fn is_numbered_item(&self, number: u32, line: &Line, next: Option<&Line>) -> bool {
        let record = &self.record;
        if record.is_complete() || !record.has_text() || line.text.text.contains(words::QUESTION_MARKS) {
            return false;
        }
        let is_deeper = record.opening.is_some_and(|opening| line.indent > opening.indent + 1);
        let is_next_question = record.number.is_some_and(|own| own.checked_add(1) == Some(number));
        match record.numbered_items() {
            Some(last) if last.checked_add(1) == Some(number) => {
                // The next question's number may be the next option's too. Then a question has its own option 1 below.
                let opens_a_list = next.is_some_and(|next| next.start == Start::Number(1));
                is_deeper || !(is_next_question && (opens_a_list || line.follows_gap || line.asks()))
            }
            _ => {
                let is_question = record.opening.is_some() && !record.has_reply() || record.asks();
                let is_listed = number == 1 && next.is_some_and(|next| next.start == Start::Number(2));
                is_deeper && !is_next_question || is_question && is_listed && !line.asks()
            }
        }
    }

    fn open(&mut self, line: &'a Line) {
        let number = match line.start {
            Start::Number(number) | Start::BareNumber(number) => Some(number),
            _ => None,
        };
        if number == Some(1) && self.last_number > 0 {
            self.take_unmarked_heading();
        }
        // The question above number 2 is number 1, even if its number has been lost.
        if number == Some(2) && self.record.number.is_none() && self.record.asks() {
            self.record.number = Some(1);
        }
        self.labels_numbers = number.map_or(self.labels_numbers, |_| line.label.is_some());
        // A category or a number of points may stand above its question.
        let is_bare = !self.record.has_text() && !self.record.is_complete();
        let fields = if is_bare { std::mem::take(&mut self.record.fields) } else { Fields::default() };
        self.close();
        self.last_number = number.unwrap_or(self.last_number);
        self.record = Record { at: line.at, opening: Some(line), number, fields, ..Record::default() };
    }

    /// Where the numbers start again, a few words above the first question name the new round.
    fn take_unmarked_heading(&mut self) {
        let record = &mut self.record;
        let has_spare_line = record.body.len() > usize::from(record.opening.is_some()) && !record.is_complete();
        let is_name =
            |last: &mut BodyLine<'_>| has_spare_line && !last.is_item && words::is_brief(&last.line.whole.text);
        if record.body.len() <= 2
            && let Some(last) = record.body.pop_if(is_name)
        {
            self.close();
            self.heading = last.line.whole.text.trim_end_matches(':');
        }
    }

    fn take_plain(&mut self, line: &'a Line, next: Option<&Line>) {
        let record = &mut self.record;
        let is_followed = next.is_some_and(Line::follows_question);
        let is_between_options = next.and_then(Line::letter_index).is_some_and(|index| index == record.lettered.len());
        if let Some(last) = record.lettered.last_mut().filter(|_| is_between_options && record.answer.is_none()) {
            last.text.extend([" ", &line.whole.text]);
            last.starred.extend([" ", &line.whole.text]);
            return;
        }
        if self.labels_questions && record.answer.is_some() {
            let is_unknown_label = line.whole.text.ends_with(':') && !line.whole.text.contains(' ');
            self.open_label = is_unknown_label.then_some(Label::Unused);
            let continues = !is_unknown_label && !line.follows_gap && record.lettered.is_empty();
            return self.take_text(if continues { Label::Answer } else { Label::Unused }, line);
        }
        let is_item = matches!(line.start, Start::Bullet | Start::Number(_)) && !line.text.text.is_empty();
        let starts_another = if record.is_complete() {
            record.has_text() || !record.is_reversed
        } else if record.opening.is_some() {
            let has_items = record.body.last().is_some_and(|last| last.is_item);
            let moves_on = line.follows_gap || line.asks() || has_items;
            record.has_reply() && record.asks() && moves_on && !is_item && !is_followed && !self.labels_questions
        } else if record.asks() {
            record.has_reply() && (line.follows_gap || line.asks()) && !is_item
        } else {
            record.has_text() && line.follows_gap && !is_item
        };
        if starts_another {
            self.close();
        }
        if !self.record.has_text() {
            self.record.at = line.at;
        }
        self.record.body.push(BodyLine { line, is_item });
    }

    fn close(&mut self) {
        let record = Record { heading: self.heading, ..std::mem::take(&mut self.record) };
        if let Some(number) = record.number.filter(|_| record.answer.as_ref().is_none_or(String::is_empty)) {
            self.key.expect(number, self.done.records.len());
        }
        if record.has_text() || record.is_complete() {
            self.done.records.push(record);
        }
    }
}
