//! Buttons, switches and lists.

use std::sync::Arc;

use jamaica::app::Intent;

use super::element::{Element, element, span, words};
use super::pictures::icon;
use crate::browser::events;

pub fn button(class: &str, intent: impl Into<Intent>) -> Element {
    element("button", class).attr("type", "button").on_click(intent.into())
}

/// A button that moves the game on. While it is `guarded` it is dead, and looks as ever.
pub fn choice(class: &str, intent: impl Into<Intent>, guarded: bool) -> Element {
    button(class, intent).flag("data-choice", true).flag("disabled", guarded)
}

impl Element {
    pub fn icon(self, name: &str) -> Self {
        self.child(icon(name))
    }

    pub fn caption(self, text: String) -> Self {
        self.child(words("", text))
    }

    pub fn enabled(self, enabled: bool) -> Self {
        self.class("off", !enabled).flag("disabled", !enabled)
    }

    pub fn pressed(self, pressed: bool) -> Self {
        self.attr("aria-pressed", pressed.to_string())
    }

    /// It is no stop for the Tab key, as it only repeats what is offered elsewhere.
    pub fn shortcut(self) -> Self {
        self.attr("tabindex", "-1")
    }
}

pub fn switch(text: String, on: bool, flip: Intent) -> Element {
    let switch = button("setting", flip).role("switch").attr("aria-checked", on.to_string());
    switch.label(text.clone()).caption(text).child(span("box").child(on.then(|| icon("tick"))))
}

/// A drop-down list of options, each with its words and what picking it does.
pub fn select(label: String, options: Vec<(String, Intent)>, chosen: usize) -> Element {
    let (texts, intents): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    let option = |(index, text): (usize, String)| {
        let option = element("option", "").attr("value", index.to_string()).text(text);
        option.attr(".selected", if index == chosen { "yes" } else { "" })
    };
    element("select", "")
        .label(label)
        .children(texts.into_iter().enumerate().map(option))
        .on("change", move |event| intents.get(events::value(event).parse::<usize>().ok()?).cloned())
}

pub fn file_picker(class: &str, text: String, testid: &str) -> Element {
    let input = element("input", "spoken").attr("type", "file").testid(testid);
    element("label", class).caption(text).child(input.listen("change", Arc::new(events::read_picked_file)))
}
