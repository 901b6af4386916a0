//! The count at the end, and the honours.

use super::*;
use crate::review::{Feat, Honour, honours};
use crate::rules::tests::random_game;
use crate::rules::{Event, Good, Heading, Race};
use crate::saves::Speed;

fn at_the_count(people: usize, bots: usize) -> Tab {
    let mut tab = sit_down(&seated(Seating::Open, people, bots));
    tab.play_out();
    tab
}

#[test]
fn places_then_gold_then_treasures_last_place_first_add_up_to_the_result() {
    let (mut tab, mut tallies) = (at_the_count(3, 2), Vec::new());
    while let Some(tally) = tab.scene().tally().cloned() {
        assert!(tab.scene().scores().is_none());
        if tally.turner.is_some() {
            tab.wait(60_000);
            assert_eq!(tab.scene().tally(), Some(&tally), "a person turns their own");
            tab.tap(Intent::TurnOver);
        } else {
            tab.tap(Intent::TurnOver).ring(Timer::Count);
        }
        tallies.push(tally);
    }
    let game = tab.record().game();
    let in_sight = |tally: &Tally, of: fn(&Race, _) -> i32| {
        tally.rows.iter().all(|(it, _)| it.score.total() == of(game.race(), it.seat))
    };
    assert!(in_sight(&tallies[0], |race, seat| race.points(seat)));
    assert!(in_sight(&tallies[1], |race, seat| race.visible_score(seat)));

    let owner = |tally: &Tally| if let Counted::Treasure(seat, _) = tally.counted { seat } else { panic!() };
    let places: Vec<_> = tallies[2..]
        .iter()
        .map(|tally| tallies[1].rows.iter().position(|(it, _)| it.seat == owner(tally)))
        .collect();
    assert!(places.len() > 2 && places.is_sorted_by(|one, next| one >= next));
    let face_down = |tally: &Tally| tally.rows.iter().map(|(_, face_down)| face_down).sum::<usize>();
    assert!(tallies[1..].windows(2).all(|pair| face_down(&pair[0]) == face_down(&pair[1]) + 1));

    let last = tallies.last().unwrap();
    let standings: Vec<_> = last.rows.iter().map(|&(standing, _)| standing).collect();
    assert_eq!((standings, face_down(last)), (tab.scores().outcome.standings, 0));
}

#[test]
fn the_count_can_be_skipped_and_comes_once() {
    let mut tab = at_the_count(2, 0);
    assert!(tab.scene().tally().is_some());
    assert!(sit_down(&tab.saved().unwrap()).scene().scores().is_some());
    assert!(tab.tap(Intent::SkipCount).scene().scores().is_some());
    tab.tap(Intent::Show(Page::Play)).tap(Tap::ShowAgain).tap(Tap::Skip);
    assert!(tab.scene().scores().is_some());

    let mut instant = sit_down(&new_game(2, 0));
    assert!(instant.tap(Intent::Set(Setting::Speed(Speed::Instant))).play_out().scene().scores().is_some());
}

#[test]
fn every_honour_is_true_of_the_log() {
    let mut feats = Vec::new();
    for record in (0..60).map(random_game) {
        let mut told = Vec::new();
        let mut game = record.replay(|_, event, race| told.push((event.seen_by(None), *race)));
        game.reveal_all(&mut |event: crate::rules::Unfiltered, race: &Race| {
            told.push((event.seen_by(None), *race))
        });
        let figure = |feat, index: usize| -> usize {
            let own = told
                .iter()
                .filter(|(event, _)| event.parties().0 == Some(seat(index)))
                .map(|&(event, _)| event);
            let moves = |way| {
                own.clone().filter_map(move |event| match event {
                    Event::Sailed { route, .. } if route.heading == way => Some(route.length()),
                    _ => None,
                })
            };
            match feat {
                Feat::BattlesWon => own.filter(|event| matches!(event, Event::Won { .. })).count(),
                Feat::Lairs => own.filter(|event| matches!(event, Event::Found { .. })).count(),
                Feat::RichestHolds => told
                    .iter()
                    .map(|(_, race)| race[seat(index)].holds.total(Good::Gold))
                    .max()
                    .unwrap()
                    .into(),
                Feat::LongestFall => moves(Heading::FallBack).max().unwrap_or(0),
                Feat::SailedBack => moves(Heading::Backward).sum(),
                Feat::SailedAhead => moves(Heading::Forward).sum(),
                _ => own
                    .map(|event| match (feat, event) {
                        (Feat::Stars, Event::Threw { face: crate::rules::Face::Star, .. }) => 1,
                        (Feat::PowderFired, Event::Fired { powder, .. }) => powder,
                        (Feat::CargoDumped, Event::Dumped { cargo, .. }) => cargo.count(),
                        (Feat::GoldPaid, Event::Paid { price, .. }) if price.good() == Good::Gold => {
                            price.count()
                        }
                        (Feat::FoodEaten, Event::Paid { price, .. }) if price.good() == Good::Food => {
                            price.count()
                        }
                        _ => 0,
                    })
                    .map(usize::from)
                    .sum(),
            }
        };
        let players = 0..record.players().len();
        assert_eq!(honours(&record).len(), players.len());
        for (index, honour) in honours(&record).into_iter().enumerate() {
            match honour {
                Honour::Sailed(spaces) => assert_eq!(spaces, figure(Feat::SailedAhead, index)),
                Honour::Most(feat, amount) => {
                    assert_eq!(amount, figure(feat, index), "{feat:?}");
                    assert!(
                        players.clone().all(|other| other == index || figure(feat, other) < amount),
                        "{feat:?}"
                    );
                    feats.extend((!feats.contains(&feat)).then_some(feat));
                }
            }
        }
    }
    assert!(feats.len() >= 9, "{feats:?}");
}
