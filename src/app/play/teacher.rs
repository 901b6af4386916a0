//! The lessons of one game: the pages that a first game opens with, and a line for whatever a person meets for
//! the first time. None of it holds the game up.

use std::collections::BTreeSet;

use crate::app::context::Context;
use crate::device::Device;
use crate::rules::{Seat, Seats};
use crate::saves::Subject;
use crate::seat::subjects_met;
use crate::text::full_names_of;

pub(super) struct Teacher {
    /// By seat.
    pupils: Vec<Pupil>,
    /// The number of the opening's page that is on show, from 0.
    intro: Option<usize>,
}

struct Pupil {
    name: String,
    learned: BTreeSet<Subject>,
}

impl Teacher {
    pub fn new(device: &Device, cx: &Context) -> Self {
        let pupil = |name: String| Pupil { learned: cx.saves.lessons_of(&name), name };
        let (roster, people) = (device.roster(), device.served());
        let pupils: Vec<_> = full_names_of(&roster.players, &roster.colours).into_iter().map(pupil).collect();
        let has_newcomer = people.iter().any(|seat| !pupils[seat.index()].learned.contains(&Subject::Goal));
        let is_graduate = people.len() == 1 && cx.saves.has_finished_tutorial();
        // A guest hears of the start when the cards have been dealt.
        let is_new =
            device.state().steps == 0 || device.is_one_of_several() && device.state().race.round == 0;
        let opens = is_new && has_newcomer && !is_graduate;
        Self { pupils, intro: opens.then_some(0) }
    }

    /// The tutorial has its own notes.
    fn is_wanted(device: &Device, cx: &Context) -> bool {
        !cx.saves.settings().hide_lessons && !device.is_tutorial()
    }

    pub fn intro(&self, device: &Device, cx: &Context) -> Option<usize> {
        self.intro.filter(|_| Self::is_wanted(device, cx))
    }

    /// Turns to this page of the opening. Beyond its last, these `people` have seen it.
    pub fn turn_to(&mut self, page: usize, people: Seats, cx: &mut Context) {
        if self.intro.is_none() {
            return;
        }
        self.intro = (page < Subject::BASICS.len()).then_some(page);
        if self.intro.is_none() {
            self.note_learned(people, &Subject::BASICS, cx);
        }
    }

    pub fn lesson_for(&self, seat: Seat, device: &Device, cx: &Context) -> Option<Subject> {
        let is_pupil = device.served().contains(seat) && Self::is_wanted(device, cx);
        let learned = &self.pupils.get(seat.index()).filter(|_| is_pupil)?.learned;
        subjects_met(seat, device.race(), device.log()).into_iter().find(|subject| !learned.contains(subject))
    }

    /// A lesson needs no tap. It has been read once its person has made their next choice.
    pub fn hear_choice(&mut self, seat: Seat, device: &Device, cx: &mut Context) {
        if let Some(subject) = self.lesson_for(seat, device, cx) {
            self.note_learned(Seats::NONE.with(seat), &[subject], cx);
        }
    }

    fn note_learned(&mut self, seats: Seats, subjects: &[Subject], cx: &mut Context) {
        for seat in seats.iter() {
            self.pupils[seat.index()].learned.extend(subjects);
        }
        cx.saves.keep_lessons(seats.iter().map(|seat| self.pupils[seat.index()].name.as_str()), subjects);
    }
}
