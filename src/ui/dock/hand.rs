//! One person's cards. Everything here is marked as secret.

use jamaica::app::scene::{OwnCards, Scene};
use jamaica::app::{Purpose, Stage};
use jamaica::rules::{Card, Die, Step};
use jamaica::seat::{Amend, Pick, Warning};
use jamaica::text::Text;

use super::cards;
use crate::ui::kit::{Element, Markup, advised, choice, div, each, mini_card, part, words};

pub fn choosing() -> Markup {
    let is_choosing =
        |scene: &Scene| matches!(scene.play.as_ref()?.stage, Stage::Private(_, Purpose::Cards)).then_some(());
    let keys = |scene: &Scene| (0..scene.offer().map_or(0, |offer| offer.choices.len())).collect();
    let card = |index| part(move |scene| InHand::of(scene, index), InHand::draw);
    part(is_choosing, move |(), t| hand("hand", t).child(each(keys, card)))
}

#[derive(PartialEq)]
struct InHand {
    index: usize,
    card: Card,
    dice: [Die; 2],
    warnings: Vec<Warning>,
    is_selected: bool,
    is_allowed: bool,
    is_advised: bool,
    guarded: bool,
}

impl InHand {
    fn of(scene: &Scene, index: usize) -> Option<Self> {
        let offer = scene.offer()?;
        let choice = offer.choices.get(index)?;
        let Pick::Step(Step::Play(card)) = choice.pick else { return None };
        Some(Self {
            index,
            card,
            dice: offer.dice,
            warnings: cards::warnings(choice).to_vec(),
            is_selected: offer.selected == Some(choice.pick),
            is_allowed: offer.allows(choice.pick),
            is_advised: scene.advice_to(offer.seat).is_some_and(|advice| advice.points_at(choice.pick)),
            guarded: scene.guards_choices,
        })
    }

    fn draw(&self, t: Text) -> Element {
        choice("card", Amend::Select(Pick::Step(Step::Play(self.card))), self.guarded)
            .label(cards::label(self.card, self.dice, &self.warnings, t))
            .attr("data-option", self.index.to_string())
            .pressed(self.is_selected)
            .enabled(self.is_allowed)
            .child(cards::halves(self.card, Some(self.dice), t))
            .child(cards::marks(&self.warnings))
            .child(advised(self.is_advised, t))
    }
}

fn is_looking(stage: Stage) -> bool {
    matches!(stage, Stage::Private(_, Purpose::Look) | Stage::Note)
}

pub fn looking() -> Markup {
    let own = |scene: &Scene| scene.play.as_ref().filter(|play| is_looking(play.stage))?.secrets;
    part(own, |&OwnCards { hand: held, chosen, dice, .. }, t| {
        hand("hand", t).children((held | chosen).iter().map(|card| {
            let is_chosen = chosen == Some(card);
            cards::still(card, dice, t)
                .class("chosen", is_chosen)
                .child(is_chosen.then(|| words("ribbon", t.chosen_card())))
        }))
    })
}

/// The cards of somebody who plays alone, while the dock is busy with other things.
pub fn kept_small(scene: &Scene) -> Option<OwnCards> {
    let play = scene.play.as_ref().filter(|play| play.people.len() == 1)?;
    let is_large =
        is_looking(play.stage) || matches!(play.stage, Stage::Private(_, Purpose::Cards) | Stage::Over);
    play.secrets.filter(|_| !is_large)
}

pub fn small(own: &OwnCards, t: Text) -> Element {
    hand("minis", t)
        .children((own.hand | own.chosen).iter().map(|card| mini_card(card, own.chosen == Some(card), t)))
}

fn hand(class: &str, t: Text) -> Element {
    div(class).role("group").label(t.your_hand()).secret(true)
}
