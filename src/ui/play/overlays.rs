//! What floats over the island: reminders, one's own treasures, and the great moments.

use std::sync::Arc;

use jamaica::app::scene::{Board, Play, Scene};
use jamaica::app::{Intent, Purpose, Sight, Stage, Tap};
use jamaica::record::Seating;
use jamaica::rules::{Event, Seats, Treasure, Treasures};
use jamaica::text::{Crew, Text};

use crate::ui::kit::{
    Element, Markup, all, button, captioned, crest, div, element, icon, icon_of, once, part, power, span,
    treasure_card, words,
};

pub fn overlays() -> Markup {
    let reminded =
        |scene: &Scene| in_the_clear(scene).map(|(board, play)| (play.reminded, board.crew.clone()));
    let column = div("overlays")
        .child(part(reminded, reminders))
        .child(part(stash, treasures))
        .child(part(|scene| Some(scene.play.as_ref()?.is_paused).filter(|_| has_banner(scene)), banner));
    all([column.into(), part(Flourish::of, |&(frame, flourish), t| once(frame, move || flourish.draw(t)))])
}

pub fn has_banner(scene: &Scene) -> bool {
    scene.play.as_ref().is_some_and(|play| play.is_paused || play.is_replay)
}

fn banner(&is_paused: &bool, t: Text) -> Element {
    let banner = if is_paused {
        button("banner paper", Intent::TogglePause).child(captioned("pause", t.paused()))
    } else {
        element("p", "banner paper").role("status").child(captioned("replay", t.replaying()))
    };
    banner.testid("banner")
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
fn stash(scene: &Scene) -> Option<(Treasures, bool)> {
    let (board, play) = in_the_clear(scene).filter(|_| scene.seating() != Seating::Open)?;
    let is_looking = matches!(play.stage, Stage::Private(_, Purpose::Look));
    let stash = play.secrets?.stash;
    (is_looking || !stash.is_empty() && board.race.battle.is_none())
        .then(|| (stash, scene.lights(Sight::Stash)))
}

fn treasures((stash, is_lit): &(Treasures, bool), t: Text) -> Element {
    element("p", "stash paper")
        .class("lit", *is_lit)
        .testid("stash")
        .secret(true)
        .child(words("words", if stash.is_empty() { t.no_treasures() } else { t.your_treasures() }))
        .children(stash.iter().map(|card| treasure_card(card, t)))
}

/// A great moment, shown large.
#[derive(Clone, Copy, PartialEq)]
pub enum Flourish {
    LastRound,
    RaceIsRun,
    Shortage,
    Treasure(Treasure),
    /// A card that the viewer may not see, by its picture.
    Unseen(&'static str),
}

impl Flourish {
    /// With the number of its frame.
    pub fn of(scene: &Scene) -> Option<(usize, Self)> {
        let frame = scene.board.as_ref()?.frame?;
        let flourish = match frame.event {
            Event::Finished { .. } => Self::LastRound,
            Event::Ended => Self::RaceIsRun,
            Event::Short { .. } => Self::Shortage,
            Event::Found { treasure, .. } | Event::Seized { treasure, .. } => {
                treasure.map_or(Self::Unseen("treasure-card"), Self::Treasure)
            }
            Event::Cursed { curse, .. } => curse.map_or(Self::Unseen("curse"), Self::Treasure),
            _ => return None,
        };
        Some((frame.logged, flourish))
    }

    fn draw(self, t: Text) -> Element {
        let flourish = div("flourish").unspoken();
        match self {
            Self::LastRound => flourish.child(words("gilt long", t.last_round())),
            Self::RaceIsRun => flourish.child(words("gilt long", t.race_is_run())),
            Self::Shortage => flourish.child(icon("warning")).child(words("gilt long", t.warn_short())),
            Self::Treasure(card) if card.is_power() => {
                let boon = span("boon paper").icon(&power(card)).child(words("title", t.treasure(card)));
                flourish.child(boon.caption(t.what_it_does(card)))
            }
            Self::Treasure(card) => flourish.secret(true).child(treasure_card(card, t)),
            Self::Unseen(picture) => flourish.child(icon_of("i trove", picture)),
        }
    }
}
