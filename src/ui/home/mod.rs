//! The first screen.

mod comeback;
mod setup;
mod waters;

use jamaica::app::{Intent, Panel, Problem, Progress, Slot};
use jamaica::record::Colour;
use jamaica::text::Topic;
use leptos::prelude::*;

use super::kit::{Button, FilePicker, Fresh, Icon, Labelled, galleon, select, use_text};
use super::parts::MenuKnob;
use super::parts::games::{Salvage, SaveFile, problem_in_words};
use comeback::Comeback;
use setup::SetupForm;
use waters::{Islands, ShuffledWaters};

#[component]
pub fn HomeScreen() -> impl IntoView {
    let t = use_text();
    view! {
        <main class="scene start" tabindex="-1">
            <Hero />
            <div class="where">
                <Islands />
                <ShuffledWaters />
                <Comeback />
            </div>
            <div class="sheet paper">
                <Fresh of=select(|scene| scene.home()?.in_progress.clone()) let:game>
                    <GameInProgress game />
                </Fresh>
                <Learn class="btn resume" on_first_visit=true />
                <SetupForm />
                <div class="links">
                    <Learn class="link" on_first_visit=false />
                    <Button class="link" intent=Panel::Rules(Topic::Goal) text=t.rules() testid="rules" />
                    <Button class="link" intent=Intent::OpenShelf text=t.shelf() testid="shelf" />
                    <FilePicker class="link" text=t.import_file() testid="import" />
                </div>
            </div>
            <Status />
            <MenuKnob class="knob corner" />
        </main>
    }
}

#[component]
fn Hero() -> impl IntoView {
    let t = use_text();
    view! {
        <div class="hero">
            <h1>
                <Icon class="logo" name="logo" />
                <span class="spoken">{t.title()}</span>
                <small>{t.tagline()}</small>
            </h1>
            <Icon class="galleon far" name=galleon(Colour::Yellow) />
            <Icon class="galleon near" name=galleon(Colour::Red) />
            <Icon class="galleon lead" name=galleon(Colour::Black) />
        </div>
    }
}

#[component]
fn GameInProgress(game: Result<Progress, Problem>) -> impl IntoView {
    let t = use_text();
    match game {
        Ok(Progress { round, winners, .. }) => {
            let (class, text) = if winners.is_empty() {
                ("btn resume", t.resume(round))
            } else {
                ("btn resume quiet", t.resume_results())
            };
            view! { <Button class intent=Intent::OpenGame(Slot::InProgress) text testid="resume" /> }
                .into_any()
        }
        Err(problem) => view! {
            <div class="damaged" role="alert" data-testid="damaged">
                <p>{format!("{} {}", t.damaged_kept(), problem_in_words(&problem, t))}</p>
                <div class="row">
                    {problem.sound_until().map(|round| view! { <Salvage round game=Slot::InProgress /> })}
                    <SaveFile class="btn quiet" game=Slot::InProgress />
                </div>
            </div>
        }
        .into_any(),
    }
}

/// The way to the tutorial. A first visit has it as a large button, and later ones as a link.
#[component]
fn Learn(class: &'static str, on_first_visit: bool) -> impl IntoView {
    let t = use_text();
    let is_begun = select(move |scene| {
        scene.home().filter(|home| home.is_first_visit == on_first_visit).map(|home| home.tutorial_is_begun)
    });
    view! {
        <Fresh of=is_begun let:is_begun>
            <Button class intent=Intent::StartTutorial text=if is_begun { t.learn_resume() } else { t.learn() } testid="learn" />
        </Fresh>
    }
}

#[component]
fn Status() -> impl IntoView {
    let t = use_text();
    let shell = select(|scene| scene.shell);
    view! {
        <div class="status">
            <Show when=move || shell.get().storage_risk.is_some()>
                <Button class="btn quiet" intent=Panel::StorageRisk text=t.install_title() testid="install" />
            </Show>
            <Show when=move || shell.get().offline>
                <p data-testid="offline-ready">
                    <Labelled icon="tick" text=t.offline_ready() />
                </p>
            </Show>
        </div>
    }
}
