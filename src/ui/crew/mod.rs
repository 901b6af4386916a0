//! The band of plaques: each ship's public facts.

mod extras;
mod heading;
mod holds;
mod standing;

use jamaica::app::Sight;
use jamaica::app::scene::{OpenCards, Scene};
use jamaica::record::Named;
use jamaica::rules::{Seat, Seats};
use leptos::prelude::*;

use super::kit::{Fresh, MiniCard, TreasureCard, classes, select, use_text};
use extras::Extras;
use heading::Heading;
use holds::Holds;

/// The plaques of the ships that have no station to show theirs.
#[component]
pub fn Plaques(#[prop(default = "crew".into())] class: String) -> impl IntoView {
    let ships = select(|scene| {
        let ships = scene.board().map(|board| board.race.ships()).unwrap_or_default();
        ships.iter().filter(|&seat| scene.station(seat).is_none()).collect::<Seats>()
    });
    view! {
        <ol class=class aria-label=use_text().players()>
            <For each=move || ships.get().iter() key=|seat| *seat let:seat>
                <li class=select(move |scene| plaque_class(scene, seat))>
                    <Facts seat />
                </li>
            </For>
        </ol>
    }
    .into_any()
}

/// One plaque by itself.
#[component]
pub fn Plaque(seat: Seat) -> impl IntoView {
    view! {
        <div class=select(move |scene| plaque_class(scene, seat))>
            <Facts seat />
        </div>
    }
}

fn plaque_class(scene: &Scene, seat: Seat) -> String {
    let Some(board) = scene.board() else { return String::new() };
    let lights = |sight| board.crew[seat].bot.is_none() && scene.lights(sight);
    let extras = [
        (board.crew[seat].colour.name(), true),
        ("active", board.active == Some(seat)),
        ("lit-holds", lights(Sight::Holds)),
        ("lit-standing", lights(Sight::Standing)),
    ];
    classes("player", &extras)
}

#[component]
fn Facts(seat: Seat) -> impl IntoView {
    view! {
        <Heading seat />
        <Holds seat />
        <Extras seat />
        <Fresh of=select(move |scene| scene.board()?.open_cards[seat.index()]) let:cards>
            <CardsOnShow cards />
        </Fresh>
    }
    .into_any()
}

#[component]
fn CardsOnShow(cards: OpenCards) -> impl IntoView {
    let OpenCards { hand, chosen, stash } = cards;
    view! {
        <div class="minis" data-testid="open-cards">
            {(hand | chosen).iter().map(|card| view! { <MiniCard card is_chosen=chosen == Some(card) /> }).collect_view()}
            {stash.iter().map(|treasure| view! { <TreasureCard treasure /> }).collect_view()}
        </div>
    }
}
