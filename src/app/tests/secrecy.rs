//! Nobody is shown what they may not know. The judge here uses none of the app's own filters.

use super::*;
use crate::app::scene::{Hint, Peek, Peeked, Scene};
use crate::request::{Request, decode};
use crate::rules::{Event, Seat, Seats, Treasure};
use crate::seat::{FaceDown, Offer};

/// The seats that alone may know what `event` tells, if it tells a secret.
pub fn keepers(event: Event) -> Option<[Seat; 2]> {
    let is_face_down = |card: Treasure| card.points() != 0;
    match event {
        Event::Drew { seat, card: Some(_) } | Event::Chose { seat, card: Some(_) } => Some([seat; 2]),
        Event::Found { ship, treasure: Some(card) } if is_face_down(card) => Some([ship; 2]),
        Event::Seized { winner, loser, treasure: Some(card) } if is_face_down(card) => Some([winner, loser]),
        Event::Cursed { winner, loser, curse: Some(_) } => Some([winner, loser]),
        _ => None,
    }
}

/// What in `scene` is not for its viewers. The secrets of the `open` seats are for all to see, and those of
/// the `lookers` for their own stations.
pub fn leak(scene: &Scene, record: &Record, open: Seats, lookers: Seats) -> Option<&'static str> {
    let game = record.replay(|_, _, _| ());
    if scene.scores().is_some() || scene.tally().is_some() || scene.review().is_some() {
        return (!record.game().race().is_over()).then_some("the end of a game that is not over");
    }
    let (board, play) = (scene.board()?, scene.play()?);
    let logged =
        if let Some((_, Panel::Log { entries, .. })) = &scene.panel { entries.to_vec() } else { Vec::new() };
    let mut told = play.latest.iter().map(|&(_, entry)| entry).chain(play.recap.clone()).chain(logged);
    let hinted = play.hint.iter().filter_map(|hint| match &hint.advice {
        Awaited::Done(advice) => Some(advice.view.seat()),
        _ => None,
    });
    let offer = board.offer.as_deref();
    let mut private = play
        .secrets
        .map(|own| own.seat)
        .into_iter()
        .chain(hinted)
        .chain(board.race.ships().iter().filter(|ship| board.open_cards[ship.index()].is_some()))
        .chain(offer.filter(|it| it.is_secret).map(|it| it.seat));
    let mut peeks = play.stations.iter().filter_map(|station| Some((station.seat, station.peek.as_ref()?)));
    let is_its_own = |(seat, peek): (Seat, &Peek)| {
        let own = game.secrets(seat);
        let holds = |peeked: &Peeked| match peeked.card {
            FaceDown::Card(card) => (own.hand | own.chosen).contains(card),
            FaceDown::Treasure(treasure) => own.stash.contains(treasure),
        };
        let advises_another =
            matches!(&peek.hint, Some(Hint { advice: Awaited::Done(it), .. }) if it.view.seat() != seat);
        peek.stash == own.stash && peek.cards.iter().all(holds) && !advises_another
    };
    if told.any(|entry| entry.event().and_then(keepers).is_some()) {
        Some("a secret in the log")
    } else if board
        .event()
        .and_then(keepers)
        .is_some_and(|seats| !seats.iter().any(|&seat| open.contains(seat)))
    {
        Some("a secret in a frame")
    } else if private.any(|seat| !open.contains(seat)) {
        Some("another seat's cards")
    } else if peeks.clone().any(|(seat, _)| !lookers.contains(seat)) {
        Some("a hand that nobody has opened")
    } else if !peeks.all(is_its_own) {
        Some("another seat's cards in an open hand")
    } else if play.secrets.is_some_and(|own| own.stash != game.secrets(own.seat).stash) {
        Some("treasures that are not the holder's")
    } else {
        let offer = offer.filter(|offer| !offer.is_secret)?;
        let rival = offer.race.after(offer.seat);
        let redealt = record.game().view(rival).imagine(&mut seeded(0)).view(offer.seat);
        let twin = Offer::to(&redealt, None)?;
        (twin.choices != offer.choices).then_some("a public question that depends on a secret")
    }
}

/// Follows who has the device, by what the page has asked for and been told.
#[derive(Default)]
pub struct Holder {
    passed_to: Option<Seat>,
    has_taken: bool,
}

impl Holder {
    /// Call it after every input, with whether that was a tap on a hand-over. Returns the seats whose
    /// secrets may be in plain sight.
    pub fn after(&mut self, tab: &Tab, scene: &Scene, took: bool) -> Seats {
        self.has_taken |= took;
        let is_rolling = matches!(scene.board().and_then(|board| board.event()), Some(Event::Rolled { .. }));
        match scene.play().map(|play| play.stage) {
            Some(Stage::Handover(seat, _)) => *self = Self { passed_to: Some(seat), has_taken: false },
            Some(Stage::Private(..)) => {}
            Some(Stage::Showing) if is_rolling => {}
            _ => *self = Self::default(),
        }
        let Some(record) = tab.app.screen.sitting().map(|sitting| sitting.record()) else {
            return Seats::NONE;
        };
        let players = record.players();
        let people: Seats =
            (0..players.len()).filter(|&index| players[index].bot.is_none()).map(seat).collect();
        match people.len() == 1 || record.seating == Seating::Open {
            true => people,
            false => self.passed_to.filter(|_| self.has_taken).into_iter().collect(),
        }
    }
}

#[test]
fn whole_games_show_each_secret_only_to_whoever_has_the_device() {
    let (mut own_finds, mut hands) = (0, 0);
    let passed =
        [(2, 0), (3, 1), (6, 0), (1, 3), (1, 1), (0, 3)].map(|(people, bots)| new_game(people, bots));
    for game in passed.into_iter().chain([Seating::Flat, Seating::Open].map(|seating| seated(seating, 3, 2)))
    {
        let people = game.people().len();
        let (mut tab, mut rng) = (Tab::open(&disk_with(&game), 3), seeded(people as u64));
        tab.tap(Intent::OpenGame(Slot::InProgress));
        let (mut holder, mut took) = (Holder::default(), false);
        while tab.stage() != Stage::Over {
            let touch = if rng.random() { StationTap::Glance } else { StationTap::Lift };
            tab.tap_at(Tap::Station(seat(rng.random_range(0..6)), touch), None);
            let scene = tab.scene();
            assert_eq!(leak(&scene, tab.record(), holder.after(&tab, &scene, took), tab.lookers()), None);
            own_finds += usize::from(scene.board().unwrap().event().and_then(keepers).is_some());
            hands += usize::from(scene.play().unwrap().clone().secrets.is_some());
            assert!(people != 1 || !matches!(tab.stage(), Stage::Handover(..) | Stage::Gather));
            took = matches!(tab.nudge(&mut seeded(0)), Some(Nudge::Tap(Intent::Play(Tap::Take))));
            tab.step_on(&mut rng);
        }
    }
    assert!(own_finds > 0 && hands > 100, "those who may know are shown");
}

fn play_in(scene: &mut Scene) -> &mut PlayScene {
    let Some(ScreenScene::Play(play)) = &mut scene.screen else { panic!("no game") };
    play
}

#[test]
fn the_judge_finds_each_kind_of_leak() {
    let mut tab = sit_down(&fault("curse-undo"));
    let judge = |tab: &Tab, spoil: &dyn Fn(&mut Scene)| {
        let mut scene = tab.scene();
        spoil(&mut scene);
        leak(&scene, tab.record(), Seats::NONE, Seats::NONE)
    };
    let (race, event) =
        (*tab.record().game().race(), Event::Found { ship: seat(1), treasure: Some(Treasure::Plus7) });
    assert_eq!(judge(&tab, &|_| ()), None);
    let logged = |scene: &mut Scene| play_in(scene).recap.extend(Entry::of(event, &race));
    assert_eq!(judge(&tab, &logged), Some("a secret in the log"));
    let framed =
        |scene: &mut Scene| play_in(scene).board.frame = Some(Frame { event, before: race, race, logged: 0 });
    assert_eq!(judge(&tab, &framed), Some("a secret in a frame"));
    let thinned = |scene: &mut Scene| {
        std::sync::Arc::make_mut(play_in(scene).board.offer.as_mut().unwrap())
            .choices
            .retain(|it| it.pick != Pick::Curse);
    };
    assert_eq!(judge(&tab, &thinned), Some("a public question that depends on a secret"));
    tab.tap(Tap::Look(seat(0))).tap(Tap::Take);
    assert_eq!(judge(&tab, &|_| ()), Some("another seat's cards"));
    let mut flat = sit_down(&seated(Seating::Flat, 2, 0));
    assert_eq!(judge(flat.at(0, StationTap::Glance), &|_| ()), Some("a hand that nobody has opened"));
    assert_eq!(judge(&sit_down(&seated(Seating::Open, 2, 0)), &|_| ()), Some("another seat's cards"));
}

#[test]
fn the_worker_is_sent_only_the_view_of_the_bot_that_is_to_act() {
    let mut tab = sit_down(&new_game(2, 2));
    tab.play_steps(150);
    let mut asked = 0;
    for effect in &tab.effects {
        let Effect::PostToWorker(bytes) = effect else { continue };
        let Some((_, Request::Choose { view, .. })) = decode::<(u32, Request)>(bytes) else {
            panic!("not a move")
        };
        assert!(view.seat() >= seat(2) && view.race().actor() == Some(view.seat()));
        asked += 1;
    }
    assert!(asked > 5);
}

#[test]
fn a_look_goes_through_a_handover_is_logged_and_outlasts_a_reload() {
    let mut tab = sit_down(&new_game(2, 0));
    tab.tap(Tap::Look(seat(1)));
    assert_eq!((tab.stage(), tab.play().secrets), (Stage::Handover(seat(1), Purpose::Look), None));
    tab.tap(Tap::Take);
    let reloaded = sit_down(&tab.saved().unwrap());
    assert_eq!(reloaded.log().last().unwrap(), "Pirate 2 looks at their own cards.");
    assert_eq!(reloaded.play().secrets, None);
}

#[test]
fn a_treasure_is_reminded_of_until_it_is_looked_at_also_after_a_reload() {
    let mut tab = sit_down(&fault("treasure-reminder-lost"));
    tab.tap(Tap::GoOn);
    while !tab.log().last().unwrap().contains("Anne finds") {
        tab.step_on(&mut seeded(0));
    }
    let reminded = |tab: &Tab| tab.play().reminded.contains(seat(0));
    let mut reloaded = Tab::open(&disk_with(&tab.saved().unwrap()), 2);
    reloaded.tap(Intent::OpenGame(Slot::InProgress));
    assert!(reminded(&tab) && reminded(&reloaded));
    reloaded.tap(Tap::Look(seat(0))).tap(Tap::Take).tap(Tap::Hide);
    assert!(!reminded(&reloaded) && !reminded(&sit_down(&reloaded.saved().unwrap())));
}
