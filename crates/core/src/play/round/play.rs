//! What a round asks of its game.

use super::{Ending, Move, Round};
use crate::entries::entry::{Entry, EntryError};
use crate::marking::Mark;
use crate::play::protocol::{Action, Refusal};
use crate::play::rules::{Options, Rules, Setting};
use crate::view::{ActionKind, Input, Outcome, View};

/// What a round counts for, unless it is played for its entry's points.
pub(crate) const FULL_MARKS: u64 = 100;

/// All that makes one game differ from another.
pub(crate) trait Play {
    /// What the player types.
    fn input(&self) -> Input;

    /// The options that change it.
    fn settings(&self) -> &'static [Setting];

    /// Whether `entry` may be dealt as a round of it.
    fn deals(&self, entry: &Entry) -> bool;

    /// The error for an entry that names this game, but that this game cannot deal.
    fn misfit(&self) -> EntryError {
        EntryError::NothingToGuess
    }

    /// The rules of one of its rounds.
    fn rules(&self, options: &Options) -> Rules;

    /// The move that `action` makes, once any stake is placed. Giving up is the same in every game.
    fn decide(&self, round: &Round, action: &Action) -> Result<Move, Refusal>;

    /// The actions that [`decide`](Self::decide) could accept. By default, the player can only give a whole answer.
    fn actions(&self, _: &Round) -> Vec<ActionKind> {
        vec![ActionKind::Solve]
    }

    /// How the last move ends the round, if it does.
    fn judge(&self, round: &Round) -> Option<Ending>;

    /// What a win would add now, by the game's own scoring.
    fn prize(&self, round: &Round) -> u64 {
        round.entry.points()
    }

    /// How much credit a round with this `ending` earns, out of [`FULL_MARKS`].
    fn credit(&self, ending: Ending) -> u64 {
        if ending.outcome == Outcome::Won { FULL_MARKS } else { 0 }
    }

    /// Whether a round that was won could hardly have gone better.
    fn is_faultless(&self, round: &Round) -> bool {
        round.lives_lost() == 0
    }

    /// What the player has earned the right to see, until the round closes. By default, nothing is held back.
    fn sight(&self, _: &Round) -> Sight {
        Sight::everything(self.input())
    }

    /// Adds the game's own fields to `view`. They must reveal nothing about the answer until the round is `closed`.
    fn show(&self, round: &Round, view: &mut View, closed: bool);

    /// Whether a room keeps a player's result from them until the round closes, because it would
    /// tell them, and their neighbours, roughly what the answer is.
    fn seals_results(&self, _: Rules) -> bool {
        false
    }

    /// Whether the answer of `entry` has to be read out.
    fn dictates(&self, _: &Entry) -> bool {
        false
    }

    /// The mark of the player's latest answer, in a game whose answers are typed freely. A room's
    /// host may overrule such a mark.
    fn mark(&self, _: &Round) -> Option<Mark> {
        None
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Sight {
    pub(crate) question: bool,
    pub(crate) board: bool,
}

impl Sight {
    /// The question, and the board if a game with this `input` has one.
    pub(crate) fn everything(input: Input) -> Self {
        Self { question: true, board: input.has_board() }
    }
}
