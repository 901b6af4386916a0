//! The table is the referee. It owns the game being played, its chance and its record, and is the only
//! thing that holds that [`Game`]. What leaves it is the public race, one seat's view, or an event as
//! somebody may see it.

mod log;
#[cfg(test)]
mod tests;
mod undo;

pub use log::Entry;
use rand::Rng;
pub use undo::TakeBack;

use crate::bots::Plan;
use crate::daily::Luck;
use crate::record::{Level, Record, Seating};
use crate::rules::{Awaiting, Event, Game, Outcome, Race, Seat, Seats, Step, Unfiltered, View};
use undo::Checkpoint;

/// One event to show, with the race before and after it. Frames can be dropped without harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub event: Event,
    pub before: Race,
    pub race: Race,
    /// The length of the log up to this event, which also tells one frame from the next.
    pub logged: usize,
}

pub struct Table {
    record: Record,
    /// It pauses before each turn, so that the card is turned up in the table's own time.
    game: Game,
    log: Vec<Entry>,
    checkpoints: Vec<Checkpoint>,
    revision: usize,
}

impl Table {
    pub fn new(record: Record) -> Self {
        let (game, log) = log::replay(&record);
        let mut table = Self { record, game, log, checkpoints: Vec::new(), revision: 0 };
        // A game that needs no more steps is over, also if its last cards are yet to be turned up.
        let mut end = game;
        end.reveal_all(&mut ());
        while end.race().is_over() && table.turn_up().is_some() {}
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

    /// The one person at a table of bots.
    pub fn solo(&self) -> Option<Seat> {
        let people = self.people();
        people.iter().next().filter(|_| people.len() == 1)
    }

    /// Takes a step. `None` is a refusal, by the rules or by a record that is full, and changes nothing.
    pub fn take(&mut self, step: Step) -> Option<Vec<Frame>> {
        let actor = self.race().actor();
        let mut game = self.game;
        if !self.record.has_room() || game.apply_and_pause(step, &mut ()).is_err() {
            return None;
        }
        self.checkpoints.retain(|checkpoint| Some(checkpoint.seat) == actor);
        self.record.steps.push(step);
        self.revision += 1;
        Some(self.watch(&|game, mut witness| _ = game.apply_and_pause(step, &mut witness)))
    }

    /// Takes a person's answer, which can be undone unless it [is final](Self::is_final).
    pub fn answer(&mut self, plan: Plan, asks_split: bool) -> Vec<Frame> {
        if self.is_final(plan.step, asks_split) {
            self.checkpoints.clear();
        } else {
            self.set_checkpoint(TakeBack::Answer);
        }
        plan.steps().map_while(|step| self.take(step)).flatten().collect()
    }

    /// Turns up the next card, if a turn is about to begin.
    pub fn turn_up(&mut self) -> Option<Vec<Frame>> {
        matches!(self.race().awaiting, Awaiting::Reveal { .. }).then(|| {
            self.checkpoints.clear();
            self.watch(&|game, mut witness| game.reveal(&mut witness))
        })
    }

    /// Takes the next step if nobody needs to be asked for it: chance, or a choice that makes itself.
    pub fn go_on(&mut self, asks_split: bool, rng: &mut impl Rng) -> Option<Vec<Frame>> {
        let chance = match &self.record.seed {
            Some(seed) => Luck(seed).chance(&self.game, self.log.iter().filter_map(|entry| entry.event())),
            None => self.game.chance(rng),
        };
        let step = chance.or_else(|| self.unasked_step(&self.game, asks_split))?;
        if self.race().actor().is_some() && self.race().forced_step().is_none() {
            self.set_checkpoint(TakeBack::Payment);
        }
        self.take(step)
    }

    /// The only step that there is; or a person's payment as it is proposed, unless they want to be asked.
    fn unasked_step(&self, game: &Game, asks_split: bool) -> Option<Step> {
        let race = game.race();
        let pays = matches!(race.awaiting, Awaiting::Pay { .. }) && self.bot(race.actor()?).is_none();
        race.forced_step().or_else(|| game.choices().first().copied().filter(|_| pays && !asks_split))
    }

    /// The people whose secrets the screen may show to whoever looks at it.
    pub fn open_seats(&self) -> Seats {
        let is_open = self.record.seating == Seating::Open || self.solo().is_some();
        if is_open { self.people() } else { Seats::NONE }
    }

    /// Logs what `act` brings about, and returns it as frames for the screen.
    fn watch(&mut self, act: &dyn Fn(&mut Game, Witness)) -> Vec<Frame> {
        let (open, mut before, mut frames) = (self.open_seats(), *self.race(), Vec::new());
        act(&mut self.game, &mut |event, race| {
            self.log.extend(Entry::of(event.seen_by(None), race));
            frames.push(Frame {
                event: seen_by_any(event, open),
                before,
                race: *race,
                logged: self.log.len(),
            });
            before = *race;
        });
        frames
    }

    /// The frames from the last roll that a turn has followed, up to now.
    pub fn last_round(&self) -> Vec<Frame> {
        let events = || self.log.iter().enumerate().filter_map(|(line, entry)| Some((line, entry.event()?)));
        let turn =
            events().rfind(|(_, event)| matches!(event, Event::Revealed { .. })).map_or(0, |(line, _)| line);
        let roll = events().rfind(|&(line, event)| line < turn && matches!(event, Event::Rolled { .. }));
        let (first, mut lines) = (roll.map_or(usize::MAX, |(line, _)| line), events().map(|(line, _)| line));
        let (open, mut before, mut frames) = (self.open_seats(), *self.race(), Vec::new());
        let mut film = |event: Unfiltered, race: &Race| {
            let line =
                Entry::of(event.seen_by(None), race).and_then(|_| lines.next()).filter(|&line| line >= first);
            let event = seen_by_any(event, open);
            frames.extend(line.map(|line| Frame { event, before, race: *race, logged: line + 1 }));
            before = *race;
        };
        // Cards that are turned up after the last step are in the log too, which ends the frames there.
        self.record.replay(|_, event, race| film(event, race)).reveal_all(&mut film);
        frames
    }
}

fn seen_by_any(event: Unfiltered, viewers: Seats) -> Event {
    let public = event.seen_by(None);
    event.seen_by(viewers.iter().find(|&viewer| public.concerns(viewer)))
}

type Witness<'a> = &'a mut dyn FnMut(Unfiltered, &Race);
