//! The notes on the chart that say what happens at each stop of a preview.

use jamaica::rules::Phase;
use jamaica::table::{Happening, Preview, Stop};
use jamaica::text::Crew;
use leptos::prelude::*;

use super::layout::{self, ISLAND, Point, STAGE, plus, position};
use crate::browser::page;
use crate::ui::crew::stowage;
use crate::ui::parts::{Icon, all, classes, icon, inline, span};
use crate::ui::state::{Scene, t};

/// Half the size of the part of a ring that should stay in sight.
const RING: Point = [26.0, 26.0];
/// And of a space on the way.
const ROUTE: Point = [12.0, 12.0];
/// About so many letters fit on a line.
const LINE: usize = 17;

pub struct Callout<'a> {
    pub stop: &'a Stop,
    pub at: Point,
}

/// The part of the chart that this screen shows, as `style/board.css` lays it out.
struct Sight {
    west: f32,
    east: f32,
    /// Type has a least size, so on a small chart a callout takes this many times the room.
    swell: f32,
    /// What floats over the chart: each thing's middle, and half its size.
    covered: Vec<(Point, Point)>,
}

impl Sight {
    fn around(focus: Point) -> Self {
        let [width, height] = page::size();
        let pixel = (width / STAGE[0]).min((height - 228.0) / STAGE[1]).clamp(0.78, 1.0);
        let span = if width.min(height) <= 614.0 { width.min(440.0) / pixel } else { STAGE[0] };
        let west = (focus[0] - span / 2.0).min(STAGE[0] - span).max(0.0);
        let east = west + span;
        let mut covered = vec![([west + 32.0, 100.0], [32.0, 100.0])];
        if span < STAGE[0] {
            let minimap = if focus[0] > ISLAND[0] { west + 70.0 } else { east - 70.0 };
            covered.push(([minimap, STAGE[1] - 40.0], [70.0, 40.0]));
        }
        Self { west, east, swell: 1.0 / pixel, covered }
    }

    /// The nearest point to `at` where something that reaches so far is wholly in sight.
    fn hold(&self, [x, y]: Point, [across, up]: Point) -> Point {
        [x.max(self.west + across).min(self.east - across), y.max(up).min(STAGE[1] - up)]
    }
}

/// Half the width and height that `style/callouts.css` gives a callout on the full-size chart.
fn reach(stop: &Stop, crew: &Crew) -> Point {
    let lengths =
        stop.happenings.iter().map(|&(_, happening)| t().happening(happening, crew).chars().count());
    let (longest, lines) =
        lengths.fold((0, 0), |(longest, lines), length| (length.max(longest), lines + length.div_ceil(LINE)));
    let (least, holds) = if stop.holds.is_some() { (74.0, 12.0) } else { (0.0, 0.0) };
    [(26.0 + 3.2 * longest as f32).clamp(least, 88.0), 6.0 + 8.5 * lines as f32 + holds]
}

/// Puts each callout as near to its space as the rings, the routes and the earlier callouts allow.
pub fn place<'a>(preview: &'a Preview, crew: &Crew, focus: Point) -> Vec<Callout<'a>> {
    let sight = Sight::around(focus);
    let mut taken = sight.covered.clone();
    for stop in &preview.stops {
        taken.push((layout::centre(stop.space), RING));
        if let Some((_, from, heading)) = stop.leg {
            taken.push((layout::centre(from), RING));
            taken.extend(from.route(stop.space, heading).iter().map(|&space| (layout::centre(space), ROUTE)));
        }
    }
    let callouts = preview.stops.iter().map(|stop| {
        let reach = reach(stop, crew).map(|half| half * sight.swell);
        let wish = layout::tag(stop.space);
        let badness = |at: Point| {
            let overlap = |&(other, size): &(Point, Point)| -> f32 {
                let along =
                    |axis: usize| (reach[axis] + size[axis] - (at[axis] - other[axis]).abs()).max(0.0);
                along(0) * along(1)
            };
            let far = (at[0] - wish[0]).powi(2) * 1.5 + (at[1] - wish[1]).powi(2);
            (far + 400.0 * taken.iter().map(overlap).sum::<f32>()) as u32
        };
        let grid = (-16..=16).flat_map(|row| {
            (-8..=8).map(move |column| plus(wish, [column as f32 * 24.0, row as f32 * 18.0]))
        });
        let at = grid.map(|at| sight.hold(at, reach)).min_by_key(|&at| badness(at)).unwrap_or(wish);
        taken.push((at, reach));
        Callout { stop, at }
    });
    callouts.collect()
}

pub fn callouts(scene: &Scene, callouts: &[Callout]) -> AnyView {
    all(callouts.iter().map(|&Callout { stop, at }| {
        let line = |&(phase, happening): &(Phase, Happening)| {
            let (sign, class) = if phase == Phase::Morning { ("sun", "i") } else { ("moon", "i night") };
            let mark = happening
                .is_trouble()
                .then(|| icon(if happening.is_battle() { "battle" } else { "warning" }));
            let sign = view! { <Icon name=sign class /> }.into_any();
            inline("line", all([sign, span("", t().happening(happening, &scene.crew)), all(mark)]))
        };
        let trouble = stop.happenings.iter().any(|(_, happening)| happening.is_trouble());
        view! {
            <p
                class=classes("callout at", &[("alert", trouble)])
                style=position(at)
                data-secret=scene.is_private()
            >
                {all(stop.happenings.iter().map(line))}
                {all(stop.holds.map(stowage))}
            </p>
        }
    }))
}
