//! The messages of a room's sockets.
//!
//! When a round opens or closes, a thousand players are told nearly the same thing at once. So a message
//! is a list of fields that are JSON already, and what many players have in common is written once.

use std::collections::HashMap;
use std::sync::Arc;

use quizzard_core::{Refusal, Room, Verdict, View};
use quizzard_messages::Locale;
use quizzard_web::to_json;
use serde::Serialize;

use super::settings::Settings;

const MOST_SPOKEN_BOARDS: usize = 64;

/// The fields of one JSON object, each written as `"name":value`.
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

    /// The fields of `object`, to which more can then be added.
    pub(super) fn fields_of(object: &impl Serialize) -> Self {
        let object = serde_json::json!(object);
        Self(object.as_object().into_iter().flatten().map(|(name, value)| field(name, value).into()).collect())
    }

    pub(super) fn with(mut self, name: &str, value: &impl Serialize) -> Self {
        self.0.push(field(name, value).into());
        self
    }

    pub(crate) fn text(&self) -> String {
        format!("{{{}}}", self.0.join(","))
    }
}

fn field(name: &str, value: &impl Serialize) -> String {
    format!("\"{name}\":{}", to_json(value))
}

/// Writes the fields of messages, and caches those that the next player's message is likely to repeat.
#[derive(Default)]
pub(super) struct NewsWriter {
    /// The room's settings, as the stored JSON and parsed.
    settings: (String, Settings),
    boards: HashMap<Locale, (View, News)>,
    /// Boards in words, which are slow to make. The key leaves out the misses, so that more players share one.
    spoken: HashMap<(Locale, String), String>,
}

impl NewsWriter {
    pub(super) fn settings(&mut self, room: &Room) -> &Settings {
        if self.settings.0 != room.settings() {
            self.settings = (room.settings().to_owned(), Settings::of(room));
        }
        &self.settings.1
    }

    /// Adds the room as `player` sees it. `common` has the fields that every admitted player sees, if they are
    /// written already.
    pub(super) fn add_room(&mut self, mut news: News, room: &Room, common: Option<&News>, player: usize) -> News {
        if room.is_admitted(player) {
            let mut overview = common.cloned().unwrap_or_else(|| News::fields_of(&room.overview_for_players()));
            overview.0.extend(News::fields_of(&room.standing(player)).0);
            news.0.push(format!("\"room\":{}", overview.text()).into());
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
        news.0.extend(room.view(player).into_iter().flat_map(|view| self.board(view, locale).0));
        news.with("step", &room.moves(player))
    }

    fn board(&mut self, view: View, locale: Locale) -> News {
        if let Some((_, written)) = self.boards.get(&locale).filter(|(last, _)| *last == view) {
            return written.clone();
        }
        let mut written = News::default().with("view", &view);
        if let Some(spoken) = self.spoken(&view, locale) {
            written = written.with("spoken", &spoken);
        }
        self.boards.insert(locale, (view, written.clone()));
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
