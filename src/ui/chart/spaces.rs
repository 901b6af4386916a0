//! The spaces' tokens and score flags. They lie above the ships, so that a price is never hidden.

use jamaica::app::scene::Scene;
use jamaica::app::{Intent, Sight};
use jamaica::rules::{Place, Site, Space, Spaces, Track};
use jamaica::seat::Thing;
use leptos::prelude::*;

use super::layout::{Layout, plus, position};
use crate::ui::kit::{Fresh, Icon, Labelled, While, classes, select, send, site, use_text};

/// What changes about the spaces during a race.
#[derive(Clone, Copy, PartialEq)]
struct Waters {
    /// The lairs that still have their treasure.
    full: Spaces,
    occupied: Spaces,
    /// Named by the tutorial.
    lit: Spaces,
}

impl Waters {
    fn of(scene: &Scene) -> Option<Self> {
        let race = &scene.board()?.race;
        let scores = |space| space != Space::HARBOUR && race.island().is_past_red_line(Place::reached(space));
        let is_lit = |&space: &Space| {
            scene.lights(Sight::Space(space.index())) || scene.lights(Sight::PastRedLine) && scores(space)
        };
        let occupied: Spaces = race.ships().iter().map(|ship| race[ship].place.space).collect();
        Some(Self {
            full: race.lairs,
            occupied: occupied.without(Space::HARBOUR),
            lit: race.island().spaces().iter().filter(is_lit).collect(),
        })
    }
}

#[component]
pub fn SpaceTokens() -> impl IntoView {
    let tokens = |track: Track, waters| {
        track.island.spaces().iter().map(|space| view! { <SpaceToken track space waters /> }).collect_view()
    };
    view! {
        <div class="spaces">
            <While some=select(Waters::of) let:waters>
                <Fresh of=select(|scene| Some(*scene.board()?.race.track())) let:track>
                    {tokens(track, waters)}
                </Fresh>
            </While>
        </div>
    }
}

#[component]
fn SpaceToken(track: Track, space: Space, waters: Memo<Waters>) -> impl IntoView {
    let layout = Layout::of(track.island);
    let is_lair = track.site(space) == Site::Lair;
    let is_occupied = move || waters.get().occupied.contains(space);
    let class = move || {
        let extras = [
            ("occupied", is_occupied()),
            ("lit", waters.get().lit.contains(space)),
            ("harbour", space == Space::HARBOUR),
            ("lair", is_lair),
        ];
        classes("space at", &extras)
    };
    let picture = if is_lair {
        let is_full = Memo::new(move |_| Some(waters.get().full.contains(space)));
        view! {
            <Fresh of=is_full let:is_full>
                <Icon name=if is_full { "lair-full" } else { "lair" } />
            </Fresh>
        }
        .into_any()
    } else {
        view! { <Icon name=site(&track, space) /> }.into_any()
    };
    let flag = layout.score_flag(space).map(|flag| {
        // It makes way for a ship.
        let at = move || if is_occupied() { plus(layout.centre(space), [-27.0, 14.0]) } else { flag };
        view! {
            <span class="flag at" style=move || position(at()) aria-hidden="true">
                <Labelled icon="score" text=track.island.points(Place::reached(space)).to_string() />
            </span>
        }
    });
    view! {
        <button
            type="button"
            class=class
            style=position(layout.centre(space))
            aria-label=use_text().space(&track, space)
            tabindex="-1"
            on:click=send(Intent::Point(Thing::Space(space)))
        >
            {picture}
        </button>
        {flag}
    }
}
