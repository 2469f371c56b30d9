//! The real binary, through pipes and a pseudo-terminal.

mod agreement;
mod api;
mod app;
mod authoring;
mod backups;
mod catalogue;
mod categories;
mod computer;
mod daily;
mod exports;
mod interface;
mod languages;
mod learning;
#[cfg(unix)]
mod mishaps;
mod module;
mod own_packs;
mod paper;
mod pipes;
mod protocol;
mod quizzes;
mod released;
mod rooms;
mod saves;
mod support;
#[cfg(unix)]
mod terminal;
