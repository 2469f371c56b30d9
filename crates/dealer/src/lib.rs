//! From a request for a game to a dealt one. The terminal and the server both deal through here.
//!
//! ```
//! use quizzard_core::{Order, Stakes};
//! use quizzard_dealer::{Dealt, Supply};
//!
//! let pack = quizzard_questions::Pack::from_yaml("[{text: Legs of a crab?, answer: 10}]")?;
//! let mut order = Order::default();
//! order.stakes = Some(Stakes::Chips);
//!
//! let Dealt::New { session, .. } = Supply::of(pack.entries()).deal(&order)? else { unreachable!() };
//! assert_eq!(session.view().chips, Some(vec![10, 20, 30, 40, 50]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod daily;
mod deal;
mod evil;
mod library;
pub mod menu;
mod review;
mod share;
mod source;
mod supply;

pub use crate::evil::referee;
pub use crate::share::Share;
pub use crate::supply::{Dealt, OrderError, Supply};
pub use daily::today;
pub use library::{BuiltIn, Library, PackInfo, PackKind, outline};
pub use menu::{MOST_ROUNDS, Menu, Venue};
pub use source::PackWanted;
