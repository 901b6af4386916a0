//! The daily race and challenges, from the invitation to the link.

use std::sync::Arc;

use super::browser::ADDRESS;
use super::*;
use crate::daily::{BOTS_SEED, Finish, Luck};
use crate::request::{Request, decode};
use crate::saves::Speed;

const DAY: u64 = 24 * 60 * 60 * 1000;

impl Tab {
    fn invitation(&self) -> Arc<Invitation> {
        let Some(Panel::Invitation(invitation)) = self.panel() else { panic!("{:?}", self.panel()) };
        invitation
    }

    fn set_sail_today(&mut self) -> &mut Self {
        self.tap(Intent::Set(Setting::Speed(Speed::Instant))).tap(Intent::OpenDaily).tap(Intent::StartDaily)
    }

    fn daily_result(&self) -> DailyResult {
        self.scores().daily.unwrap()
    }
}

#[test]
fn two_devices_that_choose_alike_have_the_same_race_and_a_reload_changes_nothing() {
    let mut one = Tab::open(&Disk::default(), 1);
    let whole = one.set_sail_today().play_out().record().clone();
    assert_eq!(Tab::open(&Disk::default(), 2).set_sail_today().play_out().record().steps, whole.steps);

    let mut cut = whole.clone();
    cut.truncate(whole.steps.iter().rposition(|step| matches!(step, Step::Roll(_))).unwrap() - 2);
    let reloaded = sit_down(&cut).tap(Tap::Throw).until_asked().record().clone();
    assert!(reloaded.steps.len() > cut.steps.len() + 2 && whole.contains(&reloaded));
}

#[test]
fn the_admirals_race_meets_the_same_luck_and_replies_as_the_table() {
    let mut tab = Tab::open(&Disk::default(), 1);
    let record = tab.set_sail_today().play_out().record().clone();
    let positions: Vec<_> = crate::rules::Replay::new(record.start(), &record.steps).positions().collect();
    let end = Luck(record.seed.as_ref().unwrap()).play(|game, seat| match record.people().contains(seat) {
        true => positions.iter().find(|(same, _)| same == game).map(|&(_, step)| step),
        false => crate::bots::deckhand(&game.view(seat), BOTS_SEED),
    });
    assert_eq!(end, Some(record.game()));
}

#[test]
fn the_first_try_has_no_hints_and_counts_and_a_second_is_practice() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.tap(Intent::OpenDaily).tap(Intent::SailAs("Zoë".into())).tap(Intent::StartDaily).play_steps(30);
    let first = tab.record().clone();
    assert!(!first.hints && first.players()[0].name == "Zoë" && !tab.scene().company.unwrap().can_reseat);
    // Another game comes between.
    tab.tap(Intent::StartGame).tap(Intent::Show(Page::Home)).tap(Intent::OpenDaily);
    assert!(matches!(tab.invitation().first_try, Attempt::Begun(Slot::Shelf(_))));
    assert!(tab.set_sail_today().record().contains(&first));
    tab.play_out().let_worker_answer();
    let result = tab.daily_result();
    assert_eq!(
        (result.is_first_try, result.streak, result.par),
        (true, 1, Awaited::Done(Finish { score: 30, rank: 1 }))
    );
    let rating = tab.app.cx.keeper.table[0].rating.unwrap();

    assert!(tab.set_sail_today().record().hints && tab.record().players()[0].name == "Zoë");
    assert!(!tab.play_steps(77).play_out().daily_result().is_first_try);
    assert_eq!((tab.app.cx.keeper.table[0].races, tab.app.cx.keeper.table[0].rating), (2, Some(rating)));
    assert_eq!(tab.tap(Intent::Show(Page::Home)).home().daily_score, Some(result.finish.score));
}

#[test]
fn deleting_a_first_try_gives_no_second() {
    let mut tab = Tab::open(&Disk::default(), 1);
    let Some(Panel::Shelf(shelf)) = tab.set_sail_today().tap(Intent::OpenShelf).panel() else { panic!() };
    assert!(shelf.rows[0].game.as_ref().unwrap().is_first_try);
    tab.tap(Intent::AskToDelete(Slot::InProgress)).tap(Intent::Delete);
    assert_eq!(tab.tap(Intent::OpenDaily).invitation().first_try, Attempt::Spent);
}

#[test]
fn each_name_has_a_first_try_of_its_own() {
    let mut tab = Tab::open(&Disk::default(), 1);
    let attempt = |tab: &mut Tab, name: &str| {
        let title = tab.tap(Intent::Show(Page::Home));
        title.tap(Intent::OpenDaily).tap(Intent::SailAs(name.into())).invitation().first_try.clone()
    };
    tab.tap(Intent::Set(Setting::Speed(Speed::Instant)));
    for name in ["Zoë", "Long Bo"] {
        assert_eq!(attempt(&mut tab, name), Attempt::Untried);
        assert!(!tab.tap(Intent::StartDaily).play_steps(20).record().hints);
        assert!(matches!(attempt(&mut tab, name), Attempt::Begun(_)));
        let result = tab.tap(Intent::StartDaily).play_out().daily_result();
        assert_eq!((result.is_first_try, result.streak), (true, 1));
        assert!(matches!(attempt(&mut tab, name), Attempt::Done(finish, Some(_)) if finish == result.finish));
    }
    tab.tap(LogbookIntent::Open(Some("Zoë".into())));
    tab.tap(LogbookIntent::Ask(Some(Rename::Remove))).tap(LogbookIntent::Confirm);
    assert!(tab.app.cx.keeper.table.len() == 1 && matches!(attempt(&mut tab, "Zoë"), Attempt::Done(..)));
}

#[test]
fn each_day_has_another_race_and_adds_to_the_streak() {
    let mut tab = Tab::open(&Disk::default(), 1);
    let mut days = Vec::new();
    for wait in [0, DAY, 2 * DAY] {
        tab.now += wait;
        days.push((tab.set_sail_today().play_out().daily_result().streak, tab.record().options().track));
    }
    assert!(days.iter().map(|day| day.0).eq([1, 2, 1]) && days[0].1 != days[1].1);
}

#[test]
fn a_challenge_gives_a_friend_the_same_race_and_the_score_and_mends_no_streak() {
    let mut tab = Tab::open(&Disk::default(), 1);
    let score = tab.set_sail_today().play_out().daily_result().finish.score;
    let Some(Panel::Challenge(Share { link, .. })) = tab.tap(Intent::ShareChallenge).panel() else {
        panic!()
    };
    assert!(link.len() < ADDRESS.len() + 30);

    let in_progress = new_game(2, 0);
    let mut friend = Tab::open_then(&disk_with(&in_progress), 2, &link, tab.now + DAY);
    assert_eq!((friend.invitation().to_beat, friend.saved()), (Some(score), Some(in_progress)));
    friend.tap(Intent::StartDaily).tap(Intent::Set(Setting::Speed(Speed::Instant))).play_out();
    let result = friend.daily_result();
    assert_eq!((&friend.record().steps, result.to_beat), (&tab.record().steps, Some(score)));
    assert_eq!(
        (result.is_first_try, friend.app.cx.keeper.logbook.streak(friend.app.cx.host.today)),
        (true, 0)
    );
}

#[test]
fn a_slow_bot_is_waited_for_and_nobody_stands_in_for_one_that_has_failed() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.set_sail_today();
    let mut rng = seeded(0);
    while !matches!(tab.stage(), Stage::Thinking(_)) {
        tab.step_on(&mut rng);
    }
    let steps = tab.record().steps.len();
    for trouble in [Message::Timer(Timer::Worker), Message::WorkerDied] {
        tab.send(trouble);
        tab.wait(600_000);
        assert!(tab.record().steps.len() == steps && tab.scene().notices.waits_for_bot);
    }
    tab.tap(Intent::Retry).let_worker_answer();
    assert!(tab.record().steps.len() > steps && !tab.scene().notices.waits_for_bot);
}

#[test]
fn the_seed_reaches_the_worker_only_after_the_race_and_no_new_try_or_rematch_has_it() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.set_sail_today().play_out().let_worker_answer();
    let requests: Vec<_> = (tab.effects.iter())
        .filter_map(|effect| {
            if let Effect::PostToWorker(bytes) = effect { decode::<(u32, Request)>(bytes) } else { None }
        })
        .skip_while(|(_, request)| matches!(request, Request::Choose { seed: BOTS_SEED, .. }))
        .collect();
    assert!(matches!(requests[..], [(_, Request::Par { .. }), (_, Request::Grade { .. })]));
    let finished = tab.record().to_json();
    assert!(finished.contains(r#""race":{"version":1,"seed":"day-20833"}"#));
    for intent in [Intent::Rematch, ReviewIntent::Retry.into()] {
        tab.send(Message::File(Some(finished.clone())));
        let record = tab.tap(Intent::Show(Page::Review)).tap(intent).record();
        assert!(record.hints && !record.game().race().is_over() && !record.to_json().contains("race"));
    }
}

#[test]
fn a_daily_race_of_version_1_opens_with_its_challenge_and_goes_on_with_its_luck() {
    let text = include_str!("../../../tests/fixtures/daily-1.json");
    let mut record = record::read(text).unwrap();
    assert_eq!(
        (record.to_json().as_str(), sit_down(&record).daily_result().to_beat),
        (text.trim(), Some(27))
    );
    let whole = record.clone();
    record.truncate(0);
    assert!(sit_down(&record).record().steps.starts_with(&whole.steps[..13]));
}

#[test]
fn any_record_with_a_seed_plays_to_its_end() {
    for mut record in (0..5).map(|seed| crate::rules::tests::random_game(seed).branch(150)) {
        record.seed = Some("not what it was dealt from".into());
        let mut tab = sit_down(&record);
        assert!(tab.play_out().tap(Intent::SkipCount).scores().daily.is_none());
    }
}

#[test]
fn a_first_try_that_is_wound_back_through_a_file_is_practice() {
    let mut tab = Tab::open(&Disk::default(), 1);
    let early = tab.set_sail_today().play_steps(20).record().to_json();
    let late = tab.play_steps(40).record().to_json();
    tab.send(Message::File(Some(early)));
    assert!(!tab.play_out().daily_result().is_first_try);
    tab.send(Message::File(Some(late)));
    assert!(tab.play_out().daily_result().is_first_try);
}

#[test]
fn a_first_try_outlasts_midnight_a_move_to_another_device_and_a_challenge() {
    let mut tab = Tab::open(&Disk::default(), 1);
    let seed =
        tab.tap(Intent::Set(Setting::Speed(Speed::Instant))).tap(Intent::OpenDaily).invitation().seed.clone();
    tab.now += DAY;
    let backup = tab.tap(Intent::StartDaily).play_steps(20).app.cx.saves.backup();
    let mut other = Tab::open_then(&Disk::default(), 2, ADDRESS, tab.now);
    other.send(Message::File(Some(backup)));
    other.follow(&record::Challenge::new(&seed, 9).unwrap().fragment(), 0);
    let result = other.tap(Intent::StartDaily).play_out().daily_result();
    assert_eq!((result.is_first_try, result.streak, result.to_beat), (true, 1, Some(9)));
}
