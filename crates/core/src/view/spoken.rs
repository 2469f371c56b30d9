//! The board in words. Screen readers skip underscores and punctuation, or run them together.

use quizzard_messages::{Message, message};

use crate::view::{Cell, Input, View};

impl View {
    /// The board's cells, word by word.
    pub fn words(&self) -> impl Iterator<Item = &[Cell]> {
        self.board.cells.as_deref().unwrap_or_default().split(|cell| cell.text() == Some(" "))
    }

    /// The board as a screen reader should say it, if there is one.
    pub fn spoken_board(&self) -> Option<Message> {
        self.board.cells.as_ref()?;
        let mut words: Vec<_> = self.words().map(|word| say_word(word, self.question.input)).collect();
        if words.len() == 1 {
            return Some(message!("spoken-one-word", input = self.question.input.to_string(), word = words.pop()?));
        }
        let numbered =
            |(word, number): (Message, usize)| message!("spoken-numbered-word", number = number, word = word);
        let each: Vec<String> = words.into_iter().zip(1..).map(numbered).map(String::from).collect();
        Some(message!("spoken-words", count = each.len(), words = each.join(" ")))
    }
}

fn say_word(word: &[Cell], input: Input) -> Message {
    let length = word.iter().filter(|cell| !matches!(cell, Cell::Given { .. })).count();
    let runs = word.chunk_by(|a, b| *a == Cell::Hidden && *b == Cell::Hidden);
    let cells: Vec<_> = runs.map(|run| say_run(run, input)).collect();
    message!("spoken-word", length = length, input = input.to_string(), cells = cells.join(", "))
}

fn say_run(run: &[Cell], input: Input) -> String {
    let name = match run[0].text() {
        None => message!("spoken-blanks", count = run.len()),
        Some("-" | "−") if input == Input::Digits => message!("spoken-minus"),
        Some(".") if input == Input::Digits => message!("spoken-point"),
        Some("-") => message!("spoken-hyphen"),
        Some(".") => message!("spoken-full-stop"),
        Some(",") => message!("spoken-comma"),
        Some("'" | "’") => message!("spoken-apostrophe"),
        Some("?") => message!("spoken-question-mark"),
        Some("!") => message!("spoken-exclamation-mark"),
        Some(":") => message!("spoken-colon"),
        Some("/") => message!("spoken-slash"),
        Some("_") => message!("spoken-underscore"),
        Some(text) => return text.to_owned(),
    };
    name.to_string()
}
