//! The knobs by the chart.

use jamaica::app::{Intent, Panel, Stage, Tap};
use leptos::prelude::*;

use crate::ui::kit::{Button, While, select, use_text};
use crate::ui::parts::MenuKnob;

/// Those of class `roomy` give way on a small screen, where the menu has them.
#[component]
pub fn Tools() -> impl IntoView {
    let t = use_text();
    let is_passed_round = select(|scene| {
        scene.play().is_some_and(|play| play.privacy.needs_handover() && play.stage != Stage::Over)
    });
    let has_hint =
        select(|scene| scene.play().filter(|play| play.offers_hint).map(|play| play.hint.is_some()));
    view! {
        <MenuKnob />
        <Button class="knob roomy" intent=Intent::OpenLog icon="log" label=t.log() testid="open-log" />
        <PauseKnob class="knob roomy" />
        <ReplayKnob class="knob roomy" />
        <Show when=move || is_passed_round.get()>
            <Button class="knob" intent=Panel::WhoLooks icon="eye" label=t.look() testid="look" />
        </Show>
        <While some=has_hint let:pressed>
            <Button class="knob" intent=Intent::ToggleHint icon="hint" label=t.hint() pressed focus="hint" testid="hint" />
        </While>
    }
}

#[component]
pub fn PauseKnob(class: &'static str) -> impl IntoView {
    let pressed = select(|scene| scene.play().is_some_and(|play| play.is_paused));
    view! { <Button class intent=Intent::TogglePause icon="pause" label=use_text().pause() pressed testid="pause" /> }
}

#[component]
pub fn ReplayKnob(class: &'static str) -> impl IntoView {
    let enabled = select(|scene| scene.play().is_some_and(|play| play.can_replay));
    view! { <Button class intent=Tap::ShowAgain icon="replay" label=use_text().replay() enabled testid="replay" /> }
}
