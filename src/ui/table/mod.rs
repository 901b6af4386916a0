//! The table screen: crew, chart and dock, and what floats over the chart.

mod hint;
mod tidings;
mod tools;

use std::sync::Arc;

use jamaica::rules::Step;
use jamaica::table::{Pick, Tap};
use leptos::prelude::*;

use super::battle::duel;
use super::board::board;
use super::crew::crew;
use super::dock::Dock;
use super::parts::{Press, all, each_once, live, nothing, once, paragraph};
use super::state::{APP, Panel, Scene, open, play, t, tempo};

#[component]
pub fn TableScreen() -> impl IntoView {
    let skip = || {
        if APP.armed.get_untracked() {
            play::tap(Tap::Skip);
        }
    };
    view! {
        <main class="table" tabindex="-1" style=|| format!("--tempo:{}e-2", tempo())>
            {staged(|scene| crew(scene, &|_| nothing()))}
            <section class="sea" aria-label=|| t().chart()>
                {staged(board)}
                {staged(duel)}
                {staged(tidings::tidings)}
                {staged(move |scene| all(
                    scene.is_busy().then(|| view! { <div class="skipper" on:click=move |_| skip()></div> }),
                ))}
                {staged(tools::tools)}
                {staged(hint::hint)}
            </section>
            <Dock />
            {live(|| once(t() as usize, herald))}
        </main>
    }
}

/// A part of the table, patched whenever the scene changes.
pub fn staged(render: impl Fn(&Scene) -> AnyView + Send + Sync + 'static) -> AnyView {
    live(move || APP.scene.get().map_or_else(nothing, |scene| render(&scene)))
}

/// What a tap on a thing does: it selects `step` if that is on offer, which is the second value, and
/// otherwise opens the thing's explanation.
pub fn select_or(scene: &Scene, step: Step, about: Panel) -> (Press, bool) {
    if scene.offer.as_ref().is_some_and(|offer| offer.allows(Pick::Step(step))) {
        (Tap::Select(Pick::Step(step)).into(), true)
    } else {
        (about.into(), false)
    }
}

impl From<Tap> for Press {
    fn from(tap: Tap) -> Self {
        (move || play::tap(tap)).into()
    }
}

impl From<Panel> for Press {
    fn from(panel: Panel) -> Self {
        (move || open(panel.clone())).into()
    }
}

/// It is built anew for another language, so that its lines are translated but not spoken again.
fn herald() -> AnyView {
    view! {
        <div class="spoken" role="log" data-testid="announcements">
            {staged(announcements)}
        </div>
    }
    .into_any()
}

/// A screen reader speaks each line as it is added, also those whose frames were skipped.
fn announcements(scene: &Scene) -> AnyView {
    let lines = scene.latest.iter().map(|&(number, entry)| {
        let text = t().entry(entry, &scene.crew);
        (number, Arc::new(move || paragraph("", text.clone())) as _)
    });
    each_once(lines.collect())
}
