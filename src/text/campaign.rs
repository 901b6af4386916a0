//! The campaign and the coach in words.

use super::{Text, signed};
use crate::campaign::{Chapter, Goal, Idea, Standing};
use crate::review::Habit;

impl Text {
    pub fn chapter(self, chapter: Chapter) -> String {
        match chapter {
            Chapter::CastingOff => self.chapter_casting_off(),
            Chapter::Waters => self.chapter_waters(),
            Chapter::Battles => self.chapter_battles(),
            Chapter::Ship => self.chapter_ship(),
            Chapter::Tricks => self.chapter_tricks(),
            Chapter::Masters => self.chapter_masters(),
        }
    }

    /// The name of its stage, and what that teaches.
    pub fn idea(self, idea: Idea) -> (String, String) {
        match idea {
            Idea::Food => (self.stage_food(), self.idea_food()),
            Idea::Ports => (self.stage_ports(), self.idea_ports()),
            Idea::Gold => (self.stage_gold(), self.idea_gold()),
            Idea::Lairs => (self.stage_lairs(), self.idea_lairs()),
            Idea::Lanes => (self.stage_lanes(), self.idea_lanes()),
            Idea::Backward => (self.stage_backward(), self.idea_backward()),
            Idea::Powder => (self.stage_powder(), self.idea_powder()),
            Idea::Rewards => (self.stage_rewards(), self.idea_rewards()),
            Idea::Curses => (self.stage_curses(), self.idea_curses()),
            Idea::Holds => (self.stage_holds(), self.idea_holds()),
            Idea::Falling => (self.stage_falling(), self.idea_falling()),
            Idea::Dice => (self.stage_dice(), self.idea_dice()),
            Idea::Powers => (self.stage_powers(), self.idea_powers()),
            Idea::Ghost => (self.stage_ghost(), self.idea_ghost()),
            Idea::Finish => (self.stage_finish(), self.idea_finish()),
            Idea::Chase => (self.stage_chase(), self.idea_chase()),
            Idea::Crowd => (self.stage_crowd(), self.idea_crowd()),
            Idea::Unknown => (self.stage_unknown(), self.idea_unknown()),
        }
    }

    /// With its number.
    pub fn stage(self, idea: Idea) -> String {
        self.stage_title(idea.number(), self.idea(idea).0)
    }

    pub fn goal(self, goal: Goal) -> String {
        match goal {
            Goal::Place(1) => self.goal_win(),
            Goal::Place(place) => self.goal_place(place),
            Goal::Lead(points) => self.goal_lead(points),
            Goal::Score(points) => self.goal_score(points),
            Goal::Gold(gold) => self.goal_gold(gold),
            Goal::Lairs(count) => self.goal_lairs(count),
            Goal::LairAstern => self.goal_astern(),
            Goal::BattlesWon(count) => self.goal_battles(count),
            Goal::Finish => self.goal_finish(),
            Goal::NoCurse => self.goal_no_curse(),
            Goal::NoShortage => self.goal_no_short(),
            Goal::NoDump => self.goal_no_dump(),
            Goal::NoDefeat => self.goal_no_defeat(),
        }
    }

    /// A few words on where the person is with a goal.
    pub fn standing(self, Standing { goal, figure, is_met, is_settled }: Standing) -> String {
        match goal {
            Goal::Place(_) => self.stands_place(figure),
            Goal::Lead(_) if figure < 0 => self.stands_behind(-figure),
            Goal::Lead(_) => self.stands_ahead(figure),
            Goal::Score(all) | Goal::Gold(all) | Goal::Lairs(all) | Goal::BattlesWon(all)
                if !is_met || !is_settled =>
            {
                self.stands_count(signed(figure, ""), all)
            }
            Goal::LairAstern if !is_met => self.stands_count(figure, 1),
            Goal::Finish if !is_met => self.stands_to_go(figure),
            Goal::NoCurse if !is_met => self.stands_curses(figure),
            Goal::NoShortage if !is_met => self.stands_short(figure),
            Goal::NoDump if !is_met => self.stands_dumps(figure),
            Goal::NoDefeat if !is_met => self.stands_defeats(figure),
            Goal::Score(_)
            | Goal::Gold(_)
            | Goal::Lairs(_)
            | Goal::BattlesWon(_)
            | Goal::LairAstern
            | Goal::Finish
            | Goal::NoCurse
            | Goal::NoShortage
            | Goal::NoDump
            | Goal::NoDefeat => {
                if is_settled {
                    self.stands_done()
                } else {
                    self.stands_so_far()
                }
            }
        }
    }

    pub fn habit(self, habit: Habit) -> String {
        match habit {
            Habit::Food => self.habit_food(),
            Habit::Gold => self.habit_gold(),
            Habit::Course => self.habit_course(),
            Habit::Treasure => self.habit_treasure(),
            Habit::Battles => self.habit_battles(),
            Habit::Rewards => self.habit_rewards(),
            Habit::Holds => self.habit_holds(),
            Habit::Finishing => self.habit_finishing(),
        }
    }
}
