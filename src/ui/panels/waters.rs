//! Where the next race goes: the island, and whether its waters are shuffled.

use jamaica::app::SetupChange;
use jamaica::app::scene::Scene;
use jamaica::rules::{Island, Track};
use leptos::prelude::*;

use crate::ui::chart::Deal;
use crate::ui::kit::{Button, Fresh, Switch, select, use_text};

fn track(scene: &Scene) -> Option<Track> {
    Some(scene.home()?.setup.options.track)
}

#[component]
pub fn Waters() -> impl IntoView {
    let t = use_text();
    let is_shuffled = select(|scene| track(scene).is_some_and(|track| track.is_shuffled()));
    view! {
        <div class="presets islands" role="group" aria-label=t.island()>
            {Island::all().map(|island| view! { <IslandButton island /> }).collect_view()}
        </div>
        <div class="option" data-testid="shuffling">
            <Switch text=t.shuffle() is_on=is_shuffled set=|on| SetupChange::Shuffle(on).into() />
            <p class="note">{t.shuffle_does()}</p>
        </div>
        <ShuffledWaters />
    }
}

#[component]
fn IslandButton(island: &'static Island) -> impl IntoView {
    let t = use_text();
    let pressed = select(move |scene| track(scene).is_some_and(|track| track.island == island));
    let minutes = select(move |scene| scene.home()?.setup.minutes_on(island));
    view! {
        <Button intent=SetupChange::Island(island) pressed testid=format!("island-{}", island.data.id)>
            <img src=format!("art/{}-small.svg", island.data.id) alt="" />
            <span>
                <span>{island.data.name}</span>
                <Fresh of=minutes let:minutes>
                    <span class="minutes">{t.island_minutes(minutes)}</span>
                </Fresh>
            </span>
        </Button>
    }
}

#[component]
fn ShuffledWaters() -> impl IntoView {
    let t = use_text();
    let dealt = select(|scene| track(scene).filter(Track::is_shuffled));
    view! {
        <Show when=move || dealt.read().is_some()>
            <div class="dealt">
                <Fresh of=dealt let:track>
                    <Deal track />
                </Fresh>
                <Button
                    class="btn quiet"
                    intent=SetupChange::Shuffle(true)
                    text=t.shuffle_again()
                    testid="shuffle-again"
                />
            </div>
        </Show>
    }
}
