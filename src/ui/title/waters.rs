//! Where the next race goes: the island, and whether its waters are shuffled.

use jamaica::app::SetupChange;
use jamaica::rules::{Island, Track};
use jamaica::text::Text;

use crate::ui::chart::deal;
use crate::ui::kit::{Element, button, div, element, span, words};

pub fn islands((track, islands): &(Track, Vec<(&'static Island, u32)>), t: Text) -> Element {
    let islands = islands.iter().map(|&(island, minutes)| {
        let picture = format!("art/{}-small.svg", island.data.id);
        button("", SetupChange::Island(island))
            .child(element("img", "").attr("src", picture).attr("alt", ""))
            .child(
                span("")
                    .child(words("", island.data.name))
                    .child(words("minutes", t.island_minutes(minutes))),
            )
            .pressed(island == track.island)
            .testid(&format!("island-{}", island.data.id))
    });
    let shuffle = button("shuffle", SetupChange::Shuffle(!track.is_shuffled()))
        .caption(t.shuffle())
        .pressed(track.is_shuffled())
        .testid("shuffle");
    div("presets islands paper").role("group").label(t.island()).children(islands).child(shuffle)
}

pub fn shuffled(track: &Track, t: Text) -> Element {
    let again =
        button("btn quiet", SetupChange::Shuffle(true)).caption(t.shuffle_again()).testid("shuffle-again");
    div("dealt paper").child(deal(track, t)).child(again)
}
