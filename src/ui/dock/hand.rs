//! One person's cards and treasures. Everything here is marked as secret.

use jamaica::rules::{Awaiting, Step};
use jamaica::table::{Happening, Offer, Pick, Purpose, Stage, Tap};
use leptos::prelude::*;

use super::cards::{self, mini_card, treasure_card};
use crate::ui::parts::{Button, all, icon, inline, nothing, span};
use crate::ui::state::{Scene, t};

pub fn choosing(offer: &Offer) -> AnyView {
    let card = |&pick: &Pick| {
        let Pick::Step(Step::Play(card)) = pick else { return nothing() };
        let warnings = warnings(offer, pick);
        let label = warnings
            .iter()
            .fold(cards::wording(card, offer.dice), |label, (_, warning)| format!("{label}. {warning}"));
        let face = all([cards::halves(card, Some(offer.dice)), marks(&warnings)]);
        let (pressed, enabled) = (offer.selected == Some(pick), offer.allows(pick));
        view! {
            <Button class="card" label pressed enabled choice=true press=Tap::Select(pick)>
                {face}
            </Button>
        }
        .into_any()
    };
    hand("hand", all(offer.picks.iter().map(card)))
}

/// The trouble that an option may run into, each with its picture.
pub fn warnings(offer: &Offer, pick: Pick) -> Vec<(&'static str, String)> {
    let may = |test: fn(Happening) -> bool| offer.preview(pick).is_some_and(|preview| preview.has(test));
    let warnings = [
        may(Happening::is_battle).then(|| ("battle", t().warn_battle())),
        may(Happening::is_shortage).then(|| ("warning", t().warn_short())),
        may(|happening| happening == Happening::Overboard).then(|| ("overboard", t().warn_overboard())),
    ];
    warnings.into_iter().flatten().collect()
}

pub fn marks(warnings: &[(&'static str, String)]) -> AnyView {
    inline("marks", all(warnings.iter().map(|&(mark, _)| inline("mark", icon(mark)))))
}

pub fn looking(scene: &Scene) -> AnyView {
    let Some(view) = &scene.view else { return nothing() };
    let (own, race) = (view.own(), view.race());
    let dice = (own.chosen.is_some() || matches!(race.awaiting, Awaiting::Play { .. })).then_some(race.dice);
    hand(
        "hand",
        all((own.hand | own.chosen).iter().map(|card| {
            let chosen = own.chosen == Some(card);
            cards::still(
                card,
                dice,
                if chosen { "chosen" } else { "" },
                all(chosen.then(|| span("ribbon", t().chosen_card()))),
            )
        })),
    )
}

fn hand(class: &'static str, cards: AnyView) -> AnyView {
    view! {
        <div class=class role="group" aria-label=t().your_hand() data-secret=true>
            {cards}
        </div>
    }
    .into_any()
}

/// The hand of somebody who plays alone, while the dock is busy with other things.
pub fn small_hand(scene: &Scene) -> Option<AnyView> {
    let large = matches!(
        scene.stage,
        Stage::Private(_, Purpose::Cards | Purpose::Look) | Stage::Lesson | Stage::Over
    );
    let own = *scene.view.filter(|_| scene.is_solo() && !large)?.own();
    let cards = (own.hand | own.chosen).iter().map(|card| mini_card(card, own.chosen == Some(card)));
    Some(hand("minis", all(cards)))
}

/// The face-down treasures of whoever has their secrets open. They give way to a preview.
pub fn secrets_strip(scene: &Scene) -> AnyView {
    let view = scene.view.filter(|_| scene.preview().is_none());
    let Some(stash) = view.map(|view| view.own().stash) else { return nothing() };
    if stash.is_empty() && !matches!(scene.stage, Stage::Private(_, Purpose::Look)) {
        return nothing();
    }
    let words = if stash.is_empty() { t().no_treasures() } else { t().your_treasures() };
    view! {
        <p class="stash paper" data-testid="stash" data-secret=true>
            {span("words", words)}
            {all(stash.iter().map(treasure_card))}
        </p>
    }
    .into_any()
}
