//! Any track in the terms of the printed one, which is all that the shipped weights have seen.

use crate::rules::{Island, Lane, Place, Race};

/// The network has an input for each space of the printed island.
pub(super) const TRAINED_SPACES: i32 = 50;

/// The printed space that stands in for `place`: on another island, one that is as far from the finish.
pub(super) fn trained_space(race: &Race, place: Place) -> i32 {
    let (island, printed) = (race.island(), Island::printed());
    let is_alike = |&space: &_| {
        printed.to_go(Place { space, lap: 0 }) == island.to_go(place)
            && printed.lane(space) != Some(Lane::Outer)
    };
    match place.lap {
        ..0 => -1,
        1.. => TRAINED_SPACES,
        0 if island == printed => place.space.index() as i32,
        0 => printed.spaces().iter().find(is_alike).map_or(0, |space| space.index() as i32),
    }
}

/// The distance to the finish as the weights learned it, with a lap six spaces too long: a ship at the
/// finish has −6 to go. New weights should be trained on [`Island::to_go`] itself.
pub(super) fn trained_to_go(race: &Race, place: Place) -> i32 {
    race.island().to_go(place) - 6 * i32::from(place.lap)
}
