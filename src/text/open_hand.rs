//! The cards of a hand that is open at a station, in words.

use super::Text;
use crate::rules::{Action, Card, Die, Phase, Site, Space, Track};
use crate::seat::{Claim, Happening, Outcome, Preview};

/// A card has room for no more landings in one half of the day.
const MOST_LANDINGS: usize = 2;

/// One half of a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HalfDay {
    pub action: String,
    /// One of them will happen.
    pub outcomes: Vec<Told>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Told {
    pub landing: Option<Space>,
    pub words: String,
    pub is_certain_harm: bool,
}

impl Text {
    pub fn half_day(
        self,
        card: Card,
        phase: Phase,
        dice: Option<[Die; 2]>,
        preview: Option<&Preview>,
    ) -> HalfDay {
        let action = match (card.action(phase), dice.map(|dice| dice[phase as usize].pips())) {
            (Action::Load(_), None) => self.hand_load(self.action_word(card.action(phase))),
            (Action::Load(good), Some(pips)) => self.hand_load(self.goods(good, pips)),
            (Action::Forward, None) => self.word_forward(),
            (Action::Forward, Some(pips)) => self.move_forward(pips),
            (Action::Backward, None) => self.word_backward(),
            (Action::Backward, Some(pips)) => self.move_backward(pips),
        };
        HalfDay { action, outcomes: preview.map(|preview| self.outcomes(preview, phase)).unwrap_or_default() }
    }

    fn outcomes(self, preview: &Preview, phase: Phase) -> Vec<Told> {
        let mut told: Vec<Told> = Vec::new();
        let outcomes = preview.outcomes(phase);
        let may_be_short = outcomes.iter().flat_map(|outcome| &outcome.claims).any(is_shortage);
        // Where there are several landings, their tokens must do.
        let names_the_site = outcomes.len() == 1;
        for Outcome { landing, claims, is_certain_harm } in outcomes {
            let claims: Vec<_> = claims.into_iter().filter_map(|claim| self.in_brief(claim)).collect();
            let words = claims.join(", ");
            let words = match landing.filter(|_| names_the_site) {
                Some(space) => self.hand_at(self.site_in_brief(&preview.track, space), words),
                None => words,
            };
            if told.iter().all(|known| known.words != words) {
                told.push(Told { landing, words, is_certain_harm });
            }
        }
        if told.len() > MOST_LANDINGS {
            let words = if may_be_short { self.hand_lanes_short() } else { self.hand_lanes() };
            return vec![Told {
                landing: None,
                words,
                is_certain_harm: told.iter().all(|told| told.is_certain_harm),
            }];
        }
        told
    }

    fn site_in_brief(self, track: &Track, space: Space) -> String {
        match track.site(space) {
            Site::Harbour => self.site(track, space),
            Site::Sea(_) => self.hand_sea(),
            Site::Port(_) => self.hand_port(),
            Site::Lair => self.hand_lair(),
        }
    }

    fn in_brief(self, claim: Claim) -> Option<String> {
        let words = match claim.happening {
            Happening::Battle(_) => self.hand_battle(),
            Happening::Pay(price) => self.hand_pay(self.cargo(price)),
            Happening::Short { price, .. } => self.hand_short(self.cargo(price)),
            Happening::Treasure => self.hand_treasure(),
            Happening::Finish => self.hand_finish(),
            Happening::NoEvening => self.hand_no_evening(),
            Happening::Free => self.hand_free(),
            Happening::Overboard => self.hand_dump(),
            Happening::NoRoom(_) => self.hand_no_room(),
            Happening::FallBack | Happening::Load(_) => return None,
        };
        Some(if claim.is_in_doubt() { self.hand_maybe(words) } else { words })
    }
}

fn is_shortage(claim: &Claim) -> bool {
    matches!(claim.happening, Happening::Short { .. })
}
