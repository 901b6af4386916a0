//! The knobs on the chart, and the offer to look at a new treasure.

use jamaica::table::{Stage, Tap};
use leptos::prelude::*;

use crate::ui::parts::{Button, all, block, crest};
use crate::ui::state::{APP, Panel, Scene, advice, t};

pub fn tools(scene: &Scene) -> AnyView {
    let shared = scene.people.len() > 1 && scene.stage != Stage::Over;
    let look = shared.then(
        || view! { <Button class="knob" icon="eye" label=t().look() testid="look" press=Panel::WhoLooks /> },
    );
    let advised = APP.advice.with(Option::is_some);
    let hint = (scene.offers_hint || advised).then(|| {
        view! {
            <Button
                class="knob"
                icon="hint"
                label=t().hint()
                pressed=advised
                testid="hint"
                press=advice::toggle
            />
        }
    });
    let in_public = shared && !matches!(scene.stage, Stage::Private(..)) && scene.race.battle.is_none();
    let offers = scene.unseen_treasures.iter().filter(|_| in_public).map(|seat| {
        let (icon, text) = (crest(scene.crew[seat].colour), t().look_offer(scene.name(seat)));
        view! { <Button class="btn quiet" icon text testid="look-offer" press=Tap::Look(seat) /> }
    });
    let menu = view! { <Button class="knob" icon="menu" label=t().menu() testid="menu" press=Panel::Menu /> };
    let log =
        view! { <Button class="knob roomy" icon="log" label=t().log() testid="open-log" press=Panel::Log /> };
    let knobs = all([menu.into_any(), log.into_any(), all(look), all(hint)]);
    all([block("tools", knobs), block("look-offers", all(offers))])
}
