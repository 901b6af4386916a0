//! A battle: the two ships, their gunpowder, dice and sums, and the odds of the choice at hand.

use std::cmp::Ordering;

use jamaica::app::scene::{Board, Scene};
use jamaica::record::Named;
use jamaica::rules::{Awaiting, Event, Face, Good, Odds, Side, Treasure};
use jamaica::seat::battle_odds;
use leptos::prelude::*;

use crate::ui::dock::split::OddsBar;
use crate::ui::kit::{Fresh, Icon, Labelled, Portrait, crest, galleon, power, select, use_text};

#[component]
pub fn Battle() -> impl IntoView {
    view! {
        <Duel>
            <Ships>
                <Verdict />
            </Ships>
            <div class="duel-sides paper">
                <Fighter attacks=true />
                <Faces />
                <Fighter attacks=false />
                <Chances />
            </div>
        </Duel>
    }
}

/// With the words and figures along both long sides. On either, each fighter is below their own ship.
#[component]
pub fn TwoSidedBattle() -> impl IntoView {
    view! {
        <Duel>
            <div class="duel-sides paper far" aria-hidden="true">
                <Fighter attacks=false />
                <Verdict />
                <Fighter attacks=true />
                <Chances />
            </div>
            <Ships />
            <div class="duel-sides paper">
                <Fighter attacks=true />
                <Verdict />
                <Fighter attacks=false />
                <Chances />
            </div>
        </Duel>
    }
}

#[component]
fn Faces() -> impl IntoView {
    let face = |face: Face| view! { <Icon name=format!("battle-{}", face.name()) /> };
    view! {
        <div class="faces">
            <p>{Face::every().map(face).collect_view()}</p>
            <p>{use_text().star_wins()}</p>
        </div>
    }
}

#[component]
fn Duel(children: ChildrenFn) -> impl IntoView {
    let is_on = select(|scene| scene.board().is_some_and(|board| board.race.battle.is_some()));
    view! {
        <Show when=move || is_on.get()>
            <div class="duel" data-testid="battle">
                {children()}
            </div>
        </Show>
    }
}

fn side(scene: &Scene, attacks: bool) -> Option<(&Board, Side)> {
    let board = scene.board()?;
    let battle = board.race.battle?;
    Some((board, if attacks { battle.attacker } else { battle.defender }))
}

/// For the attacker, once the dice stand.
fn verdict(scene: &Scene) -> Option<Ordering> {
    let board = scene.board()?;
    let is_open = matches!(
        board.race.awaiting,
        Awaiting::Die { .. } | Awaiting::Sabre { .. } | Awaiting::Powder { .. }
    );
    board.race.battle?.verdict().filter(|_| !is_open || matches!(board.event(), Some(Event::Tied { .. })))
}

#[component]
fn Verdict() -> impl IntoView {
    let t = use_text();
    let title = select(move |scene| {
        let wins =
            |attacks| side(scene, attacks).map(|(board, side)| t.side_wins(board.crew.name(side.ship)));
        match verdict(scene) {
            None => Some(t.battle()),
            Some(Ordering::Greater) => wins(true),
            Some(Ordering::Less) => wins(false),
            Some(Ordering::Equal) => Some(t.battle_tied()),
        }
    });
    view! {
        <Fresh of=title let:title>
            <h2>{title}</h2>
        </Fresh>
    }
}

#[component]
fn Ships(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let colour =
        |scene: &Scene, attacks| side(scene, attacks).map(|(board, side)| board.crew[side.ship].colour);
    let colours = select(move |scene| colour(scene, true).zip(colour(scene, false)));
    // The frame in which a ship fires, and whether that is the defender.
    let shot = select(|scene| {
        let (board, defender) = side(scene, false)?;
        let frame = board.frame.as_ref()?;
        let (Event::Fired { ship, powder: 1.. } | Event::Won { winner: ship, .. }) = frame.event else {
            return None;
        };
        Some((frame.logged, ship == defender.ship))
    });
    let verdict = select(verdict);
    view! {
        <div
            class="duel-scene"
            class:attacker-beaten=move || verdict.get() == Some(Ordering::Less)
            class:defender-beaten=move || verdict.get() == Some(Ordering::Greater)
        >
            <Fresh of=colours let((attacker, defender))>
                <Icon class="galleon attacker" name=galleon(attacker) />
                <Icon class="galleon defender" name=galleon(defender) />
            </Fresh>
            <Fresh of=shot let((_, answers))>
                <Icon class=if answers { "smoke answer" } else { "smoke" } name="smoke" />
            </Fresh>
            {children.map(|children| children())}
        </div>
    }
    .into_any()
}

#[component]
fn Fighter(attacks: bool) -> impl IntoView {
    let t = use_text();
    let who = select(move |scene| {
        side(scene, attacks).map(|(board, side)| (board.crew[side.ship].clone(), board.mood(side.ship)))
    });
    view! {
        <div class="side">
            <Fresh of=who let((pirate, mood))>
                <Portrait pirate=pirate.clone() mood />
                <h3>
                    <Labelled
                        icon=crest(pirate.colour)
                        text=if attacks { t.side_attacks(&pirate.name) } else { t.side_defends(&pirate.name) }
                    />
                </h3>
            </Fresh>
            <Fresh of=select(move |scene| Strength::of(scene, attacks)) let:strength>
                <Sum strength />
            </Fresh>
        </div>
    }
    .into_any()
}

#[derive(Clone, PartialEq)]
struct Strength {
    side: Side,
    /// What it has fired, is about to, or could.
    powder: String,
    /// The frame in which its die tumbles.
    throw: Option<usize>,
}

impl Strength {
    fn of(scene: &Scene, attacks: bool) -> Option<Self> {
        let (board, side) = side(scene, attacks)?;
        let race = &board.race;
        let drafted = scene
            .offer()
            .and_then(|offer| offer.spending())
            .filter(|_| race.acting_ship() == Some(side.ship));
        let aboard = race[side.ship].holds.total(Good::Powder);
        let powder = match (side.powder, drafted) {
            (Some(fired), _) => fired.to_string(),
            (None, Some((.., split))) => split.total().to_string(),
            (None, None) if aboard == 0 || race.battle?.verdict().is_some() => "0".into(),
            (None, None) => format!("0–{aboard}"),
        };
        let throw =
            board.frame.filter(|frame| matches!(frame.event, Event::Threw { ship, .. } if ship == side.ship));
        Some(Self { side, powder, throw: throw.map(|frame| frame.logged) })
    }
}

#[component]
fn Sum(strength: Strength) -> impl IntoView {
    let Strength { side: side @ Side { face, bonus, .. }, powder, throw } = strength;
    let beth = (bonus > 0).then(|| {
        view! {
            <span>"+"</span>
            <Labelled icon=power(Treasure::Beth) text=bonus.to_string() />
        }
    });
    view! {
        <p>
            <Labelled icon="powder" text=format!("{powder} +") />
            <span class="roll" class:tumbles=throw.is_some()>
                <Icon name=format!("battle-{}", face.map_or("die", Face::name)) />
                {face.is_none().then(|| view! { <span class="unknown">"?"</span> })}
            </span>
            {face.map(|face| view! { <span class="spoken">{use_text().face(face)}</span> })}
            {beth}
            {side.sum().map(|sum| view! { <span class="sum">{format!("= {sum}")}</span> })}
        </p>
    }
}

/// The exact odds after the selected choice: once, or against the least and the most that the foe can fire.
#[component]
fn Chances() -> impl IntoView {
    let t = use_text();
    let cases = select(move |scene| {
        let (offer, crew) = (scene.offer()?, &scene.board()?.crew);
        let race = &offer.race;
        let has_odds = matches!(race.awaiting, Awaiting::Powder { .. } | Awaiting::Sabre { .. });
        let ship = race.acting_ship().filter(|_| has_odds)?;
        let foe = crew.name(race.battle?.foe_of(ship).ship);
        let case = |(against, odds)| match against {
            None => (t.odds_of(crew.name(ship)), odds),
            Some(0) => (t.odds_against_none(foe), odds),
            Some(powder) => (t.odds_against_all(foe, powder), odds),
        };
        Some(battle_odds(race, offer.plan()?.step).into_iter().map(case).collect::<Vec<_>>())
    });
    let line = move |(case, odds): (String, Odds)| {
        view! {
            <p class="chances" data-testid="odds">
                <span>{case}</span>
                <OddsBar odds />
                <span>{t.odds(t.share(odds.win), t.share(odds.tie), t.share(odds.lose))}</span>
            </p>
        }
    };
    view! {
        <Fresh of=cases let:cases>
            {cases.into_iter().map(line).collect_view()}
        </Fresh>
    }
}
