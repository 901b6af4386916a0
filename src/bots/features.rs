//! What the network is told about a position: about the seat's own ship, and about each rival.
//!
//! Any change here needs new weights, from `jamaica-cli train`.

use super::layer::Inputs;
use crate::record::Named;
use crate::rules::{Action, Awaiting, Belief, Card, Cards, Die, Good, Phase, Race, Seat, Secrets, Ship, Site, Space, Spaces};

pub(super) const OWN_ROWS: usize = 382;
pub(super) const RIVAL_ROWS: usize = 198;

pub(super) type OwnInputs = Inputs<104>;
pub(super) type RivalInputs = Inputs<56>;

/// What a seat makes of a ship's face-down treasures.
#[derive(Clone, Copy, Default)]
pub(super) struct Hoard {
    pub points: f32,
    /// How many of the cards it does not know.
    pub unknown: u8,
}

/// A position as one seat sees it.
pub(super) struct Outlook<'a> {
    race: &'a Race,
    seat: Seat,
    own: &'a Secrets,
    hoards: [Hoard; Seat::MOST],
    /// The fewest spaces that any other player has to go.
    rivals_to_go: i32,
}

impl<'a> Outlook<'a> {
    pub fn new(race: &'a Race, seat: Seat, own: &'a Secrets) -> Self {
        let mut belief = None;
        Self::knowing(race, seat, own, |rival| {
            let ship = &race[rival];
            let points = belief.get_or_insert_with(|| Belief::new(race, own)).points_of(rival);
            Hoard { points, unknown: ship.face_down.saturating_sub(ship.known_cursed) }
        })
    }

    /// The outlook of a seat that takes its rivals to have these treasures.
    pub fn knowing(race: &'a Race, seat: Seat, own: &'a Secrets, mut hoard: impl FnMut(Seat) -> Hoard) -> Self {
        let mut hoards = [Hoard::default(); Seat::MOST];
        for rival in race.ships().without(seat).iter().filter(|&rival| race[rival].face_down > 0) {
            hoards[rival.index()] = hoard(rival);
        }
        hoards[seat.index()].points = own.stash.points() as f32;
        let rivals = race.players().without(seat).iter();
        let rivals_to_go = rivals.map(|rival| race[rival].place.to_go()).min().unwrap_or(0);
        Self { race, seat, own, hoards, rivals_to_go }
    }

    pub fn rivals(&self) -> impl Iterator<Item = Seat> + use<> {
        self.race.ships().without(self.seat).iter()
    }

    pub fn own_inputs(&self) -> OwnInputs {
        let Self { race, seat, own, .. } = *self;
        let ship = &race[seat];
        let mut inputs = Inputs::new();
        self.ship(&mut inputs, seat);

        inputs.one_of(0..=14, ship.holds.total(Good::Food));
        inputs.one_of(0..=22, ship.holds.total(Good::Gold));
        inputs.one_of(0..=11, ship.holds.total(Good::Powder));
        let stowage = ship.holds.laden().map(|(_, cargo)| 6 * cargo.good() as usize + usize::from(cargo.count().min(6)) - 1);
        inputs.some_of(18, stowage, 1.0);
        inputs.one_of(0..=5, ship.holds.empty_count() as i32);
        inputs.one_of(0..=2, own.stash.curses().len() as i32);
        inputs.one_of(0..=3, (own.stash.len() - own.stash.curses().len()) as i32);

        let deck = Cards::ALL - ship.discards - own.hand - own.chosen;
        let next_draw = if deck.is_empty() { ship.discards - ship.last_card } else { deck };
        inputs.some_of(11, own.hand.iter().map(Card::index), 1.0);
        inputs.some_of(11, next_draw.iter().map(Card::index), 2.0 / (1.0 + next_draw.len() as f32));
        let halves = own.chosen.into_iter().flat_map(|card| Phase::BOTH.map(|phase| {
            let action = Action::every().position(|action| action == card.action(phase)).unwrap_or(0);
            (phase as usize * 5 + action) * 6 + usize::from(race.die(phase).pips()) - 1
        }));
        inputs.some_of(60, halves, 1.0);

        // What each die would bring, ahead and astern.
        let taken: Spaces = self.rivals().map(|rival| race[rival].place.space).collect();
        let taken = taken.without(Space::PORT_ROYAL);
        for die in Die::ALL {
            let (ahead, behind) = (ship.place.ahead(die), ship.place.space.behind(die));
            inputs.some_of(5, ahead.iter().map(|space| self.landing(ship, space)), 1.0);
            inputs.flag(ahead.meets(taken));
            inputs.flag(behind.meets(race.lairs));
        }

        let stage = match race.awaiting {
            Awaiting::Nothing => 0,
            Awaiting::Draw { .. } => 1,
            Awaiting::Captain | Awaiting::Roll => 2,
            _ if race.is_last_round() => 3 + i32::from(own.chosen.is_some()),
            _ => 5 + i32::from(own.chosen.is_some()),
        };
        inputs.one_of(0..=6, stage);
        inputs.one_of(0..=5, self.next_order(seat));
        inputs.one_of(1..=6, if race.ghost().is_some() { 1 } else { race.players().len() as i32 });
        inputs.one_of(0..=38, self.rivals_to_go);
        inputs.amount(self.rivals_to_go as f32 / 20.0);
        inputs.one_of(-12..=12, ship.place.to_go() - self.rivals_to_go);
        let best_rival = race.players().without(seat).iter().map(|rival| self.score(rival)).fold(f32::MIN, f32::max);
        inputs.one_of(-16..=16, nearest(self.score(seat) - best_rival));
        debug_assert_eq!(usize::from(inputs.rows), OWN_ROWS);
        inputs
    }

    pub fn rival_inputs(&self, rival: Seat) -> RivalInputs {
        let race = self.race;
        let (ship, mine) = (&race[rival], &race[self.seat]);
        let mut inputs = Inputs::new();
        self.ship(&mut inputs, rival);
        inputs.flag(race.is_ghost(rival));
        inputs.flag(race.is_last_round());
        inputs.flag(race.is_over());
        inputs.flag(self.next_order(rival) < self.next_order(self.seat));
        inputs.amount(self.rivals_to_go.min(mine.place.to_go()) as f32 / 20.0);

        let gap = ship.place.to_go() - mine.place.to_go();
        let margin = self.score(rival) - self.score(self.seat);
        let firepower = |ship: &Ship| i32::from(ship.holds.total(Good::Powder));
        inputs.one_of(-13..=13, gap);
        inputs.amount(gap as f32 / 10.0);
        inputs.one_of(-16..=16, nearest(margin));
        inputs.amount(margin / 10.0);
        inputs.amount((margin - (ship.place.points() - mine.place.points()) as f32) / 10.0);
        inputs.one_of(-7..=7, firepower(ship) - firepower(mine));
        inputs.one_of(0..=9, ship.holds.total(Good::Food));
        inputs.one_of(0..=6, ship.holds.of(Good::Gold).map(|(_, cargo)| cargo.count()).max().unwrap_or(0));
        inputs.one_of(0..=3, self.hoards[rival.index()].unknown);

        // The cards that it can still play, and what they could do with this round's dice.
        let unplayed = if ship.counted.is_empty() { Cards::ALL - ship.discards } else { ship.counted };
        let moves = unplayed.iter().map(Card::index).filter(|&card| card < 8 && !race.is_ghost(rival));
        inputs.some_of(8, moves, 3.0 / unplayed.len().max(3) as f32);
        let waiting = matches!(race.awaiting, Awaiting::Reveal { .. }) && !race.done.contains(rival);
        for die in race.dice {
            let ahead = if waiting { ship.place.ahead(die) } else { Spaces::NONE };
            inputs.some_of(6, waiting.then_some(usize::from(die.pips()) - 1), 1.0);
            inputs.some_of(5, ahead.iter().map(|space| self.landing(ship, space)), 1.0);
            inputs.flag(ahead.contains(mine.place.space));
        }
        let both = i32::from(race.dice[0].pips() + race.dice[1].pips());
        inputs.flag(waiting && gap == both);
        inputs.flag(waiting && ship.place.to_go() <= both);
        debug_assert_eq!(usize::from(inputs.rows), RIVAL_ROWS);
        inputs
    }

    /// What is told of every ship.
    fn ship<const MOST: usize>(&self, inputs: &mut Inputs<MOST>, seat: Seat) {
        let ship = &self.race[seat];
        let place = match ship.place.lap {
            0 => ship.place.space.index() as i32,
            ..0 => -1,
            1.. => 50,
        };
        inputs.one_of(-1..=50, place);
        inputs.amount(ship.place.to_go().min(60) as f32 / 20.0);
        inputs.amount(f32::from(ship.holds.total(Good::Gold)) / 8.0);
        inputs.amount(self.hoards[seat.index()].points / 8.0);
        inputs.some_of(4, ship.powers.iter().map(|power| power as usize), 1.0);
    }

    /// What stopping on `space` would mean: treasure, no cost, food, gold, or a shortage.
    fn landing(&self, ship: &Ship, space: Space) -> usize {
        match space.price() {
            None => usize::from(!self.race.lairs.contains(space)),
            Some(price) if ship.holds.can_pay(price) => 2 + usize::from(matches!(space.site(), Site::Port(_))),
            Some(_) => 4,
        }
    }

    fn score(&self, seat: Seat) -> f32 {
        self.race[seat].visible_score() as f32 + self.hoards[seat.index()].points
    }

    /// How many players will act before `seat` in the next round.
    fn next_order(&self, seat: Seat) -> i32 {
        let race = self.race;
        let captain = if race.awaiting == Awaiting::Roll { race.captain } else { race.after(race.captain) };
        let gap = seat.index() as i32 - captain.index() as i32;
        if gap < 0 { gap + race.players().len() as i32 } else { gap }
    }
}

/// Rounds a margin. Unlike `f32::round`, this needs no call into the maths library.
fn nearest(margin: f32) -> i32 {
    (margin + 1000.5) as i32 - 1000
}
