//! The screen of a device that lies flat: the chart in the middle, and a station for each person.

mod advice;
mod forecast;
mod middle;
mod secrets;
mod station;

use leptos::prelude::*;

use super::crew::Plaques;
use super::kit::select;
use super::play::GameFrame;
use middle::Middle;
use station::Station;

#[component]
pub fn FlatScreen() -> impl IntoView {
    let people = select(|scene| scene.play().map(|play| play.people).unwrap_or_default());
    view! {
        <GameFrame class="flat">
            <Middle />
            <For each=move || people.get().iter() key=|seat| *seat let:seat>
                <Station seat />
            </For>
            <Plaques class="bots" />
        </GameFrame>
    }
}
