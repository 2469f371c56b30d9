//! Moodle XML: numerical, short-answer, multiple-choice and true-or-false questions.

use std::collections::HashMap;

use quizzard_core::text::MAX_TEXT_CHARS;
use quizzard_messages::{Message, message};
use quizzard_questions::problem::quoted;
use quizzard_questions::{Field, Finding};

use super::html;
use super::multilang::LanguageFilter;
use super::numerical::{self, Numerical};
use super::question_bank::{self, FULL_MARKS};
use super::xml::{self, Step, attribute};
use crate::cards::pointing::points_at_a_picture;
use crate::cards::{Card, Kind, unplayable};
use crate::{ImportDraft, ReadOptions};

/// A `<question>`, with its texts already plain.
#[derive(Default)]
struct Question {
    at: usize,
    kind: String,
    name: String,
    text: String,
    feedback: String,
    hint: Option<String>,
    unit: Option<String>,
    grade: String,
    /// The answers that earn full marks.
    answers: Vec<String>,
    /// Each answer's tolerance, by its index in `answers`.
    tolerances: HashMap<usize, String>,
    /// The choices that earn nothing. A choice that is partly right is in neither list.
    wrong: Vec<String>,
    /// The finding for an answer whose share of the marks cannot be read.
    bad_weight: Option<Finding>,
}

pub(crate) fn is_quiz(text: &str) -> bool {
    text.starts_with('<') && text.contains("<quiz") && !text.contains("<kvtml")
}

pub(crate) fn read(text: &str, options: &ReadOptions, draft: &mut ImportDraft) -> Result<(), Finding> {
    let mut question = Question::default();
    let mut category = String::new();
    let mut content = String::new();
    let mut format = None;
    let (mut marks, mut answers_before) = (0.0, 0);
    let language = options.language.as_ref().map(|language| language.code().to_owned());
    let mut filter = LanguageFilter { language, has_left_out: false };
    let mut lost_picture = false;
    xml::walk(text, |step, path, at| {
        match (step, path) {
            (Step::Open(_), [root]) if *root != "quiz" => return Err(xml::unknown_root(root, at)),
            (Step::Open(element), [_, "question"]) => {
                question = Question { at, kind: attribute(element, "type").unwrap_or_default(), ..Question::default() };
            }
            (Step::Open(element), [_, "question", _]) => {
                format = attribute(element, "format");
                let weight = attribute(element, "fraction").map_or(Ok(0.0), |share| question_bank::weight(&share, at));
                marks = weight.map_err(|fault| question.bad_weight = Some(fault)).unwrap_or_default();
                answers_before = question.answers.len();
                content.clear();
            }
            (Step::Open(_), [.., "text" | "unit_name" | "tolerance"]) => content.clear(),
            (Step::Text(text), [.., "text" | "unit_name" | "tolerance" | "defaultgrade"]) => content.push_str(text),
            (Step::Close, [_, "question", "defaultgrade"]) => question.grade.clone_from(&content),
            (Step::Close, [_, "question", "answer", "tolerance"]) if marks == FULL_MARKS => {
                question.tolerances.insert(answers_before, content.clone());
            }
            (Step::Close, [_, "question", part, "text"]) => {
                let content = filter.apply(&content);
                let plain = || plain(&content, format.as_deref());
                let is_right = marks == FULL_MARKS;
                match *part {
                    "category" => category = question_bank::category(&content),
                    "name" => question.name = plain(),
                    "questiontext" => {
                        question.text = plain();
                        if let Some(text) = undecorated(&content, format.as_deref()) {
                            (question.text, lost_picture) = (text, true);
                        }
                    }
                    "generalfeedback" => question.feedback = plain(),
                    "hint" if question.hint.is_none() => question.hint = Some(plain()),
                    "answer" if is_right && question.kind == "multichoice" => question.answers.push(plain()),
                    "answer" if marks <= 0.0 && question.kind == "multichoice" => question.wrong.push(plain()),
                    // What a student types is compared as it is, so it is never HTML.
                    "answer" if is_right => question.answers.push(content.trim().to_owned()),
                    _ => {}
                }
            }
            (Step::Close, [.., "unit", "unit_name"]) if question.unit.is_none() => {
                question.unit = Some(content.clone())
            }
            (Step::Close, [_, "question"]) if question.kind != "category" => {
                let card = question.card().map_err(|why| unplayable(question.at, why));
                let card = question.bad_weight.take().map_or(card, Err);
                question_bank::add(card, &category, question.at, draft)?;
            }
            _ => {}
        }
        Ok(())
    })?;
    if filter.has_left_out {
        draft.pack.note(message!("note-multilang"));
    }
    if lost_picture {
        draft.pack.note(message!("note-picture-beside-text"));
    }
    Ok(())
}

/// The text of a `question` without its decorative pictures, if it has any and does not point at them.
fn undecorated(question: &str, format: Option<&str>) -> Option<String> {
    let bare = html::without_decoration(question);
    let text = (bare.len() < question.len()).then(|| plain(&bare, format))?;
    (!text.trim().is_empty() && !points_at_a_picture(&text, false)).then_some(text)
}

fn plain(text: &str, format: Option<&str>) -> String {
    match format {
        Some("plain_text") => text.to_owned(),
        Some("markdown") => html::to_text(text).replace("**", ""),
        _ => html::to_text(text),
    }
}

impl Question {
    fn card(&self) -> Result<Card, Message> {
        let (kind, answers) = self.right_answers()?;
        let numbers = self.numbers();
        if answers.is_empty() && numbers.is_empty() {
            return Err(message!("finding-no-single-answer"));
        }
        let mut card = Card::new(self.at, kind);
        card.set(Field::Text, if self.text.trim().is_empty() { &self.name } else { &self.text }, self.at);
        card.set(Field::Unit, self.unit.as_deref().unwrap_or_default(), self.at);
        // Feedback may be as long as a whole lesson. An overlong hint or note is dropped, so that the question is still
        // kept.
        for (field, extra) in [(Field::Hint, self.hint.as_deref().unwrap_or_default()), (Field::Note, &self.feedback)] {
            if extra.chars().count() <= MAX_TEXT_CHARS {
                card.set(field, &extra.replace(html::PICTURE, ""), self.at);
            }
        }
        card.set_answers(answers.iter().map(|answer| (answer, self.at)));
        numerical::set_answers(&mut card, &numbers);
        card.set(Field::Points, &self.grade, self.at);
        card.set_wrong(&self.wrong, self.at);
        Ok(card)
    }

    /// The right answers of a numerical question.
    fn numbers(&self) -> Vec<Numerical> {
        let tolerance = |index| self.tolerances.get(&index).map_or("", String::as_str);
        let answers = self.answers.iter().enumerate().filter(|_| self.kind == "numerical");
        answers.filter_map(|(index, value)| Numerical::new(value, tolerance(index))).collect()
    }

    /// The right answers of any other question.
    fn right_answers(&self) -> Result<(Kind, Vec<String>), Message> {
        match self.kind.as_str() {
            "shortanswer" => Ok((Kind::Open, question_bank::short_answers(&self.answers)?)),
            "numerical" => Ok((Kind::Open, Vec::new())),
            "multichoice" => Ok((Kind::MultipleChoice, self.answers.clone())),
            "truefalse" => Ok((Kind::TrueOrFalse, self.answers.clone())),
            "matching" | "match" => Err(message!("finding-matching")),
            "essay" => Err(message!("finding-essay")),
            "description" => Err(message!("finding-no-answers")),
            other => Err(message!("finding-moodle-type", kind = quoted(other))),
        }
    }
}
