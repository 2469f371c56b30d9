//! Planning an order, and dealing it.

use std::borrow::Cow;

use quizzard_core::{Entry, Game, Order, PackSummary, Plan, Session, Venue};
use quizzard_messages::Locale;
use quizzard_questions::random_seed;
use quizzard_store::Origin;

use crate::evil::SETTER;
use crate::library::Library;
use crate::supply::{Dealt, History, OrderError, Packs, Supply};
use crate::{daily, review};

/// The built-in pack that is played when a quiz is asked for and no pack is named.
const USUAL_QUIZ: &str = "quiz-night";

impl Supply<'_> {
    /// Decides all that `order` leaves out, the pack included.
    ///
    /// # Errors
    ///
    /// Fails if there is no such pack, or the venue cannot play that kind of game.
    pub fn plan(&self, order: &Order) -> Result<Plan, OrderError> {
        let mut order = order.clone();
        if order.evil == Some(true) && order.mode != Some(Game::Daily) {
            order.pack = None;
            order.mode.get_or_insert(Game::Hangman);
        } else if let Packs::Library(library) = self.packs {
            name_a_pack(&mut order, library, self.venue);
        }
        let mut summary = match (self.packs, &order.pack) {
            (Packs::Entries(entries), _) => PackSummary::of(entries),
            (Packs::Library(library), Some(name)) => library.summary(name).ok_or(OrderError::NoSuchPack)?,
            (Packs::Library(_), None) => PackSummary::default(),
        };
        // An export holds only the category and the difficulty asked for, so its length goes by how many those are.
        if self.venue.is_exported() && (order.category.is_some() || order.difficulty.is_some()) {
            let entries = self.entries(order.pack.as_deref(), None)?.unwrap_or_default();
            let held = Vec::from_iter(order.filters().pool(&entries, Game::Quiz)?.into_iter().cloned());
            summary.counts = PackSummary::of(&held).counts;
        }
        Ok(Plan::new(order, &summary, self.venue)?)
    }

    /// Deals the game for `order`, with what the player has not seen first.
    ///
    /// # Errors
    ///
    /// Fails if the supply has no entries that suit the order, or an option is out of range.
    pub fn deal(&self, order: &Order) -> Result<Dealt, OrderError> {
        self.deal_planned(order, self.plan(order)?)
    }

    /// Does the same as [`deal`](Self::deal), for a caller that already has the [`plan`](Self::plan) of `order`.
    pub fn deal_planned(&self, order: &Order, mut plan: Plan) -> Result<Dealt, OrderError> {
        let (pool, origin) = if plan.game == Game::Daily {
            let packs = self.entries(plan.pack(), Some(Game::Daily))?.unwrap_or_default();
            return daily::deal(order.date.unwrap_or_else(daily::today), &packs, self);
        } else if order.evil == Some(true) {
            (SETTER.entries().into(), Origin::Evil)
        } else if order.review == Some(true) {
            let lost = review::lost_entries(order.mode, self.entries(plan.pack(), None)?.as_deref(), self)?;
            let mut order = order.clone();
            order.mode.get_or_insert_with(|| review::game_for(&lost));
            plan = self.plan(&order)?;
            (lost.into(), Origin::Pack)
        } else if let Some(session) = self.deal_unread(&plan, order) {
            return Ok(Dealt::New { session, origin: Origin::Pack });
        } else {
            (self.entries(plan.pack(), Some(plan.game))?.unwrap_or_default(), Origin::Pack)
        };
        let pool = without(pool, plan.game, |entry| self.withholds(entry)).ok_or(OrderError::Withheld)?;
        let is_out_of_reach = |entry: &Entry| self.venue == Venue::Terminal && needs_a_browser(entry, plan.game);
        let pool = without(pool, plan.game, is_out_of_reach).ok_or(OrderError::NeedsABrowser)?;
        let chance = random_seed()?;
        Ok(Dealt::New { session: self.with_history(order, |last_seen| plan.deal(&pool, chance, last_seen))?, origin })
    }

    /// Returns the entries that were supplied directly, or those of the library's pack called `name`. Returns `None` if
    /// the supply is a library and no pack is named.
    fn entries(&self, name: Option<&str>, game: Option<Game>) -> Result<Option<Cow<'_, [Entry]>>, OrderError> {
        Ok(match (self.packs, name) {
            (Packs::Entries(entries), _) => Some(entries.into()),
            (Packs::Library(library), Some(name)) => {
                Some(library.entries(name, game).ok_or(OrderError::NoSuchPack)?.into())
            }
            (Packs::Library(_), None) => None,
        })
    }

    /// Deals a plain draw from the outlines of built-in packs, parsing only the entries drawn. Returns `None` on any
    /// failure. The caller then deals from the whole packs, which reports the cause if there is a real error.
    fn deal_unread(&self, plan: &Plan, order: &Order) -> Option<Session> {
        let Packs::Library(library) = self.packs else { return None };
        let name = plan.pack().filter(|_| self.withheld.is_empty())?;
        let selection = plan.selection(random_seed().ok()?);
        let deal = |last_seen: &LastSeen<'_>| library.deal_unread(name, plan.game, selection, plan.rounds, last_seen);
        plan.start(self.with_history(order, deal)?).ok()
    }

    /// Calls `deal` with a function that tells when the player last saw an entry.
    fn with_history<T>(&self, order: &Order, deal: impl FnOnce(&LastSeen<'_>) -> T) -> T {
        // A seeded order ignores the history, so that a seed deals the same game to everyone. If the history cannot be
        // read, entries count as unseen and the game is still dealt.
        match self.history.filter(|_| order.seed.is_none()) {
            Some(History { owner, store }) => {
                store.read_together(|| deal(&|identity| store.last_seen(owner, identity).ok()?))
            }
            None => deal(&|_| None),
        }
    }
}

type LastSeen<'a> = dyn Fn(&str) -> Option<i64> + 'a;

/// Fills in the default pack from `library` if `order` names none. A daily game always uses the daily set, and a review
/// is left without a pack.
fn name_a_pack(order: &mut Order, library: &Library, venue: Venue) {
    let language = order.language.as_deref();
    let hosts_own = library.packs().find(|pack| venue == Venue::Room && pack.summary.own);
    order.pack = Some(match (order.mode, hosts_own) {
        (Some(Game::Daily), _) => format!("daily-{}", language.unwrap_or(Locale::current().tag())),
        _ if order.pack.is_some() || order.review == Some(true) => return,
        (_, Some(own)) => own.name.clone(),
        (Some(Game::Quiz), None) if language.is_none_or(|code| code == "en") => USUAL_QUIZ.to_owned(),
        (mode, None) => {
            order.mode = mode.or(Some(Game::Hangman));
            format!("all-{}", language.unwrap_or("en"))
        }
    });
}

/// Whether `game` would have to read `entry` out, or show a picture that no text describes.
pub fn needs_a_browser(entry: &Entry, game: Game) -> bool {
    let details = entry.details();
    game.dictates(entry) || details.image.is_some() && details.image_text.is_none() && game.deals(entry)
}

/// Removes the `barred` entries from `pool`. Returns `None` if every entry that `game` could deal is barred.
fn without(mut pool: Cow<'_, [Entry]>, game: Game, barred: impl Fn(&Entry) -> bool) -> Option<Cow<'_, [Entry]>> {
    if !pool.iter().any(|entry| barred(entry) && game.deals(entry)) {
        return Some(pool);
    }
    pool.to_mut().retain(|entry| game.deals(entry) && !barred(entry));
    Some(pool).filter(|pool| !pool.is_empty())
}
