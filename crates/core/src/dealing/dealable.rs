//! What can be dealt, and when two such things are one question.

use crate::entries::difficulty::Difficulty;
use crate::entries::entry::Entry;
use crate::entries::mode::Mode;
use crate::play::game::Game;

/// All that a deal needs to know of an entry, so that one need not be read before it has been chosen.
#[doc(hidden)]
pub trait Dealable: Clone {
    fn mode_in(&self, game: Game) -> Option<Mode>;
    fn difficulty(&self) -> Option<Difficulty>;
    fn topic(&self) -> Option<&str>;
    /// As [`Entry::identity`].
    fn known_as(&self) -> String;
    /// What tells it from another of that identity. A game never has two that are alike in both.
    fn wording(&self) -> String;
}

impl Dealable for Entry {
    fn mode_in(&self, game: Game) -> Option<Mode> {
        game.mode_for(self)
    }

    fn difficulty(&self) -> Option<Difficulty> {
        self.details().difficulty
    }

    fn topic(&self) -> Option<&str> {
        self.details().topic()
    }

    fn known_as(&self) -> String {
        self.identity()
    }

    fn wording(&self) -> String {
        let clue = self.clue().to_lowercase();
        let picture = self.details().image.as_ref().map_or("", |image| &image.id);
        format!("{clue}\n{picture}")
    }
}
