//! The page's components, one folder for each screen or part of the table.
//!
//! A component is a function of plain data. [`parts::live`] reruns one when a signal that it reads
//! changes, and Leptos patches the difference into the page.

mod battle;
mod board;
mod crew;
mod dock;
mod notices;
mod panels;
mod parts;
mod results;
mod review;
mod state;
mod table;
mod title;

use leptos::prelude::*;
pub use state::game_in_hand;

use notices::Notices;
use panels::Panels;
use parts::{live, once};
use results::Results;
use review::Review;
use state::{APP, Screen};
use table::TableScreen;
use title::Title;

pub fn start() {
    state::wake_up();
    leptos::mount::mount_to_body(|| {
        view! {
            {live(screen)}
            <Notices />
            <Panels />
        }
    });
    state::games::open_link();
}

fn screen() -> AnyView {
    let screen = APP.screen.get();
    once(screen as usize, move || match screen {
        Screen::Title => view! { <Title /> }.into_any(),
        Screen::Table => view! { <TableScreen /> }.into_any(),
        Screen::Results => view! { <Results /> }.into_any(),
        Screen::Review => view! { <Review /> }.into_any(),
    })
}
