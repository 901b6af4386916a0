//! How action cards look, and the marks that warn of trouble.

use jamaica::record::{Colour, Named};
use jamaica::rules::{Action, Card, Die, Phase};
use jamaica::seat::{Choice, Warning};
use jamaica::text::{Text, signed};

use crate::ui::kit::{Element, Markup, all, div, icon_of, span, trouble_icon, words};

/// Morning on the left and evening on the right, each with what its die would make of it.
pub fn halves(card: Card, dice: Option<[Die; 2]>, t: Text) -> Markup {
    all(Phase::BOTH.map(|phase| {
        let action = card.action(phase);
        let pips = dice.map(|dice| words("pips", amount(action, dice[phase as usize]) + " "));
        span("half")
            .class("evening", phase == Phase::Evening)
            .child(span("window").child(sign(phase)).child(icon_of("i act", action.name())))
            .child(span("amount").child(pips).caption(t.action_word(action) + " "))
    }))
}

pub fn sign(phase: Phase) -> Markup {
    icon_of("i sign", if phase == Phase::Morning { "sun" } else { "moon" })
}

fn amount(action: Action, die: Die) -> String {
    signed(die.pips().into(), if matches!(action, Action::Load(_)) { "+" } else { "" })
}

/// A button's name must have the card's words as they are shown, for those who speak to it.
pub fn label(card: Card, dice: [Die; 2], warnings: &[Warning], t: Text) -> String {
    let half = |phase| {
        format!("{} {}", amount(card.action(phase), dice[phase as usize]), t.action_word(card.action(phase)))
    };
    let warnings: String = t.warnings(warnings).iter().map(|warning| format!(" {warning}")).collect();
    Phase::BOTH.map(half).join(", ") + if warnings.is_empty() { "" } else { "." } + &warnings
}

/// A card that is only to be looked at.
pub fn still(card: Card, dice: Option<[Die; 2]>, t: Text) -> Element {
    div("card").role("img").label(t.card_name(card, dice)).child(halves(card, dice, t))
}

pub fn back(colour: Colour) -> Element {
    span("card back").class(colour.name(), true).icon("wheel")
}

pub fn warnings(choice: &Choice) -> &[Warning] {
    choice.preview.as_ref().map_or(&[], |preview| &preview.warnings)
}

/// Trouble that is only possible has a question mark.
pub fn marks(warnings: &[Warning]) -> Element {
    let mark = |warning: &Warning| {
        span("mark").class("maybe", !warning.is_certain).child(trouble_icon(warning.trouble))
    };
    span("marks").children(warnings.iter().map(mark))
}
