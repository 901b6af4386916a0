//! An honour for each player of a finished game, from what everybody saw them do.

use crate::record::{Named, Record, named, stored_by_name};
use crate::rules::{Event, Face, Good, Heading, Race, Seat};

/// What a player can have done most of. The first are the most worth telling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    BattlesWon,
    /// The most gold aboard at any time.
    RichestHolds,
    /// The spaces of one fall-back.
    LongestFall,
    Lairs,
    Stars,
    PowderFired,
    GoldPaid,
    FoodEaten,
    CargoDumped,
    SailedBack,
    SailedAhead,
}

named!(Feat: BattlesWon "battles", RichestHolds "gold", LongestFall "fall", Lairs "lairs", Stars "stars",
    PowderFired "powder", GoldPaid "ports", FoodEaten "food", CargoDumped "dumped", SailedBack "back",
    SailedAhead "ahead");
stored_by_name!(Feat);

impl Feat {
    /// What `event` adds to the feats of the ship that acts in it.
    fn in_event(event: Event) -> Option<(Self, usize)> {
        Some(match event {
            Event::Won { .. } => (Self::BattlesWon, 1),
            Event::Found { .. } => (Self::Lairs, 1),
            Event::Threw { face: Face::Star, .. } => (Self::Stars, 1),
            Event::Fired { powder, .. } => (Self::PowderFired, powder.into()),
            Event::Paid { price, .. } if price.good() == Good::Gold => (Self::GoldPaid, price.count().into()),
            Event::Paid { price, .. } => (Self::FoodEaten, price.count().into()),
            Event::Dumped { cargo, .. } => (Self::CargoDumped, cargo.count().into()),
            Event::Sailed { route, .. } => {
                let feat = match route.heading {
                    Heading::Forward => Self::SailedAhead,
                    Heading::Backward => Self::SailedBack,
                    Heading::FallBack => Self::LongestFall,
                };
                (feat, route.length())
            }
            Event::FirstCaptain { .. }
            | Event::Reshuffled { .. }
            | Event::Drew { .. }
            | Event::Rolled { .. }
            | Event::DicePlaced { .. }
            | Event::Chose { .. }
            | Event::Revealed { .. }
            | Event::GhostStirs { .. }
            | Event::Loaded { .. }
            | Event::NotLoaded { .. }
            | Event::Finished { .. }
            | Event::Short { .. }
            | Event::Attacked { .. }
            | Event::Threw { .. }
            | Event::Sabre { .. }
            | Event::Tied { .. }
            | Event::Plundered { .. }
            | Event::Seized { .. }
            | Event::Cursed { .. }
            | Event::Spared { .. }
            | Event::Ended => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Honour {
    /// More than any other player.
    Most(Feat, usize),
    /// For one who leads in nothing: the spaces that they sailed ahead.
    Sailed(usize),
}

type Tally = [usize; Feat::SailedAhead as usize + 1];

/// By seat. No feat has two players who lead in it, so no honour for one is given twice.
pub fn honours(record: &Record) -> Vec<Honour> {
    let mut tallies = [Tally::default(); Seat::MOST];
    let mut count = |event: Event, race: &Race| {
        let Some(ship) = event.parties().0 else { return };
        let tally = &mut tallies[ship.index()];
        let gold = (Feat::RichestHolds, race[ship].holds.total(Good::Gold).into());
        for (feat, amount) in Feat::in_event(event).into_iter().chain([gold]) {
            let so_far = &mut tally[feat as usize];
            let is_a_peak = matches!(feat, Feat::RichestHolds | Feat::LongestFall);
            *so_far = if is_a_peak { amount.max(*so_far) } else { amount + *so_far };
        }
    };
    let mut game = record.replay(|_, event, race| count(event.seen_by(None), race));
    game.reveal_all(&mut |event: crate::rules::Unfiltered, race: &Race| count(event.seen_by(None), race));

    let tallies = &tallies[..record.players().len()];
    let honour = |own: &Tally| {
        let leads = |&feat: &Feat| {
            tallies.iter().filter(|tally| tally[feat as usize] >= own[feat as usize]).count() == 1
        };
        let feat = Feat::every().find(leads);
        feat.map_or(Honour::Sailed(own[Feat::SailedAhead as usize]), |feat| {
            Honour::Most(feat, own[feat as usize])
        })
    };
    tallies.iter().map(honour).collect()
}
