//! What has befallen a ship since its player last had the device. It is read during the hand-over.

use std::sync::Arc;

use jamaica::app::Entry;
use jamaica::app::scene::Scene;
use jamaica::rules::Seat;
use jamaica::text::{Crew, Text};

use crate::ui::kit::{Element, Markup, div, element, part};

pub fn recap() -> Markup {
    let befallen = |scene: &Scene| {
        let (board, play) = scene.playing().filter(|(_, play)| !play.recap.is_empty())?;
        Some((board.active?, play.recap.clone(), board.crew.clone()))
    };
    part(befallen, draw)
}

fn draw((seat, entries, crew): &(Seat, Vec<Entry>, Arc<Crew>), t: Text) -> Element {
    let lines = entries.iter().map(|&entry| element("li", "").text(t.entry(entry, crew)));
    let heading = element("h2", "").text(t.recap(crew.name(*seat)));
    div("recap paper").testid("recap").child(heading).child(element("ul", "").children(lines))
}
