//! The round and its two dice.

use jamaica::app::scene::Scene;
use jamaica::app::{Sight, Stage, Tap};
use jamaica::rules::{Awaiting, Event, Phase};
use leptos::prelude::*;

use super::cards::PhaseSign;
use crate::ui::kit::{AdviceMark, Button, Fresh, Icon, select, use_text};

#[component]
pub fn Round() -> impl IntoView {
    let t = use_text();
    let round = select(|scene| {
        let (play, race) = (scene.play()?, &scene.board()?.race);
        // The dice that wait to be thrown are the next round's.
        let is_next = race.awaiting == Awaiting::Roll && !play.stage.is_busy();
        Some((race.round.saturating_add(is_next.into()).max(1), race.is_last_round()))
    });
    view! {
        <Fresh of=round let((round, is_last))>
            <p class="round" class:last=is_last>
                {if is_last { t.last_round() } else { t.round(round) }}
            </p>
        </Fresh>
    }
}

/// The large dice that a person throws, with a tap or a flick.
#[component]
pub fn Throw() -> impl IntoView {
    let t = use_text();
    let in_battle = select(|scene| {
        let play = scene.play().filter(|play| matches!(play.stage, Stage::Throw(_)))?;
        Some(play.board.race.battle.is_some())
    });
    view! {
        <Fresh of=in_battle let:in_battle>
            <Button class="throw" intent=Tap::Throw choice=true testid="throw">
                <DiceToThrow in_battle />
                <span>{if in_battle { t.do_roll() } else { t.do_throw() }}</span>
            </Button>
        </Fresh>
    }
}

#[component]
pub fn DiceToThrow(in_battle: bool) -> impl IntoView {
    let dice: &[_] = if in_battle { &["battle-star"] } else { &["die-5", "die-3"] };
    view! { <span class="to-throw">{dice.iter().map(|&name| view! { <Icon name /> }).collect_view()}</span> }
}

/// With a mark if they are swapped as a hint says, so not for the middle of a flat table.
#[component]
pub fn OwnDice() -> impl IntoView {
    let is_advised = select(|scene| {
        scene.play().is_some_and(|play| {
            let race = &play.board.race;
            play.advice_to(race.captain)
                .is_some_and(|advice| advice.swaps(race.dice) && !advice.swaps(play.dice))
        })
    });
    view! {
        <Dice>
            <AdviceMark is_advised />
        </Dice>
    }
}

#[component]
pub fn Dice(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <div class="dice" class:lit=select(|scene| scene.lights(Sight::Dice))>
            {Phase::BOTH.map(|phase| view! { <DieSlot phase /> })}
            {children.map(|children| children())}
        </div>
    }
    .into_any()
}

/// The pips of the die for this half of the day. `None` while the dice are yet to be thrown.
fn pips(scene: &Scene, phase: Phase) -> Option<u8> {
    let (play, race) = (scene.play()?, &scene.board()?.race);
    (race.round > 0 && race.awaiting != Awaiting::Roll).then(|| play.dice[phase as usize].pips())
}

#[component]
fn DieSlot(phase: Phase) -> impl IntoView {
    let t = use_text();
    let is_now = select(move |scene| {
        scene.play().is_some_and(|play| play.is_in_turn && play.board.race.turn.phase == phase)
    });
    let die = select(move |scene| {
        let tumbles = matches!(scene.board()?.event(), Some(Event::Rolled { .. }));
        Some((pips(scene, phase), tumbles))
    });
    let label = move || match die.get() {
        Some((Some(pips), _)) => t.die_shows(t.phase(phase), pips),
        Some((None, _)) | None => t.phase(phase),
    };
    view! {
        <div class="slot" class:evening=phase == Phase::Evening class:now=is_now role="img" aria-label=label>
            <Fresh of=die let((pips, tumbles))>
                <span class="die" class:tumbles=tumbles>
                    <Icon name=pips.map_or("die-blank".into(), |pips| format!("die-{pips}")) />
                </span>
            </Fresh>
            <PhaseSign phase />
        </div>
    }
}
