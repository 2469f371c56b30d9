//! The fronts that read a line and print lines: `--plain`, `--screen-reader` and `--json`.

mod plain;

use std::io;

use quizzard_core::{Reply, Request};
use quizzard_dealer::Share;
use serde::Serialize;

pub(crate) use plain::{Voice, plain};

use crate::table::Table;
use crate::terminal::stdio::{print_json, read_line};

pub(crate) fn json(table: &mut Table) -> io::Result<()> {
    #[derive(Serialize)]
    struct Answer {
        #[serde(flatten)]
        reply: Reply,
        #[serde(skip_serializing_if = "Option::is_none")]
        best_run: Option<u64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        beaten: Option<u64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        share: Option<Share>,
        #[serde(skip_serializing_if = "Option::is_none")]
        par: Option<u64>,
    }
    let par = table.par();
    print_json(&Answer { reply: table.view().into(), beaten: None, share: None, best_run: table.best_run(), par })?;
    while let Some(line) = read_line()? {
        let result = Request::from_json(&line).and_then(|request| table.apply(request));
        let reply = Reply::new(result, table.view());
        print_json(&Answer { reply, best_run: table.best_run(), beaten: table.beaten(), share: table.share(), par })?;
    }
    Ok(())
}
