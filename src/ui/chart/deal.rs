//! A track with no race on it, for the first screen.

use jamaica::rules::{Space, Track};
use jamaica::text::Text;

use super::layout::{Layout, canvas_style, position, scenery};
use crate::ui::kit::{Element, div, picture, site, span};

pub fn deal(track: &Track, t: Text) -> Element {
    let (layout, spaces) = (Layout::of(track.island), track.island.spaces().without(Space::HARBOUR));
    let token = |space| {
        let name = if track.lairs().contains(space) { "lair-full".into() } else { site(track, space) };
        span("space at").attr("style", position(layout.centre(space))).icon(&name)
    };
    let in_words: Vec<_> = spaces.iter().map(|space| t.space(track, space)).collect();
    picture("deal", in_words.join(", "))
        .attr("style", canvas_style(track.island))
        .testid("deal")
        .child(div("canvas").child(scenery(track.island)).children(spaces.iter().map(token)))
}
