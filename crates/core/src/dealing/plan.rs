//! Resolving an order into a plan. Every default that depends on the pack or the venue is decided here.

use crate::dealing::distractors::with_choices;
use crate::dealing::order::Order;
use crate::dealing::pack_summary::PackSummary;
use crate::dealing::selection::{DealError, Selection};
use crate::dealing::venue::{MOST_ROUNDS, Venue};
use crate::entries::entry::{Entry, accept_synonyms};
use crate::learning::schedule::{Chosen, Schedule};
use crate::play::day::Day;
use crate::play::game::Game;
use crate::play::rules::{Options, Setting};
use crate::play::session::Session;

/// Homework plays through a list of up to this many entries, and draws from a longer one.
const LONGEST_LESSON: usize = 60;
const HOMEWORK_FROM_A_LONG_LIST: usize = 20;
/// The most new entries in one sitting of Learn, however many are asked for.
const MOST_NEW: usize = 100;

/// An order with every default filled in.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The game to play.
    pub game: Game,
    /// The most rounds that it has. A short pack gives fewer.
    pub rounds: usize,
    in_order: bool,
    venue: Venue,
    asked: Order,
}

impl Plan {
    /// Decides all that `order` leaves out, for a game of `pack` at `venue`.
    ///
    /// # Errors
    ///
    /// If the venue cannot play that kind of game.
    pub fn new(mut order: Order, pack: &PackSummary, venue: Venue) -> Result<Self, DealError> {
        match venue {
            Venue::Room if order.is_for_one_screen() => return Err(DealError::ForOneScreen),
            _ if order.mode == Some(Game::Learn) && (venue == Venue::Course || !order.players.is_empty()) => {
                return Err(DealError::OneLearner);
            }
            Venue::Course if !order.players.is_empty() => return Err(DealError::OnePupil),
            _ => {}
        }
        let game = order.mode.unwrap_or_else(|| pack.usual_game(venue));
        if game.settings().contains(&Setting::HideClue) {
            order.hide_clue.get_or_insert(pack.hide_clue);
        }
        // A host's own pack is a lesson, which the room plays as it is written. A built-in one is a pool to draw from.
        let is_a_lesson = venue == Venue::Room && pack.own;
        let options = order.options();
        let rounds = match order.rounds {
            Some(rounds) => rounds,
            None if options.survival => options.rounds_for(game).min(venue.most_rounds()),
            // A review is a short practice, even where its rounds are of so many kinds that it is played as a quiz.
            None if order.review == Some(true) && game.is_as_written() => options.rounds_for(Game::Mixed),
            None if game.is_as_written() => options.rounds_for(game),
            None if is_a_lesson || venue.is_exported() && pack.count(game) <= LONGEST_LESSON => MOST_ROUNDS,
            None if venue.is_exported() => options.fair_to_all(HOMEWORK_FROM_A_LONG_LIST),
            None => options.rounds_for(game),
        };
        let in_order = game.is_as_written() || game == Game::Learn || order.in_order.unwrap_or(is_a_lesson);
        Ok(Self { game, rounds, in_order, venue, asked: order })
    }

    /// The order with what was decided filled in, for a form to show or a room to keep.
    pub fn to_order(&self) -> Order {
        let (options, settings) = (self.asked.options().for_game(self.game), self.game.settings());
        let has = |setting| settings.contains(&setting);
        Order {
            mode: Some(self.game),
            rounds: Some(self.asked.rounds.unwrap_or(self.rounds.min(MOST_ROUNDS))),
            in_order: Some(self.in_order),
            stakes: has(Setting::Stakes).then_some(options.stakes).or(self.asked.stakes),
            nudge: has(Setting::Nudge).then(|| options.has_nudges()).or(self.asked.nudge),
            betting: (self.venue == Venue::Room && has(Setting::Betting)).then_some(!options.no_betting),
            ..self.asked.clone()
        }
    }

    /// The name of the pack that is played, if it has one.
    pub fn pack(&self) -> Option<&str> {
        self.asked.pack.as_deref()
    }

    /// Which entries the game takes. Unless they keep their order, they are shuffled by the order's seed, or by
    /// `chance` if the order has no seed.
    pub fn selection(&self, chance: u64) -> Selection<'_> {
        Selection { seed: (!self.in_order).then(|| self.asked.seed.unwrap_or(chance)), ..self.asked.filters() }
    }

    /// Selects from `entries` as [`Selection::deal`] does, and starts the game. In Learn, every entry is new.
    ///
    /// # Errors
    ///
    /// If no entry suits, or as for [`start`](Self::start).
    pub fn deal(
        &self,
        entries: &[Entry],
        chance: u64,
        last_seen: impl FnMut(&str) -> Option<i64>,
    ) -> Result<Session, DealError> {
        if self.game == Game::Learn {
            return self.deal_sitting(entries, &Schedule::default(), self.asked.date.unwrap_or_default());
        }
        // One round past the venue's limit is enough to tell that the game is too long.
        let count = self.rounds.min(self.venue.most_rounds().saturating_add(1));
        self.start(self.selection(chance).deal_with_choices(entries, self.game, count, last_seen)?)
    }

    /// Starts a sitting of Learn with those of `entries` that the `schedule` makes due `today`, and some new ones.
    ///
    /// # Errors
    ///
    /// If no entry can be learnt, or there is nothing to ask because no new entries are wanted.
    pub fn deal_sitting(&self, entries: &[Entry], schedule: &Schedule, today: Day) -> Result<Session, DealError> {
        let pool = self.asked.filters().pool(entries, Game::Learn)?;
        let Chosen { due, new, next } = schedule.choose(&pool, today, self.asked.new.map(|new| new.min(MOST_NEW)));
        if due.is_empty() && new.is_empty() {
            let (day, entry) = next.ok_or(DealError::NothingBegun)?;
            return Ok(Session::idle_sitting(today, entry, day)?);
        }
        let due_count = due.len();
        let mut dealt =
            Vec::from_iter(due.into_iter().cloned().chain(new.into_iter().map(|entry| with_choices(entry, entries))));
        accept_synonyms(&mut dealt, entries);
        self.set_accents(&mut dealt);
        let (due, new) = dealt.split_at(due_count);
        Ok(Session::sitting(today, due, new)?)
    }

    fn set_accents(&self, dealt: &mut [Entry]) {
        if let Some(accents) = self.asked.accents {
            dealt.iter_mut().for_each(|entry| *entry = entry.with_accents(accents));
        }
    }

    /// Starts the game on the entries that have been `dealt` for it.
    ///
    /// # Errors
    ///
    /// If there are too many entries for the venue, or an option is out of range.
    pub fn start(&self, mut dealt: Vec<Entry>) -> Result<Session, DealError> {
        if dealt.len() > self.venue.most_rounds() {
            return Err(DealError::TooManyRounds(self.venue));
        }
        self.set_accents(&mut dealt);
        Ok(Session::new(self.game, dealt, &Options { rounds: Some(self.rounds), ..self.asked.options() })?)
    }
}
