//! A game at the table: taps, the guard, undo, bots, and the tutorial.

use super::*;
use crate::device::Tutorial;
use crate::record::MAX_STEPS;
use crate::rules::tests::random_game;
use crate::rules::{Awaiting, Event, Loot, Seats};
use crate::saves::Speed;

const UNDO: Tap = Tap::TakeBack(TakeBack::Answer);
const REPAY: Tap = Tap::TakeBack(TakeBack::Payment);

fn at_the_lane() -> Tab {
    let mut tab = sit_down(&fault("lane-undo"));
    tab.tap(Tap::GoOn).until_asked();
    tab
}

#[test]
fn a_round_costs_each_player_three_taps_and_the_table_one() {
    let mut tab = sit_down(&new_game(3, 0));
    for _ in 0..3 {
        assert!(matches!(tab.stage(), Stage::Handover(_, Purpose::Cards)));
        tab.tap(Tap::Take).until_asked().select("").tap(Tap::Confirm).tap(Tap::Confirm);
    }
    assert_eq!((tab.stage(), sit_down(&tab.saved().unwrap()).stage()), (Stage::Gather, Stage::Gather));
    assert!(!tab.log().concat().contains(" plays "));
    assert!(matches!(tab.tap(Tap::GoOn).board().event(), Some(Event::Revealed { .. })));
}

#[test]
fn a_game_resumes_after_any_step_with_nothing_rolled_again() {
    for whole in [1, 2, 9].map(random_game) {
        for record in (0..whole.steps.len().min(260)).map(|steps| whole.branch(steps)) {
            let tab = sit_down(&record);
            let saved = tab.saved().unwrap();
            assert!(saved.contains(&record) && saved == *tab.record());
            let again = sit_down(&saved);
            assert_eq!(
                (again.prompt(), again.log(), again.saved().unwrap()),
                (tab.prompt(), tab.log(), saved)
            );
        }
    }
}

#[test]
fn skipping_leads_to_the_same_question_as_watching() {
    let [mut watched, mut skipped] = [(); 2].map(|()| sit_down(&fault("lane-undo")));
    watched.tap(Tap::GoOn).until_asked();
    skipped.tap(Tap::GoOn).tap(Tap::Skip);
    assert_eq!(
        (skipped.prompt(), skipped.saved(), skipped.log()),
        (watched.prompt(), watched.saved(), watched.log())
    );
}

#[test]
fn a_second_tap_in_one_place_does_nothing_and_one_elsewhere_acts() {
    let mut tab = at_the_lane();
    tab.select("Inner").tap_at(Tap::Confirm, Some([700, 700]));
    let sailed = tab.saved();
    for _ in 0..6 {
        tab.wait(150);
        tab.tap_at(UNDO, Some([715, 690]));
        assert!(tab.saved().unwrap().contains(sailed.as_ref().unwrap()));
    }
    tab.tap_at(Panel::Menu, Some([20, 120]));
    assert_eq!(tab.panel(), Some(Panel::Menu));
    tab.wait(400);
    tab.tap_at(Intent::ClosePanel, Some([20, 120]));
    assert_eq!(tab.panel(), None);
}

#[test]
fn a_counter_takes_quick_taps_and_a_new_question_takes_none() {
    let mut tab = sit_down(&fault("hint-long-powder"));
    tab.tap_at(Amend::Powder(1), Some([5, 5]));
    let fired = |tab: &Tab| tab.scene().offer().unwrap().spending().unwrap().2.total();
    assert_ne!(fired(&tab), 1);
    tab.wait(400);
    (1..=3).for_each(|amount| tab.tap_at(Amend::Powder(amount), Some([5, 5])));
    assert_eq!(fired(&tab), 3);
}

#[test]
fn undo_returns_to_the_question_that_was_answered() {
    let mut tab = at_the_lane();
    let (asked, saved, log) = (tab.prompt(), tab.saved(), tab.log());
    assert!(!tab.select("Inner").play().is_final);
    tab.tap(Tap::Confirm).until_asked();
    assert!(tab.log().concat().contains("Anne pays 2 food."));
    tab.tap(UNDO);
    assert_eq!((tab.prompt(), tab.saved(), tab.log()), (asked, saved, log));
    assert!(!tab.play().can_undo);
}

#[test]
fn a_price_that_paid_itself_can_be_shared_out_anew() {
    let mut tab = at_the_lane();
    tab.select("Inner").tap(Tap::Confirm).until_asked().tap(REPAY);
    assert_eq!(tab.prompt(), "Anne, pay 2 food | Tap a hold to pay more from it.");
    let (_, holds, proposed) = tab.scene().offer().unwrap().spending().unwrap();
    let (other, _) = holds
        .of(crate::rules::Good::Food)
        .find(|&(hold, cargo)| proposed.from(hold) < cargo.count())
        .unwrap();
    tab.tap(Tap::Look(seat(1))).tap(Tap::Hide).tap(Amend::Favour(other)).tap(Tap::Confirm);
    let Some(&Step::Pay(paid)) = tab.saved().unwrap().steps.last() else { panic!("not paid") };
    assert_eq!((paid.from(other), paid.total()), (proposed.from(other) + 1, 2));
}

#[test]
fn a_given_curse_is_never_taken_back() {
    let mut tab = sit_down(&fault("curse-undo"));
    tab.select("Give a curse").tap(Tap::Confirm).tap(Tap::Take).select("−4");
    assert!(tab.play().is_final);
    tab.tap(Tap::Confirm)
        .until_asked()
        .tap(Tap::Look(seat(1)))
        .tap(Tap::Take)
        .tap(Tap::Hide)
        .tap(UNDO)
        .tap(REPAY);
    assert!(tab.saved().unwrap().steps.iter().any(|step| matches!(step, Step::Loot(Loot::Give(_)))));
}

/// The padlock is a claim too.
#[test]
fn undo_is_offered_just_when_no_padlock_was_and_crosses_nothing_that_anybody_learned() {
    let (mut undone, mut rng) = (0, seeded(4));
    for (people, bots) in [(2, 0), (4, 0), (1, 3), (6, 0)] {
        let mut tab = sit_down(&new_game(people, bots));
        let mut answered = Vec::new();
        while tab.stage() != Stage::Over {
            let play = tab.play();
            let confirms = matches!(tab.nudge(&mut seeded(0)), Some(Nudge::Tap(Intent::Play(Tap::Confirm))));
            let steps = tab.record().steps.clone();
            if play.can_undo && rand::RngExt::random_ratio(&mut rng, 1, 8) {
                let kept = tab.tap(UNDO).record().steps.len();
                assert!(answered.contains(&(kept, tab.play().prompt.line)));
                let tells = |step: &Step| {
                    !matches!(
                        step,
                        Step::Sail(_)
                            | Step::Attack(_)
                            | Step::Dump(_)
                            | Step::Pay(_)
                            | Step::Sabre(false)
                            | Step::Loot(Loot::Hold(_) | Loot::Power(_) | Loot::Nothing)
                    )
                };
                assert!(!steps[kept..].iter().any(tells), "{:?}", &steps[kept..]);
                undone += 1;
                continue;
            }
            tab.step_on(&mut rng);
            if confirms && tab.record().steps.len() > steps.len() {
                answered.push((steps.len(), play.prompt.line));
                assert_eq!(tab.play().can_undo, !play.is_final);
            }
        }
    }
    assert!(undone > 20);
}

#[test]
fn the_last_chance_to_undo_lasts_at_any_speed() {
    let mut tab = sit_down(&new_game(3, 0));
    tab.tap(Intent::Set(Setting::Speed(Speed::Instant)));
    let mut rng = seeded(0);
    while !(tab.play().can_undo
        && tab.stage() == Stage::Showing
        && tab.app.screen.sitting().unwrap().device().is_last_chance_to_undo())
    {
        tab.step_on(&mut rng);
    }
    tab.wait(1_400);
    assert!(tab.play().can_undo);
    tab.wait(200);
    assert!(!tab.play().can_undo);
}

fn while_a_bot_thinks() -> Tab {
    let mut tab = Tab::open(&disk_with(&new_game(0, 3)), 1);
    tab.tap(Intent::OpenGame(Slot::InProgress)).tap(Tap::Skip);
    let ready = tab.workers_next().unwrap();
    tab.send(ready);
    assert!(matches!(tab.stage(), Stage::Thinking(_)));
    tab
}

#[test]
fn a_reply_that_comes_after_another_game_has_begun_is_dropped() {
    let mut tab = while_a_bot_thinks();
    let (late, game) = (tab.workers_next().unwrap(), tab.record().clone());
    tab.send(Message::File(Some(game.to_json())));
    tab.send(late);
    assert_eq!(tab.saved(), Some(game));
}

#[test]
fn bots_play_on_without_a_worker_and_the_page_says_so() {
    let mut tab = while_a_bot_thinks();
    tab.wait(4_900);
    assert!(!tab.scene().notices.bots_are_simple);
    tab.wait(200);
    assert!(tab.scene().notices.bots_are_simple);
    tab.wait(3_600_000);
    assert_eq!(tab.page_on_show(), Some(Page::Results));
    assert!(tab.saved().unwrap().stood_in);
    assert_eq!(tab.effects.iter().filter(|&effect| *effect == Effect::StartWorker).count(), 2);
}

#[test]
fn a_bots_turn_is_shown_event_by_event_and_a_bot_steers_the_ghost_ship() {
    let mut tab = sit_down(&new_game(1, 1));
    let (mut shown, mut rng) = (Vec::new(), seeded(1));
    while tab.record().game().race().round < 4 {
        let board = tab.board();
        shown.extend(board.frame.map(|frame| frame.logged - 1));
        assert!(board.offer.is_none_or(|offer| offer.seat == seat(0)));
        tab.step_on(&mut rng);
    }
    let log = tab.log();
    let moves = (0..log.len())
        .filter(|&line| [" sails ", " loads ", " plays "].iter().any(|verb| log[line].contains(verb)));
    assert!(moves.clone().all(|line| shown.contains(&line)));
    assert_eq!(moves.filter(|&line| log[line].starts_with("The Ghost Ship sails")).count(), 6);
}

#[test]
fn a_choice_with_one_outcome_makes_itself_and_is_logged() {
    let whole = random_game(2);
    let at = (0..whole.steps.len()).find(|&steps| {
        let race = *whole.branch(steps).game().race();
        race.awaiting == Awaiting::Attack && race.targets().len() == 1
    });
    let tab = sit_down(&whole.branch(at.unwrap()));
    assert!(
        tab.record().contains(&whole.branch(at.unwrap() + 1)) && tab.log().concat().contains(" attacks ")
    );
}

#[test]
fn a_game_stops_at_the_limit_of_steps_and_its_save_still_opens() {
    let mut record = new_game(3, 0);
    let (mut game, mut rng) = (record.start(), seeded(0));
    while record.steps.len() < MAX_STEPS - 3 {
        // Ships that hold on to their best cards, and turn back whenever they can, never get home.
        let advance = |step: &Step| match step {
            Step::Play(card) | Step::Draw(card) => {
                1 + card.name().matches("forward").count() - card.name().matches("backward").count()
            }
            _ => 0,
        };
        let step = match game.race().awaiting {
            Awaiting::Roll => Step::Roll([crate::rules::Die::ALL[0]; 2]),
            _ => game.outcomes().into_iter().chain(game.choices()).min_by_key(advance).unwrap(),
        };
        game.apply(step).unwrap();
        record.steps.push(step);
    }
    let mut tab = sit_down(&record);
    while tab.stage() != Stage::Full {
        tab.step_on(&mut rng);
    }
    assert_eq!(
        tab.prompt(),
        "This game cannot go on | It is too long: a game can have 100000 steps at most."
    );
    assert_eq!(tab.tap(Tap::Confirm).tap(Tap::Skip).saved().unwrap().steps.len(), MAX_STEPS);
}

#[test]
fn a_ship_that_finishes_in_the_morning_is_said_to_lose_its_evening() {
    let (_, script) = Tutorial::after(usize::MAX).unwrap();
    let log = sit_down(&script).log().join(" ");
    assert!(
        log.contains("Anne reaches Port Royal! This is the last round. The card’s evening half is skipped.")
    );
}

#[test]
fn the_tutorial_says_every_note_is_won_and_resumes_after_any_step() {
    let saved = random_game(1).branch(40);
    let play = |disk: &Disk| {
        let (mut tab, mut notes) = (Tab::open(disk, 0), Vec::new());
        tab.tap(Intent::StartTutorial);
        while tab.stage() != Stage::Over {
            let scene = tab.scene();
            assert!(scene.offer().is_none() || scene.play().unwrap().note.is_some());
            notes.extend(scene.play().unwrap().clone().note);
            tab.step_on(&mut seeded(0));
        }
        notes.dedup();
        tab.tap(Intent::SkipCount);
        (tab, notes)
    };
    let (tab, notes) = play(&disk_with(&saved));
    assert_eq!((notes.len(), tab.scores().outcome.winners), (19, Seats::NONE.with(seat(0))));
    assert!(
        tab.record().steps.contains(&Step::Loot(Loot::Hidden)) && tab.log().concat().contains(" cannot pay ")
    );
    assert_eq!((tab.saved(), tab.app.cx.saves.tutorial_steps()), (Some(saved), 0));
    for done in 0..=tab.record().steps.len() {
        assert_eq!(play(&Disk::holding([("jamaica.voyage", done.to_string())])).0.record(), tab.record());
    }
}

#[test]
fn a_setup_keeps_two_to_six_seats_each_with_its_own_ship() {
    use crate::record::Colour::*;
    let mut tab = Tab::open(&Disk::default(), 0);
    let colours = |tab: &Tab| tab.app.cx.setup.record().unwrap().colours();
    (0..9).for_each(|_| _ = tab.tap(SetupChange::Add));
    assert_eq!(colours(tab.tap(SetupChange::Repaint(0))), [Yellow, Red, Blue, Green, Purple, Black]);
    (0..9).for_each(|_| _ = tab.tap(SetupChange::Remove(0)));
    assert_eq!(colours(&tab), [Purple, Red, Black]);
}
