//! The chart. It knows no rules: it is told the race, the choices and the preview.

mod callouts;
mod layout;
mod routes;
mod ships;
mod spaces;

use std::sync::LazyLock;

use jamaica::rules::Event;
use layout::{ISLAND, Point, position};
use leptos::prelude::*;
pub use spaces::token;

use super::parts::{Button, all, classes, crest, icon};
use super::state::{Scene, t};

/// On a small screen the chart pans, unless this is set.
static WHOLE: LazyLock<ArcRwSignal<bool>> = LazyLock::new(ArcRwSignal::default);

pub fn board(scene: &Scene) -> AnyView {
    let focus = focus(scene);
    let callouts =
        scene.preview().map(|preview| callouts::place(preview, &scene.crew, focus)).unwrap_or_default();
    let whole = WHOLE.get();
    let crests = all(scene.race.ships().iter().map(|seat| {
        view! {
            <span class="at" style=position(layout::berth(&scene.race, seat).at)>
                {icon(crest(scene.crew[seat].colour))}
            </span>
        }
    }));
    view! {
        <div
            class=classes("chart", &[("whole", whole), ("follows", scene.frame.is_some())])
            style=position(focus)
        >
            <div class="stage">
                <img class="scenery" src="art/board.svg" alt="" />
                {routes::routes(scene, &callouts)}
                {ships::fleet(scene)}
                {spaces::spaces(scene)}
                {callouts::callouts(scene, &callouts)}
            </div>
            <Button
                class=classes("minimap", &[("west", focus[0] > ISLAND[0])])
                label=if whole { t().close_chart() } else { t().whole_chart() }
                testid="minimap"
                press=move || WHOLE.set(!whole)
            >
                {crests}
            </Button>
        </div>
    }
    .into_any()
}

/// The class that puts a note along the edge of the chart that is further from what matters now.
pub fn far_edge(scene: &Scene) -> &'static str {
    if scene.race.battle.is_some() || focus(scene)[1] > ISLAND[1] { "aloft" } else { "alow" }
}

/// The middle of what matters now, which a small screen keeps in sight.
fn focus(scene: &Scene) -> Point {
    let ship = scene.active().unwrap_or(scene.race.turn.ship);
    let mut points = vec![layout::centre(scene.race[ship].place.space)];
    if let Some(Event::Sailed { from, .. }) = scene.event() {
        points.push(layout::centre(from));
    }
    points.extend(scene.race.landings().iter().filter(|_| scene.offer.is_some()).map(layout::centre));
    let stops = scene.preview().into_iter().flat_map(|preview| &preview.stops);
    points.extend(stops.map(|stop| layout::centre(stop.space)));
    [0, 1].map(|axis| {
        let along = points.iter().map(|point| point[axis]);
        (along.clone().fold(f32::MAX, f32::min) + along.fold(f32::MIN, f32::max)) / 2.0
    })
}
