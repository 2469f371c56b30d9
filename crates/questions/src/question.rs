//! A question and its answer, as a programmer writes them.

use quizzard_core::{Details, Entry, EntryError, Spelling, mask_digits};

/// A question and its answer, not yet checked. The answer is text: `007` stays `007`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    text: String,
    answer: String,
}

impl Question {
    /// A question with this text and answer.
    pub fn new(text: impl Into<String>, answer: impl Into<String>) -> Self {
        Self { text: text.into(), answer: answer.into() }
    }

    /// What is asked.
    ///
    /// ```
    /// # use quizzard_questions::Question;
    /// assert_eq!(Question::new("What is 11 × 23?", "253").text(), "What is 11 × 23?");
    /// ```
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The answer, as it was given.
    pub fn answer(&self) -> &str {
        &self.answer
    }

    /// Whether `guess` is a digit that Numerical Wagers would count as a hit.
    ///
    /// ```
    /// # use quizzard_questions::Question;
    /// let question = Question::new("Pi to one place?", "3.1");
    /// assert!(question.answer_contains_digit('3'));
    /// assert!(!question.answer_contains_digit('4'));
    /// assert!(!question.answer_contains_digit('.'));
    /// ```
    pub fn answer_contains_digit(&self, guess: char) -> bool {
        self.answer_with_placeholders(&[guess]) != self.answer_with_placeholders(&[])
    }

    /// The answer with `_` for each digit that is not among `guessed`.
    ///
    /// ```
    /// # use quizzard_questions::Question;
    /// let question = Question::new("What is 11 × 23?", "253");
    /// assert_eq!(question.answer_with_placeholders(&['1', '2', '3']), "2_3");
    /// ```
    pub fn answer_with_placeholders(&self, guessed: &[char]) -> String {
        mask_digits(&self.answer, guessed)
    }

    /// Whether `shown`, from [`answer_with_placeholders`](Self::answer_with_placeholders), has no blank left.
    ///
    /// ```
    /// # use quizzard_questions::Question;
    /// let question = Question::new("What is 11 × 23?", "253");
    /// assert!(!question.all_digits_guessed("2_3"));
    /// assert!(question.all_digits_guessed(&question.answer_with_placeholders(&['2', '5', '3'])));
    /// ```
    pub fn all_digits_guessed(&self, shown: &str) -> bool {
        !shown.contains('_')
    }

    /// This question as an entry that a session can play.
    ///
    /// # Errors
    ///
    /// If it could not be played.
    pub fn to_entry(&self) -> Result<Entry, EntryError> {
        Entry::new(&self.answer, Details::with_text(&self.text), &Spelling::default())
    }
}
