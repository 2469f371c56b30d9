//! The game in play, as every terminal front sees it.

use quizzard_core::{Refusal, Request, Session, Verdict, View};

pub(crate) struct Table {
    session: Session,
}

impl Table {
    pub(crate) fn new(session: Session) -> Self {
        Self { session }
    }

    pub(crate) fn apply(&mut self, request: impl Into<Request>) -> Result<Verdict, Refusal> {
        self.session.apply(request)
    }

    pub(crate) fn view(&self) -> View {
        self.session.view()
    }
}
