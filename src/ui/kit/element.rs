//! Markup, through one builder.
//!
//! Each shape of `view!` adds its own copy of Leptos's machinery to the download, about a kilobyte apiece.
//! An [`Element`] has the same few shapes whatever it holds.
//!
//! Words are always an element's whole content, and are set as such. A browser that translates the page
//! swaps text nodes for its own, so a node that was kept for patching would never be seen again.

use std::borrow::Cow;
use std::sync::Arc;

use jamaica::app::scene::Scene;
use jamaica::app::{Intent, Message};
use leptos::ev::Custom;
use leptos::html::custom;
use leptos::prelude::*;

use super::attributes::Attributes;
use super::markup::{Markup, all};
use super::parts::{self, Hub};
use crate::browser::Sender;
use crate::browser::events::{self, Event};

type Listener = Arc<dyn Fn(&Event, &Sender) + Send + Sync>;

/// Boxed, so that handing it from one method to the next takes next to no code.
pub struct Element(Box<Parts>);

#[derive(Default)]
struct Parts {
    tag: &'static str,
    attributes: Attributes,
    children: Vec<AnyView>,
    listener: Option<(&'static str, Listener)>,
    live: Option<(&'static str, ArcMemo<String>)>,
}

#[inline(never)]
pub fn element(tag: &'static str, class: &str) -> Element {
    Element(Box::new(Parts { tag, ..Parts::default() })).class(class, !class.is_empty())
}

pub fn div(class: &str) -> Element {
    element("div", class)
}

pub fn span(class: &str) -> Element {
    element("span", class)
}

pub fn words(class: &str, text: impl AsRef<str>) -> Element {
    span(class).text(text)
}

/// The classes in `base`, and each of `extras` that is on.
pub fn classes(base: &str, extras: &[(&str, bool)]) -> String {
    extras.iter().filter(|(_, on)| *on).fold(base.to_owned(), |classes, (class, _)| classes + " " + class)
}

impl Element {
    pub fn attr(self, name: &'static str, value: impl AsRef<str>) -> Self {
        self.set(name, value.as_ref())
    }

    #[inline(never)]
    fn set(mut self, name: &'static str, value: &str) -> Self {
        let attributes = &mut self.0.attributes.0;
        match attributes.iter_mut().find(|(other, _)| *other == name && name == "class") {
            Some((_, classes)) => classes.extend([" ", value]),
            None => attributes.push((name, value.into())),
        }
        self
    }

    pub fn flag(self, name: &'static str, on: bool) -> Self {
        if on { self.attr(name, "") } else { self }
    }

    pub fn class(self, class: &str, on: bool) -> Self {
        if on { self.attr("class", class) } else { self }
    }

    /// Its name for a screen reader.
    pub fn label(self, label: String) -> Self {
        self.attr("aria-label", label)
    }

    pub fn role(self, role: &str) -> Self {
        self.attr("role", role)
    }

    pub fn testid(self, id: &str) -> Self {
        self.attr("data-testid", id)
    }

    /// It shows what only one seat may know, unless the cards are open.
    pub fn secret(self, is_secret: bool) -> Self {
        self.flag("data-secret", is_secret && parts::keeps_secrets())
    }

    pub fn unspoken(self) -> Self {
        self.attr("aria-hidden", "true")
    }

    /// In place of children.
    pub fn text(self, text: impl AsRef<str>) -> Self {
        self.attr(".textContent", text)
    }

    pub fn child(self, child: impl Into<Markup>) -> Self {
        self.adopt(child.into())
    }

    #[inline(never)]
    fn adopt(mut self, child: Markup) -> Self {
        self.0.children.push(child.into_any());
        self
    }

    pub fn children<V: Into<Markup>>(self, children: impl IntoIterator<Item = V>) -> Self {
        self.child(all(children))
    }

    /// One attribute that follows the scene by itself, so that the children are left alone.
    pub fn live(
        mut self,
        name: &'static str,
        value: impl Fn(&Scene) -> String + Send + Sync + 'static,
    ) -> Self {
        self.0.live = Some((name, parts::string_memo(Box::new(value))));
        self
    }

    pub(super) fn listen(mut self, event: &'static str, listener: Listener) -> Self {
        self.0.listener = Some((event, listener));
        self
    }

    /// Sends the app the intent that each such event means, if any.
    pub fn on(
        self,
        event: &'static str,
        intent: impl Fn(&Event) -> Option<Intent> + Send + Sync + 'static,
    ) -> Self {
        self.on_boxed(event, Box::new(intent))
    }

    #[expect(clippy::type_complexity, reason = "one copy for every closure")]
    fn on_boxed(
        self,
        event: &'static str,
        intent: Box<dyn Fn(&Event) -> Option<Intent> + Send + Sync>,
    ) -> Self {
        let listener = move |event: &Event, send: &Sender| {
            intent(event)
                .into_iter()
                .for_each(|intent| send(Message::Tap { intent, at: events::place(event) }));
        };
        self.listen(event, Arc::new(listener))
    }

    #[inline(never)]
    pub fn on_click(self, intent: Intent) -> Self {
        self.on("click", move |_| Some(intent.clone()))
    }
}

impl From<Element> for Markup {
    #[inline(never)]
    fn from(element: Element) -> Self {
        let Parts { tag, attributes, children, listener, live } = *element.0;
        // Leptos keeps an element only if the tag is as the browser spells it.
        let element = custom(tag.to_ascii_uppercase()).add_any_attr(attributes);
        Self::of(match (listener, live) {
            (Some((event, listener)), live) => {
                let (name, value) = live.unzip();
                let element =
                    element.attr(name.unwrap_or("data-live"), value.map(|value| move || value.get()));
                let hub = use_context::<Hub>();
                let hear = move |event: Event| hub.iter().for_each(|hub| listener(&event, &hub.send));
                element.on(Custom::<Event>::new(Cow::Borrowed(event)), hear).child(children).into_any()
            }
            (_, Some((name, value))) => element.attr(name, move || value.get()).child(children).into_any(),
            _ if children.is_empty() => element.into_any(),
            _ => element.child(children).into_any(),
        })
    }
}

/// A drawing that says nothing to a screen reader. `attributes` are such as `viewBox`.
pub fn svg(attributes: Vec<(&'static str, String)>, content: Markup) -> Markup {
    let attributes = Attributes(attributes.into_iter().chain([("aria-hidden", "true".into())]).collect());
    Markup::of(leptos::svg::svg().add_any_attr(attributes).child(content.into_any()).into_any())
}

pub fn path(class: String, d: String) -> Markup {
    Markup::of(leptos::svg::path().add_any_attr(Attributes(vec![("class", class), ("d", d)])).into_any())
}

/// The picture at this address, for an [`svg`].
pub(super) fn symbol(address: String) -> Markup {
    Markup::of(leptos::svg::r#use().add_any_attr(Attributes(vec![("href", address)])).into_any())
}
