//! Saved games.

use quizzard_core::{Game, Phase, Refusal, Request, Salvaged, Session, Verdict};

use crate::clock::{DAY, LOCAL_TIME, now};
use crate::{Cause, Owner, Store, StoreError};

/// How long a finished game's last screen can still be fetched.
const KEEP_FINISHED: i64 = 7 * DAY;

/// Where a game's answers came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// From packs. Only these games enter the history.
    Pack,
    /// A player typed the word in.
    Typed,
    /// The computer set the words, and changes them: Evil Hangman.
    Evil,
}

const ORIGINS: [(Origin, &str); 3] = [(Origin::Evil, "evil"), (Origin::Pack, "pack"), (Origin::Typed, "typed")];

/// A session, and its place in a store.
#[derive(Clone, Debug)]
pub struct SavedGame {
    id: i64,
    owner: Owner,
    token: Option<String>,
    origin: Origin,
    session: Session,
    best_run: Option<u64>,
    /// How many rows of `steps` the session reflects.
    steps: i64,
}

impl SavedGame {
    /// What [`Store::load`] knows it by.
    pub fn id(&self) -> i64 {
        self.id
    }

    /// Whose it is.
    pub fn owner(&self) -> &Owner {
        &self.owner
    }

    /// What [`Store::find`] knows it by, if anything.
    pub fn token(&self) -> Option<&str> {
        self.token.as_deref()
    }

    /// Survival: the most rounds that its owner had won in such a game, when this one was made or loaded.
    pub fn best_run(&self) -> Option<u64> {
        self.best_run
    }

    /// Where its answers came from.
    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// How many actions have been accepted.
    pub fn actions(&self) -> u64 {
        self.steps.unsigned_abs() - 1
    }

    /// The game as it stands.
    pub fn session(&self) -> &Session {
        &self.session
    }
}

/// What came of [`Store::apply`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Applied {
    /// What the rules said.
    pub result: Result<Verdict, Refusal>,
    /// Whether the action was stored. If not, the game has moved on in memory only.
    pub stored: Result<(), StoreError>,
    /// The former best score, if this action finished a game that beat it.
    pub beaten: Option<u64>,
}

impl Store {
    /// Stores a game that has not been played yet. A `token` lets [`find`](Self::find) fetch it.
    ///
    /// # Errors
    ///
    /// If the store cannot be written.
    pub fn create(
        &self,
        owner: &Owner,
        session: Session,
        origin: Origin,
        token: Option<&str>,
    ) -> Result<SavedGame, StoreError> {
        self.write(|| {
            let sql = "DELETE FROM games WHERE owner = ? AND finished = 1 AND played < ?";
            self.run(sql, (&owner.0, now() - KEEP_FINISHED))?;
            let name = ORIGINS.into_iter().find(|&(known, _)| known == origin).map(|(_, name)| name);
            let id = self.insert_game(owner, token, name.unwrap_or_default())?;
            self.insert_step(id, 0, &session.save_deal())?;
            self.keep_pictures(id, session.entries())?;
            if session.game() == Game::Learn {
                // With nothing due, a sitting is finished as soon as it is dealt.
                self.run("UPDATE games SET finished = ? WHERE id = ?", (session.view().phase == Phase::Finished, id))?;
            } else if origin == Origin::Pack {
                self.mark_seen(owner, session.entry())?;
            }
            if let Some(day) = session.day() {
                self.begin_try(owner, day, id)?;
            }
            let best_run = self.best_run(owner, origin, &session)?;
            let (owner, token) = (owner.clone(), token.map(String::from));
            Ok(SavedGame { id, owner, token, origin, session, best_run, steps: 1 })
        })
    }

    fn best_run(&self, owner: &Owner, origin: Origin, session: &Session) -> Result<Option<u64>, Cause> {
        let has_a_record = session.is_survival() && origin == Origin::Pack && session.view().players.is_empty();
        if has_a_record { self.best(owner, session) } else { Ok(None) }
    }

    pub(crate) fn insert_game(&self, owner: &Owner, token: Option<&str>, origin: &str) -> Result<i64, Cause> {
        let sql = "INSERT INTO games (owner, token, origin, played, clock) VALUES (?, ?, ?, ?, ?)";
        self.run(sql, (&owner.0, token, origin, now(), self.next_moment()?))?;
        Ok(self.connection.last_insert_rowid())
    }

    /// Plays `request` through `play`, which is normally [`Session::apply`], and stores it if it is
    /// accepted. If another process has played the game meanwhile, `game` catches up first, and the
    /// request counts only in the round that it was made in.
    pub fn apply(
        &self,
        game: &mut SavedGame,
        mut request: Request,
        play: impl Fn(&mut Session, Request) -> Result<Verdict, Refusal>,
    ) -> Applied {
        let mut result = None;
        let stored = self.write(|| {
            if self.stored_steps(game.id)? != game.steps {
                request.round.get_or_insert(game.session.view().round);
                *game = self.fetch(game.id)?.ok_or(Cause::Deleted)?;
            }
            if result.insert(play(&mut game.session, request.clone())).is_ok() { self.record(game) } else { Ok(None) }
        });
        let result = result.unwrap_or_else(|| play(&mut game.session, request));
        Applied { result, beaten: stored.as_ref().ok().copied().flatten(), stored: stored.map(drop) }
    }

    /// Whether `game` is as the store has it: not expired, and not played by another process.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn is_current(&self, game: &SavedGame) -> Result<bool, StoreError> {
        self.read(|| Ok(self.stored_steps(game.id)? == game.steps))
    }

    fn record(&self, game: &mut SavedGame) -> Result<Option<u64>, Cause> {
        let SavedGame { id, owner, origin, session, steps, .. } = game;
        let view = session.view();
        self.insert_step(*id, *steps, &session.save_step())?;
        *steps += 1;
        self.run("UPDATE games SET played = ?, clock = ? WHERE id = ?", [now(), self.next_moment()?, *id])?;
        if view.phase == Phase::Finished {
            self.run("UPDATE games SET finished = 1 WHERE id = ?", [*id])?;
        }
        match view.phase {
            _ if *origin != Origin::Pack => {}
            // A sitting has no score, and its schedule brings back what was missed, so it stays out of the history.
            _ if session.game() == Game::Learn => self.record_review(owner, session)?,
            // What several players won and lost is not the owner's own.
            Phase::Finished | Phase::RoundOver if !view.players.is_empty() => {}
            // A daily game that is played again is practice, with answers that the owner has been shown.
            Phase::Finished | Phase::RoundOver if self.is_replay(owner, session, *id)? => {}
            Phase::Finished => match session.day() {
                Some(day) => self.finish_try(owner, day, *id, session)?,
                None => return self.record_score(owner, session),
            },
            Phase::RoundOver => self.record_round(owner, session.entry(), &view)?,
            _ if session.is_round_untouched() => self.mark_seen(owner, session.entry())?,
            _ => {}
        }
        Ok(None)
    }

    pub(crate) fn fetch(&self, id: i64) -> Result<Option<SavedGame>, Cause> {
        let sql = "SELECT owner, token, origin FROM games WHERE id = ?";
        let Some((owner, token, name)) = self.one::<(String, Option<String>, String)>(sql, [id])? else {
            return Ok(None);
        };
        let (origin, _) = ORIGINS.into_iter().find(|(_, known)| *known == name).ok_or(Cause::TooNew)?;
        let mut rows = self.steps(id);
        let deal = rows.next().unwrap_or_default();
        let salvaged = Session::salvage(&deal, &mut rows);
        let steps = rows.finish()?;
        let (owner, session) = (Owner(owner), self.salvaged(salvaged?));
        let best_run = self.best_run(&owner, origin, &session)?;
        Ok(Some(SavedGame { id, owner, token, origin, session, best_run, steps }))
    }

    pub(crate) fn salvaged<T>(&self, salvaged: Salvaged<T>) -> T {
        self.skip_rows(salvaged.lost_rows);
        salvaged.value
    }

    /// The game with this `id`.
    ///
    /// # Errors
    ///
    /// If the store or the game cannot be read.
    pub fn load(&self, id: i64) -> Result<Option<SavedGame>, StoreError> {
        self.read(|| self.fetch(id))
    }

    /// The game that was created with `token`.
    ///
    /// # Errors
    ///
    /// If the store or the game cannot be read.
    pub fn find(&self, token: &str) -> Result<Option<SavedGame>, StoreError> {
        let sql = "SELECT id FROM games WHERE token = ? AND origin != 'room'";
        self.read(|| self.value(sql, [token])?.map_or(Ok(None), |id| self.fetch(id)))
    }

    /// The id of each of `owner`'s unfinished games and the local time it was last played, latest first.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn unfinished(&self, owner: &Owner) -> Result<Vec<(i64, String)>, StoreError> {
        let sql = format!("SELECT id, {LOCAL_TIME} FROM games WHERE owner = ? AND finished = 0 ORDER BY clock DESC");
        self.read(|| self.all(&sql, [&owner.0]))
    }
}
