//! Impatient fingers, late ones and wrong ones, and the time that there is to undo.

use super::*;

const UNDO: Tap = Tap::TakeBack(TakeBack::Answer);
const GOLD_BUTTON: Point = [900, 700];
const PASS_BUTTON: Point = [500, 680];

/// A card has just been played with the gold button, and the next person is to take the device.
fn at_a_handover() -> Tab {
    let mut tab = sit_down(&fault("handover"));
    tab.tap(Tap::Take);
    let pick = tab.scene().offer().unwrap().choices[0].pick;
    tab.tap(Amend::Select(pick)).tap_at(Tap::Confirm, Some(GOLD_BUTTON));
    assert!(matches!(tab.stage(), Stage::Handover(..)));
    tab
}

/// How many taps on the hand-over, so many milliseconds apart, it takes to open the hand.
fn taps_to_open(gap: u64) -> usize {
    let mut tab = at_a_handover();
    let opens = |_: &usize| {
        tab.tap_at(Tap::Take, Some(PASS_BUTTON));
        tab.wait(gap);
        matches!(tab.stage(), Stage::Private(..))
    };
    (1..100).find(opens).unwrap()
}

#[test]
fn an_impatient_person_is_not_locked_out() {
    assert_eq!([450, 300, 210].map(taps_to_open), [2, 3, 3]);
    // A drum roll gets through after a second.
    assert_eq!(taps_to_open(100), 11);
}

#[test]
fn a_late_second_press_beside_the_first_opens_no_hand() {
    let [x, y] = GOLD_BUTTON;
    for (delay, stray) in [(450, 0), (700, 8), (1_900, 40)] {
        let mut tab = at_a_handover();
        tab.wait(delay);
        tab.tap_at(Tap::Take, Some([x, y - stray]));
        assert!(tab.play().secrets.is_none());
        tab.wait(2_000);
        tab.tap_at(Tap::Take, Some([x, y - stray]));
        assert!(tab.play().secrets.is_some());
    }
}

#[test]
fn a_hand_that_the_wrong_person_opened_can_be_hidden_again() {
    let mut tab = sit_down(&fault("handover"));
    let handover = tab.stage();
    assert!(tab.tap(Tap::Take).play().secrets.is_some());
    assert!(tab.tap(Tap::Hide).play().secrets.is_none());
    assert_eq!(tab.stage(), handover);
}

/// Goes on to the first question that everybody may see.
fn at_a_public_question(name: &str) -> Tab {
    let mut tab = sit_down(&fault(name));
    while !matches!(tab.stage(), Stage::Public(_)) {
        tab.step_on(&mut seeded(0));
    }
    tab
}

#[test]
fn a_move_into_a_battle_can_be_undone_until_the_die_is_thrown() {
    let mut tab = at_a_public_question("lane-battle-no-undo");
    let (asked, saved) = (tab.prompt(), tab.saved());
    assert!(!tab.select("Outer").play().is_final);
    tab.tap(Tap::Confirm).until_asked();
    assert!(matches!(tab.stage(), Stage::Throw(_)) && tab.play().can_undo);
    tab.tap(UNDO);
    assert_eq!((tab.prompt(), tab.saved()), (asked, saved));

    tab.select("Outer").tap(Tap::Confirm).until_asked().tap(Tap::Throw);
    assert!(!tab.play().can_undo);
}

#[test]
fn with_dice_that_throw_themselves_that_move_is_final() {
    let mut tab = at_a_public_question("lane-battle-no-undo");
    tab.tap(Intent::Set(Setting::AutoThrow(true)));
    assert!(tab.select("Outer").play().is_final);
}

#[test]
fn undo_lasts_just_as_long_as_it_shows() {
    let mut tab = at_a_public_question("undo-window");
    let pick = tab.scene().offer().unwrap().choices[0].pick;
    tab.tap(Amend::Select(pick)).tap(Tap::Confirm);
    let left = tab.play().undo_time_left.unwrap();
    assert_eq!(left, 2_900);
    assert_eq!(tab.tap(Intent::TogglePause).play().undo_time_left, None);
    tab.tap(Intent::TogglePause).wait(u64::from(left) - 1);
    assert!(tab.play().can_undo);
    tab.wait(1);
    assert_eq!((tab.play().can_undo, tab.play().undo_time_left), (false, None));
}

#[test]
fn a_treasure_that_was_stolen_unseen_is_shown_as_lost() {
    let mut tab = sit_down(&fault("reminder-stolen"));
    while tab.play().reminded.is_empty() {
        tab.step_on(&mut seeded(0));
    }
    let lea =
        tab.play().reminded.iter().find(|&seat| tab.board().crew.name(seat).to_string() == "Lea").unwrap();
    let own = tab.tap(Tap::Look(lea)).tap(Tap::Take).play().secrets.unwrap();
    assert_eq!((own.stash.len(), own.lost.len()), (0, 1));
}
