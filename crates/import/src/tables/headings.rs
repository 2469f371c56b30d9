//! What a column's heading, or an object's key, means.

use std::collections::HashMap;
use std::sync::LazyLock;

use quizzard_core::text::tidy;
use quizzard_questions::Field;

use crate::weighing::other_texts::is_unspaced;

/// A heading of more words than this is not looked into word by word.
const MOST_WORDS: usize = 4;
pub(crate) const ROUND_WORDS: [&str; 7] = ["round", "section", "runde", "manche", "ronda", "rodada", "ronde"];
const KIND_WORDS: [&str; 9] = ["type", "game", "mode", "kind", "format", "style", "typ", "fragetyp", "tipo"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Question,
    Answer,
    /// The answer and the clue of a vocabulary list.
    Word,
    Meaning,
    /// One side of a flashcard, and its language if the heading names one.
    Side(Option<&'static str>),
    /// One of a question's options. `Correct` is the right option or its number, and `Wrong` is a wrong one.
    Option,
    Correct,
    Wrong,
    Picture,
    Field(Field),
    /// Known, and of no use in a game: an id, a time limit or a pronunciation.
    Other,
}

/// Each line of a list is `name: heading, heading, ...`.
fn listed(list: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = list.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(": "));
    lines.flat_map(|(name, headings)| headings.split(", ").map(move |heading| (heading, name)))
}

static ROLES: LazyLock<HashMap<String, Role>> = LazyLock::new(|| {
    let role = |name| match name {
        "question" => Role::Question,
        "answer" => Role::Answer,
        "word" => Role::Word,
        "meaning" => Role::Meaning,
        "side" => Role::Side(None),
        "option" => Role::Option,
        "correct" => Role::Correct,
        "wrong" => Role::Wrong,
        "picture" => Role::Picture,
        _ => Role::Other,
    };
    let languages = listed(include_str!("languages.txt")).map(|(name, code)| (name, Role::Side(Some(code))));
    // "Position" has many meanings, so the header takes it for our key only beside wrong answers.
    let keys = Field::ALL.iter().filter(|&&field| field != Field::Position);
    let keys = keys.map(|&field| (field.key(), Role::Field(field)));
    let of_fields = Field::ALL.iter().flat_map(|&field| {
        field.about().headings.split_terminator(", ").map(move |heading| (heading, Role::Field(field)))
    });
    let others = listed(include_str!("headings.txt")).map(|(heading, name)| (heading, role(name)));
    // Where a heading is listed twice, the later meaning wins: in a table, "section" is a category.
    let all = languages.chain(keys).chain(of_fields).chain(others);
    all.map(|(heading, role)| (heading.replace('_', " "), role)).collect()
});

/// The language that a heading such as `fr` or `Eng` stands for, if it is one.
pub(crate) fn language_code(heading: &str) -> Option<&'static str> {
    const SHORTENED: &str = "en: eng\nde: ger, deu\nfr: fre, fra\nes: spa, esp\nit: ita\npt: por\nru: rus\npl: pol\n\
        ja: jap, jpn, jp\nko: kor\nzh: chi, cn\nla: lat\nsv: swe\nfi: fin\nuk: ukr, ua\ncs: cze, cz\ntr: tur";
    let heading = heading.trim_end_matches('.');
    if let Some((_, code)) = listed(SHORTENED).find(|(short, _)| short.eq_ignore_ascii_case(heading)) {
        return Some(code);
    }
    let mut codes = include_str!("languages.txt").lines().filter_map(|line| Some(line.split_once(": ")?.0));
    codes.find(|code| code.eq_ignore_ascii_case(heading))
}

pub(crate) fn role(heading: &str) -> Option<Role> {
    const DESCRIBING: [&str; 2] = ["alt", "caption"];
    let name = name_in(heading);
    if let Some(&role) = ROLES.get(name.as_str()) {
        return Some(role);
    }
    let words: Vec<_> = name.split_whitespace().collect();
    let roles: Vec<_> = words.iter().filter_map(|&word| ROLES.get(word).copied()).collect();
    let has = |role: Role| roles.contains(&role);
    let is_numbered = words.len() > 1 && words.last().is_some_and(|last| last.len() == 1 && *last != "#");
    if words.len() > MOST_WORDS {
        None
    } else if has(Role::Picture) && (has(Role::Meaning) || words.iter().any(|word| DESCRIBING.contains(word))) {
        Some(Role::Field(Field::ImageText))
    } else if has(Role::Wrong) {
        Some(Role::Wrong)
    } else if has(Role::Correct) {
        Some(Role::Correct)
    } else if has(Role::Option) || is_numbered && (has(Role::Answer) || words == ["a", words[1]]) {
        Some(Role::Option)
    } else {
        // "Question type" is a type and "word image" an image, but "English word" is English.
        let precedence = |role: &Role| match role {
            Role::Picture => 0,
            Role::Other => 1,
            Role::Field(_) => 2,
            Role::Answer | Role::Meaning => 3,
            Role::Side(Some(_)) => 4,
            _ => 5,
        };
        roles.into_iter().min_by_key(precedence)
    }
}

/// Whether any one word of `heading` has one of these `roles`.
pub(crate) fn mentions(heading: &str, roles: &[Role]) -> bool {
    name_in(heading).split_whitespace().filter_map(|word| ROLES.get(word)).any(|role| roles.contains(role))
}

/// Whether a heading such as "Incorrect feedback" or "Option A image" is about an answer, and not one itself.
pub(crate) fn is_a_remark(heading: &str) -> bool {
    mentions(heading, &[Role::Picture, Role::Field(Field::Note), Role::Field(Field::Hint), Role::Field(Field::Points)])
}

/// Whether the column may say what kind of question each row is.
pub(crate) fn names_a_kind(heading: &str) -> bool {
    name_in(heading).split_whitespace().any(|word| KIND_WORDS.contains(&word))
}

/// What a heading such as "round no." or "Round name" calls a round, with a capital.
pub(crate) fn round_noun(heading: &str) -> Option<String> {
    let name = name_in(heading);
    let (noun, rest) = name.split_once(' ').unwrap_or((&name, ""));
    let noun = if matches!(noun, "rd" | "rnd") { "round" } else { noun };
    let names_it = matches!(rest.trim(), "" | "name" | "title" | "theme" | "topic" | "no" | "nr" | "number" | "#");
    (ROUND_WORDS.contains(&noun) && names_it).then(|| noun[..1].to_uppercase() + &noun[1..])
}

/// "Answer 1 - max 75 characters", "Correct answer(s)" and "correctAnswer" as plain words in lower case.
pub(crate) fn name_in(heading: &str) -> String {
    let heading = tidy(&heading[..heading.floor_char_boundary(200)]);
    let heading = heading.trim_start_matches('*').split(['(', ':', '*', '–']).next().unwrap_or_default();
    let mut name = String::new();
    let mut previous = ' ';
    for c in heading.split(" - ").next().unwrap_or_default().chars() {
        // Chinese and Japanese put no space before or after an option's letter.
        let changes_script = previous.is_alphabetic() && c.is_alphabetic() && is_unspaced(previous) != is_unspaced(c);
        let starts_a_word = changes_script
            || previous.is_lowercase() && c.is_uppercase()
            || previous.is_alphabetic() && c.is_ascii_digit();
        if starts_a_word {
            name.push(' ');
        }
        match c {
            '_' | '-' | '.' | '/' => name.push(' '),
            'İ' => name.push('i'),
            '’' | '‘' | 'ʻ' | '`' => name.push('\''),
            _ => name.extend(c.to_lowercase()),
        }
        previous = c;
    }
    name.trim().to_owned()
}
