//! Explanations: of a space, of a ship with its holds and powers, and of the whole chart in words.

use jamaica::app::Panel;
use jamaica::record::Named;
use jamaica::rules::{Good, Hold, Race, Seat, Site};
use jamaica::seat::Thing;
use jamaica::text::{Crew, Text, Topic, signed};

use crate::ui::kit::{Element, Markup, all, button, captioned, crest, div, element, mini_card, power, token};

type Ships<'a> = (&'a Race, &'a Crew);

fn fact(picture: &str, text: String) -> Element {
    element("p", "fact").child(captioned(picture, text))
}

fn subhead(text: String) -> Element {
    element("h3", "").text(text)
}

pub fn thing(thing: Thing, ships @ (race, crew): Ships, t: Text) -> Markup {
    match thing {
        Thing::Space(space) => {
            let topic = if race.track().site(space) == Site::Lair { Topic::Treasures } else { Topic::Moving };
            let rule = button("btn quiet", Panel::Rules(topic)).caption(t.rule_behind());
            all([fact(&token(race, space), t.about_space(space, race, crew)), div("row").child(rule)])
        }
        Thing::Ship(seat) => all([ship(seat, ships, t), discards(seat, race, t)]),
        Thing::Hold(seat, number) => {
            all([hold(seat, number, race, t).into(), ship(seat, ships, t), discards(seat, race, t)])
        }
    }
}

fn hold(seat: Seat, hold: Hold, race: &Race, t: Text) -> Element {
    let cargo = race[seat].holds.get(hold);
    let purpose = match cargo.map(|cargo| cargo.good()) {
        _ if race.is_ghost(seat) => String::new(),
        Some(Good::Food) => t.about_food(),
        Some(Good::Gold) => t.about_gold(),
        Some(Good::Powder) => t.about_powder(),
        None => t.about_empty_hold(),
    };
    fact(cargo.map_or("plus", |cargo| cargo.good().name()), format!("{}. {purpose}", t.hold(hold, cargo)))
}

fn discards(seat: Seat, race: &Race, t: Text) -> Markup {
    let discards = race[seat].discards;
    let cards = match discards.is_empty() {
        true => element("p", "").text(t.no_discards()),
        false => {
            div("minis").testid("discards").children(discards.iter().map(|card| mini_card(card, false, t)))
        }
    };
    (!race.is_ghost(seat)).then(|| all([subhead(t.discards()), cards])).into()
}

fn ship(seat: Seat, (race, crew): Ships, t: Text) -> Markup {
    let (ship, pirate) = (&race[seat], &crew[seat]);
    let score = match race.is_ghost(seat) {
        true => fact("curse", t.about_ghost()),
        false => {
            let [space, total] =
                [race.points(seat), race.visible_score(seat)].map(|points| signed(points, ""));
            fact("score", t.about_score(space, ship.holds.total(Good::Gold), total))
        }
    };
    let holds: Vec<_> = ship.holds.iter().map(|(hold, cargo)| t.hold(hold, cargo)).collect();
    let mut facts = vec![
        fact(&crest(pirate.colour), t.about_place(seat, race, crew)),
        score,
        fact("gold", holds.join(" · ")),
    ];
    facts.extend(
        pirate
            .bot
            .map(|_| fact("bot", format!("{} {}", t.about_bot(t.level(pirate.bot)), t.bots_are_fair()))),
    );
    facts.extend(
        (race.captain == seat).then(|| fact("captain", format!("{}. {}", t.captain(), t.about_captain()))),
    );
    facts.extend(
        ship.powers
            .iter()
            .map(|card| fact(&power(card), format!("{}. {}", t.treasure(card), t.what_it_does(card)))),
    );
    facts.extend((ship.face_down > 0).then(|| fact("chest", t.about_pile(seat, race))));
    all(facts)
}

pub fn everything(ships @ (race, crew): Ships, t: Text) -> Markup {
    let ships = race
        .ships()
        .iter()
        .map(|seat| all([subhead(crew.name(seat).to_string()).into(), ship(seat, ships, t)]));
    let space = |space| {
        fact(
            &token(race, space),
            format!("{}. {}", t.site(race.track(), space), t.about_space(space, race, crew)),
        )
    };
    all([
        fact("lair-full", t.in_words_lairs(race.lairs.iter().count())).into(),
        all(ships),
        subhead(t.in_words_spaces()).into(),
        all(race.island().spaces().iter().map(space)),
    ])
}
