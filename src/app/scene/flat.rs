//! The scene of each person's edge of a device that lies flat.

use std::sync::Arc;

use super::Hint;
use crate::app::session::Session;
use crate::app::{Entry, FaceDown, Stage};
use crate::record::{Edge, Seating};
use crate::rules::{Awaiting, Die, Seat, Step, Treasures};
use crate::seat::{Pick, Preview};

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
    pub hint: Option<Hint>,
}

#[derive(Clone, PartialEq)]
pub struct Peeked {
    pub card: FaceDown,
    pub preview: Option<Arc<Preview>>,
    pub is_chosen: bool,
}

pub(super) fn stations(session: &Session, hint_of: &dyn Fn(Seat) -> Option<Hint>) -> Vec<Station> {
    let station = |(seat, edge)| {
        let hint = hint_of(seat);
        let task = match session.stage() {
            Stage::Throw(asked) if asked == seat => Task::Throw,
            _ if session.offer_to(seat).is_none() => Task::Watch,
            Stage::Laying(_) => Task::LayDice,
            Stage::Choosing => Task::ChooseCard,
            Stage::Cursing(_) => Task::ChooseCurse,
            _ => Task::Answer,
        };
        let can_be_advised = session.allows_hints() && session.offer_to(seat).is_some();
        Station {
            seat,
            edge,
            task,
            slots: session.slots_of(seat).len(),
            may_undo: session.table().undoer() == Some(seat),
            has_chosen: session.chosen_by(seat).is_some(),
            is_reminded: hint.is_some()
                || Entry::has_unseen_treasure(session.log(), seat)
                    && Entry::has_unseen_treasure(session.table().log(), seat),
            is_advised: can_be_advised.then_some(hint.is_some()),
            can_follow: can_be_advised && hint.as_ref().is_some_and(|hint| hint.advice.done().is_some()),
            peek: peek(session, seat, hint),
        }
    };
    let edges = session.table().record().edges().into_iter();
    edges.filter(|_| session.seating() == Seating::Flat).map(station).collect()
}

fn peek(session: &Session, seat: Seat, hint: Option<Hint>) -> Option<Peek> {
    let over = session.finger_of(seat)?.over;
    let (view, offer) = (session.table().view(seat), session.offer_to(seat).filter(|offer| offer.is_secret));
    let chosen = view.own().chosen.or(session.chosen_by(seat));
    let peeked = |card| {
        let FaceDown::Card(action_card) = card else {
            return Peeked { card, preview: None, is_chosen: false };
        };
        let mut choices = offer.iter().flat_map(|offer| &offer.choices);
        let choice = choices.find(|choice| choice.pick == Pick::Step(Step::Play(action_card)));
        Peeked {
            card,
            preview: choice.and_then(|choice| choice.preview.clone()),
            is_chosen: chosen == Some(action_card),
        }
    };
    let is_placed = chosen.is_some() || matches!(view.race().awaiting, Awaiting::Play { .. });
    let dice = match view.race().awaiting {
        Awaiting::Morning => offer.map(|offer| offer.dice),
        _ => is_placed.then_some(view.race().dice),
    };
    Some(Peek {
        cards: session.slots_of(seat).into_iter().map(peeked).collect(),
        over,
        dice,
        stash: view.own().stash,
        hint,
    })
}
