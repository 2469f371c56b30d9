//! The game in play, as every terminal front sees it: each action is stored before it is shown.

use std::cell::OnceCell;
use std::rc::Rc;

use quizzard_core::{Refusal, Request, Session, Verdict, View};
use quizzard_dealer::{Share, par, referee};
use quizzard_store::{Origin, Owner, SavedGame};

use crate::packs;
use crate::saves::Saves;

enum Game {
    Saved(SavedGame),
    /// It has yet to be stored.
    Dealt(Session),
    Unsaved(Session),
}

pub(crate) struct Table {
    game: Game,
    origin: Origin,
    saves: Rc<Saves>,
    beaten: Option<u64>,
    par: OnceCell<Option<u64>>,
}

impl Table {
    pub(crate) fn new(session: Session, origin: Origin, saves: &Rc<Saves>) -> Self {
        Self { game: Game::Dealt(session), origin, saves: Rc::clone(saves), beaten: None, par: OnceCell::new() }
    }

    /// Stores a game that has just been dealt, and says whether it was one. That waits for the disk, so a
    /// screen draws its first board before.
    pub(crate) fn keep(&mut self) -> bool {
        let Game::Dealt(session) = &self.game else { return false };
        let saved = self.saves.with(|store| store.create(&Owner::terminal(), session.clone(), self.origin, None));
        self.game = saved.map_or_else(|| Game::Unsaved(session.clone()), Game::Saved);
        true
    }

    pub(crate) fn resume(game: SavedGame, saves: &Rc<Saves>) -> Self {
        Self {
            origin: game.origin(),
            game: Game::Saved(game),
            saves: Rc::clone(saves),
            beaten: None,
            par: OnceCell::new(),
        }
    }

    pub(crate) fn apply(&mut self, request: Request) -> Result<Verdict, Refusal> {
        self.keep();
        let play = referee(self.origin);
        match (&mut self.game, self.saves.store()) {
            (Game::Dealt(session) | Game::Unsaved(session), _) => play(session, request),
            (Game::Saved(game), None) => {
                self.game = Game::Unsaved(game.session().clone());
                self.apply(request)
            }
            (Game::Saved(game), Some(store)) => {
                let applied = store.apply(game, request, play);
                applied.stored.unwrap_or_else(|error| self.saves.fail(error));
                self.beaten = self.beaten.or(applied.beaten);
                applied.result
            }
        }
    }

    pub(crate) fn session(&self) -> &Session {
        match &self.game {
            Game::Saved(game) => game.session(),
            Game::Dealt(session) | Game::Unsaved(session) => session,
        }
    }

    pub(crate) fn view(&self) -> View {
        self.session().view()
    }

    pub(crate) fn saves(&self) -> &Rc<Saves> {
        &self.saves
    }

    /// The best score or run that this game beat.
    pub(crate) fn beaten(&self) -> Option<u64> {
        self.beaten
    }

    /// The run that a survival game has to beat.
    pub(crate) fn best_run(&self) -> Option<u64> {
        self.saved()?.best_run()
    }

    /// The score that a daily game has to beat.
    pub(crate) fn par(&self) -> Option<u64> {
        *self.par.get_or_init(|| self.session().day().and_then(|_| par(self.session(), &packs::library())))
    }

    /// The lines that a daily game ends with. If the store has failed, they have no streak.
    pub(crate) fn share(&self) -> Option<Share> {
        let saved = || Share::of_saved(self.saved()?, self.saves.store()?).ok()?;
        saved().or_else(|| Share::of_unsaved(self.session()))
    }

    fn saved(&self) -> Option<&SavedGame> {
        match &self.game {
            Game::Saved(game) => Some(game),
            Game::Dealt(_) | Game::Unsaved(_) => None,
        }
    }
}
