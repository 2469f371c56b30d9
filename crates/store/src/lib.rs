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

mod backup;
mod best;
mod classes;
mod clock;
mod copies;
mod daily;
mod deletion;
mod disk;
mod error;
mod expiry;
mod files;
mod games;
mod history;
mod interruptions;
mod locks;
mod log;
mod open;
mod owner;
mod pictures;
mod recovery;
mod restore;
mod rooms;
mod scratch;
mod settings;
mod sheet;
mod stats;
mod steps;
mod store;
mod swap;
mod transaction;

pub use crate::store::Store;
pub use backup::{BackupError, back_up};
pub use best::BestScore;
pub use classes::{Erasure, ListedClass, SavedClass, Summary};
pub use copies::KeptCopy;
pub use daily::{DailyStats, FirstTry};
pub use deletion::{Deleting, Deletion};
pub use error::{Cause, StoreError};
pub use files::{make_private, packs_folder, replace_file, write_file};
pub use games::{Applied, Origin, SavedGame};
pub use locks::Lock;
pub use owner::Owner;
pub use recovery::{recover, recover_from_restore};
pub use restore::{Changes, Restored, restore};
pub use rooms::{Claim, ListedRoom, SavedRoom};
pub use scratch::Scratch;
pub use settings::HOST_KEY;
pub use sheet::Sheet;
pub use stats::{MissedEntry, Stats, Tally};
