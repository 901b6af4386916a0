//! The foot of a plaque: the Captain's badge, powers, gold, treasures, and what the ship is doing.

use jamaica::app::Intent;
use jamaica::app::scene::{Activity, Scene};
use jamaica::rules::{Awaiting, Seat, Treasures};
use jamaica::seat::Thing;
use leptos::prelude::*;

use super::standing::Standing;
use crate::ui::kit::{Fresh, Icon, Labelled, power, select, send, use_text};

#[component]
pub fn Extras(seat: Seat) -> impl IntoView {
    view! {
        <button type="button" class="extras" tabindex="-1" on:click=send(Intent::Point(Thing::Ship(seat)))>
            <Fresh of=select(move |scene| Possessions::of(scene, seat)) let:possessions>
                <Badges possessions />
            </Fresh>
            <Fresh of=select(move |scene| scene.board()?.activities[seat.index()]) let:activity>
                <State activity />
            </Fresh>
        </button>
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Possessions {
    is_captain: bool,
    powers: Treasures,
    gold: Option<u8>,
    face_down: u8,
}

impl Possessions {
    fn of(scene: &Scene, seat: Seat) -> Option<Self> {
        let race = &scene.board()?.race;
        Some(Self {
            is_captain: race.captain == seat && race.awaiting != Awaiting::Captain,
            powers: race[seat].powers,
            gold: Standing::of(race, seat).and_then(Standing::uncounted_gold),
            face_down: race[seat].face_down,
        })
    }
}

#[component]
fn Badges(possessions: Possessions) -> impl IntoView {
    let (t, Possessions { is_captain, powers, gold, face_down }) = (use_text(), possessions);
    let badge = |class: &'static str, label: String, name: String| {
        view! {
            <span class=class role="img" aria-label=label>
                <Icon name />
            </span>
        }
    };
    let purse = gold.map(|gold| {
        view! {
            <span class="purse" role="img" aria-label=t.gold(gold)>
                <Labelled icon="gold" text=gold.to_string() />
            </span>
        }
    });
    view! {
        {is_captain.then(|| badge("badge", t.captain(), "captain".into()))}
        {powers.iter().map(|card| badge("power", t.treasure(card), power(card))).collect_view()}
        {purse}
        <span class="loot" class:none=face_down == 0 role="img" aria-label=t.face_down(face_down)>
            <Labelled icon="chest" text=face_down.to_string() />
        </span>
    }
}

#[component]
fn State(activity: Activity) -> impl IntoView {
    let t = use_text();
    let word = match activity {
        Activity::Attacks => t.state_attacks(),
        Activity::Defends => t.state_defends(),
        Activity::Finished => t.state_finished(),
        Activity::Next => t.state_next(),
        Activity::Choosing => t.state_choosing(),
        Activity::Ready => t.state_ready(),
        Activity::Away => t.state_away(),
    };
    view! {
        <span class="state">
            {(activity == Activity::Ready).then(|| view! { <Icon name="tick" /> })}
            {(activity == Activity::Away).then(|| view! { <Icon name="warning" /> })}
            <span class="word">{word}</span>
        </span>
    }
}
