//! The review: its own scene, whom it blames, and trying again.

use super::*;
use crate::app::tutorial::Tutorial;
use crate::review::Analysis;
use crate::rules::tests::random_game;

fn review(record: &Record) -> Tab {
    let mut tab = sit_down(record);
    tab.tap(Intent::Show(Screen::Review));
    tab
}

fn analysis(tab: &mut Tab) -> std::sync::Arc<Analysis> {
    tab.let_worker_answer();
    let Awaited::Done(analysis) = tab.scene().review.unwrap().analysis else { panic!("no analysis") };
    analysis
}

#[test]
fn the_review_leaves_the_final_board_as_it_was() {
    let record = random_game(0);
    let mut tab = review(&record);
    assert_eq!(tab.tap(ReviewIntent::GoTo(3)).scene().board.unwrap().race.round, 1);
    assert!(tab.scene().play.is_none());
    tab.tap(Intent::Show(Screen::Results)).tap(Intent::Show(Screen::Play));
    assert_eq!(tab.scene().board.unwrap().race, *record.game().race());
}

#[test]
fn an_unfinished_game_has_neither_results_nor_a_review() {
    let scene = review(&random_game(0).branch(100)).tap(Intent::Show(Screen::Results)).scene();
    assert!(scene.screen == Some(Screen::Play) && scene.review.is_none() && scene.results.is_none());
}

#[test]
fn nobody_is_blamed_for_what_the_tutorial_dictated() {
    let (_, script) = Tutorial::after(usize::MAX).unwrap();
    assert!(
        analysis(&mut review(&script)).assessments.iter().all(|it| it.cost == 0.0 && it.mistakes.is_empty())
    );
    let unscripted = crate::review::analyse(script.start(), &script.steps, 0, 1, drop).unwrap();
    assert!(!unscripted.assessments[0].mistakes.is_empty());
}

#[test]
fn every_mistake_is_shown_at_its_own_question_also_in_mid_turn() {
    let (record, mut in_mid_turn) = (random_game(2), 0);
    let mut tab = review(&record);
    for (player, assessment) in analysis(&mut tab).assessments.iter().enumerate() {
        for (index, mistake) in assessment.mistakes.iter().enumerate() {
            let scene = tab.tap(ReviewIntent::ShowMistake(seat(player), index)).scene();
            assert_eq!(scene.board.unwrap().race, *record.branch(mistake.steps).game().race());
            assert_eq!(scene.review.unwrap().mistake.unwrap().offer.seat, seat(player));
            in_mid_turn += usize::from(!matches!(mistake.played.step, Step::Morning(_) | Step::Play(_)));
        }
    }
    assert!(in_mid_turn > 0);
}

#[test]
fn trying_again_in_a_bots_seat_asks_first() {
    let record = random_game(0).against_bots(seat(0));
    let mut tab = review(&record);
    let mistake = analysis(&mut tab).assessments[1].mistakes[0];
    tab.tap(ReviewIntent::RetryMistake(seat(1), 0));
    assert_eq!((tab.panel(), tab.saved()), (Some(Panel::TakeSeat(seat(1))), Some(record.clone())));
    tab.tap(Intent::OpenGame(Slot::Panel));
    assert!(tab.saved().unwrap().contains(&record.branch(mistake.steps).against_bots(seat(1))));
}

#[test]
fn a_slow_analysis_is_waited_for_and_a_failed_one_can_be_started_again() {
    let mut tab = review(&random_game(0));
    tab.wait(60_000);
    let state = |tab: &Tab| tab.scene().review.map(|review| (review.analysis, review.is_late)).unwrap();
    assert_eq!(state(&tab), (Awaited::Working(0), true));
    analysis(&mut tab);

    let mut tab = review(&random_game(0));
    tab.send(Message::WorkerDied);
    assert_eq!(state(&tab), (Awaited::Failed, false));
    analysis(tab.tap(Intent::Retry));
}
