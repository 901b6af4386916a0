//! The chart. It knows no rules: it is told the race, the landings and the preview.

mod callouts;
mod layout;
mod life;
mod minimap;
mod placing;
mod routes;
mod ships;
mod spaces;
mod stills;

pub use callouts::{Callouts, PlacedPreview};
use jamaica::app::scene::{Board, Scene};
use jamaica::rules::{Event, Island};
use leptos::prelude::*;
pub use stills::{Deal, Excerpt};

use super::kit::{Fresh, classes, select};
use callouts::Pins;
use layout::{Layout, Point, bounds, position};
use life::{Gull, OpeningChest, Waves};
use minimap::Minimap;
use routes::Routes;
use ships::Fleet;
use spaces::SpaceTokens;
use stills::Scenery;

#[component]
pub fn Chart(preview: Memo<Option<PlacedPreview>>) -> impl IntoView {
    let class = select(|scene| {
        let board = scene.board();
        let extras = [
            ("whole", board.is_some_and(|board| board.zoomed_out || fits_a_phone(board))),
            ("follows", board.is_some_and(|board| board.frame.is_some())),
            ("lively", scene.decoration_moves),
        ];
        classes("chart", &extras)
    });
    let focus = select(|scene| focus(scene).unwrap_or_default());
    view! {
        <div class=class>
            <div class="canvas" style=move || position(focus.get())>
                <Fresh of=select(island) let:island>
                    <Scenery island />
                </Fresh>
                <Waves />
                <Routes preview />
                <Fleet />
                <SpaceTokens />
                <OpeningChest />
                <Gull />
                <Pins preview />
            </div>
            <Minimap focus />
        </div>
    }
    .into_any()
}

/// The style for an element that has the chart in it.
pub fn chart_style(scene: &Scene) -> String {
    island(scene).map(layout::canvas_style).unwrap_or_default()
}

fn island(scene: &Scene) -> Option<&'static Island> {
    Some(scene.board()?.race.island())
}

pub fn fits_a_phone(board: &Board) -> bool {
    Layout::of(board.race.island()).fits_a_phone()
}

/// The middle of what matters now, which a small screen keeps in sight.
fn focus(scene: &Scene) -> Option<Point> {
    let board = scene.board()?;
    let ship = board.active.unwrap_or(board.race.turn.ship);
    let mut spaces = board.landings.with(board.race[ship].place.space);
    if let Some(Event::Sailed { route, .. }) = board.event() {
        spaces = spaces.with(route.from);
    }
    if let Some(lesson) = routes::replay(scene).and_then(|review| review.mistake.as_ref()) {
        spaces = stills::spaces_of(lesson);
    }
    if let Some(preview) = scene.offer().and_then(|offer| offer.preview()) {
        spaces = spaces.union(preview.stops.iter().map(|stop| stop.space).collect());
    }
    Some(bounds(board.race.island(), spaces).map(|[least, most]| (least + most) / 2.0))
}
