//! Explanations: of a space, of a ship with its holds and powers, and of the whole board in words.

use jamaica::record::Named;
use jamaica::rules::{Good, Hold, Place, Seat, Seats, Site, Space};
use jamaica::text::signed;
use leptos::prelude::*;

use super::Topic;
use crate::ui::board::token;
use crate::ui::dock::mini_card;
use crate::ui::parts::{Button, all, block, captioned, crest, line, paragraph, power};
use crate::ui::state::{Panel, Scene, t};

fn fact(picture: impl Into<String>, text: String) -> AnyView {
    line("fact", captioned(picture, text))
}

fn subhead(text: String) -> AnyView {
    view! { <h3>{text}</h3> }.into_any()
}

fn rule(topic: Topic) -> AnyView {
    let button = view! { <Button class="btn quiet" text=t().rule_behind() press=Panel::Rules(topic) /> };
    block("row", button.into_any())
}

pub fn space(scene: &Scene, space: Space) -> AnyView {
    let topic = if space.site() == Site::Lair { Topic::Treasures } else { Topic::Moving };
    all([fact(token(&scene.race, space), space_in_words(scene, space)), rule(topic)])
}

fn space_in_words(scene: &Scene, space: Space) -> String {
    let race = &scene.race;
    let mut sentences = vec![match (space.price(), space.site()) {
        (Some(price), _) => t().about_price(t().cargo(price)),
        (_, Site::PortRoyal) => t().about_port_royal(),
        _ if race.lairs.contains(space) => t().about_lair_full(),
        _ => t().about_lair_empty(),
    }];
    if space != Space::PORT_ROYAL {
        sentences.extend(space.lane().map(|lane| t().lane(lane) + "."));
        sentences.extend([
            t().about_to_go(Place { space, lap: 0 }.to_go()),
            t().about_points(signed(space.points(), "")),
        ]);
    }
    let here: Seats = race.ships().iter().filter(|&seat| race[seat].place.space == space).collect();
    sentences.extend((!here.is_empty()).then(|| t().about_ships_here(scene.crew.names(here, t()))));
    sentences.join(" ")
}

/// With a `hold`, that one is explained first.
pub fn ship(scene: &Scene, seat: Seat, hold: Option<Hold>) -> AnyView {
    let ship = &scene.race[seat];
    let mut parts = Vec::new();
    parts.extend(hold.map(|hold| {
        let cargo = ship.holds.get(hold);
        let purpose = match cargo.map(|cargo| cargo.good()) {
            Some(Good::Food) => t().about_food(),
            Some(Good::Gold) => t().about_gold(),
            Some(Good::Powder) => t().about_powder(),
            None => t().about_empty_hold(),
        };
        fact(
            cargo.map_or("plus", |cargo| cargo.good().name()),
            format!("{}. {purpose}", t().hold(hold, cargo)),
        )
    }));
    parts.extend(ship_facts(scene, seat));
    if !scene.race.is_ghost(seat) {
        let discards = all(ship.discards.iter().map(|card| mini_card(card, false)));
        parts.push(subhead(t().discards()));
        parts.push(if ship.discards.is_empty() {
            paragraph("", t().no_discards())
        } else {
            view! {
                <div class="minis" data-testid="discards">
                    {discards}
                </div>
            }
            .into_any()
        });
    }
    all(parts)
}

fn ship_facts(scene: &Scene, seat: Seat) -> Vec<AnyView> {
    let (race, pirate) = (&scene.race, &scene.crew[seat]);
    let ship = &race[seat];
    let place = t().account_ship(&pirate.name, t().space(ship.place.space));
    let mut facts =
        vec![fact(crest(pirate.colour), format!("{place} {}", t().about_to_go(ship.place.to_go())))];
    facts.push(if race.is_ghost(seat) {
        fact("curse", t().about_ghost())
    } else {
        fact(
            "score",
            t().about_score(
                signed(ship.place.points(), ""),
                ship.holds.total(Good::Gold),
                signed(ship.visible_score(), ""),
            ),
        )
    });
    let holds: Vec<_> = ship.holds.iter().map(|(hold, cargo)| t().hold(hold, cargo)).collect();
    facts.push(fact("gold", holds.join(" · ")));
    facts.extend(
        pirate.bot.map(|_| {
            fact("bot", format!("{} {}", t().about_bot(t().level(pirate.bot)), t().bots_are_fair()))
        }),
    );
    facts.extend(
        (race.captain == seat)
            .then(|| fact("captain", format!("{}. {}", t().captain(), t().about_captain()))),
    );
    facts.extend(
        ship.powers
            .iter()
            .map(|card| fact(power(card), format!("{}. {}", t().treasure(card), t().what_it_does(card)))),
    );
    if ship.face_down > 0 {
        let cursed = if ship.known_cursed > 0 { t().about_cursed(ship.known_cursed) } else { String::new() };
        facts.push(fact(
            "chest",
            format!("{}. {} {cursed}", t().face_down(ship.face_down), t().about_face_down()),
        ));
    }
    facts
}

pub fn account(scene: &Scene) -> AnyView {
    let race = &scene.race;
    let ships = race
        .ships()
        .iter()
        .flat_map(|seat| std::iter::once(subhead(scene.name(seat).into())).chain(ship_facts(scene, seat)));
    let spaces = Space::all().map(|space| {
        fact(token(race, space), format!("{}. {}", t().site(space), space_in_words(scene, space)))
    });
    let lairs = fact("lair-full", t().account_lairs(race.lairs.iter().count()));
    all([lairs, all(ships), subhead(t().account_spaces()), all(spaces)])
}
