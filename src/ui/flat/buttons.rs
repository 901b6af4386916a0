//! A station's buttons: those that are always there, and those that settle a choice.

use jamaica::app::scene::{Scene, Station, Task};
use jamaica::app::{StationTap, Tap};
use jamaica::rules::Seat;
use jamaica::seat::Explained;
use leptos::prelude::*;

use crate::ui::dock::commands::{Confirm, SwapDice};
use crate::ui::kit::{Button, Fresh, Icon, While, guarded, select, send, send_with, use_text, words};

#[component]
pub fn OwnButtons(seat: Seat) -> impl IntoView {
    let t = use_text();
    let is_advised = select(move |scene| scene.station(seat)?.is_advised);
    view! {
        <div class="own">
            <Pad seat />
            <While some=is_advised let:pressed>
                <Button
                    class="btn quiet"
                    intent=Tap::Station(seat, StationTap::Hint)
                    icon="hint"
                    text=t.station_hint()
                    pressed
                    testid="hint"
                />
            </While>
            <Help seat />
        </div>
    }
    .into_any()
}

/// A click opens the hand or puts it away. `browser/fingers.rs` follows a finger that stays on it.
#[component]
fn Pad(seat: Seat) -> impl IntoView {
    let t = use_text();
    let is = move |test: fn(&Station) -> bool| select(move |scene| scene.station(seat).is_some_and(test));
    let (is_open, must_open) = (is(Station::stays_open), is(Station::must_open));
    let has_news = is(|station| station.has_unseen_treasure);
    let text = words(move || if is_open.get() { t.put_away() } else { t.my_cards() });
    let name = select(move |scene| Some(scene.board()?.crew.name(seat).clone()));
    view! {
        <button
            type="button"
            class="btn peek"
            class:quiet=move || !must_open.get()
            class:reminds=has_news
            aria-label=move || name.get().map(|name| format!("{name}: {}", text.get()))
            aria-expanded=move || is_open.get().to_string()
            data-choice=must_open
            data-pad=true
            data-testid="peek"
            on:click=send(Tap::Station(seat, StationTap::Toggle).into())
        >
            <Icon name="eye" />
            <span prop:textContent=text></span>
        </button>
    }
}

#[component]
fn Help(seat: Seat) -> impl IntoView {
    let next = select(move |scene| {
        let station = scene.station(seat)?;
        station.explained.is_none().then_some(Explained::Subject(station.help))
    });
    view! {
        <button
            type="button"
            class="btn quiet help"
            aria-expanded=move || next.read().is_none().to_string()
            data-testid="help"
            on:click=send_with(move |_| Some(Tap::Station(seat, StationTap::Explain(next.try_get_untracked()?)).into()))
        >
            <span>{use_text().station_help()}</span>
        </button>
    }
}

/// They take the place of the plaque's heading, and leave the holds in sight.
pub fn has_commands(station: &Station) -> bool {
    let is_asked = match station.task {
        Task::LayDice | Task::Answer => true,
        Task::ChooseCard | Task::ChooseCurse => station.peek.is_some(),
        Task::Watch | Task::Throw => false,
    };
    is_asked && station.explained.is_none()
}

#[component]
pub fn Commands(seat: Seat) -> impl IntoView {
    let t = use_text();
    let task =
        select(move |scene| scene.station(seat).filter(|station| has_commands(station)).map(|it| it.task));
    let buttons = move |task| match task {
        Task::LayDice => view! {
            <SwapDice />
            <Button class="btn confirm" intent=Tap::Confirm text=t.do_lay() choice=true testid="confirm" />
        }
        .into_any(),
        Task::ChooseCard => view! { <ConfirmSecret seat text=t.do_play() /> }.into_any(),
        Task::ChooseCurse => view! { <ConfirmSecret seat text=t.do_curse() /> }.into_any(),
        Task::Answer => view! { <Confirm /> }.into_any(),
        Task::Watch | Task::Throw => ().into_any(),
    };
    view! {
        <Fresh of=task let:task>
            <div class="settle">{buttons(task)}</div>
        </Fresh>
    }
}

/// It reads the same whichever card is selected.
#[component]
fn ConfirmSecret(seat: Seat, text: String) -> impl IntoView {
    let (t, guarded) = (use_text(), guarded());
    let can_confirm = |scene: &Scene, seat| Some(scene.station(seat)?.peek.as_ref()?.can_confirm);
    let is_ready = select(move |scene| can_confirm(scene, seat) == Some(true));
    view! {
        <button
            type="button"
            class="btn confirm"
            class:off=move || !is_ready.get()
            disabled=move || guarded.get() || !is_ready.get()
            data-choice=true
            data-testid="confirm"
            on:click=send(Tap::Station(seat, StationTap::Confirm).into())
        >
            <span prop:textContent=words(move || if is_ready.get() { text.clone() } else { t.tap_a_card() })></span>
        </button>
    }
}
