//! Marking a typed answer, in a round with no board.
//!
//! A board shows an answer's digits and signs, so a solve may leave them out. Here nothing is shown,
//! and so every letter, digit and sign counts. [`mark`] has the steps. A wrong answer is never
//! paid: whatever is in doubt is *almost* right, which loses, and which a room's host may still accept.

mod amounts;
mod articles;
mod difference;
mod essentials;
mod forms;
mod letters;
mod near;
mod number_words;
pub(crate) mod optional;
mod signs;
pub(crate) mod solve;
mod units;

pub(crate) use self::amounts::number_in;
use self::essentials::{Digits, Style};
pub(crate) use self::forms::accepted_texts;
use self::letters::Speller;
use crate::entries::entry::Entry;
use crate::view::Piece;

/// The result of marking a typed answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// The answer wins. If it lacks accents, the pieces spell the right answer with those letters marked as missing.
    Right(Vec<Piece>),
    /// The answer loses. The pieces show how it differs from the nearest right answer.
    Almost(Vec<Piece>),
    Wrong,
}

impl Mark {
    pub(crate) fn is_right(&self) -> bool {
        matches!(self, Self::Right(_))
    }

    pub(crate) fn is_almost(&self) -> bool {
        matches!(self, Self::Almost(_))
    }
}

/// Marks `typed` as an answer to `entry`.
pub(crate) fn mark(entry: &Entry, typed: &str) -> Mark {
    let forms = forms::of(entry);
    let marker = Marker::new(entry);
    let almost = |form: &str| Mark::Almost(difference::between(typed, form, entry.language()));

    if forms.iter().any(|form| form == typed) {
        return Mark::Right(Vec::new());
    }
    if marker.is_a_wrong_choice(typed) {
        return Mark::Wrong;
    }
    if forms.iter().any(|form| marker.as_dictated(form) == marker.as_dictated(typed)) {
        return Mark::Right(Vec::new());
    }
    if let Some(form) = forms.iter().find(|form| marker.means_the_same(typed, form, &forms)) {
        // Dictation is a test of spelling, so the same word in another form is not good enough.
        return if entry.has_question() { Mark::Right(marker.accents_lacking(typed, form)) } else { almost(form) };
    }
    if forms::is_in_an_accepted_range(typed, entry) {
        return Mark::Right(Vec::new());
    }
    near::nearest(typed, &forms, entry).map_or(Mark::Wrong, almost)
}

/// A key for grouping typed answers, which ignores case, spacing and punctuation. For a dictated word it ignores only
/// case and the form of apostrophes.
pub(crate) fn gist(entry: &Entry, text: &str) -> String {
    if !entry.has_question() {
        return Marker::new(entry).as_dictated(text);
    }
    let style = Style::for_answer(entry.answer(), entry.language());
    let gist = essentials::of(text, &style).replace(' ', "");
    if gist.is_empty() { text.to_owned() } else { gist }
}

/// An entry, and how its language compares letters.
struct Marker<'a> {
    entry: &'a Entry,
    speller: Speller,
}

impl<'a> Marker<'a> {
    fn new(entry: &'a Entry) -> Self {
        Self { entry, speller: Speller::new(entry.language(), entry.board().alphabet.accents) }
    }

    /// `text` without the two things that a dictated word leaves free: its case, and the form of its apostrophes.
    fn as_dictated(&self, text: &str) -> String {
        self.entry.language().lower_case(text).replace(signs::APOSTROPHES, "'")
    }

    /// Whether the author listed `typed` as a wrong answer. Such an answer loses however much it resembles the right
    /// one, as `its` resembles `it's`.
    fn is_a_wrong_choice(&self, typed: &str) -> bool {
        let plain = self.as_dictated(typed);
        let is_the_answer_in_another_case = plain == self.as_dictated(self.entry.answer());
        let is_typed =
            |wrong: &String| wrong == typed || !is_the_answer_in_another_case && self.as_dictated(wrong) == plain;
        self.entry.details().wrong.iter().any(is_typed)
    }

    /// Whether `typed` is `form` written in another way. `forms` holds every right form of the entry's answer.
    fn means_the_same(&self, typed: &str, form: &str, forms: &[String]) -> bool {
        // An exclamation mark after a digit is a factorial in the answer, but only excitement in what is typed.
        let calm = typed.trim_end_matches(['!', ' ']);
        if self.entry.language().code() == "en"
            && differ_by_an_apostrophe(&self.as_dictated(calm), &self.as_dictated(form), form)
        {
            return false;
        }
        self.reads_the_same(typed, form)
            || calm != typed && self.reads_the_same(calm, form)
            || self.is_the_same_but_for_an_article(calm, form, forms)
            || !self.repeats_the_clue(typed) && self.has_the_same_numbers(calm, form)
            || !self.repeats_the_clue(typed) && amounts::is_the_same(calm, form, self.entry)
    }

    /// Whether the two texts have the same letters, digits and signs, in the same order.
    fn reads_the_same(&self, typed: &str, form: &str) -> bool {
        [Digits::AsNumbers, Digits::AsWritten].into_iter().any(|digits| self.reads_the_same_with(typed, form, digits))
    }

    fn reads_the_same_with(&self, typed: &str, form: &str, digits: Digits) -> bool {
        let own = Style { digits, ..Style::for_answer(form, self.entry.language()) };
        let is_the_same_in = |style: &Style<'_>| {
            let (typed, form) = (essentials::of(typed, style), essentials::of(form, style));
            !form.is_empty() && self.speller.spells(&typed, &form)
        };
        // A pack in any language may hold an English name with an ampersand.
        is_the_same_in(&own) || [typed, form].concat().contains('&') && is_the_same_in(&Style { and: "and", ..own })
    }

    fn is_the_same_but_for_an_article(&self, typed: &str, form: &str, forms: &[String]) -> bool {
        let language = self.entry.language();
        let (typed, form) = (articles::split(typed, language), articles::split(form, language));
        if typed.article.is_none() && form.article.is_none() {
            return false;
        }
        let is_allowed = language.code() == "en" || {
            // Where articles have a gender, the article is part of the answer. The entry's note may give it too.
            let taught = articles::given_for(form.rest, forms.iter().chain(&self.entry.details().note), language);
            form.article.is_none() && (taught.is_empty() || typed.article.is_some_and(|own| taught.contains(&own)))
        };
        is_allowed && (self.reads_the_same(typed.rest, form.rest) || self.has_the_same_numbers(typed.rest, form.rest))
    }

    /// Words may always stand for the digits of an answer. Digits may stand for its words only in
    /// answer to a question, because in a list of vocabulary the word is what is being asked for.
    fn has_the_same_numbers(&self, typed: &str, form: &str) -> bool {
        let language = self.entry.language();
        let typed_in_digits = number_words::in_digits(typed, language);
        let form_in_digits = self.entry.is_asked_as_a_question().then(|| number_words::in_digits(form, language));
        [Some(form), form_in_digits.as_deref()].into_iter().flatten().any(|other| {
            (typed_in_digits != typed || other != form)
                && self.reads_the_same_with(&typed_in_digits, other, Digits::AsNumbers)
        })
    }

    /// Whether `typed` only repeats the clue. If the clue is "eight" and the answer is `8`, typing `eight` must not
    /// win.
    fn repeats_the_clue(&self, typed: &str) -> bool {
        self.entry.details().text.as_deref().is_some_and(|clue| self.reads_the_same(typed, clue))
    }

    /// `form` in pieces, marking each letter whose accent `typed` left out. The list is empty if there is no such
    /// letter.
    fn accents_lacking(&self, typed: &str, form: &str) -> Vec<Piece> {
        difference::lacking(typed, form, self.entry.language(), |letter| self.speller.is_accented(letter))
    }
}

/// An apostrophe is only punctuation, unless the answer is one common word and the apostrophe makes
/// it another: `we'll` and `well`, or `dog's`, `dogs'` and `dogs`. The first two texts are in lower case.
fn differ_by_an_apostrophe(typed: &str, answer: &str, as_written: &str) -> bool {
    const OTHER_WORDS_WITHOUT: [&str; 10] =
        ["we'll", "we're", "we'd", "he'll", "she'll", "she'd", "i'll", "i'd", "can't", "won't"];
    let needs_it = |word: &str| {
        word.ends_with("'s") || word.ends_with("s'") && !word.starts_with('\'') || OTHER_WORDS_WITHOUT.contains(&word)
    };
    let is_a_common_word =
        !answer.contains(' ') && (as_written.starts_with(char::is_lowercase) || OTHER_WORDS_WITHOUT.contains(&answer));
    let typed = typed.trim_end_matches('.');
    is_a_common_word
        && (needs_it(answer) || needs_it(typed))
        && typed != answer
        && typed.replace('\'', "") == answer.replace('\'', "")
}
