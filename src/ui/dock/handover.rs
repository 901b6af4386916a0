//! Passing the device: to one person, and back to the middle of the table.

use jamaica::app::{Purpose, Stage, Tap};
use jamaica::text::Pirate;
use leptos::prelude::*;

use super::cards::CardBack;
use super::dice::DiceToThrow;
use crate::ui::kit::{Button, Fresh, Portrait, classes, select, use_text};

/// A longer name is set in smaller type.
const SHORT_NAME: usize = 8;

#[component]
pub fn Handover() -> impl IntoView {
    let handover = select(|scene| {
        let play = scene.play()?;
        let Stage::Handover(seat, purpose) = play.stage else { return None };
        Some((play.board.crew[seat].clone(), purpose, play.taking_throws))
    });
    view! {
        <Fresh of=handover let((pirate, purpose, throws))>
            <div class="handover" tabindex="-1" data-focus="handover" data-testid="handover">
                <PassTo pirate purpose throws />
            </div>
        </Fresh>
    }
}

/// It lies away from the gold button, so that a late second tap on that cannot open the next hand.
#[component]
fn PassTo(pirate: Pirate, purpose: Purpose, throws: bool) -> impl IntoView {
    let t = use_text();
    let name = pirate.name.to_string();
    let is_long = name.chars().count() > SHORT_NAME;
    let invitation = match purpose {
        Purpose::Cards if throws => t.tap_to_throw_and_see(),
        Purpose::Cards => t.tap_for_cards(),
        Purpose::Curse | Purpose::Look | Purpose::Hint => t.tap_to_look(),
    };
    view! {
        <Button class=classes("pass paper", &[("throw", throws)]) intent=Tap::Take choice=true>
            <Portrait pirate />
            <span class="words">
                <span class="lead-in">{t.pass_to() + " "}</span>
                <span class="who" class:long=is_long translate="no">
                    {name + " "}
                </span>
                <span class="invitation">{invitation}</span>
            </span>
            {throws.then(|| view! { <DiceToThrow in_battle=false /> })}
        </Button>
    }
}

/// What has befallen a ship since its player last had the device. It is read during the hand-over.
#[component]
pub fn Recap() -> impl IntoView {
    let t = use_text();
    let recap = select(move |scene| {
        let play = scene.play().filter(|play| !play.recap.is_empty())?;
        let crew = &play.board.crew;
        let lines: Vec<_> = play.recap.iter().map(|&entry| t.entry(entry, crew)).collect();
        Some((t.recap(crew.name(play.board.active?)), lines))
    });
    view! {
        <Fresh of=recap let((heading, lines))>
            <div class="recap paper" data-testid="recap">
                <h2>{heading}</h2>
                <ul>{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ul>
            </div>
        </Fresh>
    }
}

#[component]
pub fn Gather() -> impl IntoView {
    let t = use_text();
    let colours = select(|scene| {
        let board = &scene.play().filter(|play| play.stage == Stage::Gather)?.board;
        Some(board.race.turn_order().map(|seat| board.crew[seat].colour).collect::<Vec<_>>())
    });
    view! {
        <Fresh of=colours let:colours>
            <Button class="pass gather paper" intent=Tap::GoOn choice=true testid="gather">
                <span class="fan">{colours.into_iter().map(|colour| view! { <CardBack colour /> }).collect_view()}</span>
                <span class="who long">{t.gather()}</span>
            </Button>
        </Fresh>
    }
}
