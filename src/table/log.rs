//! The public log, and what is read from it. No secret ever enters it.

use serde::{Deserialize, Serialize};

use crate::record::{Change, Record};
use crate::rules::{Die, Event, Game, Phase, Race, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    /// An event as anyone sees it, with the dice of its round and its time of day.
    Event {
        event: Event,
        dice: [Die; 2],
        phase: Phase,
    },
    /// Somebody looked at their own secrets.
    Look(Seat),
    Change(Change),
}

impl Entry {
    /// Draws are not logged: all that the table learns of them is that hands are full again.
    pub fn of(event: Event, race: &Race) -> Option<Self> {
        let entry = Self::Event { event, dice: race.dice, phase: race.turn.phase };
        (!matches!(event, Event::Drew { .. })).then_some(entry)
    }

    pub fn event(self) -> Option<Event> {
        if let Self::Event { event, .. } = self { Some(event) } else { None }
    }

    pub fn change(self) -> Option<Change> {
        if let Self::Change(change) = self { Some(change) } else { None }
    }

    /// Who acts in it.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Event { event, .. } => event.parties().0,
            Self::Look(seat) => Some(seat),
            Self::Change(change) => change.seat(),
        }
    }

    /// What has befallen the ship of `seat` since that player last chose a card, leaving out the routine.
    pub fn recap(log: &[Self], seat: Seat) -> Vec<Self> {
        use Event::*;
        let chose = log.iter().rposition(|entry| entry.event() == Some(Chose { seat, card: None }));
        let matters = |event: Event| {
            let routine = matches!(
                event,
                FirstCaptain { .. } | Rolled { .. } | DicePlaced { .. } | Reshuffled { .. } | Revealed { .. }
            );
            let fighting = matches!(
                event,
                Attacked { .. } | Fired { powder: 0, .. } | Threw { .. } | Sabre { .. } | Spared { .. }
            );
            event.concerns(seat) && !routine && !fighting
        };
        let since = &log[chose.map_or(0, |index| index + 1)..];
        since.iter().copied().filter(|entry| entry.event().is_some_and(matters)).collect()
    }

    /// Whether `seat` has got a face-down treasure since it last had its secrets open.
    pub fn has_unseen_treasure(log: &[Self], seat: Seat) -> bool {
        let mut since = log.iter().rev().take_while(|entry| !entry.opens_secrets_of(seat));
        since.any(|entry| entry.brings_treasure_to(seat))
    }

    fn opens_secrets_of(self, seat: Seat) -> bool {
        let chooses = matches!(
            self.event(),
            Some(Event::Chose { seat: who, .. } | Event::Cursed { winner: who, .. }) if who == seat
        );
        chooses || self == Self::Look(seat)
    }

    fn brings_treasure_to(self, seat: Seat) -> bool {
        matches!(
            self.event(),
            Some(
                Event::Found { ship: who, treasure: None }
                | Event::Seized { winner: who, treasure: None, .. }
                | Event::Cursed { loser: who, .. }
            ) if who == seat
        )
    }
}

/// The table's log, or a device's copy of it.
#[derive(Default)]
pub struct Log {
    entries: Vec<Entry>,
    /// Goes up when something is taken back. Within one edition the log only grows.
    edition: u32,
}

/// How much of the log a device has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heard {
    edition: u32,
    lines: usize,
}

/// What brings a copy of the log up to date.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewLines {
    /// The part of the copy that stays.
    after: Heard,
    entries: Vec<Entry>,
}

impl NewLines {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }
}

impl Log {
    pub(super) fn of(entries: Vec<Entry>) -> Self {
        Self { entries, edition: 0 }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn heard(&self) -> Heard {
        Heard { edition: self.edition, lines: self.entries.len() }
    }

    /// Returns whether something has been taken back.
    pub fn catch_up(&mut self, NewLines { after, entries }: NewLines) -> bool {
        let is_rewritten = after.edition != self.edition;
        self.edition = after.edition;
        self.entries.truncate(after.lines);
        self.entries.extend(entries);
        is_rewritten
    }

    pub(super) fn since(&self, heard: Heard) -> NewLines {
        let lines = if heard.edition == self.edition { heard.lines.min(self.entries.len()) } else { 0 };
        NewLines { after: Heard { edition: self.edition, lines }, entries: self.entries[lines..].to_vec() }
    }

    pub(super) fn push(&mut self, entry: Entry) {
        self.entries.push(entry);
    }

    pub(super) fn rewrite(&mut self, entries: Vec<Entry>) {
        self.entries = entries;
        self.edition += 1;
    }
}

/// The game just after the record's last step, paused if a turn is next, and the log up to there.
pub(super) fn replay(record: &Record) -> (Game, Vec<Entry>) {
    let mut looks = record.looks.iter().map(|look| (look.after, Entry::Look(look.seat))).peekable();
    let mut changes = record.changes.iter().map(|&(after, change)| (after, Entry::Change(change))).peekable();
    let mut aside_before = |steps| {
        let is_due = |&(after, _): &(usize, Entry)| after < steps;
        changes.next_if(is_due).or_else(|| looks.next_if(is_due)).map(|(_, entry)| entry)
    };
    let mut log = Vec::new();
    let game = record.replay(|steps, event, race| {
        log.extend(std::iter::from_fn(|| aside_before(steps)));
        log.extend(Entry::of(event.seen_by(None), race));
    });
    log.extend(std::iter::from_fn(|| aside_before(usize::MAX)));
    (game, log)
}
