//! The knobs by the chart.

use jamaica::app::scene::Scene;
use jamaica::app::{Intent, Panel, Stage, Tap};
use jamaica::record::Seating;
use jamaica::text::Text;

use crate::ui::kit::{Element, Markup, button, div, part};
use crate::ui::shared::menu_knob;

pub fn tools() -> Element {
    let log =
        |_: &(), t: Text| button("knob roomy", Intent::OpenLog).icon("log").label(t.log()).testid("open-log");
    let is_shared = |scene: &Scene| {
        let is_passed = scene.seating() == Seating::Pass;
        scene
            .play
            .as_ref()
            .filter(|play| is_passed && play.people.len() > 1 && play.stage != Stage::Over)
            .map(drop)
    };
    let look = |_: &(), t: Text| button("knob", Panel::WhoLooks).icon("eye").label(t.look()).testid("look");
    let is_advised =
        |scene: &Scene| scene.play.as_ref().filter(|play| play.offers_hint).map(|play| play.hint.is_some());
    let hint = |&is_advised: &bool, t: Text| {
        button("knob", Intent::ToggleHint).icon("hint").label(t.hint()).pressed(is_advised).testid("hint")
    };
    div("tools").children([
        menu_knob("knob"),
        part(|_| Some(()), log),
        pause("knob roomy"),
        replay("knob roomy"),
        part(is_shared, look),
        part(is_advised, hint),
    ])
}

pub fn pause(class: &'static str) -> Markup {
    part(
        |scene| scene.play.as_ref().map(|play| play.is_paused),
        move |&is_paused, t| {
            button(class, Intent::TogglePause)
                .icon("pause")
                .label(t.pause())
                .pressed(is_paused)
                .testid("pause")
        },
    )
}

pub fn replay(class: &'static str) -> Markup {
    part(
        |scene| scene.play.as_ref().map(|play| play.can_replay),
        move |&can_replay, t| {
            button(class, Tap::ShowAgain)
                .icon("replay")
                .label(t.replay())
                .enabled(can_replay)
                .testid("replay")
        },
    )
}
