//! Reading a line and printing JSON.

use std::io::{self, BufRead, Read, Write};

use quizzard_core::MAX_REQUEST_BYTES;
use serde::Serialize;

/// The next line of standard input. Of one past the request limit, only enough is kept to tell so.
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

pub(crate) fn print_json(value: &impl Serialize) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{}", serde_json::to_string(value)?)?;
    out.flush()
}
