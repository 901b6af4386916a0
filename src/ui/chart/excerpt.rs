//! A small piece of the chart that shows one mistake: the route that was played, and the better one.

use jamaica::app::Lesson;
use jamaica::rules::{Space, Spaces};
use jamaica::text::Crew;

use super::layout::{Layout, bounds, canvas_style, position, scenery};
use super::{routes, ships};
use crate::ui::kit::{Element, div, span, token};

/// The water round the routes, in the canvas's units.
const MARGIN: f32 = 130.0;

/// The spaces that matter to it.
pub(super) fn spaces_of(lesson: &Lesson) -> Spaces {
    let legs = lesson.played.iter().flatten().chain(&lesson.reason.legs);
    let ship = lesson.race.acting_ship().unwrap_or(lesson.seat);
    legs.flat_map(|leg| leg.route.spaces()).chain([lesson.race[ship].place.space]).collect()
}

pub fn excerpt(lesson: &Lesson, crew: &Crew) -> Element {
    let (race, island) = (&lesson.race, lesson.race.island());
    let [[left, right], [top, bottom]] = bounds(island, spaces_of(lesson));
    let space = |space| {
        span("space at")
            .class("occupied", !race.ships_on(space).is_empty())
            .attr("style", position(Layout::of(island).centre(space)))
            .icon(&token(race, space))
    };
    let canvas = div("canvas")
        .attr("style", position([(left + right) / 2.0, (top + bottom) / 2.0]))
        .child(scenery(island))
        .child(routes::compared(lesson))
        .child(
            div("fleet")
                .children(race.ships().iter().map(|seat| ships::at_berth(race, seat, crew[seat].colour))),
        )
        .child(div("spaces").children(island.spaces().without(Space::HARBOUR).iter().map(space)));
    let [across, down] = [right - left, bottom - top].map(|length| (length + MARGIN) as i32);
    div("excerpt")
        .unspoken()
        .attr("style", format!("{};--across:{across};--down:{down}", canvas_style(island)))
        .child(canvas)
}
