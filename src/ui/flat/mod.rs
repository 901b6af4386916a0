//! The screen of a device that lies flat: the chart in the middle, and a station for each person.

mod forecast;
mod middle;
mod secrets;
mod station;

use jamaica::app::scene::{Scene, Station};
use jamaica::rules::Seat;

use super::crew::plaques;
use super::kit::{Markup, each};
use super::play::{announcer, main};

pub fn screen() -> Markup {
    let seats = |scene: &Scene| {
        scene
            .play
            .iter()
            .flat_map(|play| &play.stations)
            .map(|station: &Station| station.seat.index())
            .collect()
    };
    main("flat")
        .child(middle::middle())
        .child(each(seats, |index| Seat::new(index).map(station::station)))
        .child(plaques("bots", |scene, seat| scene.station(seat).is_none()))
        .child(announcer())
        .into()
}
