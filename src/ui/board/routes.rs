//! The layer under the ships: routes, landing rings, moorings, and the lines to the callouts.

use jamaica::rules::{Event, Heading, Phase, Space};
use leptos::prelude::*;

use super::callouts::Callout;
use super::layout::{self, Course, Point};
use crate::ui::parts::{all, classes};
use crate::ui::state::Scene;

pub fn routes(scene: &Scene, callouts: &[Callout]) -> AnyView {
    let race = &scene.race;
    let moorings =
        race.ships().iter().filter(|&seat| race[seat].place.space != Space::PORT_ROYAL).map(|seat| {
            let class = classes("mooring", &[("active", scene.active() == Some(seat))]);
            ellipse(class, layout::plus(layout::centre(race[seat].place.space), [0.0, 7.0]), [32, 17])
        });
    let wake = match scene.event() {
        Some(Event::Sailed { from, to, heading, .. }) => Some(route(race.turn.phase, from, to, heading)),
        _ => None,
    };
    let landings =
        race.landings().iter().filter(|_| scene.offer.is_some()).map(|space| ring(race.turn.phase, space));

    let stops = scene.preview().into_iter().flat_map(|preview| &preview.stops);
    let legs: Vec<_> = stops.filter_map(|stop| Some((stop.leg?, stop.space))).collect();
    let lines = callouts.iter().map(|callout| {
        let [[x, y], [to_x, to_y]] =
            [layout::centre(callout.stop.space), callout.at].map(|point| point.map(|along| along as i32));
        path("pointer".into(), format!("M{x},{y}L{to_x},{to_y}"))
    });
    let preview = (!callouts.is_empty()).then(|| {
        view! {
            <g data-secret=scene.is_private()>
                {all(legs.iter().map(|&((phase, from, heading), to)| route(phase, from, to, heading)))}
                {all(lines)}
                {all(legs.iter().map(|&((phase, ..), to)| ring(phase, to)))}
            </g>
        }
    });
    view! {
        <svg class="routes" viewBox="0 0 1024 540" aria-hidden="true">
            {all(wake)}
            {all(preview)}
            {all(moorings)}
            {all(landings)}
        </svg>
    }
    .into_any()
}

fn route(phase: Phase, from: Space, to: Space, heading: Heading) -> AnyView {
    let course = Course::new(from, to, heading);
    let kind =
        classes("", &[("evening", phase == Phase::Evening), ("fall-back", heading == Heading::FallBack)]);
    let arrows = (0..course.spaces())
        .fold(String::new(), |arrows, space| arrows + &arrowhead(&course, space as f32 + 0.5));
    all([("route-edge", course.path()), ("route", course.path()), ("route-arrows", arrows)]
        .map(|(class, d)| path(format!("{class}{kind}"), d)))
}

fn arrowhead(course: &Course, spaces: f32) -> String {
    let ([x, y], [next_x, next_y]) = (course.after(spaces), course.after(spaces + 0.05));
    let length = ((next_x - x).powi(2) + (next_y - y).powi(2)).sqrt().max(0.01);
    let (cos, sin) = ((next_x - x) / length, (next_y - y) / length);
    let corners = [("M", -5.0, -7.0), ("L", 6.0, 0.0), ("L", -5.0, 7.0), ("L", -2.0, 0.0)];
    corners.into_iter().fold(String::new(), |d, (command, ahead, aside)| {
        d + &format!(
            "{command}{},{}",
            (x + ahead * cos - aside * sin) as i32,
            (y + ahead * sin + aside * cos) as i32
        )
    })
}

fn ring(phase: Phase, space: Space) -> AnyView {
    let radii = if space == Space::PORT_ROYAL { [52, 44] } else { [29, 29] };
    ellipse(classes("ring", &[("evening", phase == Phase::Evening)]), layout::centre(space), radii)
}

fn ellipse(class: String, [x, y]: Point, [across, up]: [i32; 2]) -> AnyView {
    let arc = |sweep| format!("a{across},{up} 0 1 0 {sweep},0");
    path(class, format!("M{},{}{}{}", x as i32 - across, y as i32, arc(2 * across), arc(-2 * across)))
}

fn path(class: String, d: String) -> AnyView {
    view! { <path class=class d=d /> }.into_any()
}
