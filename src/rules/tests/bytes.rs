//! Damaged bytes, as a worker might be sent them.

use serde::de::DeserializeOwned;

use super::*;

/// How many of the numbers below 65,536 are accepted as a `T`.
fn accepted<T: DeserializeOwned>() -> usize {
    (0..=u16::MAX).filter(|number| serde_json::from_str::<T>(&number.to_string()).is_ok()).count()
}

#[test]
fn only_the_values_of_the_game_are_accepted() {
    assert_eq!([accepted::<Space>(), accepted::<Card>(), accepted::<Seat>()], [64, 11, 6]);
    assert_eq!([accepted::<Die>(), accepted::<Hold>(), accepted::<Cargo>()], [6, 6, 3 * 7]);
    assert_eq!([accepted::<Cards>(), accepted::<Seats>()], [1 << 11, 1 << 6]);
    // Eight single cards, and two pairs of which a pile has none, one or both.
    assert_eq!(accepted::<Treasures>(), (1 << 8) * 3 * 3);
    // Two holds, each empty or with one to six of three goods.
    assert_eq!(accepted::<Holds>(), 19 * 19);
    let beyond = (1u64 << 50).to_string();
    assert!(serde_json::from_str::<Split>("[0,0,0,0,0,0,1]").is_err());
    assert!(serde_json::from_str::<Holds>(&beyond).is_err());
}

#[test]
fn a_view_with_a_damaged_byte_is_refused_or_can_be_read() {
    let (mut refused, mut read) = (0, 0);
    for record in (0..5).map(random_game) {
        for (game, _) in Replay::new(record.start(), &record.steps).positions().step_by(23) {
            let view = game.view(game.race.actor().unwrap_or(seat(0)));
            let sound = postcard::to_allocvec(&view).unwrap();
            assert_eq!(postcard::from_bytes(&sound), Ok(view));
            for (index, bit) in (0..sound.len()).flat_map(|index| (0..8).map(move |bit| (index, bit))) {
                let mut bytes = sound.clone();
                bytes[index] ^= 1 << bit;
                match postcard::from_bytes(&bytes) {
                    Ok(view) => read += look_at_everything(&view).min(1),
                    Err(_) => refused += 1,
                }
            }
        }
    }
    assert!(refused > 10_000 && read > 10_000, "{refused} {read}");
}

/// Goes through every table that a view's numbers index, and counts what it finds.
fn look_at_everything(view: &View) -> usize {
    let race = view.race();
    let price = |space| race.track().price(space);
    let of_ship = |seat: Seat| {
        let ship = &race[seat];
        let cards = (ship.discards | ship.last_card).iter().map(Card::name);
        let moves =
            race.dice.map(|die| race.island().stops_ahead(ship.place, die).iter().filter_map(price).count());
        cards.count() + moves[0] + ship.powers.iter().count() + ship.holds.laden().count()
    };
    let ships: usize = race.ships().iter().chain(race.done.iter()).chain(race.actor()).map(of_ship).sum();
    ships + view.choices().len() + race.lairs.iter().filter_map(price).count() + 1
}
