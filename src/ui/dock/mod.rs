//! The dock, where every decision is made: dice, options, the prompt, and one gold button.

mod cards;
mod hand;
mod helm;
mod orders;
mod picks;
mod prompt;
mod split;

pub use cards::{mini_card, treasure_card};
pub use hand::secrets_strip;
use jamaica::record::Named;
use jamaica::rules::{Awaiting, Event, Seat};
use jamaica::table::{Purpose, Stage, Tap};
use leptos::prelude::*;

use super::parts::{
    Button, Icon, all, block, classes, crest, galleon, icon, inline, live, nothing, once, span,
};
use super::state::{APP, Scene, t};
use super::table::staged;

#[component]
pub fn Dock() -> impl IntoView {
    // Each question gets new elements, so that nothing of the last one's secrets is left in them.
    let asked = |part: fn(&Scene) -> AnyView| live(move || once(APP.question.get(), move || staged(part)));
    view! {
        <section class="dock" aria-label=|| t().dock()>
            {staged(helm::helm)}
            <div class="options">{asked(options)}</div>
            <div class="orders">{staged(prompt::prompt)} {asked(orders::orders)}</div>
        </section>
    }
}

fn options(scene: &Scene) -> AnyView {
    match (scene.stage, &scene.offer) {
        (Stage::Handover(seat, purpose), _) => handover(scene, seat, purpose),
        (Stage::Gather, _) => gather(scene),
        (Stage::Private(_, Purpose::Cards), Some(offer)) => hand::choosing(offer),
        (Stage::Private(_, Purpose::Look) | Stage::Lesson, _) => hand::looking(scene),
        (_, Some(offer)) if offer.split().is_some() => split::split(scene, offer),
        (_, Some(offer)) => picks::picks(scene, offer),
        (Stage::Over, _) => nothing(),
        _ => showing(scene),
    }
}

/// It lies away from the gold button, so that a second tap on "confirm" cannot open the next hand.
fn handover(scene: &Scene, seat: Seat, purpose: Purpose) -> AnyView {
    let pirate = scene.crew[seat].clone();
    let invitation = if purpose == Purpose::Cards { t().tap_for_cards() } else { t().tap_to_look() };
    let class = if pirate.name.chars().count() > 8 { "who long" } else { "who" };
    view! {
        <div class="handover" data-testid="handover">
            <Button class="pass paper" choice=true press=Tap::Take>
                <Icon name=galleon(pirate.colour) class="galleon" />
                <span class="words">
                    {span("lead-in", t().pass_to())} " " {span(class, pirate.name)} " "
                    {span("invitation", invitation)}
                </span>
            </Button>
        </div>
    }
    .into_any()
}

fn gather(scene: &Scene) -> AnyView {
    let backs = all(scene.race.turn_order().map(|seat| cards::back(scene.crew[seat].colour)));
    let face = all([inline("fan", backs), span("who long", t().gather())]);
    view! {
        <Button class="pass gather paper" choice=true testid="gather" press=Tap::GoOn>
            {face}
        </Button>
    }
    .into_any()
}

/// The card that is being carried out, and a sentence on what is happening.
fn showing(scene: &Scene) -> AnyView {
    let race = scene.race;
    let ship = race.turn.ship;
    let card = race[ship].last_card.filter(|_| scene.is_in_turn() && race.round > 0).map(|card| {
        let colour = scene.crew[ship].colour;
        let turning = matches!(scene.event(), Some(Event::Revealed { .. }));
        let face = once(usize::from(race.round) * Seat::MOST + ship.index(), move || {
            cards::played(card, race.dice, colour, turning)
        });
        block(&format!("played phase-{}", race.turn.phase as u8), face)
    });
    let latest = scene.latest.iter().rev().find_map(|(_, entry)| entry.event());
    let news = scene.event().or(latest).filter(|_| race.awaiting != Awaiting::Captain).map(|event| {
        let pirate = event.parties().0.map(|seat| &scene.crew[seat]);
        let class = classes("news paper", &[(pirate.map_or("", |pirate| pirate.colour.name()), true)]);
        view! {
            <p class=class data-testid="news">
                {all(pirate.map(|pirate| icon(crest(pirate.colour))))}
                {span("", t().event(event, race.dice, &scene.crew))}
            </p>
        }
    });
    all([all(card), all(news)])
}
