//! Quizzard's built-in question packs.

use quizzard_questions::Library;

/// Each pack's name, title and language; its Hangman and Wagers counts; and its YAML.
const INDEX: &[([&str; 3], [usize; 2], &str)] = include!(concat!(env!("OUT_DIR"), "/index.rs"));

/// The built-in packs. None is parsed until it is played.
///
/// ```
/// let library = quizzard_content::library();
/// assert!(library.packs().any(|pack| pack.name == "animals" && pack.hangman >= 30));
/// ```
pub fn library() -> Library {
    let mut library = Library::default();
    for &(names, counts, yaml) in INDEX {
        library.add_built_in(names, counts, yaml);
    }
    library
}
