//! Sharing out a price or gunpowder over the holds, starting from the proposal.

use jamaica::rules::{Good, Split, Step};
use jamaica::table::{Offer, Tap, battle_odds};
use leptos::prelude::*;

use super::picks::Face;
use crate::ui::battle::odds_bar;
use crate::ui::parts::{Button, all, block, captioned, classes, inline, nothing, span};
use crate::ui::state::{Scene, t};

pub fn split(scene: &Scene, offer: &Offer) -> AnyView {
    let race = &scene.race;
    let (Some(split), Some(good), Some(ship)) = (offer.split(), race.good_to_spend(), race.acting_ship())
    else {
        return nothing();
    };
    let holds: Vec<_> = race[ship].holds.of(good).collect();
    let hold = |&(hold, cargo): &(_, _)| {
        let spent = split.from(hold);
        let caption = if good == Good::Powder { t().pick_fires(spent) } else { t().pick_pays(spent) };
        let face = Face::cargo(cargo, caption);
        let label = face.label(t().hold(hold, Some(cargo)), None);
        let class = classes("card pick share", &[("spent", spent > 0)]);
        view! {
            <Button class label choice=true press=Tap::Favour(hold)>
                {face.view(None)}
            </Button>
        }
    };
    let stepper = (good == Good::Powder).then(|| stepper(scene, split, race[ship].holds.total(good)));
    let shares = (holds.len() > 1).then(|| block("shares", all(holds.iter().map(hold))));
    let class = classes(
        "hand split",
        &[("stacked", stepper.is_some() && holds.len() > 3), ("firing", stepper.is_some())],
    );
    block(&class, all([all(stepper), all(shares)]))
}

fn stepper(scene: &Scene, split: Split, aboard: u8) -> AnyView {
    let amount = split.total() as u8;
    let worst = battle_odds(&scene.race, Step::Powder(split)).pop().map(|(_, odds)| odds).unwrap_or_default();
    view! {
        <div class="stepper paper">
            <Button
                class="knob"
                icon="minus"
                label=t().less_powder()
                enabled={amount > 0}
                choice=true
                press=Tap::Powder(amount.saturating_sub(1))
            />
            <div class="shot" role="status">
                {inline("kegs", captioned("powder", amount.to_string()))}
                {odds_bar(worst)}
                {span("amount", t().pick_to_win(t().share(worst.win)))}
            </div>
            <Button
                class="knob"
                icon="plus"
                label=t().more_powder()
                enabled={amount < aboard}
                choice=true
                press=Tap::Powder(amount + 1)
            />
        </div>
    }
    .into_any()
}
