//! Quizzard's question packs: reading, checking, importing and writing them, and dealing their entries.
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

mod advice;
mod append;
mod caution;
mod deal;
mod decimal_marks;
mod detect;
mod draft;
mod editable;
mod encoding;
mod format;
mod halves;
mod import;
mod item;
mod language;
mod left_out;
mod legacy;
mod limits;
mod manuscript;
mod native;
mod numbers;
mod offensive;
mod options;
mod own_files;
mod own_pack;
mod pack;
mod parcel;
mod picture;
mod points;
mod problem;
mod question;
mod read;
mod reading;
mod source;
mod stamp;
mod survey;
mod tree;
mod unit;
mod validate;
mod write;
mod yaml;

pub use crate::item::{Content, Item, LeftOut};
pub use append::{AppendError, append_entry};
pub use caution::Caution;
pub use deal::{Dealing, Order, random_seed};
pub use draft::Switch;
pub use editable::TooLargeToEdit;
pub use format::{Format, UnknownFormat};
pub use manuscript::{Manuscript, Place, Written};
pub use native::SCHEMA;
pub use offensive::{is_offensive_name, offensive_word};
pub use options::ReadOptions;
pub use own_files::{OwnFile, own_files};
pub use own_pack::OwnPack;
pub use pack::Pack;
pub use parcel::Parcel;
pub use picture::{PictureError, read_picture, read_picture_in};
pub use problem::{Effect, Problem, Severity};
pub use question::Question;
pub use quizzard_core::DealError;
pub use read::{PackError, Report};
pub use reading::{Column, Doubt, Reading, Sample};
pub use stamp::Stamp;
pub use survey::Survey;
