//! The ships, at their berths or under sail.

use jamaica::app::scene::Scene;
use jamaica::app::{Frame, Pace};
use jamaica::record::{Colour, Named};
use jamaica::rules::{Event, Heading, Race, Seat};

use super::layout::{Course, Pose, berth, plus};
use crate::ui::kit::{Element, Markup, div, once, part, span};

/// The steps of the `sail` keyframes in `style/ships.css`.
const KEYFRAMES: usize = 12;

pub fn fleet() -> Element {
    let seats = (0..Seat::MOST).filter_map(Seat::new);
    let moored = seats.map(|seat| part(move |scene| Moored::of(scene, seat), |ship, _| ship.draw()));
    let sailing = |scene: &Scene| {
        let board = scene.board.as_ref()?;
        let frame = board.frame?;
        let Event::Sailed { ship, .. } = frame.event else { return None };
        Some((frame, board.crew[ship].colour, board.pace))
    };
    div("fleet")
        .children(moored)
        .child(part(sailing, |(frame, colour, pace), _| under_sail(frame, *colour, *pace)))
}

#[derive(PartialEq)]
struct Moored {
    seat: Seat,
    pose: Pose,
    colour: Colour,
    /// It is shown under sail instead.
    is_away: bool,
}

impl Moored {
    fn of(scene: &Scene, seat: Seat) -> Option<Self> {
        let board = scene.board.as_ref().filter(|board| board.race.ships().contains(seat))?;
        let is_away =
            matches!(board.frame, Some(Frame { event: Event::Sailed { ship, .. }, .. }) if ship == seat);
        Some(Self { seat, pose: berth(&board.race, seat), colour: board.crew[seat].colour, is_away })
    }

    fn draw(&self) -> Element {
        posed(self.colour, self.pose)
            .class("away", self.is_away)
            .attr("data-ship", self.seat.index().to_string())
    }
}

pub(super) fn at_berth(race: &Race, seat: Seat, colour: Colour) -> Element {
    posed(colour, berth(race, seat))
}

fn posed(colour: Colour, pose: Pose) -> Element {
    ship(colour, format!("transform:{};z-index:{}", transform(pose), pose.at[1] as i32))
}

fn ship(colour: Colour, style: String) -> Element {
    div("ship").attr("style", style).child(span("hull").icon(&format!("ship-{}", colour.name())))
}

/// The browser plays the whole move from keyframes, so the page does no work while a ship sails.
fn under_sail(frame: &Frame, colour: Colour, pace: Pace) -> Option<Markup> {
    let Event::Sailed { ship: seat, route } = frame.event else { return None };
    let (course, drifts) = (Course::new(frame.race.island(), route), route.heading == Heading::FallBack);
    let mut style = format!("--time:{}ms;--spaces:{}", pace.sailing_time(route), course.spaces());
    for step in 0..=KEYFRAMES {
        let done = (course.spaces() * step) as f32 / KEYFRAMES as f32;
        let westward = course.after(done + 0.2)[0] < course.after(done - 0.2)[0];
        let pose = match step {
            0 => berth(&frame.before, seat),
            KEYFRAMES => berth(&frame.race, seat),
            // A ship that falls back drifts stern first.
            _ => Pose {
                at: plus(course.after(done), [0.0, 11.0]),
                scale: 1.15,
                faces_left: westward != drifts,
            },
        };
        style += &format!(";--t{step}:{}", transform(pose));
    }
    Some(once(frame.logged, move || {
        ship(colour, style.clone())
            .class("sailing", true)
            .class("drifting", drifts)
            .child(span("wake").icon("wake"))
    }))
}

fn transform(Pose { at: [x, y], scale, faces_left }: Pose) -> String {
    let percent = (100.0 * scale) as i32;
    let across = if faces_left { -percent } else { percent };
    format!(
        "translate(calc({}*var(--u)),calc({}*var(--u))) scale({across}e-2,{percent}e-2)",
        x as i32, y as i32
    )
}
