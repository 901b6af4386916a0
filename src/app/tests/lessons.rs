//! What a first game opens with, and the line that teaches each thing once.

use super::*;
use crate::rules::Seat;
use crate::saves::Subject;

fn start_with(disk: &Disk, names: [&str; 2]) -> Tab {
    let people = names.map(|name| Player { name: name.into(), ..Player::default() });
    let mut record = Record::new(people.to_vec(), Default::default()).unwrap();
    record.seating = Seating::Flat;
    let mut tab = Tab::open(disk, 1);
    tab.send(Message::File(Some(record.to_json())));
    tab
}

/// Every lesson that is shown up to the end of the game, once for each time that it comes up.
fn lessons_taught(tab: &mut Tab) -> Vec<(usize, Subject)> {
    let (mut taught, mut before, mut rng) = (Vec::new(), [None; Seat::MOST], seeded(2));
    while tab.stage() != Stage::Over {
        let lessons = tab.play().lessons;
        let new = (0..Seat::MOST).filter(|&index| lessons[index] != before[index]);
        taught.extend(new.filter_map(|index| Some((index, lessons[index]?))));
        before = lessons;
        tab.step_on(&mut rng);
    }
    taught
}

#[test]
fn a_first_game_opens_with_four_pages_and_later_ones_do_only_for_a_newcomer() {
    let disk = Disk::default();
    let mut tab = start_with(&disk, ["Zoé", "Jack"]);
    for page in 0..4 {
        assert_eq!(tab.play().intro, Some(page));
        tab.tap(Intent::Intro(page + 1));
    }
    assert_eq!(tab.play().intro, None);
    tab.play_steps(10).sync();
    let mut tab = start_with(&disk, ["jack", "ZOÉ"]);
    assert_eq!(tab.play().intro, None);
    tab.sync();
    assert_eq!(start_with(&disk, ["Jack", "Mary"]).play().intro, Some(0));
}

#[test]
fn a_lesson_ends_with_its_persons_next_choice_and_is_remembered_by_name() {
    let disk = Disk::default();
    let mut tab = start_with(&disk, ["Anne", "Jack"]);
    let first = lessons_taught(&mut tab);
    assert!(first.contains(&(0, Subject::Price)) && first.contains(&(1, Subject::Price)), "{first:?}");
    tab.sync();

    let second = lessons_taught(&mut start_with(&disk, ["Mary", "anne"]));
    assert!(second.contains(&(0, Subject::Price)) && !second.contains(&(1, Subject::Price)), "{second:?}");
}

#[test]
fn lessons_can_be_switched_off() {
    let mut tab = start_with(&Disk::default(), ["Anne", "Jack"]);
    assert_eq!(tab.tap(Intent::Set(Setting::HideLessons(true))).play().intro, None);
    assert_eq!(lessons_taught(&mut tab), []);
}

#[test]
fn bots_are_taught_nothing() {
    let taught = lessons_taught(&mut sit_down(&new_game(1, 3)));
    assert!(!taught.is_empty() && taught.iter().all(|&(index, _)| index == 0), "{taught:?}");
}
