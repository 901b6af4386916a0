//! A battle: the two ships, their gunpowder, dice and sums, and the odds of the choice at hand.

use std::cmp::Ordering;

use jamaica::record::Named;
use jamaica::rules::{Awaiting, Battle, Event, Face, Good, Odds, Side, Treasure};
use jamaica::table::battle_odds;
use leptos::prelude::*;

use super::parts::{
    Icon, all, captioned, classes, crest, galleon, icon, inline, nothing, once, paragraph, power, span,
};
use super::state::{Scene, t};

pub fn duel(scene: &Scene) -> AnyView {
    let Some(battle) = scene.race.battle else { return nothing() };
    let (attacker, defender) = (battle.attacker.ship, battle.defender.ship);
    let settled = !matches!(
        scene.race.awaiting,
        Awaiting::Die { .. } | Awaiting::Sabre { .. } | Awaiting::Powder { .. }
    );
    let verdict = battle.verdict().filter(|_| settled || matches!(scene.event(), Some(Event::Tied { .. })));
    let title = match verdict {
        None => t().battle(),
        Some(Ordering::Greater) => t().side_wins(scene.name(attacker)),
        Some(Ordering::Less) => t().side_wins(scene.name(defender)),
        Some(Ordering::Equal) => t().battle_tied(),
    };
    let smoke = match scene.event() {
        Some(Event::Fired { ship, powder: 1.. } | Event::Won { winner: ship, .. }) => {
            let class = if ship == attacker { "smoke" } else { "smoke answer" };
            once(scene.frame_key(), move || view! { <Icon name="smoke" class /> }.into_any())
        }
        _ => nothing(),
    };
    let beaten = [
        ("attacker-beaten", verdict == Some(Ordering::Less)),
        ("defender-beaten", verdict == Some(Ordering::Greater)),
    ];
    let faces = Face::every().map(|face| icon(format!("battle-{}", face.name())));
    view! {
        <div class="duel" data-testid="battle">
            <div class=classes("duel-scene", &beaten)>
                <Icon name=galleon(scene.crew[attacker].colour) class="galleon attacker" />
                <Icon name=galleon(scene.crew[defender].colour) class="galleon defender" />
                {smoke}
                <h2>{title}</h2>
            </div>
            <div class="duel-sides paper">
                {side(scene, &battle.attacker, t().side_attacks(scene.name(attacker)))}
                <div class="faces">
                    <p>{all(faces)}</p>
                    {paragraph("", t().star_wins())}
                </div>
                {side(scene, &battle.defender, t().side_defends(scene.name(defender)))}
                {odds(scene, &battle)}
            </div>
        </div>
    }
    .into_any()
}

fn side(scene: &Scene, side: &Side, role: String) -> AnyView {
    let drafted = scene
        .offer
        .as_ref()
        .and_then(|offer| offer.split())
        .filter(|_| scene.race.acting_ship() == Some(side.ship));
    let starred = scene.race.battle.is_some_and(|battle| battle.verdict().is_some());
    let powder = match (side.powder, drafted, scene.race[side.ship].holds.total(Good::Powder)) {
        (Some(powder), ..) => powder.to_string(),
        (_, Some(split), _) => split.total().to_string(),
        (.., aboard) if aboard == 0 || starred => 0.to_string(),
        (.., aboard) => format!("0–{aboard}"),
    };
    let face = side.face;
    let tumbles = matches!(scene.event(), Some(Event::Threw { ship, .. }) if ship == side.ship);
    let die =
        once(if tumbles { 7 + scene.frame_key() } else { face.map_or(6, |face| face as usize) }, move || {
            let picture = format!("battle-{}", face.map_or("die", Face::name));
            let unknown = all(face.is_none().then(|| span("unknown", "?".into())));
            inline(&classes("roll", &[("tumbles", tumbles)]), all([icon(picture), unknown]))
        });
    let beth = (side.bonus > 0).then(|| {
        all(["+".to_owned().into_any(), icon(power(Treasure::Beth)), side.bonus.to_string().into_any()])
    });
    let sum = side.sum().map(|sum| span("sum", format!("= {sum}")));
    view! {
        <div class="side">
            <h3>{captioned(crest(scene.crew[side.ship].colour), role)}</h3>
            <p>
                {icon("powder")} {powder} " +" {die} {all(face.map(|face| span("spoken", t().face(face))))}
                {all(beth)} {all(sum)}
            </p>
        </div>
    }
    .into_any()
}

/// The exact chances after the selected choice.
fn odds(scene: &Scene, battle: &Battle) -> AnyView {
    let plan = scene.offer.as_ref().and_then(|offer| offer.plan);
    let fighting = matches!(scene.race.awaiting, Awaiting::Powder { .. } | Awaiting::Sabre { .. });
    let Some((plan, ship)) = plan.zip(scene.race.acting_ship()).filter(|_| fighting) else {
        return nothing();
    };
    let foe = scene.name(battle.foe_of(ship).ship);
    all(battle_odds(&scene.race, plan.step).into_iter().map(|(against, odds)| {
        let case = match against {
            None => t().odds_of(scene.name(ship)),
            Some(0) => t().odds_against_none(foe),
            Some(powder) => t().odds_against_all(foe, powder),
        };
        let figures = t().odds(t().share(odds.win), t().share(odds.tie), t().share(odds.lose));
        view! {
            <p class="chances" data-testid="odds">
                {span("", case)}
                {odds_bar(odds)}
                {span("", figures)}
            </p>
        }
    }))
}

/// Solid for a win, hatched for a tie.
pub fn odds_bar(odds: Odds) -> AnyView {
    let width = |part: u16| format!("width:{}%", 100 * part / Odds::WHOLE);
    view! {
        <span class="odds">
            <i class="win" style=width(odds.win)></i>
            <i class="tie" style=width(odds.tie)></i>
        </span>
    }
    .into_any()
}
