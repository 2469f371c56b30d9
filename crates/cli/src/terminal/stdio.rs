//! Reading and printing lines.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};

use quizzard_core::MAX_REQUEST_BYTES;
use quizzard_core::text::tidy;
use serde::Serialize;

/// The next line of standard input. A line over the request limit is cut one byte past that limit.
pub(crate) fn read_line() -> io::Result<Option<Vec<u8>>> {
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    if input.by_ref().take(MAX_REQUEST_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.pop_if(|last| *last == b'\n').is_none() && line.len() > MAX_REQUEST_BYTES {
        input.skip_until(b'\n')?;
    }
    Ok(Some(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).to_vec()))
}

/// Prints `prompt`, and returns the line typed after it, or `None` at the end of input.
pub(crate) fn reply_to(prompt: impl Display) -> io::Result<Option<String>> {
    write!(io::stdout(), "{prompt} ")?;
    io::stdout().flush()?;
    Ok(read_line()?.map(|line| tidy(&String::from_utf8_lossy(&line))))
}

/// Prints a line. Unlike `println!`, this does not panic on a closed pipe.
pub(crate) fn say(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

pub(crate) fn say_each(lines: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
    lines.into_iter().try_for_each(say)
}

pub(crate) fn print_json(value: &impl Serialize) -> io::Result<()> {
    say(serde_json::to_string(value)?)?;
    io::stdout().flush()
}
