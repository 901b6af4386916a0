//! The named rivals: how they get their seats, what they say, and the logbook's tally.

use super::*;
use crate::record::{Reseat, Style};
use crate::request::{Request, decode};
use crate::rules::Event;
use crate::text::Occasion;

fn seats(tab: &Tab) -> Vec<(String, Option<Style>)> {
    tab.home().setup.players.into_iter().map(|(_, player)| (player.name, player.style)).collect()
}

#[test]
fn a_rival_comes_and_goes_with_its_name_but_a_typed_name_stays() {
    let mut tab = Tab::open(&Disk::default(), 1);
    let people = seats(&tab);
    tab.tap(SetupChange::AgainstBots);
    let names: Vec<_> = seats(&tab).into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["Anne", "Pico", "Bruna", "Gaspar"]);
    assert_eq!(seats(tab.tap(SetupChange::AllPeople)), people);

    tab.tap(SetupChange::Rename(1, "Opa".into())).tap(SetupChange::Rival(1, Style::Miser));
    assert_eq!(seats(&tab)[1], ("Opa".into(), Some(Style::Miser)));
    assert_eq!(seats(tab.tap(SetupChange::Level(1, Some(Level::Mate))))[1], ("Opa".into(), None));
}

#[test]
fn a_style_is_saved_and_reaches_the_worker_and_ends_with_its_mate() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.tap(SetupChange::AgainstBots).tap(Intent::StartGame).play_steps(40);
    let record = tab.saved().unwrap();
    let asked = tab.effects.iter().filter_map(|effect| match effect {
        Effect::PostToWorker(bytes) => decode::<(u32, Request)>(bytes),
        _ => None,
    });
    let styles: Vec<_> = asked
        .filter_map(|(_, request)| match request {
            Request::Choose { view, style, .. } => Some((style, record.players()[view.seat().index()].style)),
            _ => None,
        })
        .collect();
    assert!(styles.len() > 3 && styles.iter().all(|(sent, saved)| sent.is_some() && sent == saved));

    tab.tap(Reseat::Level(seat(1), Some(Level::Admiral)));
    assert_eq!(tab.record().players()[1].style, None);
    let style_in = |json: String| record::read(&json).unwrap().players()[1].style;
    assert_eq!(style_in(record.to_json().replace("hunter", "juggler")), None);
    assert_eq!(style_in(record.to_json().replace("mate", "admiral")), None);
}

#[test]
fn the_daily_race_has_plain_bots() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.tap(SetupChange::AgainstBots).tap(Intent::OpenDaily).tap(Intent::StartDaily);
    assert!(
        tab.record().seed.is_some() && tab.record().players().iter().all(|player| player.style.is_none())
    );
}

#[test]
fn rivals_speak_of_what_has_just_happened_to_them_unless_that_is_switched_off() {
    let lines_heard = |hides| {
        let (mut tab, mut rng, mut heard) = (Tab::open(&Disk::default(), 1), seeded(1), 0);
        tab.tap(Intent::Set(Setting::HideQuips(hides))).tap(Intent::RaceBots(None, Level::Mate));
        while tab.page_on_show() == Some(Page::Play) {
            let play = tab.play();
            if let Some(quip) = play.quip {
                let is_its_cause = |event| match (quip.occasion, event) {
                    (Occasion::Victory, Event::Won { winner: who, .. })
                    | (Occasion::Defeat, Event::Won { loser: who, .. })
                    | (Occasion::Treasure, Event::Found { ship: who, .. })
                    | (Occasion::Finish, Event::Finished { ship: who, .. })
                    | (Occasion::Shortage, Event::Short { ship: who, .. }) => who == quip.seat,
                    _ => false,
                };
                assert!(play.latest.iter().filter_map(|(_, entry)| entry.event()).any(is_its_cause));
                assert_eq!(play.board.crew[quip.seat].style, Some(quip.style));
                heard += 1;
            }
            tab.step_on(&mut rng);
        }
        heard
    };
    assert!(lines_heard(false) > 5);
    assert_eq!(lines_heard(true), 0);
}
