//! Where an order's entries come from.

use quizzard_core::{Game, Order};
use quizzard_messages::Locale;

/// The entries that a front must fetch for an order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackWanted {
    /// As a [`Library`](crate::Library) knows it.
    pub name: String,
    /// With none, the entries for any game are wanted.
    pub game: Option<Game>,
}

impl PackWanted {
    /// The pack to [supply](crate::Supply) for `order`, if it needs one.
    pub fn by(order: &Order) -> Option<Self> {
        match (Source::of(order), order.pack.as_deref()) {
            (Source::Daily, _) => {
                let language = order.language.as_deref().unwrap_or(Locale::current().tag());
                Some(Self { name: format!("daily-{language}"), game: order.mode })
            }
            (Source::Evil, _) | (Source::Review, None) => None,
            (Source::Packs | Source::Review, Some(name)) => Some(Self { name: name.to_owned(), game: order.mode }),
            (Source::Packs, None) if order.mode == Some(Game::Quiz) => {
                Some(Self { name: "quiz-night".to_owned(), game: order.mode })
            }
            (Source::Packs, None) => Some(Self { name: "all".to_owned(), game: order.mode.or(Some(Game::Hangman)) }),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Source {
    Packs,
    Daily,
    Evil,
    Review,
}

impl Source {
    pub(crate) fn of(order: &Order) -> Self {
        match order.mode {
            Some(Game::Daily) => Self::Daily,
            _ if order.evil == Some(true) => Self::Evil,
            _ if order.review == Some(true) => Self::Review,
            _ => Self::Packs,
        }
    }
}
