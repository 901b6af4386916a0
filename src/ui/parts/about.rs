//! Explanations: of a space, of a ship with its holds and powers, and of the whole chart in words.

use std::sync::Arc;

use jamaica::app::Panel;
use jamaica::record::Named;
use jamaica::rules::{Good, Hold, Race, Seat, Site, Space};
use jamaica::seat::Thing;
use jamaica::text::{Crew, Topic, signed};
use leptos::prelude::*;

use crate::ui::kit::{Button, Labelled, MiniCard, crest, power, token, use_text};

/// A sentence with a picture before it.
#[component]
pub fn Fact(
    #[prop(into)] icon: String,
    text: String,
    #[prop(optional)] role: Option<&'static str>,
    #[prop(optional)] testid: Option<&'static str>,
) -> impl IntoView {
    view! {
        <p class="fact" role=role data-testid=testid>
            <Labelled icon text />
        </p>
    }
    .into_any()
}

#[component]
pub fn AboutThing(thing: Thing, race: Race, crew: Arc<Crew>) -> impl IntoView {
    let (seat, hold) = match thing {
        Thing::Space(space) => return view! { <AboutSpace space race crew /> }.into_any(),
        Thing::Ship(seat) => (seat, None),
        Thing::Hold(seat, hold) => (seat, Some(hold)),
    };
    view! {
        {hold.map(|hold| view! { <AboutHold seat hold race /> })}
        <AboutShip seat race crew />
        {(!race.is_ghost(seat)).then(|| view! { <Discards seat race /> })}
    }
    .into_any()
}

#[component]
fn AboutSpace(space: Space, race: Race, crew: Arc<Crew>) -> impl IntoView {
    let t = use_text();
    let topic = if race.track().site(space) == Site::Lair { Topic::Treasures } else { Topic::Moving };
    view! {
        <Fact icon=token(&race, space) text=t.about_space(space, &race, &crew) />
        <div class="row">
            <Button class="btn quiet" intent=Panel::Rules(topic) text=t.rule_behind() />
        </div>
    }
}

#[component]
fn AboutHold(seat: Seat, hold: Hold, race: Race) -> impl IntoView {
    let t = use_text();
    let cargo = race[seat].holds.get(hold);
    let good = cargo.map(|cargo| cargo.good());
    let purpose = match good {
        _ if race.is_ghost(seat) => String::new(),
        Some(Good::Food) => t.about_food(),
        Some(Good::Gold) => t.about_gold(),
        Some(Good::Powder) => t.about_powder(),
        None => t.about_empty_hold(),
    };
    view! { <Fact icon=good.map_or("plus", Good::name) text=format!("{}. {purpose}", t.hold(hold, cargo)) /> }
}

#[component]
fn Discards(seat: Seat, race: Race) -> impl IntoView {
    let (t, discards) = (use_text(), race[seat].discards);
    let cards = if discards.is_empty() {
        view! { <p>{t.no_discards()}</p> }.into_any()
    } else {
        view! {
            <div class="minis" data-testid="discards">
                {discards.iter().map(|card| view! { <MiniCard card /> }).collect_view()}
            </div>
        }
        .into_any()
    };
    view! {
        <h3>{t.discards()}</h3>
        {cards}
    }
}

#[component]
fn AboutShip(seat: Seat, race: Race, crew: Arc<Crew>) -> impl IntoView {
    let (t, ship, pirate) = (use_text(), &race[seat], &crew[seat]);
    let mut facts = vec![(crest(pirate.colour), t.about_place(seat, &race, &crew))];
    if race.is_ghost(seat) {
        facts.push(("curse".into(), t.about_ghost()));
    } else {
        let [space, total] = [race.points(seat), race.visible_score(seat)].map(|points| signed(points, ""));
        facts.push(("score".into(), t.about_score(space, ship.holds.total(Good::Gold), total)));
    }
    let holds: Vec<_> = ship.holds.iter().map(|(hold, cargo)| t.hold(hold, cargo)).collect();
    facts.push(("gold".into(), holds.join(" · ")));
    facts.extend(pirate.style.map(|style| ("star".into(), t.how_it_plays(style, &pirate.name))));
    if pirate.bot.is_some() {
        facts.push(("bot".into(), format!("{} {}", t.about_bot(t.level(pirate.bot)), t.bots_are_fair())));
    }
    if race.captain == seat {
        facts.push(("captain".into(), format!("{}. {}", t.captain(), t.about_captain())));
    }
    for card in ship.powers.iter() {
        facts.push((power(card), format!("{}. {}", t.treasure(card), t.what_it_does(card))));
    }
    if ship.face_down > 0 {
        facts.push(("chest".into(), t.about_pile(seat, &race)));
    }
    facts.into_iter().map(|(icon, text)| view! { <Fact icon text /> }).collect_view()
}

/// For a screen reader.
#[component]
pub fn ChartInWords(race: Race, crew: Arc<Crew>) -> impl IntoView {
    let t = use_text();
    let ship = |seat| {
        view! {
            <h3>{crew.name(seat).to_string()}</h3>
            <AboutShip seat race crew=crew.clone() />
        }
    };
    let space = |space| {
        let text = format!("{}. {}", t.site(race.track(), space), t.about_space(space, &race, &crew));
        view! { <Fact icon=token(&race, space) text /> }
    };
    view! {
        <Fact icon="lair-full" text=t.in_words_lairs(race.lairs.iter().count()) />
        {race.ships().iter().map(ship).collect_view()}
        <h3>{t.in_words_spaces()}</h3>
        {race.island().spaces().iter().map(space).collect_view()}
    }
}
