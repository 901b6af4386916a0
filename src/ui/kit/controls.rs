//! Buttons, switches, lists and fields.

use jamaica::app::Intent;
use jamaica::record::MAX_NAME;
use leptos::prelude::*;

use super::flow::Fresh;
use super::hub::{guarded, send, send_with, sender, use_text};
use super::pictures::Icon;
use crate::browser::events;

/// A button that always sends the same intent. It shows its icon, its text and its children, in that order.
#[component]
pub fn Button(
    #[prop(into)] intent: Intent,
    #[prop(optional, into)] class: Option<String>,
    #[prop(optional, into)] icon: Option<String>,
    #[prop(optional)] text: Option<String>,
    /// Its name for a screen reader, where what it shows is not enough.
    #[prop(optional, into)]
    label: Option<Signal<String>>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    /// While this is false the button is dead, and looks so.
    #[prop(optional, into)]
    enabled: Option<Signal<bool>>,
    /// It moves the game on. While the choices are guarded it is dead, and looks as ever.
    #[prop(optional)]
    choice: bool,
    /// What the app calls it when it sends the focus there.
    #[prop(optional)]
    focus: Option<&'static str>,
    #[prop(optional, into)] testid: Option<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let is_off = move || enabled.is_some_and(|enabled| !enabled.get());
    let guarded = choice.then(guarded);
    view! {
        <button
            type="button"
            class=class
            class:off=is_off
            disabled=move || is_off() || guarded.is_some_and(|guarded| guarded.get())
            aria-label=label
            aria-pressed=pressed.map(|pressed| move || pressed.get().to_string())
            data-choice=choice
            data-focus=focus
            data-testid=testid
            on:click=send(intent)
        >
            {icon.map(|name| view! { <Icon name /> })}
            {text.map(|text| view! { <span>{text}</span> })}
            {children.map(|children| children())}
        </button>
    }
    .into_any()
}

#[component]
pub fn Switch(
    text: String,
    is_on: Memo<bool>,
    /// The intent that sets it to this.
    set: fn(bool) -> Intent,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="setting"
            role="switch"
            aria-checked=move || is_on.get().to_string()
            aria-label=text.clone()
            on:click=send_with(move |_| Some(set(!is_on.try_get_untracked()?)))
        >
            <span>{text.clone()}</span>
            <span class="box">
                <Show when=move || is_on.get()>
                    <Icon name="tick" />
                </Show>
            </span>
        </button>
    }
    .into_any()
}

/// One option of a [`Picker`].
#[derive(Clone, PartialEq)]
pub struct Item {
    pub text: String,
    pub intent: Intent,
    pub is_chosen: bool,
}

/// A drop-down list. It stays, and keeps the focus, while its items change.
#[component]
pub fn Picker(
    #[prop(into)] label: Signal<String>,
    items: Memo<Option<Vec<Item>>>,
    #[prop(optional)] testid: Option<&'static str>,
) -> impl IntoView {
    let pick = send_with(move |event| {
        let index: usize = event_target_value(event).parse().ok()?;
        Some(items.try_get_untracked()??.get(index)?.intent.clone())
    });
    let option = |(index, item): (usize, Item)| {
        view! {
            <option value=index selected=item.is_chosen>
                {item.text}
            </option>
        }
    };
    view! {
        <select aria-label=label data-testid=testid on:change=pick>
            <Fresh of=items let:items>
                {items.into_iter().enumerate().map(option).collect_view()}
            </Fresh>
        </select>
    }
    .into_any()
}

#[component]
pub fn FilePicker(class: &'static str, text: String, testid: &'static str) -> impl IntoView {
    let send = sender();
    view! {
        <label class=class>
            <span>{text}</span>
            <input
                class="spoken"
                type="file"
                data-testid=testid
                on:change=move |event| events::read_picked_file(&event, send.clone())
            />
        </label>
    }
    .into_any()
}

/// The name of the person who is about to race.
#[component]
pub fn NameField(
    name: Memo<String>,
    /// The intent that changes it to this.
    rename: fn(String) -> Intent,
    testid: &'static str,
) -> impl IntoView {
    view! {
        <label class="setting">
            <span>{use_text().daily_name()}</span>
            <input
                class="field"
                maxlength=MAX_NAME
                autocomplete="off"
                prop:value=name
                data-testid=testid
                on:input=send_with(move |event| Some(rename(event_target_value(event))))
            />
        </label>
    }
    .into_any()
}
