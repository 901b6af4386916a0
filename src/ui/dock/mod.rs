//! The dock, where every decision is made: dice, options, the prompt, and one gold button.

pub mod cards;
pub mod commands;
pub mod dice;
mod hand;
mod handover;
pub mod news;
mod option;
pub mod picks;
mod prompt;
pub mod split;
pub mod undo;

use jamaica::app::{Intent, Sight};
use leptos::prelude::*;

use super::kit::{Fresh, Labelled, select, send_with, use_text};
use crate::browser::events;
use commands::Commands;
use dice::{OwnDice, Round, Throw};
use hand::{Hand, HandToLookAt, SmallHand};
use handover::{Gather, Handover, Recap};
use news::{PlayedCard, Sentence};
use picks::Picks;
use prompt::PromptCard;
use split::SplitChooser;

#[component]
pub fn Dock() -> impl IntoView {
    // Each question gets new elements, so that nothing of the last one's secrets is left in them.
    let question = select(|scene| Some(scene.play()?.question));
    let miss = send_with(|event| (!events::is_on_a_button(event)).then_some(Intent::Miss));
    view! {
        <section class="dock" aria-label=use_text().dock() on:click=miss>
            <RoundBox />
            <div class="options" class:lit-choice=select(|scene| scene.lights(Sight::Choice))>
                <Fresh of=question let:_question>
                    <Options />
                </Fresh>
            </div>
            <div class="prompt-box">
                <PromptCard />
                <Fresh of=question let:_question>
                    <Commands />
                </Fresh>
            </div>
        </section>
    }
    .into_any()
}

/// Somebody who plays alone has their cards here, in the place of the Captain's name.
#[component]
fn RoundBox() -> impl IntoView {
    let t = use_text();
    let captain = select(|scene| {
        let board = scene.board().filter(|_| hand::kept_small(scene).is_none())?;
        Some(board.crew.name(board.race.captain).clone())
    });
    view! {
        <div class="round-box">
            <Round />
            <OwnDice />
            <SmallHand />
            <Fresh of=captain let:name>
                <p class="captain">
                    <Labelled icon="captain" text=t.captain_named(name) />
                </p>
            </Fresh>
        </div>
    }
}

/// Each of these shows only at its own stage.
#[component]
fn Options() -> impl IntoView {
    view! {
        <Handover />
        <Recap />
        <Hand />
        <HandToLookAt />
        <Gather />
        <Throw />
        <Picks />
        <SplitChooser />
        <PlayedCard />
        <Sentence news=select(news::latest) />
    }
}
