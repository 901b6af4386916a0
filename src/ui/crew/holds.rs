//! A ship's holds, and goods on their way in and out of them.

use jamaica::app::Intent;
use jamaica::app::scene::Scene;
use jamaica::record::Named;
use jamaica::rules::{Cargo, Good, Hold, Seat};
use jamaica::seat::Thing;
use jamaica::text::{Text, signed};

use crate::ui::kit::{Element, button, captioned, cargo, div, once, part, span};

pub fn holds(seat: Seat) -> Element {
    div("holds").children(Hold::ALL.map(|hold| part(move |scene| Shown::of(scene, seat, hold), Shown::draw)))
}

#[derive(PartialEq)]
struct Shown {
    seat: Seat,
    hold: Hold,
    cargo: Option<Cargo>,
    /// If a tap on it is a choice: whether it is part of the selection.
    picked: Option<bool>,
    /// The goods that the frame on show brings or takes, with that frame's number.
    traffic: Option<(usize, Good, i32)>,
}

impl Shown {
    fn of(scene: &Scene, seat: Seat, hold: Hold) -> Option<Self> {
        let board = scene.board.as_ref()?;
        let (_, cargo) = board.race[seat].holds.iter().nth(hold.index())?;
        let shortcut = board.offer.as_ref().and_then(|offer| offer.shortcut(Thing::Hold(seat, hold)));
        let traffic = board.frame.as_ref().and_then(|frame| {
            let before = frame.before[seat].holds.get(hold);
            let [was, is] = [before, cargo].map(|cargo| cargo.map_or(0, |cargo| i32::from(cargo.count())));
            Some((frame.logged, cargo.or(before)?.good(), is - was)).filter(|_| is != was)
        });
        Some(Self { seat, hold, cargo, picked: shortcut.map(|(_, picked)| picked), traffic })
    }

    fn draw(&self, t: Text) -> Element {
        let ship = self.seat.index();
        let traffic = self.traffic.map(|(frame, good, change)| {
            once(frame, move || {
                span("traffic")
                    .attr("data-to", ship.to_string())
                    .class("outward", change < 0)
                    .child(captioned(good.name(), signed(change, "+")))
            })
        });
        button("hold", Intent::Point(Thing::Hold(self.seat, self.hold)))
            .class("empty", self.cargo.is_none())
            .class("sixth", self.hold == Hold::SIXTH)
            .class("target", self.picked.is_some())
            .class("picked", self.picked == Some(true))
            .label(t.hold(self.hold, self.cargo))
            .shortcut()
            .child(cargo(self.cargo))
            .child(traffic)
    }
}
