//! All that a person can do at the table. A tap that does not fit the moment does nothing.

use super::{Device, Purpose, Stage, StationTap};
use crate::bots::Plan;
use crate::rules::{Seat, Step};
use crate::seat::{Amend, Explained, Thing};
use crate::table::{Ask, Call, Response, TakeBack};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    /// Drop the frames, up to the next choice of a person's.
    Skip,
    /// The person named in the hand-over has the device.
    Take,
    /// Turn up the cards, or go on with the tutorial.
    GoOn,
    Amend(Amend),
    Confirm,
    TakeBack(TakeBack),
    /// This person wants to see their own secrets.
    Look(Seat),
    /// Put away whatever secrets are open.
    Hide,
    Throw,
    /// Show the last round again.
    ShowAgain,
    Station(Seat, StationTap),
    /// Do as the hint says.
    Follow(Seat),
    /// Show or hide the hint's other options.
    Others(Seat),
}

impl Device {
    pub fn tap(&mut self, tap: Tap) {
        let (stage, has_stations) = (self.stage(), self.privacy().has_stations());
        match tap {
            Tap::Skip if stage.is_busy() => self.playback.skip(),
            Tap::Take if let Stage::Handover(seat, purpose) = stage => self.take(seat, purpose),
            Tap::Throw if let Stage::Throw(seat) = stage => self.throw(seat),
            Tap::GoOn if stage == Stage::Gather => self.holder.is_gathered = true,
            Tap::GoOn if stage == Stage::Note => self.dismiss_note(),
            Tap::Amend(amend) => self.amend(amend),
            Tap::Confirm if let Stage::Laying(seat) = stage => self.lay_dice(seat),
            Tap::Confirm => self.confirm(),
            Tap::TakeBack(what) if let Some(seat) = self.taker_back(what) => {
                self.calls.push(Call::TakeBack { seat, moment: self.state.moment, what });
            }
            Tap::Look(seat) if stage != Stage::Over && !has_stations && self.served().contains(seat) => {
                self.pass_to(Some((seat, Purpose::Look)));
            }
            Tap::Hide if !has_stations => self.pass_to(None),
            Tap::Hide if let Stage::Cursing(seat) = stage => {
                self.close_hand(seat);
                self.pass_to(None);
            }
            Tap::ShowAgain if self.can_replay() => self.calls.push(Call::ShowAgain),
            Tap::Station(seat, tap) if has_stations => self.tap_station(seat, tap),
            Tap::Follow(seat) => self.follow_hint(seat),
            Tap::Others(seat) => self.toggle_others(seat),
            Tap::Skip
            | Tap::Take
            | Tap::Throw
            | Tap::GoOn
            | Tap::TakeBack(_)
            | Tap::Look(_)
            | Tap::Hide
            | Tap::ShowAgain
            | Tap::Station(..) => {}
        }
    }

    /// What pointing at a thing does at the table, if anything: it selects it, or explains it at its station.
    pub fn pointing_at(&self, thing: Thing) -> Option<Tap> {
        if let Some((amend, _)) = self.offer().and_then(|offer| offer.shortcut(thing)) {
            return Some(Tap::Amend(amend));
        }
        let owner = match thing {
            Thing::Ship(seat) | Thing::Hold(seat, _) => seat,
            Thing::Space(_) => return None,
        };
        let has_station = self.privacy().has_stations() && self.served().contains(owner);
        has_station.then_some(Tap::Station(owner, StationTap::Explain(Some(Explained::Thing(thing)))))
    }

    /// The person whose choice this tap would settle.
    pub fn chooser_by(&self, tap: Tap) -> Option<Seat> {
        if let Tap::Station(seat, StationTap::Confirm) = tap {
            self.selected_by(seat).map(|_| seat)
        } else if let Tap::Follow(seat) = tap {
            self.offer_to(seat).map(|_| seat)
        } else {
            self.offer().filter(|offer| tap == Tap::Confirm && offer.is_ready()).map(|offer| offer.seat)
        }
    }

    /// It is for everybody to watch, so not while somebody has the device to themselves.
    pub fn can_replay(&self) -> bool {
        let is_private = self.holder.wanted_by.is_some() || self.holder.is_taken;
        let race = &self.state.race;
        let has_had_a_turn = race.players().iter().any(|seat| race[seat].last_card.is_some());
        has_had_a_turn && !is_private && !self.is_tutorial() && !self.is_replaying()
    }

    pub fn hover(&mut self, option: Option<usize>) {
        let asked = self.offer().map(|offer| offer.seat);
        if let Some(screen) = asked.and_then(|seat| self.screen_mut(seat)) {
            screen.hover(option);
        }
    }

    fn dismiss_note(&mut self) {
        if let Some(tutorial) = &mut self.tutorial {
            tutorial.dismiss(self.state.steps);
        }
    }

    fn take(&mut self, seat: Seat, purpose: Purpose) {
        self.holder.is_taken = true;
        match purpose {
            Purpose::Cards if self.asked_for(Ask::Throw).contains(seat) => self.throw(seat),
            Purpose::Cards | Purpose::Curse => {}
            Purpose::Look => self.look(seat),
            Purpose::Hint => {
                self.look(seat);
                self.ask_for_hint(seat);
            }
        }
    }

    fn look(&mut self, seat: Seat) {
        self.calls.push(Call::Look(seat));
        // The log is shown up to the frame, and must show this line at once.
        self.playback.clear();
    }

    /// Closes what is open. A choice that was half made in private goes with it.
    pub(super) fn pass_to(&mut self, next: Option<(Seat, Purpose)>) {
        // The options are public, but the hint has selected one.
        if let Stage::Private(seat, Purpose::Hint) = self.stage() {
            self.forget_options(seat);
        }
        for screen in &mut self.screens {
            screen.put_secrets_away();
        }
        self.holder.wanted_by = next;
        self.holder.is_taken = false;
    }

    fn forget_options(&mut self, seat: Seat) {
        if let Some(screen) = self.screen_mut(seat) {
            screen.offer = None;
        }
    }

    fn amend(&mut self, amend: Amend) {
        let (Stage::Public(seat) | Stage::Private(seat, _) | Stage::Laying(seat)) = self.stage() else {
            return;
        };
        if self.asked().contains(seat)
            && let Some(screen) = self.screen_mut(seat)
        {
            screen.amend(amend);
        }
    }

    fn lay_dice(&mut self, captain: Seat) {
        if let Some(offer) = self.offer_to(captain) {
            // An open hand stays open, since the card comes next.
            self.respond(captain, Response::Plan(Step::Morning(offer.dice[0]).into()));
        }
    }

    fn confirm(&mut self) {
        let Some(offer) = self.offer().filter(|offer| offer.is_ready()) else { return };
        let seat = offer.seat;
        match offer.plan() {
            Some(plan) => self.answer(seat, plan),
            // A curse is to be given. Which one is asked in private.
            None => {
                self.pass_to(Some((seat, Purpose::Curse)));
                self.forget_options(seat);
            }
        }
    }

    fn throw(&mut self, seat: Seat) {
        self.holder.has_thrown = true;
        self.respond(seat, Response::Throw);
    }

    pub(super) fn answer(&mut self, seat: Seat, plan: Plan) {
        self.close_hand(seat);
        self.respond(seat, Response::Plan(plan));
    }

    fn respond(&mut self, seat: Seat, response: Response) {
        if let Some(answer) = self.screen(seat).and_then(|screen| screen.answer(response)) {
            self.calls.push(Call::Answer(answer));
        }
    }
}
