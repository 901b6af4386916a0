//! The first screen, and its second step, where a table is set up.

mod next_game;
mod places;
mod players;
mod setup;

use jamaica::app::{Intent, Panel, Problem, Progress, RemoteIntent, Slot};
use jamaica::record::Colour;
use leptos::prelude::*;

use super::kit::{Button, Fresh, Icon, Labelled, galleon, select, use_text};
use super::parts::MenuKnob;
use super::parts::games::{Salvage, problem_in_words};
use next_game::NextGame;
use places::Places;
pub use setup::SetupScreen;

#[component]
pub fn HomeScreen() -> impl IntoView {
    let t = use_text();
    let has_seat_elsewhere = select(|scene| scene.home().is_some_and(|home| home.has_seat_elsewhere));
    view! {
        <main class="scene start" tabindex="-1">
            <Hero />
            <div class="sheet paper">
                <div class="ways-in">
                    <Show when=move || has_seat_elsewhere.get()>
                        <Button class="btn quiet" intent=RemoteIntent::Return text=t.return_to_table() testid="return" />
                    </Show>
                    <Fresh of=select(|scene| scene.home()?.in_progress.clone()) let:game>
                        <GameInProgress game />
                    </Fresh>
                    <NextGame />
                </div>
                <Places />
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
    let (t, intent) = (use_text(), Intent::OpenGame(Slot::InProgress));
    match game {
        Ok(Progress { round, winners, .. }) if winners.is_empty() => view! {
            <Button class="btn next-thing" intent text=t.resume() testid="resume">
                <small>{t.shelf_round(round)}</small>
            </Button>
        }
        .into_any(),
        Ok(_) => {
            view! { <Button class="btn quiet" intent text=t.resume_results() testid="resume" /> }.into_any()
        }
        Err(problem) => {
            let salvage = |round| view! { <Salvage class="btn quiet" round game=Slot::InProgress /> };
            view! {
                <div class="damaged" role="alert" data-testid="damaged">
                    <p>{format!("{} {}", t.damaged_kept(), problem_in_words(&problem, t))}</p>
                    {problem.sound_until().map(salvage)}
                </div>
            }
            .into_any()
        }
    }
}

#[component]
fn Status() -> impl IntoView {
    let t = use_text();
    // A game that is not saved at all has a notice of its own, which says more.
    let is_at_risk = select(|scene| scene.shell.storage_risk.is_some() && !scene.notices.not_saved);
    let is_offline = select(|scene| scene.shell.offline);
    view! {
        <div class="status">
            <Show when=move || is_at_risk.get()>
                <Button class="btn quiet" intent=Panel::StorageRisk text=t.install_title() testid="install" />
            </Show>
            <Show when=move || is_offline.get()>
                <p data-testid="offline-ready">
                    <Labelled icon="tick" text=t.offline_ready() />
                </p>
            </Show>
        </div>
    }
}
