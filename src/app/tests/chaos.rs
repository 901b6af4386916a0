//! Any input at any moment, in two tabs, with storage that lags and fails and a worker that may never answer.

use rayon::prelude::*;

use super::secrecy::{Holder, leak};
use super::*;
use crate::campaign::Idea;
use crate::record::{Edge, Named, Reseat, link};
use crate::rules::tests::random_game;
use crate::rules::{HeadStart, Hold, Island, Space};
use crate::saves::tests::whole_shelf;
use crate::saves::{Language, Snapshot, Speed, Subject, Unsaved};
use crate::seat::{Explained, Thing};
use crate::text::Topic;

/// The inputs on one device, which then makes way for a new one.
const EPISODE: usize = 2_500;

#[test]
fn fifty_thousand_inputs_break_nothing() {
    episodes(50_000 / EPISODE);
}

#[test]
#[ignore = "takes minutes; run it with --ignored"]
fn a_million_inputs_break_nothing() {
    episodes(1_000_000 / EPISODE);
}

fn episodes(count: usize) {
    let seen: Vec<_> = (0..count as u64).into_par_iter().map(|seed| Episode::new(seed).run()).collect();
    for (index, what) in Seen::WHAT.into_iter().enumerate() {
        assert!(seen.iter().map(|seen| seen.0[index]).sum::<usize>() >= count, "too few inputs met {what}");
    }
}

/// How many inputs met each state that the checks are for.
#[derive(Default)]
struct Seen([usize; 8]);

impl Seen {
    const WHAT: [&str; 8] = [
        "an overtaken tab",
        "an unsaved game",
        "open secrets",
        "a battle",
        "a hint",
        "the results",
        "an open hand",
        "the count",
    ];
}

struct Visitor {
    tab: Tab,
    holder: Holder,
    /// The last that this tab has saved of the game at its table.
    owed: Option<Record>,
    /// Replies that were held back, and come when nobody waits for them.
    late: Vec<Message>,
}

struct Episode {
    seed: u64,
    disk: Disk,
    visitors: [Visitor; 2],
    /// Saved games that no tab has at its table any more.
    owed: Vec<Record>,
    storage_fails: bool,
    seen: Seen,
    rng: Seeded,
}

impl Episode {
    fn new(seed: u64) -> Self {
        let mut game = random_game(seed).branch(if seed.is_multiple_of(4) { usize::MAX } else { 90 });
        if seed.is_multiple_of(3) {
            game = game.against_bots(seat(0));
        }
        game.seating = Seating::every().nth(seed as usize / 2 % 3).unwrap();
        game.truncate(game.steps.len() - 20);
        let disk = disk_with(&game);
        let visitors = [0, 1].map(|tab| Visitor::new(&disk, 2 * seed + tab));
        Self {
            seed,
            disk,
            visitors,
            owed: vec![game],
            storage_fails: seed % 2 == 1,
            seen: Seen::default(),
            rng: seeded(seed),
        }
    }

    fn run(mut self) -> Seen {
        for input in 0..EPISODE {
            // The second tab comes in bursts, so that games also get somewhere.
            let which = usize::from(input / 100 % 4 == 3 && self.rng.random());
            let took = self.disturb(which);
            self.check(which, took, input);
            if input % 250 == 249 {
                self.check_that_it_goes_on(input);
                self.check_that_nothing_is_lost(input);
            }
        }
        self.seen
    }

    /// Gives one input, and returns whether it was a tap on a hand-over.
    fn disturb(&mut self, which: usize) -> bool {
        let (rng, visitor) = (&mut self.rng, &mut self.visitors[which]);
        let tab = &mut visitor.tab;
        let mut intent = None;
        tab.now += rng.random_range(0..300);
        match rng.random_range(0..1000) {
            0..520 if tab.page_on_show() == Some(Page::Home) && rng.random() => {
                intent = Some(Intent::OpenGame(Slot::InProgress))
            }
            0..520 => match tab.nudge(rng) {
                Some(Nudge::Tap(Intent::Rematch)) if rng.random_ratio(9, 10) => {}
                Some(Nudge::Tap(next)) => intent = Some(next),
                _ => tab.step_on(rng),
            },
            520..800 => intent = Some(any_intent(tab, rng)),
            800..860 => tab.timers.choose(rng).copied().into_iter().for_each(|(timer, _)| tab.ring(timer)),
            860..865 => tab.send(Message::Timer(
                *[Timer::Frame, Timer::Worker, Timer::Guard(1), Timer::Idle, Timer::Seal, Timer::Count]
                    .choose(rng)
                    .unwrap(),
            )),
            865..885 => tab.let_worker_answer(),
            885..895 => visitor.late.extend(tab.workers_next()),
            895..905 => visitor.late.pop().into_iter().for_each(|reply| tab.send(reply)),
            905..908 => tab
                .send([Message::WorkerDied, Message::WorkerReplied(vec![9; 3])].choose(rng).unwrap().clone()),
            908..935 => tab.storage.flush_one(),
            935..960 => {
                tab.storage.refresh();
                tab.send(Message::StorageRead(Snapshot::of(&tab.storage)));
            }
            960..970 => tab.sync(),
            970..978 if self.storage_fails => {
                tab.storage.room = *[None, None, Some(0), Some(6_000)].choose(rng).unwrap()
            }
            978..983 => tab.go_back(),
            983..990 => {
                let display =
                    Message::Display(Display { is_large: rng.random_ratio(3, 4), is_touched: rng.random() });
                tab.send(
                    [Message::Visible(rng.random()), Message::WakeLockLost, Message::TouchesLost, display]
                        .choose(rng)
                        .unwrap()
                        .clone(),
                )
            }
            990..994 => {
                let mut game = tab.saved().unwrap_or_else(|| random_game(3));
                game.truncate(game.steps.len().saturating_sub(rng.random_range(0..9)));
                match rng.random_range(0..3) {
                    0 => tab.follow(&format!("{}{}", browser::ADDRESS, link::fragment(&game)), 0),
                    1 => tab.send(Message::File(Some(game.to_json()))),
                    _ => tab.send(Message::File(game.to_json().get(..300).map(str::to_owned))),
                }
            }
            994..997 => {
                tab.storage.flush();
                self.owed.extend(std::mem::replace(visitor, Visitor::new(&self.disk, rng.random())).owed);
            }
            _ => tab.wait(rng.random_range(0..20_000)),
        }
        let Some(intent) = intent else { return false };
        if intent == Intent::Delete {
            self.forgive_the_doomed(which);
        }
        let (rng, tab) = (&mut self.rng, &mut self.visitors[which].tab);
        let has_place = rng.random_ratio(1, 4) && !matches!(intent, Intent::Hover(_));
        let at = has_place.then(|| [rng.random_range(0..400), rng.random_range(0..400)]);
        tab.tap_at(intent.clone(), at);
        if at.is_some() && rng.random() {
            let before = tab.app.game_in_hand();
            let second = any_intent(tab, rng);
            // A counter's step and a finger that looks guard nothing, and nothing guards that finger.
            let is_unguarded = intent.repeats() || intent.is_glance() || second.is_glance();
            tab.tap_at(second, at);
            assert!(is_unguarded || tab.app.game_in_hand() == before, "a second tap has acted");
            if is_unguarded {
                self.owed.clear();
                self.visitors.iter_mut().for_each(|visitor| visitor.owed = None);
                return true;
            }
        }
        intent == Tap::Take.into()
    }

    /// A person may delete a game, in any of its states.
    fn forgive_the_doomed(&mut self, which: usize) {
        let tab = &self.visitors[which].tab;
        let Some(Panel::Shelf(shelf)) = tab.panel() else { return };
        let Some(doomed) = shelf.doomed.as_ref().and_then(|slot| tab.app.game_in(slot)?.ok()) else { return };
        self.owed.retain(|game| !doomed.contains(game));
        self.visitors.iter_mut().for_each(|visitor| _ = visitor.owed.take_if(|game| doomed.contains(game)));
    }

    fn check(&mut self, which: usize, took: bool, input: usize) {
        let place = format!("seed {}, input {input}", self.seed);
        let Visitor { tab, holder, owed, .. } = &mut self.visitors[which];
        let scene = tab.scene();
        let holder = holder.after(tab, &scene, took);
        let overtaken = matches!(scene.panel, Some((_, Panel::Overtaken(_))));
        let play = scene.play();
        let states = [
            overtaken,
            scene.notices.not_saved,
            play.is_some_and(|play| play.secrets.is_some()),
            scene.board().is_some_and(|board| board.race.battle.is_some()),
            play.is_some_and(|play| play.hint.is_some()),
            scene.scores().is_some(),
            play.is_some_and(|play| play.stations.iter().any(|station| station.peek.is_some())),
            scene.tally().is_some(),
        ];
        self.seen.0.iter_mut().zip(states).for_each(|(count, met)| *count += usize::from(met));
        assert!(tab.nudge(&mut self.rng).is_some(), "{place}: nothing moves the game on");

        let Some(sitting) = tab.app.screen.sitting() else {
            assert!(scene.board().is_none() && scene.home().is_some(), "{place}");
            return self.owed.extend(owed.take());
        };
        let record = tab.record();
        assert_eq!(leak(&scene, record, holder, tab.lookers()), None, "{place}");
        let is_saved = tab.saved().as_ref() == Some(record);
        let is_shelved = matches!(tab.app.cx.saves.unsaved(), Some(Unsaved::Overtaken(_)));
        let says_so = scene.notices.not_saved
            || overtaken
            || is_shelved && (scene.board().is_none() || record.game().race().is_over());
        assert!(is_saved || says_so || !sitting.is_in_progress(), "{place}: unsaved in silence");

        // An undo takes steps back on purpose, and only while the game stays at the table.
        let has_played = sitting.is_in_progress() && sitting.session.table().revision() > 0;
        let is_undone = |earlier: &Record| {
            has_played && play.is_some_and(|play| play.question > 0) && earlier.contains(record)
        };
        let earlier = std::mem::replace(owed, has_played.then(|| record.clone()));
        self.owed.extend(earlier.filter(|earlier| !is_undone(earlier) && !record.contains(earlier)));
    }

    fn check_that_it_goes_on(&mut self, input: usize) {
        let before = self.visitors[0].tab.app.game_in_hand();
        let tutorial = self.visitors[0].tab.app.cx.saves.tutorial_steps();
        for _ in 0..200 {
            let tab = &mut self.visitors[0].tab;
            let took = matches!(tab.nudge(&mut seeded(0)), Some(Nudge::Tap(Intent::Play(Tap::Take))));
            if tab.page_on_show() == Some(Page::Review) {
                tab.go_back()
            } else {
                tab.step_on(&mut self.rng)
            }
            self.check(0, took, input);
            let app = &self.visitors[0].tab.app;
            if app.game_in_hand().is_some_and(|game| Some(game) != before)
                || app.cx.saves.tutorial_steps() != tutorial
            {
                return;
            }
        }
        panic!("seed {}, input {input}: the game is stuck", self.seed);
    }

    fn check_that_nothing_is_lost(&mut self, input: usize) {
        if self.storage_fails {
            return;
        }
        self.visitors.iter_mut().for_each(|visitor| visitor.tab.storage.flush());
        // As a new tab finds them.
        let saves = Tab::open(&self.disk, 0).app.cx.saves;
        let shelved = whole_shelf(&saves).into_iter().flatten();
        let found: Vec<_> = shelved.chain(saves.in_progress().and_then(Result::ok)).collect();
        for game in self.owed.iter().chain(self.visitors.iter().flat_map(|visitor| &visitor.owed)) {
            assert!(
                found.iter().any(|kept| kept.contains(game)),
                "seed {}, input {input}: steps are lost",
                self.seed
            );
        }
    }
}

impl Visitor {
    fn new(disk: &Disk, seed: u64) -> Self {
        Self { tab: Tab::open(disk, seed), holder: Holder::default(), owed: None, late: Vec::new() }
    }
}

/// Whether or not the page has a control for it at the moment.
pub fn any_intent(tab: &Tab, rng: &mut Seeded) -> Intent {
    let (number, hold) = (rng.random_range(0..7), *Hold::ALL.choose(rng).unwrap());
    let (who, space) = (seat(number % 6), Space::new(rng.random_range(0..Space::MOST)).unwrap());
    let mut slots = vec![Slot::Table, Slot::InProgress, Slot::Panel, Slot::Shelf("gone".into())];
    if let Some(Panel::Shelf(shelf)) = tab.panel() {
        slots = shelf.rows.iter().map(|row| row.slot.clone()).chain([Slot::Panel]).collect();
        let slot = slots.choose(rng).unwrap().clone();
        let on_the_shelf = [
            Intent::AskToDelete(slot.clone()),
            Intent::Delete,
            Intent::OpenGame(slot),
            Intent::OpenTypedLink,
        ];
        return on_the_shelf.choose(rng).unwrap().clone();
    }
    let in_its_panel: &[Intent] = match tab.panel() {
        Some(Panel::Invitation(_)) => &[Intent::StartDaily, Intent::SailAs("Jack".into())],
        Some(Panel::Logbook(_)) => &[
            LogbookIntent::Ask(Some(Rename::Remove)).into(),
            LogbookIntent::Confirm.into(),
            Intent::RaceBots(Some("Anne".into()), Level::Deckhand),
        ],
        _ => &[],
    };
    if let Some(intent) = in_its_panel.choose(rng) {
        return intent.clone();
    }
    let slot = slots.choose(rng).unwrap().clone();
    let slot_at = rng.random_range(0..5);
    let reseat = *[
        Reseat::Seating(Seating::every().nth(number % 3).unwrap()),
        Reseat::Edge(who, Edge::every().nth(slot_at).unwrap()),
        Reseat::Level(who, rng.random_ratio(1, 3).then_some(Level::Deckhand)),
    ]
    .choose(rng)
    .unwrap();
    let at_the_table: &[Intent] = &[
        Tap::Skip.into(),
        Tap::Take.into(),
        Tap::GoOn.into(),
        Tap::Confirm.into(),
        Tap::Hide.into(),
        Tap::Throw.into(),
        Tap::Station(who, if rng.random() { StationTap::Glance } else { StationTap::Lift }).into(),
        Tap::Station(who, StationTap::Toggle).into(),
        Tap::Station(who, StationTap::Select(slot_at)).into(),
        Tap::Station(who, StationTap::Confirm).into(),
        Tap::Station(who, StationTap::Hint).into(),
        Tap::Station(who, StationTap::Explain(Subject::every().nth(number + 5).map(Explained::Subject)))
            .into(),
        Intent::Intro(slot_at),
        (if rng.random() { Tap::Follow(who) } else { Tap::Others(who) }).into(),
        Intent::Hover(Some(slot_at)),
        Intent::TurnOver,
        Tap::Look(who).into(),
        Tap::TakeBack(TakeBack::Answer).into(),
        Tap::TakeBack(TakeBack::Payment).into(),
        Amend::SwapDice.into(),
        Amend::Powder(rng.random()).into(),
        Amend::Favour(hold).into(),
        Amend::Select(Pick::Curse).into(),
        Amend::Select(Pick::Step(Step::Sail(space))).into(),
        Intent::Point(*[Thing::Space(space), Thing::Ship(who), Thing::Hold(who, hold)].choose(rng).unwrap()),
        Intent::ToggleHint,
        Intent::Escape,
        Intent::Miss,
        Intent::Retry,
    ];
    let elsewhere: &[Intent] = &[
        Intent::Show(*[Page::Home, Page::Play, Page::Results, Page::Review].choose(rng).unwrap()),
        [Panel::Menu, Panel::WhoLooks, Panel::InWords, Panel::Preview, Panel::Rules(Topic::End)]
            .choose(rng)
            .unwrap()
            .clone()
            .into(),
        Intent::OpenLog,
        Intent::OpenMenuAt(Edge::East),
        Intent::OpenSetup,
        Intent::OpenShelf,
        Intent::OpenShelf,
        [Intent::ToggleZoom, Intent::TogglePause, Intent::SkipCount, Tap::ShowAgain.into()]
            .choose(rng)
            .unwrap()
            .clone(),
        if rng.random() { reseat.into() } else { Intent::ReseatAnyway(reseat) },
        Intent::Set(Setting::AutoThrow(rng.random())),
        Intent::Set(Setting::Speed(Speed::every().nth(number % 4).unwrap())),
        Intent::Set(Setting::Language(Language::every().nth(number % 3).unwrap())),
        Intent::Set(Setting::AskSplit(rng.random())),
        [
            SetupChange::Add,
            SetupChange::Remove(number),
            SetupChange::Repaint(number),
            SetupChange::AgainstBots,
            SetupChange::Island(Island::all().nth(number % 2).unwrap()),
            SetupChange::Shuffle(number < 4),
            SetupChange::HeadStart(number, HeadStart::ALL[slot_at % 4]),
        ]
        .choose(rng)
        .unwrap()
        .clone()
        .into(),
        [Intent::StartGame, Intent::StartTutorial, Intent::Rematch, Intent::OpenGame(slot.clone())]
            .choose(rng)
            .unwrap()
            .clone(),
        Intent::Export(slot.clone()),
        Intent::SaveFile(slot),
        Intent::Update,
        [
            Intent::OpenDaily,
            Intent::PickDay(crate::daily::Day(20_800 + 9 * number as u32)),
            Intent::Show(Page::Campaign),
            Intent::OpenStage(Idea::Ghost, "Anne".into()),
            Intent::StartStage(Idea::Ghost, "Anne".into()),
            Intent::ShareChallenge,
            Intent::GoToNote(3 * number),
            LogbookIntent::Open(None).into(),
        ]
        .choose(rng)
        .unwrap()
        .clone(),
        [
            ReviewIntent::GoTo(9 * number),
            ReviewIntent::ShowMistake(who, number % 3),
            ReviewIntent::RetryMistake(who, 0),
            ReviewIntent::Retry,
            ReviewIntent::TogglePlay,
            ReviewIntent::Puzzle(who, 0),
            ReviewIntent::Solve,
            ReviewIntent::ToStory,
        ]
        .choose(rng)
        .copied()
        .unwrap()
        .into(),
    ];
    (if rng.random_ratio(4, 5) { at_the_table } else { elsewhere }).choose(rng).unwrap().clone()
}
