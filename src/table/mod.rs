//! The table is the referee. It owns the game being played, its chance and its record, and is the only
//! thing that holds that [`Game`].
//!
//! It asks seats [`Question`]s, hears their [`Call`]s, and gives each device a [`Report`] of what the seats
//! at that device may know. It does not know who sits where, or what is on anybody's screen.

mod log;
mod questions;
mod report;
mod soundness;
#[cfg(test)]
mod tests;
mod undo;

pub use log::{Entry, Heard, Log, NewLines};
pub use questions::{Answer, Ask, Call, Habits, Question, Refused, Response};
use rand::Rng;
pub use report::{Frame, News, Report, Roster, SeatReport, State};
pub use undo::{TakeBack, is_final};

use crate::daily::Luck;
use crate::record::{Change, Level, Record, Reseat};
use crate::rules::{Awaiting, Game, Outcome, Race, Seat, Seats, Step, Unfiltered, View};
use questions::Asking;
use undo::Checkpoint;

pub struct Table {
    record: Record,
    /// It pauses before each turn, so that the card is turned up in the table's own time.
    game: Game,
    log: Log,
    asking: Asking,
    /// By seat.
    habits: [Habits; Seat::MOST],
    checkpoints: Vec<Checkpoint>,
    revision: usize,
}

impl Table {
    pub fn new(record: Record) -> Self {
        let (game, entries) = log::replay(&record);
        let mut table = Self {
            record,
            game,
            log: Log::of(entries),
            asking: Asking::default(),
            habits: Default::default(),
            checkpoints: Vec::new(),
            revision: 0,
        };
        // A game that needs no more steps is over, also if its last cards are yet to be turned up.
        let mut end = game;
        end.reveal_all(&mut ());
        if end.race().is_over() {
            while table.turn_up().is_some() {}
        }
        table
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Goes up whenever the record changes.
    pub fn revision(&self) -> usize {
        self.revision
    }

    pub fn race(&self) -> &Race {
        self.game.race()
    }

    pub fn view(&self, seat: Seat) -> View {
        self.game.view(seat)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    pub fn bot(&self, seat: Seat) -> Option<Level> {
        self.record.players().get(seat.index())?.bot
    }

    pub fn people(&self) -> Seats {
        self.record.people()
    }

    /// Returns whether they are new, so that other questions may be open.
    pub fn set_habits(&mut self, seats: Seats, habits: Habits) -> bool {
        let before = self.habits;
        for seat in seats.iter() {
            self.habits[seat.index()] = habits;
        }
        self.habits != before
    }

    /// How much a device has heard once it has had every report so far.
    pub fn told(&self) -> Heard {
        self.log.heard()
    }

    /// For a game that has none. Without one it is known by its deal, which must not be told.
    pub fn give_id(&mut self, id: String) {
        if self.record.id.is_none() {
            self.record.id = Some(id);
            self.revision += 1;
        }
    }

    pub fn rename(&mut self, seat: Seat, name: &str) {
        self.record.rename(seat, name);
        self.revision += 1;
    }

    /// Tells everybody, in the log and in the record. Before the deal there is nothing to tell.
    pub fn announce(&mut self, change: Change) {
        if !self.record.steps.is_empty() {
            self.log.push(Entry::Change(change));
            self.record.note_change(change);
            self.revision += 1;
            self.checkpoints.retain(|checkpoint| Some(checkpoint.seat) != change.seat());
        }
    }

    /// Nothing before it can be taken back, as somebody else may have the seat now.
    pub fn reseat(&mut self, reseat: Reseat) {
        if let Some(change) = self.record.change_by(reseat) {
            self.log.push(Entry::Change(change));
        }
        self.record.reseat(reseat);
        self.revision += 1;
        self.checkpoints.clear();
    }

    /// A deckhand chooses in the place of a stronger bot, so the game says nothing of that bot's level.
    pub fn note_stand_in(&mut self) {
        if !self.record.stood_in {
            self.record.stood_in = true;
            self.revision += 1;
        }
    }

    /// Does the next thing that needs nobody: it turns up a card, plays one that lies ready, rolls a die, or
    /// makes a choice that makes itself. `None` means that it waits for an answer, or that the game is over.
    pub fn go_on(&mut self, rng: &mut impl Rng) -> Option<News> {
        if let Some(news) = self.turn_up() {
            return Some(news);
        }
        if let Some(card) = self.ready_card() {
            return self.take(Step::Play(card));
        }
        if self.thrower().is_some() || self.asking.stands {
            return None;
        }
        let Some(step) = self.chance(rng).or_else(|| self.unasked_step()) else {
            self.asking.stands = true;
            return None;
        };
        if self.race().actor().is_some() && self.race().forced_step().is_none() {
            self.set_checkpoint(TakeBack::Payment);
        }
        self.take(step)
    }

    /// Goes on as a script says, in the place of chance or of any seat.
    pub fn dictate(&mut self, step: Step) -> Option<News> {
        self.turn_up().or_else(|| self.take(step))
    }

    fn chance(&self, rng: &mut impl Rng) -> Option<Step> {
        match &self.record.seed {
            Some(seed) => {
                Luck(seed).chance(&self.game, self.log.entries().iter().filter_map(|entry| entry.event()))
            }
            None => self.game.chance(rng),
        }
    }

    /// `None` is a refusal, by the rules or by a record that is full, and changes nothing.
    fn take(&mut self, step: Step) -> Option<News> {
        if !self.record.has_room() {
            return None;
        }
        let actor = self.race().actor();
        let mut game = self.game;
        let mut events = Vec::new();
        game.apply_and_pause(step, &mut |event: Unfiltered, race: &Race| events.push((event, *race))).ok()?;
        self.checkpoints.retain(|checkpoint| Some(checkpoint.seat) == actor);
        self.record.steps.push(step);
        self.revision += 1;
        Some(self.move_to(game, events))
    }

    /// Turns up the next card, if a turn is about to begin.
    fn turn_up(&mut self) -> Option<News> {
        if !matches!(self.race().awaiting, Awaiting::Reveal { .. }) {
            return None;
        }
        let mut game = self.game;
        let mut events = Vec::new();
        game.reveal(&mut |event: Unfiltered, race: &Race| events.push((event, *race)));
        self.checkpoints.clear();
        Some(self.move_to(game, events))
    }

    /// `events` have led to `game`. Each comes with the race just after it.
    fn move_to(&mut self, game: Game, events: Vec<(Unfiltered, Race)>) -> News {
        let mut news = News::default();
        let mut before = *self.race();
        self.asking.move_on(&before, game.race());
        self.game = game;
        for (event, race) in events {
            if let Some(entry) = Entry::of(event.seen_by(None), &race) {
                self.log.push(entry);
            }
            news.add(event, before, race, self.log.entries().len());
            before = race;
        }
        news
    }
}
