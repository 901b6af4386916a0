//! The screen of a game being played: crew, chart and dock, and what goes with the chart.

mod battle;
mod hint;
mod overlays;
mod tools;

use jamaica::app::scene::Scene;
use jamaica::app::{Tap, tempo};

use super::chart::{callouts, canvas_size, chart};
use super::crew::crew;
use super::dock::dock;
use super::kit::{Markup, captioned, classes, div, each, element, nothing, once, part};

pub fn screen() -> Markup {
    let skipper = part(
        |scene| scene.play.as_ref()?.stage.is_busy().then_some(()),
        |(), _| div("skipper").on_click(Tap::Skip.into()),
    );
    let waters = element("section", "waters")
        .live("aria-label", |scene| scene.text.chart())
        .child(chart())
        .child(battle::battle())
        .child(overlays::overlays())
        .child(skipper);
    let note = part(
        |scene| scene.play.as_ref()?.note.clone(),
        |note, _| element("p", "coach paper").testid("note").child(captioned("captain", note.clone())),
    );
    let notes = div("")
        .live("class", |scene| {
            classes("notes", &[("taught", scene.play.as_ref().is_some_and(|play| play.is_tutorial))])
        })
        .child(div("").attr("aria-live", "polite").child(note))
        .child(hint::hint());
    let sea = div("sea-grid").child(tools::tools()).child(waters).child(callouts());
    element("main", "play")
        .shortcut()
        .live("style", |scene| format!("--tempo:{}e-2;{}", tempo(scene.settings.speed), canvas_size()))
        .child(crew(|_| nothing()))
        .child(div("sea").child(sea))
        .child(notes)
        .child(dock())
        .child(part(|_| Some(()), |(), _| once(0, announcer)))
        .into()
}

/// A screen reader speaks each line as it is added, also those whose frames were skipped. It is built
/// anew for another language, so that its lines are translated but not spoken again.
fn announcer() -> Markup {
    let numbers =
        |scene: &Scene| scene.play.iter().flat_map(|play| &play.latest).map(|&(number, _)| number).collect();
    let line = |number| {
        let entry = move |scene: &Scene| {
            let (board, play) = scene.playing()?;
            Some((play.latest.iter().find(|&&(other, _)| other == number)?.1, board.crew.clone()))
        };
        part(entry, |(entry, crew), t| element("p", "").text(t.entry(*entry, crew)))
    };
    div("spoken").role("log").testid("announcements").child(each(numbers, line)).into()
}
