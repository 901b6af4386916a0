//! What devices say to each other, through a broker that anybody may read and write. See `docs/phones.md`.
//!
//! The [`Host`] stands beside the table, and sends each [`Guest`] the report for its seat. Neither does any
//! input or output: packets go in and come out, and the caller brings the time and the randomness.

mod allowance;
mod guest;
mod host;
mod invite;
mod keys;
mod messages;
mod packet;
#[cfg(test)]
mod tests;

pub use guest::Contact;
pub(crate) use guest::{Guest, Pass};
pub use host::Assignee;
pub(crate) use host::{Host, Hosted};
pub use invite::MOST_BROKERS;
pub(crate) use invite::{Invite, Site};
pub use messages::{Farewell, Outdated, Presence, SeatStatus, Sitter, Wish};
pub(crate) use messages::{Pacing, Update};

/// Goes up with any change to what a message holds, also within a race or an event.
const PROTOCOL: u16 = 1;

/// Seated and watching together.
pub const MOST_GUESTS: usize = 16;

// Times are in milliseconds.

/// A host with nothing to say repeats itself after this long, which shows a guest what it has missed.
const BEACON: u64 = 5_000;
/// A guest with nothing to say tells the host after this long that it is still there.
const HEARTBEAT: u64 = 10_000;
/// After so long a silence the other side is away. One lost message is not enough for that.
const HOST_IS_AWAY: u64 = 3 * BEACON;
const GUEST_IS_AWAY: u64 = 2 * HEARTBEAT + BEACON;

/// The time since `then`. A clock that is set back must not make anybody wait for it.
fn since(then: u64, now: u64) -> u64 {
    now.abs_diff(then)
}
