//! The seats as the host sees them, and gives them out.

use jamaica::app::{Panel, RemoteIntent};
use jamaica::record::{Level, Named};
use jamaica::remote::{Assignee, Presence, Sitter};
use jamaica::rules::Seat;
use leptos::prelude::*;

use super::seats::SeatList;
use crate::ui::kit::{Button, Fresh, Item, Picker, Switch, select, use_text};

#[component]
pub fn HostSeats() -> impl IntoView {
    let t = use_text();
    let people_here =
        select(|scene| scene.remote.as_ref().map_or(0, |remote| remote.seats_of(Sitter::Host).len()));
    let is_anybody_away = select(|scene| {
        scene
            .remote
            .iter()
            .flat_map(|remote| &remote.seats)
            .any(|status| status.guest == Some(Presence::Away))
    });
    let watchers = select(|scene| Some(scene.host()?.watchers).filter(|&watchers| watchers > 0));
    view! {
        <section class="host-seats">
            <h2>{t.setup_who()}</h2>
            <SeatList let:seat>
                <Assignment seat />
            </SeatList>
            <Show when=move || is_anybody_away.get()>
                <p class="note">{t.away_returns()}</p>
            </Show>
            <Show when=move || people_here.get() == 0>
                <p class="note">{t.board_only()}</p>
            </Show>
            <Show when=move || people_here.get() == 1>
                <Switch
                    text=t.plain_sight()
                    is_on=select(|scene| scene.host().is_some_and(|host| host.is_in_plain_sight))
                    set=|on| RemoteIntent::SetInPlainSight(on).into()
                />
            </Show>
            <Fresh of=watchers let:watchers>
                <div class="setting" data-testid="watchers">
                    <span>{t.watchers(watchers)}</span>
                    <Button class="link" intent=RemoteIntent::RemoveWatchers text=t.guest_remove() />
                </div>
            </Fresh>
        </section>
    }
    .into_any()
}

#[component]
fn Assignment(seat: Seat) -> impl IntoView {
    let t = use_text();
    let name =
        select(move |scene| scene.company.as_ref().map(|it| it.crew.name(seat).clone()).unwrap_or_default());
    let status = select(move |scene| scene.remote.as_ref()?.seats.get(seat.index()).copied());
    let level = select(move |scene| scene.company.as_ref()?.crew[seat].bot);
    let items = Memo::new(move |_| {
        let person = if status.get()?.sitter == Sitter::Host { Assignee::Host } else { Assignee::Guest };
        let chosen = level.get().map_or(person, Assignee::Bot);
        let item = |assignee| Item {
            text: match assignee {
                Assignee::Guest => t.assign_phone(),
                Assignee::Host => t.assign_here(),
                Assignee::Bot(level) => t.seat_bot(t.level(Some(level))),
            },
            intent: RemoteIntent::Assign(seat, assignee).into(),
            is_chosen: assignee == chosen,
        };
        Some(
            [Assignee::Guest, Assignee::Host]
                .into_iter()
                .chain(Level::every().map(Assignee::Bot))
                .map(item)
                .collect(),
        )
    });
    // If the host says no to taking the seat over, the list must show again who has it.
    let is_in_question =
        select(move |scene| Some(matches!(scene.panel, Some((_, Panel::TakeOver(it))) if it == seat)));
    view! {
        <Fresh of=is_in_question let:_is_in_question>
            <Picker label=Signal::derive(move || t.seat_level(name.get())) items />
        </Fresh>
        <Button
            class="link remove"
            intent=RemoteIntent::Remove(seat)
            text=t.phone_remove()
            label=Signal::derive(move || t.guest_remove_of(name.get()))
            enabled=Signal::derive(move || status.get().is_some_and(|status| status.guest.is_some()))
            testid="remove"
        />
    }
}
