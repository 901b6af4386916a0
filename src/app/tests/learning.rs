//! The first visit, and the tutorial's ways back and onward.

use super::*;
use crate::app::scene::Note;

impl Tab {
    fn note(&mut self) -> Note {
        self.until_asked().play().note.unwrap()
    }

    fn read_on(&mut self) -> Option<Note> {
        let read = self.note();
        while self.stage() != Stage::Over {
            self.step_on(&mut seeded(self.now));
            self.now += 1;
            if self.scene().play().and_then(|play| play.note.as_ref()).is_some_and(|note| *note != read) {
                return Some(self.note());
            }
        }
        None
    }
}

#[test]
fn each_note_can_be_gone_back_to_just_as_it_was() {
    let mut tab = Tab::open(&Disk::default(), 0);
    tab.tap(Intent::StartTutorial);
    let mut seen = vec![(tab.note(), tab.board().race)];
    while seen.len() < NOTES {
        seen.push((tab.read_on().unwrap(), tab.board().race));
    }
    for (number, (note, race)) in seen.into_iter().enumerate().rev() {
        assert_eq!(note.number, number);
        assert_eq!((tab.tap(Intent::GoToNote(number)).note(), tab.board().race), (note.clone(), race));
        assert_eq!(tab.stage() == Stage::Note, !tab.scene().lights(Sight::Choice));
        assert!(!note.sights.is_empty());
    }
    assert!(!tab.tap(Intent::Show(Page::Home)).home().tutorial_is_begun);
}

#[test]
fn the_tutorial_ends_a_first_visit_is_not_logged_and_leads_on_to_deckhands() {
    let mut tab = Tab::open(&Disk::default(), 0);
    assert!(tab.home().is_first_visit);
    tab.tap(Intent::StartTutorial);
    while tab.read_on().is_some() {}
    assert!(!tab.app.cx.saves.is_first_visit() && tab.app.cx.saves.logbook().is_none());
    let seats: Vec<_> =
        tab.tap(Intent::RaceBots(None, Level::Deckhand)).record().players().iter().map(|it| it.bot).collect();
    assert_eq!(seats, [None, Some(Level::Deckhand), Some(Level::Deckhand), Some(Level::Deckhand)]);
    assert!(!tab.tap(Intent::GoToNote(0)).play().is_tutorial);
}

#[test]
fn a_reload_returns_to_the_same_note() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, 0);
    let mut note = Some(tab.tap(Intent::StartTutorial).note());
    while let Some(on_show) = note {
        tab.sync();
        tab = Tab::open(&disk, 0);
        assert_eq!(tab.tap(Intent::StartTutorial).note(), on_show);
        note = tab.read_on();
    }
}
