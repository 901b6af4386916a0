//! The button of one option, be that a card or anything else.

use jamaica::app::scene::Scene;
use jamaica::seat::{Amend, Pick};
use leptos::prelude::*;

use crate::ui::kit::{AdviceMark, guarded, select, send_with};

#[derive(Clone, Copy, Default, PartialEq)]
struct OptionState {
    pick: Option<Pick>,
    is_selected: bool,
    is_allowed: bool,
    is_advised: bool,
}

impl OptionState {
    fn of(scene: &Scene, index: usize) -> Option<Self> {
        let offer = scene.offer()?;
        let pick = offer.choices.get(index)?.pick;
        Some(Self {
            pick: Some(pick),
            is_selected: offer.selected == Some(pick),
            is_allowed: offer.allows(pick),
            is_advised: scene.play()?.advice_to(offer.seat).is_some_and(|advice| advice.points_at(pick)),
        })
    }
}

/// For the option with this `index` in the offer on show.
#[component]
pub fn OptionButton(
    index: usize,
    class: &'static str,
    #[prop(into)] label: Signal<String>,
    children: Children,
) -> impl IntoView {
    let state = select(move |scene| OptionState::of(scene, index).unwrap_or_default());
    let guarded = guarded();
    view! {
        <button
            type="button"
            class=class
            class:off=move || !state.get().is_allowed
            disabled=move || guarded.get() || !state.get().is_allowed
            aria-label=label
            aria-pressed=move || state.get().is_selected.to_string()
            data-choice=true
            data-option=index
            on:click=send_with(move |_| Some(Amend::Select(state.try_get_untracked()?.pick?).into()))
        >
            {children()}
            <AdviceMark is_advised=Signal::derive(move || state.get().is_advised) />
        </button>
    }
    .into_any()
}
