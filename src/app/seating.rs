//! Choosing how the people sit, before a game or in one.

use super::{App, Panel, Setting};
use crate::record::{Change, Record, Reseat, Seating};

impl App {
    /// The game that the first screen would start.
    pub(super) fn next_game(&self) -> Option<Record> {
        let (mut record, display) = (self.setup.record()?, self.host.display);
        let proposal = if display.is_touched { Seating::Flat } else { Seating::Pass };
        record.seating = match self.saves.settings().seating.unwrap_or(proposal) {
            _ if record.people().len() < 2 => Seating::Pass,
            Seating::Flat if !display.is_large => Seating::Pass,
            seating => seating,
        };
        Some(record)
    }

    pub(super) fn reseat(&mut self, reseat: Reseat, is_confirmed: bool) {
        if self.sitting.is_none() {
            return self.reseat_next_game(reseat);
        }
        let Some(session) = self.session().filter(|session| session.can_reseat()) else { return };
        if !is_confirmed && shows_a_secret(session.table().record(), reseat) {
            return self.open(Panel::Reveals(reseat));
        }
        session.reseat(reseat);
        self.dialog.open(Panel::Seats);
    }

    fn reseat_next_game(&mut self, reseat: Reseat) {
        match (reseat, self.next_game()) {
            (Reseat::Seating(seating), _) => self.set(Setting::Seating(seating)),
            (_, Some(mut record)) => {
                record.reseat(reseat);
                self.setup = record.into();
            }
            (_, None) => {}
        }
    }
}

/// Whoever is left as the only person has their cards on show from then on.
fn shows_a_secret(record: &Record, reseat: Reseat) -> bool {
    match record.change_by(reseat) {
        Some(Change::CardsOpened | Change::ToPerson(_)) => true,
        Some(Change::ToBot(_)) => record.people().len() == 2 && record.seating != Seating::Open,
        None => false,
    }
}
