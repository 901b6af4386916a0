//! The layers under the ships: routes, landing rings and moorings.

use std::sync::Arc;

use jamaica::app::Lesson;
use jamaica::app::scene::{ReviewScene, Scene};
use jamaica::rules::{Event, Heading, Island, Phase, Space, Spaces};
use jamaica::seat::{Happening, Leg, Stop};
use leptos::prelude::*;

use super::layout::{Course, Layout, Point, plus};
use super::preview::PlacedPreview;
use crate::ui::kit::{Fresh, classes, select};

#[component]
pub fn Routes(preview: Memo<Option<PlacedPreview>>) -> impl IntoView {
    view! {
        <Fresh of=select(wakes) let((island, legs))>
            <Layer island>
                {legs.into_iter().map(|leg| view! { <RouteLine island leg is_certain=true /> }).collect_view()}
            </Layer>
        </Fresh>
        <Fresh of=preview let:placed>
            <PreviewRoutes placed />
        </Fresh>
        <Fresh of=select(|scene| replay(scene)?.mistake.clone()) let:lesson>
            <ComparedRoutes lesson />
        </Fresh>
        <Fresh of=select(Marks::of) let:marks>
            <MooringsAndLandings marks />
        </Fresh>
    }
}

/// The review, unless a puzzle has the chart.
pub(super) fn replay(scene: &Scene) -> Option<&ReviewScene> {
    scene.review().filter(|review| review.puzzle.is_none())
}

/// The move that is on show, or in a review those of the last turn.
fn wakes(scene: &Scene) -> Option<(&'static Island, Vec<Leg>)> {
    let board = scene.board()?;
    let legs = if let Some(Event::Sailed { route, .. }) = board.event() {
        vec![Leg { phase: board.race.turn.phase, route }]
    } else {
        replay(scene)?.wakes.clone()
    };
    Some((board.race.island(), legs))
}

#[component]
fn Layer(island: &'static Island, #[prop(optional)] is_secret: bool, children: Children) -> impl IntoView {
    let [width, height] = Layout::of(island).stage();
    view! {
        <svg class="routes" viewBox=format!("0 0 {width} {height}") aria-hidden="true" data-secret=is_secret>
            {children()}
        </svg>
    }
    .into_any()
}

/// The better route, and on top of it, more thinly, the one that was played.
#[component]
pub fn ComparedRoutes(lesson: Arc<Lesson>) -> impl IntoView {
    let (island, start) = (lesson.race.island(), lesson.start());
    let traces = lesson.played.clone().map(|played| {
        view! {
            <Trace island start kind="better" legs=lesson.reason.legs.clone() radius=31 />
            <Trace island start kind="as-played" legs=played radius=40 />
        }
    });
    view! { <Layer island>{traces}</Layer> }
}

/// A route that ends in a ring.
#[component]
fn Trace(
    island: &'static Island,
    start: Space,
    kind: &'static str,
    legs: Vec<Leg>,
    radius: i32,
) -> impl IntoView {
    let line: String = legs.iter().map(|leg| Course::new(island, leg.route).path()).collect();
    let end = Layout::of(island).centre(legs.last().map_or(start, |leg| leg.route.to));
    ["trace-edge", "trace"].map(|class| {
        view! {
            <path class=format!("{class} {kind}") d=line.clone() />
            <path class=format!("{class} end {kind}") d=ellipse(end, [radius; 2]) />
        }
    })
}

#[component]
fn PreviewRoutes(placed: PlacedPreview) -> impl IntoView {
    let (preview, island) = (&placed.preview, placed.preview.track.island);
    let lines = |stop: &Stop| {
        let mut fall_backs = stop.claims.iter().filter(|claim| claim.happening == Happening::FallBack);
        let is_certain = fall_backs.any(|&claim| preview.is_certain_harm(claim));
        stop.legs.iter().map(|&leg| view! { <RouteLine island leg is_certain /> }).collect_view()
    };
    let routes = preview.stops.iter().map(lines).collect_view();
    let legs = preview.stops.iter().flat_map(|stop| &stop.legs);
    let rings = legs.map(|leg| view! { <Ring island phase=leg.phase space=leg.route.to /> }).collect_view();
    view! {
        <Layer island is_secret=placed.is_secret>
            {routes}
            {rings}
        </Layer>
    }
}

#[derive(Clone, PartialEq)]
struct Marks {
    island: &'static Island,
    /// Where ships lie, and whether all eyes are on that one.
    moorings: Vec<(Space, bool)>,
    landings: Spaces,
    phase: Phase,
}

impl Marks {
    fn of(scene: &Scene) -> Option<Self> {
        let board = scene.board()?;
        let ships =
            board.race.ships().iter().map(|seat| (board.race[seat].place.space, board.active == Some(seat)));
        Some(Self {
            island: board.race.island(),
            moorings: ships.filter(|&(space, _)| space != Space::HARBOUR).collect(),
            landings: board.landings,
            phase: board.race.turn.phase,
        })
    }
}

#[component]
fn MooringsAndLandings(marks: Marks) -> impl IntoView {
    let Marks { island, moorings, landings, phase } = marks;
    let mooring = move |(space, is_active)| {
        let at = plus(Layout::of(island).centre(space), [0.0, 7.0]);
        view! { <path class=classes("mooring", &[("active", is_active)]) d=ellipse(at, [32, 17]) /> }
    };
    view! {
        <Layer island>
            {moorings.into_iter().map(mooring).collect_view()}
            {landings.iter().map(|space| view! { <Ring island phase space /> }).collect_view()}
        </Layer>
    }
}

#[component]
fn RouteLine(
    island: &'static Island,
    leg: Leg,
    /// A fall-back is red only if nothing avoids it.
    is_certain: bool,
) -> impl IntoView {
    let course = Course::new(island, leg.route);
    let falls_back = leg.route.heading == Heading::FallBack;
    let kind = [
        ("evening", leg.phase == Phase::Evening),
        ("fall-back", falls_back),
        ("harm", falls_back && is_certain),
    ];
    let line = course.path();
    let arrows: String = (0..course.spaces()).map(|space| arrowhead(&course, space as f32 + 0.5)).collect();
    view! {
        <path class=classes("route-edge", &kind) d=line.clone() />
        <path class=classes("route", &kind) d=line />
        <path class=classes("route-arrows", &kind) d=arrows />
    }
}

/// The outline of an arrow that points along the course, after so many spaces.
fn arrowhead(course: &Course, spaces: f32) -> String {
    let ([x, y], [next_x, next_y]) = (course.after(spaces), course.after(spaces + 0.05));
    let (sin, cos) = (next_y - y).atan2(next_x - x).sin_cos();
    let corner = |(command, ahead, aside): (&str, f32, f32)| {
        format!("{command}{:.0},{:.0}", x + ahead * cos - aside * sin, y + ahead * sin + aside * cos)
    };
    [("M", -5.0, -7.0), ("L", 6.0, 0.0), ("L", -5.0, 7.0), ("L", -2.0, 0.0)].map(corner).concat()
}

#[component]
fn Ring(island: &'static Island, phase: Phase, space: Space) -> impl IntoView {
    let radii = if space == Space::HARBOUR { [52, 44] } else { [29, 29] };
    let class = classes("ring", &[("evening", phase == Phase::Evening)]);
    view! { <path class=class d=ellipse(Layout::of(island).centre(space), radii) /> }
}

/// As the `d` of an SVG path.
fn ellipse([x, y]: Point, [across, up]: [i32; 2]) -> String {
    let arc = |sweep| format!("a{across},{up} 0 1 0 {sweep},0");
    format!("M{},{}{}{}", x as i32 - across, y as i32, arc(2 * across), arc(-2 * across))
}
