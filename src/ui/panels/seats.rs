//! How the people sit, and in a game who plays each seat.

use jamaica::app::Intent;
use jamaica::app::scene::Company;
use jamaica::record::{Edge, Named, Reseat};
use jamaica::rules::Seat;
use leptos::prelude::*;

use crate::ui::kit::{Fresh, Item, Picker, Portrait, select, use_text};
use crate::ui::parts::seating::{self, EachPlayer, LevelPicker, Seatings};
use crate::ui::phones::{ConnectionState, GuestSeats, HostSeats, Invitation};

#[component]
pub fn SeatsPanel(is_in_game: bool) -> impl IntoView {
    let seats = move |(is_host, is_guest)| {
        if is_host {
            view! {
                <HostSeats />
                <Invitation />
                <Seatings />
            }
            .into_any()
        } else if is_guest {
            view! {
                <ConnectionState />
                <GuestSeats />
            }
            .into_any()
        } else {
            view! { <AtOneDevice is_in_game /> }.into_any()
        }
    };
    view! { <Fresh of=select(|scene| Some((scene.host().is_some(), scene.guest().is_some()))) children=seats /> }
}

#[component]
fn AtOneDevice(is_in_game: bool) -> impl IntoView {
    let t = use_text();
    let note = select(move |scene| {
        scene
            .company
            .as_ref()
            .filter(|company| company.people.len() > 1)
            .map(|company| seating::explanation(company, t))
    });
    let has_stations =
        select(|scene| scene.company.as_ref().is_some_and(|company| company.privacy.has_stations()));
    view! {
        <Seatings />
        <Fresh of=note let:note>
            <p class="note">{note}</p>
        </Fresh>
        <Show when=move || has_stations.get()>
            <div class="edges" data-testid="edges">
                <p class="device">{t.who_sits_where()}</p>
                {Edge::every().map(|edge| view! { <Chair edge /> }).collect_view()}
            </div>
        </Show>
        <Show when=move || is_in_game>
            <EachPlayer testid="players" let:seat>
                <LevelPicker seat give=|seat, level| Reseat::Level(seat, level).into() />
            </EachPlayer>
        </Show>
    }
}

fn sitter(company: &Company, edge: Edge) -> Option<Seat> {
    company.edges.iter().find(|&&(_, taken)| taken == edge).map(|&(seat, _)| seat)
}

/// One edge of the device, seen from above, with a list of the people who could sit there.
#[component]
fn Chair(edge: Edge) -> impl IntoView {
    let pirate = select(move |scene| {
        let company = scene.company.as_ref()?;
        Some(company.crew[sitter(company, edge)?].clone())
    });
    let items = select(move |scene| {
        let company = scene.company.as_ref()?;
        let sitter = sitter(company, edge);
        let person = |seat| Item {
            text: company.crew.name(seat).to_string(),
            intent: Reseat::Edge(seat, edge).into(),
            is_chosen: sitter == Some(seat),
        };
        let mut items: Vec<_> = company.people.iter().map(person).collect();
        if sitter.is_none() {
            items.push(Item { text: "–".into(), intent: Intent::Miss, is_chosen: true });
        }
        Some(items)
    });
    view! {
        <div class=format!("chair {}", edge.name())>
            <Fresh of=pirate let:pirate>
                <Portrait pirate />
            </Fresh>
            <Picker label=use_text().edge(edge) items />
        </div>
    }
}
