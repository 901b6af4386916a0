//! What the page has to say whatever the screen: not saved, no worker, a new version.

use jamaica::locker::Unsaved;
use leptos::prelude::*;

use super::parts::{Button, all, live, span};
use super::state::{APP, Screen, games, t};
use crate::browser::shell;

#[component]
pub fn Notices() -> impl IntoView {
    let later = ArcRwSignal::new(false);
    let notices = live(move || {
        let in_game = APP.screen.get() != Screen::Title;
        let not_saved = (APP.unsaved.get() == Some(Unsaved::Refused)).then(|| {
            view! {
                <div class="notice alert" data-testid="not-saved">
                    {span("", t().not_saved())}
                    <Button class="btn quiet" text=t().export() press=games::share />
                </div>
            }
        });
        let simple = (in_game && APP.bots_simple.get()).then(|| {
            view! {
                <div class="notice passing" data-testid="bots-simple">
                    {span("", t().bots_simple())}
                </div>
            }
        });
        let put_off = later.clone();
        let update = (APP.shell.get().update && !(in_game && later.get())).then(|| {
            let dismiss = in_game.then(|| {
                let press = move || put_off.set(true);
                view! { <Button class="knob" icon="close" label=t().dismiss() press /> }
            });
            view! {
                <div class="notice">
                    {span("", t().update_ready())}
                    <Button
                        class="btn quiet"
                        text=t().update_now()
                        testid="update"
                        press=shell::take_update
                    /> {all(dismiss)}
                </div>
            }
        });
        all([all(not_saved), all(simple), all(update)])
    });
    view! {
        <div class="notices" role="status">
            {notices}
        </div>
    }
}
