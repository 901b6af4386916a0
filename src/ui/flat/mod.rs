//! The screen of a device that lies flat: the board in the middle, and a station for each person.

mod advice;
mod buttons;
mod explanation;
mod hand;
mod middle;
mod order;
mod plan;
mod station;
mod work;

use leptos::prelude::*;

use super::crew::Plaques;
use super::kit::{Fresh, select};
use super::play::GameFrame;
use middle::Middle;
use plan::Plan;
use station::Station;

#[component]
pub fn FlatScreen() -> impl IntoView {
    let people = select(|scene| scene.play().map(|play| play.people).unwrap_or_default());
    let plan = select(|scene| scene.play().map(Plan::of));
    view! {
        <GameFrame class="flat">
            <div class=move || plan.read().as_ref().map(Plan::class)>
                <Middle />
                <For each=move || people.get().iter() key=|seat| *seat let:seat>
                    <Station seat />
                </For>
                <Fresh of=Memo::new(move |_| plan.get()?.bots_class()) let:class>
                    <Plaques class />
                </Fresh>
            </div>
        </GameFrame>
    }
}
