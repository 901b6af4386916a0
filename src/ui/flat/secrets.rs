//! A person's face-down cards, and the pad that shows them for as long as a finger is on it.

use std::sync::Arc;

use jamaica::app::scene::{Peek, Peeked, Scene, Station, Task};
use jamaica::app::{FaceDown, Tap};
use jamaica::record::{Colour, Named};
use jamaica::rules::{Die, Seat, Step};
use jamaica::seat::{Pick, Preview};
use jamaica::text::{Crew, Text};
use leptos::prelude::*;

use super::advice;
use super::forecast::Forecast;
use crate::ui::dock::cards::{self, CardFace, WarningMarks};
use crate::ui::kit::{
    AdviceMark, Fresh, Icon, Labelled, TreasureCard, While, classes, guarded, select, send, use_text,
};

#[component]
pub fn HandAndPad(seat: Seat) -> impl IntoView {
    let t = use_text();
    let has_room = select(move |scene| {
        scene.station(seat).is_some_and(|station| !matches!(station.task, Task::Throw | Task::Answer))
    });
    let slots = select(move |scene| {
        let station =
            scene.station(seat).filter(|station| station.task != Task::Watch || station.peek.is_some())?;
        Some(station.slots)
    });
    view! {
        <Show when=move || has_room.get()>
            <div class="secrets">
                <Pad seat />
                <While some=slots let:slots>
                    <div class="hand" role="group" aria-label=t.your_hand()>
                        <For each=move || 0..slots.get() key=|index| *index let:index>
                            <CardSlot seat index />
                        </For>
                    </div>
                </While>
                <UnderFinger seat />
            </div>
        </Show>
    }
    .into_any()
}

/// It takes no click: `browser/fingers.rs` follows what comes down on it.
#[component]
fn Pad(seat: Seat) -> impl IntoView {
    let t = use_text();
    let label =
        select(move |scene| Some(format!("{}: {}", scene.board()?.crew.name(seat), t.hold_to_look())));
    let is_reminded = select(move |scene| scene.station(seat).is_some_and(|station| station.is_reminded));
    view! {
        <button type="button" class="peek" class:reminds=is_reminded aria-label=label data-pad=true data-testid="peek">
            <Labelled icon="eye" text=t.hold_to_look() />
        </button>
    }
}

#[derive(Clone, PartialEq)]
enum Told {
    /// What the card under the finger would do.
    Preview(Arc<Preview>, Arc<Crew>),
    Words(String),
}

impl Told {
    fn of(scene: &Scene, seat: Seat) -> Option<Self> {
        let station = scene.station(seat)?;
        let peek = station.peek.as_ref()?;
        Some(match peek.over.and_then(|slot| peek.cards.get(slot)?.preview.clone()) {
            Some(preview) => Self::Preview(preview, scene.board()?.crew.clone()),
            None => Self::Words(
                advice::in_words(scene, seat).unwrap_or_else(|| guidance(station, peek, scene.text)),
            ),
        })
    }
}

fn guidance(station: &Station, peek: &Peek, t: Text) -> String {
    match station.task {
        Task::ChooseCurse if peek.stash.curses().is_empty() => t.ask_curse_none(),
        Task::ChooseCard | Task::ChooseCurse => t.slide_to_choose(),
        Task::LayDice => t.slide_to_see(),
        Task::Watch | Task::Throw | Task::Answer if !peek.lost.is_empty() => t.some_treasures_lost(),
        Task::Watch | Task::Throw | Task::Answer if peek.stash.is_empty() => t.no_treasures(),
        Task::Watch | Task::Throw | Task::Answer => t.your_treasures(),
    }
}

/// The treasures, and a line or two for the person who looks.
#[component]
fn UnderFinger(seat: Seat) -> impl IntoView {
    let told = select(move |scene| Told::of(scene, seat));
    // While a curse is picked, the treasures lie in the slots.
    let stash = select(move |scene| {
        let station = scene.station(seat).filter(|station| station.task != Task::ChooseCurse)?;
        station.peek.as_ref().map(|peek| (peek.stash, peek.lost))
    });
    let lines = |told| match told {
        Told::Preview(preview, crew) => view! { <Forecast preview crew /> }.into_any(),
        Told::Words(words) => view! { <p class="told">{words}</p> }.into_any(),
    };
    view! {
        <Show when=move || told.read().is_some()>
            <div class="peeked paper" data-secret=true>
                <div class="finds">
                    <Fresh of=stash let((stash, lost))>
                        {stash.iter().map(|treasure| view! { <TreasureCard treasure /> }).collect_view()}
                        {lost.iter().map(|treasure| view! { <TreasureCard treasure is_lost=true /> }).collect_view()}
                    </Fresh>
                </div>
                <div class="forecast" aria-live="polite" data-testid="forecast">
                    <Fresh of=told children=lines />
                </div>
            </div>
        </Show>
    }
}

/// What is to be seen of the card in a slot.
#[derive(Clone, PartialEq)]
enum Side {
    Back { colour: Colour, is_treasure: bool },
    Face { peeked: Peeked, dice: Option<[Die; 2]>, is_advised: bool },
}

impl Side {
    fn of(scene: &Scene, seat: Seat, index: usize) -> Option<Self> {
        let (play, station) = (scene.play()?, scene.station(seat)?);
        let Some(peek) = &station.peek else {
            return Some(Self::Back {
                colour: play.board.crew[seat].colour,
                is_treasure: station.task == Task::ChooseCurse,
            });
        };
        let peeked = peek.cards.get(index)?.clone();
        let is_advised = match peeked.card {
            FaceDown::Card(card) => {
                play.advice_to(seat).is_some_and(|advice| advice.points_at(Pick::Step(Step::Play(card))))
            }
            FaceDown::Treasure(_) => false,
        };
        Some(Self::Face { peeked, dice: peek.dice, is_advised })
    }

    fn class(&self, is_under_finger: bool) -> String {
        match self {
            Self::Back { colour, .. } => format!("card back {}", colour.name()),
            Self::Face { peeked, .. } => {
                let is_treasure = matches!(peeked.card, FaceDown::Treasure(_));
                classes(
                    "card",
                    &[("under", is_under_finger), ("chosen", peeked.is_chosen), ("treasure", is_treasure)],
                )
            }
        }
    }

    fn label(&self, index: usize, t: Text) -> String {
        let Self::Face { peeked, dice, .. } = self else { return t.face_down_card(index + 1) };
        let name = match (peeked.card, *dice) {
            (FaceDown::Treasure(treasure), _) => t.treasure(treasure),
            (FaceDown::Card(card), None) => t.card_name(card, None),
            (FaceDown::Card(card), Some(dice)) => {
                cards::label(card, dice, &cards::warnings_of(peeked.preview.as_deref()), t)
            }
        };
        if peeked.is_chosen { format!("{name} ({})", t.chosen_card()) } else { name }
    }
}

#[component]
fn CardSlot(seat: Seat, index: usize) -> impl IntoView {
    let (t, guarded) = (use_text(), guarded());
    let side = select(move |scene| Side::of(scene, seat, index));
    let is_under_finger = select(move |scene| {
        scene.station(seat).and_then(|station| station.peek.as_ref()?.over) == Some(index)
    });
    let is_choice = select(move |scene| {
        scene
            .station(seat)
            .is_some_and(|station| matches!(station.task, Task::ChooseCard | Task::ChooseCurse))
    });
    view! {
        <button
            type="button"
            class=move || side.read().as_ref().map(|side| side.class(is_under_finger.get()))
            disabled=move || !is_choice.get() || guarded.get()
            aria-label=move || side.read().as_ref().map(|side| side.label(index, t))
            data-choice=is_choice
            data-secret=move || matches!(*side.read(), Some(Side::Face { .. }))
            data-slot=index
            on:click=send(Tap::Choose(seat, index).into())
        >
            <Fresh of=side let:side>
                <SlotPicture side />
            </Fresh>
        </button>
    }
}

#[component]
fn SlotPicture(side: Side) -> impl IntoView {
    match side {
        Side::Back { is_treasure, .. } => {
            view! { <Icon name=if is_treasure { "chest" } else { "wheel" } /> }.into_any()
        }
        Side::Face { peeked: Peeked { card: FaceDown::Treasure(treasure), .. }, .. } => {
            view! { <TreasureCard treasure /> }.into_any()
        }
        Side::Face { peeked: Peeked { card: FaceDown::Card(card), preview, .. }, dice, is_advised } => {
            view! {
                <CardFace card dice />
                <WarningMarks warnings=cards::warnings_of(preview.as_deref()) />
                <AdviceMark is_advised />
            }
            .into_any()
        }
    }
}
