//! The page's one dialog, and which panel is in it.

mod about;
mod log;
mod menu;
mod rules;
mod share;
mod shelf;

use leptos::prelude::*;
pub use rules::Topic;
pub use shelf::salvage;

use super::parts::{Button, all, live, nothing, once, paragraph};
use super::state::{APP, Panel, close_panel, games, t};
use super::table::staged;
use super::title;
use crate::browser::{Timer, page};

thread_local! {
    static SETTLING: Timer = Timer::default();
}

#[component]
pub fn Panels() -> impl IntoView {
    let opened = std::sync::atomic::AtomicUsize::new(0);
    let content = live(move || {
        // Once its content is in the page, the dialog can open and scroll to the part that matters.
        SETTLING.with(|timer| timer.start(0, settle));
        let key = opened.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        APP.panel.get().map_or_else(nothing, |panel| once(key, move || framed(panel.clone())))
    });
    view! {
        <dialog
            class="panel paper"
            aria-labelledby="panel-title"
            on:cancel=|_: leptos::ev::Event| close_panel()
            on:click=|event| {
                if page::is_direct(&event) {
                    close_panel();
                }
            }
        >
            {content}
        </dialog>
    }
}

fn settle() {
    page::show_dialog(APP.panel.with_untracked(Option::is_some));
    page::focus(&["dialog[open] .body"]);
    page::scroll_to("dialog .sought");
}

fn framed(panel: Panel) -> AnyView {
    let named = panel.clone();
    let heading = live(move || {
        view! {
            <h2 id="panel-title">{heading(&named)}</h2>
            <Button class="drop" icon="close" label=t().close() testid="close" press=close_panel />
        }
        .into_any()
    });
    view! {
        <div class="head">{heading}</div>
        <div class="body" tabindex="0">
            {body(panel)}
        </div>
    }
    .into_any()
}

fn heading(panel: &Panel) -> String {
    match *panel {
        Panel::Menu => t().menu(),
        Panel::Options => t().options(),
        Panel::Log => t().log(),
        Panel::Rules(_) => t().rules(),
        Panel::Account => t().account(),
        Panel::Space(space) => t().site(space),
        Panel::Ship(seat, _) => APP.scene.get().map(|scene| scene.name(seat).to_owned()).unwrap_or_default(),
        Panel::WhoLooks => t().look(),
        Panel::Shelf => t().shelf(),
        Panel::Share(_) => t().share_game(),
        Panel::Refused(_) => t().import_failed(),
        Panel::Install => t().install_title(),
        Panel::Overtaken => t().overtaken(),
    }
}

fn body(panel: Panel) -> AnyView {
    match panel {
        Panel::Menu => live(menu::menu),
        Panel::Options => live(title::options),
        Panel::Log => staged(log::log),
        Panel::Rules(topic) => rules::rules(topic),
        Panel::Account => staged(about::account),
        Panel::Space(space) => staged(move |scene| about::space(scene, space)),
        Panel::Ship(seat, hold) => staged(move |scene| about::ship(scene, seat, hold)),
        Panel::WhoLooks => staged(menu::who_looks),
        Panel::Shelf => shelf::shelf(),
        Panel::Share(record) => share::share(&record),
        Panel::Refused(refusal) => {
            let why =
                refusal.as_ref().map_or_else(|| t().file_unreadable(), |refusal| t().fault(&refusal.fault));
            view! {
                <p role="alert" data-testid="refusal">
                    {why}
                </p>
                <div class="row">{all(refusal.as_ref().map(salvage))}</div>
            }
            .into_any()
        }
        Panel::Install => view! {
            {all(t().install_ios().lines().map(|line| paragraph("", line.into())))}
            <div class="row">
                <Button class="btn" text=t().shelf() press=Panel::Shelf />
            </div>
        }
        .into_any(),
        Panel::Overtaken => view! {
            <p data-testid="overtaken">{t().overtaken_more()}</p>
            <div class="row">
                <Button class="btn" text=t().overtaken_load() testid="catch-up" press=games::resume />
            </div>
        }
        .into_any(),
    }
}
