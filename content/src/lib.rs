//! Quizzard's built-in question packs.

use quizzard_core::Game::*;
use quizzard_core::PackKind;
use quizzard_dealer::{BuiltIn, Library};

static INDEX: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/index.rs"));

/// The built-in packs. None is parsed until it is played.
///
/// ```
/// let library = quizzard_content::library();
/// assert!(library.packs().any(|pack| pack.name == "animals"));
/// ```
pub fn library() -> Library {
    let mut library = Library::default();
    for &pack in INDEX {
        library.add_built_in(pack);
    }
    library
}
