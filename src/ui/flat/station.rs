//! One person's edge of the screen. On their right are their ship and their buttons, and on their left a tray
//! with whatever they are to read or to choose from.

use jamaica::app::scene::Scene;
use jamaica::record::Named;
use jamaica::rules::Seat;
use leptos::prelude::*;

use super::buttons::{Commands, OwnButtons, has_commands};
use super::explanation::Explanation;
use super::hand::{Hand, takes_the_tray};
use super::order::Order;
use super::plan::Plan;
use super::work::Work;
use crate::ui::crew::Plaque;
use crate::ui::kit::{Fresh, classes, select};

#[component]
pub fn Station(seat: Seat) -> impl IntoView {
    // Each question gets new elements. Watching is one long question.
    let work = select(move |scene| {
        let station = scene.station(seat)?;
        let is_covered =
            station.explained.is_some() || station.peek.is_some() && takes_the_tray(station.task);
        let play = scene.play()?;
        (!is_covered).then_some((station.task, play.waited_for.contains(seat).then_some(play.question)))
    });
    view! {
        <section class=select(move |scene| class(scene, seat)) data-seat=seat.index()>
            <Order />
            <Plaque seat />
            <OwnButtons seat />
            <div class="tray">
                <Hand seat />
                <Fresh of=work let((task, _))>
                    <Work seat task />
                </Fresh>
                <Explanation seat />
            </div>
            <Commands seat />
        </section>
    }
    .into_any()
}

fn class(scene: &Scene, seat: Seat) -> Option<String> {
    let (play, station) = (scene.play()?, scene.station(seat)?);
    let extras = [
        (station.edge.name(), true),
        (play.board.crew[seat].colour.name(), true),
        ("alone", Plan::of(play).is_alone_on_its_side(station.edge)),
        ("commanding", has_commands(station)),
    ];
    Some(classes("station", &extras))
}
