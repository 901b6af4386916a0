//! What floats over the island: reminders, one's own treasures, and the great moments.

use std::sync::Arc;

use jamaica::app::scene::{Board, Play, Scene};
use jamaica::app::{Intent, Purpose, Stage, Tap};
use jamaica::record::Seating;
use jamaica::rules::{Event, Seats, Treasures};
use jamaica::text::{Crew, Text};

use crate::ui::kit::{
    Element, Markup, all, button, captioned, crest, div, element, icon, icon_of, once, part, power, span,
    treasure_card, words,
};

pub fn overlays() -> Markup {
    let reminded =
        |scene: &Scene| in_the_clear(scene).map(|(board, play)| (play.reminded, board.crew.clone()));
    let event = |scene: &Scene| scene.board.as_ref()?.frame.map(|frame| (frame.logged, frame.event));
    let column = div("overlays")
        .child(part(reminded, reminders))
        .child(part(stash, treasures))
        .child(part(|scene| scene.play.as_ref().map(|play| (play.is_paused, play.is_replay)), banner));
    all([column.into(), part(event, |&(frame, event), t| once(frame, move || flourish(event, t)))])
}

fn banner(&(is_paused, is_replay): &(bool, bool), t: Text) -> Option<Element> {
    let banner = if is_paused {
        button("banner paper", Intent::TogglePause).child(captioned("pause", t.paused()))
    } else {
        element("p", "banner paper").role("status").child(captioned("replay", t.replaying()))
    };
    (is_paused || is_replay).then(|| banner.testid("banner"))
}

/// All of these give way to a preview.
fn in_the_clear(scene: &Scene) -> Option<(&Board, &Play)> {
    scene.playing().filter(|_| scene.offer().and_then(|offer| offer.preview()).is_none())
}

fn reminders((reminded, crew): &(Seats, Arc<Crew>), t: Text) -> Element {
    div("look-offers").children(reminded.iter().map(|seat| {
        let offer = button("btn quiet", Tap::Look(seat)).icon(&crest(crew[seat].colour));
        offer.caption(t.look_offer(crew.name(seat))).testid("look-offer")
    }))
}

/// The face-down treasures of whoever has their secrets open. In a battle they show only when asked for.
fn stash(scene: &Scene) -> Option<Treasures> {
    let (board, play) = in_the_clear(scene).filter(|_| scene.seating() != Seating::Open)?;
    let is_looking = matches!(play.stage, Stage::Private(_, Purpose::Look));
    Some(play.secrets?.stash).filter(|stash| is_looking || !stash.is_empty() && board.race.battle.is_none())
}

fn treasures(stash: &Treasures, t: Text) -> Element {
    element("p", "stash paper")
        .testid("stash")
        .secret(true)
        .child(words("words", if stash.is_empty() { t.no_treasures() } else { t.your_treasures() }))
        .children(stash.iter().map(|card| treasure_card(card, t)))
}

fn flourish(event: Event, t: Text) -> Option<Element> {
    let flourish = div("flourish").unspoken();
    Some(match event {
        Event::Finished { .. } => flourish.child(words("gilt long", t.last_round())),
        Event::Ended => flourish.child(words("gilt long", t.race_is_run())),
        Event::Short { .. } => flourish.child(icon("warning")).child(words("gilt long", t.warn_short())),
        Event::Found { treasure, .. }
        | Event::Seized { treasure, .. }
        | Event::Cursed { curse: treasure, .. } => match treasure {
            Some(card) if card.is_power() => {
                let boon = span("boon paper").icon(&power(card)).child(words("title", t.treasure(card)));
                flourish.child(boon.caption(t.what_it_does(card)))
            }
            Some(card) => flourish.secret(true).child(treasure_card(card, t)),
            None if matches!(event, Event::Cursed { .. }) => flourish.child(icon_of("i trove", "curse")),
            None => flourish.child(icon_of("i trove", "treasure-card")),
        },
        _ => return None,
    })
}
