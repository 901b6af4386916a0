//! The first screen and its second step.

use super::*;
use crate::rules::HeadStart;
use crate::rules::tests::random_game;

fn setting_up(disk: &Disk) -> Tab {
    let mut tab = Tab::open(disk, 0);
    assert!(!tab.home().is_setting_up);
    assert!(tab.tap(Intent::OpenSetup).home().is_setting_up);
    tab
}

#[test]
fn back_shuts_the_options_and_then_returns_to_the_first_step() {
    let mut tab = setting_up(&Disk::default());
    assert_eq!(tab.tap(Panel::Options(OptionGroup::Island)).depth, 2);
    tab.go_back();
    assert_eq!((tab.depth, tab.panel(), tab.home().is_setting_up), (1, None, true));
    tab.go_back();
    assert_eq!((tab.depth, tab.home().is_setting_up), (0, false));
}

#[test]
fn the_first_step_starts_the_table_that_the_second_has_set_up() {
    let mut tab = setting_up(&disk_with(&new_game(2, 0)));
    tab.tap(SetupChange::Rename(0, "Zoë".into())).tap(Intent::Show(Page::Home)).sync();
    assert!(!tab.home().is_setting_up && tab.home().has_unfinished_game());
    assert_eq!(tab.tap(Intent::StartGame).record().players()[0].name, "Zoë");
}

#[test]
fn back_from_a_game_skips_the_step_that_set_it_up() {
    let mut tab = setting_up(&Disk::default());
    tab.tap(Intent::StartGame).go_back();
    assert_eq!((tab.depth, tab.home().is_setting_up), (0, false));
}

#[test]
fn only_a_game_that_can_go_on_comes_before_a_new_one() {
    let disks = [
        disk_with(&random_game(0).branch(40)),
        disk_with(&random_game(0)),
        Disk::holding([("jamaica.game", "{".to_owned())]),
        Disk::default(),
    ];
    assert_eq!(
        disks.map(|disk| Tab::open(&disk, 0).home().has_unfinished_game()),
        [true, false, false, false]
    );
}

#[test]
fn the_options_in_use_are_those_that_change_the_game() {
    let mut tab = setting_up(&Disk::default());
    let setup = tab.tap(SetupChange::GhostShip(false)).home().setup;
    assert!(setup.house_rules.is_empty() && setup.head_starts.is_empty());

    tab.tap(SetupChange::HeadStart(3, HeadStart::ALL[2])).tap(SetupChange::Hints(false));
    tab.tap(SetupChange::Remove(0)).tap(SetupChange::Remove(0));
    let setup = tab.tap(SetupChange::ReshuffleLastCard(true)).home().setup;
    assert_eq!(setup.head_starts, [(seat(1), HeadStart::ALL[2])]);
    assert_eq!(setup.house_rules, [HouseRule::NoHints, HouseRule::NoGhostShip, HouseRule::ReshuffleLastCard]);
}
