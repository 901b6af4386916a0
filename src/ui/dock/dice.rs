//! The round, its two dice, and the Captain.

use jamaica::app::scene::Scene;
use jamaica::rules::{Event, Phase};
use jamaica::text::Text;

use super::{cards, hand};
use crate::ui::kit::{Element, captioned, div, element, once, part, span};

pub fn round_and_dice() -> Element {
    let round = |scene: &Scene| {
        scene.board.as_ref().map(|board| (board.race.round.max(1), board.race.is_last_round()))
    };
    let draw_round = |&(round, is_last): &(u16, bool), t: Text| {
        element("p", "round").class("last", is_last).text(if is_last {
            t.last_round()
        } else {
            t.round(round)
        })
    };
    let captain = |scene: &Scene| {
        let board = scene.board.as_ref().filter(|_| hand::kept_small(scene).is_none())?;
        Some(board.crew.name(board.race.captain).clone())
    };
    div("round-box")
        .child(part(round, draw_round))
        .child(
            div("dice")
                .children(Phase::BOTH.map(|phase| part(move |scene| Slot::of(scene, phase), Slot::draw))),
        )
        .child(part(hand::kept_small, hand::small))
        .child(part(captain, |name, t| {
            element("p", "captain").child(captioned("captain", t.captain_named(name)))
        }))
}

#[derive(PartialEq)]
struct Slot {
    phase: Phase,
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
            round: board.race.round,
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
            .label(t.die_shows(t.phase(phase), pips))
            .child(die)
            .child(cards::sign(phase))
    }
}
