//! What can be dealt, and when two such things are one question.

use crate::entries::difficulty::Difficulty;
use crate::entries::entry::Entry;
use crate::entries::mode::Mode;
use crate::play::game::Game;

/// All that a deal needs to know of an entry, so that one need not be read before it has been chosen.
pub trait Dealable: Clone {
    /// How `game` would play it, if that game deals it at all.
    fn mode_in(&self, game: Game) -> Option<Mode>;
    /// How hard its author says it is.
    fn difficulty(&self) -> Option<Difficulty>;
    /// Its category, as a player is shown it.
    fn topic(&self) -> Option<&str>;
    /// As [`Entry::identity`].
    fn identity(&self) -> String;
    /// What tells it from another entry of that identity. A game never has two that are alike in both.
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

    fn identity(&self) -> String {
        Self::identity(self)
    }

    fn wording(&self) -> String {
        let clue = self.clue().to_lowercase();
        let picture = self.details().image.as_ref().map_or("", |image| &image.id);
        format!("{clue}\n{picture}")
    }
}
