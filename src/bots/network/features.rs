//! What the network is told about a position: about the seat's own ship, and about each rival.
//!
//! Any change here needs new weights, from `jamaica-cli train`: see [`super::fingerprint`].

use super::layer::Facts;
use super::lookout::{BEARINGS, Lookout};
use crate::rules::{Action, Awaiting, Cargo, Good, Phase, Race, Seat, Secrets, Ship, Space, Spaces};

pub(super) const OWN_ROWS: usize = 321;
pub(super) const RIVAL_ROWS: usize = 175;

pub(super) type OwnInputs = Facts<4, 96>;
pub(super) type RivalInputs = Facts<5, 40>;

/// What a seat makes of a ship's face-down treasures.
#[derive(Clone, Copy, Default)]
pub(super) struct FaceDown {
    pub points: f32,
    /// How many of the cards it does not know.
    pub unknown: u8,
}

/// One ship, as a seat sees it.
#[derive(Clone, Copy)]
pub(super) struct Sighting<'a> {
    seat: Seat,
    ship: &'a Ship,
    lookout: &'a Lookout,
    face_down: FaceDown,
    /// Its gold and treasures.
    wealth: f32,
}

impl<'a> Sighting<'a> {
    #[inline(always)]
    pub fn new(race: &'a Race, seat: Seat, lookout: &'a Lookout, face_down: FaceDown) -> Self {
        let ship = &race[seat];
        Self {
            seat,
            ship,
            lookout,
            face_down,
            wealth: f32::from(ship.holds.total(Good::Gold)) + face_down.points,
        }
    }

    fn score(&self) -> f32 {
        self.wealth + self.lookout.points as f32
    }

    fn total(&self, good: Good) -> i32 {
        self.ship.holds.total(good).into()
    }

    /// The spaces that it could not pay.
    #[inline(always)]
    fn beyond_its_means(&self, race: &Race) -> Spaces {
        race.island().spaces().minus(race.track().payable(self.ship.holds))
    }
}

/// A position between two turns, as a seat sees it that has no card waiting to be turned up.
pub(super) struct Outlook<'a> {
    race: &'a Race,
    own: &'a Secrets,
    me: Sighting<'a>,
    /// Of the other players: the fewest spaces to go, the most wealth and the best score.
    rivals_to_go: i32,
    richest: f32,
    best_score: f32,
    /// Where a battle waits, and the most gunpowder that a rival has.
    battles: Spaces,
    firepower: i32,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Over,
    LastRound,
    MidRound,
    Drawing,
    Rolling,
}

impl<'a> Outlook<'a> {
    #[inline(always)]
    pub fn new(race: &'a Race, own: &'a Secrets, me: Sighting<'a>, rivals: &[Sighting]) -> Self {
        let mut rivals_to_go = i32::MAX;
        let mut richest = f32::MIN;
        let mut best_score = f32::MIN;
        let mut battles = Spaces::NONE;
        let mut firepower = 0;
        for rival in rivals {
            battles = battles.with(rival.ship.place.space);
            firepower = firepower.max(rival.total(Good::Powder));
            if !race.is_ghost(rival.seat) {
                rivals_to_go = rivals_to_go.min(rival.lookout.to_go);
                richest = richest.max(rival.wealth);
                best_score = best_score.max(rival.score());
            }
        }
        let stage = match race.awaiting {
            Awaiting::GameOver => Stage::Over,
            Awaiting::Draw { .. } => Stage::Drawing,
            Awaiting::Captain | Awaiting::Roll => Stage::Rolling,
            Awaiting::Morning
            | Awaiting::Play { .. }
            | Awaiting::Reveal { .. }
            | Awaiting::Sail { .. }
            | Awaiting::Attack
            | Awaiting::Powder { .. }
            | Awaiting::Die { .. }
            | Awaiting::Sabre { .. }
            | Awaiting::Loot { .. }
            | Awaiting::Grab { .. }
            | Awaiting::Dump { .. }
            | Awaiting::Pay { .. }
            | Awaiting::Find => {
                if rivals_to_go.min(me.lookout.to_go) == 0 {
                    Stage::LastRound
                } else {
                    Stage::MidRound
                }
            }
        };
        let battles = battles.without(Space::HARBOUR);
        Self { race, own, me, rivals_to_go, richest, best_score, battles, firepower, stage }
    }

    #[inline(always)]
    pub fn tell_of_own_ship(&self, inputs: &mut OwnInputs) {
        self.stores(inputs);
        self.table(inputs);
        self.lead(inputs);
        self.cards(inputs);
        self.surroundings(inputs);
        debug_assert_eq!(inputs.filled(), (4, OWN_ROWS));
    }

    /// The goods aboard and the face-down treasures.
    #[inline(always)]
    fn stores(&self, inputs: &mut OwnInputs) {
        let me = &self.me;
        let stash = self.own.stash;
        inputs.one_of(0, 14, me.total(Good::Food));
        inputs.one_of(0, 19, me.total(Good::Gold));
        inputs.one_of(0, 10, me.total(Good::Powder));
        inputs.one_of(0, 4, me.ship.holds.empty_count() as i32);
        let curses = stash.curses().len() as i32;
        inputs.one_of(0, 8, 3 * curses.min(2) + (stash.len() as i32 - curses).min(2));
        inputs.amount(me.face_down.points / 8.0);
    }

    /// The part of the round, the seat's turn in the next one, and the size of the table.
    #[inline(always)]
    fn table(&self, inputs: &mut OwnInputs) {
        let race = self.race;
        inputs.one_of(0, 4, self.stage as i32);
        // A game with the Ghost Ship counts as a size of its own.
        let size = if race.ghost().is_some() { 0 } else { race.players().len() as i32 - 1 };
        inputs.one_of(0, 5, size);
        inputs.one_of(0, 5, self.next_order(self.me.seat));
    }

    /// How the seat stands against the foremost rival on the track, the richest and the best.
    #[inline(always)]
    fn lead(&self, inputs: &mut OwnInputs) {
        let me = &self.me;
        inputs.one_of(0, 29, self.rivals_to_go);
        inputs.amount(self.rivals_to_go.min(40) as f32 / 16.0);
        inputs.one_of(-10, 12, me.lookout.to_go - self.rivals_to_go);
        inputs.amount((me.wealth - self.richest) / 8.0);
        inputs.one_of(-12, 12, nearest(me.score() - self.best_score));
        inputs.amount((me.score() - self.best_score) / 10.0);
        inputs.one_of(-6, 6, me.total(Good::Powder) - self.firepower);
        inputs.one_of(0, 7, self.race.lairs.among(me.lookout.lairs_on_the_way).len() as i32);
    }

    /// The hand and the cards that may come next; the powers, and the loads in the holds.
    #[inline(always)]
    fn cards(&self, inputs: &mut OwnInputs) {
        let ship = self.me.ship;
        let next_draw = self.race.next_draw(self.me.seat, self.own);
        inputs.one_of(1, 8, next_draw.len() as i32);
        // The last two cards of a deck are as good as drawn, so they have rows of their own.
        let next_draw = next_draw.bits() << if next_draw.len() > 2 { 0 } else { 11 };
        let load = |cargo: Cargo| 1 << (6 * cargo.good() as u8 + cargo.count().min(6) - 1);
        let loads = ship.holds.iter().fold(0, |loads, (_, cargo)| loads | cargo.map_or(0, load));
        inputs.flags([(11, self.own.hand.bits()), (22, next_draw), (4, ship.powers.bits()), (18, loads)]);
    }

    /// On each bearing: a shortage, a treasure, a battle.
    #[inline(always)]
    fn surroundings(&self, inputs: &mut OwnInputs) {
        let race = self.race;
        let lookout = self.me.lookout;
        let [shortages, treasures, battles] = [
            lookout.bearings(self.me.beyond_its_means(race)),
            lookout.bearings(race.lairs),
            lookout.bearings(self.battles),
        ];
        inputs.flags([(BEARINGS, shortages.0), (BEARINGS, treasures.0)]);
        inputs.flags([(12, battles.ahead()), (6, battles.astern())]);
    }

    #[inline(always)]
    pub fn tell_of_rival(&self, rival: &Sighting, inputs: &mut RivalInputs) {
        let race = self.race;
        let me = &self.me;
        let ship = rival.ship;
        let gap = rival.lookout.to_go - me.lookout.to_go;
        let margin = rival.score() - me.score();
        inputs.one_of(-13, 13, gap);
        inputs.amount(gap.clamp(-30, 30) as f32 / 10.0);
        inputs.one_of(-16, 16, nearest(margin));
        inputs.amount(margin / 10.0);
        inputs.amount((rival.wealth - me.wealth) / 8.0);
        inputs.amount(self.rivals_to_go.min(me.lookout.to_go).min(40) as f32 / 16.0);
        inputs.amount(rival.face_down.points / 8.0);
        inputs.one_of(-7, 7, rival.total(Good::Powder) - me.total(Good::Powder));
        inputs.one_of(0, 9, rival.total(Good::Food));
        inputs.one_of(0, 15, rival.total(Good::Gold));
        inputs.one_of(0, 3, rival.face_down.unknown);

        let is_waiting =
            matches!(self.stage, Stage::LastRound | Stage::MidRound) && !race.done.contains(rival.seat);
        let goes_first = self.next_order(rival.seat) < self.next_order(me.seat);
        inputs.one_of(0, 19, 4 * self.stage as i32 + 2 * i32::from(is_waiting) + i32::from(goes_first));

        // Its chances of holding a card that moves it on.
        let unplayed = ship.may_hold();
        let movers = |phase| unplayed.with(phase, Action::Forward);
        let [early, late] = [movers(Phase::Morning), movers(Phase::Evening)];
        inputs.one_of(0, 5, 6 * (early | late).len() as i32 / unplayed.len().max(1) as i32);
        let twice = (early | late).len() < early.len() + late.len();

        let shortages = rival.lookout.bearings(rival.beyond_its_means(race));
        let treasures = rival.lookout.bearings(race.lairs);
        let my_ship = rival.lookout.bearings(Spaces::NONE.with(me.ship.place.space).without(Space::HARBOUR));
        inputs.one_of(0, 6, shortages.faces());

        // What this round's dice could do for it: the morning's, the evening's, and both.
        let [morning, evening] = race.dice.map(|die| die.pips());
        let by_dice = |distances: u64| {
            let at = |distance: u8| distances >> (distance - 1) & 1;
            at(morning) | at(evening) << 1 | at(morning + evening) << 2
        };
        let home = u64::MAX << (rival.lookout.to_go - 1).clamp(0, 63);
        let prospects = by_dice(shortages.0)
            | by_dice(treasures.ahead()) << 3
            | by_dice(my_ship.ahead()) << 6
            | by_dice(home) << 9
            | 1 << (11 + morning)
            | 1 << (17 + evening);
        let is_ghost = race.is_ghost(rival.seat);
        inputs.flags([
            (24, if is_waiting { prospects } else { 0 }),
            (4, ship.powers.bits()),
            (1, is_ghost.into()),
            (1, (twice && !is_ghost).into()),
            (1, (treasures.ahead() & 0x3f != 0).into()),
            (1, (ship.known_cursed > 0).into()),
        ]);
        debug_assert_eq!(inputs.filled(), (5, RIVAL_ROWS));
    }

    /// How many players will act before `seat` in the next round.
    #[inline(always)]
    fn next_order(&self, seat: Seat) -> i32 {
        let race = self.race;
        let captain = if self.stage == Stage::Rolling { race.captain } else { race.after(race.captain) };
        let gap = seat.index() as i32 - captain.index() as i32;
        if gap < 0 { gap + race.players().len() as i32 } else { gap }
    }
}

/// Rounds a margin. Unlike `f32::round`, this needs no call into the maths library.
fn nearest(margin: f32) -> i32 {
    (margin + 1000.5) as i32 - 1000
}
