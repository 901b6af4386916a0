//! A hint at a station. It rests on secrets, so it shows only in its owner's open hand.

use jamaica::app::scene::{Hint, Scene};
use jamaica::app::{Awaited, Tap};
use jamaica::bots::Rated;
use jamaica::rules::Seat;
use leptos::prelude::*;

use crate::ui::kit::{Button, Fresh, select, use_text};

/// A station has room for no more.
const OPTIONS_SHOWN: usize = 3;

#[component]
pub fn Advice(seat: Seat) -> impl IntoView {
    let t = use_text();
    let lines = select(move |scene| in_words(scene, seat));
    let has_come = select(move |scene| hint(scene, seat).is_some_and(|hint| hint.advice.done().is_some()));
    let pressed = select(move |scene| hint(scene, seat).is_some_and(|hint| hint.shows_others));
    view! {
        <Show when=move || lines.read().is_some()>
            <div class="counsel paper" role="status" data-testid="advice">
                <Fresh of=lines let:lines>
                    {lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
                </Fresh>
                <Show when=move || has_come.get()>
                    <Button class="btn quiet" intent=Tap::Others(seat) text=t.hint_others() pressed testid="others" />
                    <Button class="btn quiet follow" intent=Tap::Follow(seat) text=t.hint_follow() testid="follow" />
                </Show>
            </div>
        </Show>
    }
}

fn hint(scene: &Scene, seat: Seat) -> Option<&Hint> {
    scene.station(seat)?.peek.as_ref()?.hint.as_ref()
}

/// The admiral's choice and its reason, or else the options' chances.
fn in_words(scene: &Scene, seat: Seat) -> Option<Vec<String>> {
    let (play, hint, t) = (scene.play()?, hint(scene, seat)?, scene.text);
    let advice = match &hint.advice {
        Awaited::Working(_) => return Some(vec![t.hint_waiting()]),
        Awaited::Failed => return Some(vec![t.needs_worker()]),
        Awaited::Done(advice) => advice,
    };
    let (race, crew) = (advice.view.race(), &play.board.crew);
    if hint.shows_others {
        let chance =
            |option: &Rated| format!("{} · {}", t.plan(option.plan, race, crew), t.forecast(option.value));
        let chances = advice.options.iter().take(OPTIONS_SHOWN).map(chance);
        return Some(std::iter::once(t.hint_chances()).chain(chances).collect());
    }
    let mut lines = vec![t.hint_in_short(t.advised(advice.best, play.dice, race, crew))];
    if let Some(reason) = &advice.reason {
        let doubt = reason.doubt.map(|doubt| format!(" {}", t.doubt(doubt)));
        lines.push(t.reason(reason, crew) + &doubt.unwrap_or_default());
    }
    Some(lines)
}
