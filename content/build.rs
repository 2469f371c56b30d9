//! Turns `packs.index`, which `examples/index.rs` writes, into the list of built-in packs.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const FOR_CHILDREN: [&str; 1] = ["first-words"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=.");
    let index = format!("\n{}", fs::read_to_string("packs.index")?.trim_end());
    let packs: String = index.split("\n# ").filter_map(built_in).collect();
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("index.rs"), format!("&[\n{packs}]"))
}

/// A `BuiltIn`, as Rust. A pack that has gone is passed over, or the index could not be made again.
fn built_in(section: &str) -> Option<String> {
    let (heading, outline) = section.split_once('\n').unwrap_or((section, ""));
    let [name, file, language, kind, hide_clue, counts, title] = Vec::from_iter(heading.split('\t'))[..] else {
        return None;
    };
    let outline = if outline.is_empty() { String::new() } else { format!("{outline}\n") };
    let for_children = FOR_CHILDREN.contains(&name);
    Path::new(file).exists().then(|| {
        format!(
            "BuiltIn {{ name: {name:?}, title: {title:?}, language: {language:?}, kind: PackKind::{kind}, \
            for_children: {for_children}, hide_clue: {hide_clue}, counts: &[{counts}], outline: {outline:?}, \
            yaml: include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {file:?})) }},\n"
        )
    })
}
