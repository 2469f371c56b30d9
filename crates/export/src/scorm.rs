//! The SCORM 1.2 package around an exported game.

use std::io::{self, Seek, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::html::Html;

/// Titles are cut to this many characters, to stay under Moodle's limit of 255.
const LONGEST_TITLE: usize = 200;

pub(crate) fn package(out: impl Write + Seek, title: &str, page: &Html) -> io::Result<()> {
    // The manifest's identifiers are fixed, because Moodle drops an item's results when its identifier changes.
    let manifest = format!(include_str!("imsmanifest.xml"), title = manifest_title(title));
    let mut zip = ZipWriter::new(out);
    zip.start_file("imsmanifest.xml", SimpleFileOptions::default())?;
    zip.write_all(manifest.as_bytes())?;
    zip.start_file("index.html", SimpleFileOptions::default())?;
    page.write(&mut zip)?;
    zip.finish()?;
    Ok(())
}

/// Replaces markup characters in `title` with look-alikes. Escaping them would not do, because Moodle puts a title into
/// its own pages unescaped, and drops a space beside an entity.
fn manifest_title(title: &str) -> String {
    let harmless = |character| match character {
        '<' => '‹',
        '>' => '›',
        '&' => '＆',
        '"' => '”',
        '\'' => '’',
        '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        other => other,
    };
    let title = if title.is_empty() { "Quizzard" } else { title };
    title.chars().take(LONGEST_TITLE).map(harmless).collect()
}
