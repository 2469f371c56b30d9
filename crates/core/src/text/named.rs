//! The names by which packs and flags choose among an enum's variants.

use quizzard_messages::message;

/// A name that is none of those allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", message!("expected-name", kind = *.0))]
pub struct ParseError(pub(crate) &'static str);

/// Gives an enum the names that packs and flags use, through `Display` and `FromStr`.
macro_rules! named {
    ($type:ty, $kind:literal, $($variant:ident = $name:literal),+) => {
        impl $type {
            /// The name by which packs and flags choose it.
            pub fn as_str(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::text::named::ParseError;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                match name.trim().to_ascii_lowercase().as_str() {
                    $($name => Ok(Self::$variant),)+
                    _ => Err($crate::text::named::ParseError($kind)),
                }
            }
        }
    };
}
pub(crate) use named;
