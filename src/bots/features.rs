//! What the network is told about a position: about the seat's own ship, and about each rival.
//!
//! Any change here needs new weights, from `jamaica-cli train`: see [`super::fingerprint`].

use super::layer::Facts;
use super::trained::{TRAINED_SPACES, trained_space, trained_to_go};
use crate::rules::{
    Action, Awaiting, Belief, Card, Cards, Cargo, Die, Good, Phase, Place, Race, Seat, Secrets, Ship, Space,
    Spaces,
};

pub(super) const OWN_ROWS: usize = 411;
pub(super) const RIVAL_ROWS: usize = 198;

pub(super) type OwnInputs = Facts<4, 7>;
pub(super) type RivalInputs = Facts<7, 3>;

/// What a seat makes of a ship's face-down treasures.
#[derive(Clone, Copy, Default)]
pub(super) struct FaceDown {
    pub points: f32,
    /// How many of the cards it does not know.
    pub unknown: u8,
}

/// A position as one seat sees it.
pub(super) struct Outlook<'a> {
    race: &'a Race,
    seat: Seat,
    own: &'a Secrets,
    face_down: [FaceDown; Seat::MOST],
    /// The fewest spaces that any other player has to go.
    rivals_to_go: i32,
}

impl<'a> Outlook<'a> {
    pub fn new(race: &'a Race, seat: Seat, own: &'a Secrets) -> Self {
        let mut belief = None;
        Self::knowing(race, seat, own, |rival| {
            let ship = &race[rival];
            let points = belief.get_or_insert_with(|| Belief::new(race, own)).points_of(rival);
            FaceDown { points, unknown: ship.face_down.saturating_sub(ship.known_cursed) }
        })
    }

    /// The outlook of a seat that takes its rivals to have these treasures.
    pub fn knowing(
        race: &'a Race,
        seat: Seat,
        own: &'a Secrets,
        mut estimate: impl FnMut(Seat) -> FaceDown,
    ) -> Self {
        let mut face_down = [FaceDown::default(); Seat::MOST];
        for rival in race.ships().without(seat).iter().filter(|&rival| race[rival].face_down > 0) {
            face_down[rival.index()] = estimate(rival);
        }
        face_down[seat.index()].points = own.stash.points() as f32;
        let rivals = race.players().without(seat).iter();
        let rivals_to_go = rivals.map(|rival| trained_to_go(race, race[rival].place)).min().unwrap_or(0);
        Self { race, seat, own, face_down, rivals_to_go }
    }

    pub fn rivals(&self) -> impl Iterator<Item = Seat> + use<> {
        self.race.ships().without(self.seat).iter()
    }

    pub fn own_inputs(&self) -> OwnInputs {
        let mut inputs = Facts::new();
        self.ship(&mut inputs, self.seat);
        self.stores(&mut inputs);
        self.cards(&mut inputs);
        self.moves(&mut inputs);
        self.stage(&mut inputs);
        self.lead(&mut inputs);
        self.lairs(&mut inputs);
        debug_assert_eq!(inputs.rows(), OWN_ROWS);
        inputs
    }

    /// The goods aboard and the face-down treasures.
    #[inline(always)]
    fn stores(&self, inputs: &mut OwnInputs) {
        let (holds, stash) = (self.race[self.seat].holds, self.own.stash);
        inputs.one_of(0, 14, holds.total(Good::Food));
        inputs.one_of(0, 22, holds.total(Good::Gold));
        inputs.one_of(0, 11, holds.total(Good::Powder));
        // For each good and each count from 1 to 6, whether some hold has just that.
        let flag = |cargo: Cargo| 1 << (6 * cargo.good() as u8 + cargo.count().min(6) - 1);
        inputs.flags(3 * 6, holds.laden().fold(0, |flags, (_, cargo)| flags | flag(cargo)));
        inputs.one_of(0, 5, holds.empty_count() as i32);
        let curses = stash.curses().len();
        inputs.one_of(0, 2, curses as i32);
        inputs.one_of(0, 3, (stash.len() - curses) as i32);
    }

    /// The hand, the cards that may come next, and what the chosen card will do.
    #[inline(always)]
    fn cards(&self, inputs: &mut OwnInputs) {
        let Self { race, seat, own, .. } = *self;
        let next_draw = race.next_draw(seat, own);
        inputs.flags(11, own.hand.bits());
        inputs.flags(11, next_draw.bits());
        inputs.flags(3, flag_within(1, 3, next_draw.len() as i32));
        for phase in Phase::BOTH {
            // One flag for each of the five actions with each die.
            let flag = |card: Card| 1 << (6 * action_number(card.action(phase)) + race.die(phase).pips() - 1);
            inputs.flags(5 * 6, own.chosen.map_or(0, flag));
        }
    }

    /// For each die: ahead, what stopping would mean and whether a rival is there; astern, whether a
    /// treasure is. The highest die comes first.
    #[inline(always)]
    fn moves(&self, inputs: &mut OwnInputs) {
        let (race, ship) = (self.race, &self.race[self.seat]);
        let rivals: Spaces = self.rivals().map(|rival| race[rival].place.space).collect();
        let battles = rivals.without(Space::HARBOUR);
        let payable = race.track().payable(ship.holds);
        for die in Die::ALL.into_iter().rev() {
            let stops = race.island().stops_ahead(ship.place, die);
            inputs.flag(stops.meets(battles));
            inputs.flags(5, self.landings(stops, payable));
        }
        for die in Die::ALL.into_iter().rev() {
            inputs.flag(race.island().behind(ship.place.space, die).meets(race.lairs));
        }
    }

    /// The part of the round, the seat's turn in the next one, and the size of the table.
    #[inline(always)]
    fn stage(&self, inputs: &mut OwnInputs) {
        let race = self.race;
        let yet_to_sail = i32::from(self.own.chosen.is_some());
        let stage = match race.awaiting {
            Awaiting::GameOver => 0,
            Awaiting::Draw { .. } => 1,
            Awaiting::Captain | Awaiting::Roll => 2,
            _ if race.is_last_round() => 3 + yet_to_sail,
            _ => 5 + yet_to_sail,
        };
        inputs.one_of(0, 6, stage);
        inputs.one_of(0, 5, self.next_order(self.seat));
        // A game with the Ghost Ship counts as a size of its own.
        inputs.one_of(1, 6, if race.ghost().is_some() { 1 } else { race.players().len() as i32 });
    }

    /// How the seat stands against the foremost rival on the track, and the best one in points.
    #[inline(always)]
    fn lead(&self, inputs: &mut OwnInputs) {
        let Self { race, seat, .. } = *self;
        inputs.one_of(0, 38, self.rivals_to_go);
        inputs.amount(self.rivals_to_go as f32 / 20.0);
        inputs.one_of(-12, 12, trained_to_go(self.race, race[seat].place) - self.rivals_to_go);
        let best_rival =
            race.players().without(seat).iter().map(|rival| self.score(rival)).fold(f32::MIN, f32::max);
        inputs.one_of(-16, 16, nearest(self.score(seat) - best_rival));
    }

    /// The treasures still to be had: which, how many are not yet left behind, and how far ahead.
    #[inline(always)]
    fn lairs(&self, inputs: &mut OwnInputs) {
        let (race, to_go) = (self.race, trained_to_go(self.race, self.race[self.seat].place));
        let full = race
            .track()
            .lairs()
            .iter()
            .fold(0, |flags, lair| flags << 1 | u64::from(race.lairs.contains(lair)));
        inputs.flags(9, full & 0x1ff);
        let (mut on_the_way, mut distances) = (0, 0);
        for space in race.lairs.iter() {
            let distance = to_go - trained_to_go(race, Place { space, lap: 0 });
            on_the_way += i32::from(distance > -3);
            distances |= flag_within(4, 12, distance);
        }
        inputs.one_of(0, 7, on_the_way);
        inputs.flags(9, distances);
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
        inputs.amount(self.rivals_to_go.min(trained_to_go(self.race, mine.place)) as f32 / 20.0);

        let gap = trained_to_go(self.race, ship.place) - trained_to_go(self.race, mine.place);
        let margin = self.score(rival) - self.score(self.seat);
        let firepower = |ship: &Ship| i32::from(ship.holds.total(Good::Powder));
        inputs.one_of(-13, 13, gap);
        inputs.amount(gap as f32 / 10.0);
        inputs.one_of(-16, 16, nearest(margin));
        inputs.amount(margin / 10.0);
        inputs.amount((margin - (race.points(rival) - race.points(self.seat)) as f32) / 10.0);
        inputs.one_of(-7, 7, firepower(ship) - firepower(mine));
        inputs.one_of(0, 9, ship.holds.total(Good::Food));
        inputs.one_of(0, 6, ship.holds.of(Good::Gold).map(|(_, cargo)| cargo.count()).max().unwrap_or(0));
        inputs.one_of(0, 3, self.face_down[rival.index()].unknown);

        // Its chances of holding a card that moves, and what this round's dice could do with it.
        let unplayed = if ship.counted.is_empty() { Cards::ALL - ship.discards } else { ship.counted };
        inputs.flags(8, if race.is_ghost(rival) { 0 } else { unplayed.bits() & 0xff });
        let waiting = matches!(race.awaiting, Awaiting::Reveal { .. }) && !race.done.contains(rival);
        let prospect = |die: Die| {
            let ahead = race.island().stops_ahead(ship.place, die);
            let landings = self.landings(ahead, race.track().payable(ship.holds));
            landings << 7 | u64::from(ahead.contains(mine.place.space)) << 6 | 1 << (die.pips() - 1)
        };
        inputs.flags(24, if waiting { prospect(race.dice[0]) << 12 | prospect(race.dice[1]) } else { 0 });
        let both = i32::from(race.dice[0].pips() + race.dice[1].pips());
        inputs.flag(waiting && gap == both);
        inputs.flag(waiting && trained_to_go(self.race, ship.place) <= both);
        debug_assert_eq!(inputs.rows(), RIVAL_ROWS);
        inputs
    }

    /// What is told of every ship.
    #[inline(always)]
    fn ship<const A: usize, const W: usize>(&self, inputs: &mut Facts<A, W>, seat: Seat) {
        let ship = &self.race[seat];
        inputs.one_of(-1, TRAINED_SPACES, trained_space(self.race, ship.place));
        inputs.amount(trained_to_go(self.race, ship.place).min(60) as f32 / 20.0);
        inputs.amount(f32::from(ship.holds.total(Good::Gold)) / 8.0);
        inputs.amount(self.face_down[seat.index()].points / 8.0);
        inputs.flags(4, ship.powers.bits());
    }

    /// Five flags for what stopping on one of `spaces` could mean: treasure, no cost, paying food,
    /// paying gold, a shortage.
    #[inline(always)]
    fn landings(&self, spaces: Spaces, payable: Spaces) -> u64 {
        let (paid, free, seas) = (spaces.among(payable), self.race.track().free(), self.race.track().seas());
        let flags = [
            spaces.meets(self.race.lairs),
            spaces.minus(self.race.lairs).meets(free),
            paid.meets(seas),
            paid.minus(seas).minus(free) != Spaces::NONE,
            paid != spaces,
        ];
        flags.into_iter().fold(0, |bits, flag| bits << 1 | u64::from(flag))
    }

    fn score(&self, seat: Seat) -> f32 {
        self.race.visible_score(seat) as f32 + self.face_down[seat.index()].points
    }

    /// How many players will act before `seat` in the next round.
    fn next_order(&self, seat: Seat) -> i32 {
        let race = self.race;
        let captain = if race.awaiting == Awaiting::Roll { race.captain } else { race.after(race.captain) };
        let gap = seat.index() as i32 - captain.index() as i32;
        if gap < 0 { gap + race.players().len() as i32 } else { gap }
    }
}

/// One flag for each number from `low` to `high`. A `number` beyond them sets none.
#[inline(always)]
fn flag_within(low: i32, high: i32, number: i32) -> u64 {
    u64::from((low..=high).contains(&number)) << (number - low).clamp(0, high - low)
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
