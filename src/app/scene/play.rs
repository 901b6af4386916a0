//! The scene of a game being played.

use std::sync::Arc;

use super::{Board, Station, flat};
use crate::app::play::Sitting;
use crate::app::session::Session;
use crate::app::{App, Awaited, Entry, Pace, Purpose, Sight, Stage, TakeBack};
use crate::record::{MAX_STEPS, Seating};
use crate::rules::{Awaiting, Card, Cards, Die, Event, Face, Heading, Race, Route, Seat, Seats, Treasures};
use crate::seat::{Advice, Offer};
use crate::text::{Crew, Prompt, Text, Topic};

/// How many of the log's last lines are kept up for screen readers.
const ANNOUNCED: usize = 12;
/// A longer recap shows its last lines.
const RECAP_LINES: usize = 5;

pub struct Play {
    pub stage: Stage,
    /// Tells one question from the next.
    pub question: usize,
    pub prompt: Prompt,
    /// Morning and evening, as they lie or as the Captain has them.
    pub dice: [Die; 2],
    /// Cards are being carried out.
    pub is_in_turn: bool,
    /// Confirming the selected option cannot be taken back.
    pub is_final: bool,
    pub can_undo: bool,
    pub can_repay: bool,
    /// Taking the device also throws the dice.
    pub taking_throws: bool,
    pub can_replay: bool,
    pub is_replay: bool,
    pub is_paused: bool,
    pub people: Seats,
    /// With flat seating, one for each person.
    pub stations: Vec<Station>,
    /// The people who are reminded to look at a new treasure.
    pub reminded: Seats,
    /// Of the person who has the device to themselves.
    pub secrets: Option<OwnCards>,
    pub offers_hint: bool,
    pub hint: Option<Hint>,
    pub is_tutorial: bool,
    pub note: Option<Note>,
    /// What has befallen the ship of the player who is about to take the device for a card.
    pub recap: Vec<Entry>,
    /// The last lines of the log, each with its number.
    pub latest: Vec<(usize, Entry)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OwnCards {
    pub seat: Seat,
    pub hand: Cards,
    pub chosen: Option<Card>,
    pub stash: Treasures,
    /// The dice, once they are placed for these cards.
    pub dice: Option<[Die; 2]>,
}

#[derive(Clone, PartialEq)]
pub struct Hint {
    pub advice: Awaited<Arc<Advice>>,
    pub is_late: bool,
    pub shows_others: bool,
}

/// What the tutorial says.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    /// From 0.
    pub number: usize,
    pub words: String,
    pub sights: &'static [Sight],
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
}

/// The face that a pirate makes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Calm,
    Joy,
    Dismay,
}

impl Board {
    /// It follows what everybody has seen, so a treasure is a joy whatever it is.
    pub fn mood(&self, ship: Seat) -> Mood {
        use Event::*;
        let Some(event) = self.event() else { return Mood::Calm };
        let (first, second) = match event {
            Won { .. } | Plundered { .. } | Seized { .. } | Cursed { .. } => (Mood::Joy, Mood::Dismay),
            Found { .. } | Finished { .. } | Threw { face: Face::Star, .. } => (Mood::Joy, Mood::Calm),
            Short { .. } | Dumped { .. } | Sailed { route: Route { heading: Heading::FallBack, .. }, .. } => {
                (Mood::Dismay, Mood::Calm)
            }
            _ => return Mood::Calm,
        };
        match event.parties() {
            (one, _) if one == Some(ship) => first,
            (_, other) if other == Some(ship) => second,
            _ => Mood::Calm,
        }
    }
}

impl App {
    pub(super) fn play_scenes(&self, sitting: &Sitting, crew: Arc<Crew>) -> (Board, Play) {
        let (session, text) = (&sitting.session, self.languages.text());
        let (stage, race, log, offer) = (session.stage(), *session.race(), session.log(), session.offer());
        let (people, seating) = (session.table().people(), session.seating());
        let is_choosing = matches!(
            race.awaiting,
            Awaiting::Morning | Awaiting::Play { .. } | Awaiting::Captain | Awaiting::Roll
        );
        let is_in_turn =
            !is_choosing && race.round > 0 && !matches!(stage, Stage::Gather | Stage::Over | Stage::Note);
        let in_public = people.len() > 1
            && seating == Seating::Pass
            && !matches!(stage, Stage::Private(..) | Stage::Over)
            && race.battle.is_none();
        let mut recap = match stage {
            Stage::Handover(seat, Purpose::Cards) => Entry::recap(log, seat),
            _ => Vec::new(),
        };
        recap.drain(..recap.len().saturating_sub(RECAP_LINES));
        let first = log.len().saturating_sub(ANNOUNCED);
        let hint_of = |seat| {
            let hint = session.hint_of(seat)?;
            Some(Hint {
                advice: hint.advice.clone(),
                is_late: self.worker.is_late(),
                shows_others: hint.shows_others,
            })
        };
        let play = Play {
            stage,
            question: sitting.questions,
            prompt: prompt(session, is_in_turn, &crew, text),
            dice: race.actor().and_then(|seat| session.offer_to(seat)).map_or(race.dice, |offer| offer.dice),
            is_in_turn,
            is_final: session.is_final(),
            can_undo: session.can_take_back(TakeBack::Answer),
            can_repay: session.can_take_back(TakeBack::Payment),
            taking_throws: race.awaiting == Awaiting::Roll
                && stage == Stage::Handover(race.captain, Purpose::Cards),
            can_replay: session.can_replay(),
            is_replay: session.is_replaying(),
            is_paused: sitting.is_paused,
            people,
            stations: flat::stations(session, &hint_of),
            reminded: people
                .iter()
                .filter(|&seat| in_public && Entry::has_unseen_treasure(log, seat))
                .collect(),
            secrets: own_cards(session),
            offers_hint: session.allows_hints() && offer.is_some(),
            hint: people.iter().find_map(hint_of).filter(|_| seating != Seating::Flat),
            is_tutorial: session.is_tutorial(),
            note: session.note().map(|it| Note {
                number: it.number,
                words: (it.words)(text),
                sights: it.sights,
            }),
            recap,
            latest: (first..).zip(log[first..].iter().copied()).collect(),
        };
        let active = match stage {
            Stage::Handover(seat, _) | Stage::Private(seat, _) | Stage::Throw(seat) => Some(seat),
            Stage::Gather | Stage::Choosing => None,
            _ => session.frame().map_or(race.acting_ship(), |frame| frame.event.parties().0),
        };
        let board = Board {
            crew,
            race,
            active,
            frame: session.frame().copied(),
            landings: offer.into_iter().flat_map(Offer::landings).collect(),
            offer: offer.cloned().map(Arc::new),
            activities: std::array::from_fn(|seat| Activity::in_session(session, Seat::new(seat)?)),
            open_cards: std::array::from_fn(|seat| {
                let seat =
                    Seat::new(seat).filter(|&seat| seating == Seating::Open && people.contains(seat))?;
                Some(session.table().view(seat).own().into())
            }),
            pace: Pace { speed: self.saves.settings().speed, is_brisk: session.is_brisk() },
            zoomed_out: sitting.zoomed_out,
        };
        (board, play)
    }
}

fn own_cards(session: &Session) -> Option<OwnCards> {
    let view = session.open_view()?;
    let (own, race) = (view.own(), view.race());
    let dice = (own.chosen.is_some() || matches!(race.awaiting, Awaiting::Play { .. })).then_some(race.dice);
    Some(OwnCards { seat: view.seat(), hand: own.hand, chosen: own.chosen, stash: own.stash, dice })
}

impl Activity {
    /// What the race itself shows.
    pub(super) fn in_race(race: &Race, ship: Seat) -> Option<Self> {
        match race.battle {
            Some(battle) if battle.attacker.ship == ship => Some(Self::Attacks),
            Some(battle) if battle.defender.ship == ship => Some(Self::Defends),
            _ => (!race.is_ghost(ship) && race[ship].place.is_finish()).then_some(Self::Finished),
        }
    }

    fn in_session(session: &Session, seat: Seat) -> Option<Self> {
        let (race, stage) = (session.race(), session.stage());
        let choosing = matches!(race.awaiting, Awaiting::Morning | Awaiting::Play { .. });
        Self::in_race(race, seat).or(match stage {
            _ if race.is_ghost(seat) => None,
            _ if session.chosen_by(seat).is_some() && session.frame().is_none() => Some(Self::Ready),
            _ if stage == Stage::Choosing && !race.has_chosen(seat) => {
                session.offer_to(seat).map(|_| Self::Choosing)
            }
            _ if stage == Stage::Handover(seat, Purpose::Cards) => Some(Self::Next),
            _ if choosing && session.frame().is_none() && race.actor() == Some(seat) => Some(Self::Choosing),
            _ => ((choosing || stage == Stage::Gather) && race.has_chosen(seat)).then_some(Self::Ready),
        })
    }
}

fn prompt(session: &Session, is_in_turn: bool, crew: &Crew, text: Text) -> Prompt {
    if let Some(offer) = session.offer() {
        return text.question(offer, crew);
    }
    let race = session.race();
    let (seat, line, more, rule) = match session.stage() {
        Stage::Handover(seat, _) => {
            (Some(seat), text.ask_handover(crew.name(seat)), text.ask_handover_more(), Topic::Secrets)
        }
        Stage::Public(seat) | Stage::Private(seat, _) => {
            (Some(seat), text.ask_look(crew.name(seat)), text.ask_look_more(), Topic::Secrets)
        }
        Stage::Throw(seat) if race.battle.is_some() => {
            (Some(seat), text.ask_throw_die(crew.name(seat)), text.ask_throw_die_more(), Topic::Battle)
        }
        Stage::Throw(seat) => {
            (Some(seat), text.ask_throw(crew.name(seat)), text.ask_throw_more(), Topic::Round)
        }
        Stage::Laying(seat) => (Some(seat), text.ask_lay(crew.name(seat)), String::new(), Topic::Round),
        Stage::Choosing => (None, text.ask_all_cards(), String::new(), Topic::Round),
        Stage::Cursing(seat) => (Some(seat), text.ask_curse(crew.name(seat)), String::new(), Topic::Battle),
        Stage::Showing if session.is_replaying() => {
            (None, text.replaying(), text.tap_to_skip(), Topic::Round)
        }
        Stage::Gather => (None, text.ask_gather(), text.ask_gather_more(), Topic::Round),
        Stage::Note => (None, text.tutorial_ask(), text.tutorial_ask_more(), Topic::Goal),
        Stage::Full => (None, text.ask_full(), text.ask_full_more(MAX_STEPS), Topic::End),
        Stage::Over => (None, text.race_is_run(), String::new(), Topic::End),
        Stage::Thinking(seat) => {
            (Some(seat), text.thinking(crew.name(seat)), text.tap_to_skip(), Topic::Secrets)
        }
        Stage::Showing if !is_in_turn => {
            (Some(race.captain), text.rolls_now(crew.name(race.captain)), text.tap_to_skip(), Topic::Round)
        }
        Stage::Showing => {
            let rule = Topic::behind(session.frame().map(|frame| frame.event), race);
            (Some(race.turn.ship), text.turn_of(crew.name(race.turn.ship)), text.tap_to_skip(), rule)
        }
    };
    Prompt { seat, line, more, rule }
}
