//! The band of plaques: each ship's public facts.

mod holds;

pub use holds::stowage;
use jamaica::record::Named;
use jamaica::rules::{Awaiting, Seat};
use jamaica::table::{Purpose, Stage};
use jamaica::text::signed;
use leptos::prelude::*;

use super::parts::{Button, Icon, all, classes, crest, icon, inline, nothing, picture, power, span};
use super::state::{Panel, Scene, t};
use super::table::select_or;

/// `extra` adds a row of its own to a plaque.
pub fn crew(scene: &Scene, extra: &dyn Fn(Seat) -> AnyView) -> AnyView {
    let ships = scene.race.ships();
    view! {
        <ol class=format!("crew of-{}", ships.len()) aria-label=t().players()>
            {all(ships.iter().map(|seat| plaque(scene, seat, extra(seat))))}
        </ol>
    }
    .into_any()
}

fn plaque(scene: &Scene, seat: Seat, extra: AnyView) -> AnyView {
    let (race, pirate) = (&scene.race, &scene.crew[seat]);
    let ship = &race[seat];
    let points = signed(ship.visible_score(), "");
    let label = if race.is_ghost(seat) { pirate.name.clone() } else { t().plaque(&pirate.name, &points) };
    let heading = all([
        view! { <Icon name=crest(pirate.colour) class="i crest" /> }.into_any(),
        span("name", pirate.name.clone()),
        all(pirate.bot.map(|_| icon("bot"))),
        all((!race.is_ghost(seat)).then(|| span("score", format!(" {points}")))),
    ]);
    let captain = (race.captain == seat && race.awaiting != Awaiting::Captain)
        .then(|| picture("badge", t().captain(), icon("captain")));
    let powers =
        ship.powers.iter().map(|treasure| picture("power", t().treasure(treasure), icon(power(treasure))));
    let loot = picture(
        &classes("loot", &[("none", ship.face_down == 0)]),
        t().face_down(ship.face_down),
        all([icon("chest"), ship.face_down.to_string().into_any()]),
    );
    let extras = all([all(captain), all(powers), loot, state(scene, seat)]);
    let (press, target) = select_or(scene, jamaica::rules::Step::Attack(seat), Panel::Ship(seat, None));
    view! {
        <li class=classes(
            &format!("player {}", pirate.colour.name()),
            &[("active", scene.active() == Some(seat))],
        )>
            <Button class=classes("heading", &[("target", target)]) label press=press.clone()>
                {heading}
            </Button>
            {holds::holds(scene, seat)}
            <Button class="extras" shortcut=true press>
                {extras}
            </Button>
            {extra}
        </li>
    }
    .into_any()
}

/// A word on what the ship is doing.
fn state(scene: &Scene, seat: Seat) -> AnyView {
    let race = &scene.race;
    let choosing = matches!(race.awaiting, Awaiting::Morning | Awaiting::Play { .. });
    let (ready, word) = match race.battle {
        Some(battle) if battle.attacker.ship == seat => (false, t().state_attacks()),
        Some(battle) if battle.defender.ship == seat => (false, t().state_defends()),
        _ if race[seat].place.is_finish() && !race.is_ghost(seat) => (false, t().state_finished()),
        _ if scene.stage == Stage::Handover(seat, Purpose::Cards) => (false, t().state_next()),
        _ if choosing && scene.frame.is_none() && race.actor() == Some(seat) => (false, t().state_choosing()),
        _ if (choosing || scene.stage == Stage::Gather) && race.has_chosen(seat) => (true, t().state_ready()),
        _ => return nothing(),
    };
    inline("state", all([all(ready.then(|| icon("tick"))), span("word", word)]))
}
