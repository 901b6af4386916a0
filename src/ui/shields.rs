//! An unseen square over each guarded place, so that what lies under it does not even look pressed.

use jamaica::app::{GUARD_RADIUS, Intent, Point};
use leptos::prelude::*;

use super::kit::{select, send};

/// An open dialog is above all else, and needs its own. One that is turned would turn them too, so it has none.
#[component]
pub fn Shields(in_dialog: bool) -> impl IntoView {
    let places = select(move |scene| {
        let is_needed = scene.panel.is_some() == in_dialog && scene.panel_faces.is_none();
        if is_needed { scene.guarded.clone() } else { Vec::new() }
    });
    view! {
        <For each=move || places.get() key=|&(number, _)| number let:place>
            <Shield at=place.1 />
        </For>
    }
    .into_any()
}

#[component]
fn Shield(at: Point) -> impl IntoView {
    let [left, top] = at.map(|middle| middle - GUARD_RADIUS);
    let size = 2 * GUARD_RADIUS;
    let style = format!("left:{left}px;top:{top}px;width:{size}px;height:{size}px");
    view! { <div class="shield" style=style on:click=send(Intent::Miss)></div> }
}
