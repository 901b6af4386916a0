//! How a game goes on between taps: chance, turns, and the choices that make themselves.

use rand::Rng;

use super::draft::Draft;
use super::{Entry, Frame, Mark, Stage, Table};
use crate::rules::{Awaiting, Event, Game, Illegal, Race, Seat, Step, Unfiltered, View};

/// Notes each event in the log, and makes a frame of those that are worth showing.
type Scribe<'a> = &'a mut dyn FnMut(Unfiltered, &Race);

impl Table {
    /// Takes a bot's step, unless the game has moved on since it was `asked`.
    pub fn answer(&mut self, asked: &View, step: Step, rng: &mut impl Rng) {
        if self.bots_turn().is_some_and(|(view, _)| view == *asked) && self.take(step).is_ok() {
            self.settle(rng);
        }
    }

    /// Goes on until there is something to show, or somebody to ask.
    pub(super) fn settle(&mut self, rng: &mut impl Rng) {
        loop {
            if self.skipping {
                self.frames.clear();
            }
            if self.aside.is_some()
                || !self.frames.is_empty()
                || matches!(self.stage(), Stage::Lesson | Stage::Gather | Stage::Over)
            {
                break;
            }
            let race = self.game.race();
            if matches!(race.awaiting, Awaiting::Reveal { .. }) {
                self.marks.clear();
                self.witness(|game, mut scribe| game.reveal(&mut scribe));
                continue;
            }
            if self.marks.last().is_some_and(|mark| race.actor() != Some(mark.seat)) {
                self.marks.clear();
            }
            let Some(step) = self
                .scripted_step()
                .or_else(|| self.game.chance(rng))
                .or_else(|| self.unasked_step(&self.game))
            else {
                break;
            };
            if let (Step::Pay(_), Some(seat), None) = (step, race.actor(), race.forced_step()) {
                self.mark(seat);
            }
            if self.take(step).is_err() {
                break;
            }
        }
        // Skipping runs through the bots' turns, and ends when a person is asked.
        self.skipping &= matches!(self.stage(), Stage::Thinking(_));
    }

    /// The step that makes itself: the only one, or a person's payment by the proposal.
    pub(super) fn unasked_step(&self, game: &Game) -> Option<Step> {
        let race = game.race();
        let pays = matches!(race.awaiting, Awaiting::Pay { .. }) && self.bot(race.actor()?).is_none();
        race.forced_step()
            .or_else(|| game.choices().first().copied().filter(|_| pays && !self.asks_split && !self.undone))
    }

    pub(super) fn take(&mut self, step: Step) -> Result<(), Illegal> {
        self.witness(|game, mut scribe| game.apply_and_pause(step, &mut scribe))?;
        self.record.steps.push(step);
        (self.draft, self.taken, self.gathered, self.undone) = (Draft::default(), false, false, false);
        if self.game.race().is_over() {
            self.marks.clear();
        }
        Ok(())
    }

    fn witness<T>(&mut self, act: impl FnOnce(&mut Game, Scribe) -> T) -> T {
        let (solo, people) = (self.solo(), self.people());
        let mut before = *self.game.race();
        act(&mut self.game, &mut |event, race| {
            self.log.extend(Entry::of(event, race));
            if let Some(seat) = new_face_down(event).filter(|&seat| people.contains(seat) && solo.is_none()) {
                self.unseen = self.unseen.with(seat);
            }
            let quiet = matches!(
                event.seen_by(None),
                Event::Drew { .. }
                    | Event::Reshuffled { .. }
                    | Event::Chose { .. }
                    | Event::DicePlaced { .. }
            );
            if !quiet {
                self.frames.push_back(Frame {
                    event: event.seen_by(solo),
                    before,
                    race: *race,
                    logged: self.log.len(),
                });
            }
            before = *race;
        })
    }

    pub(super) fn mark(&mut self, seat: Seat) {
        if self.lesson.is_none() {
            self.marks.push(Mark {
                seat,
                game: self.game,
                steps: self.record.steps.len(),
                logged: self.log.len(),
            });
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.marks.is_empty() && self.aside.is_none()
    }

    /// Whether the chance to undo ends with the frame on show, which should therefore stay a little.
    pub fn is_last_chance_to_undo(&self) -> bool {
        self.can_undo() && self.frames.len() == 1 && self.game.race().actor().is_none()
    }

    pub(super) fn undo(&mut self) {
        let Some(mark) = self.marks.pop() else { return };
        let looks: Vec<_> =
            self.log.drain(mark.logged..).filter(|entry| matches!(entry, Entry::Look(_))).collect();
        self.log.extend(looks);
        self.record.truncate(mark.steps);
        self.frames.clear();
        (self.game, self.draft, self.undone) = (mark.game, Draft::default(), true);
    }

    /// Whether `step` leads straight on to a roll, a secret, another player's choice or the end, so
    /// that it cannot be taken back.
    pub(super) fn is_final(&self, step: Step) -> bool {
        let (mut game, actor) = (self.game, self.game.race().actor());
        let mut next = Some(step)
            .filter(|step| !matches!(step, Step::Morning(_) | Step::Play(_)) && self.lesson.is_none());
        while let Some(step) = next {
            if game.apply_and_pause(step, &mut ()).is_err() || game.race().actor() != actor {
                return !matches!(game.race().awaiting, Awaiting::Reveal { .. } | Awaiting::Draw { .. });
            }
            next = self.unasked_step(&game);
            if next.is_none() {
                return false;
            }
        }
        true
    }
}

/// Who has just got a card that lies face down.
fn new_face_down(event: Unfiltered) -> Option<Seat> {
    match event.seen_by(None) {
        Event::Found { ship, treasure: None }
        | Event::Seized { winner: ship, treasure: None, .. }
        | Event::Cursed { loser: ship, .. } => Some(ship),
        _ => None,
    }
}
