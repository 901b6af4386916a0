//! The scene of a game being played. It is made from the device alone, and never from the table.

use std::sync::Arc;

use super::Play;
use super::board::Board;
use super::quip::Quip;
use super::stations::{self, Station};
use crate::app::context::Context;
use crate::awaited::Awaited;
use crate::campaign::{self, Idea, Standings};
use crate::device::{Device, Privacy, Purpose, Sight, Stage};
use crate::record::MAX_STEPS;
use crate::rules::{Awaiting, Card, Cards, Die, Seat, Seats, Treasures};
use crate::saves::Subject;
use crate::seat::{Advice, Offer, SeatScreen};
use crate::table::{Entry, TakeBack};
use crate::text::{Crew, Prompt, Text, Topic};

/// How many of the log's last lines are kept up for screen readers.
const ANNOUNCED: usize = 12;
/// A longer recap shows its last lines.
const RECAP_LINES: usize = 5;

#[derive(Clone)]
pub struct PlayScene {
    pub board: Board,
    pub privacy: Privacy,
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
    /// For how many milliseconds from the start of this frame those two last, once their end is in sight.
    pub undo_time_left: Option<u32>,
    /// Taking the device also throws the dice.
    pub taking_throws: bool,
    /// A tap would get the game on sooner.
    pub can_skip: bool,
    /// While others choose, the person's own cards are shown large.
    pub shows_hand: bool,
    pub can_replay: bool,
    pub is_replay: bool,
    pub is_paused: bool,
    pub people: Seats,
    pub waited_for: Seats,
    /// The number of the page that a first game opens with, from 0. It covers the table.
    pub intro: Option<usize>,
    /// By seat, what each person is being taught.
    pub lessons: [Option<Subject>; Seat::MOST],
    /// One for each person, if the device has stations.
    pub stations: Vec<Station>,
    /// The people who are reminded to look at a new treasure.
    pub reminded: Seats,
    /// Of the person who has the device to themselves.
    pub secrets: Option<OwnCards>,
    pub offers_hint: bool,
    pub hint: Option<Hint>,
    pub quip: Option<Quip>,
    /// In the campaign: the stage, and how its goals stand.
    pub goals: Option<(Idea, Standings)>,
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
    /// The treasures that were taken from it, or that it gave away.
    pub lost: Treasures,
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

impl Hint {
    pub(super) fn of(screen: &SeatScreen, is_late: bool) -> Option<Self> {
        let hint = screen.hint.as_ref()?;
        Some(Self { advice: hint.advice.clone(), is_late, shows_others: hint.shows_others })
    }
}

impl Play {
    /// `None` once another tab has overtaken the game.
    pub fn scene(&self, cx: &Context) -> Option<PlayScene> {
        if self.is_overtaken(cx) {
            return None;
        }
        let device = self.device();
        let mut scene = PlayScene::of(device, self.questions, self.zoomed_out, cx);
        // A guest can only skip what it has yet to show.
        scene.can_skip &= self.venue.sitting().is_some() || device.frame().is_some();
        if scene.can_skip {
            let text = cx.text();
            scene.prompt.more = text.tap_to_skip();
        }
        Some(PlayScene {
            is_paused: self.is_paused,
            undo_time_left: self.undo_time_left,
            intro: self.teacher.intro(device, cx),
            lessons: std::array::from_fn(|seat| self.teacher.lesson_for(Seat::new(seat)?, device, cx)),
            quip: Quip::on(device).filter(|_| !cx.saves.settings().hide_quips),
            goals: self.goals(),
            ..scene
        })
    }

    fn goals(&self) -> Option<(Idea, Standings)> {
        let (stage, device) = (self.venue.sitting()?.stage?, self.device());
        let stash = device.screen(campaign::PERSON)?.view().own().stash;
        let events = device.log().iter().filter_map(|entry| entry.event());
        Some((stage.idea, stage.standings(device.race(), stash, events)))
    }
}

impl PlayScene {
    pub(in crate::app) fn of(device: &Device, question: usize, zoomed_out: bool, cx: &Context) -> Self {
        let (stage, race, privacy) = (device.stage(), device.race(), device.privacy());
        let (text, roster) = (cx.text(), device.roster());
        let crew = Arc::new(Crew::of(&roster.players, &roster.colours, text));
        let is_between_turns = matches!(
            race.awaiting,
            Awaiting::Morning | Awaiting::Play { .. } | Awaiting::Captain | Awaiting::Roll
        );
        let is_in_turn = !is_between_turns
            && race.round > 0
            && !matches!(stage, Stage::Gather | Stage::Over | Stage::Note);
        let waits = matches!(stage, Stage::Waiting | Stage::Sending | Stage::Thinking(_));
        let is_idle = waits && is_between_turns && device.is_one_of_several();
        let is_late = cx.worker.is_late();
        let hint = device.served().iter().find_map(|seat| Hint::of(device.screen(seat)?, is_late));
        let first_announced = device.log().len().saturating_sub(ANNOUNCED);
        Self {
            privacy,
            stage,
            question,
            prompt: prompt(device, is_in_turn, &crew, text),
            dice: race.actor().and_then(|seat| device.offer_to(seat)).map_or(race.dice, |offer| offer.dice),
            is_in_turn,
            is_final: device.is_final(),
            can_undo: device.taker_back(TakeBack::Answer).is_some(),
            can_repay: device.taker_back(TakeBack::Payment).is_some(),
            undo_time_left: None,
            taking_throws: race.awaiting == Awaiting::Roll
                && stage == Stage::Handover(race.captain, Purpose::Cards),
            can_skip: matches!(stage, Stage::Showing | Stage::Thinking(_)),
            shows_hand: matches!(stage, Stage::Private(_, Purpose::Look) | Stage::Note)
                || is_idle && device.open_view().is_some(),
            can_replay: device.can_replay(),
            is_replay: device.is_replaying(),
            is_paused: false,
            people: device.served(),
            waited_for: device.waited_for(),
            intro: None,
            lessons: [None; Seat::MOST],
            stations: stations::stations(device, is_late),
            reminded: reminded(device),
            secrets: own_cards(device),
            offers_hint: device.allows_hints() && device.offer().is_some(),
            hint: hint.filter(|_| !privacy.has_stations()),
            quip: None,
            goals: None,
            is_tutorial: device.is_tutorial(),
            note: device.note().map(|note| Note {
                number: note.number,
                words: (note.words)(text),
                sights: note.sights,
            }),
            recap: recap(device),
            latest: device.log().iter().copied().enumerate().skip(first_announced).collect(),
            board: Board::of(device, crew, cx.speed(), zoomed_out),
        }
    }

    pub fn station(&self, seat: Seat) -> Option<&Station> {
        self.stations.iter().find(|station| station.seat == seat)
    }

    /// Where people have no stations: the lesson of the person who is asked. It gives way to a hint.
    pub fn lesson_in_turn(&self) -> Option<Subject> {
        let seat = self.waited_for.iter().next().filter(|_| self.hint.is_none())?;
        self.lessons[seat.index()]
    }

    /// Whether the preview on show is for one person's eyes: that of a card, or of what a hint has selected.
    pub fn preview_is_secret(&self) -> bool {
        let is_private = |offer: &Arc<Offer>| offer.is_secret || self.advice_to(offer.seat).is_some();
        self.privacy.keeps_secrets() && self.board.offer.as_ref().is_some_and(is_private)
    }

    /// The hint that `seat` may see now: the one on show, or that in its open hand.
    pub fn advice_to(&self, seat: Seat) -> Option<&Arc<Advice>> {
        let peeked = || self.station(seat)?.peek.as_ref()?.hint.as_ref();
        let hint = self.hint.as_ref().or_else(peeked)?;
        hint.advice.done().filter(|advice| advice.view.seat() == seat)
    }
}

/// Only while the device lies in the middle, and no battle needs the room.
fn reminded(device: &Device) -> Seats {
    let is_in_public = device.privacy().needs_handover()
        && !matches!(device.stage(), Stage::Private(..) | Stage::Over)
        && device.race().battle.is_none();
    device
        .served()
        .iter()
        .filter(|&seat| is_in_public && Entry::has_unseen_treasure(device.log(), seat))
        .collect()
}

fn recap(device: &Device) -> Vec<Entry> {
    let Stage::Handover(seat, Purpose::Cards) = device.stage() else { return Vec::new() };
    let recap = Entry::recap(device.log(), seat);
    recap[recap.len().saturating_sub(RECAP_LINES)..].to_vec()
}

fn own_cards(device: &Device) -> Option<OwnCards> {
    let view = device.open_view()?;
    let (own, race) = (view.own(), view.race());
    let dice = (own.chosen.is_some() || matches!(race.awaiting, Awaiting::Play { .. })).then_some(race.dice);
    Some(OwnCards {
        seat: view.seat(),
        hand: own.hand,
        chosen: own.chosen.or(device.screen(view.seat())?.card_in_waiting()),
        stash: own.stash,
        lost: view.lost(),
        dice,
    })
}

fn prompt(device: &Device, is_in_turn: bool, crew: &Crew, text: Text) -> Prompt {
    if let Some(offer) = device.offer() {
        return text.question(offer, crew);
    }
    let race = device.race();
    let (seat, line, more, rule) = match device.stage() {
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
        Stage::Showing if device.is_replaying() => (None, text.replaying(), String::new(), Topic::Round),
        Stage::Gather => (None, text.ask_gather(), text.ask_gather_more(), Topic::Round),
        Stage::Note => (None, text.tutorial_ask(), text.tutorial_ask_more(), Topic::Goal),
        Stage::Full => (None, text.ask_full(), text.ask_full_more(MAX_STEPS), Topic::End),
        Stage::Over => (None, text.race_is_run(), String::new(), Topic::End),
        Stage::Thinking(seat) => (Some(seat), text.thinking(crew.name(seat)), String::new(), Topic::Secrets),
        Stage::Waiting => {
            let awaited = device.waited_for();
            let only = awaited.iter().next().filter(|_| awaited.len() == 1);
            let rule = if is_in_turn { Topic::behind(None, race) } else { Topic::Round };
            let more = text.what_is_awaited(race.awaiting);
            (only, text.station_waiting(crew.names(awaited, text)), more, rule)
        }
        Stage::Sending => (device.served().iter().next(), text.sending(), String::new(), Topic::Round),
        Stage::Showing if !is_in_turn => {
            (Some(race.captain), text.rolls_now(crew.name(race.captain)), String::new(), Topic::Round)
        }
        Stage::Showing => {
            let rule = Topic::behind(device.frame().map(|frame| frame.event), race);
            (Some(race.turn.ship), text.turn_of(crew.name(race.turn.ship)), String::new(), rule)
        }
    };
    Prompt { seat, line, more, rule }
}
