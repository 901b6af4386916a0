//! The round, its two dice, and the Captain.

use jamaica::rules::{Event, Phase};
use leptos::prelude::*;

use super::hand::small_hand;
use crate::ui::parts::{Icon, all, block, captioned, classes, icon, inline, line, once, paragraph};
use crate::ui::state::{Scene, t};

pub fn helm(scene: &Scene) -> AnyView {
    let race = &scene.race;
    let dice = scene.offer.as_ref().map_or(race.dice, |offer| offer.dice);
    let tumbles = matches!(scene.event(), Some(Event::Rolled { .. }));
    let slot = |phase: Phase| {
        let pips = dice[phase as usize].pips();
        let picture = if race.round == 0 { "die-blank".into() } else { format!("die-{pips}") };
        let key = usize::from(race.round) * 8 + usize::from(pips);
        let die = once(key, move || inline(&classes("die", &[("tumbles", tumbles)]), icon(picture.clone())));
        let now = scene.is_in_turn() && race.round > 0 && race.turn.phase == phase;
        view! {
            <div
                class=classes("slot", &[("evening", phase == Phase::Evening), ("now", now)])
                role="img"
                aria-label=t().die_shows(t().phase(phase), pips)
            >
                {die}
                <Icon name=if phase == Phase::Morning { "sun" } else { "moon" } class="i sign" />
            </div>
        }
    };
    let round = if race.is_last_round() {
        paragraph("round last", t().last_round())
    } else {
        paragraph("round", t().round(race.round.max(1)))
    };
    let foot = small_hand(scene).unwrap_or_else(|| {
        line("captain", captioned("captain", t().captain_named(scene.name(race.captain))))
    });
    block("helm", all([round, block("dice", all(Phase::BOTH.map(slot))), foot]))
}
