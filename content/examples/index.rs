//! Rewrites `packs.index`: `cargo run -p quizzard-content --example index`.
//!
//! The index lets a menu list the packs, and a game deal from them, without reading them. It is checked
//! in, because making it as a part of the build would compile the whole reader twice.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use quizzard_core::{PackKind, PackSummary};
use quizzard_questions::Pack;

type Fallible<T> = Result<T, Box<dyn Error>>;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// The folders that a language may have, beside its topics.
const KINDS: [(&str, PackKind); 5] = [
    ("", PackKind::Topic),
    ("vocabulary/", PackKind::Vocabulary),
    ("lessons/", PackKind::Lessons),
    ("spelling/", PackKind::Spelling),
    ("quizzes/", PackKind::Quiz),
];

fn main() -> Fallible<()> {
    Ok(fs::write(Path::new(ROOT).join("packs.index"), index()?)?)
}

fn index() -> Fallible<String> {
    let mut sections = Vec::new();
    for language in paths_in(Path::new(ROOT)).filter(|path| path.is_dir()).map(|path| stem(&path)) {
        for (folder, kind) in KINDS {
            let is_a_pack = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "yaml");
            for path in paths_in(&Path::new(ROOT).join(&language).join(folder)).filter(is_a_pack) {
                sections.push(section(&language, folder, &stem(&path), kind)?);
            }
        }
    }
    sections.sort();
    Ok(sections.concat())
}

fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path())
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// A pack's heading, and for the large English pool its outline. `build.rs` reads them.
fn section(language: &str, folder: &str, stem: &str, kind: PackKind) -> Fallible<String> {
    let is_bare = language == "en" && !matches!(kind, PackKind::Vocabulary | PackKind::Lessons);
    let name = if is_bare { stem.to_owned() } else { format!("{language}-{stem}") };
    let file = format!("{language}/{folder}{stem}.yaml");
    let pack = Pack::from_yaml(&fs::read_to_string(Path::new(ROOT).join(&file))?)?;
    let PackSummary { counts, hide_clue, .. } = pack.summary();
    let counts = counts.into_iter().map(|pair| format!("{pair:?}"));
    let (title, counts) = (pack.title(), Vec::from_iter(counts).join(", "));
    let outline = if is_bare && kind == PackKind::Topic { quizzard_dealer::outline(&pack) } else { String::new() };
    Ok(format!("# {name}\t{file}\t{language}\t{kind:?}\t{hide_clue}\t{counts}\t{title}\n{outline}"))
}

#[test]
fn the_index_is_not_stale() {
    let is_fresh = index().unwrap() == include_str!("../packs.index");
    assert!(is_fresh, "a pack has changed; run `cargo run -p quizzard-content --example index`");
}
