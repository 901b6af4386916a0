//! The layer under the ships: routes, landing rings, moorings, and the lines to the callouts.

use jamaica::app::Lesson;
use jamaica::app::scene::{Review, Scene};
use jamaica::rules::{Event, Heading, Island, Phase, Space, Spaces};
use jamaica::seat::Leg;
use jamaica::text::Text;

use super::callouts::Shown;
use super::layout::{Course, Layout, Point, plus};
use crate::ui::kit::{Markup, all, classes, keeps_secrets, part, path, svg};

pub fn routes() -> Markup {
    all([
        part(wake, |&(island, leg), _| layer(island, false, route(island, leg))),
        part(Shown::of, preview),
        part(|scene| replay(scene)?.mistake.clone(), |lesson, _| compared(lesson)),
        part(wakes, |(island, legs), _| {
            layer(island, false, all(legs.iter().map(|&leg| route(island, leg))))
        }),
        part(Marks::of, Marks::draw),
    ])
}

fn layer(island: &Island, is_secret: bool, content: Markup) -> Markup {
    let [width, height] = Layout::of(island).stage();
    let view_box = format!("0 0 {} {}", width as i32, height as i32);
    let secret = (is_secret && keeps_secrets()).then(|| ("data-secret", String::new()));
    svg([("class", "routes".into()), ("viewBox", view_box)].into_iter().chain(secret).collect(), content)
}

/// The move that is on show.
fn wake(scene: &Scene) -> Option<(&'static Island, Leg)> {
    let frame = scene.board.as_ref()?.frame?;
    let Event::Sailed { route, .. } = frame.event else { return None };
    Some((frame.race.island(), Leg { phase: frame.race.turn.phase, route }))
}

/// The review, unless a puzzle has the chart.
pub(super) fn replay(scene: &Scene) -> Option<&Review> {
    scene.review.as_ref().filter(|review| review.puzzle.is_none())
}

fn wakes(scene: &Scene) -> Option<(&'static Island, Vec<Leg>)> {
    Some((scene.board.as_ref()?.race.island(), replay(scene)?.wakes.clone()))
}

/// The better route, and on top of it, more thinly, the one that was played. Each ends in a ring.
pub(super) fn compared(lesson: &Lesson) -> Markup {
    let (race, island) = (&lesson.race, lesson.race.island());
    let start = race[race.acting_ship().unwrap_or(lesson.seat)].place.space;
    let trace = |kind: &str, legs: &[Leg], radius| {
        let d: String = legs.iter().map(|leg| Course::new(island, leg.route).path()).collect();
        let end = Layout::of(island).centre(legs.last().map_or(start, |leg| leg.route.to));
        all(["trace-edge", "trace"].map(|class| {
            all([
                path(format!("{class} {kind}"), d.clone()),
                ellipse(format!("{class} end {kind}"), end, [radius; 2]),
            ])
        }))
    };
    let traces = lesson
        .played
        .as_ref()
        .map(|played| all([trace("better", &lesson.reason.legs, 31), trace("as-played", played, 40)]));
    layer(island, false, traces.into())
}

fn preview(shown: &Shown, t: Text) -> Markup {
    let (stops, island) = (&shown.preview.stops, shown.preview.track.island);
    let legs = || stops.iter().flat_map(|stop| &stop.legs);
    let pointers = stops.iter().zip(shown.places(t)).map(|(stop, place)| {
        let [[x, y], [to_x, to_y]] =
            [Layout::of(island).centre(stop.space), place.at].map(|point| point.map(|along| along as i32));
        path("pointer".into(), format!("M{x},{y}L{to_x},{to_y}"))
    });
    let routes = all(legs().map(|&leg| route(island, leg)));
    let rings = all(legs().map(|leg| ring(island, leg.phase, leg.route.to)));
    layer(island, shown.is_secret, all([routes, all(pointers), rings]))
}

#[derive(PartialEq)]
struct Marks {
    island: &'static Island,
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
        let moorings = ships.filter(|&(space, _)| space != Space::HARBOUR).collect();
        Some(Self {
            island: board.race.island(),
            moorings,
            landings: board.landings,
            phase: board.race.turn.phase,
        })
    }

    fn draw(&self, _: Text) -> Markup {
        let mooring = |&(space, active): &(Space, bool)| {
            ellipse(
                classes("mooring", &[("active", active)]),
                plus(Layout::of(self.island).centre(space), [0.0, 7.0]),
                [32, 17],
            )
        };
        let landings = self.landings.iter().map(|space| ring(self.island, self.phase, space));
        layer(self.island, false, all([all(self.moorings.iter().map(mooring)), all(landings)]))
    }
}

fn route(island: &Island, Leg { phase, route }: Leg) -> Markup {
    let course = Course::new(island, route);
    let kind = classes(
        "",
        &[("evening", phase == Phase::Evening), ("fall-back", route.heading == Heading::FallBack)],
    );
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

fn ring(island: &Island, phase: Phase, space: Space) -> Markup {
    let radii = if space == Space::HARBOUR { [52, 44] } else { [29, 29] };
    ellipse(classes("ring", &[("evening", phase == Phase::Evening)]), Layout::of(island).centre(space), radii)
}

fn ellipse(class: String, [x, y]: Point, [across, up]: [i32; 2]) -> Markup {
    let arc = |sweep| format!("a{across},{up} 0 1 0 {sweep},0");
    path(class, format!("M{},{}{}{}", x as i32 - across, y as i32, arc(2 * across), arc(-2 * across)))
}
