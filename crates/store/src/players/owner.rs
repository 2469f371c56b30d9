//! Whose games and history are whose.

/// The player that a game and its history belong to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Owner(pub(crate) String);

impl Owner {
    /// The player at the terminal.
    pub fn terminal() -> Self {
        Self("terminal".into())
    }

    /// Whoever hosts the rooms.
    pub fn host() -> Self {
        Self("host".into())
    }

    /// The browser that goes by `id`.
    pub fn browser(id: &str) -> Self {
        Self(format!("browser:{id}"))
    }
}
