//! Jamaica, the pirate race: rules, records, bots and the application, with no browser in them.
//!
//! This library serves the project's own binaries, and offers no Rust API. Other programs can rely on
//! the record format and the command line, which `docs/record.md` describes.

// A test picks out the cases that it is about.
#![cfg_attr(test, allow(clippy::wildcard_enum_match_arm))]

#[doc(hidden)]
pub mod app;
mod awaited;
#[doc(hidden)]
pub mod bots;
#[doc(hidden)]
pub mod campaign;
#[doc(hidden)]
pub mod daily;
mod device;
#[doc(hidden)]
pub mod logbook;
#[doc(hidden)]
pub mod record;
#[doc(hidden)]
pub mod remote;
#[doc(hidden)]
pub mod request;
#[doc(hidden)]
pub mod review;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod saves;
#[doc(hidden)]
pub mod seat;
#[doc(hidden)]
pub mod sound;
// Private, so that the page has no way to the game that is being played.
mod table;
#[doc(hidden)]
pub mod text;
