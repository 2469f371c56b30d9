//! Between a room's events and their stored form.

use super::{RestoreError, v2};
use crate::play::round::Ending;
use crate::rooms::event::{DoorEvent, Event, Offer, Offers, Opening, RoundResult};

/// Converts, in both directions, a type whose stored form has the same name and the same fields or variants.
macro_rules! stored_alike {
    (struct $name:ident $fields:tt) => {
        stored_alike!($name: ($name $fields) (v2::$name $fields));
    };
    (enum $name:ident { $($variant:ident $fields:tt),* }) => {
        stored_alike!($name: $(($name::$variant $fields) (v2::$name::$variant $fields))*);
    };
    ($name:ident: $(($($live:tt)*) ($($stored:tt)*))*) => {
        impl From<$name> for v2::$name {
            fn from(live: $name) -> Self {
                match live { $($($live)* => $($stored)*),* }
            }
        }

        impl From<v2::$name> for $name {
            fn from(stored: v2::$name) -> Self {
                match stored { $($($stored)* => $($live)*),* }
            }
        }
    };
}

stored_alike!(struct Opening { fresh_start, max_stake, entry_score });
stored_alike!(struct Offer { text, odds, pays, nearest, exact });
stored_alike!(struct RoundResult {
    player, before, fresh_start, points, won, misses, millis, ranked_millis, untried, gave_up, chip, nearness
});
stored_alike!(enum DoorEvent {
    Join { player, name, token }, Admit(players), Remove(players), Rename { player, name }, AllowName(name),
    Reseat { player, token }, Lock(locked), Erased { player }
});

fn convert_all<A: Into<B>, B>(items: Vec<A>) -> Vec<B> {
    items.into_iter().map(Into::into).collect()
}

impl From<Event> for v2::Event {
    fn from(event: Event) -> Self {
        match event {
            Event::Deal { terms, rounds, seconds } => Self::Deal { deal: v2::Deal::new(&terms, &rounds), seconds },
            Event::Move { player, made, ending } => Self::Move {
                player,
                made: v2::Move { made: made.into(), ending: ending.map(Into::into), secret: None },
            },
            Event::Offer(Offers { guesses, below }) => Self::Offer(v2::Offers { guesses: convert_all(guesses), below }),
            Event::Door(event) => Self::Door(event.into()),
            Event::Open(opening) => Self::Open(opening.into()),
            Event::Close(results) => Self::Close(convert_all(results)),
            Event::Describe { title, settings } => Self::Describe { title, settings },
            Event::Withdraw(players) => Self::Withdraw(players),
            Event::Back { player, index } => Self::Back { player, index },
            Event::Tick => Self::Tick,
            Event::Pause => Self::Pause,
            Event::Unpause => Self::Unpause,
            Event::Void { refunded } => Self::Void { refunded },
            Event::Unvoid => Self::Unvoid,
            Event::Appeal { players, points } => Self::Appeal { players, points },
            Event::Teams { names, players_choose } => Self::Teams { names, players_choose },
            Event::Place(placed) => Self::Place(placed),
            Event::ChooseTeam { player, team } => Self::ChooseTeam { player, team },
            Event::SetScore { player, score } => Self::SetScore { player, score },
            Event::Finish => Self::Finish,
        }
    }
}

impl TryFrom<v2::Event> for Event {
    type Error = RestoreError;

    fn try_from(stored: v2::Event) -> Result<Self, RestoreError> {
        Ok(match stored {
            v2::Event::Deal { deal, seconds } => {
                let deal = deal.open()?;
                Self::Deal { terms: deal.terms, rounds: deal.rounds, seconds }
            }
            // Only Evil Hangman changes a round's secret, and a room never plays that game.
            v2::Event::Move { player, made: v2::Move { made, ending, secret: _ } } => {
                Self::Move { player, made: made.try_into()?, ending: ending.map(Ending::from) }
            }
            v2::Event::Offer(v2::Offers { guesses, below }) => {
                Self::Offer(Offers { guesses: convert_all(guesses), below })
            }
            v2::Event::Door(event) => Self::Door(event.into()),
            v2::Event::Open(opening) => Self::Open(opening.into()),
            v2::Event::Close(results) => Self::Close(convert_all(results)),
            v2::Event::Describe { title, settings } => Self::Describe { title, settings },
            v2::Event::Withdraw(players) => Self::Withdraw(players),
            v2::Event::Back { player, index } => Self::Back { player, index },
            v2::Event::Tick => Self::Tick,
            v2::Event::Pause => Self::Pause,
            v2::Event::Unpause => Self::Unpause,
            v2::Event::Void { refunded } => Self::Void { refunded },
            v2::Event::Unvoid => Self::Unvoid,
            v2::Event::Appeal { players, points } => Self::Appeal { players, points },
            v2::Event::Teams { names, players_choose } => Self::Teams { names, players_choose },
            v2::Event::Place(placed) => Self::Place(placed),
            v2::Event::ChooseTeam { player, team } => Self::ChooseTeam { player, team },
            v2::Event::SetScore { player, score } => Self::SetScore { player, score },
            v2::Event::Finish => Self::Finish,
        })
    }
}
