//! Quizzard's web server, with its page built in. The server owns each game, and the page only
//! draws views.
//!
//! ```no_run
//! use quizzard_dealer::Library;
//! use quizzard_questions::Pack;
//! use quizzard_store::Store;
//! use quizzard_web::Server;
//!
//! let mut library = Library::default();
//! library.add("space", Pack::from_yaml("words: [comet, nebula]")?);
//! let server = Server::bind("127.0.0.1:0".parse()?, library, Store::in_memory()?)?;
//! println!("{}", server.url());
//! server.run()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod app;
mod classes;
mod clerk;
mod compressed;
mod download;
mod failure;
mod games;
mod guard;
mod headers;
mod home;
mod join_address;
mod json;
mod language;
mod live;
mod network;
mod order;
mod own_packs;
mod page;
mod pictures;
mod readers;
mod recent;
mod rooms;
mod server;
mod stopper;
mod throttle;
mod token;

pub use crate::stopper::Stopper;
pub use server::Server;
