//! The computer guesses a word that the player has in mind.

use std::io;

use quizzard_core::{Mode, Spelling};
use quizzard_solver::{Board, Solver};

use super::frame::{self, Frame, ask, key_help};
use super::input::{self, Key};
use super::text::{Line, Tone, flow};
use crate::computer::ENGLISH;
use crate::phrases::count;
use crate::terminal::FullScreen;

const TITLE: &str = "The computer guesses";

/// What the player has told the computer so far.
#[derive(Clone)]
struct Told {
    pattern: Vec<char>,
    wrong: String,
}

pub(crate) fn computer_guesses() -> io::Result<()> {
    let length = |typed: &str| {
        typed
            .parse()
            .ok()
            .filter(|length| (1..=30).contains(length))
            .ok_or_else(|| "Type a number from 1 to 30.".to_owned())
    };
    while let Some(length) = ask(TITLE, "Think of an English word. How many letters has it?", false, length)? {
        if !play(Told { pattern: vec!['_'; length], wrong: String::new() })? {
            break;
        }
    }
    Ok(())
}

/// Gives whether the player wants another word.
fn play(mut told: Told) -> io::Result<bool> {
    let _screen = FullScreen::enter()?;
    let (mut solver, mut history) = (Solver::new(&ENGLISH), Vec::<Told>::new());
    loop {
        // With no blank left there is no board: the word has been found.
        let board = Board::parse(&String::from_iter(&told.pattern), &told.wrong, &Spelling::default()).ok();
        let guess = board.as_ref().filter(|board| board.lives() > 0).and_then(|board| solver.guess(board));
        let words = board.as_ref().map(|board| solver.words(board));
        let (mut marked, mut cursor) = (told.pattern.clone(), told.pattern.iter().position(|&c| c == '_').unwrap_or(0));
        loop {
            draw(&told, &marked, guess.map(|guess| (guess, cursor)), words.as_deref()).draw(&mut 0)?;
            let toggle = match (input::read()?, guess) {
                (Key::Escape, _) => return Ok(false),
                (Key::Backspace, _) => {
                    told = if marked == told.pattern { history.pop().unwrap_or(told) } else { told };
                    break;
                }
                (Key::Enter, None) => return Ok(true),
                (Key::Enter, Some(guess)) => {
                    history.push(told.clone());
                    told.wrong.extend((marked == told.pattern).then_some(guess));
                    told.pattern = marked;
                    break;
                }
                (Key::Char(' '), _) => Some(cursor),
                (Key::Char(digit @ '1'..='9'), _) => Some(digit as usize - '1' as usize),
                (key @ (Key::Left | Key::Right), _) => {
                    cursor = (cursor + if matches!(key, Key::Left) { marked.len() - 1 } else { 1 }) % marked.len();
                    None
                }
                _ => None,
            };
            if let (Some(at), Some(guess)) = (toggle.filter(|&at| told.pattern.get(at) == Some(&'_')), guess) {
                (marked[at], cursor) = (if marked[at] == '_' { guess } else { '_' }, at);
            }
        }
    }
}

fn draw(told: &Told, marked: &[char], asking: Option<(char, usize)>, words: Option<&[String]>) -> Frame {
    let width = frame::width();
    let mut body = Vec::new();
    for (row, cells) in marked.chunks((width / 3).max(1)).enumerate() {
        let places = || cells.iter().zip(row * (width / 3).max(1)..);
        let cell = |(c, at): (&char, usize)| {
            let text = if asking.is_some_and(|(_, cursor)| cursor == at) { format!("[{c}]") } else { format!(" {c} ") };
            Line::new(text, if *c == told.pattern[at] { Tone::Strong } else { Tone::Good })
        };
        body.extend(flow(places().map(cell), 0, width));
        body.push(Line::new(places().map(|(_, at)| format!("{:>2} ", at + 1)).collect::<String>(), Tone::Faint));
    }
    let misses = format!(
        "Misses {} of {}: {}",
        told.wrong.len(),
        Mode::Hangman.lives(),
        String::from_iter(told.wrong.chars().flat_map(|c| [c, ' ']))
    );
    let outlook = match words {
        None => String::new(),
        Some([]) => "I know no such word, but I can try.".to_owned(),
        Some(words) if words.len() <= 3 || asking.is_none() => format!(
            "{} possible: {}",
            count(words.len(), "word is", "words are"),
            words[..words.len().min(3)].join(", ")
        ),
        Some(words) => format!("{} words are possible.", words.len()),
    };
    body.extend([misses, outlook].into_iter().flat_map(|text| Line::new(text, Tone::Plain).wrap(width)));

    let (say, mut keys) = match (asking, words) {
        (Some((guess, _)), _) => {
            let done = if marked == told.pattern { "it is not there" } else { "done" };
            (format!("Is there any {guess}? Mark each place."), vec![("1-9 or ← → Space", "mark"), ("Enter", done)])
        }
        (None, None) => {
            (format!("Your word is {}. I win!", String::from_iter(marked)), vec![("Enter", "another word")])
        }
        (None, Some(_)) => ("I am out of lives. You win!".to_owned(), vec![("Enter", "another word")]),
    };
    keys.extend([("Backspace", "undo"), ("Esc", "leave")]);
    let foot = [Line::new(say, Tone::Notice).wrap(width), key_help(&keys)].concat();
    body.push(Line::default());
    Frame { head: vec![Line::new(TITLE, Tone::Strong), Line::default()], body, foot }
}
