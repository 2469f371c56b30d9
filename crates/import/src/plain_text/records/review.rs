//! What shows only when a quiz's questions are compared with one another.

use std::collections::{HashMap, HashSet};

use super::resolve::{Answer, Evidence, Question, is_letter};
use crate::cards::truth;
use crate::tables::key::without_letter;

pub(super) fn review(questions: &mut Vec<Question>) {
    doubt_stray_lines(questions);
    doubt_odd_answers(questions);
    doubt_a_constant_answer(questions);
    merge_explanations(questions);
    drop_pupils_copy(questions);
    doubt_lone_options(questions);
}

/// Among numbered questions, a line that has no number and asks nothing is a stray part of one of them.
fn doubt_stray_lines(questions: &mut [Question]) {
    if questions.iter().filter(|one| one.is_numbered).count() * 5 > questions.len() * 4 {
        questions.iter_mut().filter(|one| !one.is_marked && !one.asks).for_each(|one| one.answer = Answer::Missing);
    }
}

/// An answer that no label names is doubted if it is a line of a program, a web address among the sources, or an
/// option's letter in a quiz that has options.
fn doubt_odd_answers(questions: &mut [Question]) {
    let has_options = questions.iter().any(|one| one.is_lettered);
    for question in questions {
        let is_named = matches!(question.evidence, Some(Evidence::Label | Evidence::Key));
        let is_odd = |text: &str| {
            let is_a_letter = has_options && question.options.is_empty() && is_letter(text);
            text.ends_with("\",") || !is_named && (is_a_letter || text.starts_with("http") && !question.asks)
        };
        if question.answer_text().is_some_and(is_odd) {
            question.answer = Answer::Missing;
        }
    }
}

/// A text that stands out below nearly every question, such as a bold "True/False", is a heading and not an answer.
fn doubt_a_constant_answer(questions: &mut [Question]) {
    const FEWEST: usize = 4;
    let unlabelled = |one: &Question| {
        let is_unlabelled = matches!(one.evidence, Some(Evidence::Mark | Evidence::Below));
        one.answer_text().filter(|text| is_unlabelled && !truth::is_value(text)).map(String::from)
    };
    let Some(usual) = questions.get(questions.len() / 2).and_then(unlabelled) else { return };
    let has_it = |one: &Question| unlabelled(one).is_some_and(|text| text == usual);
    let count = questions.iter().filter(|one| has_it(one)).count();
    if count >= FEWEST && count * 5 > questions.len() * 4 {
        questions.iter_mut().filter(|one| has_it(one)).for_each(|one| one.answer = Answer::Missing);
    }
}

/// A section of explanations repeats each question without its options, and names the right one.
fn merge_explanations(questions: &mut Vec<Question>) {
    let mut offering = HashMap::<String, usize>::new();
    for question in std::mem::take(questions) {
        let first = offering.get(&question.text).map(|&place| &mut questions[place]);
        if let (Some(first), Answer::Text(answer)) = (first.filter(|_| question.options.is_empty()), &question.answer)
            && let Some(place) = first.options.iter().position(|option| option == without_letter(answer))
            && [Answer::Missing, Answer::Option(place)].contains(&first.answer)
        {
            (first.answer, first.evidence) = (Answer::Option(place), first.evidence.or(question.evidence));
            if first.fields.note.is_empty() {
                first.fields.note = question.fields.note;
            }
            continue;
        }
        if question.is_lettered {
            offering.insert(question.text.clone(), questions.len());
        }
        questions.push(question);
    }
}

/// A document may hold the pupils' copy and then the teacher's.
fn drop_pupils_copy(questions: &mut Vec<Question>) {
    let answered: HashSet<_> = questions.iter().filter(|one| one.is_answered()).map(|one| one.text.clone()).collect();
    let is_a_copy = |one: &Question| one.answer == Answer::Missing && answered.contains(&one.text);
    if questions.iter().filter(|one| is_a_copy(one)).count() * 2 >= answered.len() {
        questions.retain(|one| !is_a_copy(one));
    }
}

/// Where most questions offer options and mark none, a single line below a question is an option that has been parted
/// from the others, or a piece of something else.
fn doubt_lone_options(questions: &mut [Question]) {
    let unmarked = questions.iter().filter(|one| one.answer == Answer::Missing && one.options.len() > 1).count();
    let is_stated = |one: &&Question| one.is_answered() && one.evidence != Some(Evidence::Below);
    let below = questions.iter().filter(|one| one.is_answered() && one.evidence == Some(Evidence::Below)).count();
    if unmarked >= 3 && unmarked > below.max(questions.iter().filter(is_stated).count()) {
        questions
            .iter_mut()
            .filter(|one| one.evidence == Some(Evidence::Below))
            .for_each(|one| one.answer = Answer::Missing);
    }
}
