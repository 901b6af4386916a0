//! A hint in words: the admiral's options, and what sets the best apart.

use super::{Crew, Text, signed};
use crate::bots::Plan;
use crate::rules::{Die, Good, Race, Step};
use crate::seat::{Merit, Reason};

impl Text {
    /// An advised option, for somebody who has the dice lying as `dice`.
    pub fn advised(self, plan: Plan, dice: [Die; 2], race: &Race, crew: &Crew) -> String {
        let words = self.plan(plan, race, crew);
        let Step::Morning(die) = plan.step else { return words };
        if die != dice[0] {
            self.plan_swap_first(words)
        } else if die != race.dice[0] {
            self.plan_swapped(words)
        } else {
            words
        }
    }

    /// A forecast is never a certainty.
    pub fn forecast(self, chance: f32) -> String {
        self.percent(self.decimal(100.0 * chance.clamp(0.001, 0.999), ""))
    }

    /// Two sentences at most: the plan, and the fact behind it. A shortage is never hidden, and takes the plan's place.
    pub fn reason(self, reason: &Reason, crew: &Crew) -> String {
        let merit = self.merit(reason.merit, crew);
        match reason.runs_short {
            Some(true) => format!("{} {merit}", self.why_short()),
            Some(false) => format!("{merit} {}", self.why_short_way()),
            None => self.aim(reason.merit).map_or_else(|| merit.clone(), |aim| format!("{aim} {merit}")),
        }
    }

    /// What the option is for.
    fn aim(self, merit: Merit) -> Option<String> {
        Some(match merit {
            Merit::AboutEqual | Merit::ShowsLater => return None,
            Merit::Finishes => self.aim_finish(),
            Merit::RacesOn => self.aim_race_on(),
            Merit::Pays(_) => self.aim_pay(),
            Merit::FindsTreasure | Merit::Seizes(..) | Merit::Hoards(..) => self.aim_treasure(),
            Merit::SparesTreasure => self.aim_spare(),
            Merit::Attacks(_) | Merit::Weaker(..) => self.aim_attack(),
            Merit::AvoidsBattle(_) => self.aim_avoid(),
            Merit::KeepsCargo | Merit::Keeps(_) | Merit::MakesRoom(_) | Merit::LeavesLittle(..) => {
                self.aim_holds()
            }
            Merit::Provides(..) | Merit::Safer(..) | Merit::NearsTreasure | Merit::SavesCard => {
                self.aim_next()
            }
            Merit::More(Good::Gold, _) | Merit::Richer(..) => self.aim_gold(),
            Merit::More(Good::Food, _) => self.aim_food(),
            Merit::More(Good::Powder, _) | Merit::SavesPowder(_) => self.aim_powder(),
            Merit::Plunders(..) => self.aim_cargo(),
            Merit::Further(_) => self.aim_ahead(),
            Merit::Scores(_) => self.aim_points(),
            Merit::Odds(..) => self.aim_win(),
            Merit::Risks(..) | Merit::CannotLose(_) | Merit::RisksNoCurse | Merit::Spreads(..) => {
                self.aim_safe()
            }
            Merit::Haunts(_) | Merit::LeavesAlone(_) => self.aim_steer(),
            Merit::Curses(..) => self.aim_curse(),
        })
    }

    fn merit(self, merit: Merit, crew: &Crew) -> String {
        let name = |seat| crew.name(seat);
        match merit {
            Merit::AboutEqual => self.why_equal(),
            Merit::ShowsLater => self.why_later(),
            Merit::Finishes => self.why_finish(),
            Merit::RacesOn => self.why_races_on(),
            Merit::Pays(Good::Gold) => self.why_pays_gold(),
            Merit::Pays(_) => self.why_pays_food(),
            Merit::FindsTreasure => self.why_treasure(),
            Merit::SparesTreasure => self.why_spares(),
            Merit::Attacks(rivals) => self.why_battle(crew.names(rivals, self)),
            Merit::AvoidsBattle(rivals) => self.why_avoids_battle(crew.names(rivals, self)),
            Merit::KeepsCargo => self.why_keeps_cargo(),
            Merit::Provides(price, left) if price.good() == Good::Gold => {
                self.why_for_port(self.cargo(price), left)
            }
            Merit::Provides(price, left) => self.why_for_sea(self.cargo(price), left),
            Merit::More(Good::Gold, count) => self.why_more_gold(count),
            Merit::More(Good::Food, count) => self.why_more_food(count),
            Merit::More(Good::Powder, count) => self.why_more_powder(count),
            Merit::Further(spaces) => self.why_further(spaces),
            Merit::Scores(points) => self.why_scores(points),
            Merit::NearsTreasure => self.why_nears(),
            Merit::Safer(own, other) => self.why_safer(own, other),
            Merit::SavesCard => self.why_saves_card(),
            Merit::Weaker(target, other) => self.why_weaker(name(target), name(other)),
            Merit::Richer(target, other) => self.why_richer(name(target), name(other)),
            Merit::Hoards(target, other) => self.why_hoards(name(target), name(other)),
            Merit::Odds(own, other) => self.why_odds(self.share(own), self.share(other)),
            Merit::Risks(own, other) => self.why_risks(self.share(own), self.share(other)),
            Merit::CannotLose(other) => self.why_cannot_lose(self.share(other)),
            Merit::SavesPowder(count) => self.why_saves_powder(self.powder(count)),
            Merit::Plunders(good, count, loser) => self.why_plunders(self.goods(good, count), name(loser)),
            Merit::Seizes(Some(power), loser) => self.why_power(name(loser), self.treasure(power)),
            Merit::Seizes(None, loser) => self.why_hidden(name(loser)),
            Merit::Curses(curse, loser) => self.why_curse(signed(curse.points(), ""), name(loser)),
            Merit::RisksNoCurse => self.why_no_curse(),
            Merit::Keeps(cargo) => self.why_keeps(self.cargo(cargo)),
            Merit::MakesRoom(_) => self.why_room(),
            Merit::Spreads(fullest, other) => self.why_spreads(self.cargo(fullest), other),
            Merit::LeavesLittle(smallest, other) => self.why_little(self.cargo(smallest), other),
            Merit::Haunts(player) => self.why_haunts(name(player)),
            Merit::LeavesAlone(player) => self.why_leaves(name(player)),
        }
    }

    /// What dice and cards brought above their expectation, in chances to win.
    pub fn luck(self, luck: f32) -> String {
        match luck {
            ..-0.3 => self.luck_very_bad(),
            ..-0.1 => self.luck_bad(),
            ..0.1 => self.luck_even(),
            ..0.3 => self.luck_good(),
            _ => self.luck_very_good(),
        }
    }

    /// A choice that gave away this much of the chance to win.
    pub fn fault_of(self, cost: f32) -> String {
        match cost {
            ..0.04 => self.cost_small(),
            ..0.1 => self.cost_middling(),
            _ => self.cost_large(),
        }
    }
}
