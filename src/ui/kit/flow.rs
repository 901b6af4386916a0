//! The two ways in which a component follows a part of the scene that may be missing.
//!
//! A browser that translates the page swaps its text nodes for others, so a text node that is patched would
//! freeze. Words that change therefore either come with a new element, in [`Fresh`], or are set as an
//! element's whole content, with [`words`].

use std::sync::Arc;

use leptos::prelude::*;

/// Builds its children anew for each value, which also starts their animations again. It is for what is only
/// looked at: a control that is built anew loses the focus.
#[component]
pub fn Fresh<T, V, F>(of: Memo<Option<T>>, children: F) -> impl IntoView
where
    T: Clone + Send + Sync + 'static,
    V: IntoView + 'static,
    F: Fn(T) -> V + Send + Sync + 'static,
{
    let edition = Memo::new(move |last: Option<&usize>| of.with(|_| last.map_or(0, |last| last + 1)));
    for_each_edition(edition, Arc::new(move || of.get_untracked().map(|value| children(value).into_any())))
}

/// Builds its children once, and keeps them for as long as there is a value. They get it as a memo.
#[component]
pub fn While<T, V, F>(some: Memo<Option<T>>, children: F) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
    F: Fn(Memo<T>) -> V + Send + Sync + 'static,
{
    let edition = Memo::new(move |_| usize::from(some.read().is_some()));
    let build = move || {
        let first = some.get_untracked()?;
        // The children may be updated once more before they are taken away. They then keep the last value.
        let value =
            Memo::new(move |last: Option<&T>| some.get().unwrap_or_else(|| last.unwrap_or(&first).clone()));
        Some(children(value).into_any())
    };
    for_each_edition(edition, Arc::new(build))
}

fn for_each_edition(edition: Memo<usize>, build: Arc<dyn Fn() -> Option<AnyView> + Send + Sync>) -> AnyView {
    view! { <For each=move || [edition.get()] key=|edition| *edition children=move |_| build() /> }.into_any()
}

/// For `prop:textContent`. It is set only when the words change, so a screen reader does not hear them twice.
pub fn words(text: impl Fn() -> String + Send + Sync + 'static) -> Memo<String> {
    Memo::new(move |_| text())
}

/// The classes in `base`, and each of `extras` that is on.
pub fn classes(base: &str, extras: &[(&str, bool)]) -> String {
    let on = extras.iter().filter(|(_, is_on)| *is_on).map(|&(class, _)| class);
    std::iter::once(base).chain(on).collect::<Vec<_>>().join(" ")
}
