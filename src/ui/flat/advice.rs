//! A hint at a station, which shows only under its owner's finger.

use jamaica::app::scene::{Scene, Task};
use jamaica::app::{Awaited, Tap};
use jamaica::bots::Rated;
use jamaica::rules::{Seat, Step};
use leptos::prelude::*;

use crate::ui::kit::{Button, Icon, While, select, use_text};

/// A station has room for no more.
const OPTIONS_SHOWN: usize = 3;

/// The admiral's choice and its reason, or else the options' chances.
pub fn in_words(scene: &Scene, seat: Seat) -> Option<String> {
    let (play, t) = (scene.play()?, scene.text);
    let hint = play.station(seat)?.peek.as_ref()?.hint.as_ref()?;
    let advice = match &hint.advice {
        Awaited::Working(_) => return Some(t.hint_waiting()),
        Awaited::Failed => return Some(t.needs_worker()),
        Awaited::Done(advice) => advice,
    };
    let named = |plan| t.plan(plan, advice.view.race(), &play.board.crew);
    if hint.shows_others {
        let chance =
            |option: &Rated| format!("{} {}", named(option.plan), t.chance(option.value.clamp(0.01, 0.99)));
        return Some(advice.options.iter().take(OPTIONS_SHOWN).map(chance).collect::<Vec<_>>().join(" · "));
    }
    let reason = match &advice.reason {
        Some(reason) => {
            let doubt = reason.doubt.map(|doubt| format!(" {}", t.doubt(doubt)));
            t.reason(reason, &play.board.crew) + &doubt.unwrap_or_default()
        }
        None => t.hint_in_short(named(advice.best)),
    };
    // An amount has nothing that could be marked.
    Some(if matches!(advice.best.step, Step::Powder(_) | Step::Pay(_)) {
        format!("{}. {reason}", named(advice.best))
    } else if advice.swaps(play.dice) {
        format!("{}. {reason}", t.swap_dice())
    } else {
        reason
    })
}

/// The knob that takes the hint, the one that asks for it, and a pad that shows it where there is no other.
#[component]
pub fn HintKnobs(seat: Seat, task: Task) -> impl IntoView {
    let t = use_text();
    let is_asked_for = select(move |scene| scene.station(seat)?.is_advised);
    let can_follow = select(move |scene| scene.station(seat).is_some_and(|station| station.can_follow));
    let label = Signal::derive(move || if can_follow.get() { t.hint_others() } else { t.hint() });
    view! {
        <While some=is_asked_for let:is_asked_for>
            <Show when=move || can_follow.get()>
                <Button class="knob follow" intent=Tap::Follow(seat) icon="tick" label=t.hint_follow() testid="follow" />
            </Show>
            <Button class="knob" intent=Tap::Advise(seat) label pressed=is_asked_for testid="hint">
                <Show when=move || can_follow.get() fallback=|| view! { <Icon name="hint" /> }>
                    <span>"%"</span>
                </Show>
            </Button>
            <Show when=move || task == Task::Answer && is_asked_for.get()>
                <button type="button" class="knob reminds" aria-label=t.hold_for_hint() data-pad=true data-testid="peek">
                    <Icon name="eye" />
                </button>
            </Show>
        </While>
    }
}
