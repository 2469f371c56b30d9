//! Dealing an order.

use std::borrow::Cow;

use quizzard_core::{Entry, Game, Order, Session};
use quizzard_questions::random_seed;
use quizzard_store::Origin;

use crate::evil::SETTER;
use crate::source::{PackWanted, Source};
use crate::supply::{Dealt, History, OrderError, Supply};
use crate::{daily, review};

impl Supply<'_> {
    /// Deals the game for `order`, with what the player has not seen first.
    ///
    /// # Errors
    ///
    /// If nothing here suits, or an option is out of range.
    pub fn deal(&self, order: &Order) -> Result<Dealt, OrderError> {
        if let Some(session) = self.deal_unread(order) {
            return Ok(Dealt::New { session, origin: Origin::Pack });
        }
        let packs = self.packs_for(order)?;
        let (pool, origin) = match Source::of(order) {
            Source::Daily => {
                return daily::deal(order.date.unwrap_or_else(daily::today), &packs.unwrap_or_default(), self);
            }
            Source::Packs => (packs.unwrap_or_default(), Origin::Pack),
            Source::Review => (review::lost_entries(order.mode, packs.as_deref(), self)?.into(), Origin::Pack),
            Source::Evil => (SETTER.entries().into(), Origin::Evil),
        };
        let game = order.mode.unwrap_or_else(|| Game::for_entries(&pool));
        let pool = without_withheld(pool, game, self)?;

        let most = self.most_rounds.unwrap_or(usize::MAX);
        let count = order.options().rounds_for(game).min(most.saturating_add(1));
        let selection = order.selection(random_seed()?);
        let dealt = self.with_history(order, |last_seen| selection.deal(&pool, game, count, last_seen))?;
        if dealt.len() > most {
            return Err(OrderError::TooManyRounds(most));
        }
        Ok(Dealt::New { session: order.start(game, dealt)?, origin })
    }

    fn packs_for(&self, order: &Order) -> Result<Option<Cow<'_, [Entry]>>, OrderError> {
        match (self.library, PackWanted::by(order)) {
            (Some(library), Some(PackWanted { name, game })) => {
                Ok(Some(library.entries(&name, game).ok_or(OrderError::NoSuchPack)?.into()))
            }
            _ => Ok(self.packs.map(Cow::Borrowed)),
        }
    }

    /// The short way, for a plain draw from built-in packs. Whatever is amiss, the long way will say.
    fn deal_unread(&self, order: &Order) -> Option<Session> {
        let (library, PackWanted { name, game }) = (self.library?, PackWanted::by(order)?);
        let game = game.filter(|_| matches!(Source::of(order), Source::Packs) && self.withheld.is_empty())?;
        let count = Some(order.options().rounds_for(game))
            .filter(|&count| self.most_rounds.is_none_or(|most| count <= most))?;
        let selection = order.selection(random_seed().ok()?);
        let dealt =
            self.with_history(order, |last_seen| library.deal_unread(&name, game, selection, count, last_seen))?;
        order.start(game, dealt).ok()
    }

    /// Gives `deal` the way to ask when an entry was last seen.
    fn with_history<T>(&self, order: &Order, deal: impl FnOnce(&dyn Fn(&str) -> Option<i64>) -> T) -> T {
        // A seed deals alike for everyone. A history that cannot be read costs only the order of the rounds.
        match self.history.filter(|_| order.seed.is_none()) {
            Some(History { owner, store }) => {
                store.read_together(|| deal(&|identity| store.last_seen(owner, identity).ok()?))
            }
            None => deal(&|_| None),
        }
    }
}

fn without_withheld<'a>(
    mut pool: Cow<'a, [Entry]>,
    game: Game,
    supply: &Supply<'_>,
) -> Result<Cow<'a, [Entry]>, OrderError> {
    if !supply.withheld.is_empty() && pool.iter().any(|entry| game.deals(entry)) {
        pool.to_mut().retain(|entry| game.deals(entry) && !supply.withholds(entry));
        if pool.is_empty() {
            return Err(OrderError::Withheld);
        }
    }
    Ok(pool)
}
