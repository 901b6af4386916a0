//! The ships, at their berths or under sail.

use jamaica::record::Named;
use jamaica::rules::{Event, Heading, Seat};
use jamaica::table::Frame;
use leptos::prelude::*;

use super::layout::{Course, Pose, berth, plus};
use crate::ui::parts::{all, block, classes, icon, nothing, once};
use crate::ui::state::{Scene, sailing_time};

/// The steps of the `sail` keyframes in `style/ships.css`.
const KEYFRAMES: usize = 12;

pub fn fleet(scene: &Scene) -> AnyView {
    let picture = |seat: Seat| format!("ship-{}", scene.crew[seat].colour.name());
    let sailing = if let Some(Event::Sailed { ship, .. }) = scene.event() { Some(ship) } else { None };
    let moored = scene.race.ships().iter().map(|seat| {
        let pose = berth(&scene.race, seat);
        let class =
            classes("ship", &[("active", scene.active() == Some(seat)), ("away", sailing == Some(seat))]);
        ship(class, format!("transform:{};z-index:{}", transform(pose), pose.at[1] as i32), picture(seat))
    });
    let voyage =
        sailing.zip(scene.frame.as_ref()).map_or_else(nothing, |(seat, frame)| voyage(frame, picture(seat)));
    block("fleet", all([all(moored), voyage]))
}

fn ship(class: String, style: String, picture: String) -> AnyView {
    view! {
        <div class=class style=style>
            {icon(picture)}
        </div>
    }
    .into_any()
}

/// The browser plays the whole voyage from keyframes, so the page does no work while a ship sails.
fn voyage(frame: &Frame, picture: String) -> AnyView {
    let Event::Sailed { ship, from, to, heading } = frame.event else { return nothing() };
    let course = Course::new(from, to, heading);
    let mut style = format!("--time:{}ms", sailing_time(course.spaces(), heading));
    for step in 0..=KEYFRAMES {
        let done = (course.spaces() * step) as f32 / KEYFRAMES as f32;
        let westward = course.after(done + 0.2)[0] < course.after(done - 0.2)[0];
        let pose = match step {
            0 => berth(&frame.before, ship),
            KEYFRAMES => berth(&frame.race, ship),
            // A ship that falls back drifts stern first.
            _ => Pose {
                at: plus(course.after(done), [0.0, 11.0]),
                scale: 1.15,
                faces_left: westward != (heading == Heading::FallBack),
            },
        };
        style += &format!(";--t{step}:{}", transform(pose));
    }
    let class = classes("ship sailing", &[("drifting", heading == Heading::FallBack)]);
    once(frame.logged, move || self::ship(class.clone(), style.clone(), picture.clone()))
}

fn transform(Pose { at: [x, y], scale, faces_left }: Pose) -> String {
    let percent = (100.0 * scale) as i32;
    let across = if faces_left { -percent } else { percent };
    format!(
        "translate(calc({}*var(--u)),calc({}*var(--u))) scale({across}e-2,{percent}e-2)",
        x as i32, y as i32
    )
}
