//! The chart. It knows no rules: it is told the race, the landings and the preview.

mod layout;
mod life;
mod minimap;
mod preview;
mod routes;
mod ships;
mod spaces;
mod stills;

use jamaica::app::scene::{Board, Scene};
use jamaica::rules::{Event, Island, Spaces};
use leptos::prelude::*;
pub use preview::PlacedPreview;
pub use stills::{Deal, Excerpt};

use super::kit::{Fresh, classes, select};
use layout::{Layout, bounds, position};
use life::{Gull, OpeningChest, Waves};
use minimap::Minimap;
use preview::{Ends, Pins};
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
    let extent = select(|scene| Some(bounds(island(scene)?, what_matters(scene)?)));
    let extent = move || extent.get().unwrap_or_default();
    let focus = Memo::new(move |_| extent().map(|[least, most]| (least + most) / 2.0));
    // While a route is being chosen, a small chart shrinks until all of it is in sight.
    let is_plotting = select(is_plotting);
    let span = move || {
        let [across, down] = extent().map(|[least, most]| (most - least) as i32);
        is_plotting.get().then(|| format!("--span-x:{across};--span-y:{down}"))
    };
    view! {
        <div class=class style=span>
            <div class="canvas" style=move || position(focus.get())>
                <Fresh of=select(island) let:island>
                    <Scenery island />
                </Fresh>
                <Waves />
                <Routes preview />
                <Ends preview />
                <Fleet />
                <SpaceTokens />
                <OpeningChest />
                <Gull />
                <Pins preview />
            </div>
            <Minimap focus is_plotting />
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

/// Whether the chart shows a preview, or landings to choose among. Nothing may then lie over it.
pub fn is_plotting(scene: &Scene) -> bool {
    scene.offer().is_some_and(|offer| offer.preview().is_some() || offer.landings().next().is_some())
}

/// The spaces that a small screen keeps in sight.
fn what_matters(scene: &Scene) -> Option<Spaces> {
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
        spaces = spaces.union(preview.spaces());
    }
    Some(spaces)
}
