//! The screen of a game being played: crew, chart and dock, and what goes with the chart.

pub mod battle;
pub mod hint;
mod note;
pub mod overlays;
pub mod tools;

use jamaica::app::Tap;
use jamaica::app::scene::Scene;

use super::chart::{callouts, chart, chart_style};
use super::crew::crew;
use super::dock::dock;
use super::kit::{Element, Markup, classes, div, each, element, once, part};

/// The chart, with `battle` over it while there is one.
pub fn waters(battle: Markup) -> Element {
    let skipper = part(
        |scene| scene.play.as_ref()?.stage.is_busy().then_some(()),
        |(), _| div("skipper").on_click(Tap::Skip.into()),
    );
    element("section", "waters")
        .live("aria-label", |scene| scene.text.chart())
        .child(chart())
        .child(battle)
        .child(overlays::overlays())
        .child(skipper)
}

/// The element that is a game's whole screen.
pub fn main(class: &str) -> Element {
    let tempo = |scene: &Scene| scene.board.as_ref().map_or(100, |board| board.pace.tempo());
    element("main", class)
        .shortcut()
        .live("style", move |scene| format!("--tempo:{}e-2;{}", tempo(scene), chart_style(scene)))
}

pub fn screen() -> Markup {
    let notes = div("")
        .live("class", |scene| {
            classes("notes", &[("taught", scene.play.as_ref().is_some_and(|play| play.is_tutorial))])
        })
        .child(div("").attr("aria-live", "polite").child(note::note()))
        .child(hint::hint());
    table(tools::tools(), notes)
}

/// With these knobs by the chart, and these notes below it.
pub fn table(tools: Element, notes: Element) -> Markup {
    let sea = div("")
        .live("class", |scene| classes("sea-grid", &[("bannered", overlays::has_banner(scene))]))
        .child(tools)
        .child(waters(battle::battle()))
        .child(callouts());
    main("play")
        .child(crew())
        .child(div("sea").child(sea))
        .child(notes)
        .child(dock())
        .child(announcer())
        .into()
}

/// A screen reader speaks each line as it is added, also those whose frames were skipped. It is built
/// anew for another language, so that its lines are translated but not spoken again.
pub fn announcer() -> Markup {
    part(|_| Some(()), |(), _| once(0, announcements))
}

fn announcements() -> Markup {
    let numbers =
        |scene: &Scene| scene.play.iter().flat_map(|play| &play.latest).map(|&(number, _)| number).collect();
    let line = |number| {
        let entry = move |scene: &Scene| {
            let (board, play) = scene.playing()?;
            Some((play.latest.iter().find(|&&(other, _)| other == number)?.1, board.crew.clone()))
        };
        part(entry, |(entry, crew), t| element("p", "").text(t.entry(*entry, crew)))
    };
    div("announcer").role("log").testid("announcements").child(each(numbers, line)).into()
}
