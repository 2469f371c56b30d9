//! Converting a type whose stored form is no different from its live one.

/// Converts, in both directions, between a live type and the type of the same name in a `$version` of the saves. The
/// compiler asks for any field or variant that is left out.
macro_rules! stored_alike {
    ($version:ident: struct $name:ident $fields:tt) => {
        stored_alike!(@both_ways $version $name: ($name $fields) ($version::$name $fields));
    };
    ($version:ident: enum $name:ident { $($variant:ident $fields:tt),* }) => {
        stored_alike!(@both_ways $version $name: $(($name::$variant $fields) ($version::$name::$variant $fields))*);
    };
    (@both_ways $version:ident $name:ident: $(($($live:tt)*) ($($stored:tt)*))*) => {
        impl From<$name> for $version::$name {
            fn from(live: $name) -> Self {
                match live { $($($live)* => $($stored)*),* }
            }
        }

        impl From<$version::$name> for $name {
            fn from(stored: $version::$name) -> Self {
                match stored { $($($stored)* => $($live)*),* }
            }
        }
    };
}
pub(super) use stored_alike;
