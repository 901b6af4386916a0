//! The page's components, a folder for each screen or part of one. They turn a scene into markup and
//! send intents, and decide nothing.

mod chart;
mod count;
mod crew;
mod daily;
mod dialog;
mod dock;
mod flat;
mod kit;
mod notices;
mod panels;
mod play;
mod results;
mod review;
mod seating;
mod shared;
mod title;

use std::sync::Arc;

use jamaica::app::Screen;
use jamaica::app::scene::Scene;
use kit::{Markup, all, each};
use leptos::prelude::ArcRwSignal;

use crate::browser::Sender;

/// Each is built anew when it comes, so the table is here once for each way to sit.
const SCREENS: [fn() -> Markup; 8] = [
    title::screen,
    play::screen,
    flat::screen,
    play::screen,
    count::screen,
    results::screen,
    review::screen,
    review::puzzle,
];

fn shown(scene: &Scene) -> Option<usize> {
    Some(match scene.screen? {
        Screen::Title => 0,
        Screen::Play => 1 + scene.seating() as usize,
        Screen::Results if scene.tally.is_some() => 4,
        Screen::Results => 5,
        Screen::Review => 6 + usize::from(scene.play.is_some()),
    })
}

pub fn mount(scene: ArcRwSignal<Arc<Scene>>, send: Sender) {
    kit::mount(scene, send, || {
        let screen = each(|scene| shown(scene).into_iter().collect(), |index| SCREENS[index]());
        all([notices::notices(), screen, dialog::dialog(), shared::shields(false)])
    });
}
