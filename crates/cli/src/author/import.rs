//! `quizzard import`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::ensure;

use crate::args::Import;
use crate::menu::prompt::select;
use crate::packs;
use crate::terminal::{self, diagnose};

pub(crate) fn import(args: &Import) -> anyhow::Result<()> {
    let report = packs::read(&args.file, &args.reading.options());
    let (path, skipped) = (&report.path, report.skipped());
    if let Some(format) = report.format {
        diagnose(format_args!("note: {path}: read as {format}"));
        packs::explain(&report);
        for problem in report.problems.iter().filter(|problem| problem.code != "empty") {
            let label = if problem.skipped { "skipped" } else { "warning" };
            diagnose(format_args!("{label}: {path}:{}: {}", problem.line, problem.message));
        }
    }
    let pack = report.into_pack()?;
    match &args.output {
        Some(output) => {
            let may_write = args.force || !output.exists() || may_replace(output)?;
            ensure!(
                may_write,
                "{} already exists; choose another name, or pass --force to replace it",
                output.display()
            );
            super::save(output, &pack.to_yaml())?;
        }
        None => io::stdout().write_all(pack.to_yaml().as_bytes())?,
    }
    diagnose(format_args!("Imported {}; {skipped} skipped.", packs::tally(&pack)));
    Ok(())
}

fn may_replace(path: &Path) -> io::Result<bool> {
    let choices = vec![("Keep it".into(), false), ("Replace it".into(), true)];
    Ok(terminal::is_interactive()
        && select(&format!("{} exists", packs::name_of(path)), choices, &false)? == Some(true))
}
