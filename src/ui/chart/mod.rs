//! The chart. It knows no rules: it is told the race, the landings and the preview.

mod callouts;
mod deal;
mod excerpt;
mod layout;
mod life;
mod placing;
mod routes;
mod ships;
mod spaces;

pub use callouts::callouts;
pub use deal::deal;
pub use excerpt::excerpt;
use jamaica::app::Intent;
use jamaica::app::scene::{Board, Scene};
use jamaica::record::Colour;
use jamaica::rules::{Event, Island};
use jamaica::text::Text;
use layout::{Layout, Point, bounds, position, scenery};

use super::kit::{Element, button, classes, crest, div, part, span};

pub fn chart() -> Element {
    let class = |scene: &Scene| {
        let is = |test: fn(&Board) -> bool| scene.board.as_ref().is_some_and(test);
        classes(
            "chart",
            &[
                ("whole", is(|board| board.zoomed_out || fits_a_phone(board))),
                ("follows", is(|board| board.frame.is_some())),
                ("lively", scene.decoration_moves),
            ],
        )
    };
    let canvas = div("canvas")
        .live("style", |scene| position(focus(scene).unwrap_or_default()))
        .child(part(island, |island, _| scenery(island)))
        .child(life::waves())
        .child(routes::routes())
        .child(ships::fleet())
        .child(spaces::spaces())
        .child(life::chest())
        .child(life::gull())
        .child(callouts::pins());
    div("").live("class", class).child(canvas).child(part(Minimap::of, Minimap::draw))
}

/// The style for an element that has the chart in it.
pub fn chart_style(scene: &Scene) -> String {
    island(scene).map(layout::canvas_style).unwrap_or_default()
}

fn island(scene: &Scene) -> Option<&'static Island> {
    Some(scene.board.as_ref()?.race.island())
}

pub fn fits_a_phone(board: &Board) -> bool {
    Layout::of(board.race.island()).fits_a_phone()
}

/// The middle of what matters now, which a small screen keeps in sight.
fn focus(scene: &Scene) -> Option<Point> {
    let board = scene.board.as_ref()?;
    let mut spaces =
        board.landings.with(board.race[board.active.unwrap_or(board.race.turn.ship)].place.space);
    if let Some(Event::Sailed { route, .. }) = board.frame.map(|frame| frame.event) {
        spaces = spaces.with(route.from);
    }
    if let Some(lesson) = routes::replay(scene).and_then(|it| it.mistake.as_ref()) {
        spaces = excerpt::spaces_of(lesson);
    }
    let stops = board.offer.iter().flat_map(|offer| offer.preview()).flat_map(|preview| &preview.stops);
    let spaces = spaces.union(stops.map(|stop| stop.space).collect());
    Some(bounds(board.race.island(), spaces).map(|[least, most]| (least + most) / 2.0))
}

/// On a small screen the chart pans, and this shows the whole of it.
#[derive(PartialEq)]
struct Minimap {
    ships: Vec<(Point, Colour)>,
    is_west: bool,
    zoomed_out: bool,
}

impl Minimap {
    fn of(scene: &Scene) -> Option<Self> {
        let board = scene.board.as_ref().filter(|board| !fits_a_phone(board))?;
        let ship = |seat| (layout::berth(&board.race, seat).at, board.crew[seat].colour);
        let ships = board.race.ships().iter().map(ship).collect();
        Some(Self {
            ships,
            is_west: focus(scene)?[0] > Layout::of(board.race.island()).middle()[0],
            zoomed_out: board.zoomed_out,
        })
    }

    fn draw(&self, t: Text) -> Element {
        button("minimap", Intent::ToggleZoom)
            .class("west", self.is_west)
            .label(if self.zoomed_out { t.close_chart() } else { t.whole_chart() })
            .testid("minimap")
            .children(
                self.ships
                    .iter()
                    .map(|&(at, colour)| span("at").attr("style", position(at)).icon(&crest(colour))),
            )
    }
}
