//! The notes on the chart that say what happens at each stop of a preview.

use jamaica::rules::Phase;
use jamaica::table::{Happening, Preview, Stop};
use jamaica::text::Crew;
use leptos::prelude::*;

use super::layout::{self, Point, STAGE, plus, position};
use crate::ui::crew::stowage;
use crate::ui::parts::{Icon, all, classes, icon, inline, span};
use crate::ui::state::{Scene, t};

/// Half the size of the part of a ring that should stay in sight.
const RING: Point = [26.0, 26.0];
/// And of a space on the way.
const ROUTE: Point = [12.0, 12.0];
/// About so many letters fit on a line.
const LINE: usize = 20;

pub struct Callout<'a> {
    pub stop: &'a Stop,
    pub at: Point,
    /// Half its width and height, at the largest that `style/callouts.css` draws it.
    reach: Point,
}

impl Callout<'_> {
    /// Two opposite corners, and its space.
    pub fn corners(&self) -> [Point; 3] {
        [
            plus(self.at, self.reach),
            plus(self.at, self.reach.map(|half| -half)),
            layout::centre(self.stop.space),
        ]
    }
}

/// Puts each callout as near to its space as the rings, the routes and the earlier callouts allow.
pub fn place<'a>(preview: &'a Preview, crew: &Crew) -> Vec<Callout<'a>> {
    let mut taken: Vec<_> = preview.stops.iter().map(|stop| (layout::centre(stop.space), RING)).collect();
    let passed = preview
        .stops
        .iter()
        .filter_map(|stop| stop.leg.map(|(_, from, heading)| (from, stop.space, heading)));
    let spaces = passed.flat_map(|(from, to, heading)| from.route(to, heading).into_iter().chain([from]));
    taken.extend(spaces.map(|space| (layout::centre(space), ROUTE)));
    let callouts = preview.stops.iter().map(|stop| {
        let length = |&(_, happening): &(Phase, Happening)| t().happening(happening, crew).chars().count();
        let lines: usize = stop.happenings.iter().map(|line| length(line).div_ceil(LINE)).sum();
        let reach = [86.0, 6.0 + 10.0 * lines as f32 + if stop.holds.is_some() { 12.0 } else { 0.0 }];
        let wish = layout::tag(stop.space);
        let badness = |at: Point| {
            let overlap = |&(other, size): &(Point, Point)| -> f32 {
                [0, 1]
                    .map(|axis| (reach[axis] + size[axis] - (at[axis] - other[axis]).abs()).max(0.0))
                    .into_iter()
                    .product()
            };
            let far = (at[0] - wish[0]).powi(2) * 1.5 + (at[1] - wish[1]).powi(2);
            (far + 400.0 * taken.iter().map(overlap).sum::<f32>()) as u32
        };
        let grid = (-10..=10).flat_map(|row| {
            (-8..=8).map(move |column| plus(wish, [column as f32 * 24.0, row as f32 * 18.0]))
        });
        let inside =
            grid.map(|at| [0, 1].map(|axis| at[axis].max(reach[axis]).min(STAGE[axis] - reach[axis])));
        let at = inside.min_by_key(|&at| badness(at)).unwrap_or(wish);
        taken.push((at, reach));
        Callout { stop, at, reach }
    });
    callouts.collect()
}

pub fn callouts(scene: &Scene, callouts: &[Callout]) -> AnyView {
    all(callouts.iter().map(|&Callout { stop, at, .. }| {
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
