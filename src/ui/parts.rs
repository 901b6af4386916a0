//! The small pieces that every screen is built from.
//!
//! Each closure type, and each shape of markup, adds its own copy of Leptos's machinery to the download.
//! So closures are boxed on the way in, and plain wrappers such as [`block`] are written once.

use std::sync::Arc;

use jamaica::record::{Colour, Named};
use jamaica::rules::Treasure;
use leptos::prelude::*;
use leptos::tachys::view::keyed::keyed;

use super::state::APP;

type Render = Arc<dyn Fn() -> AnyView + Send + Sync>;

/// A part of the page that is patched whenever a signal that `render` reads changes.
pub fn live(render: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn boxed(render: Render) -> AnyView {
        (move || render()).into_any()
    }
    boxed(Arc::new(render))
}

/// A part that is left alone while `key` stays, and built anew when it changes, which also starts
/// its animations again.
pub fn once(key: usize, render: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    each_once(vec![(key, Arc::new(render))])
}

pub fn each_once(parts: Vec<(usize, Render)>) -> AnyView {
    keyed(parts, |(key, _)| *key, |_, (_, render)| (|_| (), render())).into_any()
}

pub fn all<V: IntoAny>(views: impl IntoIterator<Item = V>) -> AnyView {
    fn gathered(views: &mut dyn FnMut() -> Option<AnyView>) -> AnyView {
        std::iter::from_fn(views).collect::<Vec<_>>().into_any()
    }
    let mut views = views.into_iter();
    gathered(&mut || views.next().map(IntoAny::into_any))
}

pub fn nothing() -> AnyView {
    ().into_any()
}

/// The classes in `base`, and each of `extras` that is on.
pub fn classes(base: &str, extras: &[(&str, bool)]) -> String {
    extras.iter().filter(|(_, on)| *on).fold(base.to_owned(), |classes, (class, _)| classes + " " + class)
}

/// One of the pictures in `assets/symbols.svg`.
#[component]
pub fn Icon(#[prop(into)] name: String, #[prop(default = "i")] class: &'static str) -> impl IntoView {
    view! {
        <svg class=class aria-hidden="true">
            <use href=format!("#{name}") />
        </svg>
    }
    .into_any()
}

pub fn icon(name: impl Into<String>) -> AnyView {
    view! { <Icon name /> }.into_any()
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

/// What a control does.
#[derive(Clone)]
pub struct Press(Arc<dyn Fn() + Send + Sync>);

impl<F: Fn() + Send + Sync + 'static> From<F> for Press {
    fn from(action: F) -> Self {
        Self(Arc::new(action))
    }
}

#[component]
pub fn Button(
    #[prop(into)] class: String,
    #[prop(into)] press: Press,
    #[prop(optional, into)] icon: Option<String>,
    #[prop(optional, into)] text: Option<String>,
    /// Its name for a screen reader, where the text does not say it all.
    #[prop(optional, into)]
    label: Option<String>,
    #[prop(optional)] testid: Option<&'static str>,
    #[prop(optional)] style: Option<String>,
    #[prop(optional)] pressed: Option<bool>,
    #[prop(default = true)] enabled: bool,
    /// It is no stop for the Tab key, as it only repeats what is offered elsewhere.
    #[prop(optional)]
    shortcut: bool,
    /// It moves the game on, and so is dead for a moment after each change of question.
    #[prop(optional)]
    choice: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let dead = move || !enabled || choice && !APP.armed.get();
    view! {
        <button
            type="button"
            class=classes(&class, &[("off", !enabled)])
            style=style
            aria-label=label
            aria-pressed=pressed.map(|pressed| pressed.to_string())
            tabindex=shortcut.then_some("-1")
            data-testid=testid
            data-choice=choice
            disabled=dead
            // The attribute follows a moment later, and a second click can come before it.
            on:click=move |_| {
                if !untrack(dead) {
                    (press.0)();
                }
            }
        >
            {all(icon.map(self::icon))}
            {all(text.map(|text| span("", text)))}
            {all(children.map(|children| children()))}
        </button>
    }
    .into_any()
}

pub fn block(class: &str, content: AnyView) -> AnyView {
    view! { <div class=class.to_owned()>{content}</div> }.into_any()
}

pub fn inline(class: &str, content: AnyView) -> AnyView {
    view! { <span class=class.to_owned()>{content}</span> }.into_any()
}

pub fn line(class: &str, content: AnyView) -> AnyView {
    view! { <p class=class.to_owned()>{content}</p> }.into_any()
}

pub fn item(class: &str, content: AnyView) -> AnyView {
    view! { <li class=class.to_owned()>{content}</li> }.into_any()
}

/// Pictures that a screen reader hears as `label`.
pub fn picture(class: &str, label: String, content: AnyView) -> AnyView {
    view! {
        <span class=class.to_owned() role="img" aria-label=label>
            {content}
        </span>
    }
    .into_any()
}

pub fn span(class: &str, text: String) -> AnyView {
    inline(class, text.into_any())
}

pub fn paragraph(class: &str, text: String) -> AnyView {
    line(class, text.into_any())
}

/// An icon, and the words that go with it.
pub fn captioned(name: impl Into<String>, text: String) -> AnyView {
    all([icon(name), span("", text)])
}

/// A labelled tick box.
#[component]
pub fn Switch(text: String, on: bool, #[prop(into)] flip: Press) -> impl IntoView {
    view! {
        <label class="setting">
            <span>{text}</span>
            <input type="checkbox" prop:checked=on on:change=move |_| (flip.0)() />
        </label>
    }
    .into_any()
}

/// A drop-down list. `pick` hears the position of the chosen text.
#[component]
pub fn Select(
    label: String,
    texts: Vec<String>,
    chosen: usize,
    pick: Arc<dyn Fn(usize) + Send + Sync>,
) -> impl IntoView {
    let option = |(index, text): (usize, String)| {
        view! {
            <option value=index.to_string() prop:selected=index == chosen>
                {text}
            </option>
        }
    };
    view! {
        <select aria-label=label on:change=move |event| pick(event_target_value(&event).parse().unwrap_or(0))>
            {all(texts.into_iter().enumerate().map(option))}
        </select>
    }
    .into_any()
}
