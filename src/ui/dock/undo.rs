//! The time that is left to take something back.

use leptos::prelude::*;

use crate::ui::kit::{Fresh, select};

/// A bar in a button, which runs out when the button goes.
#[component]
pub fn TimeLeft() -> impl IntoView {
    view! {
        <Fresh of=select(|scene| scene.play()?.undo_time_left) let:milliseconds>
            <span class="time-left" style=format!("--left:{milliseconds}") data-testid="time-left"></span>
        </Fresh>
    }
}
