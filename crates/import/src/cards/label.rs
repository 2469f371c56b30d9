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

/// The names of each label, in lower case and with everything but letters removed.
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

/// The labels by name. This is a map because a lookup is made for every row of a list.
static BY_NAME: LazyLock<HashMap<&str, Label>> = LazyLock::new(|| {
    NAMES.into_iter().flat_map(|(label, names)| names.split(' ').map(move |name| (name, label))).collect()
});

impl Label {
    /// Returns the label that the whole of `text` names, such as `True/False` or `Tie-break question 2`.
    pub(crate) fn named(text: &str) -> Option<Self> {
        if text.is_empty() || text.len() > LONGEST_NAME {
            return None;
        }
        let letters: String = text.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect();
        let name = ["question", "round"].into_iter().find_map(|noun| letters.strip_suffix(noun)).unwrap_or(&letters);
        BY_NAME.get(name).copied()
    }

    /// Finds a label at either end of a question or a round's name: `Tie-break: how far…`, `How far? (tie-break)`. Only
    /// the tie-break and true-or-false labels count, because `Hangman` or `Text` may well be what a question is about.
    pub(crate) fn marked_in(text: &str) -> Option<Self> {
        const MARKS: [char; 8] = [':', '?', '!', '(', ')', '[', ']', '–'];
        let text = text.trim_matches(MARKS);
        let first = text.split(MARKS).next().and_then(|part| part.split(" - ").next());
        let last = text.rsplit(MARKS).next().and_then(|part| part.rsplit(" - ").next());
        // The abbreviation TB does not count as a tie-break here, because it also names a disease.
        let spelled_out = [first, last].into_iter().flatten().filter(|part| part.trim().len() > "TB".len());
        spelled_out.filter_map(Self::named).find(|label| matches!(label, Self::TieBreak | Self::TrueOrFalse))
    }
}
