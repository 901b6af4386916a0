//! A guest's way in: the host's answer, a name, and a seat.

use jamaica::app::RemoteIntent;
use jamaica::app::scene::{Connection, Scene};
use jamaica::record::MAX_NAME;
use jamaica::remote::{Contact, Sitter};
use jamaica::rules::Seat;
use leptos::prelude::*;

use super::connection::ConnectionState;
use super::seats::SeatList;
use crate::browser::events;
use crate::ui::kit::{Button, Fresh, While, select, send_with, use_text, words};
use crate::ui::parts::about::Fact;

/// How things stand with the host, once the broker is no obstacle.
fn contact(scene: &Scene) -> Option<Contact> {
    let contact = scene.guest()?.contact;
    let is_connected = scene.remote.as_ref()?.connection == Connection::Connected;
    (is_connected || matches!(contact, Contact::Farewell(_))).then_some(contact)
}

#[component]
pub fn Door() -> impl IntoView {
    let t = use_text();
    let contact = select(contact);
    let trouble = Memo::new(move |_| t.contact_trouble(contact.get()?));
    view! {
        <section>
            <Show when=move || contact.get().is_none()>
                <ConnectionState />
            </Show>
            <Show when=move || contact.get() == Some(Contact::Calling)>
                <p class="waiting" role="status">{t.join_calling()}</p>
            </Show>
            <Fresh of=trouble let:text>
                <Fact icon="warning" text role="alert" testid="no-host" />
            </Fresh>
            <Show when=move || contact.get() == Some(Contact::InTouch)>
                <Welcome />
                <GuestSeats />
            </Show>
        </section>
    }
}

/// What the host has made of this guest's wish for a seat, if it has not granted it.
pub fn request_in_words(scene: &Scene) -> Option<String> {
    let (guest, crew) = (scene.guest()?, &scene.company.as_ref()?.crew);
    let asked = guest.asks_for.map(|seat| scene.text.seat_asked(crew.name(seat)));
    asked.or_else(|| guest.was_refused.then(|| scene.text.seat_refused()))
}

#[component]
fn Welcome() -> impl IntoView {
    let t = use_text();
    let proposal = select(|scene| scene.guest().filter(|guest| guest.own_seat.is_none())?.proposal.clone());
    let standing = select(move |scene| {
        let (guest, crew) = (scene.guest()?, &scene.company.as_ref()?.crew);
        let seated = guest.own_seat.map(|seat| t.join_seated(crew.name(seat)));
        seated.or_else(|| guest.proposal.is_none().then(|| t.join_no_seat()))
    });
    view! {
        <While some=proposal let:proposal>
            <Join proposal />
        </While>
        <Fresh of=standing let:standing>
            <p class="waiting" role="status" data-testid="standing">{standing}</p>
        </Fresh>
        <Fresh of=select(request_in_words) let:request>
            <p class="note" role="status">{request}</p>
        </Fresh>
    }
}

/// A game that is under way has its names already.
#[component]
fn Join(proposal: Memo<(Seat, String)>) -> impl IntoView {
    let t = use_text();
    let is_dealt = select(|scene| scene.remote.as_ref().is_some_and(|remote| remote.is_dealt));
    let is_pending = select(|scene| scene.guest().is_some_and(|guest| guest.is_sitting_down));
    let sit = move || Some(RemoteIntent::Sit(proposal.try_get_untracked()?.0).into());
    let text = words(move || match (is_pending.get(), is_dealt.get()) {
        (true, _) => t.broker_connecting(),
        (false, true) => t.join_as(&proposal.read().1),
        (false, false) => t.join(),
    });
    view! {
        <div class="join">
            <Show when=move || !is_dealt.get()>
                <label>
                    <span>{t.join_name()}</span>
                    <input
                        class="field"
                        maxlength=MAX_NAME
                        autocomplete="off"
                        prop:value=move || proposal.get().1
                        data-testid="name"
                        on:focus=|event| events::select_text(&event)
                        on:input=send_with(|event| Some(RemoteIntent::TypeName(event_target_value(event)).into()))
                        on:keydown=send_with(move |event| sit().filter(|_| events::is_enter(event)))
                    />
                </label>
            </Show>
            <button type="button" class="btn next-thing" data-testid="join" on:click=send_with(move |_| sit())>
                <span prop:textContent=text></span>
            </button>
        </div>
    }
}

#[component]
pub fn GuestSeats() -> impl IntoView {
    view! {
        <SeatList let:seat>
            <Wish seat />
        </SeatList>
    }
}

/// Nobody is offered a taken seat who has one, or could have a free one.
#[component]
fn Wish(seat: Seat) -> impl IntoView {
    let t = use_text();
    let text = select(move |scene| {
        let (guest, sitter) = (scene.guest()?, scene.remote.as_ref()?.seats.get(seat.index())?.sitter);
        match (sitter, guest.own_seat) {
            (Sitter::Nobody, _) => Some(t.seat_take()),
            (Sitter::Bot | Sitter::Host, Some(own)) if own == seat => Some(t.seat_back()),
            (_, None) if guest.proposal.is_none() => Some(t.seat_ask()),
            (Sitter::Guest | Sitter::Bot | Sitter::Host, _) => None,
        }
    });
    view! {
        <Fresh of=text let:text>
            <Button class="link" intent=RemoteIntent::Sit(seat) text testid="sit" />
        </Fresh>
    }
}
