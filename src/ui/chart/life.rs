//! What makes the chart look alive, and says nothing that is not said elsewhere.

use jamaica::rules::Event;
use leptos::prelude::*;

use super::layout::{Layout, Point, position};
use crate::ui::kit::{Fresh, Icon, select};

const WAVES: usize = 5;

#[component]
pub fn Waves() -> impl IntoView {
    let wave = |_| {
        view! {
            <span class="wave">
                <Icon name="wave" />
            </span>
        }
    };
    view! { <div class="waves">{(0..WAVES).map(wave).collect_view()}</div> }
}

#[component]
pub fn Gull() -> impl IntoView {
    view! {
        <div class="gull">
            <span>
                <Icon name="gull" />
            </span>
        </div>
    }
}

#[component]
pub fn OpeningChest() -> impl IntoView {
    let plundered = select(|scene| {
        let frame = scene.board()?.frame.as_ref()?;
        let Event::Found { ship, .. } = frame.event else { return None };
        Some(Layout::of(frame.race.island()).centre(frame.race[ship].place.space))
    });
    view! {
        <Fresh of=plundered let:at>
            <Chest at />
        </Fresh>
    }
}

/// It looks the same whatever is in it.
#[component]
fn Chest(at: Point) -> impl IntoView {
    let piece = |piece: &'static str| {
        view! {
            <span class=piece>
                <Icon name=format!("chest-{piece}") />
            </span>
        }
    };
    view! {
        <span class="opening at" style=position(at)>
            {["glow", "box", "lid"].map(piece)}
        </span>
    }
}
