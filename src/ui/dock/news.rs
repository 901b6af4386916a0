//! While nobody is asked: the card that is being carried out, and a sentence on what is happening.

use jamaica::app::Entry;
use jamaica::app::scene::{Board, Play, Scene};
use jamaica::record::{Colour, Named};
use jamaica::rules::{Card, Die, Event, Phase, Seat};
use jamaica::text::Text;

use super::cards;
use crate::ui::kit::{Element, Markup, all, crest, div, element, icon, once, part};

pub fn news() -> Markup {
    all([played(""), part(latest, sentence)])
}

/// The card that is being carried out. `far` is the class of a copy for the other side of a table.
pub fn played(class: &'static str) -> Markup {
    part(Played::of, move |played, t| {
        played.draw(t).class(class, !class.is_empty()).flag("inert", !class.is_empty())
    })
}

/// A sentence, with the colour of the ship that it is about.
pub type News = (Option<Colour>, String);

pub fn latest(scene: &Scene) -> Option<News> {
    let (board, play) = busy(scene)?;
    let latest = play
        .latest
        .iter()
        .rev()
        .map(|&(_, entry)| entry)
        .find(|entry| matches!(entry, Entry::Event { .. }))?;
    Some((latest.seat().map(|seat| board.crew[seat].colour), scene.text.entry(latest, &board.crew)))
}

pub fn sentence((colour, sentence): &News, _: Text) -> Element {
    let news = element("p", "news paper").testid("news");
    news.child(colour.map(|colour| icon(&crest(colour)))).caption(sentence.clone())
}

fn busy(scene: &Scene) -> Option<(&Board, &Play)> {
    scene.playing().filter(|(_, play)| play.stage.is_busy())
}

#[derive(PartialEq)]
struct Played {
    /// Tells one turn from another.
    turn: usize,
    card: Card,
    dice: [Die; 2],
    colour: Colour,
    phase: Phase,
    is_turning: bool,
}

impl Played {
    fn of(scene: &Scene) -> Option<Self> {
        let (board, _) = busy(scene).filter(|(_, play)| play.is_in_turn)?;
        let (race, ship) = (&board.race, board.race.turn.ship);
        Some(Self {
            turn: usize::from(race.round) * Seat::MOST + ship.index(),
            card: race[ship].last_card?,
            dice: race.dice,
            colour: board.crew[ship].colour,
            phase: race.turn.phase,
            is_turning: matches!(board.event(), Some(Event::Revealed { .. })),
        })
    }

    fn draw(&self, t: Text) -> Element {
        let Self { turn, card, dice, colour, phase, is_turning } = *self;
        let face = once(turn, move || {
            cards::still(card, Some(dice), t)
                .class("turning", is_turning)
                .child(is_turning.then(|| cards::back(colour)))
        });
        div(&format!("played {} phase-{}", colour.name(), phase as u8)).child(face).icon(&crest(colour))
    }
}
