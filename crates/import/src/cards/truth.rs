//! True or false, as a choice between two answers.

/// The word for true, and the word for false.
pub(crate) type Pair = [&'static str; 2];

pub(crate) const ENGLISH: Pair = ["True", "False"];
const PAIRS: [Pair; 13] = [
    ENGLISH,
    ["Wahr", "Falsch"],
    ["Vrai", "Faux"],
    ["Verdadero", "Falso"],
    ["Vero", "Falso"],
    ["Verdadeiro", "Falso"],
    ["Waar", "Onwaar"],
    ["Prawda", "Fałsz"],
    ["Doğru", "Yanlış"],
    ["Верно", "Неверно"],
    ["Đúng", "Sai"],
    ["正确", "错误"],
    ["صحيح", "خطأ"],
];
/// These mean true and false only in a question that is known to be of that kind.
const OTHER_PAIRS: [Pair; 4] = [["Yes", "No"], ["Richtig", "Falsch"], ["Ja", "Nein"], ["Oui", "Non"]];
const ABBREVIATIONS: [(&str, &str); 4] = [("T", "True"), ("F", "False"), ("Y", "Yes"), ("N", "No")];

/// The pair whose word for true is `answer`. Three languages share `falso`, so a file's other answers tell which.
pub(crate) fn affirmed_by(answer: &str) -> Option<Pair> {
    PAIRS.into_iter().find(|[yes, _]| yes.eq_ignore_ascii_case(answer))
}

/// Whether `word` says true or false, if it says either.
pub(crate) fn value_of(word: &str) -> Option<bool> {
    let mut words = PAIRS.into_iter().chain(OTHER_PAIRS).flat_map(|[yes, no]| [(yes, true), (no, false)]);
    words.find(|(known, _)| known.eq_ignore_ascii_case(word)).map(|(_, value)| value)
}

pub(crate) fn is_value(answer: &str) -> bool {
    PAIRS.as_flattened().iter().any(|word| word.eq_ignore_ascii_case(answer))
}

/// Returns `answer` and its opposite, both spelled as in the pair that they belong to. The `usual` pair is tried first.
pub(crate) fn sides(answer: &str, usual: Pair) -> Option<Pair> {
    let answer = answer.trim_end_matches(['.', '!']);
    let in_full = ABBREVIATIONS.into_iter().find(|(short, _)| short.eq_ignore_ascii_case(answer));
    let answer = in_full.map_or(answer, |(_, word)| word);
    let pairs = [usual].into_iter().chain(PAIRS).chain(OTHER_PAIRS);
    pairs.flat_map(|[yes, no]| [[yes, no], [no, yes]]).find(|[right, _]| right.eq_ignore_ascii_case(answer))
}
