//! A room's code.

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use quizzard_messages::message;
use quizzard_web::Failure;

/// A room's code, as it is stored. In a path, case and spaces around it do not matter.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Code(pub(crate) String);

impl<S: Send + Sync> FromRequestParts<S> for Code {
    type Rejection = <Path<String> as FromRequestParts<S>>::Rejection;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Self::Rejection> {
        let Path(code) = Path::<String>::from_request_parts(parts, state).await?;
        Ok(Self(code.trim().to_ascii_uppercase()))
    }
}

pub(crate) fn no_such_room() -> Failure {
    Failure::not_found(message!("server-no-such-room"))
}
