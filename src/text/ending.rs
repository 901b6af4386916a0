//! The honours at the end of a game.

use super::Text;
use crate::review::{Feat, Honour};

impl Text {
    pub fn feat(self, feat: Feat) -> String {
        match feat {
            Feat::BattlesWon => self.feat_battles(),
            Feat::RichestHolds => self.feat_gold(),
            Feat::LongestFall => self.feat_fall(),
            Feat::Lairs => self.feat_lairs(),
            Feat::Stars => self.feat_stars(),
            Feat::PowderFired => self.feat_powder(),
            Feat::GoldPaid => self.feat_ports(),
            Feat::FoodEaten => self.feat_food(),
            Feat::CargoDumped => self.feat_dumped(),
            Feat::SailedBack => self.feat_back(),
            Feat::SailedAhead => self.feat_ahead(),
        }
    }

    pub fn honour(self, honour: Honour) -> String {
        let (feat, n) = match honour {
            Honour::Most(feat, n) => (feat, n),
            Honour::Sailed(n) => return self.honour_sailed(n),
        };
        match feat {
            Feat::BattlesWon => self.honour_battles(n),
            Feat::RichestHolds => self.honour_gold(n),
            Feat::LongestFall => self.honour_fall(n),
            Feat::Lairs => self.honour_lairs(n),
            Feat::Stars => self.honour_stars(n),
            Feat::PowderFired => self.honour_powder(n),
            Feat::GoldPaid => self.honour_ports(n),
            Feat::FoodEaten => self.honour_food(n),
            Feat::CargoDumped => self.honour_dumped(n),
            Feat::SailedBack => self.honour_back(n),
            Feat::SailedAhead => self.honour_ahead(n),
        }
    }
}
