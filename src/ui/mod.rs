//! The page's components, a folder for each screen or part of one. They turn a scene into markup and
//! send intents, and decide nothing.

mod chart;
mod crew;
mod dock;
mod kit;
mod notices;
mod panels;
mod play;
mod results;
mod review;
mod shared;
mod title;

use std::sync::Arc;

use jamaica::app::Screen;
use jamaica::app::scene::Scene;
use kit::{Markup, all, each};
use leptos::prelude::ArcRwSignal;

use crate::browser::Sender;

const SCREENS: [(Screen, fn() -> Markup); 4] = [
    (Screen::Title, title::screen),
    (Screen::Play, play::screen),
    (Screen::Results, results::screen),
    (Screen::Review, review::screen),
];

pub fn mount(scene: ArcRwSignal<Arc<Scene>>, send: Sender) {
    kit::mount(scene, send, || {
        let shown = |scene: &Scene| SCREENS.iter().position(|&(screen, _)| Some(screen) == scene.screen);
        let screen = each(move |scene| shown(scene).into_iter().collect(), |index| SCREENS[index].1());
        all([notices::notices(), screen, panels::dialog(), shared::shields(false)])
    });
}
