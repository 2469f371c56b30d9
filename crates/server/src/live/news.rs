//! The messages of a room's sockets.
//!
//! When a round opens or closes, a thousand players are told nearly the same thing at once. So a message
//! is a list of fields that are JSON already, and what players have in common is written and kept once.

use std::collections::HashMap;
use std::sync::Arc;

use quizzard_core::{Refusal, Room, Verdict, View};
use quizzard_messages::Locale;
use quizzard_web::json::to_json;
use serde::Serialize;

use super::settings::Settings;

const MOST_SPOKEN_BOARDS: usize = 64;

/// Pieces of text that together are the inside of one JSON object.
#[derive(Clone, Default)]
pub(crate) struct News(Vec<Arc<str>>);

impl News {
    /// Starts a message. If it replies to a request, its first field is that request's result or error.
    pub(super) fn new(reply: Option<&Result<Verdict, Refusal>>) -> Self {
        match reply {
            Some(Ok(verdict)) => Self::default().with("result", verdict),
            Some(Err(refusal)) => Self::default().with("error", refusal),
            None => Self::default(),
        }
    }

    pub(super) fn with(mut self, name: &str, value: &impl Serialize) -> Self {
        self.0.push(field(name, value).into());
        self
    }

    pub(crate) fn text(&self) -> String {
        let mut text = String::with_capacity(self.0.iter().map(|piece| piece.len()).sum::<usize>() + 2);
        text.push('{');
        text.extend(self.0.iter().map(|piece| &**piece));
        // Every field ends in a comma, which the last one must not have.
        text.pop();
        text.push('}');
        text
    }
}

fn field(name: &str, value: &impl Serialize) -> String {
    format!("\"{name}\":{},", to_json(value))
}

/// Writes the fields of messages, and caches those that the next player's message is likely to repeat.
#[derive(Default)]
pub(super) struct NewsWriter {
    /// The room's settings, as the stored JSON and parsed.
    settings: (String, Settings),
    boards: HashMap<Locale, (View, Arc<str>)>,
    /// Boards in words, which are slow to make. The key leaves out the misses, so that more players share one.
    spoken: HashMap<(Locale, String), String>,
}

/// The part of the field `room` that every admitted player shares. Its object is left unclosed, and
/// [`NewsWriter::add_room`] ends it with the player's own standing.
pub(super) struct SharedOverview(Arc<str>);

impl SharedOverview {
    pub(super) fn of(room: &Room) -> Self {
        let whole = field("room", &room.overview_for_players());
        Self(whole.strip_suffix("},").unwrap_or_default().into())
    }
}

impl NewsWriter {
    pub(super) fn settings(&mut self, room: &Room) -> &Settings {
        if self.settings.0 != room.settings() {
            self.settings = (room.settings().to_owned(), Settings::of(room));
        }
        &self.settings.1
    }

    /// Adds the room as `player` sees it.
    pub(super) fn add_room(&mut self, mut news: News, room: &Room, common: &SharedOverview, player: usize) -> News {
        if room.is_admitted(player) {
            let standing = to_json(&room.standing(player));
            news.0.push(Arc::clone(&common.0));
            news.0.push(format!(",{},", standing.trim_start_matches('{')).into());
        } else {
            news = news.with("room", &room.overview(Some(player)));
        }
        match self.settings(room).picture {
            Some(picture) => news.with("picture", &picture),
            None => news,
        }
    }

    /// Adds `player`'s board, also in the words of `locale`.
    pub(super) fn add_board(&mut self, mut news: News, room: &Room, player: usize, locale: Locale) -> News {
        news.0.extend(room.view(player).map(|view| self.board(view, locale)));
        news.with("step", &room.moves(player))
    }

    fn board(&mut self, view: View, locale: Locale) -> Arc<str> {
        if let Some((_, written)) = self.boards.get(&locale).filter(|(last, _)| *last == view) {
            return Arc::clone(written);
        }
        let spoken = self.spoken(&view, locale).map(|spoken| field("spoken", &spoken));
        let written: Arc<str> = (field("view", &view) + &spoken.unwrap_or_default()).into();
        self.boards.insert(locale, (view, Arc::clone(&written)));
        written
    }

    fn spoken(&mut self, view: &View, locale: Locale) -> Option<&str> {
        let cells = view.board.cells.as_ref()?;
        if self.spoken.len() >= MOST_SPOKEN_BOARDS {
            self.spoken.clear();
        }
        let say = || locale.scope(|| view.spoken_board().map(String::from).unwrap_or_default());
        Some(self.spoken.entry((locale, to_json(&(view.question.input, cells)))).or_insert_with(say))
    }
}
