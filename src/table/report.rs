//! All that leaves the table for a device: what is public, and what the seats that it serves may know.

use serde::{Deserialize, Serialize};

use super::{Entry, Heard, NewLines, Question, Table, TakeBack};
use crate::record::{Colour, Edge, Player, Record, Seating};
use crate::rules::{Card, Event, Race, Seat, Seats, Unfiltered, View};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub roster: Roster,
    pub state: State,
    /// One for each seat that the device serves.
    pub seats: Vec<SeatReport>,
    pub log: NewLines,
    /// What has just happened, as those seats may see it.
    pub frames: Vec<Frame>,
    /// The frames have happened earlier, and were asked for again.
    pub is_replay: bool,
}

/// Who plays, and how they wish to sit. It has no step of the game and no seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    #[serde(with = "every_field")]
    pub players: Vec<Player>,
    /// By seat, and then the Ghost Ship's.
    pub colours: Vec<Colour>,
    pub people: Seats,
    pub seating: Seating,
    pub edges: Vec<(Seat, Edge)>,
    pub allows_hints: bool,
}

/// A record leaves out a player's empty fields, which only JSON can do.
mod every_field {
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::record::Player;

    pub fn serialize<S: Serializer>(players: &[Player], output: S) -> Result<S::Ok, S::Error> {
        output.collect_seq(
            players.iter().map(|Player { name, bot, style, colour, edge }| (name, bot, style, colour, edge)),
        )
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Player>, D::Error> {
        let players = Vec::deserialize(input)?.into_iter();
        Ok(players
            .map(|(name, bot, style, colour, edge)| Player { name, bot, style, colour, edge })
            .collect())
    }
}

impl From<&Record> for Roster {
    fn from(record: &Record) -> Self {
        Self {
            players: record.players().to_vec(),
            colours: record.colours(),
            people: record.people(),
            seating: record.seating,
            edges: record.edges(),
            allows_hints: record.hints,
        }
    }
}

/// How the game stands, as everybody knows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub race: Race,
    /// Goes up whenever the game moves, onward or back.
    pub moment: u32,
    /// How many the record has.
    pub steps: usize,
    /// The record can take another step.
    pub has_room: bool,
    /// The seats that have a question to answer.
    pub asked: Seats,
}

/// What one seat knows, and what it may do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatReport {
    pub view: View,
    pub question: Option<Question>,
    /// The card that it has chosen ahead of its turn, which the view does not have yet.
    pub ready_card: Option<Card>,
    can_undo: bool,
    can_repay: bool,
}

impl SeatReport {
    pub fn can_take_back(&self, what: TakeBack) -> bool {
        match what {
            TakeBack::Answer => self.can_undo,
            TakeBack::Payment => self.can_repay,
        }
    }
}

/// One event to show, with the race before and after it. Frames can be dropped without harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    pub event: Event,
    pub before: Race,
    pub race: Race,
    /// The length of the log up to this event, which also tells one frame from the next.
    pub logged: usize,
}

/// What has just happened, with its secrets. It can be read only through a [`Report`].
#[derive(Default)]
pub struct News {
    /// Each with its frame as anybody sees it.
    events: Vec<(Unfiltered, Frame)>,
    is_replay: bool,
}

impl News {
    pub(super) fn add(&mut self, event: Unfiltered, before: Race, race: Race, logged: usize) {
        self.events.push((event, Frame { event: event.seen_by(None), before, race, logged }));
    }

    pub fn is_replay(&self) -> bool {
        self.is_replay
    }

    pub fn append(&mut self, later: &Self) {
        self.events.extend(&later.events);
    }

    fn seen_by(&self, viewers: Seats) -> Vec<Frame> {
        let seen = |&(event, frame): &(Unfiltered, Frame)| {
            let party = viewers.iter().find(|&viewer| frame.event.concerns(viewer));
            Frame { event: event.seen_by(party), ..frame }
        };
        self.events.iter().map(seen).collect()
    }
}

impl FromIterator<Self> for News {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        Self { events: parts.into_iter().flat_map(|news| news.events).collect(), is_replay: false }
    }
}

impl Table {
    pub fn state(&self) -> State {
        State {
            race: *self.race(),
            moment: self.asking.moment,
            steps: self.record.steps.len(),
            has_room: self.record.has_room(),
            asked: self.race().players().iter().filter(|&seat| self.question_to(seat).is_some()).collect(),
        }
    }

    /// For a device that serves `seats`, and has `heard` so much of the log.
    pub fn report(&self, seats: Seats, heard: Heard, news: &News) -> Report {
        let seat_report = |seat: Seat| SeatReport {
            view: self.view(seat),
            question: self.question_to(seat),
            ready_card: self.early_card(seat),
            can_undo: self.can_take_back(seat, TakeBack::Answer),
            can_repay: self.can_take_back(seat, TakeBack::Payment),
        };
        Report {
            roster: Roster::from(&self.record),
            state: self.state(),
            seats: seats.iter().map(seat_report).collect(),
            log: self.log.since(heard),
            frames: news.seen_by(seats),
            is_replay: news.is_replay,
        }
    }

    /// From the last roll that a turn has followed, up to now.
    pub fn last_round(&self) -> News {
        let entries = self.log.entries().iter().enumerate();
        let events = entries.filter_map(|(line, entry)| Some((line, entry.event()?)));
        let last_turn = events.clone().rfind(|(_, event)| matches!(event, Event::Revealed { .. }));
        let last_turn = last_turn.map_or(0, |(line, _)| line);
        let roll =
            events.clone().rfind(|&(line, event)| line < last_turn && matches!(event, Event::Rolled { .. }));
        let first_line = roll.map_or(usize::MAX, |(line, _)| line);

        let mut lines = events.map(|(line, _)| line);
        let mut news = News { is_replay: true, ..News::default() };
        let mut before = *self.race();
        let mut film = |event: Unfiltered, race: &Race| {
            if Entry::of(event.seen_by(None), race).is_some()
                && let Some(line) = lines.next()
                && line >= first_line
            {
                news.add(event, before, *race, line + 1);
            }
            before = *race;
        };
        // Cards that are turned up after the last step are in the log too, which ends the frames there.
        self.record.replay(|_, event, race| film(event, race)).reveal_all(&mut film);
        news
    }
}
