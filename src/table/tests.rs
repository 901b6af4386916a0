use super::*;
use crate::record::Player;
use crate::rules::tests::{fight, game_for, holds, seat, seeded, won};
use crate::rules::{Loot, Treasure};

impl Table {
    /// A table of people at a position from the rules' fixtures.
    fn at(game: Game) -> Self {
        let players = vec![Player::default(); game.race().players().len()];
        Self { game, ..Self::new(Record::new(players, game.race().options).unwrap()) }
    }
}

fn paying(cargo: &str) -> Table {
    Table::at(game_for(2).laden(0, cargo).playing("forward/food", [2, 1]).then("sail 2"))
}

#[test]
fn a_price_pays_itself_unless_the_player_wants_to_be_asked() {
    let mut table = paying("2f 4f - - -");
    assert!(table.go_on(true, &mut seeded(0)).is_none());
    table.go_on(false, &mut seeded(0));
    assert_eq!(table.race()[seat(0)].holds, holds("1f 3f - - -"));
    assert_eq!([TakeBack::Payment, TakeBack::Answer].map(|what| table.can_take_back(what)), [true, false]);
    table.turn_up();
    assert!(!table.can_take_back(TakeBack::Payment));
}

#[test]
fn a_price_that_can_be_paid_in_only_one_way_is_never_asked() {
    let mut table = paying("4f - - - -");
    assert!(table.go_on(true, &mut seeded(0)).is_some() && !table.can_take_back(TakeBack::Payment));
}

#[test]
fn a_lane_is_final_only_if_it_leads_to_chance() {
    let game = game_for(2).at(0, 5).playing("forward/food", [4, 1]);
    assert_eq!(
        game.choices().iter().map(|&lane| Table::at(game).is_final(lane, false)).collect::<Vec<_>>(),
        [true, false]
    );
}

#[test]
fn a_shot_and_a_given_curse_are_final() {
    let firing = fight(game_for(2).laden(0, "2p - - - -"));
    assert!(Table::at(firing).is_final(firing.choices()[0], false));
    let winner = Table::at(won(game_for(2).owning(0, "-4")));
    let rewards = [Loot::Give(Treasure::Minus4), Loot::Nothing];
    assert_eq!(rewards.map(|loot| winner.is_final(Step::Loot(loot), false)), [true, false]);
}

#[test]
fn a_refused_step_changes_nothing() {
    let mut table = paying("4f - - - -");
    assert!(table.take(Step::Sabre(true)).is_none());
    assert_eq!((table.revision(), table.record().steps.len(), table.log().len()), (0, 0, 0));
}
