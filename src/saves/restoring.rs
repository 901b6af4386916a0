//! Taking a backup in. It adds to what the device has, by the rule for copies.

use std::collections::BTreeSet;

use super::keys::{COPY, GAME, SHELF, Stamp};
use super::packing::{Label, pack, unpack};
use super::{Backup, Held, Listed, Preference, Relation, Saves, Write};
use crate::record::{self, Record, Refusal};

/// What a backup brings. None of it is stored until the receipts say so.
#[derive(Default)]
pub struct Restoring {
    /// The key of each game that has a step which the device lacked.
    pub games: Vec<String>,
    /// Each with when it was last played.
    pub unreadable: Vec<(u64, Refusal)>,
    /// Where the device keeps its own choice.
    pub not_taken: Vec<Preference>,
    pub changes_game_in_progress: bool,
    /// They are one list, as each failure brings a picture of the whole storage.
    shelving: Vec<Write>,
}

impl Saves {
    pub fn restore(&mut self, backup: &Backup) -> Restoring {
        let mut restoring = Restoring { not_taken: self.restore_settings(backup), ..Restoring::default() };
        self.merge_tries(&backup.tries);
        // The backup's games are compared with ours and not with each other: it may have several tries at one.
        let (ours, mut seen) = (self.all_listed(), BTreeSet::new());
        let mut damaged = Vec::new();
        for game in backup.games.iter().filter(|game| seen.insert(&game.text)) {
            let text = unpack(&game.text);
            match record::read(&text) {
                Ok(record) => self.restore_game(record, text, game.time, &ours, &mut restoring),
                Err(refusal) => {
                    restoring.unreadable.push((game.time, refusal));
                    damaged.push(game);
                }
            }
        }
        // A newer version may be able to read them, so they are kept, in the room that the others leave.
        for game in damaged {
            let label = Label::of_text(&game.text);
            let mut likely = ours.iter().filter(|own| own.label == label);
            if !likely.any(|own| self.get(&own.key) == Some(&game.text)) {
                let key = self.key_dated(SHELF, game.time);
                restoring.shelving.push(Write::Put(key, game.text.clone()));
            }
        }
        self.requests.push(std::mem::take(&mut restoring.shelving));
        restoring
    }

    /// What has been set on this device stays as it is. Returns where the backup differs from that.
    fn restore_settings(&mut self, backup: &Backup) -> Vec<Preference> {
        let mut not_taken = Vec::new();
        if let Some(theirs) = backup.settings {
            let settings = self.settings().or(theirs);
            not_taken = settings.differences(theirs);
            if settings != self.settings() {
                self.keep_settings(settings);
            }
        }
        match (self.last_setup(), &backup.setup) {
            (None, Some(theirs)) => self.keep_setup(theirs),
            (Some(own), Some(theirs)) if own != *theirs => not_taken.push(Preference::Players),
            _ => {}
        }
        not_taken
    }

    fn restore_game(&mut self, game: Record, text: String, time: u64, ours: &[Listed], to: &mut Restoring) {
        let copies = self.copies_among(ours, &game);
        let copy_that_finds_it =
            |relation| copies.iter().find(|own| self.relation(&own.record, &game) == relation);
        if let Some(own) =
            copy_that_finds_it(Relation::Same).or_else(|| copy_that_finds_it(Relation::Earlier))
        {
            let mut known = own.record.clone();
            known.learn_from(&game);
            if known != own.record {
                let played = ours.iter().find(|listed| listed.key == own.key).and_then(|listed| listed.time);
                self.put_in_place_of(&[own], &known, known.to_json(), played.unwrap_or(time), to);
            }
            return;
        }
        let mut known = game.clone();
        for own in &copies {
            known.learn_from(&own.record);
        }
        let text = if known == game { text } else { known.to_json() };
        let replaced: Vec<_> =
            copies.iter().filter(|own| self.relation(&own.record, &game).replaces_ours()).collect();
        let key = self.put_in_place_of(&replaced, &known, text, time, to);
        to.games.push(key);
    }

    /// Returns the key that will hold `game`.
    fn put_in_place_of(
        &mut self,
        old: &[&Held],
        game: &Record,
        text: String,
        time: u64,
        to: &mut Restoring,
    ) -> String {
        let shelved = old.iter().filter_map(|own| own.shelf_key());
        let removals: Vec<_> = shelved.map(|key| self.unshelving(key.into())).collect();
        let is_in_progress = old.iter().any(|own| own.key == GAME) && self.refused_game().is_none();
        if !is_in_progress {
            let key = self.key_dated(SHELF, time);
            to.shelving.push(Write::Put(key.clone(), pack(&text, game)));
            to.shelving.extend(removals);
            return key;
        }
        // The copy goes first. It keeps the date, and the game too if another tab has saved meanwhile.
        let key = self.key_dated(COPY, time);
        let mut writes = vec![
            Write::Put(key.clone(), text.clone()),
            Write::Expect(GAME.into(), self.stored.get(GAME).map(str::to_owned)),
            Write::Put(GAME.into(), text.clone()),
        ];
        writes.extend(self.copies_of(&text).into_iter().map(Write::Remove).chain(removals));
        self.requests.push(writes);
        self.current = None;
        to.changes_game_in_progress = true;
        key
    }

    /// A date in the future would keep the game at the top of the shelf, so it does not count for the order.
    fn key_dated(&mut self, prefix: &str, time: u64) -> String {
        self.keys.fresh(prefix, Stamp { order: time.min(self.time()), time })
    }
}
