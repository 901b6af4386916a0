//! The scene of each person's edge of a device that lies flat.

use std::sync::Arc;

use super::scene::Hint;
use crate::device::{Device, Stage};
use crate::record::Edge;
use crate::rules::{Awaiting, Card, Die, Seat, Step, Treasures};
use crate::saves::Subject;
use crate::seat::{Explained, FaceDown, Pick, Preview, SeatScreen, subject_for_help};
use crate::table::TakeBack;

#[derive(Clone, PartialEq)]
pub struct Station {
    pub seat: Seat,
    pub edge: Edge,
    pub task: Task,
    pub has_chosen: bool,
    /// What can be taken back is this person's.
    pub may_undo: bool,
    pub has_unseen_treasure: bool,
    /// If a hint can be had: whether it has been asked for.
    pub is_advised: Option<bool>,
    /// Where the help would open now.
    pub help: Subject,
    /// What is being explained here, while the others play on.
    pub explained: Option<Explained>,
    /// Only while this person's hand is open.
    pub peek: Option<Peek>,
}

/// What a person is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Watch,
    Throw,
    LayDice,
    ChooseCard,
    ChooseCurse,
    /// A question that everybody may see.
    Answer,
}

/// An open hand.
#[derive(Clone, PartialEq)]
pub struct Peek {
    /// It is more than a glance.
    pub stays_open: bool,
    /// By slot.
    pub cards: Vec<Peeked>,
    pub can_confirm: bool,
    pub stash: Treasures,
    /// The treasures that were taken from it, or that it gave away.
    pub lost: Treasures,
    pub hint: Option<Hint>,
}

#[derive(Clone, PartialEq)]
pub struct Peeked {
    pub card: FaceDown,
    /// The dice, if they are for this card.
    pub dice: Option<[Die; 2]>,
    pub preview: Option<Arc<Preview>>,
    pub can_select: bool,
    pub is_selected: bool,
    pub is_chosen: bool,
}

impl Station {
    /// The game cannot go on until this person opens their hand.
    pub fn must_open(&self) -> bool {
        let picks = self.task == Task::ChooseCard && !self.has_chosen || self.task == Task::ChooseCurse;
        picks && !self.stays_open()
    }

    pub fn stays_open(&self) -> bool {
        self.peek.as_ref().is_some_and(|peek| peek.stays_open)
    }
}

pub(super) fn stations(device: &Device, is_late: bool) -> Vec<Station> {
    if !device.privacy().has_stations() {
        return Vec::new();
    }
    let edges = device.roster().edges.iter();
    edges.filter_map(|&(seat, edge)| Some(station(device, device.screen(seat)?, edge, is_late))).collect()
}

fn station(device: &Device, screen: &SeatScreen, edge: Edge, is_late: bool) -> Station {
    let seat = screen.seat();
    let hint = Hint::of(screen, is_late);
    let can_be_advised = device.allows_hints() && device.offer_to(seat).is_some();
    Station {
        seat,
        edge,
        task: task(device, seat),
        has_chosen: screen.card_in_waiting().is_some(),
        may_undo: screen.can_take_back(TakeBack::Answer) || screen.can_take_back(TakeBack::Payment),
        has_unseen_treasure: device.has_unseen_treasure(seat),
        is_advised: can_be_advised.then_some(hint.is_some()),
        help: subject_for_help(seat, device.race()),
        explained: screen.explained,
        peek: peek(device, screen, hint),
    }
}

fn task(device: &Device, seat: Seat) -> Task {
    let is_asked = device.offer_to(seat).is_some();
    match device.stage() {
        Stage::Throw(thrower) if thrower == seat => Task::Throw,
        Stage::Laying(_) if is_asked => Task::LayDice,
        Stage::Choosing if is_asked => Task::ChooseCard,
        Stage::Cursing(_) if is_asked => Task::ChooseCurse,
        Stage::Public(_) if is_asked => Task::Answer,
        Stage::Throw(_)
        | Stage::Laying(_)
        | Stage::Choosing
        | Stage::Cursing(_)
        | Stage::Public(_)
        | Stage::Showing
        | Stage::Thinking(_)
        | Stage::Waiting
        | Stage::Sending
        | Stage::Handover(..)
        | Stage::Private(..)
        | Stage::Gather
        | Stage::Note
        | Stage::Full
        | Stage::Over => Task::Watch,
    }
}

fn peek(device: &Device, screen: &SeatScreen, hint: Option<Hint>) -> Option<Peek> {
    let (hand, seat, view) = (screen.open_hand?, screen.seat(), screen.view());
    let offer = device.offer_to(seat).filter(|offer| offer.is_secret);
    let chosen = view.own().chosen.or(screen.card_in_waiting()).map(FaceDown::Card);
    let preview_of = |card: Card| {
        offer?.choices.iter().find(|choice| choice.pick == Pick::Step(Step::Play(card)))?.preview.clone()
    };
    let are_dice_placed = matches!(view.race().awaiting, Awaiting::Play { .. });
    let peeked = |face| {
        let is_chosen = chosen == Some(face);
        let placed = (is_chosen || are_dice_placed).then_some(view.race().dice);
        Peeked {
            card: face,
            dice: offer.map(|offer| offer.dice).or(placed),
            preview: match face {
                FaceDown::Card(card) => preview_of(card),
                FaceDown::Treasure(_) => None,
            },
            can_select: device.can_select(seat, face),
            is_selected: hand.selected == Some(face) && device.can_select(seat, face),
            is_chosen,
        }
    };
    Some(Peek {
        stays_open: hand.stays_open,
        cards: device.slots_of(seat).into_iter().map(peeked).collect(),
        can_confirm: device.selected_by(seat).is_some(),
        stash: view.own().stash,
        lost: view.lost(),
        hint,
    })
}
