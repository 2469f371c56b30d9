//! What a column's heading, or an object's key, means in the main European languages.

use std::collections::HashMap;
use std::sync::LazyLock;

use quizzard_core::text::tidy;

use crate::draft::Field;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Field(Field),
    /// One of a multiple-choice question's options.
    Choice,
    /// The right option, or its number.
    Correct,
    /// One side of a flashcard, and its language if the heading names one.
    Side(Option<&'static str>),
}

static ROLES: LazyLock<HashMap<&str, Role>> = LazyLock::new(|| {
    let role = |name| match name {
        "correct" => Role::Correct,
        "choice" => Role::Choice,
        "side" => Role::Side(None),
        _ => Field::for_key(name).map_or(Role::Side(Some(name)), Role::Field),
    };
    let lines = include_str!("headings.txt").lines().filter_map(|line| line.split_once(": "));
    lines.flat_map(|(name, headings)| headings.split(", ").map(move |heading| (heading, role(name)))).collect()
});

pub(super) fn role(heading: &str) -> Option<Role> {
    // "Answer 1 - max 75 characters", "Correct answer(s)" and "correctAnswer" all occur.
    let heading = tidy(&heading[..heading.floor_char_boundary(200)]);
    let heading = heading.split(['(', ':', '*', '–']).next()?.split(" - ").next()?;
    let mut name = String::new();
    let mut after_lower_case = false;
    for c in heading.chars() {
        if after_lower_case && (c.is_uppercase() || c.is_ascii_digit()) {
            name.push(' ');
        }
        name.extend(if c == '_' || c == '-' { ' ' } else { c }.to_lowercase());
        after_lower_case = c.is_lowercase();
    }
    let name = name.trim();
    ROLES.get(name).copied().or_else(|| {
        let (stem, _) = name.rsplit_once(' ').filter(|(_, number)| number.len() == 1)?;
        matches!(ROLES.get(stem)?, Role::Choice | Role::Field(Field::Answer)).then_some(Role::Choice)
    })
}
