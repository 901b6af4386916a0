//! The spaces' tokens and score flags. They lie above the ships, so that a price is never hidden.

use jamaica::rules::{Race, Site, Space, Step};
use leptos::prelude::*;

use super::layout::{self, plus, position};
use crate::ui::parts::{Button, all, block, captioned, classes};
use crate::ui::state::{Panel, Scene, t};
use crate::ui::table::select_or;

/// The picture of a space.
pub fn token(race: &Race, space: Space) -> String {
    match space.site() {
        Site::PortRoyal => "wheel".into(),
        Site::Sea(food) => format!("sea-{food}"),
        Site::Port(gold) => format!("port-{gold}"),
        Site::Lair if race.lairs.contains(space) => "lair-full".into(),
        Site::Lair => "lair".into(),
    }
}

pub fn spaces(scene: &Scene) -> AnyView {
    let race = &scene.race;
    let occupied =
        |space| space != Space::PORT_ROYAL && race.ships().iter().any(|seat| race[seat].place.space == space);
    let tokens = Space::all().map(|space| {
        let (press, _) = select_or(scene, Step::Sail(space), Panel::Space(space));
        let kinds = [
            ("occupied", occupied(space)),
            ("harbour", space == Space::PORT_ROYAL),
            ("lair", space.site() == Site::Lair),
        ];
        let style = position(layout::centre(space));
        view! {
            <Button
                class=classes("space at", &kinds)
                style
                icon=token(race, space)
                label=t().space(space)
                shortcut=true
                press
            />
        }
    });
    let flags = Space::all().filter_map(|space| {
        let flag = layout::score_flag(space)?;
        let at = if occupied(space) { plus(layout::centre(space), [-27.0, 14.0]) } else { flag };
        Some(view! {
            <span class="flag at" style=position(at) aria-hidden="true">
                {captioned("score", space.points().to_string())}
            </span>
        })
    });
    block("spaces", all([all(tokens), all(flags)]))
}
