//! The screen of a game being played: crew, chart and dock, and what goes with the chart.

pub mod battle;
pub mod details;
pub mod hint;
pub mod lesson;
mod note;
pub mod overlays;
pub mod tools;

use jamaica::app::Tap;
use leptos::prelude::*;

use super::campaign::GoalsInPlay;
use super::chart::{Chart, PlacedPreview, chart_style};
use super::crew::Plaques;
use super::dock::Dock;
use super::kit::{select, send, use_text};
use battle::Battle;
use hint::HintCard;
use lesson::Lesson;
use note::TutorialNote;
use overlays::Overlays;
use tools::Tools;

#[component]
pub fn PlayScreen() -> impl IntoView {
    view! {
        <Table tools=|| view! { <Tools /> }>
            <div class="notes" class:taught=select(|scene| scene.play().is_some_and(|play| play.is_tutorial))>
                <div aria-live="polite">
                    <TutorialNote />
                </div>
                <Lesson subject=select(|scene| scene.play()?.lesson_in_turn()) />
                <HintCard />
                <GoalsInPlay />
            </div>
        </Table>
    }
}

/// The usual table, with these knobs by the chart. Its children go between the chart and the dock.
#[component]
pub fn Table(#[prop(into)] tools: ViewFnOnce, children: Children) -> impl IntoView {
    view! {
        <GameFrame class="play">
            <Plaques />
            <div class="sea">
                <div class="sea-grid" class:bannered=select(overlays::has_banner)>
                    <div class="tools">{tools.run()}</div>
                    <Waters preview=PlacedPreview::select()>
                        <Battle />
                    </Waters>
                </div>
            </div>
            {children()}
            <Dock />
        </GameFrame>
    }
}

/// The element that is a game's whole screen. It tells the styles the pace and the island.
#[component]
pub fn GameFrame(class: &'static str, children: Children) -> impl IntoView {
    let style = select(|scene| {
        let tempo = scene.board().map_or(100, |board| board.pace.tempo());
        format!("--tempo:{};{}", tempo as f32 / 100.0, chart_style(scene))
    });
    view! {
        <main class=class tabindex="-1" style=style>
            {children()}
            <Announcer />
        </main>
    }
    .into_any()
}

/// The chart and all that floats over it. Its children show a battle, while there is one.
#[component]
pub fn Waters(preview: Memo<Option<PlacedPreview>>, children: Children) -> impl IntoView {
    let can_skip = select(|scene| scene.play().is_some_and(|play| play.can_skip));
    view! {
        <section class="waters" aria-label=use_text().chart()>
            <Chart preview />
            {children()}
            <Overlays />
            <Show when=move || can_skip.get()>
                <div class="skipper" on:click=send(Tap::Skip.into())></div>
            </Show>
        </section>
    }
    .into_any()
}

/// A screen reader speaks each line as it is added, also those whose frames were skipped.
#[component]
fn Announcer() -> impl IntoView {
    let t = use_text();
    let latest = select(|scene| scene.play().map(|play| (play.latest.clone(), play.board.crew.clone())));
    let lines = move || {
        let Some((entries, crew)) = latest.get() else { return Vec::new() };
        entries.into_iter().map(|(number, entry)| (number, t.entry(entry, &crew))).collect()
    };
    view! {
        <div class="announcer" role="log" data-testid="announcements">
            <For each=lines key=Clone::clone let((_, line))>
                <p>{line}</p>
            </For>
        </div>
    }
}
