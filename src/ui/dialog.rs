//! The page's one dialog.

use jamaica::app::Intent;
use jamaica::record::Edge;
use leptos::prelude::*;

use super::kit::{Fresh, select, send_with};
use super::panels::OpenPanel;
use super::shields::Shields;
use crate::browser::events;

#[component]
pub fn Dialog() -> impl IntoView {
    let opened = select(|scene| scene.panel.as_ref().map(|&(number, _)| (number, scene.text)));
    // The sheet fills the dialog, so a click on the dialog itself is one on its backdrop.
    let close = send_with(|event| events::is_direct(event).then_some(Intent::ClosePanel));
    let faces = select(|scene| scene.panel_faces.map(Edge::quarter_turns));
    view! {
        <dialog class="panel paper" aria-labelledby="panel-title" data-faces=faces on:click=close>
            <Fresh of=opened let:_number_and_language>
                <OpenPanel />
            </Fresh>
            <Shields in_dialog=true />
        </dialog>
    }
}
