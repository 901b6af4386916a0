//! The options of every choice but a card or a split: lanes, targets, the Sabre, rewards, holds to dump.

use jamaica::app::scene::{Board, Scene};
use jamaica::record::Named;
use jamaica::rules::{Awaiting, Loot, Step};
use jamaica::seat::{Amend, Pick, Warning};
use jamaica::text::{Caption, Text};

use super::cards;
use crate::ui::kit::{Element, Markup, advised, all, choice, div, icon, part, power, span, token, words};

/// More options than this take two rows.
const ONE_ROW: usize = 6;

pub fn picks() -> Markup {
    let list = |scene: &Scene| {
        let offer = scene.offer()?;
        let is_of_cards = matches!(offer.race.awaiting, Awaiting::Morning | Awaiting::Play { .. });
        (!is_of_cards && offer.spending().is_none()).then(|| (offer.choices.len(), offer.is_secret))
    };
    part(list, |&(count, is_secret), _| {
        let picks = (0..count).map(|index| part(move |scene| Shown::of(scene, index), Shown::draw));
        div("hand").class("crowded", count > ONE_ROW).secret(is_secret).children(picks)
    })
}

#[derive(PartialEq)]
struct Shown {
    index: usize,
    pick: Pick,
    picture: String,
    caption: Caption,
    name: String,
    warnings: Vec<Warning>,
    is_selected: bool,
    is_allowed: bool,
    is_advised: bool,
    guarded: bool,
}

impl Shown {
    fn of(scene: &Scene, index: usize) -> Option<Self> {
        let (board, offer) = (scene.board.as_ref()?, scene.offer()?);
        let choice = offer.choices.get(index)?;
        Some(Self {
            index,
            pick: choice.pick,
            picture: picture(choice.pick, board),
            caption: scene.text.caption(choice, &offer.race, &board.crew),
            name: scene.text.pick(choice.pick, &offer.race, &board.crew),
            warnings: cards::warnings(choice).to_vec(),
            is_selected: offer.selected == Some(choice.pick),
            is_allowed: offer.allows(choice.pick),
            is_advised: scene.advice_to(offer.seat).is_some_and(|advice| advice.points_at(choice.pick)),
            guarded: scene.guards_choices,
        })
    }

    fn draw(&self, t: Text) -> Element {
        choice("card pick", Amend::Select(self.pick), self.guarded)
            .class("rival", matches!(self.pick, Pick::Step(Step::Attack(_))))
            .label(self.caption.label(self.name.clone()))
            .attr("data-option", self.index.to_string())
            .pressed(self.is_selected)
            .enabled(self.is_allowed)
            .child(face(&self.picture, &self.caption))
            .child(cards::marks(&self.warnings))
            .child(advised(self.is_advised, t))
    }
}

pub fn face(picture: &str, Caption { number, words: caption, more }: &Caption) -> Markup {
    all([
        span("tile")
            .child(icon(picture))
            .child(number.as_ref().map(|number| words("", format!("{number} ")))),
        span("amount").caption(format!("{caption} ")).child(more.as_ref().map(|more| words("more", more))),
    ])
}

fn picture(pick: Pick, Board { race, crew, .. }: &Board) -> String {
    let Pick::Step(step) = pick else { return "curse".into() };
    match (race.awaiting, step) {
        (_, Step::Sail(space)) => token(race, space),
        (_, Step::Attack(ship)) => format!("ship-{}", crew[ship].colour.name()),
        (_, Step::Sabre(true)) => "power-sabre".into(),
        (Awaiting::Sabre { roller, .. }, _) => {
            format!(
                "battle-{}",
                race.battle.and_then(|battle| battle.side_of(roller).face).map_or("die", Named::name)
            )
        }
        (Awaiting::Loot { loser: ship, .. }, Step::Loot(Loot::Hold(hold)))
        | (Awaiting::Dump { ship, .. }, Step::Dump(hold)) => {
            race[ship].holds.get(hold).map_or("close", |cargo| cargo.good().name()).into()
        }
        (_, Step::Loot(Loot::Power(treasure))) => power(treasure),
        (_, Step::Loot(Loot::Hidden)) => "treasure-card".into(),
        (_, Step::Loot(Loot::Give(_))) => "curse".into(),
        _ => "close".into(),
    }
}
