//! The page's one dialog.

use jamaica::app::Intent;
use jamaica::app::scene::Scene;

use super::kit::{Markup, each, element};
use super::panels::panel;
use super::shared::shields;
use crate::browser::events;

pub fn dialog() -> Markup {
    let number = |scene: &Scene| scene.panel.iter().map(|&(number, _)| number).collect();
    // The sheet fills the dialog, so a click on the dialog itself is one on its backdrop.
    element("dialog", "panel paper")
        .attr("aria-labelledby", "panel-title")
        .on("click", |event| events::is_direct(event).then_some(Intent::ClosePanel))
        .child(each(number, panel))
        .child(shields(true))
        .into()
}
