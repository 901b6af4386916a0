//! The scene of each person's edge of a device that lies flat.

use std::sync::Arc;

use super::scene::Hint;
use crate::device::{Device, FaceDown, Stage};
use crate::record::Edge;
use crate::rules::{Awaiting, Card, Die, Seat, Step, Treasures};
use crate::seat::{Pick, Preview, SeatScreen, Thing};
use crate::table::TakeBack;

#[derive(Clone, PartialEq)]
pub struct Station {
    pub seat: Seat,
    pub edge: Edge,
    pub task: Task,
    /// How many cards lie face down.
    pub slots: usize,
    pub has_chosen: bool,
    /// What can be taken back is this person's.
    pub may_undo: bool,
    /// There is something new to look at: a treasure or a hint.
    pub is_reminded: bool,
    /// If a hint can be had: whether it has been asked for.
    pub is_advised: Option<bool>,
    /// The hint has come.
    pub can_follow: bool,
    /// What is being explained here, while the others play on.
    pub explained: Option<Thing>,
    /// Only while this person's finger is down.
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

#[derive(Clone, PartialEq)]
pub struct Peek {
    /// By slot.
    pub cards: Vec<Peeked>,
    /// The slot under the finger.
    pub over: Option<usize>,
    /// The dice, if they are for these cards.
    pub dice: Option<[Die; 2]>,
    pub stash: Treasures,
    /// The treasures that were taken from it, or that it gave away.
    pub lost: Treasures,
    pub hint: Option<Hint>,
}

#[derive(Clone, PartialEq)]
pub struct Peeked {
    pub card: FaceDown,
    pub preview: Option<Arc<Preview>>,
    pub is_chosen: bool,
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
        slots: device.slots_of(seat).len(),
        may_undo: screen.can_take_back(TakeBack::Answer) || screen.can_take_back(TakeBack::Payment),
        has_chosen: screen.card_in_waiting().is_some(),
        is_reminded: hint.is_some() || device.has_unseen_treasure(seat),
        is_advised: can_be_advised.then_some(hint.is_some()),
        can_follow: can_be_advised && hint.as_ref().is_some_and(|hint| hint.advice.done().is_some()),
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
        | Stage::Handover(..)
        | Stage::Private(..)
        | Stage::Gather
        | Stage::Note
        | Stage::Full
        | Stage::Over => Task::Watch,
    }
}

fn peek(device: &Device, screen: &SeatScreen, hint: Option<Hint>) -> Option<Peek> {
    let over = screen.finger?.over;
    let (own, race) = (screen.view().own(), screen.view().race());
    let offer = device.offer_to(screen.seat()).filter(|offer| offer.is_secret);
    let chosen = own.chosen.or(screen.card_in_waiting());
    let preview_of = |card: Card| {
        offer?.choices.iter().find(|choice| choice.pick == Pick::Step(Step::Play(card)))?.preview.clone()
    };
    let peeked = |face| match face {
        FaceDown::Card(card) => {
            Peeked { card: face, preview: preview_of(card), is_chosen: chosen == Some(card) }
        }
        FaceDown::Treasure(_) => Peeked { card: face, preview: None, is_chosen: false },
    };
    let dice = if race.awaiting == Awaiting::Morning {
        offer.map(|offer| offer.dice)
    } else {
        (chosen.is_some() || matches!(race.awaiting, Awaiting::Play { .. })).then_some(race.dice)
    };
    let cards = device.slots_of(screen.seat()).into_iter().map(peeked).collect();
    Some(Peek { cards, over, dice, stash: own.stash, lost: screen.view().lost(), hint })
}
