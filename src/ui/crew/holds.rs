//! A ship's holds, and goods on their way in and out of them.

use jamaica::record::Named;
use jamaica::rules::{Awaiting, Cargo, Hold, Holds, Loot, Seat, Step};
use jamaica::table::{Pick, Tap};
use leptos::prelude::*;

use crate::ui::parts::{Button, Press, all, block, captioned, classes, icon, inline, nothing, once, picture};
use crate::ui::state::{Panel, Scene, play, t};
use crate::ui::table::select_or;

pub fn holds(scene: &Scene, seat: Seat) -> AnyView {
    let hold = |(hold, cargo): (Hold, Option<Cargo>)| {
        let (press, target, picked) = shortcut(scene, seat, hold, cargo);
        let class = classes(
            "hold",
            &[
                ("empty", cargo.is_none()),
                ("sixth", hold == Hold::SIXTH),
                ("target", target),
                ("picked", picked),
            ],
        );
        let content = all([contents(cargo), traffic(scene, seat, hold)]);
        view! {
            <Button class label=t().hold(hold, cargo) shortcut=true press>
                {content}
            </Button>
        }
    };
    block("holds", all(scene.race[seat].holds.iter().map(hold)))
}

/// Holds as a small picture, such as those that a card would leave.
pub fn stowage(holds: Holds) -> AnyView {
    let label = format!(
        "{}: {}",
        t().holds_after(),
        t().list(holds.laden().map(|(_, cargo)| t().cargo(cargo)).collect())
    );
    let hold = |(_, cargo): (Hold, Option<Cargo>)| {
        inline(&classes("hold", &[("empty", cargo.is_none())]), contents(cargo))
    };
    picture("stowage", label, all(holds.iter().map(hold)))
}

fn contents(cargo: Option<Cargo>) -> AnyView {
    all(cargo.map(|cargo| captioned(cargo.good().name(), cargo.count().to_string())))
}

/// What a tap on the hold does, whether that is a choice, and whether the hold is part of the selection.
fn shortcut(scene: &Scene, seat: Seat, hold: Hold, cargo: Option<Cargo>) -> (Press, bool, bool) {
    let (race, offer) = (&scene.race, scene.offer.as_ref());
    let about = Panel::Ship(seat, Some(hold));
    let step = match race.awaiting {
        Awaiting::Dump { ship, .. } if ship == seat => Step::Dump(hold),
        Awaiting::Loot { loser, .. } if loser == seat => Step::Loot(Loot::Hold(hold)),
        _ => {
            let spent = race.acting_ship() == Some(seat)
                && cargo.is_some_and(|cargo| race.good_to_spend() == Some(cargo.good()));
            return match offer.and_then(|offer| offer.split()).filter(|_| spent) {
                Some(split) => ((move || play::tap(Tap::Favour(hold))).into(), true, split.from(hold) > 0),
                None => (about.into(), false, false),
            };
        }
    };
    let (press, target) = select_or(scene, step, about);
    (press, target, offer.is_some_and(|offer| offer.selected == Some(Pick::Step(step))))
}

/// The goods that the frame on show brings to this hold, or takes from it.
fn traffic(scene: &Scene, seat: Seat, hold: Hold) -> AnyView {
    let Some(frame) = &scene.frame else { return nothing() };
    let count = |cargo: Option<Cargo>| cargo.map_or(0, |cargo| i32::from(cargo.count()));
    let (before, after) = (frame.before[seat].holds.get(hold), frame.race[seat].holds.get(hold));
    let change = count(after) - count(before);
    let Some(cargo) = after.or(before).filter(|_| change != 0) else { return nothing() };
    once(frame.logged, move || {
        let class = if change > 0 { "traffic inward" } else { "traffic outward" };
        inline(class, all([icon(cargo.good().name()), jamaica::text::signed(change, "+").into_any()]))
    })
}
