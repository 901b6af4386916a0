//! The game on show, and how it is kept. It goes along from the table to the results and the review.

use super::Effect;
use super::context::Context;
use super::session::Session;
use crate::awaited::Awaited;
use crate::campaign;
use crate::daily::Finish;
use crate::device::{Device, Stage, Tutorial};
use crate::record::Record;
use crate::rules::{Card, Seat, Seats};
use crate::saves::{Clash, Saves, Unsaved};

/// Where a game is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keeping {
    /// It is about to become the game in progress.
    New,
    InProgress,
    /// Only how far it has got is.
    Tutorial,
    /// It is finished, and stays where it is.
    Shelved,
    /// It is finished, and has come from the host of a table at which this device is a guest.
    Visited,
}

pub(super) struct Sitting {
    pub session: Session,
    /// In a daily race, how the admiral does in the same seat.
    pub par: Awaited<Finish>,
    /// Of the campaign, if this is a try at one.
    pub stage: Option<&'static campaign::Stage>,
    /// A bot had to choose without the worker.
    pub bots_are_simple: bool,
    /// Its scores have been counted up, or it was over when it was opened.
    pub is_counted: bool,
    keeping: Keeping,
    is_logged: bool,
    /// The table's revision when it was last saved.
    saved: usize,
    /// The cards that were chosen ahead of their turn, as they were last saved.
    chosen: Vec<(Seat, Card)>,
    /// The tutorial's steps and note, as they were last saved.
    place_in_tutorial: (usize, Option<usize>),
}

impl Sitting {
    pub fn new(record: Record, keeping: Keeping) -> Self {
        Self::at(Session::new(record, None), keeping)
    }

    pub fn of_tutorial(tutorial: Tutorial, record: Record) -> Self {
        Self::at(Session::new(record, Some(tutorial)), Keeping::Tutorial)
    }

    /// The scores of a game that has just ended at a host are yet to be counted up.
    pub fn of_visit(record: Record, own_seats: Seats, is_counted: bool) -> Self {
        let mut session = Session::new(record, None);
        session.serve(own_seats, false);
        Self { is_counted, is_logged: true, ..Self::at(session, Keeping::Visited) }
    }

    fn at(session: Session, keeping: Keeping) -> Self {
        Self {
            par: Awaited::Working(0),
            stage: campaign::Stage::of(session.table().record()),
            bots_are_simple: false,
            is_counted: session.table().race().is_over(),
            keeping,
            is_logged: false,
            saved: session.table().revision(),
            chosen: Vec::new(),
            place_in_tutorial: (session.table().record().steps.len(), None),
            session,
        }
    }

    pub fn record(&self) -> &Record {
        self.session.table().record()
    }

    pub fn device(&self) -> &Device {
        self.session.device()
    }

    /// The game has ended, and the device has shown that.
    pub fn is_over(&self) -> bool {
        self.device().stage() == Stage::Over
    }

    pub fn is_in_progress(&self) -> bool {
        self.keeping == Keeping::InProgress
    }

    pub fn is_a_visit(&self) -> bool {
        self.keeping == Keeping::Visited
    }

    /// What another tab has saved in its place. A finished game has nothing to lose by that.
    pub fn clash(&self, saves: &Saves) -> Option<Clash> {
        let Some(Unsaved::Overtaken(clash)) = saves.unsaved() else { return None };
        (self.is_in_progress() && !self.session.table().race().is_over()).then_some(clash)
    }

    /// Lets the game go on as far as it can, saves it, and logs it once it is over.
    pub fn run(&mut self, cx: &mut Context) {
        self.session.follow(cx.habits(), cx.platform.display.is_large);
        // A game is first saved just as it was opened, which is how the shelf knows it for its own.
        if self.keeping != Keeping::New && !cx.saves.is_writing() && self.clash(&cx.saves).is_none() {
            self.session.settle(&mut cx.rng);
        }
        self.save(cx);
        self.save_chosen_cards(&mut cx.saves);
        if self.keeping != Keeping::Tutorial && self.session.table().race().is_over() && !self.is_logged {
            self.is_logged = true;
            cx.keeper.log_games(vec![(self.record().clone(), cx.saves.time())], &mut cx.saves);
        }
    }

    pub fn save(&mut self, cx: &mut Context) {
        let table = self.session.table();
        let has_changed = self.saved != table.revision();
        self.saved = table.revision();
        match self.keeping {
            Keeping::New => {
                self.keeping = Keeping::InProgress;
                cx.saves.begin(table.record());
            }
            Keeping::InProgress if has_changed => {
                cx.saves.save(table.record());
                if !cx.platform.has_asked_to_persist {
                    cx.platform.has_asked_to_persist = true;
                    cx.effects.push(Effect::PersistStorage);
                }
            }
            Keeping::Tutorial => self.save_place_in_tutorial(&mut cx.saves),
            Keeping::InProgress | Keeping::Shelved | Keeping::Visited => {}
        }
    }

    fn save_place_in_tutorial(&mut self, saves: &mut Saves) {
        let done = if self.is_over() { 0 } else { self.record().steps.len() };
        let note = self.device().note().map(|note| note.number);
        let (steps_before, note_before) = std::mem::replace(&mut self.place_in_tutorial, (done, note));
        if done != steps_before {
            saves.keep_tutorial_steps(done);
        }
        if let Some(number) = note.filter(|_| note != note_before) {
            saves.keep_tutorial_note(number);
        }
    }

    /// Lays down again the cards that were chosen ahead of their turn before the game was left.
    pub fn restore_chosen_cards(&mut self, saves: &Saves) {
        self.chosen = saves.chosen_cards(self.record(), self.session.table().race());
        for &(seat, card) in &self.chosen {
            if self.session.device().is_one_of_several() {
                self.session.change(|table| table.choose_again(seat, card));
            } else {
                self.session.act(|device| device.choose_again(seat, card));
            }
        }
    }

    fn save_chosen_cards(&mut self, saves: &mut Saves) {
        let mut chosen = [self.device().cards_in_waiting(), self.session.table().early_cards()].concat();
        chosen.sort_by_key(|&(seat, _)| seat);
        chosen.dedup();
        if chosen != self.chosen && self.clash(saves).is_none() {
            saves.keep_chosen_cards(self.record(), self.session.table().race(), &chosen);
            self.chosen = chosen;
        }
    }
}
