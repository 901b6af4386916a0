//! The game's things as small pictures.

use jamaica::app::scene::Mood;
use jamaica::record::{Colour, Named};
use jamaica::rules::{Card, Cargo, Holds, Phase, Race, Site, Space, Track, Treasure};
use jamaica::seat::Trouble;
use jamaica::text::{Argument, Name, Pirate, Text, signed};

use super::element::{Element, span, svg, symbol, words};
use super::markup::{Markup, all};

/// One of the pictures in `assets/symbols.svg`.
pub fn icon_of(class: &str, name: &str) -> Markup {
    svg(vec![("class", class.into())], symbol(format!("#{name}")))
}

pub fn icon(name: &str) -> Markup {
    icon_of("i", name)
}

/// An icon, and the words that go with it.
pub fn captioned(name: &str, text: String) -> Markup {
    all([icon(name), words("", text).into()])
}

/// Pictures that a screen reader hears as `label`.
pub fn picture(class: &str, label: String) -> Element {
    span(class).role("img").label(label)
}

/// The mark on the option that a hint points at.
pub fn advised(is_advised: bool, t: Text) -> Option<Element> {
    is_advised.then(|| picture("advised", t.hint_mark()).secret(true).testid("advised").child(icon("hint")))
}

pub fn name(name: &Name) -> Element {
    words("name", name.to_string()).attr("translate", "no")
}

/// Each colour of ship has its pirate.
pub fn portrait(pirate: &Pirate, mood: Mood) -> Markup {
    let who = if pirate.name.is_ghost() { "ghost" } else { pirate.colour.name() };
    let mood = match mood {
        Mood::Calm => "calm",
        Mood::Joy => "joy",
        Mood::Dismay => "dismay",
    };
    svg(vec![("class", "portrait".into())], symbol(format!("art/pirates.svg#{who}-{mood}")))
}

pub fn crest(colour: Colour) -> String {
    format!("crest-{}", colour.name())
}

pub fn galleon(colour: Colour) -> String {
    format!("galleon-{}", colour.name())
}

pub fn power(treasure: Treasure) -> String {
    format!("power-{}", treasure.name())
}

/// The picture of a space, with its chest if it has one.
pub fn token(race: &Race, space: Space) -> String {
    if race.lairs.contains(space) { "lair-full".into() } else { site(race.track(), space) }
}

pub fn site(track: &Track, space: Space) -> String {
    match track.site(space) {
        Site::Harbour => "wheel".into(),
        Site::Sea(food) => format!("sea-{food}"),
        Site::Port(gold) => format!("port-{gold}"),
        Site::Lair => "lair".into(),
    }
}

pub fn mini_card(card: Card, chosen: bool, t: Text) -> Element {
    let name = t.card_name(card, None);
    let label = if chosen { format!("{name} ({})", t.chosen_card()) } else { name };
    picture("mini", label)
        .class("chosen", chosen)
        .children(Phase::BOTH.map(|phase| icon(card.action(phase).name())))
}

/// A treasure, face up.
pub fn treasure_card(treasure: Treasure, t: Text) -> Element {
    let card = picture("find", t.treasure(treasure)).class("cursed", treasure.is_cursed());
    if treasure.is_power() {
        card.child(icon(&power(treasure)))
    } else {
        card.text(signed(treasure.points(), "+"))
    }
}

/// What is in a hold.
pub fn cargo(cargo: Option<Cargo>) -> Markup {
    cargo.map(|cargo| captioned(cargo.good().name(), cargo.count().to_string())).into()
}

/// The holds that a card would leave.
pub fn stowage(holds: Holds, t: Text) -> Element {
    let label =
        format!("{}: {}", t.holds_after(), t.list(holds.laden().map(|(_, cargo)| t.cargo(cargo)).collect()));
    let hold = |(_, contents): (_, Option<Cargo>)| {
        span("hold").class("empty", contents.is_none()).child(cargo(contents))
    };
    picture("stowage", label).children(holds.iter().map(hold))
}

pub fn trouble_icon(trouble: Trouble) -> Markup {
    icon(match trouble {
        Trouble::Battle => "battle",
        Trouble::Shortage => "warning",
        Trouble::Overboard => "overboard",
    })
}
