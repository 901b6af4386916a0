//! The layer under the ships: routes, landing rings, moorings, and the lines to the callouts.

use jamaica::app::scene::Scene;
use jamaica::rules::{Event, Heading, Phase, Space, Spaces};
use jamaica::seat::Leg;
use jamaica::text::Text;

use super::callouts::Shown;
use super::layout::{self, Course, Point, STAGE};
use crate::ui::kit::{Markup, all, classes, keeps_secrets, part, path, svg};

pub fn routes() -> Markup {
    all([
        part(wake, |&(leg, to), _| layer(false, route(leg, to))),
        part(Shown::of, preview),
        part(Marks::of, Marks::draw),
    ])
}

fn layer(is_secret: bool, content: Markup) -> Markup {
    let view_box = format!("0 0 {} {}", STAGE[0] as i32, STAGE[1] as i32);
    let secret = (is_secret && keeps_secrets()).then(|| ("data-secret", String::new()));
    svg([("class", "routes".into()), ("viewBox", view_box)].into_iter().chain(secret).collect(), content)
}

/// The move that is on show.
fn wake(scene: &Scene) -> Option<(Leg, Space)> {
    let frame = scene.board.as_ref()?.frame?;
    let Event::Sailed { from, to, heading, .. } = frame.event else { return None };
    Some((Leg { phase: frame.race.turn.phase, from, heading }, to))
}

fn preview(shown: &Shown, t: Text) -> Markup {
    let stops = &shown.preview.stops;
    let legs = || stops.iter().flat_map(|stop| stop.legs.iter().map(|&leg| (leg, stop.space)));
    let pointers = stops.iter().zip(shown.places(t)).map(|(stop, place)| {
        let [[x, y], [to_x, to_y]] =
            [layout::centre(stop.space), place.at].map(|point| point.map(|along| along as i32));
        path("pointer".into(), format!("M{x},{y}L{to_x},{to_y}"))
    });
    let routes = all(legs().map(|(leg, to)| route(leg, to)));
    layer(shown.is_secret, all([routes, all(pointers), all(legs().map(|(leg, to)| ring(leg.phase, to)))]))
}

#[derive(PartialEq)]
struct Marks {
    /// Where ships lie, and whether all eyes are on that one.
    moorings: Vec<(Space, bool)>,
    landings: Spaces,
    phase: Phase,
}

impl Marks {
    fn of(scene: &Scene) -> Option<Self> {
        let board = scene.board.as_ref()?;
        let ships =
            board.race.ships().iter().map(|seat| (board.race[seat].place.space, board.active == Some(seat)));
        let moorings = ships.filter(|&(space, _)| space != Space::PORT_ROYAL).collect();
        Some(Self { moorings, landings: board.landings, phase: board.race.turn.phase })
    }

    fn draw(&self, _: Text) -> Markup {
        let mooring = |&(space, active): &(Space, bool)| {
            ellipse(
                classes("mooring", &[("active", active)]),
                layout::plus(layout::centre(space), [0.0, 7.0]),
                [32, 17],
            )
        };
        let landings = self.landings.iter().map(|space| ring(self.phase, space));
        layer(false, all([all(self.moorings.iter().map(mooring)), all(landings)]))
    }
}

fn route(Leg { phase, from, heading }: Leg, to: Space) -> Markup {
    let course = Course::new(from, to, heading);
    let kind =
        classes("", &[("evening", phase == Phase::Evening), ("fall-back", heading == Heading::FallBack)]);
    let arrows = (0..course.spaces()).map(|space| arrowhead(&course, space as f32 + 0.5)).collect();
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

fn ring(phase: Phase, space: Space) -> Markup {
    let radii = if space == Space::PORT_ROYAL { [52, 44] } else { [29, 29] };
    ellipse(classes("ring", &[("evening", phase == Phase::Evening)]), layout::centre(space), radii)
}

fn ellipse(class: String, [x, y]: Point, [across, up]: [i32; 2]) -> Markup {
    let arc = |sweep| format!("a{across},{up} 0 1 0 {sweep},0");
    path(class, format!("M{},{}{}{}", x as i32 - across, y as i32, arc(2 * across), arc(-2 * across)))
}
