//! A preview in words. What is not certain never reads as if it were.

use super::{Crew, Text};
use crate::rules::{Lane, Phase};
use crate::seat::{Claim, Doubt, Gist, Happening, Point, Preview, Trouble, Warning};

impl Text {
    /// A preview's one line. It trails off if there is more to know.
    pub fn gist(self, preview: &Preview, crew: &Crew) -> String {
        let Gist { points, is_whole } = Gist::of(preview);
        let mut sentences = Vec::new();
        for point in points {
            let words = self.point(point, crew);
            // What may happen in the morning and again in the evening is said once.
            let is_possible = matches!(point, Point::Always(claim) if claim.is_in_doubt());
            if !(is_possible && sentences.contains(&words)) {
                sentences.push(words);
            }
        }
        if !is_whole {
            sentences.push(if sentences.is_empty() { self.will_depend() } else { "…".into() });
        } else if sentences.is_empty() {
            sentences.push(sentence(self.will_be_free()));
        }
        sentences.join(" ")
    }

    fn point(self, point: Point, crew: &Crew) -> String {
        let in_short = |claim: Claim| {
            let Happening::Short { price, .. } = claim.happening else { return self.claim(claim, crew) };
            let price = self.cargo(price);
            if claim.is_in_doubt() { self.may_not_pay(price) } else { self.will_not_pay(price) }
        };
        match point {
            Point::Always(claim) => sentence(in_short(claim)),
            Point::OnLane(lane, claim) => self.warn_when(self.lane(lane), sentence(in_short(claim))),
            Point::Warning(warning) => self.bare_warning(warning),
        }
    }

    /// One thing that happens, in a few words.
    pub fn claim(self, claim: Claim, crew: &Crew) -> String {
        self.hedged(claim, self.happening(claim.happening, crew))
    }

    fn hedged(self, claim: Claim, words: String) -> String {
        if claim.is_in_doubt() {
            self.will_maybe(words.trim_end_matches(['!', '\u{a0}', '\u{202f}']))
        } else {
            words
        }
    }

    fn happening(self, happening: Happening, crew: &Crew) -> String {
        match happening {
            Happening::FallBack => self.will_fall_back(),
            Happening::Battle(rivals) => self.will_battle(crew.names(rivals, self)),
            Happening::Pay(price) => self.will_pay(self.cargo(price)),
            Happening::Short { price, lost } => {
                self.will_be_short(self.goods(price.good(), price.count() - lost))
            }
            Happening::Treasure => self.will_find(),
            Happening::Finish => self.will_finish(),
            Happening::NoEvening => self.will_drop_evening(),
            Happening::Free => self.will_be_free(),
            Happening::Overboard => self.will_dump(),
            Happening::Load(cargo) => self.will_load(self.cargo(cargo)),
            Happening::NoRoom(cargo) => self.will_not_load(self.cargo(cargo)),
        }
    }

    /// When, where and how surely.
    /// Warnings that follow each other in one place name it once.
    pub fn warnings(self, warnings: &[Warning]) -> Vec<String> {
        let places = warnings.chunk_by(|a, b| (a.phase, a.lane) == (b.phase, b.lane));
        places.map(|warnings| self.warnings_in_one_place(warnings)).collect()
    }

    fn warnings_in_one_place(self, warnings: &[Warning]) -> String {
        let what = warnings.iter().map(|&warning| self.bare_warning(warning)).collect::<Vec<_>>().join(" ");
        let Warning { phase, lane, .. } = warnings[0];
        let when = phase.map_or_else(|| self.warn_either_phase(), |phase| self.phase(phase));
        match lane {
            Some(lane) => self.warn_on_lane(when, self.lane(lane), what),
            None => self.warn_when(when, what),
        }
    }

    /// With no word of when or where.
    fn bare_warning(self, warning: Warning) -> String {
        match (warning.trouble, warning.is_certain) {
            (Trouble::Battle, true) => self.warn_battle(),
            (Trouble::Battle, false) => self.warn_battle_maybe(),
            (Trouble::Shortage, true) => self.warn_short(),
            (Trouble::Shortage, false) => self.warn_short_maybe(),
            (Trouble::Overboard, true) => self.warn_overboard(),
            (Trouble::Overboard, false) => self.warn_overboard_maybe(),
        }
    }

    pub fn doubt(self, doubt: Doubt) -> String {
        match doubt {
            Doubt::EarlierShips => self.doubt_earlier(),
            Doubt::Battle => self.doubt_battle(),
            Doubt::Treasure => self.doubt_treasure(),
        }
    }

    /// The warnings of a selected card, and what could change it.
    pub fn outlook(self, preview: &Preview) -> String {
        let mut sentences = self.warnings(&preview.warnings);
        sentences.extend(preview.doubt.map(|doubt| self.doubt(doubt)));
        if sentences.is_empty() { self.warn_none() } else { sentences.join(" ") }
    }

    /// The lanes of a branch, such as "Morning: Outer lane".
    pub fn lanes(self, lanes: [Option<Lane>; 2]) -> Vec<String> {
        let at = |phase| Some(self.warn_when(self.phase(phase), self.lane(lanes[phase as usize]?)));
        Phase::BOTH.into_iter().filter_map(at).collect()
    }
}

fn sentence(words: String) -> String {
    if words.ends_with('!') { words } else { words + "." }
}
