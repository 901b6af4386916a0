//! How action cards look, and the marks that warn of trouble.

use jamaica::record::{Colour, Named};
use jamaica::rules::{Action, Card, Die, Phase};
use jamaica::seat::{Preview, Warning};
use jamaica::text::{Text, signed};
use leptos::prelude::*;

use crate::ui::kit::{Icon, TroubleIcon, use_text};

/// Morning on the left and evening on the right, each with what its die would make of it.
#[component]
pub fn CardFace(card: Card, dice: Option<[Die; 2]>) -> impl IntoView {
    let t = use_text();
    let half = |phase| {
        let action = card.action(phase);
        let pips =
            dice.map(|dice| view! { <span class="pips">{amount(action, dice[phase as usize]) + " "}</span> });
        view! {
            <span class="half" class:evening=phase == Phase::Evening>
                <span class="window">
                    <PhaseSign phase />
                    <Icon class="i act" name=action.name() />
                </span>
                <span class="amount">{pips} <span>{t.action_word(action) + " "}</span></span>
            </span>
        }
    };
    Phase::BOTH.map(half).into_any()
}

#[component]
pub fn PhaseSign(phase: Phase) -> impl IntoView {
    let name = match phase {
        Phase::Morning => "sun",
        Phase::Evening => "moon",
    };
    view! { <Icon class="i sign" name /> }
}

fn amount(action: Action, die: Die) -> String {
    signed(die.pips().into(), if matches!(action, Action::Load(_)) { "+" } else { "" })
}

/// A button's name must have the card's words as they are shown, for those who speak to it.
pub fn label(card: Card, dice: [Die; 2], warnings: &[Warning], t: Text) -> String {
    let half = |phase| {
        let action = card.action(phase);
        format!("{} {}", amount(action, dice[phase as usize]), t.action_word(action))
    };
    let name = Phase::BOTH.map(half).join(", ");
    if warnings.is_empty() { name } else { format!("{name}. {}", t.warnings(warnings).join(" ")) }
}

/// A card that is only to be looked at. Its children lie on top of it.
#[component]
pub fn StillCard(
    card: Card,
    dice: Option<[Die; 2]>,
    class: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class=class role="img" aria-label=use_text().card_name(card, dice)>
            <CardFace card dice />
            {children.map(|children| children())}
        </div>
    }
    .into_any()
}

#[component]
pub fn CardBack(colour: Colour) -> impl IntoView {
    view! {
        <span class=format!("card back {}", colour.name())>
            <Icon name="wheel" />
        </span>
    }
}

pub fn warnings_of(preview: Option<&Preview>) -> Vec<Warning> {
    preview.map(|preview| preview.warnings.clone()).unwrap_or_default()
}

/// Trouble that is only possible has a question mark, and only certain harm is red.
#[component]
pub fn WarningMarks(warnings: Vec<Warning>) -> impl IntoView {
    let mark = |warning: Warning| {
        view! {
            <span class="mark" class:maybe=!warning.is_certain class:harm=warning.is_certain_harm()>
                <TroubleIcon trouble=warning.trouble />
            </span>
        }
    };
    view! { <span class="marks">{warnings.into_iter().map(mark).collect_view()}</span> }.into_any()
}
