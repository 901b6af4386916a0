//! One seat at a device: what the table has told it, and what its person has done since.

use std::sync::Arc;

use super::{Advice, Amend, Offer, Thing};
use crate::awaited::Awaited;
use crate::bots::Plan;
use crate::rules::{Awaiting, Card, Seat, Treasure, View};
use crate::saves::Subject;
use crate::table::{Answer, Ask, Response, SeatReport, TakeBack};

pub struct SeatScreen {
    report: SeatReport,
    /// The options of its question, from when that is first put on show.
    pub offer: Option<Arc<Offer>>,
    /// It lasts as long as the question.
    pub hint: Option<Wanted>,
    /// The card that it has chosen, while it may still change its mind. The table knows nothing of it.
    pub draft: Option<Card>,
    /// Its secrets are on show at its station.
    pub open_hand: Option<OpenHand>,
    /// What is being explained at its own place. That stops nobody else.
    pub explained: Option<Explained>,
}

/// A hint that has been asked for.
#[derive(Clone)]
pub struct Wanted {
    pub advice: Awaited<Arc<Advice>>,
    pub shows_others: bool,
}

#[derive(Clone, Copy, Default)]
pub struct OpenHand {
    /// It has been opened with a tap. Otherwise it is a glance, which ends when the finger lifts.
    pub stays_open: bool,
    pub selected: Option<FaceDown>,
}

/// A card of the hand, or a treasure while a curse is being picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaceDown {
    Card(Card),
    Treasure(Treasure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Explained {
    Thing(Thing),
    Subject(Subject),
}

impl SeatScreen {
    pub fn new(report: SeatReport) -> Self {
        Self { report, offer: None, hint: None, draft: None, open_hand: None, explained: None }
    }

    /// The options and the hint go with their question. A hand makes way for one that everybody will watch.
    pub fn hear(&mut self, report: SeatReport) {
        if report.question != self.report.question {
            self.offer = None;
            self.hint = None;
            let is_about_cards =
                matches!(report.view.race().awaiting, Awaiting::Morning | Awaiting::Play { .. });
            if report.question.is_some() && !is_about_cards {
                self.open_hand = None;
            }
        }
        if !matches!(report.view.race().awaiting, Awaiting::Play { .. }) {
            self.draft = None;
        }
        self.report = report;
    }

    pub fn seat(&self) -> Seat {
        self.report.view.seat()
    }

    pub fn view(&self) -> &View {
        &self.report.view
    }

    pub fn asked_for(&self) -> Option<Ask> {
        self.report.question.map(|question| question.ask)
    }

    pub fn can_take_back(&self, what: TakeBack) -> bool {
        self.report.can_take_back(what)
    }

    /// The card that it has chosen for this round, while that is not in the record.
    pub fn card_in_waiting(&self) -> Option<Card> {
        self.draft.or(self.report.ready_card)
    }

    /// `None` unless it is asked something.
    pub fn answer(&self, response: Response) -> Option<Answer> {
        Some(Answer { seat: self.seat(), question: self.report.question?.number, response })
    }

    pub fn amend(&mut self, amend: Amend) {
        if let Some(offer) = &mut self.offer {
            Arc::make_mut(offer).amend(&self.report.view, amend);
        }
    }

    /// Makes `plan` the half-made choice.
    pub fn adopt(&mut self, plan: Plan) {
        if let Some(offer) = &mut self.offer {
            Arc::make_mut(offer).adopt(&self.report.view, plan);
        }
    }

    pub fn hover(&mut self, option: Option<usize>) {
        if let Some(offer) = &mut self.offer {
            Arc::make_mut(offer).hovered = option;
        }
    }

    pub fn end_glance(&mut self) {
        self.open_hand.take_if(|hand| !hand.stays_open);
    }

    /// Forgets the hint, and a choice that was half made in private.
    pub fn put_secrets_away(&mut self) {
        self.offer.take_if(|offer| offer.is_secret);
        self.hint = None;
    }
}
