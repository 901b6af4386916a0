//! Setting up a race beyond the box.

use super::*;
use crate::rules::{HeadStart, Island, Options, Track};

fn next_game(tab: &Tab) -> Options {
    tab.home().setup.options
}

fn shuffled_tortuga(disk: &Disk) -> Tab {
    let mut tab = Tab::open(disk, 1);
    tab.tap(SetupChange::Shuffle(true)).tap(SetupChange::Island(Island::named("tortuga").unwrap()));
    tab
}

#[test]
fn the_deal_on_the_first_screen_is_the_one_played_and_the_next_game_has_another() {
    let disk = Disk::default();
    let mut tab = shuffled_tortuga(&disk);
    let first = next_game(&tab).track;
    let shown = next_game(tab.tap(SetupChange::Shuffle(true))).track;
    assert_eq!(tab.tap(Intent::StartGame).saved().unwrap().options().track, shown);
    tab.sync();
    let reloaded = next_game(&Tab::open(&disk, 2)).track;
    assert!(first != shown && reloaded != shown && reloaded.is_shuffled() && reloaded.island == shown.island);
    tab.tap(Intent::Show(Page::Home)).tap(SetupChange::Shuffle(false));
    assert_eq!(next_game(&tab).track, Track::printed(shown.island));
}

#[test]
fn a_rematch_keeps_the_options_and_shuffles_anew() {
    let mut tab = shuffled_tortuga(&Disk::default());
    tab.tap(SetupChange::HeadStart(1, HeadStart::ALL[2])).tap(Intent::StartGame);
    let first = tab.record().options();
    let second = tab.tap(Intent::Rematch).record().options();
    assert!(second.track != first.track && second.track.is_shuffled());
    assert_eq!((second.track.island, second.head_start), (first.track.island, first.head_start));

    let mut tab = sit_down(&new_game(2, 0));
    assert_eq!(tab.tap(Intent::Rematch).record().options(), Options::default());
}

#[test]
fn a_head_start_stays_with_its_pirate() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.tap(SetupChange::HeadStart(0, HeadStart::ALL[1])).tap(SetupChange::HeadStart(3, HeadStart::ALL[3]));
    tab.tap(SetupChange::Remove(0)).tap(SetupChange::Add);
    assert_eq!(next_game(&tab).head_start.map(HeadStart::tokens), [0, 0, 3, 0, 0, 0]);
}

#[test]
fn tortuga_and_bots_make_for_a_shorter_game() {
    let minutes = |tab: &Tab| tab.home().setup.islands.iter().map(|it| it.1).collect::<Vec<_>>();
    let mut tab = Tab::open(&Disk::default(), 1);
    assert_eq!(minutes(&tab), [30, 15]);
    assert_eq!(minutes(tab.tap(SetupChange::AgainstBots)), [10, 5]);
}
