//! A ship's holds, and goods on their way in and out of them.

use jamaica::app::Intent;
use jamaica::app::scene::Scene;
use jamaica::record::Named;
use jamaica::rules::{Cargo, Good, Hold, Seat};
use jamaica::seat::Thing;
use jamaica::text::signed;
use leptos::prelude::*;

use crate::ui::kit::{CargoCount, Fresh, Labelled, select, send, use_text};

/// A ship's holds, as buttons.
#[component]
pub fn Holds(seat: Seat) -> impl IntoView {
    let hold = move |hold| {
        view! {
            <Fresh of=select(move |scene| HoldState::of(scene, seat, hold)) let:state>
                <HoldButton seat hold state />
            </Fresh>
        }
    };
    view! { <div class="holds">{Hold::ALL.map(hold)}</div> }
}

#[derive(Clone, Copy, PartialEq)]
struct HoldState {
    cargo: Option<Cargo>,
    /// If a tap on it is a choice: whether it is part of the selection.
    picked: Option<bool>,
    /// The goods that the frame on show brings or takes.
    traffic: Option<(Good, i32)>,
}

impl HoldState {
    /// `None` for the 6th Hold of a ship that lacks it.
    fn of(scene: &Scene, seat: Seat, hold: Hold) -> Option<Self> {
        let board = scene.board()?;
        let (_, cargo) = board.race[seat].holds.iter().nth(hold.index())?;
        let shortcut = scene.offer().and_then(|offer| offer.shortcut(Thing::Hold(seat, hold)));
        let traffic = board.frame.as_ref().and_then(|frame| {
            let before = frame.before[seat].holds.get(hold);
            let [was, is] = [before, cargo].map(|cargo| cargo.map_or(0, |cargo| i32::from(cargo.count())));
            Some((cargo.or(before)?.good(), is - was)).filter(|_| is != was)
        });
        Some(Self { cargo, picked: shortcut.map(|(_, picked)| picked), traffic })
    }
}

/// It is no stop for the Tab key, as it only repeats what is offered elsewhere.
#[component]
fn HoldButton(seat: Seat, hold: Hold, state: HoldState) -> impl IntoView {
    let HoldState { cargo, picked, traffic } = state;
    let traffic = traffic.map(|(good, change)| {
        view! {
            <span class="traffic" class:outward=change.is_negative() data-to=seat.index()>
                <Labelled icon=good.name() text=signed(change, "+") />
            </span>
        }
    });
    view! {
        <button
            type="button"
            class="hold"
            class:empty=cargo.is_none()
            class:sixth=hold == Hold::SIXTH
            class:target=picked.is_some()
            class:picked=picked == Some(true)
            aria-label=use_text().hold(hold, cargo)
            tabindex="-1"
            on:click=send(Intent::Point(Thing::Hold(seat, hold)))
        >
            <CargoCount cargo />
            {traffic}
        </button>
    }
}
