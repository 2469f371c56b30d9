//! Quizzard's saves and history, in one SQLite file that any number of processes may share.
//!
//! ```
//! use quizzard_core::{Action, Details, Entry, Game, Options, Session, Spelling};
//! use quizzard_store::{Origin, Owner, Store};
//!
//! let store = Store::in_memory()?;
//! let entry = Entry::new("cat", Details::default(), &Spelling::default())?;
//! let session = Session::new(Game::Hangman, [entry], &Options::default())?;
//!
//! let mut game = store.create(&Owner::terminal(), session, Origin::Pack, None)?;
//! store.apply(&mut game, Action::guess("a").into(), Session::apply).stored?;
//! assert_eq!(store.load(game.id())?.unwrap().session().view().mask.unwrap(), "_a_");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod classes;
mod clock;
mod disk;
mod error;
mod files;
mod locks;
mod log;
mod open;
mod pictures;
mod players;
mod rooms;
mod settings;
mod sheet;
mod steps;
mod store;
mod transaction;
mod upkeep;

pub use crate::store::Store;
pub use classes::{Erasure, ListedClass, SavedClass, Summary};
pub use error::{Cause, StoreError};
pub use files::{make_private, packs_folder, replace_file, write_file};
pub use locks::Lock;
pub use players::best::BestScore;
pub use players::daily::{DailyStats, FirstTry};
pub use players::games::{Applied, Origin, SavedGame};
pub use players::owner::Owner;
pub use players::stats::{MissedEntry, Stats, Tally};
pub use rooms::{Claim, ListedRoom, SavedRoom};
pub use settings::HOST_KEY;
pub use sheet::{Cell, Sheet};
pub use upkeep::backup::{BackupError, back_up};
pub use upkeep::copies::KeptCopy;
pub use upkeep::deletion::{Deleting, Deletion};
pub use upkeep::recovery::{recover, recover_from_restore};
pub use upkeep::restore::{Changes, Restored, restore};
pub use upkeep::scratch::Scratch;
