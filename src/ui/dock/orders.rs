//! The gold button, and the quiet ones beside it.

use jamaica::rules::{Awaiting, Step};
use jamaica::table::{Offer, Pick, Purpose, Stage, Tap};
use leptos::prelude::*;

use crate::ui::parts::{Button, Icon, all, block, classes, crest, nothing};
use crate::ui::state::{Scene, Screen, show, t};

const SIDE: &str = "btn quiet side";

pub fn orders(scene: &Scene) -> AnyView {
    let undo = scene.can_undo.then(|| {
        view! { <Button class=SIDE icon="undo" text=t().undo() testid="undo" press=Tap::Undo /> }
    });
    let swap = scene.offer.as_ref().filter(|offer| offer.can_swap).map(|_| {
        let (text, label) = (t().swap(), t().swap_dice());
        view! { <Button class=SIDE icon="swap" text label choice=true testid="swap" press=Tap::SwapDice /> }
    });
    let back = match scene.stage {
        Stage::Private(_, Purpose::Curse) | Stage::Handover(_, Purpose::Curse) => Some(true),
        Stage::Handover(_, Purpose::Look) => Some(false),
        _ => None,
    };
    let back = back.map(|choice| {
        view! { <Button class=SIDE icon="previous" text=t().back() choice testid="back" press=Tap::Hide /> }
    });
    block("pair", all([all(undo), all(swap), all(back), main_button(scene)]))
}

fn main_button(scene: &Scene) -> AnyView {
    let class = "btn confirm";
    match (scene.stage, &scene.offer) {
        (_, Some(offer)) => confirm(scene, offer),
        (Stage::Private(..), None) => {
            view! { <Button class text=t().do_hide() testid="hide" press=Tap::Hide /> }.into_any()
        }
        (Stage::Lesson, _) => {
            view! { <Button class text=t().do_go_on() choice=true press=Tap::GoOn /> }.into_any()
        }
        (Stage::Over, _) => {
            let press = || show(Screen::Results);
            view! { <Button class text=t().see_results() testid="to-results" press /> }.into_any()
        }
        _ if scene.is_busy() => {
            let (class, text) = ("btn quiet skip", t().skip());
            view! { <Button class icon="last" text choice=true testid="skip" press=Tap::Skip /> }.into_any()
        }
        _ => nothing(),
    }
}

fn confirm(scene: &Scene, offer: &Offer) -> AnyView {
    let race = &scene.race;
    let text = match (offer.selected, race.awaiting) {
        (None, _) => t().do_choose(),
        _ if !offer.ready && offer.can_swap => t().do_swap_first(),
        _ if !offer.ready => t().do_as_taught(),
        (Some(Pick::Curse), _) => t().do_curse(),
        (Some(Pick::Step(Step::Play(_))), _) => t().do_play(),
        (Some(Pick::Step(Step::Sail(_))), _) => t().do_sail(),
        (Some(Pick::Step(Step::Powder(split))), _) if split.total() == 0 => t().do_roll(),
        (Some(Pick::Step(Step::Powder(split))), _) => t().do_fire(split.total()),
        (_, Awaiting::Pay { price }) => t().do_pay(t().cargo(price)),
        (Some(Pick::Step(step)), _) => t().plan(step.into(), race, &scene.crew),
    };
    let Some(seat) = race.actor() else { return nothing() };
    let note = if offer.is_final { format!(" ({})", t().cannot_undo()) } else { String::new() };
    let label = format!("{}: {text}{note}", scene.name(seat));
    let class = classes("btn confirm", &[("final", offer.is_final), ("long", text.chars().count() > 16)]);
    let lock = all(offer.is_final.then(|| view! { <Icon name="lock" class="i lock" /> }));
    let icon = crest(scene.crew[seat].colour);
    // Its words can name a curse.
    let secret = scene.stage == Stage::Private(seat, Purpose::Curse);
    view! {
        <div class="main" data-secret=secret>
            <Button class icon text label enabled=offer.ready choice=true testid="confirm" press=Tap::Confirm>
                {lock}
            </Button>
        </div>
    }
    .into_any()
}
