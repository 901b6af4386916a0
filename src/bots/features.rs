//! What the network is told about a position: about the seat's own ship, and about each rival.
//!
//! Any change here needs new weights, from `jamaica-cli train`.

use super::layer::Facts;
use crate::rules::{
    Action, Awaiting, Belief, Cards, Cargo, Die, Good, Phase, Place, Race, Seat, Secrets, Ship, Space, Spaces,
};

pub(super) const OWN_ROWS: usize = 411;
pub(super) const RIVAL_ROWS: usize = 198;

pub(super) type OwnInputs = Facts<4, 7>;
pub(super) type RivalInputs = Facts<7, 3>;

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
    pub fn knowing(
        race: &'a Race,
        seat: Seat,
        own: &'a Secrets,
        mut hoard: impl FnMut(Seat) -> Hoard,
    ) -> Self {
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
        let mut inputs = Facts::new();
        self.ship(&mut inputs, seat);

        inputs.one_of(0, 14, ship.holds.total(Good::Food));
        inputs.one_of(0, 22, ship.holds.total(Good::Gold));
        inputs.one_of(0, 11, ship.holds.total(Good::Powder));
        let kind = |cargo: Cargo| 1 << (6 * cargo.good() as u8 + cargo.count().min(6) - 1);
        inputs.flags(18, ship.holds.laden().fold(0, |kinds, (_, cargo)| kinds | kind(cargo)));
        inputs.one_of(0, 5, ship.holds.empty_count() as i32);
        inputs.one_of(0, 2, own.stash.curses().len() as i32);
        inputs.one_of(0, 3, (own.stash.len() - own.stash.curses().len()) as i32);

        let deck = Cards::ALL - ship.discards - own.hand - own.chosen;
        let next_draw = if deck.is_empty() { ship.discards - ship.last_card } else { deck };
        inputs.flags(11, own.hand.bits());
        inputs.flags(11, next_draw.bits());
        inputs.flags(3, 1 << next_draw.len() >> 1 & 7);
        for phase in Phase::BOTH {
            let pips = race.die(phase).pips() - 1;
            inputs
                .flags(30, own.chosen.map_or(0, |card| 1 << (6 * action_number(card.action(phase)) + pips)));
        }

        // What each die would bring, ahead and astern.
        let taken: Spaces = self.rivals().map(|rival| race[rival].place.space).collect();
        let taken = taken.without(Space::PORT_ROYAL);
        let payable = Spaces::payable(ship.holds);
        let (ahead, astern) = Die::ALL.into_iter().fold((0, 0), |(all_ahead, all_astern), die| {
            let (ahead, astern) = (ship.place.ahead(die), ship.place.space.behind(die));
            let ahead = self.landings(ahead, payable) << 1 | u64::from(ahead.meets(taken));
            (all_ahead << 6 | ahead, all_astern << 1 | u64::from(astern.meets(race.lairs)))
        });
        inputs.flags(36, ahead);
        inputs.flags(6, astern);

        let stage = match race.awaiting {
            Awaiting::GameOver => 0,
            Awaiting::Draw { .. } => 1,
            Awaiting::Captain | Awaiting::Roll => 2,
            _ if race.is_last_round() => 3 + i32::from(own.chosen.is_some()),
            _ => 5 + i32::from(own.chosen.is_some()),
        };
        inputs.one_of(0, 6, stage);
        inputs.one_of(0, 5, self.next_order(seat));
        inputs.one_of(1, 6, if race.ghost().is_some() { 1 } else { race.players().len() as i32 });
        inputs.one_of(0, 38, self.rivals_to_go);
        inputs.amount(self.rivals_to_go as f32 / 20.0);
        inputs.one_of(-12, 12, ship.place.to_go() - self.rivals_to_go);
        let best_rival =
            race.players().without(seat).iter().map(|rival| self.score(rival)).fold(f32::MIN, f32::max);
        inputs.one_of(-16, 16, nearest(self.score(seat) - best_rival));

        // The treasures still to be had: anywhere, on the way ahead, and within reach of a second move.
        let lairs = Spaces::FREE.without(Space::PORT_ROYAL).iter();
        inputs.flags(9, lairs.fold(0, |full, lair| full << 1 | u64::from(race.lairs.contains(lair))));
        let distances = race.lairs.iter().map(|space| ship.place.to_go() - Place { space, lap: 0 }.to_go());
        let (on_the_way, beyond_one_die) = distances.fold((0, 0u64), |(count, beyond), distance| {
            (count + i32::from(distance > -3), beyond | 1 << distance.clamp(3, 13) >> 4)
        });
        inputs.one_of(0, 7, on_the_way);
        inputs.flags(9, beyond_one_die & 0x1ff);
        debug_assert_eq!(inputs.rows(), OWN_ROWS);
        inputs
    }

    pub fn rival_inputs(&self, rival: Seat) -> RivalInputs {
        let race = self.race;
        let (ship, mine) = (&race[rival], &race[self.seat]);
        let mut inputs = Facts::new();
        self.ship(&mut inputs, rival);
        inputs.flag(race.is_ghost(rival));
        inputs.flag(race.is_last_round());
        inputs.flag(race.is_over());
        inputs.flag(self.next_order(rival) < self.next_order(self.seat));
        inputs.amount(self.rivals_to_go.min(mine.place.to_go()) as f32 / 20.0);

        let gap = ship.place.to_go() - mine.place.to_go();
        let margin = self.score(rival) - self.score(self.seat);
        let firepower = |ship: &Ship| i32::from(ship.holds.total(Good::Powder));
        inputs.one_of(-13, 13, gap);
        inputs.amount(gap as f32 / 10.0);
        inputs.one_of(-16, 16, nearest(margin));
        inputs.amount(margin / 10.0);
        inputs.amount((margin - (ship.place.points() - mine.place.points()) as f32) / 10.0);
        inputs.one_of(-7, 7, firepower(ship) - firepower(mine));
        inputs.one_of(0, 9, ship.holds.total(Good::Food));
        inputs.one_of(0, 6, ship.holds.of(Good::Gold).map(|(_, cargo)| cargo.count()).max().unwrap_or(0));
        inputs.one_of(0, 3, self.hoards[rival.index()].unknown);

        // Its chances of holding a card that moves, and what this round's dice could do with it.
        let unplayed = if ship.counted.is_empty() { Cards::ALL - ship.discards } else { ship.counted };
        inputs.flags(8, if race.is_ghost(rival) { 0 } else { unplayed.bits() & 0xff });
        let waiting = matches!(race.awaiting, Awaiting::Reveal { .. }) && !race.done.contains(rival);
        let prospect = |die: Die| {
            let ahead = ship.place.ahead(die);
            let landings = self.landings(ahead, Spaces::payable(ship.holds));
            landings << 7 | u64::from(ahead.contains(mine.place.space)) << 6 | 1 << (die.pips() - 1)
        };
        inputs.flags(24, if waiting { prospect(race.dice[0]) << 12 | prospect(race.dice[1]) } else { 0 });
        let both = i32::from(race.dice[0].pips() + race.dice[1].pips());
        inputs.flag(waiting && gap == both);
        inputs.flag(waiting && ship.place.to_go() <= both);
        debug_assert_eq!(inputs.rows(), RIVAL_ROWS);
        inputs
    }

    /// What is told of every ship.
    #[inline(always)]
    fn ship<const A: usize, const W: usize>(&self, inputs: &mut Facts<A, W>, seat: Seat) {
        let ship = &self.race[seat];
        let place = match ship.place.lap {
            0 => ship.place.space.index() as i32,
            ..0 => -1,
            1.. => 50,
        };
        inputs.one_of(-1, 50, place);
        inputs.amount(ship.place.to_go().min(60) as f32 / 20.0);
        inputs.amount(f32::from(ship.holds.total(Good::Gold)) / 8.0);
        inputs.amount(self.hoards[seat.index()].points / 8.0);
        inputs.flags(4, ship.powers.bits());
    }

    /// Five flags for what stopping on one of `spaces` could mean: treasure, no cost, paying food,
    /// paying gold, a shortage.
    #[inline(always)]
    fn landings(&self, spaces: Spaces, payable: Spaces) -> u64 {
        let paid = spaces.among(payable);
        let flags = [
            spaces.meets(self.race.lairs),
            spaces.minus(self.race.lairs).meets(Spaces::FREE),
            paid.meets(Spaces::SEAS),
            paid.minus(Spaces::SEAS).minus(Spaces::FREE) != Spaces::NONE,
            paid != spaces,
        ];
        flags.into_iter().fold(0, |bits, flag| bits << 1 | u64::from(flag))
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

fn action_number(action: Action) -> u8 {
    match action {
        Action::Forward => 0,
        Action::Backward => 1,
        Action::Load(good) => 2 + good as u8,
    }
}

/// Rounds a margin. Unlike `f32::round`, this needs no call into the maths library.
fn nearest(margin: f32) -> i32 {
    (margin + 1000.5) as i32 - 1000
}
