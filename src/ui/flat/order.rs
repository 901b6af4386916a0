//! The strip on each station that tells how the table stands: the order of play, or that the game is paused or
//! being shown again.

use jamaica::app::scene::Scene;
use jamaica::text::Pirate;
use leptos::prelude::*;

use crate::ui::kit::{Fresh, Icon, Labelled, crest, select, use_text};

#[derive(Clone, PartialEq)]
enum Strip {
    Paused,
    Replaying,
    /// Each ship, and whether it sails now or is being waited for.
    Order(Vec<(Pirate, bool)>),
}

impl Strip {
    fn of(scene: &Scene) -> Option<Self> {
        let play = scene.play()?;
        let (board, race) = (&play.board, &play.board.race);
        let is_up =
            |ship| play.waited_for.contains(ship) || play.waited_for.is_empty() && board.active == Some(ship);
        Some(if play.is_paused {
            Self::Paused
        } else if play.is_replay {
            Self::Replaying
        } else {
            let ships = race.turn_order().chain(race.ghost());
            Self::Order(ships.map(|ship| (board.crew[ship].clone(), is_up(ship))).collect())
        })
    }
}

#[component]
pub fn Order() -> impl IntoView {
    let t = use_text();
    let halted = |icon: &'static str, text| {
        view! {
            <p class="order halted" data-testid="halted">
                <Labelled icon text />
            </p>
        }
        .into_any()
    };
    let strip = move |strip| match strip {
        Strip::Paused => halted("pause", t.station_paused()),
        Strip::Replaying => halted("replay", t.replaying()),
        Strip::Order(ships) => view! { <Crests ships /> }.into_any(),
    };
    view! { <Fresh of=select(Strip::of) children=strip /> }
}

#[component]
fn Crests(ships: Vec<(Pirate, bool)>) -> impl IntoView {
    let t = use_text();
    let names: Vec<_> = ships.iter().map(|(pirate, _)| pirate.name.to_string()).collect();
    let picture = |(pirate, is_up): (Pirate, bool)| {
        view! { <Icon class=if is_up { "i up" } else { "i" } name=crest(pirate.colour) /> }
    };
    view! {
        <p class="order" role="img" aria-label=t.station_order_spoken(names.join(", ")) data-testid="order">
            <span>{t.station_order()}</span>
            {ships.into_iter().map(picture).collect_view()}
        </p>
    }
}
