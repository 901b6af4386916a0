//! One person's cards. Everything here is marked as secret.

use jamaica::app::scene::{OwnCards, Scene};
use jamaica::app::{Purpose, Stage};
use jamaica::rules::Step;
use jamaica::seat::Pick;
use leptos::prelude::*;

use super::cards::{self, CardFace, StillCard, WarningMarks};
use super::option::OptionButton;
use crate::ui::kit::{Fresh, MiniCard, classes, secret, select, use_text};

/// The cards to choose from.
#[component]
pub fn Hand() -> impl IntoView {
    let count = select(|scene| {
        let is_choosing = matches!(scene.play()?.stage, Stage::Private(_, Purpose::Cards));
        Some(scene.offer().filter(|_| is_choosing)?.choices.len())
    });
    view! {
        <Fresh of=count let:count>
            <Cards class="hand">{(0..count).map(|index| view! { <CardInHand index /> }).collect_view()}</Cards>
        </Fresh>
    }
}

#[component]
fn CardInHand(index: usize) -> impl IntoView {
    let t = use_text();
    let face = select(move |scene| {
        let offer = scene.offer()?;
        let choice = offer.choices.get(index)?;
        let Pick::Step(Step::Play(card)) = choice.pick else { return None };
        Some((card, offer.dice, cards::warnings_of(choice.preview.as_deref())))
    });
    let label = move || face.get().map(|(card, dice, warnings)| cards::label(card, dice, &warnings, t));
    view! {
        <OptionButton index class="card" label=Memo::new(move |_| label().unwrap_or_default())>
            <Fresh of=face let((card, dice, warnings))>
                <CardFace card dice=Some(dice) />
                <WarningMarks warnings />
            </Fresh>
        </OptionButton>
    }
}

#[component]
pub fn HandToLookAt() -> impl IntoView {
    let t = use_text();
    let cards = move |OwnCards { hand, chosen, dice, .. }| {
        let card = |card| {
            let is_chosen = chosen == Some(card);
            view! {
                <StillCard card dice class=classes("card", &[("chosen", is_chosen)])>
                    {is_chosen.then(|| view! { <span class="ribbon">{t.chosen_card()}</span> })}
                </StillCard>
            }
        };
        (hand | chosen).iter().map(card).collect_view()
    };
    view! {
        <Fresh of=select(|scene| scene.play().filter(|play| play.shows_hand)?.secrets) let:own>
            <Cards class="hand">{cards(own)}</Cards>
        </Fresh>
    }
}

/// The cards of somebody who plays alone, while the dock is busy with other things.
pub fn kept_small(scene: &Scene) -> Option<OwnCards> {
    let play = scene.play().filter(|play| play.people.len() == 1)?;
    let is_large = play.shows_hand || matches!(play.stage, Stage::Private(_, Purpose::Cards) | Stage::Over);
    play.secrets.filter(|_| !is_large)
}

#[component]
pub fn SmallHand() -> impl IntoView {
    let cards = |OwnCards { hand, chosen, .. }| {
        (hand | chosen)
            .iter()
            .map(|card| view! { <MiniCard card is_chosen=chosen == Some(card) /> })
            .collect_view()
    };
    view! {
        <Fresh of=select(kept_small) let:own>
            <Cards class="minis">{cards(own)}</Cards>
        </Fresh>
    }
}

#[component]
fn Cards(class: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class=class role="group" aria-label=use_text().your_hand() data-secret=secret()>
            {children()}
        </div>
    }
}
