//! The weightiest difference between where two cards or two lanes lead.

use super::Merit;
use crate::bots::{Cause, Causes};
use crate::rules::{Die, Good, Race, Seat, Seats, Spaces};
use crate::seat::{Happening, Trouble, Way};

pub(super) struct Courses<'a> {
    pub race: &'a Race,
    pub ship: Seat,
    /// The ways of the other option. A merit holds against every one of them.
    pub others: &'a [Way],
    pub saves_card: bool,
    /// The ships that will have moved by then, and so are no reason.
    pub earlier: Seats,
    pub causes: Causes,
}

/// A merit, and how telling it is. That decides between merits which name the same thing.
type Weighed = Option<(i32, Merit)>;

pub(super) fn has(way: &Way, trouble: Trouble) -> bool {
    way.has(|what| trouble.is(what))
}

fn does(way: &Way, happening: Happening) -> bool {
    way.has(|what| what == happening)
}

fn lacks(way: &Way) -> Option<Good> {
    way.claims().find_map(|claim| {
        let Happening::Short { price, .. } = claim.happening else { return None };
        Some(price.good())
    })
}

impl Courses<'_> {
    /// With the way that has it. A way that runs short is taken only if all do.
    pub fn best_merit<'w>(&self, ways: &'w [Way]) -> Option<(Merit, &'w Way)> {
        let all_short = ways.iter().all(|way| has(way, Trouble::Shortage));
        let mut best: Option<((f32, i32), Merit, &Way)> = None;
        for way in ways.iter().filter(|way| all_short || !has(way, Trouble::Shortage)) {
            for (telling, merit) in self.merits(way) {
                let weight = (self.weight_of(merit), telling);
                if best.is_none_or(|(most, ..)| weight > most) {
                    best = Some((weight, merit, way));
                }
            }
        }
        best.map(|(_, merit, way)| (merit, way))
    }

    fn weight_of(&self, merit: Merit) -> f32 {
        let weight = merit.cause().map_or(0.0, |cause| self.causes.weight_of(cause));
        // Where the Ghost Ship's first move ends also decides whom its second can attack.
        let is_a_threat = matches!(merit, Merit::Haunts(_) | Merit::LeavesAlone(_));
        if is_a_threat { weight + self.causes.weight_of(Cause::Battle) } else { weight }
    }

    /// All that can truly be said for `way`.
    fn merits(&self, way: &Way) -> impl Iterator<Item = (i32, Merit)> {
        let mut merits = vec![Some((0, Merit::ShowsLater))];
        merits.extend(self.meetings(way));
        if self.race.is_ghost(self.ship) {
            merits.extend(self.race.players().iter().map(|player| self.haunting(way, player)));
        } else {
            merits.extend(self.gains(way));
            if !self.race.is_last_round() && !does(way, Happening::Finish) {
                merits.extend(self.prospects(way));
            }
        }
        merits.into_iter().flatten()
    }

    /// The ships that lie on its stops, if any do.
    fn rivals(&self, way: &Way) -> Option<Seats> {
        let battles = way
            .claims()
            .map(|claim| if let Happening::Battle(rivals) = claim.happening { rivals } else { Seats::NONE });
        let rivals: Seats =
            battles.flat_map(Seats::iter).filter(|&rival| !self.earlier.contains(rival)).collect();
        (!rivals.is_empty()).then_some(rivals)
    }

    fn never(&self, test: impl Fn(&Way) -> bool) -> bool {
        !self.others.iter().any(test)
    }

    /// What every way of the other option has alike.
    fn always<T: PartialEq + Copy>(&self, of: impl Fn(&Way) -> Option<T>) -> Option<T> {
        let first = of(self.others.first()?);
        first.filter(|_| self.others.iter().all(|way| of(way) == first))
    }

    /// By how much `way` beats the best of the others, if it does.
    fn lead(&self, way: &Way, measure: impl Fn(&Way) -> i32) -> Option<i32> {
        Some(measure(way) - self.others.iter().map(measure).max()?).filter(|&lead| lead > 0)
    }

    fn more(&self, way: &Way, good: Good) -> Option<i32> {
        self.lead(way, |way| way.end.holds.total(good).into())
    }

    /// Whom and what the ship meets on the way, which is all that counts for the Ghost Ship.
    fn meetings(&self, way: &Way) -> [Weighed; 4] {
        let race = self.race;
        let finds = |way: &Way| does(way, Happening::Treasure);
        let powder = |ship: Seat| i32::from(race[ship].holds.total(Good::Powder));
        let edge = |rivals: Seats| powder(self.ship) - rivals.iter().map(powder).min().unwrap_or(0);
        let spares = race.is_ghost(self.ship) && !finds(way) && self.others.iter().all(finds);
        let attacks = self.rivals(way).filter(|&own| {
            self.never(|other| self.rivals(other).is_some_and(|its| its.iter().any(|it| own.contains(it))))
        });
        let is_calm = !has(way, Trouble::Battle);
        let avoids = self.always(|other| self.rivals(other)).filter(|_| is_calm);
        [
            (finds(way) && self.never(finds)).then_some((45, Merit::FindsTreasure)),
            spares.then_some((10, Merit::SparesTreasure)),
            attacks.map(|rivals| (4.max(20 + 5 * edge(rivals)), Merit::Attacks(rivals))),
            avoids.map(|rivals| (4.max(20 - 5 * edge(rivals)), Merit::AvoidsBattle(rivals))),
        ]
    }

    fn haunting(&self, way: &Way, player: Seat) -> Weighed {
        let (island, there) = (self.race.island(), self.race[player].place.space);
        let is_near = |way: &Way| {
            let here = way.end.place.space;
            Die::ALL
                .into_iter()
                .any(|die| island.ahead(here, die).union(island.behind(here, die)).contains(there))
        };
        if is_near(way) {
            self.never(is_near).then_some((3, Merit::Haunts(player)))
        } else {
            let is_gone = way.end.place.space != there && self.others.iter().all(is_near);
            is_gone.then_some((2, Merit::LeavesAlone(player)))
        }
    }

    fn gains(&self, way: &Way) -> [Weighed; 7] {
        let island = self.race.island();
        let finishes = |way: &Way| does(way, Happening::Finish);
        let races_on = !finishes(way) && self.others.iter().all(finishes) && !self.race.is_last_round();
        let dumps = |way: &Way| has(way, Trouble::Overboard);
        [
            (finishes(way) && self.never(finishes)).then_some((300, Merit::Finishes)),
            races_on.then_some((200, Merit::RacesOn)),
            self.always(lacks).filter(|_| lacks(way).is_none()).map(|good| (80, Merit::Pays(good))),
            self.more(way, Good::Gold).map(|more| (10 * more, Merit::More(Good::Gold, more as u8))),
            self.lead(way, |way| island.points(way.end.place)).map(|more| (8 * more, Merit::Scores(more))),
            self.lead(way, |way| -island.to_go(way.end.place)).map(|more| (6 * more, Merit::Further(more))),
            (!dumps(way) && self.others.iter().all(dumps)).then_some((15, Merit::KeepsCargo)),
        ]
    }

    /// What is worth something only if another round follows.
    fn prospects(&self, way: &Way) -> [Weighed; 7] {
        let track = self.race.track();
        let throws = |way: &Way| Die::ALL.map(|die| track.island.stops_ahead(way.end.place, die));
        let reach = |way: &Way| throws(way).into_iter().fold(Spaces::NONE, Spaces::union);
        let safe =
            |way: &Way| throws(way).iter().filter(|stops| stops.meets(track.payable(way.end.holds))).count();
        let nears = |way: &Way| {
            let visited = way.stops.iter().map(|stop| stop.space).collect();
            reach(way).meets(self.race.lairs.minus(visited))
        };
        let provides = |good| {
            let more = self.more(way, good)?;
            let left = way.end.holds.total(good) - more as u8;
            let prices = reach(way).iter().filter_map(|space| track.price(space));
            let dearest = prices.filter(|&price| price.good() == good && way.end.holds.can_pay(price)).max();
            dearest
                .filter(|price| price.count() > left)
                .map(|price| (15 + 6 * more, Merit::Provides(price, left)))
        };
        let stores =
            |good, worth: i32| self.more(way, good).map(|more| (worth * more, Merit::More(good, more as u8)));
        let safer = self.lead(way, |way| safe(way) as i32);
        [
            provides(Good::Food),
            provides(Good::Gold),
            stores(Good::Food, 3),
            stores(Good::Powder, 4),
            (nears(way) && self.never(|other| nears(other) || does(other, Happening::Treasure)))
                .then_some((12, Merit::NearsTreasure)),
            safer.map(|more| (4 * more, Merit::Safer(safe(way), safe(way) - more as usize))),
            self.saves_card.then_some((1, Merit::SavesCard)),
        ]
    }
}
