//! How cards look: action cards large and small, their backs, and treasures.

use jamaica::record::{Colour, Named};
use jamaica::rules::{Action, Card, Die, Phase, Treasure};
use jamaica::text::signed;
use leptos::prelude::*;

use crate::ui::parts::{Icon, all, classes, icon, inline, picture, power, span};
use crate::ui::state::t;

/// Morning on the left and evening on the right, each with what its die would make of it.
pub fn halves(card: Card, dice: Option<[Die; 2]>) -> AnyView {
    all(Phase::BOTH.map(|phase| {
        let action = card.action(phase);
        let pips = dice.map(|dice| span("pips", amount(action, dice[phase as usize]) + " "));
        view! {
            <span class=classes("half", &[("evening", phase == Phase::Evening)])>
                <span class="window">
                    <Icon name=if phase == Phase::Morning { "sun" } else { "moon" } class="i sign" />
                    <Icon name=action.name() class="i act" />
                </span>
                <span class="amount">{all(pips)} {span("", t().action_word(action) + " ")}</span>
            </span>
        }
    }))
}

fn amount(action: Action, die: Die) -> String {
    signed(die.pips().into(), if matches!(action, Action::Load(_)) { "+" } else { "" })
}

/// The words on a card. A button's name must have them as they are shown, for those who speak to it.
pub fn wording(card: Card, dice: [Die; 2]) -> String {
    let half = |phase| {
        format!(
            "{} {}",
            amount(card.action(phase), dice[phase as usize]),
            t().action_word(card.action(phase))
        )
    };
    Phase::BOTH.map(half).join(", ")
}

/// A card that is only to be looked at.
pub fn still(card: Card, dice: Option<[Die; 2]>, class: &str, more: AnyView) -> AnyView {
    view! {
        <div class=format!("card {class}") role="img" aria-label=t().card_name(card, dice)>
            {halves(card, dice)}
            {more}
        </div>
    }
    .into_any()
}

pub fn played(card: Card, dice: [Die; 2], colour: Colour, turning: bool) -> AnyView {
    still(card, Some(dice), if turning { "turning" } else { "" }, all(turning.then(|| back(colour))))
}

pub fn back(colour: Colour) -> AnyView {
    inline(&format!("card back {}", colour.name()), icon("wheel"))
}

pub fn mini_card(card: Card, chosen: bool) -> AnyView {
    let name = t().card_name(card, None);
    let label = if chosen { format!("{name} ({})", t().chosen_card()) } else { name };
    let actions = Phase::BOTH.map(|phase| icon(card.action(phase).name()));
    picture(&classes("mini", &[("chosen", chosen)]), label, all(actions))
}

/// A treasure, face up.
pub fn treasure_card(treasure: Treasure) -> AnyView {
    let face =
        if treasure.is_power() { icon(power(treasure)) } else { span("", signed(treasure.points(), "+")) };
    picture(&classes("find", &[("cursed", treasure.is_cursed())]), t().treasure(treasure), face)
}
