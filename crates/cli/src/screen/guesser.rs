//! The computer guesses a word that the player has in mind.

use std::io;

use quizzard_core::{Mode, Spelling};
use quizzard_messages::{Message, message};
use quizzard_solver::{Board, Solver};

use super::frame::{self, Frame, KeyName, ask, key_help};
use super::input::{self, Key};
use super::text::{Line, Tone, flow};
use crate::drawing::replay::ENGLISH;
use crate::terminal::FullScreen;

/// What the player has told the computer so far.
#[derive(Clone)]
struct Told {
    pattern: Vec<char>,
    wrong: String,
}

pub(crate) fn computer_guesses() -> io::Result<()> {
    let length = |typed: &str| {
        typed.parse().ok().filter(|length| (1..=30).contains(length)).ok_or_else(|| message!("guesser-length-refused"))
    };
    let (title, question) = (message!("menu-computer-guesses"), message!("guesser-how-long"));
    while let Some(length) = ask(&title, &question, false, length)? {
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
    let letters = String::from_iter(told.wrong.chars().flat_map(|c| [c, ' ']));
    let misses =
        message!("guesser-misses", misses = told.wrong.len(), lives = Mode::Hangman.lives(), letters = letters);
    body.extend(Line::new(misses, Tone::Plain).wrap(width));
    if let Some(words) = words {
        body.extend(Line::new(outlook(words, asking.is_some()), Tone::Plain).wrap(width));
    }

    let say = match (asking, words) {
        (Some((guess, _)), _) => message!("guesser-asks", letter = guess),
        (None, None) => message!("guesser-wins", word = String::from_iter(marked)),
        (None, Some(_)) => message!("guesser-loses"),
    };
    let mut keys = if asking.is_some() {
        let has_marked = marked != told.pattern;
        let enter = if has_marked { message!("screen-key-done") } else { message!("screen-key-not-there") };
        vec![(KeyName::Places, message!("screen-key-mark")), (KeyName::Enter, enter)]
    } else {
        vec![(KeyName::Enter, message!("screen-key-another-word"))]
    };
    keys.extend([(KeyName::Backspace, message!("screen-key-undo")), (KeyName::Escape, message!("screen-key-leave"))]);
    let foot = [Line::new(say, Tone::Notice).wrap(width), key_help(&keys)].concat();
    body.push(Line::default());
    Frame { head: vec![Line::new(message!("menu-computer-guesses"), Tone::Strong), Line::default()], body, foot }
}

/// What the computer says of the `words` that still fit.
fn outlook(words: &[String], is_asking: bool) -> Message {
    const SHOWN: usize = 3;
    match words.len() {
        0 => message!("guesser-no-word"),
        count if count > SHOWN && is_asking => message!("guesser-many-words", count = count),
        count => message!("guesser-words", count = count, words = words[..count.min(SHOWN)].join(", ")),
    }
}
