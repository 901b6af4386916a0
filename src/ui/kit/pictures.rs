//! The game's things as small pictures.

use jamaica::app::scene::Mood;
use jamaica::record::{Colour, Named};
use jamaica::rules::{Card, Cargo, Holds, Phase, Race, Site, Space, Track, Treasure};
use jamaica::seat::Trouble;
use jamaica::text::{Argument, Pirate, signed};
use leptos::prelude::*;

use super::hub::{secret, use_text};

/// One of the pictures in `assets/symbols.svg`.
#[component]
pub fn Icon(#[prop(into)] name: String, #[prop(default = "i")] class: &'static str) -> impl IntoView {
    drawing(class, format!("#{name}"))
}

fn drawing(class: &'static str, address: String) -> AnyView {
    view! {
        <svg class=class aria-hidden="true">
            <use href=address />
        </svg>
    }
    .into_any()
}

/// An icon, and the words that go with it.
#[component]
pub fn Labelled(#[prop(into)] icon: String, text: String) -> impl IntoView {
    view! {
        <Icon name=icon />
        <span>{text}</span>
    }
    .into_any()
}

/// Each colour of ship has its pirate.
#[component]
pub fn Portrait(pirate: Pirate, #[prop(optional)] mood: Mood) -> impl IntoView {
    let who = if pirate.name.is_ghost() { "ghost" } else { pirate.colour.name() };
    let mood = match mood {
        Mood::Calm => "calm",
        Mood::Joy => "joy",
        Mood::Dismay => "dismay",
    };
    drawing("portrait", format!("art/pirates.svg#{who}-{mood}"))
}

#[component]
pub fn PlayerName(name: String) -> impl IntoView {
    view! {
        <span class="name" translate="no">
            {name}
        </span>
    }
    .into_any()
}

/// The mark on the option that a hint points at.
#[component]
pub fn AdviceMark(#[prop(into)] is_advised: Signal<bool>) -> impl IntoView {
    let (t, is_secret) = (use_text(), secret());
    view! {
        <Show when=move || is_advised.get()>
            <span class="advised" role="img" aria-label=t.hint_mark() data-secret=is_secret data-testid="advised">
                <Icon name="hint" />
            </span>
        </Show>
    }
    .into_any()
}

#[component]
pub fn MiniCard(card: Card, #[prop(optional)] is_chosen: bool) -> impl IntoView {
    let t = use_text();
    let name = t.card_name(card, None);
    let label = if is_chosen { format!("{name} ({})", t.chosen_card()) } else { name };
    view! {
        <span class="mini" class:chosen=is_chosen role="img" aria-label=label>
            {Phase::BOTH.map(|phase| view! { <Icon name=card.action(phase).name() /> })}
        </span>
    }
    .into_any()
}

/// A treasure, face up.
#[component]
pub fn TreasureCard(
    treasure: Treasure,
    /// It has just been turned over.
    #[prop(optional)]
    is_turned: bool,
    /// Somebody else has it now.
    #[prop(optional)]
    is_lost: bool,
) -> impl IntoView {
    let face = if treasure.is_power() {
        view! { <Icon name=power(treasure) /> }.into_any()
    } else {
        signed(treasure.points(), "+").into_any()
    };
    let t = use_text();
    let name = t.treasure(treasure);
    let label = if is_lost { format!("{name} ({})", t.lost_treasures()) } else { name };
    view! {
        <span class="find" class:cursed=treasure.is_cursed() class:turned=is_turned class:lost=is_lost role="img" aria-label=label>
            {face}
        </span>
    }
    .into_any()
}

/// What is in a hold.
#[component]
pub fn CargoCount(cargo: Option<Cargo>) -> impl IntoView {
    cargo.map(|cargo| view! { <Labelled icon=cargo.good().name() text=cargo.count().to_string() /> })
}

/// The holds that a card would leave.
#[component]
pub fn Stowage(holds: Holds) -> impl IntoView {
    let t = use_text();
    let contents = t.list(holds.laden().map(|(_, cargo)| t.cargo(cargo)).collect());
    let hold = |(_, cargo): (_, Option<Cargo>)| {
        view! {
            <span class="hold" class:empty=cargo.is_none()>
                <CargoCount cargo />
            </span>
        }
    };
    view! {
        <span class="stowage" role="img" aria-label=format!("{}: {contents}", t.holds_after())>
            {holds.iter().map(hold).collect_view()}
        </span>
    }
    .into_any()
}

#[component]
pub fn TroubleIcon(trouble: Trouble) -> impl IntoView {
    let name = match trouble {
        Trouble::Battle => "battle",
        Trouble::Shortage => "warning",
        Trouble::Overboard => "overboard",
    };
    view! { <Icon name /> }
}

pub fn crest(colour: Colour) -> String {
    format!("crest-{}", colour.name())
}

pub fn galleon(colour: Colour) -> String {
    format!("galleon-{}", colour.name())
}

pub fn power(treasure: Treasure) -> String {
    format!("power-{}", treasure.name())
}

/// The picture of a space, with its chest if it has one.
pub fn token(race: &Race, space: Space) -> String {
    if race.lairs.contains(space) { "lair-full".into() } else { site(race.track(), space) }
}

pub fn site(track: &Track, space: Space) -> String {
    match track.site(space) {
        Site::Harbour => "wheel".into(),
        Site::Sea(food) => format!("sea-{food}"),
        Site::Port(gold) => format!("port-{gold}"),
        Site::Lair => "lair".into(),
    }
}
