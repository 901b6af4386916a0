//! The round, its two dice, and the Captain.

use jamaica::app::scene::Scene;
use jamaica::app::{Sight, Stage, Tap};
use jamaica::rules::{Awaiting, Event, Phase};
use jamaica::text::Text;

use super::{cards, hand};
use crate::ui::kit::{
    Element, Markup, advised, captioned, choice, classes, div, element, icon, once, part, span,
};

pub fn round_and_dice() -> Element {
    let captain = |scene: &Scene| {
        let board = scene.board.as_ref().filter(|_| hand::kept_small(scene).is_none())?;
        Some(board.crew.name(board.race.captain).clone())
    };
    div("round-box")
        .child(round())
        .child(own_dice())
        .child(part(hand::kept_small, hand::small))
        .child(part(captain, |name, t| {
            element("p", "captain").child(captioned("captain", t.captain_named(name)))
        }))
}

/// The large dice that a person throws, with a tap or a flick.
pub fn throw() -> Markup {
    let thrown = |scene: &Scene| {
        let (board, _) = scene.playing().filter(|(_, play)| matches!(play.stage, Stage::Throw(_)))?;
        Some((board.race.battle.is_some(), scene.guards_choices))
    };
    part(thrown, |&(in_battle, guarded), t| {
        choice("throw", Tap::Throw, guarded)
            .testid("throw")
            .child(to_throw(in_battle))
            .caption(if in_battle { t.do_roll() } else { t.do_throw() })
    })
}

pub fn to_throw(in_battle: bool) -> Element {
    let dice: &[_] = if in_battle { &["battle-star"] } else { &["die-5", "die-3"] };
    span("to-throw").children(dice.iter().map(|die| icon(die)))
}

/// With a mark if they are swapped as a hint says, so not for the middle of a flat table.
pub fn own_dice() -> Element {
    let is_swapped_as_advised = |scene: &Scene| {
        let (board, play) = scene.playing()?;
        let advice = scene.advice_to(board.race.captain)?;
        Some(advice.swaps(board.race.dice) && !advice.swaps(play.dice))
    };
    dice().child(part(is_swapped_as_advised, |&is_swapped, t| advised(is_swapped, t)))
}

pub fn dice() -> Element {
    div("")
        .live("class", |scene| classes("dice", &[("lit", scene.lights(Sight::Dice))]))
        .children(Phase::BOTH.map(|phase| part(move |scene| Slot::of(scene, phase), Slot::draw)))
}

pub fn round() -> Markup {
    let round = |scene: &Scene| {
        let (board, play) = scene.playing()?;
        // The dice that wait to be thrown are the next round's.
        let is_next = board.race.awaiting == Awaiting::Roll && !play.stage.is_busy();
        Some((board.race.round.saturating_add(is_next.into()).max(1), board.race.is_last_round()))
    };
    part(round, |&(round, is_last), t| {
        element("p", "round").class("last", is_last).text(if is_last {
            t.last_round()
        } else {
            t.round(round)
        })
    })
}

#[derive(PartialEq)]
struct Slot {
    phase: Phase,
    /// 0 while the dice are yet to be thrown.
    round: u16,
    pips: u8,
    tumbles: bool,
    /// Its half of the day is being carried out.
    is_now: bool,
}

impl Slot {
    fn of(scene: &Scene, phase: Phase) -> Option<Self> {
        let (board, play) = scene.playing()?;
        Some(Self {
            phase,
            round: if board.race.awaiting == Awaiting::Roll { 0 } else { board.race.round },
            pips: play.dice[phase as usize].pips(),
            tumbles: matches!(board.event(), Some(Event::Rolled { .. })),
            is_now: play.is_in_turn && board.race.turn.phase == phase,
        })
    }

    fn draw(&self, t: Text) -> Element {
        let Self { phase, round, pips, tumbles, is_now } = *self;
        let picture = if round == 0 { "die-blank".into() } else { format!("die-{pips}") };
        let die = once(usize::from(round) * 8 + usize::from(pips), move || {
            span("die").class("tumbles", tumbles).icon(&picture)
        });
        div("slot")
            .class("evening", phase == Phase::Evening)
            .class("now", is_now)
            .role("img")
            .label(if round == 0 { t.phase(phase) } else { t.die_shows(t.phase(phase), pips) })
            .child(die)
            .child(cards::sign(phase))
    }
}
