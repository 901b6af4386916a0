use super::*;
use crate::bots::{Plan, hint};
use crate::record::{Player, Record};
use crate::rules::tests::{random_game, seat, seeded};

const BUDGET: u32 = 300;

#[test]
fn an_unfinished_game_has_no_moments_and_no_analysis() {
    let record = random_game(2).branch(200);
    assert_eq!(moments(record.start(), &record.steps), []);
    assert_eq!(analyse(record.start(), &record.steps, 0, BUDGET, |_| ()), None);
}

#[test]
fn chances_add_up_to_one_and_end_with_the_winner() {
    let record = random_game(0);
    let chances = analyse(record.start(), &record.steps, 0, BUDGET, |_| ()).unwrap().chances;
    assert_eq!(chances.len(), moments(record.start(), &record.steps).len());
    assert!(chances.iter().all(|all| (all.iter().sum::<f32>() - 1.0).abs() < 1e-4));
    assert_eq!(chances.last().unwrap()[..], [0, 1].map(|player| record.game().share_of_win(seat(player))));
}

#[test]
fn who_follows_every_hint_is_charged_nothing_and_who_plays_at_random_is() {
    for seed in 0..6 {
        let mut record = Record::new(vec![Player::default(); 2 + seed % 3], Default::default()).unwrap();
        let (mut game, mut rng) = (record.start(), seeded(seed as u64));
        while let Some(step) = game.random_step(&mut rng) {
            let asks = game.race().actor() == Some(seat(0)) && game.race().forced_step().is_none();
            let plan = if asks { hint(&game.view(seat(0)), BUDGET)[0].plan } else { Plan::from(step) };
            record.steps.extend(plan.steps().inspect(|&step| game.apply(step).unwrap()));
        }
        let assessments = analyse(record.start(), &record.steps, 0, BUDGET, |_| ()).unwrap().assessments;
        assert_eq!(
            (assessments[0].cost, assessments[0].mistakes.len(), assessments[1].mistakes.len()),
            (0.0, 0, 3)
        );
        assert!(assessments[0].accuracy == Some(100) && assessments[1].accuracy.is_some_and(|it| it < 50));
        assert!(assessments[1].mistakes.is_sorted_by(|worse, milder| worse.cost >= milder.cost));
    }
}

#[test]
fn the_fortunes_count_every_roll() {
    let record = random_game(1);
    let fortunes = fortunes(record.start(), &record.steps);
    let total = |totals: fn(&Fortune) -> Totals| {
        fortunes
            .iter()
            .map(totals)
            .fold((0, 0), |(tries, got), totals| (tries + totals.tries as usize, got + totals.got as usize))
    };
    let count = |test: fn(&Step) -> bool| record.steps.iter().filter(|step| test(step)).count();
    let pips = record
        .steps
        .iter()
        .map(|step| if let Step::Roll([a, b]) = step { usize::from(a.pips() + b.pips()) } else { 0 });
    assert_eq!(
        total(|fortune| fortune.action_dice),
        (2 * count(|step| matches!(step, Step::Roll(_))), pips.sum())
    );
    assert_eq!(
        total(|fortune| fortune.stars),
        (
            count(|step| matches!(step, Step::Die(_))),
            count(|step| *step == Step::Die(crate::rules::Face::Star))
        )
    );
    assert_eq!(
        total(|fortune| fortune.battles_won),
        (2 * count(|step| matches!(step, Step::Attack(_))), count(|step| matches!(step, Step::Loot(_))))
    );
}

#[test]
fn dictated_choices_cost_nothing_and_their_luck_still_counts() {
    let record = random_game(0);
    let assess =
        |scripted| analyse(record.start(), &record.steps, scripted, BUDGET, |_| ()).unwrap().assessments;
    let (free, dictated) = (&assess(0)[0], &assess(record.steps.len())[0]);
    assert_eq!((dictated.cost, dictated.mistakes.len(), dictated.luck), (0.0, 0, free.luck));
    let worst = free.mistakes[0].clone();
    assert_eq!(assess(worst.steps)[0].mistakes[0], worst);
    assert!(assess(worst.steps + 2)[0].mistakes.iter().all(|mistake| mistake.steps > worst.steps));
}

#[test]
fn a_mistake_knows_what_each_option_costs_and_progress_follows_every_step() {
    let (record, mut told) = (random_game(1), Vec::new());
    let analysis = analyse(record.start(), &record.steps, 0, BUDGET, |done| told.push(done)).unwrap();
    assert_eq!((told.len(), told.last()), (record.steps.len(), Some(&1.0)));
    let mistakes: Vec<_> = analysis.assessments.iter().flat_map(|player| &player.mistakes).collect();
    assert!(mistakes.len() > 3);
    for Mistake { played, better, cost, costs, .. } in mistakes {
        assert!(costs.contains(&(*better, 0.0)) && costs.contains(&(*played, *cost)));
    }
}

#[test]
fn the_logbook_gets_the_accuracies_that_the_review_shows() {
    let record = random_game(1);
    let assessments = analyse(record.start(), &record.steps, 0, BUDGET, |_| ()).unwrap().assessments;
    let graded = grades(record.start(), &record.steps, 0, record.people().without(seat(0)), BUDGET);
    let graded = graded.map(|grade| grade.accuracy);
    assert_eq!(graded[..3], [None, assessments[1].accuracy, assessments[2].accuracy]);
    assert!(graded[1].is_some());
}

#[test]
fn the_costliest_habit_is_the_part_of_the_game_in_which_somebody_chooses_badly() {
    use crate::bots::{Bot, every_plan};
    use crate::rules::tests::seeded;

    // The network, but for one kind of choice, where it takes the last option that is not its own.
    let spoiling = |is_spoilt: fn(Awaiting) -> bool| {
        let habits = (0..6).map(|seed| {
            let start = Game::new(4, Default::default()).unwrap();
            let (mut game, mut steps, mut rng) = (start, Vec::new(), seeded(seed));
            while !game.race().is_over() {
                let step = game.chance(&mut rng).unwrap_or_else(|| {
                    let actor = game.race().actor().unwrap();
                    let best = Bot::Admiral { network: crate::bots::Network::shipped(), budget: 0 };
                    let best = best.choose(&game.view(actor), seed).unwrap();
                    let other =
                        every_plan(&game).into_iter().map(|plan| plan.step).rfind(|&step| step != best);
                    other.filter(|_| actor == seat(0) && is_spoilt(game.race().awaiting)).unwrap_or(best)
                });
                game.apply(step).unwrap();
                steps.push(step);
            }
            grades(start, &steps, 0, start.race().players(), 0)[0].habits
        });
        Habit::costliest(&habits.collect::<Vec<_>>())
    };
    assert_eq!(spoiling(|_| false), None);
    assert_eq!(spoiling(|awaiting| matches!(awaiting, Awaiting::Loot { .. })), Some(Habit::Rewards));
    assert_eq!(spoiling(|awaiting| matches!(awaiting, Awaiting::Dump { .. })), Some(Habit::Holds));
}
