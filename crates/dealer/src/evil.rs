//! Evil Hangman, whose words the computer changes as the game goes.

use std::sync::LazyLock;

use quizzard_core::{Refusal, Request, Session, Verdict};
use quizzard_solver::Setter;
use quizzard_store::Origin;

pub(crate) static SETTER: LazyLock<Setter> = LazyLock::new(Setter::default);

/// Returns the function that applies requests to a game with this `origin`, to be passed to
/// [`Store::apply`](quizzard_store::Store::apply).
pub fn referee(origin: Origin) -> fn(&mut Session, Request) -> Result<Verdict, Refusal> {
    match origin {
        Origin::Evil => |session, request| SETTER.apply(session, request),
        _ => Session::apply,
    }
}
