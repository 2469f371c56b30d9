//! Reading a pack's questions.

use quizzard_questions::{Pack, Question};

#[test]
fn answers_stay_as_they_were_typed() {
    let questions = Question::from_yaml("words: [007, 1.10, no, 1e3, '0x1F']").unwrap();
    assert_eq!(Vec::from_iter(questions.iter().map(Question::answer)), ["007", "1.10", "no", "1e3", "0x1F"]);
    assert_eq!(questions[0], Question::new("", "007"));
}

#[test]
fn questions_with_the_same_keys_are_equal_wherever_they_stand() {
    let yaml = "- {text: A, answer: 1}\n- {word: 1, clue: A}\n- {text: A, answer: 1, points: 2}";
    let questions = Question::from_yaml(yaml).unwrap();
    assert_eq!(questions[..2], [Question::new("A", "1"), Question::new("A", "1")]);
    assert_ne!(questions[0], questions[2]);
}

#[test]
fn a_question_is_checked_only_when_it_becomes_an_entry() {
    let questions = Question::from_yaml("- 42\n- {text: Purrs, answer: cat, hint: Pet, points: 3}").unwrap();
    assert!(questions[0].to_entry().is_err());
    let entry = questions[1].to_entry().unwrap();
    assert_eq!((entry.details().hint.as_deref(), entry.details().points), (Some("Pet"), Some(3)));
}

#[test]
fn what_is_no_pack_is_refused_alike_for_questions_and_for_a_pack() {
    let by_letter = "- {text: Red?, options: [Io, Mars], answer: B}\n- {text: Hot?, options: [Venus, Io], answer: A}";
    for (yaml, code) in [
        ("", "empty"),
        ("title: Nothing", "empty"),
        ("just some words", "wrong_shape"),
        ("format: 2\nwords: [cat]", "newer_format"),
        ("words: [cat", "syntax"),
        (by_letter, "wrong_shape"),
    ] {
        let error = Question::from_yaml(yaml).unwrap_err();
        assert_eq!(error.problem.code, code, "{yaml}");
        assert_eq!(error.problem, Pack::from_yaml(yaml).unwrap_err().problem);
    }
}
