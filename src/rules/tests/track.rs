//! Distances on the track.

use super::*;

fn place(space: usize, lap: i16) -> Place {
    Place { space: Space::new(space).unwrap(), lap }
}

fn left_after(island: &Island, from: Place, pips: usize) -> impl Iterator<Item = i32> {
    let stops = island.stops_ahead(from, Die::new(pips).unwrap());
    stops.iter().map(move |space| island.to_go(from.after(space, Heading::Forward)))
}

fn saved(json: &str) -> Race {
    crate::record::read(json).unwrap().game().race
}

#[test]
fn the_shortest_lap_has_32_spaces_and_none_are_left_at_the_finish() {
    let places = [place(0, -1), place(49, -1), place(0, 0), place(7, 0), place(49, 0), place(0, 1)];
    assert_eq!(places.map(|place| Island::printed().to_go(place)), [64, 33, 32, 29, 1, 0]);
}

#[test]
fn from_every_place_the_best_step_forward_leaves_one_space_less() {
    for island in Island::all() {
        for from in (-2..=0).flat_map(|lap| island.spaces().iter().map(move |space| Place { space, lap })) {
            assert_eq!(left_after(island, from, 1).min(), Some(island.to_go(from) - 1), "{from:?}");
        }
    }
}

#[test]
fn six_ahead_from_behind_the_start_gains_six_spaces() {
    let john = saved(include_str!("../../../tests/faults/lap-distance.json"))[seat(2)].place;
    assert_eq!((john, Island::printed().to_go(john)), (place(44, -1), 38));
    assert!(left_after(Island::printed(), john, 6).eq([32]));
}

#[test]
fn a_ship_that_is_home_has_nothing_to_go() {
    let race = saved(include_str!("../../../tests/faults/lap-distance-finished.json"));
    assert_eq!(race.to_go(seat(0)), 0);
}

#[test]
fn the_lanes_are_those_of_the_board() {
    let island = Island::printed();
    let on = |lane| {
        island.spaces().iter().filter(move |&space| island.lane(space) == Some(lane)).map(Space::index)
    };
    assert!(on(Lane::Outer).eq((7..=12).chain(20..=25).chain(33..=38)));
    assert!(on(Lane::Inner).eq([13, 14, 26, 27, 39, 40]));
}
