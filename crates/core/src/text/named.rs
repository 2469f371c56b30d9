//! The names by which packs and flags choose among an enum's variants.

use quizzard_messages::message;

/// A name that is none of those allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", message!("expected-name", kind = *.0))]
pub struct ParseError(pub(crate) &'static str);

/// Lets packs and flags choose a variant by the name that `strum` gives it, whatever its case and the spaces around it.
/// `$kind` selects the message for a name that is not known. A variant after `except` cannot be chosen.
macro_rules! named {
    ($type:ty, $kind:literal $(, except $unnamed:path)?) => {
        impl $type {
            /// The name by which packs and flags choose it.
            pub fn as_str(self) -> &'static str {
                self.into()
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::ParseError;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                let mut variants = <Self as strum::VariantArray>::VARIANTS.iter().copied()$(.filter(|&own| own != $unnamed))?;
                variants.find(|own| own.as_str().eq_ignore_ascii_case(name.trim())).ok_or($crate::ParseError($kind))
            }
        }
    };
}
pub(crate) use named;
