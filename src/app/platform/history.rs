//! The Back button. Each level of the app (table, review, panel) has a history entry of its own.
//!
//! Android skips entries that were pushed without a tap, so they are pushed only with one, and never in
//! answer to Back.

use crate::app::Effect;

#[derive(Default)]
pub(in crate::app) struct History {
    /// Of the entry that the browser is at.
    depth: u8,
    /// The browser has been sent back, and has yet to arrive.
    is_trimming: bool,
}

/// How the browser has come to an entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::app) enum Arrival {
    Back,
    /// It was sent there.
    Trimmed,
    /// By a link, a reload or Forward.
    Otherwise,
}

impl History {
    /// Notes where the browser is now.
    pub fn arrive(&mut self, depth: u8) -> Arrival {
        let arrival = if depth < self.depth {
            Arrival::Back
        } else if self.is_trimming {
            Arrival::Trimmed
        } else {
            Arrival::Otherwise
        };
        *self = Self { depth, is_trimming: false };
        arrival
    }

    /// Only for a tap.
    pub fn push_to(&mut self, depth: u8, effects: &mut Vec<Effect>) {
        while self.depth < depth {
            self.depth += 1;
            effects.push(Effect::PushHistory(self.depth));
        }
    }

    /// Drops the entries of levels that were left by a tap, so that each Back does something.
    pub fn trim_to(&mut self, depth: u8, effects: &mut Vec<Effect>) {
        if self.depth > depth {
            effects.push(Effect::TrimHistory(self.depth - depth));
            *self = Self { depth, is_trimming: true };
        }
    }
}
