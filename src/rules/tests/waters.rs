//! Tortuga, shuffled waters and head starts.

use super::*;

fn tortuga() -> &'static Island {
    Island::named("tortuga").unwrap()
}

fn game_on(track: Track) -> Game {
    Game::new(2, Options { ghost_ship: false, track, ..Options::default() }).unwrap()
}

/// Tortuga, with what is on these pairs of spaces swapped.
fn swapped(pairs: &[(usize, usize)]) -> Track {
    let mut sites: Vec<_> = Track::printed(tortuga()).sites().collect();
    for &(one, other) in pairs.iter() {
        sites.swap(one - 1, other - 1);
    }
    Track::dealt(tortuga(), &sites).unwrap()
}

#[test]
fn tortuga_scores_2_to_8_past_its_red_line_and_12_at_cayonne() {
    let points = tortuga().spaces().iter().map(|space| tortuga().points(Place::reached(space)));
    assert_eq!(points.collect::<Vec<_>>(), [&[12][..], &[-5; 20], &[2, 3, 4, 5, 6, 7, 8]].concat());
    assert_eq!((tortuga().to_go(Place::START), tortuga().lair_count()), (19, 5));
}

#[test]
fn one_move_can_pass_an_outer_lane_or_reach_a_second_fork() {
    let five = game_on(swapped(&[])).at(0, 4).playing("forward/food", [5, 1]);
    assert_eq!((five.landings(), five.route(11)), (vec![11, 13], vec![5, 6, 7, 8, 11]));
    let six = game_on(swapped(&[])).at(0, 4).playing("forward/food", [6, 1]);
    let lanes: Vec<_> = six.race.landings().iter().map(|to| six.race.lanes_to(to)).collect();
    assert_eq!(lanes, [vec![Lane::Outer], vec![Lane::Inner, Lane::Outer], vec![Lane::Inner, Lane::Inner]]);
}

#[test]
fn a_fall_back_past_a_fork_takes_the_lane_that_has_no_lair() {
    let game = game_on(swapped(&[(6, 10)])).at(0, 10).laden(0, "- - - - -");
    let short = game.playing("forward/food", [1, 1]).then("sail 11");
    assert_eq!((short.landings(), short.route(4)), (vec![4, 10], vec![8, 7, 6, 5, 4]));
}

#[test]
fn a_ship_can_pay_just_the_spaces_whose_price_it_has() {
    for track in (0..20).map(|seed| options_for(seed).track) {
        for aboard in ["- -", "1f 6g", "2f 4g", "3f 3g", "4f 5g", "6f 2f 6g 1g", "6g 6g 1p"].map(holds) {
            let can_pay = |&space: &Space| track.price(space).is_none_or(|price| aboard.can_pay(price));
            assert_eq!(track.payable(aboard), track.island.spaces().iter().filter(can_pay).collect());
        }
    }
}

#[test]
fn each_spoiler_is_found_and_the_printed_tracks_have_none() {
    let spoilers = |track: Track| Spoiler::ALL.into_iter().filter(|&it| track.has(it)).collect::<Vec<_>>();
    assert_eq!(spoilers(swapped(&[(12, 24)])), [Spoiler::Wall]);
    assert_eq!(spoilers(swapped(&[(6, 12)]))[0], Spoiler::DeadLane);
    assert_eq!(spoilers(swapped(&[(23, 5)])), [Spoiler::Heap]);
    for island in Island::all() {
        assert_eq!(spoilers(Track::printed(island)), [], "{island:?}");
    }
}

#[test]
fn a_deal_is_a_new_shuffle_that_nothing_spoils() {
    for island in Island::all() {
        let deals: Vec<_> = (0..100).map(|seed| Track::shuffled(island, &mut seeded(seed))).collect();
        for (index, deal) in deals.iter().enumerate() {
            assert_eq!(Track::dealt(island, &deal.sites().collect::<Vec<_>>()), Ok(*deal));
            assert!(
                !Spoiler::ALL.into_iter().any(|spoiler| deal.has(spoiler)) && !deals[..index].contains(deal)
            );
        }
    }
}

#[test]
fn a_head_start_fills_the_same_two_holds_and_never_the_ghost_ships() {
    let head_start = [0, 2, 3, 3, 3, 3].map(|tokens| HeadStart::new(tokens).unwrap());
    let game = Game::new(2, Options { head_start, ..Options::default() }).unwrap();
    assert_eq!([0, 1, 2].map(|ship| game.ship(ship).holds), ["3f 3g", "5f 5g", "5g 3g"].map(holds));
}
