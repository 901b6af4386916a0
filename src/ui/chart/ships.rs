//! The ships, at their berths or under sail.

use jamaica::app::scene::Scene;
use jamaica::app::{Frame, Pace};
use jamaica::record::{Colour, Named};
use jamaica::rules::{Event, Heading, Route, Seat};
use leptos::prelude::*;

use super::layout::{Course, Pose, berth, plus};
use crate::ui::kit::{Fresh, Icon, While, select};

/// The steps of the `sail` keyframes in `style/chart/_ships.scss`.
const KEYFRAMES: usize = 12;

#[component]
pub fn Fleet() -> impl IntoView {
    let ships = select(|scene| scene.board().map(|board| board.race.ships()).unwrap_or_default());
    view! {
        <div class="fleet">
            <For each=move || ships.get().iter() key=|seat| *seat let:seat>
                <MooredShip seat />
            </For>
            <Fresh of=select(Voyage::of) let:voyage>
                <SailingShip voyage />
            </Fresh>
        </div>
    }
}

/// It keeps its element, so that it glides aside when another ship comes to its space.
#[component]
fn MooredShip(seat: Seat) -> impl IntoView {
    let pose = select(move |scene| Some(berth(&scene.board()?.race, seat)));
    // It is shown under sail instead.
    let is_away = select(move |scene| Voyage::of(scene).is_some_and(|voyage| voyage.ship == seat));
    view! {
        <While some=pose let:pose>
            <div class="ship" class:away=is_away style=move || standing(pose.get()) data-ship=seat.index()>
                <Fresh of=select(move |scene| Some(scene.board()?.crew[seat].colour)) let:colour>
                    <Hull colour />
                </Fresh>
            </div>
        </While>
    }
}

/// A ship that never moves.
#[component]
pub fn Ship(colour: Colour, pose: Pose) -> impl IntoView {
    view! {
        <div class="ship" style=standing(pose)>
            <Hull colour />
        </div>
    }
}

#[component]
fn Hull(colour: Colour) -> impl IntoView {
    view! {
        <span class="hull">
            <Icon name=format!("ship-{}", colour.name()) />
        </span>
    }
}

/// The move that is on show.
#[derive(Clone, PartialEq)]
struct Voyage {
    ship: Seat,
    colour: Colour,
    route: Route,
    frame: Frame,
    pace: Pace,
}

impl Voyage {
    fn of(scene: &Scene) -> Option<Self> {
        let board = scene.board()?;
        let frame = board.frame?;
        let Event::Sailed { ship, route } = frame.event else { return None };
        Some(Self { ship, colour: board.crew[ship].colour, route, frame, pace: board.pace })
    }
}

/// The browser plays the whole move from keyframes, so the page does no work while a ship sails.
#[component]
fn SailingShip(voyage: Voyage) -> impl IntoView {
    let Voyage { ship, colour, route, frame, pace } = voyage;
    let course = Course::new(frame.race.island(), route);
    let drifts = route.heading == Heading::FallBack;
    let mut style = format!("--time:{}ms;--spaces:{}", pace.sailing_time(route), course.spaces());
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
                faces_left: westward != drifts,
            },
        };
        style += &format!(";--t{step}:{}", transform(pose));
    }
    view! {
        <div class="ship sailing" class:drifting=drifts style=style>
            <Hull colour />
            <span class="wake">
                <Icon name="wake" />
            </span>
        </div>
    }
}

/// A ship that lies further south covers those behind it.
fn standing(pose: Pose) -> String {
    format!("transform:{};z-index:{:.0}", transform(pose), pose.at[1])
}

fn transform(Pose { at: [x, y], scale, faces_left }: Pose) -> String {
    let across = if faces_left { -scale } else { scale };
    format!("translate(calc({x:.0}*var(--u)),calc({y:.0}*var(--u))) scale({across},{scale})")
}
