//! Charts on which nothing moves: a track with no race on it, and a piece that shows one mistake.

use std::sync::Arc;

use jamaica::app::{Intent, Lesson};
use jamaica::rules::{Island, Space, Spaces, Track};
use jamaica::text::Crew;
use leptos::prelude::*;

use super::layout::{Layout, berth, bounds, canvas_style, picture, position};
use super::routes::ComparedRoutes;
use super::ships::Ship;
use crate::ui::kit::{Icon, send, site, token, use_text};

/// The water round an excerpt's routes, in the canvas's units.
const MARGIN: f32 = 130.0;

#[component]
pub fn Scenery(island: &'static Island) -> impl IntoView {
    view! { <img class="scenery" src=picture(island) alt="" /> }
}

#[component]
pub fn Deal(track: Track) -> impl IntoView {
    let (t, island) = (use_text(), track.island);
    let spaces = island.spaces().without(Space::HARBOUR);
    let in_words: Vec<_> = spaces.iter().map(|space| t.space(&track, space)).collect();
    let token = |space| {
        let picture = if track.lairs().contains(space) { "lair-full".into() } else { site(&track, space) };
        view! { <StillToken island space picture is_occupied=false /> }
    };
    view! {
        <span class="deal" role="img" aria-label=in_words.join(", ") style=canvas_style(island) data-testid="deal">
            <div class="canvas">
                <Scenery island />
                {spaces.iter().map(token).collect_view()}
            </div>
        </span>
    }
    .into_any()
}

#[component]
fn StillToken(island: &'static Island, space: Space, picture: String, is_occupied: bool) -> impl IntoView {
    view! {
        <span class="space at" class:occupied=is_occupied style=position(Layout::of(island).centre(space))>
            <Icon name=picture />
        </span>
    }
}

/// The spaces that matter to a mistake.
pub(super) fn spaces_of(lesson: &Lesson) -> Spaces {
    let legs = lesson.played.iter().flatten().chain(&lesson.reason.legs);
    legs.flat_map(|leg| leg.route.spaces()).chain([lesson.start()]).collect()
}

/// The route that was played, and the better one. A tap on it sends `intent`.
#[component]
pub fn Excerpt(lesson: Arc<Lesson>, crew: Arc<Crew>, #[prop(into)] intent: Intent) -> impl IntoView {
    let (race, island) = (lesson.race, lesson.race.island());
    let [[left, right], [top, bottom]] = bounds(island, spaces_of(&lesson));
    let [across, down] = [right - left, bottom - top].map(|length| (length + MARGIN) as i32);
    let style = format!("{};--across:{across};--down:{down}", canvas_style(island));
    let ship = |seat| view! { <Ship colour=crew[seat].colour pose=berth(&race, seat) /> };
    let token = |space| {
        view! { <StillToken island space picture=token(&race, space) is_occupied=!race.ships_on(space).is_empty() /> }
    };
    view! {
        <div class="excerpt" aria-hidden="true" style=style on:click=send(intent)>
            <div class="canvas" style=position([(left + right) / 2.0, (top + bottom) / 2.0])>
                <Scenery island />
                <ComparedRoutes lesson />
                <div class="fleet">{race.ships().iter().map(ship).collect_view()}</div>
                <div class="spaces">{island.spaces().without(Space::HARBOUR).iter().map(token).collect_view()}</div>
            </div>
        </div>
    }
    .into_any()
}
