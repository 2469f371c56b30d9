//! What shows only when a quiz's questions are compared with one another.

use std::collections::{HashMap, HashSet};

use super::resolve::{Answer, Evidence, Question};
use crate::cards::truth;
use crate::tables::key::without_letter;

pub(super) fn review(questions: &mut Vec<Question>) {
    doubt_stray_lines(questions);
    doubt_a_constant_answer(questions);
    merge_explanations(questions);
    drop_pupils_copy(questions);
}

/// Among numbered questions, a line that has no number and asks nothing is a stray part of one of them.
fn doubt_stray_lines(questions: &mut [Question]) {
    if questions.iter().filter(|one| one.is_numbered).count() * 5 > questions.len() * 4 {
        questions.iter_mut().filter(|one| !one.is_marked && !one.asks).for_each(|one| one.answer = Answer::Missing);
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
