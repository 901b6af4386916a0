//! While nobody is asked: the card that is being carried out, and a sentence on what is happening.

use jamaica::app::scene::{PlayScene, Scene};
use jamaica::record::{Colour, Named};
use jamaica::rules::{Card, Die, Event, Phase};
use leptos::prelude::*;

use super::cards::{CardBack, StillCard};
use crate::ui::kit::{Fresh, Icon, classes, crest, select};

/// A sentence, with the colour of the ship that it is about.
#[derive(Clone, PartialEq)]
pub struct News {
    pub colour: Option<Colour>,
    pub sentence: String,
}

pub fn latest(scene: &Scene) -> Option<News> {
    let play = busy(scene)?;
    let &(_, entry) = play.latest.iter().rfind(|(_, entry)| entry.event().is_some())?;
    let crew = &play.board.crew;
    Some(News { colour: entry.seat().map(|seat| crew[seat].colour), sentence: scene.text.entry(entry, crew) })
}

fn busy(scene: &Scene) -> Option<&PlayScene> {
    scene.play().filter(|play| play.stage.is_busy() && !play.shows_hand)
}

#[component]
pub fn Sentence(news: Memo<Option<News>>) -> impl IntoView {
    view! {
        <Fresh of=news let:news>
            <p class="news paper" data-testid="news">
                {news.colour.map(|colour| view! { <Icon name=crest(colour) /> })}
                <span>{news.sentence}</span>
            </p>
        </Fresh>
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Played {
    card: Card,
    dice: [Die; 2],
    colour: Colour,
    phase: Phase,
    is_turning: bool,
}

impl Played {
    fn of(scene: &Scene) -> Option<Self> {
        let board = &busy(scene).filter(|play| play.is_in_turn)?.board;
        let (race, ship) = (&board.race, board.race.turn.ship);
        Some(Self {
            card: race[ship].last_card?,
            dice: race.dice,
            colour: board.crew[ship].colour,
            phase: race.turn.phase,
            is_turning: matches!(board.event(), Some(Event::Revealed { .. })),
        })
    }
}

/// The card that is being carried out.
#[component]
pub fn PlayedCard(
    /// It is a copy for the other side of the table.
    #[prop(optional)]
    is_far: bool,
) -> impl IntoView {
    view! {
        <Fresh of=select(Played::of) let(Played { card, dice, colour, phase, is_turning })>
            <div class=format!("played {} phase-{}", colour.name(), phase as u8) class:far=is_far inert=is_far>
                <StillCard card dice=Some(dice) class=classes("card", &[("turning", is_turning)])>
                    {is_turning.then(|| view! { <CardBack colour /> })}
                </StillCard>
                <Icon name=crest(colour) />
            </div>
        </Fresh>
    }
}
