//! The six named rivals: what they are called, and what they say.

use super::{Name, Text};
use crate::record::Style;

/// A moment at which a rival speaks up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Victory,
    Defeat,
    Treasure,
    Finish,
    Shortage,
}

/// It is the same in every language, as it goes into records.
pub fn rival_name(style: Style) -> &'static str {
    match style {
        Style::Fighter => "Bruna",
        Style::Hunter => "Pico",
        Style::Miser => "Silas",
        Style::Runner => "Zeno",
        Style::Gunner => "Gaspar",
        Style::Cook => "Mabel",
    }
}

impl Text {
    pub fn style(self, style: Style) -> String {
        match style {
            Style::Fighter => self.style_fighter(),
            Style::Hunter => self.style_hunter(),
            Style::Miser => self.style_miser(),
            Style::Runner => self.style_runner(),
            Style::Gunner => self.style_gunner(),
            Style::Cook => self.style_cook(),
        }
    }

    /// One sentence on how the rival of this name plays.
    pub fn how_it_plays(self, style: Style, name: &Name) -> String {
        match style {
            Style::Fighter => self.plays_fighter(name),
            Style::Hunter => self.plays_hunter(name),
            Style::Miser => self.plays_miser(name),
            Style::Runner => self.plays_runner(name),
            Style::Gunner => self.plays_gunner(name),
            Style::Cook => self.plays_cook(name),
        }
    }

    /// No line tells what a face-down treasure is.
    pub fn quip(self, style: Style, occasion: Occasion) -> String {
        let lines: [fn(Self) -> String; 5] = match style {
            Style::Fighter => [
                Self::fighter_victory,
                Self::fighter_defeat,
                Self::fighter_treasure,
                Self::fighter_finish,
                Self::fighter_short,
            ],
            Style::Hunter => [
                Self::hunter_victory,
                Self::hunter_defeat,
                Self::hunter_treasure,
                Self::hunter_finish,
                Self::hunter_short,
            ],
            Style::Miser => [
                Self::miser_victory,
                Self::miser_defeat,
                Self::miser_treasure,
                Self::miser_finish,
                Self::miser_short,
            ],
            Style::Runner => [
                Self::runner_victory,
                Self::runner_defeat,
                Self::runner_treasure,
                Self::runner_finish,
                Self::runner_short,
            ],
            Style::Gunner => [
                Self::gunner_victory,
                Self::gunner_defeat,
                Self::gunner_treasure,
                Self::gunner_finish,
                Self::gunner_short,
            ],
            Style::Cook => [
                Self::cook_victory,
                Self::cook_defeat,
                Self::cook_treasure,
                Self::cook_finish,
                Self::cook_short,
            ],
        };
        lines[occasion as usize](self)
    }
}
