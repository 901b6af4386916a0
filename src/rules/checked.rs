//! Deserializing the small types without going round their constructors' checks.

use serde::de::{Deserialize, Deserializer, Error};

/// Implements `Deserialize` for a type that wraps one number, and refuses a number that fails the test.
macro_rules! deserialize_if {
    ($kind:ident($number:ident: $raw:ty), $test:expr) => {
        impl<'de> serde::Deserialize<'de> for $kind {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                $crate::rules::checked::only_if(input, |$number: $raw| $test).map(Self)
            }
        }
    };
}

pub(super) use deserialize_if;

pub(super) fn only_if<'de, T, D>(input: D, test: fn(T) -> bool) -> Result<T, D::Error>
where
    T: Deserialize<'de> + Copy,
    D: Deserializer<'de>,
{
    let value = T::deserialize(input)?;
    if test(value) { Ok(value) } else { Err(D::Error::custom("a value that no game can have")) }
}
