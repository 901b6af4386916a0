//! What the table teaches.

use super::Text;
use crate::saves::Subject;

impl Text {
    pub fn subject(self, subject: Subject) -> String {
        match subject {
            Subject::Goal => self.subject_goal(),
            Subject::Dice => self.subject_dice(),
            Subject::Card => self.subject_card(),
            Subject::Holds => self.subject_holds(),
            Subject::Price => self.subject_price(),
            Subject::Shortage => self.subject_shortage(),
            Subject::Battle => self.subject_battle(),
            Subject::FullHolds => self.subject_full_holds(),
            Subject::Lair => self.subject_lair(),
            Subject::Treasure => self.subject_treasure(),
        }
    }

    pub fn lesson(self, subject: Subject) -> String {
        match subject {
            Subject::Goal => self.teach_goal(),
            Subject::Dice => self.teach_dice(),
            Subject::Card => self.teach_card(),
            Subject::Holds => self.teach_holds(),
            Subject::Price => self.teach_price(),
            Subject::Shortage => self.teach_shortage(),
            Subject::Battle => self.teach_battle(),
            Subject::FullHolds => self.teach_full_holds(),
            Subject::Lair => self.teach_lair(),
            Subject::Treasure => self.teach_treasure(),
        }
    }
}
