use std::collections::HashSet;

use super::*;
use crate::record::{Level, Reseat};
use crate::rules::tests::{seat, seeded};
use crate::rules::{Awaiting, Good, Heading, Spaces, Step};

/// A bot's try that has earned all three stars.
pub fn perfect_try(idea: Idea) -> Record {
    let path = format!("{}/tests/campaign/{}.json", env!("CARGO_MANIFEST_DIR"), idea.name());
    record::read(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn random_try(idea: Idea, seed: u64) -> Record {
    let (mut record, mut rng) = (idea.stage().begin("Anne").unwrap(), seeded(seed));
    let mut game = record.game();
    while let Some(step) = game.random_step(&mut rng) {
        game.apply(step).unwrap();
        record.steps.push(step);
    }
    record
}

#[test]
fn every_stage_opens_before_a_roll_with_one_person_and_three_different_goals() {
    assert_eq!(
        Chapter::ALL.into_iter().flat_map(Chapter::ideas).collect::<Vec<_>>(),
        Vec::from_iter(Idea::every())
    );
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/campaign")).unwrap();
    assert_eq!((files.count(), Idea::every().count()), (18, 18));
    for Stage { idea, goals, opening, .. } in Idea::every().map(Idea::stage) {
        assert_eq!(opening.game().race().awaiting, Awaiting::Roll, "{idea:?}");
        assert_eq!(opening.people().iter().collect::<Vec<_>>(), [PERSON], "{idea:?}");
        assert!(
            opening.seed.is_none() && goals[0] != goals[1] && goals[0] != goals[2] && goals[1] != goals[2]
        );
    }
}

#[test]
fn every_star_has_a_recorded_game_that_earns_it() {
    for idea in Idea::every() {
        let record = perfect_try(idea);
        let stage = Stage::of(&record).filter(|stage| stage.idea == idea).unwrap();
        assert_eq!(Stars::of(&stage.outcome(&record).unwrap()).each(), [true; 3], "{idea:?}");
    }
}

#[test]
fn every_habit_has_a_stage_that_trains_it() {
    let stages: HashSet<_> = Habit::every().map(|habit| Stage::that_trains(habit).unwrap().idea).collect();
    assert_eq!(stages.len(), Habit::every().count());
}

#[test]
fn what_a_stage_says_of_its_opening_is_so() {
    let start = |idea: Idea| idea.stage().opening.game();
    assert_eq!(start(Idea::Curses).secrets(PERSON).stash.curses().len(), 1);
    assert!(start(Idea::Powers).race()[PERSON].powers.contains(crate::rules::Treasure::Sabre));
    let chase = *start(Idea::Chase).race();
    assert!(chase.players().without(PERSON).iter().all(|rival| chase.to_go(rival) < chase.to_go(PERSON)));
    assert_eq!(start(Idea::Dice).race().captain, PERSON);
    assert_eq!(start(Idea::Holds).race()[PERSON].holds.empty_count(), 0);
    assert_eq!(start(Idea::Crowd).race().players().len(), 6);
    assert!(start(Idea::Ghost).race().ghost().is_some() && start(Idea::Unknown).race().track().is_shuffled());
}

#[test]
fn what_the_stage_on_lanes_says_of_every_fork_is_so() {
    let track = Idea::Lanes.stage().opening.options().track;
    let food = |lane: Spaces| {
        let prices = lane.iter().filter_map(|space| track.price(space));
        prices.filter(|price| price.good() == Good::Food).map(|price| price.count()).collect::<Vec<_>>()
    };
    for [long, short] in track.island.forks() {
        assert!(long.len() > short.len() && long.meets(track.lairs()) && !short.meets(track.lairs()));
        let dearest = food(long).into_iter().max().unwrap();
        let prices = food(short);
        assert_eq!(prices.len(), short.len());
        assert!(prices.iter().all(|&price| price >= dearest) && prices.iter().any(|&price| price > dearest));
    }
}

#[test]
fn a_game_is_a_stage_only_with_its_opening_and_its_rivals() {
    let sound = perfect_try(Idea::Lanes);
    let spoilers: [fn(&mut Record); 5] = [
        |record| record.stage = Some("food".into()),
        |record| record.stage = Some("of a later release".into()),
        |record| record.truncate(5),
        |record| record.reseat(Reseat::Level(seat(3), Some(Level::Deckhand))),
        |record| *record = record.branch(record.steps.len() - 9),
    ];
    for spoil in spoilers {
        let mut record = sound.clone();
        spoil(&mut record);
        assert!(Stage::of(&record).is_none());
    }
}

#[test]
fn the_outcome_agrees_with_the_final_scores_and_counts_nothing_from_the_opening() {
    let mut astern = 0;
    for (seed, idea) in (0..).zip(Idea::every().chain(Idea::every())) {
        let (record, given) = (random_try(idea, seed), idea.stage().opening.steps.len());
        let figure = |goal| {
            let stage = Stage { goals: [goal; 3], opening: idea.stage().opening.clone(), ..*idea.stage() };
            stage.outcome(&record).unwrap()[0].figure as usize
        };
        let standings = record.game().outcome().unwrap().standings;
        let own = standings.iter().find(|standing| standing.seat == PERSON).unwrap();
        assert_eq!((figure(Goal::Place(1)), figure(Goal::Score(0)) as i32), (own.rank, own.score.total()));

        let positions = crate::rules::Replay::new(record.start(), &record.steps).positions().skip(given);
        let own_steps: Vec<_> = positions.filter(|(game, _)| game.race().turn.ship == PERSON).collect();
        let finds = own_steps.iter().filter(|(_, step)| matches!(step, Step::Find(_)));
        let is_astern = |&&(game, _): &&(crate::rules::Game, Step)| {
            let index = own_steps.iter().position(|(other, _)| *other == game).unwrap();
            let (before, step) =
                own_steps[..index].iter().rfind(|(_, step)| matches!(step, Step::Sail(_))).unwrap();
            matches!(*step, Step::Sail(to) if before.race().heading_to(to) == Heading::Backward)
        };
        assert_eq!(figure(Goal::Lairs(1)), finds.clone().count());
        assert_eq!(figure(Goal::LairAstern), finds.filter(is_astern).count());
        astern += figure(Goal::LairAstern);
    }
    assert!(astern > 0);
}

#[test]
fn a_harder_goal_earns_no_star_in_a_stage_that_is_lost() {
    let outcome = |met: [bool; 3]| {
        met.map(|is_met| Standing { goal: Goal::Finish, figure: 0, is_met, is_settled: true })
    };
    assert_eq!(Stars::of(&outcome([false, true, true])).count(), 0);
    let [second, third] = [[true, true, false], [true, false, true]].map(|met| Stars::of(&outcome(met)));
    assert_eq!((second.count(), second.and(third).count()), (2, 3));
}
