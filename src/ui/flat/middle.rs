//! What everybody must see. All that has to be read is there twice, once for each long side.

use jamaica::app::Stage;
use leptos::prelude::*;

use crate::ui::chart::{PlacedPreview, fits_a_phone};
use crate::ui::dock::commands::ToResults;
use crate::ui::dock::dice::{Dice, Round};
use crate::ui::dock::news::PlayedCard;
use crate::ui::kit::select;
use crate::ui::parts::MenuKnob;
use crate::ui::play::Waters;
use crate::ui::play::battle::TwoSidedBattle;
use crate::ui::play::overlays::Flourish;
use crate::ui::play::tools::{PauseKnob, ReplayKnob};

#[component]
pub fn Middle() -> impl IntoView {
    let is_over = select(|scene| scene.play().is_some_and(|play| play.stage == Stage::Over));
    let has_battle = select(|scene| scene.board().is_some_and(|board| board.race.battle.is_some()));
    let has_flourish = select(|scene| Flourish::of(scene).is_some());
    view! {
        <div
            class="middle"
            class:small-island=select(|scene| scene.board().is_some_and(fits_a_phone))
            class:embattled=has_battle
            class:covered=move || has_battle.get() || has_flourish.get() || is_over.get()
        >
            <Waters preview=PlacedPreview::select()>
                <TwoSidedBattle />
            </Waters>
            <div class="centrepiece">
                <PlayedCard is_far=true />
                <div class="round-box">
                    <div class="far" aria-hidden="true">
                        <Round />
                    </div>
                    <Dice />
                    <Round />
                </div>
                <PlayedCard />
            </div>
            <div class="tools">
                <MenuKnob />
                <PauseKnob class="knob" />
                <ReplayKnob class="knob" />
                <Show when=move || is_over.get()>
                    <ToResults class="btn" />
                </Show>
            </div>
        </div>
    }
    .into_any()
}
