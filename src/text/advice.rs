//! A hint in words: the admiral's options, and what speaks for the best.

use super::{Crew, Text};
use crate::bots::Plan;
use crate::rules::{Belief, Die, Good, Hold, Loot, Odds, Race, Seat, Step};
use crate::seat::{Advice, Happening, Preview, Trouble, Way, battle_odds};

impl Text {
    /// An advised option, for somebody who has the dice lying as `dice`.
    pub fn advised(self, plan: Plan, dice: [Die; 2], race: &Race, crew: &Crew) -> String {
        let words = self.plan(plan, race, crew);
        match plan.step {
            Step::Morning(die) if die != dice[0] => self.plan_swap_first(words),
            _ => words,
        }
    }

    /// What speaks for the best option, drawn from what it does and from what the next best would.
    pub fn reason(self, advice: &Advice, crew: &Crew) -> String {
        let race = advice.view.race();
        let (Some(best), Some(ship)) = (advice.options.first(), race.acting_ship()) else {
            return String::new();
        };
        let foe = race.battle.map_or(ship, |battle| battle.foe_of(ship).ship);
        match (best.plan.step, advice.previews.as_slice()) {
            (_, [course, ..]) if race.is_ghost(ship) => self.ghost_course_reason(course, crew),
            (_, [course, next @ ..]) => self.course_reason(course, next.first(), race, ship, crew),
            (Step::Attack(target), _) => {
                let [powder, gold] =
                    [Good::Powder, Good::Gold].map(|good| self.goods(good, race[target].holds.total(good)));
                self.why_target(crew.name(target), powder, gold)
            }
            (step @ (Step::Powder(_) | Step::Sabre(_)), _) => {
                match battle_odds(race, step).into_iter().map(|(_, odds)| odds.win).min().unwrap_or(0) {
                    Odds::WHOLE => self.why_sure_win(crew.name(ship)),
                    // Rounded down, since it is a promise.
                    win => self.why_odds(crew.name(ship), self.percent(100 * win / Odds::WHOLE)),
                }
            }
            (Step::Loot(Loot::Hold(hold)), _) => self.plunder_reason(race, ship, foe, hold, crew),
            (Step::Loot(Loot::Power(_) | Loot::Hidden), _) if race.is_ghost(ship) => {
                self.why_denies(crew.name(foe))
            }
            (Step::Loot(Loot::Power(power)), _) => self.what_it_does(power),
            (Step::Loot(Loot::Hidden), _) => {
                let points =
                    Belief::new(race, advice.view.own()).points_of(foe) / f32::from(race[foe].face_down);
                self.why_hidden(self.decimal(points, "+"))
            }
            (Step::Loot(Loot::Give(_)), _) => self.why_curse(),
            (Step::Loot(Loot::Nothing), _) => self.why_nothing(),
            (Step::Pay(split), _) => self.why_pay(race.mover().holds.minus(split).empty_count()),
            _ => self.why_dump(),
        }
    }

    fn plunder_reason(self, race: &Race, winner: Seat, loser: Seat, hold: Hold, crew: &Crew) -> String {
        let is_gold = race[loser].holds.get(hold).is_some_and(|cargo| cargo.good() == Good::Gold);
        match (race.is_ghost(winner), race.is_ghost(loser)) {
            (true, _) if super::options::sinks(race, hold) => self.why_sinks(crew.name(loser)),
            (true, _) => self.why_denies(crew.name(loser)),
            (_, true) => self.why_ghost_gold(),
            _ if is_gold => self.why_gold(crew.name(loser)),
            _ => self.why_goods(crew.name(loser)),
        }
    }

    /// The Ghost Ship never pays and needs no stores: all that counts is whom it meets and what it takes.
    fn ghost_course_reason(self, course: &Preview, crew: &Crew) -> String {
        let battle = course.ways.iter().flat_map(Way::claims).find_map(|claim| match claim.happening {
            Happening::Battle(rivals) => Some(rivals),
            _ => None,
        });
        match battle {
            Some(rivals) => self.why_ghost_battle(crew.names(rivals, self)),
            None if course.ways.iter().any(|way| way.has(|what| what == Happening::Treasure)) => {
                self.why_ghost_lair()
            }
            None => self.why_ghost_quiet(),
        }
    }

    /// It tells of the most promising way, and hides no shortage on that or another.
    fn course_reason(
        self,
        course: &Preview,
        next: Option<&Preview>,
        race: &Race,
        ship: Seat,
        crew: &Crew,
    ) -> String {
        let has = |way: &Way, wanted| way.has(|what| what == wanted);
        let is_short = |way: &Way| way.has(|what| Trouble::Shortage.is(what));
        let promise = |way: &&Way| {
            (
                has(way, Happening::Finish),
                has(way, Happening::Treasure),
                !is_short(way),
                -race.island().to_go(way.end.place),
            )
        };
        let Some(way) = course.ways.iter().max_by_key(promise) else { return String::new() };

        let shortages = way.claims().filter_map(|claim| match claim.happening {
            Happening::Short { price, lost: 0 } => Some(self.why_short_empty(self.cargo(price))),
            Happening::Short { price, lost } => {
                Some(self.why_short(self.cargo(price), self.goods(price.good(), lost)))
            }
            _ => None,
        });
        let elsewhere = course.warning(Trouble::Shortage).filter(|_| !is_short(way));
        let avoids = |trouble| {
            course.doubt.is_none()
                && course.warning(trouble).is_none()
                && next.is_some_and(|next| next.warning(trouble).is_some())
        };
        let rivals = way.claims().find_map(|claim| match claim.happening {
            Happening::Battle(rivals) => Some(rivals),
            _ => None,
        });
        let [food, gold, powder] = Good::ALL.map(|good| self.goods(good, way.end.holds.total(good)));
        let gain = race.to_go(ship) - race.island().to_go(way.end.place);
        let is_only_way = course.ways.len() == 1;
        let merit = match rivals {
            _ if has(way, Happening::Finish) => self.why_finish(),
            _ if has(way, Happening::Treasure) => self.why_treasure(),
            Some(rivals) => self.why_battle(crew.names(rivals, self)),
            _ if avoids(Trouble::Shortage) => self.why_avoids_short(),
            _ if avoids(Trouble::Battle) => self.why_avoids_battle(),
            _ if gain > 0 && is_only_way => self.why_gains(gain, food, gold),
            _ if gain > 0 => self.why_can_gain(gain, food, gold),
            _ => self.why_stocks(food, gold, powder),
        };
        let sentences = shortages.chain([merit]).chain(self.warnings(elsewhere.copied().as_slice()));
        sentences.chain(course.doubt.map(|doubt| self.doubt(doubt))).collect::<Vec<_>>().join(" ")
    }
}
