//! The page's components, a folder for each screen or part of one. They turn a scene into markup and
//! send intents, and decide nothing.

mod campaign;
mod chart;
mod crew;
mod dialog;
mod dock;
mod flat;
mod home;
mod intro;
mod kit;
mod notices;
mod panels;
mod parts;
mod phones;
mod play;
mod results;
mod review;
mod shields;

use std::sync::Arc;

use jamaica::app::Privacy;
use jamaica::app::scene::{Ending, Scene, ScreenScene};
use leptos::prelude::*;

use crate::browser::Sender;
use campaign::CampaignScreen;
use dialog::Dialog;
use flat::FlatScreen;
use home::{HomeScreen, SetupScreen};
use intro::IntroScreen;
use kit::{Fresh, provide_hub, select};
use notices::Notices;
use phones::LobbyScreen;
use play::PlayScreen;
use results::{CountScreen, ScoresScreen};
use review::{PuzzleScreen, ReviewScreen};
use shields::Shields;

pub fn mount(scene: ArcReadSignal<Arc<Scene>>, send: Sender) {
    mount_to_body(move || {
        provide_hub(scene, send);
        view! { <Page /> }
    });
}

#[component]
fn Page() -> impl IntoView {
    view! {
        <Fresh of=select(|scene| Some(scene.text)) let:_language>
            <Notices />
            <Fresh of=select(Layout::of) let:layout>
                <Screen layout />
            </Fresh>
        </Fresh>
        <Dialog />
        <Shields in_dialog=false />
    }
}

/// What fills the window. It is built anew when this changes.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Home,
    Intro,
    Setup,
    Campaign,
    Lobby,
    Play(Privacy),
    Count,
    Scores,
    Review,
    Puzzle,
}

impl Layout {
    fn of(scene: &Scene) -> Option<Self> {
        Some(match scene.screen.as_ref()? {
            ScreenScene::Home(home) if home.is_setting_up => Self::Setup,
            ScreenScene::Home(home) if home.shows_campaign => Self::Campaign,
            ScreenScene::Home(_) => Self::Home,
            ScreenScene::Lobby => Self::Lobby,
            ScreenScene::Play(play) if play.intro.is_some() => Self::Intro,
            ScreenScene::Play(play) => Self::Play(play.privacy),
            ScreenScene::Results(results) => match results.shown {
                Ending::Count(_) => Self::Count,
                Ending::Scores(_) => Self::Scores,
            },
            ScreenScene::Review(review) if review.puzzle.is_some() => Self::Puzzle,
            ScreenScene::Review(_) => Self::Review,
        })
    }
}

#[component]
fn Screen(layout: Layout) -> impl IntoView {
    match layout {
        Layout::Home => view! { <HomeScreen /> }.into_any(),
        Layout::Intro => view! { <IntroScreen /> }.into_any(),
        Layout::Setup => view! { <SetupScreen /> }.into_any(),
        Layout::Campaign => view! { <CampaignScreen /> }.into_any(),
        Layout::Lobby => view! { <LobbyScreen /> }.into_any(),
        Layout::Play(privacy) if privacy.has_stations() => view! { <FlatScreen /> }.into_any(),
        Layout::Play(_) => view! { <PlayScreen /> }.into_any(),
        Layout::Count => view! { <CountScreen /> }.into_any(),
        Layout::Scores => view! { <ScoresScreen /> }.into_any(),
        Layout::Review => view! { <ReviewScreen /> }.into_any(),
        Layout::Puzzle => view! { <PuzzleScreen /> }.into_any(),
    }
}
