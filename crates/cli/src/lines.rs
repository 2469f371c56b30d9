//! The fronts that read a line and print lines: `--plain`, `--screen-reader` and `--json`.

mod plain;
mod spoken;

use std::io::{self, BufRead, Read, Write};

use quizzard_core::{MAX_REQUEST_BYTES, Reply, Request, View};
use serde::Serialize;

pub(crate) use plain::{Voice, plain};

use crate::table::Table;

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

pub(crate) fn json(table: &mut Table) -> io::Result<()> {
    #[derive(Serialize)]
    struct Opening {
        view: View,
    }
    print_json(&Opening { view: table.view() })?;
    while let Some(line) = read_line()? {
        let result = Request::from_json(&line).and_then(|request| table.apply(request));
        print_json(&Reply::new(result, table.view()))?;
    }
    Ok(())
}
