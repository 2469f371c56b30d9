//! Gives the crate a digest of its own source, by which a cache knows that the rules have changed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src");
    let mut digest = DefaultHasher::new();
    add_folder(Path::new("src"), &mut digest)?;
    println!("cargo::rustc-env=SOURCE_DIGEST={:016x}", digest.finish());
    Ok(())
}

fn add_folder(folder: &Path, digest: &mut DefaultHasher) -> io::Result<()> {
    let mut paths = fs::read_dir(folder)?.map(|child| Ok(child?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        if path.is_dir() {
            add_folder(&path, digest)?;
        } else {
            fs::read(path)?.hash(digest);
        }
    }
    Ok(())
}
