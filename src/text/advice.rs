//! Options in words: what each one is, what it would bring, and why the admiral likes it.

use super::{Crew, Language};
use crate::bots::Plan;
use crate::rules::{Awaiting, Good, Heading, Hold, Loot, Race, Seat, Space, Step, View};
use crate::table::{Happening, Preview, battle_odds};

impl Language {
    pub fn happening(self, happening: Happening, crew: &Crew) -> String {
        match happening {
            Happening::FallBack => self.will_fall_back(),
            Happening::Battle(rivals) => self.will_battle(crew.names(rivals, self)),
            Happening::Pay(price) => self.will_pay(self.cargo(price)),
            Happening::Short { good, missing } => self.will_be_short(self.goods(good, missing)),
            Happening::Treasure => self.will_find(),
            Happening::Finish => self.will_finish(),
            Happening::Free => self.will_be_free(),
            Happening::Overboard => self.will_dump(),
            Happening::Load(cargo) => self.will_load(self.cargo(cargo)),
            Happening::NoRoom(cargo) => self.will_not_load(self.cargo(cargo)),
        }
    }

    /// The way to `space`, one of the landings of the awaited move: its lane, and for the Ghost Ship
    /// its direction.
    pub fn way(self, race: &Race, space: Space) -> String {
        let heading = race.heading_to(space);
        let direction =
            if heading == Heading::Forward { self.heading_forward() } else { self.heading_backward() };
        let forks =
            race.landings().iter().filter(|&other| race.heading_to(other) == heading).nth(1).is_some();
        let lane = race.mover().place.space.route(space, heading).iter().rev().find_map(|space| space.lane());
        match lane.filter(|_| forks).map(|lane| self.lane(lane)) {
            Some(lane) if race.awaiting == (Awaiting::Sail { heading: None }) => {
                format!("{direction} · {lane}")
            }
            Some(lane) => lane,
            None => direction,
        }
    }

    /// An option that `race` offers, in a few words.
    pub fn plan(self, plan: Plan, race: &Race, crew: &Crew) -> String {
        let cargo_of = |ship: Seat, hold: Hold| {
            race[ship].holds.get(hold).map(|cargo| self.cargo(cargo)).unwrap_or_default()
        };
        match (race.awaiting, plan.step, plan.card) {
            (_, Step::Morning(die), Some(card)) => self.card_name(card, Some(race.dice_with(die))),
            (_, Step::Play(card), _) => self.card_name(card, Some(race.dice)),
            (_, Step::Sail(space), _) => self.plan_sail(self.way(race, space), self.space(space)),
            (_, Step::Attack(ship), _) => self.do_attack(&crew[ship].name),
            (_, Step::Powder(split), _) => self.plan_powder(self.powder(split.total())),
            (_, Step::Sabre(true), _) => self.pick_again(),
            (_, Step::Sabre(false), _) => self.pick_keep(),
            (Awaiting::Loot { loser, .. }, Step::Loot(Loot::Hold(hold)), _) => {
                self.do_take(cargo_of(loser, hold))
            }
            (_, Step::Loot(Loot::Power(power)), _) => self.do_take(self.treasure(power)),
            (_, Step::Loot(Loot::Hidden), _) => self.do_take_hidden(),
            (_, Step::Loot(Loot::Give(curse)), _) => {
                format!("{} ({})", self.do_curse(), super::signed(curse.points(), ""))
            }
            (_, Step::Loot(Loot::Nothing), _) => self.do_take_nothing(),
            (Awaiting::Dump { ship, .. }, Step::Dump(hold), _) => self.do_dump(cargo_of(ship, hold)),
            (Awaiting::Pay { price }, Step::Pay(split), _) => {
                let left =
                    race.mover().holds.minus(split).of(price.good()).map(|(_, cargo)| self.cargo(cargo));
                self.plan_pay(self.list(left.collect()))
            }
            _ => String::new(),
        }
    }

    /// What speaks for `best`, drawn from what it does, and from what the `next_best` would.
    pub fn reason(self, best: Plan, next_best: Option<Plan>, view: &View, crew: &Crew) -> String {
        let race = view.race();
        let foe = race.battle.zip(race.acting_ship()).map(|(battle, ship)| battle.foe_of(ship).ship);
        let foe_name = foe.map_or("", |foe| &crew[foe].name);
        match best.step {
            Step::Attack(ship) => {
                let holds = race[ship].holds;
                self.why_target(
                    &crew[ship].name,
                    self.powder(holds.total(Good::Powder)),
                    self.gold(holds.total(Good::Gold)),
                )
            }
            Step::Powder(_) | Step::Sabre(_) => {
                let worst = battle_odds(race, best.step).into_iter().map(|(_, odds)| odds.win).min();
                self.why_odds(self.share(worst.unwrap_or(0)))
            }
            Step::Loot(Loot::Hold(hold)) => match foe.and_then(|foe| race[foe].holds.get(hold)) {
                Some(cargo) if cargo.good() == Good::Gold && race.ghost().is_none() => {
                    self.why_gold(foe_name)
                }
                _ => self.why_goods(foe_name),
            },
            Step::Loot(Loot::Power(power)) => self.what_it_does(power),
            Step::Loot(Loot::Hidden) => self.why_hidden(),
            Step::Loot(Loot::Give(_)) => self.why_curse(foe_name),
            Step::Loot(Loot::Nothing) => self.why_nothing(),
            Step::Dump(_) => self.why_dump(),
            Step::Pay(split) => self.why_pay(race.mover().holds.minus(split).empty_count()),
            _ => self.course_reason(
                &Preview::of(view, best),
                next_best.map(|plan| Preview::of(view, plan)),
                view,
                crew,
            ),
        }
    }

    fn course_reason(self, course: &Preview, other: Option<Preview>, view: &View, crew: &Crew) -> String {
        let race = view.race();
        let before = &race[race.acting_ship().unwrap_or(view.seat())];
        let avoids = |trouble: fn(Happening) -> bool| {
            !course.has(trouble) && other.as_ref().is_some_and(|other| other.has(trouble))
        };
        let rivals = course.happenings().find_map(|happening| {
            if let Happening::Battle(rivals) = happening { Some(rivals) } else { None }
        });
        let after = course.endings.iter().min_by_key(|ship| ship.place.to_go()).unwrap_or(before);
        let [food, gold, powder] = Good::ALL.map(|good| self.goods(good, after.holds.total(good)));
        let gain = before.place.to_go() - after.place.to_go();
        if course.has(|happening| happening == Happening::Finish) {
            self.why_finish()
        } else if course.has(|happening| happening == Happening::Treasure) {
            self.why_treasure()
        } else if let Some(rivals) = rivals {
            self.why_battle(crew.names(rivals, self), self.powder(before.holds.total(Good::Powder)))
        } else if avoids(Happening::is_shortage) {
            self.why_avoids_short()
        } else if avoids(Happening::is_battle) {
            self.why_avoids_battle()
        } else if gain > 0 {
            self.why_gains(gain, food, gold)
        } else {
            self.why_stocks(food, gold, powder)
        }
    }
}
