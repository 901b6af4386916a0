//! The plaques and the chart, as a scene. A game being played has them, and so has a review.

use std::sync::Arc;

use crate::device::{Device, Pace, Purpose, Stage};
use crate::rules::{
    Awaiting, Card, Cards, Event, Face, Heading, Race, Route, Seat, Secrets, Spaces, Treasures,
};
use crate::saves::Speed;
use crate::seat::Offer;
use crate::table::Frame;
use crate::text::Crew;

#[derive(Clone)]
pub struct Board {
    pub crew: Arc<Crew>,
    pub race: Race,
    /// The ship that all eyes are on.
    pub active: Option<Seat>,
    pub frame: Option<Frame>,
    pub offer: Option<Arc<Offer>>,
    /// The spaces that a move is being chosen among.
    pub landings: Spaces,
    pub activities: [Option<Activity>; Seat::MOST],
    /// By seat, the cards that are no secret: the people's with open cards, and all in a review.
    pub open_cards: [Option<OpenCards>; Seat::MOST],
    pub pace: Pace,
    pub zoomed_out: bool,
}

/// What one seat holds.
#[derive(Clone, Copy, PartialEq)]
pub struct OpenCards {
    pub hand: Cards,
    pub chosen: Option<Card>,
    pub stash: Treasures,
}

impl From<&Secrets> for OpenCards {
    fn from(&Secrets { hand, chosen, stash, .. }: &Secrets) -> Self {
        Self { hand, chosen, stash }
    }
}

/// What a ship is doing, for a word on its plaque.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Attacks,
    Defends,
    Finished,
    Next,
    Choosing,
    Ready,
    /// Its person's device is out of touch.
    Away,
}

/// The face that a pirate makes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mood {
    #[default]
    Calm,
    Joy,
    Dismay,
}

impl Board {
    pub(in crate::app) fn of(device: &Device, crew: Arc<Crew>, speed: Speed, zoomed_out: bool) -> Self {
        let open_cards = |seat| {
            let screen = device.screen(seat).filter(|_| !device.privacy().keeps_secrets())?;
            Some(screen.view().own().into())
        };
        Self {
            crew,
            race: *device.race(),
            active: active_ship(device),
            frame: device.frame().copied(),
            offer: device.offer().cloned(),
            landings: device.offer().into_iter().flat_map(|offer| offer.landings()).collect(),
            activities: std::array::from_fn(|seat| Activity::on(device, Seat::new(seat)?)),
            open_cards: std::array::from_fn(|seat| open_cards(Seat::new(seat)?)),
            pace: Pace { speed, is_brisk: device.is_brisk() },
            zoomed_out,
        }
    }

    /// The event on show.
    pub fn event(&self) -> Option<Event> {
        self.frame.as_ref().map(|frame| frame.event)
    }

    /// It follows what everybody has seen, so a treasure is a joy whatever it is.
    pub fn mood(&self, ship: Seat) -> Mood {
        let Some(event) = self.event() else { return Mood::Calm };
        let (actor, victim) = event.parties();
        let is_a_blow = matches!(
            event,
            Event::Won { .. } | Event::Plundered { .. } | Event::Seized { .. } | Event::Cursed { .. }
        );
        let is_luck = matches!(
            event,
            Event::Found { .. } | Event::Finished { .. } | Event::Threw { face: Face::Star, .. }
        );
        let is_a_loss = matches!(
            event,
            Event::Short { .. }
                | Event::Dumped { .. }
                | Event::Sailed { route: Route { heading: Heading::FallBack, .. }, .. }
        );
        if actor == Some(ship) && (is_a_blow || is_luck) {
            Mood::Joy
        } else if actor == Some(ship) && is_a_loss || victim == Some(ship) && is_a_blow {
            Mood::Dismay
        } else {
            Mood::Calm
        }
    }
}

fn active_ship(device: &Device) -> Option<Seat> {
    match device.stage() {
        Stage::Handover(seat, _) | Stage::Private(seat, _) | Stage::Throw(seat) => Some(seat),
        Stage::Gather | Stage::Choosing => None,
        Stage::Waiting | Stage::Sending if matches!(device.race().awaiting, Awaiting::Play { .. }) => None,
        Stage::Showing
        | Stage::Waiting
        | Stage::Sending
        | Stage::Thinking(_)
        | Stage::Laying(_)
        | Stage::Cursing(_)
        | Stage::Public(_)
        | Stage::Note
        | Stage::Full
        | Stage::Over => device.frame().map_or(device.race().acting_ship(), |frame| frame.event.parties().0),
    }
}

impl Activity {
    /// What the race itself shows.
    pub(in crate::app) fn in_race(race: &Race, ship: Seat) -> Option<Self> {
        match race.battle {
            Some(battle) if battle.attacker.ship == ship => Some(Self::Attacks),
            Some(battle) if battle.defender.ship == ship => Some(Self::Defends),
            Some(_) | None => {
                (!race.is_ghost(ship) && race[ship].place.is_finish()).then_some(Self::Finished)
            }
        }
    }

    fn on(device: &Device, seat: Seat) -> Option<Self> {
        let (race, stage) = (device.race(), device.stage());
        let is_at_rest = device.frame().is_none();
        let are_cards_chosen = matches!(race.awaiting, Awaiting::Morning | Awaiting::Play { .. });
        let has_card_waiting = device.screen(seat).is_some_and(|screen| screen.card_in_waiting().is_some());
        if let Some(activity) = Self::in_race(race, seat) {
            Some(activity)
        } else if race.is_ghost(seat) {
            None
        } else if device.is_one_of_several() && matches!(race.awaiting, Awaiting::Play { .. }) && is_at_rest {
            // A bot thinks when its turn comes.
            let is_thinking = device.roster().people.contains(seat) || race.actor() == Some(seat);
            if device.state().asked.contains(seat) {
                is_thinking.then_some(Self::Choosing)
            } else {
                Some(Self::Ready)
            }
        } else if has_card_waiting && is_at_rest && !device.waited_for().contains(seat) {
            Some(Self::Ready)
        } else if stage == Stage::Choosing && !race.has_chosen(seat) {
            device.offer_to(seat).map(|_| Self::Choosing)
        } else if stage == Stage::Handover(seat, Purpose::Cards) {
            Some(Self::Next)
        } else if are_cards_chosen && is_at_rest && race.actor() == Some(seat) {
            Some(Self::Choosing)
        } else {
            ((are_cards_chosen || stage == Stage::Gather) && race.has_chosen(seat)).then_some(Self::Ready)
        }
    }
}
