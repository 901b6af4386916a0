//! The first screen.

mod muster;

use jamaica::locker::Locker;
use jamaica::record::Colour;
use leptos::prelude::*;
pub use muster::options;

use super::panels::{Topic, salvage};
use super::parts::{Button, Icon, all, galleon, icon, live, nothing, paragraph, span};
use super::state::{APP, LOCKER, Panel, Saved, games, t};
use crate::browser::files;

#[component]
pub fn Title() -> impl IntoView {
    view! {
        <main class="scene start" tabindex="-1">
            <div class="hero">
                {live(|| {
                    view! {
                        <h1>
                            <Icon name="logo" class="logo" />
                            {span("spoken", t().title())}
                            <small>{t().tagline()}</small>
                        </h1>
                    }
                        .into_any()
                })}
                <Icon name=galleon(Colour::Yellow) class="galleon far" />
                <Icon name=galleon(Colour::Red) class="galleon near" />
                <Icon name=galleon(Colour::Black) class="galleon lead" />
                <div class="tidings">{live(tidings)}</div>
            </div>
            <div class="sheet paper">
                {live(saved_game)} {live(muster::form)}
                <div class="links">{live(links)}</div>
            </div>
            <MenuKnob />
        </main>
    }
}

#[component]
pub fn MenuKnob() -> impl IntoView {
    live(|| {
        view! { <Button class="knob corner" icon="menu" label=t().menu() testid="menu" press=Panel::Menu /> }
            .into_any()
    })
}

fn tidings() -> AnyView {
    let status = APP.shell.get();
    let offline = status
        .offline
        .then(|| view! { <p data-testid="offline-ready">{icon("tick")} {t().offline_ready()}</p> });
    let install = status.should_install.then(|| {
        view! { <Button class="btn quiet" text=t().install_title() testid="install" press=Panel::Install /> }
    });
    all([all(install), all(offline)])
}

fn saved_game() -> AnyView {
    match APP.saved.get() {
        Saved::Nothing => nothing(),
        Saved::Game { round, over } => {
            let (class, text) = if over {
                ("btn quiet resume", t().resume_results())
            } else {
                ("btn resume", t().resume(round))
            };
            view! { <Button class text testid="resume" press=games::resume /> }.into_any()
        }
        Saved::Damaged(damaged) => view! {
            <div class="damaged" role="alert" data-testid="damaged">
                {paragraph("", format!("{} {}", t().damaged_kept(), t().fault(&damaged.refusal.fault)))}
                <div class="row">
                    {salvage(&damaged.refusal)}
                    <Button
                        class="btn quiet"
                        text=t().share_file()
                        testid="download"
                        press=move || games::download(&damaged.text)
                    />
                </div>
            </div>
        }
        .into_any(),
    }
}

fn links() -> AnyView {
    let learn = if LOCKER.with_borrow(Locker::voyage) > 0 { t().learn_resume() } else { t().learn() };
    view! {
        <Button class="link" text=learn testid="learn" press=games::first_voyage />
        <Button class="link" text=t().rules() testid="rules" press=Panel::Rules(Topic::Goal) />
        <Button class="link" text=t().shelf() testid="shelf" press=Panel::Shelf />
        <label class="link">
            {t().import_file()}
            <input
                type="file"
                class="spoken"
                data-testid="import"
                on:change=|event| files::read_picked(&event, games::import)
            />
        </label>
    }
    .into_any()
}
