//! The review: its own scene, whom it blames, and trying again.

use super::*;
use crate::device::Tutorial;
use crate::review::Analysis;
use crate::rules::tests::random_game;

fn review(record: &Record) -> Tab {
    let mut tab = sit_down(record);
    tab.tap(Intent::Show(Page::Review));
    tab
}

fn analysis(tab: &mut Tab) -> std::sync::Arc<Analysis> {
    tab.let_worker_answer();
    let Awaited::Done(analysis) = tab.review().analysis else { panic!("no analysis") };
    analysis
}

#[test]
fn the_review_leaves_the_final_board_as_it_was() {
    let record = random_game(0);
    let mut tab = review(&record);
    assert_eq!(tab.tap(ReviewIntent::GoTo(3)).board().race.round, 1);
    assert!(tab.scene().play().is_none());
    tab.tap(Intent::Show(Page::Results)).tap(Intent::Show(Page::Play));
    assert_eq!(tab.board().race, *record.game().race());
}

#[test]
fn an_unfinished_game_has_neither_results_nor_a_review() {
    let mut tab = review(&random_game(0).branch(100));
    assert_eq!(tab.tap(Intent::Show(Page::Results)).page_on_show(), Some(Page::Play));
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
            assert_eq!(scene.board().unwrap().clone().race, *record.branch(mistake.steps).game().race());
            assert_eq!(scene.review().unwrap().clone().mistake.unwrap().seat, seat(player));
            in_mid_turn += usize::from(!matches!(mistake.played.step, Step::Morning(_) | Step::Play(_)));
        }
    }
    assert!(in_mid_turn > 0);
}

#[test]
fn trying_again_in_a_bots_seat_asks_first() {
    let record = random_game(0).against_bots(seat(0));
    let mut tab = review(&record);
    let mistake = analysis(&mut tab).assessments[1].mistakes[0].clone();
    tab.tap(ReviewIntent::RetryMistake(seat(1), 0));
    assert_eq!((tab.panel(), tab.saved()), (Some(Panel::TakeSeat(seat(1))), Some(record.clone())));
    tab.tap(Intent::OpenGame(Slot::Panel));
    assert!(tab.saved().unwrap().contains(&record.branch(mistake.steps).against_bots(seat(1))));
}

#[test]
fn a_slow_analysis_is_waited_for_and_a_failed_one_can_be_started_again() {
    let mut tab = review(&random_game(0));
    tab.wait(60_000);
    let state = |tab: &Tab| (tab.review().analysis, tab.review().is_late);
    assert_eq!(state(&tab), (Awaited::Working(0), true));
    analysis(&mut tab);

    let mut tab = review(&random_game(0));
    tab.send(Message::WorkerDied);
    assert_eq!(state(&tab), (Awaited::Failed, false));
    analysis(tab.tap(Intent::Retry));
}

#[test]
fn the_review_opens_on_the_peoples_three_costliest_choices_with_both_routes() {
    let record = random_game(2).against_bots(seat(1));
    let mut tab = review(&record);
    let mut costliest: Vec<_> =
        analysis(&mut tab).assessments[1].mistakes.iter().map(|it| it.steps).collect();
    costliest.sort();
    let review = tab.review();
    assert_eq!(review.turning_points.iter().map(|it| it.mistake.steps).collect::<Vec<_>>(), costliest);
    assert!(
        costliest.len() == 3
            && review.mistake.as_ref() == review.turning_points.first()
            && !review.is_on_chart
    );
    let routes: Vec<_> = review.lessons.iter().filter_map(|it| Some((it, it.played.as_ref()?))).collect();
    assert!(routes.iter().any(|(lesson, played)| **played != lesson.reason.legs));
    for (lesson, played) in routes {
        let start = lesson.race[lesson.race.acting_ship().unwrap()].place.space;
        assert!(
            [played, &lesson.reason.legs]
                .iter()
                .all(|legs| legs.first().is_none_or(|leg| leg.route.from == start))
        );
    }
}

#[test]
fn the_review_plays_every_moment_and_turning_point_by_itself_and_then_stops() {
    let mut tab = review(&random_game(0));
    analysis(&mut tab);
    tab.tap(ReviewIntent::Watch);
    let (mut moments, mut points) = (vec![0], Vec::new());
    while tab.running(|timer| timer == Timer::Review).is_some() {
        tab.ring(Timer::Review);
        let review = tab.review();
        match review.mistake {
            Some(lesson) => points.push(lesson),
            None => moments.push(review.at),
        }
    }
    let review = tab.review();
    assert_eq!(
        (moments, points, review.is_playing),
        ((0..=review.last).collect(), review.turning_points, false)
    );
    tab.tap(ReviewIntent::TogglePlay).tap(ReviewIntent::GoTo(4)).wait(60_000);
    assert_eq!(tab.review().at, 4);
}

#[test]
fn a_puzzle_asks_the_same_question_judges_the_answer_and_changes_no_game() {
    let mut verdicts = Vec::new();
    for record in [0, 2, 3].map(random_game) {
        let mut tab = review(&record);
        analysis(&mut tab);
        for lesson in tab.review().lessons {
            let mistake = &lesson.mistake;
            for &(plan, cost) in &mistake.costs {
                let scene = tab.tap(ReviewIntent::Puzzle(lesson.seat, lesson.index)).scene();
                assert_eq!(
                    (scene.offer().unwrap().race, scene.offer().unwrap().seat),
                    (lesson.race, lesson.seat)
                );
                tab.answer(plan);
                let verdict = tab.review().puzzle.unwrap().verdict.unwrap().0;
                let expected = match cost {
                    _ if plan == mistake.played => Verdict::Same,
                    0.0 => Verdict::Best,
                    _ if cost < mistake.cost => Verdict::Better,
                    _ => Verdict::NoBetter,
                };
                assert_eq!(verdict, expected);
                verdicts.push(verdict);
            }
            let scene = tab.tap(ReviewIntent::Solve).scene();
            assert!(scene.offer().unwrap().selected.unwrap().is_part_of(mistake.better));
        }
        tab.go_back();
        assert!(tab.review().puzzle.is_none() && tab.saved() == Some(record));
    }
    assert!(
        [Verdict::Best, Verdict::Better, Verdict::Same, Verdict::NoBetter]
            .iter()
            .all(|it| verdicts.contains(it))
    );
}

impl Tab {
    /// By the taps that a person would make.
    fn answer(&mut self, plan: crate::bots::Plan) {
        let dice = self.scene().offer().unwrap().dice;
        match plan.step {
            Step::Morning(die) if die != dice[0] => self.tap(Amend::SwapDice),
            Step::Powder(split) => self.tap(Amend::Powder(split.total() as u8)),
            Step::Loot(crate::rules::Loot::Give(_)) => self.tap(Amend::Select(Pick::Curse)).tap(Tap::Confirm),
            _ => self,
        };
        self.tap(Amend::Select(Pick::Step(plan.card.map_or(plan.step, Step::Play)))).tap(Tap::Confirm);
    }
}
