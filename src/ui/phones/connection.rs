//! The way to the broker: the question before the first contact, trouble with it, and the setting.

use jamaica::app::scene::Connection;
use jamaica::app::{Intent, Panel, RemoteIntent};
use jamaica::record::{Reseat, Seating};
use jamaica::text::Text;
use leptos::prelude::*;

use crate::browser::events;
use crate::ui::kit::{Button, Fresh, select, send_with, use_text};
use crate::ui::parts::about::Fact;

/// What is wrong, and what to do about it.
pub fn trouble(connection: &Connection, t: Text) -> Option<String> {
    match connection {
        Connection::Unreachable(brokers) => Some(t.broker_unreachable(t.brokers(brokers))),
        Connection::NoBroker => Some(t.broker_none()),
        Connection::Asks(_) | Connection::Connecting | Connection::Connected => None,
    }
}

/// It shows nothing once a broker is reached.
#[component]
pub fn ConnectionState() -> impl IntoView {
    let t = use_text();
    let state = move |connection| match connection {
        Connection::Connected => None,
        Connection::Connecting => {
            Some(view! { <p class="waiting" role="status">{t.broker_connecting()}</p> }.into_any())
        }
        Connection::Asks(brokers) => Some(view! { <Consent brokers=t.brokers(&brokers) /> }.into_any()),
        Connection::Unreachable(_) | Connection::NoBroker => {
            trouble(&connection, t).map(|words| view! { <Trouble words /> }.into_any())
        }
    };
    view! { <Fresh of=select(|scene| Some(scene.remote.as_ref()?.connection.clone())) children=state /> }
}

#[component]
fn Consent(brokers: String) -> impl IntoView {
    let t = use_text();
    view! {
        <div class="paragraphs consent" data-testid="consent">
            <h2>{t.broker_ask()}</h2>
            <p>{t.broker_ask_who(brokers)}</p>
            <p>{t.broker_ask_what()}</p>
            <p>{t.broker_ask_table()}</p>
            <Button class="btn" intent=RemoteIntent::AllowBrokers text=t.broker_allow() testid="allow" />
            <OtherWays />
        </div>
    }
}

#[component]
fn Trouble(words: String) -> impl IntoView {
    let t = use_text();
    view! {
        <div class="paragraphs consent">
            <Fact icon="warning" text=words role="alert" testid="unreachable" />
            <Button class="btn" intent=RemoteIntent::TryAgain text=t.retry() testid="retry" />
            <OtherWays />
        </div>
    }
}

#[component]
fn OtherWays() -> impl IntoView {
    let t = use_text();
    let is_host = select(|scene| scene.host().is_some());
    view! {
        <Button class="link" intent=RemoteIntent::OpenBrokerSetting text=t.broker_own() testid="own-broker" />
        <Show when=move || is_host.get()>
            <Button
                class="link"
                intent=Reseat::Seating(Seating::Pass)
                text=t.one_device_instead()
                testid="one-device"
            />
        </Show>
    }
}

#[component]
pub fn BrokerSetting() -> impl IntoView {
    let t = use_text();
    let address =
        select(|scene| scene.settings.relay.map(|broker| broker.address().to_owned())).get_untracked();
    let is_refused = select(|scene| matches!(scene.panel, Some((_, Panel::Broker { is_refused: true }))));
    view! {
        <p>{t.broker_setting_more()}</p>
        <div class="row">
            <input
                class="field"
                type="url"
                autocomplete="off"
                placeholder="wss://example.org/mqtt"
                aria-label=t.broker_setting()
                value=address
                data-testid="broker"
                on:input=send_with(|event| Some(Intent::Type(event_target_value(event))))
                on:keydown=send_with(|event| events::is_enter(event).then_some(RemoteIntent::SetBroker.into()))
            />
            <Button class="btn" intent=RemoteIntent::SetBroker text=t.options_done() testid="set-broker" />
        </div>
        <Show when=move || is_refused.get()>
            <Fact icon="warning" text=t.broker_refused() role="alert" testid="no-broker" />
        </Show>
    }
}
