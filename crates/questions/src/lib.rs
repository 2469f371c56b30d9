//! Quizzard's question packs: reading them, and dealing their entries.
//!
//! ```
//! use quizzard_core::{Game, Options, Session};
//! use quizzard_questions::{Dealing, Pack};
//!
//! let pack = Pack::from_yaml("words: [comet, nebula, quasar]")?;
//! let entries = Dealing::default().deal(pack.entries(), Game::Hangman, 2)?;
//! let session = Session::new(Game::Hangman, entries, &Options::default())?;
//! assert_eq!(session.view().rounds, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod deal;
mod draft;
mod library;
mod limits;
mod native;
mod pack;
mod problem;
mod question;
mod read;
mod source;
mod tree;
mod validate;
mod yaml;

pub use deal::{DealError, Dealing, Order};
pub use library::{Library, PackInfo};
pub use pack::Pack;
pub use problem::{Problem, Severity};
pub use question::Question;
pub use read::{PackError, ReadOptions, Report};
