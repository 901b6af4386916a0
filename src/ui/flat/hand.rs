//! An open hand: every card at once, in words, at its owner's edge where a hand can shield it.

use jamaica::app::scene::{Peek, Peeked, Scene, Task};
use jamaica::app::{StationTap, Tap};
use jamaica::record::Named;
use jamaica::rules::{Card, Phase, Seat, Step, Treasures};
use jamaica::seat::{FaceDown, Pick};
use jamaica::text::{HalfDay, Told};
use leptos::prelude::*;

use super::advice::Advice;
use super::work::OtherRewards;
use crate::ui::dock::cards::PhaseSign;
use crate::ui::kit::{
    AdviceMark, Fresh, Icon, MiniCard, TreasureCard, While, guarded, select, send, site, use_text,
};

/// Otherwise the tray has a question that everybody may see, and the cards are small.
pub fn takes_the_tray(task: Task) -> bool {
    match task {
        Task::Watch | Task::LayDice | Task::ChooseCard | Task::ChooseCurse => true,
        Task::Throw | Task::Answer => false,
    }
}

fn peek(scene: &Scene, seat: Seat) -> Option<&Peek> {
    scene.station(seat)?.peek.as_ref()
}

#[component]
pub fn Hand(seat: Seat) -> impl IntoView {
    let task = select(move |scene| peek(scene, seat).and(Some(scene.station(seat)?.task)));
    let rows = select(move |scene| {
        let has_room = takes_the_tray(scene.station(seat)?.task);
        Some(if has_room { peek(scene, seat)?.cards.len() } else { 0 })
    });
    let slots = move || 0..rows.get().unwrap_or(0);
    view! {
        <While some=task let:task>
            <div
                class="open-hand"
                class:small=move || !takes_the_tray(task.get())
                role="group"
                aria-label=use_text().your_hand()
                data-secret=true
            >
                <Advice seat />
                <Fresh of=select(move |scene| Belongings::of(scene, seat)) let:belongings>
                    <Beside belongings />
                </Fresh>
                <For each=slots key=|index| *index let:index>
                    <Row seat index />
                </For>
            </div>
        </While>
    }
    .into_any()
}

/// What is shown small, apart from the rows.
#[derive(Clone, PartialEq)]
enum Belongings {
    /// While a curse is picked the treasures are the rows.
    Cursing {
        has_curse: bool,
    },
    /// While a card is picked the rows need all of the tray.
    BesideRows {
        stash: Treasures,
    },
    Usual {
        cards: Vec<Card>,
        stash: Treasures,
        lost: Treasures,
    },
}

impl Belongings {
    fn of(scene: &Scene, seat: Seat) -> Option<Self> {
        let (task, &Peek { ref cards, stash, lost, .. }) = (scene.station(seat)?.task, peek(scene, seat)?);
        if task == Task::ChooseCurse {
            return Some(Self::Cursing { has_curse: !stash.curses().is_empty() });
        }
        if matches!(task, Task::LayDice | Task::ChooseCard) {
            return (!stash.is_empty()).then_some(Self::BesideRows { stash });
        }
        let small = |peeked: &Peeked| match peeked.card {
            FaceDown::Card(card) => Some(card).filter(|_| !takes_the_tray(task)),
            FaceDown::Treasure(_) => None,
        };
        let cards: Vec<_> = cards.iter().filter_map(small).collect();
        // A treasure can be stolen before its owner has seen it. In the middle of a question, that can wait.
        let lost = if task == Task::Watch { lost } else { Treasures::NONE };
        (!cards.is_empty() || !stash.is_empty() || !lost.is_empty()).then_some(Self::Usual {
            cards,
            stash,
            lost,
        })
    }
}

#[component]
fn Beside(belongings: Belongings) -> impl IntoView {
    let t = use_text();
    let treasures = |treasures: Treasures, words: String, is_lost| {
        let cards =
            treasures.iter().map(|treasure| view! { <TreasureCard treasure is_lost /> }).collect_view();
        (!treasures.is_empty()).then(|| view! { <span>{words}</span> {cards} })
    };
    let is_beside_rows = matches!(belongings, Belongings::BesideRows { .. });
    let content = match belongings {
        Belongings::BesideRows { stash } => view! {
            <span role="img" aria-label=t.your_treasures()>
                <Icon name="chest" />
            </span>
            {stash.iter().map(|treasure| view! { <TreasureCard treasure /> }).collect_view()}
        }
        .into_any(),
        Belongings::Cursing { has_curse } => view! {
            <span class="words">{if has_curse { t.station_curse() } else { t.ask_curse_none() }}</span>
            <OtherRewards />
        }
        .into_any(),
        Belongings::Usual { cards, stash, lost } => view! {
            {cards.into_iter().map(|card| view! { <MiniCard card /> }).collect_view()}
            {treasures(stash, t.your_treasures(), false)}
            {treasures(lost, t.lost_treasures(), true)}
        }
        .into_any(),
    };
    view! { <div class="belongings paper" class:on-the-strip=is_beside_rows>{content}</div> }
}

#[component]
fn Row(seat: Seat, index: usize) -> impl IntoView {
    let guarded = guarded();
    let peeked = select(move |scene| peek(scene, seat)?.cards.get(index).cloned());
    let is = move |test: fn(&Peeked) -> bool| Memo::new(move |_| peeked.read().as_ref().is_some_and(test));
    let (can_select, is_selected) = (is(|peeked| peeked.can_select), is(|peeked| peeked.is_selected));
    let is_advised = select(move |scene| {
        let advice = scene.play()?.advice_to(seat)?;
        Some(match peek(scene, seat)?.cards.get(index)?.card {
            FaceDown::Card(card) => advice.points_at(Pick::Step(Step::Play(card))),
            FaceDown::Treasure(_) => false,
        })
    });
    // Selecting leaves the face as it is.
    let face = Memo::new(move |_| peeked.get().map(|peeked| Peeked { is_selected: false, ..peeked }));
    view! {
        <button
            type="button"
            class="card-row paper"
            class:treasure=is(|peeked| matches!(peeked.card, FaceDown::Treasure(_)))
            disabled=move || !can_select.get() || guarded.get()
            aria-pressed=move || is_selected.get().to_string()
            data-choice=can_select
            data-slot=index
            on:click=send(Tap::Station(seat, StationTap::Select(index)).into())
        >
            <Fresh of=face let:peeked>
                <Face peeked />
            </Fresh>
            <AdviceMark is_advised=Signal::derive(move || is_advised.get() == Some(true)) />
        </button>
    }
}

#[component]
fn Face(peeked: Peeked) -> impl IntoView {
    let t = use_text();
    let card = match peeked.card {
        FaceDown::Card(card) => card,
        FaceDown::Treasure(treasure) => return view! { <TreasureCard treasure /> }.into_any(),
    };
    let preview = peeked.preview.as_deref();
    let outcome = |(index, Told { landing, words, is_certain_harm }): (usize, Told)| {
        let picture = landing.zip(preview).map(|(space, preview)| site(&preview.track, space));
        view! {
            {(index > 0).then(|| view! { <span class="or">{t.hand_or() + " "}</span> })}
            <span class="outcome" class:harm=is_certain_harm>
                {picture.map(|name| view! { <Icon name /> })}
                {words + " "}
            </span>
        }
    };
    let half = |phase| {
        let HalfDay { action, outcomes } = t.half_day(card, phase, peeked.dice, preview);
        view! {
            <span class="half-day" class:evening=phase == Phase::Evening>
                <span class="when" role="img" aria-label=t.phase(phase)>
                    <PhaseSign phase />
                </span>
                <span class="what">
                    <span class="action">
                        <Icon class="i act" name=card.action(phase).name() />
                        {action + " "}
                    </span>
                    {outcomes.into_iter().enumerate().map(outcome).collect_view()}
                </span>
            </span>
        }
    };
    view! {
        {Phase::BOTH.map(half)}
        {peeked.is_chosen.then(|| view! { <span class="ribbon">{t.chosen_card()}</span> })}
    }
    .into_any()
}
