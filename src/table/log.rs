//! The public log, and what is read from it. No secret ever enters it.

use super::Table;
use crate::record::{Change, Record, Reseat};
use crate::rules::{Die, Event, Game, Phase, Race, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// Who acts in it.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Event { event, .. } => event.parties().0,
            Self::Look(seat) | Self::Change(Change::ToBot(seat) | Change::ToPerson(seat)) => Some(seat),
            Self::Change(Change::CardsOpened) => None,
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
        let verdict = |entry: &Self| match (*entry, entry.event()) {
            (Self::Look(who), _)
            | (_, Some(Event::Chose { seat: who, .. } | Event::Cursed { winner: who, .. }))
                if who == seat =>
            {
                Some(false)
            }
            (_, Some(Event::Found { ship: who, treasure: None }))
            | (_, Some(Event::Seized { winner: who, treasure: None, .. }))
            | (_, Some(Event::Cursed { loser: who, .. })) => (who == seat).then_some(true),
            _ => None,
        };
        log.iter().rev().find_map(verdict).unwrap_or(false)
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

impl Table {
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// Nothing before it can be taken back, as somebody else may have the seat now.
    pub fn reseat(&mut self, reseat: Reseat) {
        self.log.extend(self.record.change_by(reseat).map(Entry::Change));
        self.record.reseat(reseat);
        self.revision += 1;
        self.checkpoints.clear();
    }

    pub fn note_hint(&mut self) {
        self.revision += usize::from(!std::mem::replace(&mut self.record.hinted, true));
    }

    pub fn note_look(&mut self, seat: Seat) {
        self.record.note_look(seat);
        self.revision += 1;
        self.log.push(Entry::Look(seat));
    }
}
