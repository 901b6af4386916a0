//! The options of every choice but a card or a split: lanes, targets, the Sabre, rewards, holds to dump.

use jamaica::record::Named;
use jamaica::rules::{Awaiting, Cargo, Good, Loot, Step};
use jamaica::table::{Offer, Pick, Tap, battle_odds};
use jamaica::text::signed;
use leptos::prelude::*;

use super::hand::{marks, warnings};
use crate::ui::board::token;
use crate::ui::parts::{Button, all, classes, icon, inline, power, span};
use crate::ui::state::{Scene, t};

/// More options than this take two rows.
const ONE_ROW: usize = 6;

/// What an option shows.
pub struct Face {
    pub picture: String,
    pub number: Option<String>,
    pub caption: String,
}

impl Face {
    fn new(picture: impl Into<String>, caption: String) -> Self {
        Self { picture: picture.into(), number: None, caption }
    }

    pub fn cargo(cargo: Cargo, caption: String) -> Self {
        Self { picture: cargo.good().name().into(), number: Some(cargo.count().to_string()), caption }
    }

    /// A name for its button: `name`, and the words that it shows unless those are in it already.
    pub fn label(&self, name: String, more: Option<&String>) -> String {
        let shown: Vec<_> =
            self.number.iter().chain([&self.caption]).chain(more).map(String::as_str).collect();
        let shown = shown.join(" ");
        if name.contains(&shown) { name } else { format!("{name}. {shown}") }
    }

    pub fn view(self, more: Option<String>) -> AnyView {
        let number = all(self.number.map(|number| span("", number + " ")));
        let more = all(more.map(|more| span("more", more)));
        all([
            inline("tile", all([icon(self.picture), number])),
            inline("amount", all([span("", self.caption + " "), more])),
        ])
    }
}

pub fn picks(scene: &Scene, offer: &Offer) -> AnyView {
    let option = |&pick: &Pick| {
        let (face, more) = describe(scene, offer, pick);
        let name = match pick {
            Pick::Step(step) => t().plan(step.into(), &scene.race, &scene.crew),
            Pick::Curse => t().do_curse(),
        };
        let label = face.label(name, more.as_ref());
        let face = all([face.view(more), marks(&warnings(offer, pick))]);
        let (pressed, enabled) = (offer.selected == Some(pick), offer.allows(pick));
        view! {
            <Button class="card pick" label pressed enabled choice=true press=Tap::Select(pick)>
                {face}
            </Button>
        }
    };
    let class = classes("hand", &[("crowded", offer.picks.len() > ONE_ROW)]);
    view! {
        <div class=class data-secret=scene.is_private()>
            {all(offer.picks.iter().map(option))}
        </div>
    }
    .into_any()
}

/// An option's face, and a second line for it.
fn describe(scene: &Scene, offer: &Offer, pick: Pick) -> (Face, Option<String>) {
    let race = &scene.race;
    let Pick::Step(step) = pick else { return (Face::new("curse", t().pick_curse()), None) };
    let goods =
        |cargo: Cargo| Face::cargo(cargo, t().action_word(jamaica::rules::Action::Load(cargo.good())));
    let face = match (race.awaiting, step) {
        (_, Step::Sail(space)) => {
            let mut happenings = offer.preview(pick).into_iter().flat_map(|preview| preview.happenings());
            let first = happenings.find(|&happening| happening != jamaica::table::Happening::FallBack);
            return (
                Face::new(token(race, space), t().way(race, space)),
                first.map(|first| t().happening(first, &scene.crew)),
            );
        }
        (_, Step::Attack(ship)) => {
            let face = Face::new(format!("ship-{}", scene.crew[ship].colour.name()), scene.name(ship).into());
            return (face, Some(t().powder(race[ship].holds.total(Good::Powder))));
        }
        (Awaiting::Sabre { roller, .. }, Step::Sabre(again)) => {
            let shown = race.battle.and_then(|battle| battle.side_of(roller).face).map_or("die", Named::name);
            let face = if again {
                Face::new("power-sabre", t().pick_again())
            } else {
                Face::new(format!("battle-{shown}"), t().pick_keep())
            };
            let least = battle_odds(race, step).into_iter().map(|(_, odds)| odds.win).min();
            return (face, least.map(|win| t().pick_to_win(t().share(win))));
        }
        (Awaiting::Loot { loser: ship, .. }, Step::Loot(Loot::Hold(hold)))
        | (Awaiting::Dump { ship, .. }, Step::Dump(hold)) => race[ship].holds.get(hold).map(goods),
        (_, Step::Loot(Loot::Power(treasure))) => Some(Face::new(power(treasure), t().treasure(treasure))),
        (_, Step::Loot(Loot::Hidden)) => Some(Face::new("treasure-card", t().pick_hidden())),
        (_, Step::Loot(Loot::Give(curse))) => {
            Some(Face { number: Some(signed(curse.points(), "")), ..Face::new("curse", t().pick_curse()) })
        }
        _ => None,
    };
    (face.unwrap_or_else(|| Face::new("close", t().pick_nothing())), None)
}
