//! The top of a plaque: face, name and standing.

use jamaica::app::Intent;
use jamaica::rules::Seat;
use jamaica::seat::Thing;
use jamaica::text::{Pirate, signed};
use leptos::prelude::*;

use super::standing::Standing;
use crate::ui::kit::{Fresh, Icon, PlayerName, Portrait, crest, select, send, use_text};

#[component]
pub fn Heading(seat: Seat) -> impl IntoView {
    let t = use_text();
    let facts = select(move |scene| {
        let board = scene.board()?;
        Some((board.crew[seat].clone(), Standing::of(&board.race, seat)))
    });
    let face = select(move |scene| scene.board().map(|board| (board.crew[seat].clone(), board.mood(seat))));
    let is_target =
        select(move |scene| scene.offer().is_some_and(|offer| offer.shortcut(Thing::Ship(seat)).is_some()));
    let is_own = select(move |scene| scene.is_guest_in(seat));
    let label = move || {
        facts.get().map(|(Pirate { name, .. }, standing)| match standing {
            Some(Standing::Scoring(score)) => t.plaque(name, signed(score, "")),
            Some(Standing::Racing { to_go, gold }) => t.plaque_racing(name, to_go, t.gold(gold)),
            None => name.to_string(),
        })
    };
    view! {
        <button
            type="button"
            class="heading"
            class:target=is_target
            aria-label=label
            on:click=send(Intent::Point(Thing::Ship(seat)))
        >
            <Fresh of=face let((pirate, mood))>
                <Portrait pirate mood />
            </Fresh>
            <Show when=move || is_own.get()>
                <span class="own-ship" data-testid="own-ship">{t.seat_yours()}</span>
            </Show>
            <Fresh of=facts let((pirate, standing))>
                <Icon class="i crest" name=crest(pirate.colour) />
                <PlayerName name=pirate.name.to_string() />
                {pirate.bot.map(|_| view! { <Icon name="bot" /> })}
                {standing.map(|standing| view! { <Figure standing /> })}
            </Fresh>
        </button>
    }
}

#[component]
fn Figure(standing: Standing) -> impl IntoView {
    match standing {
        Standing::Scoring(score) => {
            view! { <span class="score">{format!(" {}", signed(score, ""))}</span> }.into_any()
        }
        Standing::Racing { to_go, .. } => view! {
            <span class="to-go">
                <span>{format!(" {to_go}")}</span>
                <Icon name="finish" />
            </span>
        }
        .into_any(),
    }
}
