//! What a copy of a game knows beside its steps, and passes on when it meets another copy.

use super::{Change, Record};

impl Record {
    /// Takes in what `other`, a copy of the same game, knows of its history. The steps stay as they are.
    pub fn learn_from(&mut self, other: &Self) {
        // Copies with one id can have been edited to have other seats.
        if !self.is_same_game(other) || self.players.len() != other.players.len() {
            return;
        }
        self.hinted |= other.hinted;
        self.stood_in |= other.stood_in;
        if self.id.is_none() {
            self.id.clone_from(&other.id);
        }
        if self.seed == other.seed {
            self.to_beat = self.to_beat.or(other.to_beat);
        }
        self.learn_looks(other);
        self.learn_changes(other);
    }

    /// How many of their first steps the two have in common.
    pub fn steps_shared_with(&self, other: &Self) -> usize {
        self.steps.iter().zip(&other.steps).take_while(|(one, other)| one == other).count()
    }

    /// A look belongs to its moment, so one after the two have parted is left out.
    fn learn_looks(&mut self, other: &Self) {
        let shared = self.steps_shared_with(other);
        let new = missing(&self.looks, &other.looks, |&look| look);
        self.looks.extend(new.into_iter().filter(|look| look.after <= shared));
        self.looks.sort_by_key(|look| look.after);
        self.forget_early_looks();
    }

    /// A change of seats decides whether the game is rated, so it counts whenever it was made.
    fn learn_changes(&mut self, other: &Self) {
        let (shared, takes_its_place) = (self.steps_shared_with(other), self.contains(other));
        for (after, change) in missing(&self.changes, &other.changes, |&(_, change)| change) {
            self.changes.push((after.min(shared), change));
            match change {
                _ if !takes_its_place => {}
                Change::CardsOpened => self.seating = other.seating,
                Change::ToBot(seat) | Change::ToPerson(seat) => {
                    self.players[seat.index()].bot = other.players[seat.index()].bot;
                }
                Change::ToHost(_) | Change::ToGuest(_) | Change::Exported => {}
            }
        }
        self.changes.sort_by_key(|&(after, _)| after);
        self.forget_early_changes();
    }
}

/// Those of `theirs` that are left over when each of `ours` has been paired with one of its kind.
fn missing<T: Copy, K: PartialEq>(ours: &[T], theirs: &[T], kind: impl Fn(&T) -> K) -> Vec<T> {
    let mut left = theirs.to_vec();
    for own in ours {
        if let Some(index) = left.iter().position(|other| kind(other) == kind(own)) {
            left.remove(index);
        }
    }
    left
}
