//! The screen before a race on several devices: the host's, with the code, and a guest's, with its seat.

use jamaica::app::{Intent, Page, RemoteIntent};
use jamaica::remote::Sitter;
use leptos::prelude::*;

use super::guest::Door;
use super::host::HostSeats;
use super::invitation::Invitation;
use crate::ui::kit::{Button, Fresh, select, use_text, words};
use crate::ui::parts::MenuKnob;

#[component]
pub fn LobbyScreen() -> impl IntoView {
    view! {
        <Fresh of=select(|scene| Some(scene.guest().is_some())) let:is_guest>
            <Lobby is_guest />
        </Fresh>
    }
}

#[component]
fn Lobby(is_guest: bool) -> impl IntoView {
    let (t, back) = (use_text(), Intent::Show(Page::Home));
    let content = if is_guest {
        view! { <div class="form door"><Door /></div> }.into_any()
    } else {
        view! {
            <div class="form">
                <Invitation />
                <HostSeats />
            </div>
            <footer>
                <Begin />
            </footer>
        }
        .into_any()
    };
    view! {
        <main class="setup lobby" class:guest=is_guest tabindex="-1" data-testid="lobby">
            <div class="sheet paper">
                <header>
                    <Button class="btn quiet" intent=back icon="previous" text=t.leave_table() testid="back" />
                    <h1>{if is_guest { t.join_title() } else { t.seating_devices() }}</h1>
                    <MenuKnob />
                </header>
                {content}
            </div>
        </main>
    }
}

#[component]
fn Begin() -> impl IntoView {
    let t = use_text();
    let enabled = select(|scene| scene.host().is_some_and(|host| host.can_begin));
    let state =
        select(|scene| scene.remote.as_ref().map(|it| (it.seats_of(Sitter::Nobody).len(), it.is_dealt)));
    let text = words(move || match state.get() {
        Some((0, true)) => t.resume(),
        Some((0, false)) | None => t.begin_race(),
        Some((free, _)) => t.begin_waits(free),
    });
    view! {
        <Button class="btn next-thing" intent=RemoteIntent::Begin enabled choice=true testid="begin">
            <span prop:textContent=text></span>
        </Button>
    }
}
