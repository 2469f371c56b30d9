//! The rules of Quizzard's games, with no I/O, clock or randomness.
//!
//! Make [`Entry`] values, start a [`Session`], then send it [`Action`]s and draw its [`View`].
//! A view never holds anything that the player may not see. A [`Room`] does the same for many
//! players at once, and both can be saved as text and restored.
//!
//! ```
//! use quizzard_core::{Action, Details, Entry, Game, Options, Outcome, Session, Spelling};
//!
//! let entry = Entry::new("Blu-ray", Details::with_text("A disc"), &Spelling::default())?;
//! let mut session = Session::new(Game::Hangman, [entry], &Options::default())?;
//!
//! session.apply(Action::guess("b"))?;
//! assert_eq!(session.view().mask.as_deref(), Some("B__-___"));
//!
//! session.apply(Action::solve("bluray"))?;
//! assert_eq!(session.view().outcome, Some(Outcome::Won));
//! assert_eq!(session.view().score, 60);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alphabet;
mod asking;
mod board;
mod bookmark;
mod category;
mod class;
mod code;
mod cut;
mod day;
mod deal;
mod dealable;
mod difficulty;
mod entry;
mod game;
mod games;
mod image;
mod infer;
mod language;
mod letters;
mod marking;
mod mode;
mod name;
mod named;
mod number;
mod optional;
mod order;
mod protocol;
mod reveal;
mod rewording;
mod room;
mod round;
mod rules;
mod save;
mod session;
mod solve;
mod spelling;
mod spoken;
mod stakes;
pub mod text;
mod view;

pub use board::mask_digits;
pub use category::category_names;
pub use class::{Class, ClassGame, ClassName, CommonMistake, Marks, Merge, Missed, Pupil};
pub use code::DoubtfulCode;
pub use day::Day;
pub use deal::{DealError, Selection};
pub use dealable::Dealable;
pub use difficulty::{Difficulty, Odds};
pub use entry::{Details, Entry, EntryError, USUAL_POINTS};
pub use game::Game;
pub use image::{Image, ImageSource};
pub use language::{Accents, Direction, Language};
pub use mode::Mode;
pub use named::ParseError;
pub use number::TwoReadings;
pub use order::Order;
pub use protocol::{Action, MAX_REQUEST_BYTES, Refusal, RefusalCode, Reply, Request, Verdict};
pub use reveal::{SharedQuestion, Solution};
pub use room::{
    Answerer, ClosedRound, Command, Eraser, Lesson, Nearest, PlayerResult, Room, RoomPhase, RoomQuestion, RoomView,
    RosterLine, SeatStatus, Standing, Tally, TeamStanding, TypedAnswer,
};
pub use rules::{MAX_LIVES, MAX_SCORE, Options, Setting};
pub use save::{ExportedEntry, RestoreError, Salvaged};
pub use session::{AnswerKind, MarkedRound, Session, SessionError};
pub use spelling::Spelling;
pub use stakes::Stakes;
pub use view::{
    ActionKind, Betting, Cell, Input, Key, KeyState, Nudge, NumberLine, Offer, Outcome, Phase, Piece, PieceKind,
    Player, RoundSummary, View, Way,
};
