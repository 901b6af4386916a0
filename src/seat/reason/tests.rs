//! Every claim of a reason, against what the engine then does. Nothing here uses a preview.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::*;
use crate::bots::trial::{Leads, take_away};
use crate::bots::{Care, Lookahead, Navigator, Network};
use crate::review::{decisions, rank};
use crate::rules::tests::{random_game, seeded};
use crate::rules::{Awaiting, Die, Event, Game, Loot, Odds, Race, Ship, Spaces, Unfiltered};
use crate::seat::Advice;

/// One way in which a turn has gone, with every battle of its own a tie.
#[derive(Clone)]
struct End {
    game: Game,
    events: Vec<Event>,
    met: Seats,
}

impl End {
    fn take(&mut self, step: Option<Step>) {
        let mut witness = |event: Unfiltered, _: &Race| self.events.push(event.seen_by(None));
        match step {
            Some(step) => self.game.apply_and_pause(step, &mut witness).unwrap(),
            None => self.game.reveal(&mut witness),
        }
        self.game.suppose_verdict([0, 0], Ordering::Equal, &mut witness);
    }

    fn all_from(mut self, step: Option<Step>) -> Vec<Self> {
        self.take(step);
        let (race, choices) = (*self.game.race(), self.game.choices());
        let steps = match race.awaiting {
            Awaiting::Sail { .. } if race.is_ghost(race.turn.ship) => Vec::new(),
            Awaiting::Sail { .. } | Awaiting::Dump { .. } => choices.to_vec(),
            Awaiting::Attack | Awaiting::Pay { .. } => vec![choices[0]],
            Awaiting::Find => vec![*self.game.outcomes().last().unwrap()],
            Awaiting::Captain
            | Awaiting::Draw { .. }
            | Awaiting::Roll
            | Awaiting::Morning
            | Awaiting::Play { .. }
            | Awaiting::Reveal { .. }
            | Awaiting::Powder { .. }
            | Awaiting::Die { .. }
            | Awaiting::Sabre { .. }
            | Awaiting::Loot { .. }
            | Awaiting::Grab { .. }
            | Awaiting::GameOver => Vec::new(),
        };
        if race.awaiting == Awaiting::Attack {
            self.met = self.met.iter().chain(race.targets().iter()).collect();
        }
        if steps.is_empty() {
            return vec![self];
        }
        steps.into_iter().flat_map(|step| self.clone().all_from(Some(step))).collect()
    }

    fn ship(&self) -> Ship {
        *self.game.race().mover()
    }

    fn has(&self, test: fn(&Event) -> bool) -> bool {
        self.events.iter().any(test)
    }

    fn lacks(&self, good: Good) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Short { price, .. } if price.good() == good))
    }

    fn is_short(&self) -> bool {
        Good::ALL.into_iter().any(|good| self.lacks(good))
    }

    fn stops(&self, die: Die) -> Spaces {
        self.game.race().island().stops_ahead(self.ship().place, die)
    }

    fn prices_ahead(&self) -> Vec<Cargo> {
        let spaces = Die::ALL.into_iter().flat_map(|die| self.stops(die).iter());
        spaces.filter_map(|space| self.game.race().track().price(space)).collect()
    }
}

/// In a game that the seat could be in, where the ships before it play at random.
fn ends(view: &View, plan: Plan, world: u64) -> Vec<End> {
    let mut rng = seeded(world);
    let mut end = End { game: view.imagine(&mut rng), events: Vec::new(), met: Seats::NONE };
    if let Step::Sail(_) = plan.step {
        return end.all_from(Some(plan.step));
    }
    let game = &mut end.game;
    for step in plan.steps() {
        game.apply_and_pause(step, &mut ()).unwrap();
    }
    while game.race().awaiting != (Awaiting::Reveal { ship: view.seat() }) {
        match game.random_step(&mut rng) {
            Some(step) => game.apply_and_pause(step, &mut ()).unwrap(),
            None => game.reveal(&mut ()),
        }
    }
    end.all_from(None)
}

fn holds_on_course(merit: Merit, race: &Race, own: &End, others: &[End]) -> bool {
    let finishes = |end: &End| end.has(|event| matches!(event, Event::Finished { .. }));
    let finds = |end: &End| end.has(|event| matches!(event, Event::Found { .. }));
    let dumps = |end: &End| end.has(|event| matches!(event, Event::Dumped { .. }));
    let alone = |test: &dyn Fn(&End) -> bool| test(own) && !others.iter().any(test);
    let lead = |measure: &dyn Fn(&End) -> i32| measure(own) - others.iter().map(measure).max().unwrap();
    let aboard = |end: &End, good| i32::from(end.ship().holds.total(good));
    let can_pay =
        |end: &End, space| race.track().price(space).is_none_or(|price| end.ship().holds.can_pay(price));
    let safe = |end: &End| {
        Die::ALL.into_iter().filter(|&die| end.stops(die).iter().any(|it| can_pay(end, it))).count()
    };
    let is_near = |end: &End, player: Seat| {
        let (here, there) = (end.ship().place.space, race[player].place.space);
        let leads = |from, to| Die::ALL.into_iter().any(|die| race.island().ahead(from, die).contains(to));
        leads(here, there) || leads(there, here)
    };
    match merit {
        Merit::Finishes => alone(&finishes),
        Merit::RacesOn => alone(&|end| !finishes(end)) && !race.is_last_round(),
        Merit::Pays(good) => !own.is_short() && others.iter().all(|end| end.lacks(good)),
        Merit::FindsTreasure => alone(&finds),
        Merit::SparesTreasure => alone(&|end| !finds(end)),
        Merit::Attacks(rivals) => rivals.iter().all(|rival| alone(&|end| end.met.contains(rival))),
        Merit::AvoidsBattle(rivals) => {
            own.met.is_empty() && rivals.iter().all(|rival| others.iter().all(|end| end.met.contains(rival)))
        }
        Merit::KeepsCargo => alone(&|end| !dumps(end)),
        Merit::Provides(price, left) => {
            own.prices_ahead().contains(&price)
                && own.ship().holds.can_pay(price)
                && left < price.count()
                && others.iter().map(|end| aboard(end, price.good())).max() == Some(left.into())
        }
        Merit::Haunts(player) => alone(&|end| is_near(end, player)),
        Merit::LeavesAlone(player) => alone(&|end| !is_near(end, player)),
        Merit::More(good, more) => more > 0 && lead(&|end| aboard(end, good)) == i32::from(more),
        Merit::Further(more) => more > 0 && lead(&|end| -race.island().to_go(end.ship().place)) == more,
        Merit::Scores(more) => more > 0 && lead(&|end| race.island().points(end.ship().place)) == more,
        Merit::NearsTreasure => {
            !others.iter().any(finds)
                && alone(&|end| {
                    let is_taken = |lair| {
                        end.events
                            .iter()
                            .any(|it| matches!(it, Event::Sailed { route, .. } if route.to == lair))
                    };
                    Die::ALL
                        .into_iter()
                        .flat_map(|die| end.stops(die).among(race.lairs).iter())
                        .any(|lair| !is_taken(lair))
                })
        }
        Merit::Safer(with, without) => {
            with > without && (safe(own), others.iter().map(safe).max()) == (with, Some(without))
        }
        Merit::SavesCard => others
            .iter()
            .all(|end| own.game.secrets(race.actor().unwrap()).hand.contains(end.ship().last_card.unwrap())),
        Merit::AboutEqual | Merit::ShowsLater => true,
        Merit::Weaker(..)
        | Merit::Richer(..)
        | Merit::Hoards(..)
        | Merit::Odds(..)
        | Merit::Risks(..)
        | Merit::CannotLose(_)
        | Merit::SavesPowder(_)
        | Merit::Plunders(..)
        | Merit::Seizes(..)
        | Merit::Curses(..)
        | Merit::RisksNoCurse
        | Merit::Keeps(_)
        | Merit::Spreads(..)
        | Merit::LeavesLittle(..)
        | Merit::MakesRoom(_) => false,
    }
}

/// The chances of `ship` in the battle that it has just made a choice in, at the worst.
fn worst_odds(game: &Game, ship: Seat) -> Odds {
    let race = game.race();
    let Some(battle) = race.battle else { return Odds { lose: Odds::WHOLE, ..Odds::default() } };
    let defender = battle.defender.ship;
    battle.firing(defender, race[defender].holds.total(Good::Powder)).odds(ship)
}

fn holds_at_rest(merit: Merit, view: &View, plans: [Plan; 2]) -> bool {
    let (race, game) = (view.race(), view.imagine(&mut seeded(0)));
    let ship = race.acting_ship().unwrap();
    // Each game is stopped just after the choice's own event.
    let [own, other] = plans.map(|plan| {
        let (mut game, mut first) = (game, None);
        let mut witness = |_: Unfiltered, race: &Race| first = first.or(Some(*race));
        game.apply_and_pause(plan.step, &mut witness).unwrap();
        (first.unwrap_or(*game.race()), game)
    });
    let aboard = |race: &Race, ship: Seat, good| race[ship].holds.total(good);
    let targets = [&own, &other].map(|(race, _)| race.battle.map(|battle| battle.defender));
    let are_targets = |one, two| targets.map(|side| side.map(|side| side.ship)) == [Some(one), Some(two)];
    let strength =
        |index: usize| targets[index].map(|side| side.bonus + aboard(race, side.ship, Good::Powder));
    let richest = |ship: Seat| race[ship].holds.of(Good::Gold).map(|(_, cargo)| cargo).max();
    let awaits_grab = |game: &Game| matches!(game.race().awaiting, Awaiting::Grab { .. });
    match merit {
        Merit::Weaker(one, two) => are_targets(one, two) && strength(0) < strength(1),
        Merit::Richer(one, two) => are_targets(one, two) && richest(one) > richest(two),
        Merit::Hoards(one, two) => {
            are_targets(one, two) && game.secrets(one).stash.len() > game.secrets(two).stash.len()
        }
        Merit::Odds(with, without) => {
            with > without && [with, without] == [own.1, other.1].map(|it| worst_odds(&it, ship).win)
        }
        Merit::Risks(with, without) => {
            with < without && [with, without] == [own.1, other.1].map(|it| worst_odds(&it, ship).lose)
        }
        Merit::CannotLose(without) => {
            without > 0 && [0, without] == [own.1, other.1].map(|it| worst_odds(&it, ship).lose)
        }
        Merit::SavesPowder(kegs) => {
            aboard(&own.0, ship, Good::Powder) == aboard(&other.0, ship, Good::Powder) + kegs
        }
        Merit::Plunders(good, more, loser) => {
            aboard(&other.0, loser, good) == aboard(&own.0, loser, good) + more
        }
        Merit::Seizes(Some(power), loser) => {
            !own.0[loser].powers.contains(power) && other.0[loser].powers.contains(power)
        }
        Merit::Seizes(None, _) => awaits_grab(&own.1) && !awaits_grab(&other.1),
        Merit::Curses(curse, loser) => {
            own.1.secrets(loser).stash.contains(curse) && other.1.secrets(ship).stash.contains(curse)
        }
        Merit::RisksNoCurse => (0..200).any(|world| {
            let outcomes = view.imagine(&mut seeded(world)).after(Step::Loot(Loot::Hidden)).outcomes();
            awaits_grab(&other.1)
                && outcomes.iter().any(|step| matches!(step, Step::Grab(card) if card.is_cursed()))
        }),
        Merit::KeepsCargo => {
            matches!(other.1.race().awaiting, Awaiting::Dump { ship: dumper, .. } if dumper == ship)
        }
        Merit::Keeps(cargo) => {
            let copies = |race: &Race| race[ship].holds.laden().filter(|&(_, its)| its == cargo).count();
            copies(&own.0) > copies(&other.0)
        }
        Merit::Spreads(fullest, without) => {
            let most = |race: &Race| race[ship].holds.of(fullest.good()).map(|(_, it)| it.count()).max();
            fullest.count() < without
                && [most(&own.0), most(&other.0)] == [fullest.count(), without].map(Some)
        }
        Merit::LeavesLittle(smallest, without) => {
            let least = |race: &Race| race[ship].holds.of(smallest.good()).map(|(_, it)| it.count()).min();
            smallest.count() < without
                && [least(&own.0), least(&other.0)] == [smallest.count(), without].map(Some)
        }
        Merit::MakesRoom(_) => own.0[ship].holds.empty_count() > other.0[ship].holds.empty_count(),
        Merit::AboutEqual | Merit::ShowsLater => true,
        Merit::Finishes
        | Merit::RacesOn
        | Merit::Pays(_)
        | Merit::FindsTreasure
        | Merit::SparesTreasure
        | Merit::Attacks(_)
        | Merit::AvoidsBattle(_)
        | Merit::Provides(..)
        | Merit::More(..)
        | Merit::Further(_)
        | Merit::Scores(_)
        | Merit::NearsTreasure
        | Merit::Haunts(_)
        | Merit::LeavesAlone(_)
        | Merit::Safer(..)
        | Merit::SavesCard => false,
    }
}

/// What has no doubt holds in every game that the seat could be in, and the rest in some.
fn is_true(reason: &Reason, view: &View, plans: [Plan; 2]) -> bool {
    if !plans[0].step.sets_course() {
        return holds_at_rest(reason.merit, view, plans);
    }
    let holds_in = |world| {
        let [own, others] = plans.map(|plan| ends(view, plan, world));
        let runs_short = own.iter().any(End::is_short).then(|| own.iter().all(End::is_short));
        runs_short == reason.runs_short
            && own.iter().any(|own| holds_on_course(reason.merit, view.race(), own, &others))
    };
    if reason.doubt.is_none() { (0..4).all(holds_in) } else { (0..300).any(holds_in) }
}

fn hints() -> impl Iterator<Item = Advice> {
    (0..).map(random_game).flat_map(|record| {
        let asked = decisions(record.start(), &record.steps).step_by(7).map(|it| it.game.view(it.seat));
        asked.map(|view| Advice::new(view, rank(&view, 1)).unwrap()).collect::<Vec<_>>()
    })
}

fn causes(Advice { view, best, .. }: &Advice, other: Plan) -> Causes {
    let navigator = Navigator::new(Network::shipped(), view.race().track());
    let lookahead = Lookahead::new(&navigator, view.seat(), Care::Quick);
    Causes::between(&lookahead, &view.imagine(&mut seeded(0)), *best, other)
}

#[test]
fn a_clear_lead_halves_without_the_thing_that_its_reason_names_and_not_without_another() {
    let is_clear =
        |it: &Advice| it.best.step.sets_course() && it.options[0].value - it.options[1].value > 0.03;
    let (mut named, mut others) = (0, 0);
    for advice in hints().filter(|advice| advice.reason.is_some() && is_clear(advice)).take(60) {
        let halves = |cause| {
            let Leads { with, without } =
                take_away(cause, &advice.view, [advice.best, advice.options[1].plan], 12).unwrap();
            usize::from(without < with - with.abs() / 2.0)
        };
        let Some(cause) = advice.reason.as_ref().unwrap().merit.cause() else { continue };
        named += halves(cause);
        others += halves(if cause == Cause::Cards { Cause::Place } else { Cause::Cards });
    }
    assert!(named >= 48 && others <= 20, "{named} and {others} of 60");
}

#[test]
fn a_reason_has_two_sentences_at_most_in_every_language() {
    use crate::record::Named;
    use crate::text::{Crew, Language, Text};

    let players = (0..).map(random_game).find(|record| record.players().len() == 6).unwrap();
    for reason in hints().filter_map(|advice| advice.reason).take(500) {
        for text in Language::every().map(Text::of) {
            let words = text.reason(&reason, &Crew::new(&players, text));
            // German writes the 6th Hold with a full stop.
            let sentences = words.replace("6. ", "").matches(['.', '!', '?']).count();
            assert!((1..=2).contains(&sentences), "{words}");
        }
    }
}

#[test]
fn every_claim_in_two_thousand_hints_is_so() {
    let (mut kinds, mut vague, mut untrue) = (HashSet::new(), 0, Vec::new());
    for advice in hints().filter(|advice| advice.reason.is_some()).take(2_000) {
        vague += usize::from(advice.reason.as_ref().unwrap().merit == Merit::ShowsLater);
        // A review sets the best against any other option.
        for other in &advice.options[1..] {
            let reason = Reason::between(&advice.view, advice.best, other.plan, causes(&advice, other.plan));
            kinds.insert(std::mem::discriminant(&reason.merit));
            if !is_true(&reason, &advice.view, [advice.best, other.plan]) {
                untrue.push(format!(
                    "{:?} {:?} {:?} for {:?} against {:?}",
                    reason.merit, reason.runs_short, reason.doubt, advice.best, other.plan
                ));
            }
        }
    }
    assert_eq!(untrue, [""; 0]);
    assert!(kinds.len() >= 24 && vague < 100, "{} kinds, and {vague} that name nothing", kinds.len());
}

#[test]
fn the_judge_refuses_a_reason_that_is_turned_round() {
    let turned = hints().filter_map(|advice| {
        let reason = advice
            .reason
            .clone()
            .filter(|it| !matches!(it.merit, Merit::AboutEqual | Merit::ShowsLater | Merit::SavesCard))?;
        reason.doubt.is_none().then(|| is_true(&reason, &advice.view, [advice.options[1].plan, advice.best]))
    });
    assert!(turned.take(100).all(|is_true| !is_true));
}

#[test]
fn a_hint_calls_two_options_about_equal_only_within_half_a_point() {
    let (mut equal, mut apart) = (0, 0);
    for advice in hints().filter(|advice| advice.reason.is_some()).take(300) {
        let gap = advice.options[0].value - advice.options[1].value;
        let is_equal = advice.reason.unwrap().merit == Merit::AboutEqual;
        assert!(gap >= 0.0 && (!is_equal || gap < 0.005));
        *(if is_equal { &mut equal } else { &mut apart }) += 1;
    }
    assert!(equal > 20 && apart > 20);
}

#[test]
fn gunpowder_that_turns_a_defeat_into_a_tie_is_said_to() {
    let record = crate::seat::tests::fault("hint-tie-nothing-plain");
    let (game, text) = (record.game(), crate::text::Text::english());
    let view = game.view(game.race().actor().unwrap());
    let firing = |kegs| {
        let fires = |step: &Step| matches!(step, Step::Powder(split) if split.total() == kegs);
        Plan::from(view.choices().into_iter().find(fires).unwrap())
    };
    let reason = Reason::between(&view, firing(4), firing(3), Causes::default());
    assert!(is_true(&reason, &view, [firing(4), firing(3)]));
    assert_eq!(
        text.reason(&reason, &crate::text::Crew::new(&record, text)),
        "Play it safe. You cannot lose, but with the other choice the risk is up to 17%."
    );
}
