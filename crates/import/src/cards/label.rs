//! What a quiz's author calls a kind of question.

use std::collections::HashMap;
use std::sync::LazyLock;

use quizzard_core::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    MultipleChoice,
    TrueOrFalse,
    Picture,
    TieBreak,
    Game(Mode),
}

/// The names of each, in lower case and with only their letters.
const NAMES: [(Label, &str); 8] = [
    (Label::MultipleChoice, "multiplechoice multichoice multiple multi choice choices mc mcq abc abcd qcm"),
    (
        Label::TrueOrFalse,
        "truefalse trueorfalse tf torf boolean yesno yesorno wahrfalsch wahroderfalsch richtigoderfalsch vraifaux \
         vraioufaux verdaderofalso verdaderoofalso veroofalso verdadeirooufalso",
    ),
    (Label::Picture, "picture pictures image photo pic"),
    (Label::TieBreak, "tiebreak tiebreaker tiebreaks tiebreakers tb decider stichfrage desempate spareggio"),
    (Label::Game(Mode::Typed), "typed type typeanswer typetheanswer open openended text freetext shortanswer written"),
    (
        Label::Game(Mode::Estimate),
        "estimate estimation closest closestguess closestwins closestnumber nearest nearestguess nearestwins \
         nearestnumber schätzfrage",
    ),
    (Label::Game(Mode::Hangman), "hangman"),
    (Label::Game(Mode::Wagers), "wagers wager numericalwagers"),
];
const LONGEST_NAME: usize = 40;

/// Every row of a list is looked up.
static BY_NAME: LazyLock<HashMap<&str, Label>> = LazyLock::new(|| {
    NAMES.into_iter().flat_map(|(label, names)| names.split(' ').map(move |name| (name, label))).collect()
});

impl Label {
    /// The label that all of `text` is, such as `True/False` or `Tie-break question 2`.
    pub(crate) fn named(text: &str) -> Option<Self> {
        if text.is_empty() || text.len() > LONGEST_NAME {
            return None;
        }
        let letters: String = text.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect();
        let name = ["question", "round"].into_iter().find_map(|noun| letters.strip_suffix(noun)).unwrap_or(&letters);
        BY_NAME.get(name).copied()
    }

    /// The label that a question or a round has at either end: `Tie-break: how far…`, `How far? (tie-break)`.
    /// Only these two are looked for, because `Hangman` or `Text` may well be what a question is about.
    pub(crate) fn marked_in(text: &str) -> Option<Self> {
        const MARKS: [char; 8] = [':', '?', '!', '(', ')', '[', ']', '–'];
        let text = text.trim_matches(MARKS);
        let first = text.split(MARKS).next().and_then(|part| part.split(" - ").next());
        let last = text.rsplit(MARKS).next().and_then(|part| part.rsplit(" - ").next());
        // TB is a disease too.
        let spelled_out = [first, last].into_iter().flatten().filter(|part| part.trim().len() > "TB".len());
        spelled_out.filter_map(Self::named).find(|label| matches!(label, Self::TieBreak | Self::TrueOrFalse))
    }
}
