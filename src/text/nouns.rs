//! Names for the things of the game, and numbers as each language writes them.

use super::Text;
use crate::record::{Colour, Level};
use crate::rules::{
    Action, Card, Cargo, Die, Face, Good, HeadStart, Hold, Lane, Odds, Phase, Site, Space, Track, Treasure,
};

/// A number with a true minus sign, and with `plus` before it if it is above zero.
pub fn signed(number: i32, plus: &str) -> String {
    let sign = match number {
        ..0 => "−",
        0 => "",
        1.. => plus,
    };
    format!("{sign}{}", number.unsigned_abs())
}

impl Text {
    pub fn list(self, mut items: Vec<String>) -> String {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { self.and(items.join(", "), last) }
    }

    /// A chance between 0 and 1, in whole percent. Only what is certain reads as 0 or 100.
    pub fn chance(self, chance: f32) -> String {
        let percent = (100.0 * chance).round() as u8;
        self.percent(percent.clamp(u8::from(chance > 0.0), 100 - u8::from(chance < 1.0)))
    }

    /// A part of [`Odds`], in whole percent.
    pub fn share(self, odds: u16) -> String {
        self.chance(f32::from(odds) / f32::from(Odds::WHOLE))
    }

    /// A number to one decimal place, as [`signed`] writes it.
    pub fn decimal(self, number: f32, plus: &str) -> String {
        let mut tenths = signed((10.0 * number).round() as i32, plus);
        let last = tenths.pop().unwrap_or('0');
        let zero = if tenths.ends_with(|letter: char| letter.is_ascii_digit()) { "" } else { "0" };
        format!("{tenths}{zero}{}{last}", self.decimal_point())
    }

    pub fn goods(self, good: Good, count: u8) -> String {
        match good {
            Good::Food => self.food(count),
            Good::Gold => self.gold(count),
            Good::Powder => self.powder(count),
        }
    }

    pub fn cargo(self, cargo: Cargo) -> String {
        self.goods(cargo.good(), cargo.count())
    }

    pub fn hold(self, hold: Hold, cargo: Option<Cargo>) -> String {
        let number = hold.index() + 1;
        cargo.map_or_else(|| self.hold_empty(number), |cargo| self.hold_laden(number, self.cargo(cargo)))
    }

    pub fn action_word(self, action: Action) -> String {
        match action {
            Action::Forward => self.word_forward(),
            Action::Backward => self.word_backward(),
            Action::Load(Good::Food) => self.word_food(),
            Action::Load(Good::Gold) => self.word_gold(),
            Action::Load(Good::Powder) => self.word_powder(),
        }
    }

    /// What a card does, with these dice if there are any.
    pub fn card_name(self, card: Card, dice: Option<[Die; 2]>) -> String {
        let [morning, evening] = Phase::BOTH.map(|phase| {
            match (card.action(phase), dice.map(|dice| dice[phase as usize].pips())) {
                (action, None) => self.action_word(action),
                (Action::Forward, Some(pips)) => self.move_forward(pips),
                (Action::Backward, Some(pips)) => self.move_backward(pips),
                (Action::Load(good), Some(pips)) => self.goods(good, pips),
            }
        });
        self.card(morning, evening)
    }

    pub fn phase(self, phase: Phase) -> String {
        match phase {
            Phase::Morning => self.morning(),
            Phase::Evening => self.evening(),
        }
    }

    pub fn face(self, face: Face) -> String {
        face.pips().map_or_else(|| self.star(), |pips| pips.to_string())
    }

    pub fn treasure(self, treasure: Treasure) -> String {
        match treasure {
            Treasure::Map => self.power_map(),
            Treasure::Sabre => self.power_sabre(),
            Treasure::Beth => self.power_beth(),
            Treasure::SixthHold => self.power_hold(),
            Treasure::Plus3 | Treasure::Plus5 | Treasure::Plus7 => {
                self.riches(signed(treasure.points(), "+"))
            }
            Treasure::Minus2 | Treasure::Minus3 | Treasure::Minus4 => {
                self.curse(signed(treasure.points(), "+"))
            }
        }
    }

    pub fn what_it_does(self, treasure: Treasure) -> String {
        match treasure {
            Treasure::Map => self.power_map_does(),
            Treasure::Sabre => self.power_sabre_does(),
            Treasure::Beth => self.power_beth_does(),
            Treasure::SixthHold => self.power_hold_does(),
            Treasure::Plus3
            | Treasure::Plus5
            | Treasure::Plus7
            | Treasure::Minus2
            | Treasure::Minus3
            | Treasure::Minus4 => self.about_face_down(),
        }
    }

    pub fn site(self, track: &Track, space: Space) -> String {
        match track.site(space) {
            Site::Harbour => track.island.data.harbour.into(),
            Site::Sea(_) => self.site_sea(),
            Site::Port(_) => self.site_port(),
            Site::Lair => self.site_lair(),
        }
    }

    /// The kind of space, with its price.
    pub fn space(self, track: &Track, space: Space) -> String {
        let site = self.site(track, space);
        track.price(space).map_or(site.clone(), |price| format!("{site} ({})", self.cargo(price)))
    }

    pub fn head_start_step(self, head_start: HeadStart) -> String {
        match head_start.tokens() {
            0 => self.head_start_none(),
            tokens => self.head_start_of(tokens),
        }
    }

    pub fn lane(self, lane: Lane) -> String {
        match lane {
            Lane::Outer => self.lane_outer(),
            Lane::Inner => self.lane_inner(),
        }
    }

    pub fn level(self, level: Option<Level>) -> String {
        match level {
            None => self.level_person(),
            Some(Level::Deckhand) => self.level_deckhand(),
            Some(Level::Mate) => self.level_mate(),
            Some(Level::Admiral) => self.level_admiral(),
        }
    }

    pub fn colour(self, colour: Colour) -> String {
        match colour {
            Colour::Red => self.colour_red(),
            Colour::Yellow => self.colour_yellow(),
            Colour::Blue => self.colour_blue(),
            Colour::Green => self.colour_green(),
            Colour::Purple => self.colour_purple(),
            Colour::Black => self.colour_black(),
        }
    }
}
