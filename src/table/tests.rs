use super::*;
use crate::record::Player;
use crate::rules::tests::{fight, game_for, holds, random_game, seat, seeded, won};
use crate::rules::{Loot, Treasure};

impl Table {
    /// A table of people at a position from the rules' fixtures.
    fn at(game: Game) -> Self {
        let players = vec![Player::default(); game.race().players().len()];
        Self { game, ..Self::new(Record::new(players, game.race().options).unwrap()) }
    }

    fn asking_split(&mut self) -> &mut Self {
        self.set_habits(self.people(), Habits { asks_split: true, ..Habits::default() });
        self
    }
}

fn paying(cargo: &str) -> Table {
    Table::at(game_for(2).laden(0, cargo).playing("forward/food", [2, 1]).then("sail 2"))
}

#[test]
fn a_price_pays_itself_unless_the_player_wants_to_be_asked() {
    let mut table = paying("2f 4f - - -");
    assert!(table.asking_split().go_on(&mut seeded(0)).is_none());
    let mut table = paying("2f 4f - - -");
    table.go_on(&mut seeded(0));
    assert_eq!(table.race()[seat(0)].holds, holds("1f 3f - - -"));
    assert_eq!(
        [TakeBack::Payment, TakeBack::Answer].map(|what| table.can_take_back(seat(0), what)),
        [true, false]
    );
    table.turn_up();
    assert!(!table.can_take_back(seat(0), TakeBack::Payment));
}

#[test]
fn a_price_that_can_be_paid_in_only_one_way_is_never_asked() {
    let mut table = paying("4f - - - -");
    assert!(
        table.asking_split().go_on(&mut seeded(0)).is_some()
            && !table.can_take_back(seat(0), TakeBack::Payment)
    );
}

#[test]
fn a_lane_is_final_only_if_it_leads_to_chance() {
    let game = game_for(2).at(0, 5).playing("forward/food", [4, 1]);
    assert_eq!(
        game.choices()
            .iter()
            .map(|&lane| is_final(&game.view(seat(0)), lane, Habits::default()))
            .collect::<Vec<_>>(),
        [true, false]
    );
}

#[test]
fn a_shot_and_a_given_curse_are_final() {
    let firing = fight(game_for(2).laden(0, "2p - - - -"));
    assert!(is_final(&firing.view(seat(0)), firing.choices()[0], Habits::default()));
    let winner = won(game_for(2).owning(0, "-4")).view(seat(0));
    let rewards = [Loot::Give(Treasure::Minus4), Loot::Nothing];
    assert_eq!(rewards.map(|loot| is_final(&winner, Step::Loot(loot), Habits::default())), [true, false]);
}

#[test]
fn a_refused_step_changes_nothing() {
    let mut table = paying("4f - - - -");
    assert!(table.take(Step::Sabre(true)).is_none());
    assert_eq!((table.revision(), table.record().steps.len(), table.log.entries().len()), (0, 0, 0));
}

#[test]
fn cards_are_asked_of_all_at_once_and_go_into_the_record_in_the_order_of_the_turns() {
    let game = random_game(2);
    let dice = game.steps.iter().position(|step| matches!(step, Step::Morning(_))).unwrap();
    let mut table = Table::new(game.branch(dice + 1));
    let order: Vec<_> = table.race().turn_order().collect();
    let first_card = |&seat: &Seat| Step::Play(table.view(seat).own().hand.iter().next().unwrap());
    let cards: Vec<_> = order.iter().map(first_card).collect();
    let questions: Vec<_> = order.iter().map(|&seat| table.question_to(seat).unwrap().number).collect();
    for index in (0..order.len()).rev() {
        assert_eq!(table.record().steps.len(), dice + 1);
        let response = Response::Plan(cards[index].into());
        let answer = Answer { seat: order[index], question: questions[index], response };
        assert!(table.hear(table.people(), Call::Answer(answer)).is_ok());
        assert_eq!(table.question_to(order[index]), None);
    }
    while table.record().steps.len() <= dice + order.len() {
        table.go_on(&mut seeded(0)).unwrap();
    }
    assert_eq!(table.record().steps[dice + 1..], cards);
}
