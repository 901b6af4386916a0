//! Jamaica, the pirate race: rules, records, bots and the table, with no browser in them.
//!
//! This library serves the project's own binaries, and offers no Rust API. Other programs can rely on
//! the record format and the command line, which `docs/record.md` describes.

#[doc(hidden)]
pub mod bots;
#[doc(hidden)]
pub mod errand;
#[doc(hidden)]
pub mod locker;
#[doc(hidden)]
pub mod record;
#[doc(hidden)]
pub mod review;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod table;
#[doc(hidden)]
pub mod text;
