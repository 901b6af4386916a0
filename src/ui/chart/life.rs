//! What makes the chart look alive, and says nothing that is not said elsewhere.

use jamaica::app::scene::Scene;
use jamaica::rules::Event;

use super::layout::{Layout, position};
use crate::ui::kit::{Element, Markup, div, icon_of, once, part, span};

pub fn waves() -> Element {
    div("waves").children((0..5).map(|_| span("wave").icon("wave")))
}

pub fn gull() -> Element {
    div("gull").child(span("").icon("gull"))
}

/// It looks the same whatever is in it.
pub fn chest() -> Markup {
    let plundered = |scene: &Scene| {
        let frame = scene.board.as_ref()?.frame?;
        let Event::Found { ship, .. } = frame.event else { return None };
        Some((frame.logged, Layout::of(frame.race.island()).centre(frame.race[ship].place.space)))
    };
    part(plundered, |&(frame, at), _| {
        once(frame, move || {
            let pieces = ["glow", "box", "lid"]
                .map(|piece| span(piece).child(icon_of("i", &format!("chest-{piece}"))));
            span("opening at").attr("style", position(at)).children(pieces)
        })
    })
}
