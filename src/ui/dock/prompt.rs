//! The one plain line that says who must do what. A tap on it leads to the rule behind it.

use jamaica::rules::{Awaiting, Event, Good, Heading, Seat};
use jamaica::table::{Offer, Purpose, Stage};
use leptos::prelude::*;

use super::hand::warnings;
use crate::ui::panels::Topic;
use crate::ui::parts::{Button, all, classes, crest, icon};
use crate::ui::state::{Panel, Scene, t};

struct Prompt {
    line: String,
    more: String,
    rule: Topic,
}

pub fn prompt(scene: &Scene) -> AnyView {
    let (seat, Prompt { line, more, rule }) = words(scene);
    let secret = scene.is_private() && scene.offer.is_some();
    let long = line.chars().count() > 24;
    view! {
        <div class=classes("prompt paper", &[("long", long)]) data-testid="prompt">
            {all(seat.map(|seat| icon(crest(scene.crew[seat].colour))))}
            <div>
                <h1 aria-live=if scene.is_busy() { "off" } else { "polite" }>{line}</h1>
                <p data-secret=secret>{more}</p>
            </div>
            <Button class="why" text="?" label=t().rule_behind() testid="why" press=Panel::Rules(rule) />
        </div>
    }
    .into_any()
}

fn words(scene: &Scene) -> (Option<Seat>, Prompt) {
    let prompt = |line, more, rule| Prompt { line, more, rule };
    let race = &scene.race;
    match (scene.stage, &scene.offer) {
        (Stage::Handover(seat, _), _) => {
            (Some(seat), prompt(t().ask_handover(scene.name(seat)), t().ask_handover_more(), Topic::Secrets))
        }
        (Stage::Public(seat) | Stage::Private(seat, _), Some(offer)) => {
            (Some(seat), question(scene, offer, seat))
        }
        (Stage::Public(seat) | Stage::Private(seat, _), None) => {
            (Some(seat), prompt(t().ask_look(scene.name(seat)), t().ask_look_more(), Topic::Secrets))
        }
        (Stage::Gather, _) => (None, prompt(t().ask_gather(), t().ask_gather_more(), Topic::Round)),
        (Stage::Lesson, _) => (None, prompt(t().voyage_ask(), t().voyage_ask_more(), Topic::Goal)),
        (Stage::Over, _) => (None, prompt(t().race_is_run(), String::new(), Topic::End)),
        (Stage::Thinking(seat), _) => {
            (Some(seat), prompt(t().thinking(scene.name(seat)), t().tap_to_skip(), Topic::Secrets))
        }
        (Stage::Showing, _) if !scene.is_in_turn() || race.round == 0 => (
            Some(race.captain),
            prompt(t().rolls_now(scene.name(race.captain)), t().tap_to_skip(), Topic::Round),
        ),
        (Stage::Showing, _) => {
            let rule = match scene.event() {
                _ if race.battle.is_some() => Topic::Battle,
                _ if race.is_ghost(race.turn.ship) => Topic::Ghost,
                Some(Event::Loaded { .. } | Event::Dumped { .. } | Event::NotLoaded { .. }) => Topic::Loading,
                Some(Event::Short { .. } | Event::Sailed { heading: Heading::FallBack, .. }) => {
                    Topic::Shortage
                }
                Some(Event::Found { .. }) => Topic::Treasures,
                Some(Event::Finished { .. } | Event::Ended) => Topic::End,
                _ => Topic::Moving,
            };
            (Some(race.turn.ship), prompt(t().turn_of(scene.name(race.turn.ship)), t().tap_to_skip(), rule))
        }
    }
}

fn question(scene: &Scene, offer: &Offer, seat: Seat) -> Prompt {
    let (race, name) = (&scene.race, scene.name(seat));
    let for_ghost = race.acting_ship().is_some_and(|ship| race.is_ghost(ship));
    let warned = offer.selected.map(|pick| {
        let warnings: Vec<_> = warnings(offer, pick).into_iter().map(|(_, warning)| warning).collect();
        if warnings.is_empty() { t().warn_none() } else { warnings.join(" ") }
    });
    let (line, more, rule) = match race.awaiting {
        Awaiting::Morning if offer.can_swap => {
            let more = || if scene.is_lesson { t().ask_card_more() } else { t().ask_dice_more() };
            (t().ask_dice(name), warned.unwrap_or_else(more), Topic::Round)
        }
        Awaiting::Sail { .. } if for_ghost => (t().ask_ghost(name), t().ask_lane_more(), Topic::Ghost),
        Awaiting::Sail { heading: Some(Heading::FallBack) } => {
            (t().ask_fall_back(name), t().ask_lane_more(), Topic::Shortage)
        }
        Awaiting::Sail { .. } => (t().ask_lane(name), t().ask_lane_more(), Topic::Moving),
        Awaiting::Attack if for_ghost => (t().ask_ghost_target(name), t().ask_target_more(), Topic::Ghost),
        Awaiting::Attack => (t().ask_target(name), t().ask_target_more(), Topic::Battle),
        Awaiting::Powder { ship } => {
            let several = race[ship].holds.of(Good::Powder).nth(1).is_some();
            (
                t().ask_powder(name),
                if several { t().ask_powder_split() } else { t().ask_powder_more() },
                Topic::Battle,
            )
        }
        Awaiting::Sabre { roller, .. } => {
            let face = race.battle.and_then(|battle| battle.side_of(roller).face).map(|face| t().face(face));
            (
                t().ask_sabre(name),
                t().ask_sabre_more(scene.name(roller), face.unwrap_or_default()),
                Topic::Treasures,
            )
        }
        Awaiting::Loot { loser, .. } if scene.stage == Stage::Private(seat, Purpose::Curse) => (
            t().ask_curse(name),
            if offer.picks.is_empty() { t().ask_curse_none() } else { t().ask_curse_more(scene.name(loser)) },
            Topic::Battle,
        ),
        Awaiting::Loot { loser, .. } => {
            (t().ask_loot(name), t().ask_loot_more(scene.name(loser)), Topic::Battle)
        }
        Awaiting::Dump { cargo, .. } => {
            (t().ask_dump(name), t().ask_dump_more(t().cargo(cargo)), Topic::Loading)
        }
        Awaiting::Pay { price } => (t().ask_pay(name, t().cargo(price)), t().ask_pay_more(), Topic::Moving),
        _ => (t().ask_card(name), warned.unwrap_or_else(|| t().ask_card_more()), Topic::Round),
    };
    if for_ghost && rule != Topic::Ghost {
        Prompt { line, more: t().for_the_ghost(), rule: Topic::Ghost }
    } else {
        Prompt { line, more, rule }
    }
}
