#[doc(hidden)]
pub mod record;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod bots;
