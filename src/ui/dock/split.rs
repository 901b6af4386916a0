//! Sharing out a price or gunpowder over the holds, starting from the proposal.

use jamaica::app::scene::Scene;
use jamaica::record::Named;
use jamaica::rules::{Cargo, Good, Hold, Holds, Odds, Split, Step};
use jamaica::seat::{Amend, battle_odds};
use jamaica::text::Caption;
use leptos::prelude::*;

use super::picks::PickFace;
use crate::ui::kit::{AdviceMark, Fresh, Icon, Labelled, While, guarded, select, send, send_with, use_text};

/// With more holds of gunpowder than this, they go below the stepper.
const BESIDE_THE_STEPPER: usize = 2;

#[derive(Clone, Copy, PartialEq)]
struct Spending {
    good: Good,
    holds: Holds,
    split: Split,
    /// For a shot, the odds at their worst.
    odds: Option<Odds>,
    is_advised: bool,
}

impl Spending {
    fn of(scene: &Scene) -> Option<Self> {
        let offer = scene.offer()?;
        let (good, holds, split) = offer.spending()?;
        let odds = battle_odds(&offer.race, Step::Powder(split)).pop().filter(|_| good == Good::Powder);
        let advice = scene.play()?.advice_to(offer.seat);
        let is_advised = advice.is_some_and(|advice| offer.plan() == Some(advice.best));
        Some(Self { good, holds, split, odds: odds.map(|(_, odds)| odds), is_advised })
    }

    /// The holds that have the good.
    fn sources(&self) -> Vec<(Hold, Cargo)> {
        self.holds.of(self.good).collect()
    }

    fn amount(&self) -> u8 {
        self.split.total() as u8
    }
}

#[component]
pub fn SplitChooser() -> impl IntoView {
    view! {
        <While some=select(Spending::of) let:spending>
            <Spend spending />
        </While>
    }
    .into_any()
}

#[component]
fn Spend(spending: Memo<Spending>) -> impl IntoView {
    let is_a_shot = move || spending.get().odds.is_some();
    let several = Memo::new(move |_| Some(spending.get().sources()).filter(|sources| sources.len() > 1));
    let share = move |(hold, cargo)| view! { <Share hold cargo spending /> };
    view! {
        <div class="hand split" class:stacked=move || { is_a_shot() && spending.get().sources().len() > BESIDE_THE_STEPPER }>
            <Show when=is_a_shot>
                <Stepper spending />
            </Show>
            <Fresh of=several let:sources>
                <div class="shares">{sources.into_iter().map(share).collect_view()}</div>
            </Fresh>
        </div>
    }
}

/// One hold, and how much comes from it.
#[component]
fn Share(hold: Hold, cargo: Cargo, spending: Memo<Spending>) -> impl IntoView {
    let t = use_text();
    let spent = move || spending.get().split.from(hold);
    let caption = Memo::new(move |_| {
        let words = if cargo.good() == Good::Powder { t.pick_fires(spent()) } else { t.pick_pays(spent()) };
        Some(Caption { number: Some(cargo.count().to_string()), ..Caption::of(words) })
    });
    let is_advised = move || spending.get().is_advised && spent() != 0 && cargo.good() != Good::Powder;
    view! {
        <button
            type="button"
            class="card pick share"
            class:spent=move || spent() != 0
            disabled=guarded()
            aria-label=move || caption.get().map(|caption| caption.label(t.hold(hold, Some(cargo))))
            data-choice=true
            on:click=send(Amend::Favour(hold).into())
        >
            <Fresh of=caption let:caption>
                <PickFace picture=cargo.good().name() caption />
            </Fresh>
            <AdviceMark is_advised=Signal::derive(is_advised) />
        </button>
    }
}

#[component]
fn Stepper(spending: Memo<Spending>) -> impl IntoView {
    let t = use_text();
    let shot = Memo::new(move |_| Some((spending.get().amount(), spending.get().odds?)));
    let less = Memo::new(move |_| spending.get().amount().checked_sub(1));
    let more = Memo::new(move |_| {
        let spending = spending.get();
        Some(spending.amount() + 1).filter(|&more| more <= spending.holds.total(Good::Powder))
    });
    view! {
        <div class="stepper paper">
            <StepKnob icon="minus" label=t.less_powder() to=less />
            <div class="shot" role="status">
                <Fresh of=shot let((amount, odds))>
                    <span class="kegs">
                        <Labelled icon="powder" text=amount.to_string() />
                    </span>
                    <OddsBar odds />
                    <span class="amount">{t.pick_to_win(t.share(odds.win))}</span>
                </Fresh>
            </div>
            <StepKnob icon="plus" label=t.more_powder() to=more />
            <AdviceMark is_advised=Signal::derive(move || spending.get().is_advised) />
        </div>
    }
}

/// It leads `to` this amount of gunpowder, unless the amount is at its end.
#[component]
fn StepKnob(icon: &'static str, label: String, to: Memo<Option<u8>>) -> impl IntoView {
    let guarded = guarded();
    view! {
        <button
            type="button"
            class="knob"
            class:off=move || to.get().is_none()
            disabled=move || guarded.get() || to.get().is_none()
            aria-label=label
            data-choice=true
            on:click=send_with(move |_| Some(Amend::Powder(to.try_get_untracked()??).into()))
        >
            <Icon name=icon />
        </button>
    }
}

/// Solid for a win, hatched for a tie.
#[component]
pub fn OddsBar(odds: Odds) -> impl IntoView {
    let width = |part: u16| format!("width:{}%", 100 * part / Odds::WHOLE);
    view! {
        <span class="odds">
            <i class="win" style=width(odds.win)></i>
            <i class="tie" style=width(odds.tie)></i>
        </span>
    }
}
