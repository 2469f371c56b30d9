//! Embeds every file of the pages, less the comments that a phone has no use for.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=page");
    let mut paths = Vec::new();
    list("", &mut paths)?;
    paths.sort();
    let mut files = String::new();
    for path in paths {
        let text = fs::read_to_string(format!("page{path}"))?;
        files += &format!("({path:?}, {:?}),\n", without_comments(&text));
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("page.rs"), format!("&[{files}]"))
}

/// Adds the address of each file below `folder`.
fn list(folder: &str, paths: &mut Vec<String>) -> io::Result<()> {
    for file in fs::read_dir(Path::new(&format!("page{folder}")))? {
        let file = file?;
        let path = format!("{folder}/{}", file.file_name().to_string_lossy());
        if file.file_type()?.is_dir() {
            list(&path, paths)?;
        } else if path.ends_with(".js") || path.ends_with(".css") || path.ends_with(".svg") {
            paths.push(path);
        }
    }
    Ok(())
}

/// Only a comment that starts its line is taken out. The line stays, so that a browser's errors name the right one.
fn without_comments(text: &str) -> String {
    let mut is_in_block = false;
    let mut kept = String::new();
    for line in text.lines().map(str::trim_start) {
        if is_in_block || line.starts_with("/*") {
            let rest = line.split_once("*/").map(|(_, rest)| rest);
            is_in_block = rest.is_none();
            kept += rest.unwrap_or_default();
        } else if !line.starts_with("//") {
            kept += line;
        }
        kept.push('\n');
    }
    kept
}
