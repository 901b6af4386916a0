//! The three ways to sit, changing them, one's own dice, and the pace of bots.

use super::*;
use crate::record::{Edge, Reseat};
use crate::rules::{Awaiting, Event};

fn with_display(is_large: bool, is_touched: bool) -> Tab {
    let mut tab = Tab::open(&Disk::default(), 0);
    tab.send(Message::Display(Display { is_large, is_touched }));
    tab
}

#[test]
fn flat_is_proposed_on_a_tablet_with_two_people_and_a_choice_is_remembered() {
    let proposals = [(true, true), (false, true), (true, false)]
        .map(|(large, touched)| with_display(large, touched).seating());
    assert_eq!(proposals, [Seating::Flat, Seating::Pass, Seating::Pass]);
    assert_eq!(with_display(true, true).tap(SetupChange::AgainstBots).seating(), Seating::Pass);
    assert_eq!(with_display(false, true).tap(Reseat::Seating(Seating::Flat)).seating(), Seating::Pass);

    let disk = Disk::default();
    Tab::open(&disk, 0).tap(Reseat::Seating(Seating::Open)).sync();
    assert_eq!(Tab::open(&disk, 1).tap(Intent::StartGame).saved().unwrap().seating, Seating::Open);
}

#[test]
fn people_say_where_they_sit_and_swap_with_whoever_sat_there() {
    let mut tab = with_display(true, true);
    tab.tap(Reseat::Edge(seat(0), Edge::NorthEast))
        .tap(Reseat::Edge(seat(1), Edge::East))
        .tap(Intent::StartGame);
    let edges: Vec<_> = tab.saved().unwrap().edges().into_iter().map(|(_, edge)| edge).collect();
    assert_eq!(edges, [Edge::NorthEast, Edge::East, Edge::SouthWest, Edge::SouthEast]);
}

#[test]
fn a_flat_game_is_passed_on_a_small_screen_and_stays_flat_in_its_record() {
    let mut tab = sit_down(&seated(Seating::Flat, 3, 0));
    tab.at(0, StationTap::Toggle).send(Message::Display(Display::default()));
    assert!(matches!(tab.stage(), Stage::Handover(..)) && tab.play().stations.is_empty());
    assert_eq!(tab.play_steps(3).saved().unwrap().seating, Seating::Flat);
}

/// The hand-overs, and the taps that others wait for, from a roll to the first card that is turned up.
fn taps_of_a_round(seating: Seating) -> (usize, usize) {
    let (mut tab, mut handovers, mut taps, mut rng) =
        (Tab::open(&disk_with(&seated(seating, 4, 0)), 3), 0, 0, seeded(0));
    tab.tap(Intent::OpenGame(Slot::InProgress));
    while !matches!(tab.board().event(), Some(Event::Revealed { .. })) {
        if let Some(Nudge::Tap(Intent::Play(tap))) = tab.nudge(&mut seeded(0)) {
            let is_at_once = tab.play().stations.iter().any(|station| station.has_chosen);
            (handovers, taps) = (handovers + usize::from(tap == Tap::Take), taps + usize::from(!is_at_once));
        }
        tab.step_on(&mut rng);
    }
    assert_ne!(
        tab.record().game().race().dice[0],
        tab.record().game().race().dice[1],
        "a double lays itself"
    );
    (handovers, taps)
}

#[test]
fn a_quiet_round_of_four_takes_few_taps() {
    assert_eq!([Seating::Pass, Seating::Flat, Seating::Open].map(taps_of_a_round), [(4, 13), (0, 5), (0, 9)]);
}

#[test]
fn no_die_of_a_person_falls_without_a_tap_unless_the_setting_says_so() {
    for (seating, auto_throw) in
        [(Seating::Pass, false), (Seating::Flat, false), (Seating::Open, false), (Seating::Open, true)]
    {
        let (mut tab, mut rng) = (Tab::open(&disk_with(&seated(seating, 5, 0)), 4), seeded(1));
        tab.tap(Intent::Set(Setting::AutoThrow(auto_throw))).tap(Intent::OpenGame(Slot::InProgress));
        let (mut by_hand, mut unasked) = (0, 0);
        while tab.stage() != Stage::Over {
            let (steps, is_a_tap) =
                (tab.record().steps.len(), matches!(tab.nudge(&mut rng.clone()), Some(Nudge::Tap(_))));
            let was_asked =
                matches!(tab.record().game().race().awaiting, Awaiting::Roll | Awaiting::Powder { .. });
            tab.step_on(&mut rng);
            let new = &tab.record().steps[steps..];
            let throws = new.iter().filter(|step| matches!(step, Step::Roll(_) | Step::Powder(_))).count();
            *(if is_a_tap && was_asked { &mut by_hand } else { &mut unasked }) += throws;
        }
        assert_eq!(unasked > 0, auto_throw, "{seating:?}");
        assert!(auto_throw || by_hand > 15);
    }
}

#[test]
fn with_open_cards_the_peoples_hands_show_and_no_bots() {
    let board = sit_down(&seated(Seating::Open, 2, 1)).board();
    assert_eq!(board.open_cards.map(|cards| cards.map(|it| it.hand.len()))[..3], [Some(3), Some(3), None]);
}

#[test]
fn a_change_that_shows_a_secret_asks_first_and_is_logged() {
    let changes = [
        (Reseat::Seating(Seating::Open), "The people now play with open cards."),
        (Reseat::Level(seat(2), None), "A person now plays for Pirate 3, and sees their cards."),
        (Reseat::Level(seat(0), Some(Level::Mate)), "A bot now plays for Pirate 1."),
    ];
    for (reseat, line) in changes {
        let mut tab = sit_down(&new_game(2, 1));
        let before = tab.record().clone();
        assert_eq!((tab.tap(reseat).panel(), tab.record()), (Some(Panel::Reveals(reseat)), &before));
        tab.tap(Intent::ReseatAnyway(reseat));
        assert!(
            sit_down(&tab.saved().unwrap()).log().contains(&line.to_owned())
                && tab.log().contains(&line.to_owned())
        );
    }
}

#[test]
fn a_seat_goes_to_a_bot_and_back_and_it_stays_one_game_with_everybody_in_their_places() {
    let mut tab = sit_down(&seated(Seating::Flat, 4, 0));
    let edges = tab.play_steps(30).record().edges();
    tab.tap(Reseat::Level(seat(1), Some(Level::Mate))).tap(Intent::ClosePanel).play_steps(60);
    assert_eq!(tab.record().edges(), [edges[0], edges[2], edges[3]]);
    tab.tap(Intent::ReseatAnyway(Reseat::Level(seat(1), None))).tap(Intent::ClosePanel).play_steps(10).sync();
    assert_eq!((tab.saved().unwrap().edges(), tab.app.cx.saves.shelf().len()), (edges, 0));
}

#[test]
fn the_last_round_is_shown_again_as_it_was_and_changes_nothing() {
    let (mut tab, mut rng) = (sit_down(&seated(Seating::Open, 3, 1)), seeded(5));
    assert!(!tab.play().can_replay);
    let mut seen = Vec::new();
    while tab.record().game().race().round < 3 || tab.stage().is_busy() {
        seen.extend(tab.board().frame.map(|frame| (frame.event, frame.race)));
        tab.step_on(&mut rng);
    }
    seen.retain(|(_, race)| race.round >= 2);
    let (before, mut again) = ((tab.record().clone(), tab.stage()), Vec::new());
    tab.tap(Tap::ShowAgain);
    while let Some(frame) = tab.board().frame {
        assert!(tab.play().is_replay);
        again.push((frame.event, frame.race));
        tab.ring(Timer::Frame);
    }
    // A die that is thrown by hand flies at once, with no word of the gunpowder.
    again.retain(|(event, _)| !matches!(event, Event::Fired { powder: 0, .. }));
    seen.retain(|(event, _)| !matches!(event, Event::Fired { powder: 0, .. }));
    assert!(again.len() > 10);
    assert_eq!(again, seen);
    assert_eq!((tab.record().clone(), tab.stage()), before);
}

#[test]
fn a_pause_holds_frames_and_bots_until_it_ends() {
    let mut tab = Tab::open(&disk_with(&new_game(0, 3)), 0);
    tab.tap(Intent::OpenGame(Slot::InProgress)).play_steps(20).tap(Intent::TogglePause);
    let before = (tab.record().clone(), tab.log());
    tab.let_worker_answer();
    tab.wait(60_000);
    assert_eq!((tab.record().clone(), tab.log()), before);
    tab.tap(Intent::TogglePause).wait(60_000);
    assert_ne!(tab.log(), before.1);
}

#[test]
fn a_bots_quiet_turn_takes_under_a_third_of_five_seconds_and_ones_own_keeps_its_length() {
    let (mut tab, mut rng) = (sit_down(&new_game(1, 3)), seeded(0));
    // Each turn's ship, its time, and whether it was quiet.
    let mut turns: Vec<(usize, u64, bool)> = Vec::new();
    while tab.stage() != Stage::Over {
        let timer = tab.timers.iter().find(|(timer, _)| *timer == Timer::Frame);
        match tab.board().event().zip(timer.map(|(_, due)| due - tab.now)) {
            Some((Event::Rolled { .. } | Event::FirstCaptain { .. }, _)) | None => {}
            Some((Event::Revealed { seat, .. }, time)) => turns.push((seat.index(), time, true)),
            Some((event, time)) => {
                let (_, total, is_quiet) = turns.last_mut().unwrap();
                (*total, *is_quiet) = (*total + time, *is_quiet && crate::device::is_routine(event));
                assert!(time >= 100, "{event:?} can be followed");
            }
        }
        tab.step_on(&mut rng);
    }
    let quiet =
        |own: bool| turns.iter().filter(move |turn| turn.2 && (turn.0 == 0) == own).map(|turn| turn.1);
    assert!(quiet(false).count() > 5 && quiet(false).all(|time| 3 * time < 5_000));
    assert!(quiet(true).count() > 0 && quiet(true).all(|time| time > 2_000));
}

#[test]
fn decoration_rests_after_a_minute_and_when_the_page_is_hidden() {
    let mut tab = sit_down(&new_game(2, 0));
    tab.tap(Intent::Miss).wait(59_999);
    assert!(tab.scene().decoration_moves);
    tab.wait(1);
    assert!(!tab.scene().decoration_moves);
    tab.tap(Intent::Miss).send(Message::Visible(false));
    assert!(!tab.scene().decoration_moves);
}

#[test]
fn the_mouse_previews_a_card_and_selects_nothing() {
    let mut tab = sit_down(&fault("fork-short"));
    tab.tap(Tap::Take);
    let offer = tab.tap(Intent::Hover(Some(1))).scene().offer().unwrap().clone();
    assert_eq!((offer.preview(), offer.selected), (offer.choices[1].preview.as_ref(), None));
    assert_eq!(tab.tap(Intent::Hover(None)).scene().offer().unwrap().preview(), None);
}
