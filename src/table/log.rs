//! The public log. No secret ever enters it.

use super::Table;
use crate::record::Record;
use crate::rules::{Die, Event, Game, Race, Seat, Unfiltered};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// An event as anyone sees it, and the dice of its round.
    Event { event: Event, dice: [Die; 2] },
    /// Somebody looked at their own secrets.
    Look(Seat),
}

impl Entry {
    /// Draws are not logged: all that the table learns of them is that hands are full again.
    pub fn of(event: Unfiltered, race: &Race) -> Option<Self> {
        (!matches!(event.seen_by(None), Event::Drew { .. }))
            .then(|| Self::Event { event: event.seen_by(None), dice: race.dice })
    }

    pub fn event(self) -> Option<Event> {
        if let Self::Event { event, .. } = self { Some(event) } else { None }
    }
}

/// The game just after the record's last step, paused if a turn is next, and the log up to there.
pub(super) fn replay(record: &Record) -> (Game, Vec<Entry>) {
    let (mut game, mut log) = (record.start(), Vec::new());
    let mut looks = record.looks.iter().peekable();
    for (index, &step) in record.steps.iter().enumerate() {
        let mut scribe: &mut dyn FnMut(Unfiltered, &Race) =
            &mut |event, race| log.extend(Entry::of(event, race));
        game.reveal_all(&mut scribe);
        if game.apply_and_pause(step, &mut scribe).is_err() {
            break;
        }
        log.extend(
            std::iter::from_fn(|| looks.next_if(|look| look.after <= index + 1))
                .map(|look| Entry::Look(look.seat)),
        );
    }
    (game, log)
}

impl Table {
    /// The log, up to the frame on show.
    pub fn log(&self) -> &[Entry] {
        &self.log[..self.frame().map_or(self.log.len(), |frame| frame.logged)]
    }

    /// What has befallen the ship of `seat` since that player last chose a card, leaving out the routine.
    pub fn recap(&self, seat: Seat) -> Vec<Entry> {
        use Event::*;
        let since =
            self.log().iter().rev().take_while(|entry| entry.event() != Some(Chose { seat, card: None }));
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
        let mut entries: Vec<_> = since.filter(|entry| entry.event().is_some_and(matters)).copied().collect();
        entries.reverse();
        entries
    }
}
