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

    fn home_streak(&mut self) -> Option<(String, usize)> {
        self.tap(Intent::Show(Page::Home)).home().streak.map(|streak| (streak.name, streak.days))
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
    assert_eq!((result.is_first_try, friend.home_streak()), (true, None));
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
    tab.tap(Intent::OpenGame(Slot::Panel));
    assert!(!tab.play_out().daily_result().is_first_try);
    tab.send(Message::File(Some(late)));
    assert!(tab.play_out().daily_result().is_first_try);
}

#[test]
fn a_first_try_outlasts_midnight_a_move_to_another_device_and_a_challenge() {
    let mut tab = Tab::open(&Disk::default(), 1);
    let seed =
        tab.tap(Intent::Set(Setting::Speed(Speed::Instant))).tap(Intent::OpenDaily).invitation().seed.clone();
    tab.tap(Intent::StartDaily).now += DAY;
    let backup = tab.play_steps(20).app.cx.saves.backup();
    let mut other = Tab::open_then(&Disk::default(), 2, ADDRESS, tab.now);
    other.send(Message::File(Some(backup)));
    other.follow(&record::Challenge::new(&seed, 9).unwrap().fragment(), 0);
    let result = other.tap(Intent::StartDaily).play_out().daily_result();
    assert_eq!((result.is_first_try, result.streak, result.to_beat), (true, 1, Some(9)));
}

#[test]
fn a_first_try_that_was_finished_on_another_device_counts_once_and_keeps_the_day() {
    let moved = fault("daily-moved");
    let tries = format!("{} daily day-20818 Anne", moved.id.as_ref().unwrap());
    let disk = Disk::holding([("jamaica.game", moved.to_json()), ("jamaica.tries", tries)]);
    let mut tab = Tab::open_then(&disk, 1, ADDRESS, 20_818 * DAY + DAY / 2);
    tab.send(Message::File(Some(include_str!("../../../tests/faults/daily-backup.json").into())));
    tab.sync();

    let mut later = Tab::open_then(&disk, 2, ADDRESS, tab.now);
    assert_eq!((later.home().daily_score, later.home_streak()), (Some(11), Some(("Anne".into(), 1))));
    let attempt = later.tap(Intent::OpenDaily).invitation().first_try.clone();
    assert!(matches!(attempt, Attempt::Done(Finish { score: 11, rank: 4 }, _)));
    let table = later.app.cx.keeper.table.clone();
    assert!(table[0].races == 1 && table[0].rating.is_some());
    later.tap(Intent::OpenGame(Slot::InProgress)).play_out();
    assert_eq!(later.app.cx.keeper.table, table);
}

#[test]
fn a_first_try_and_a_streak_belong_to_a_person_however_the_name_is_typed() {
    let mut tab = Tab::open(&Disk::default(), 1);
    for name in ["Zoé", "zoe\u{301}"] {
        tab.now += DAY;
        tab.tap(Intent::OpenDaily).tap(Intent::SailAs(name.into())).tap(Intent::StartDaily).play_out();
    }
    let zoe = tab.tap(Intent::OpenDaily).tap(Intent::SailAs("ZOÉ".into())).invitation();
    assert!(matches!(zoe.first_try, Attempt::Done(..)) && zoe.streak == 2);
    let bo = tab.tap(Intent::SailAs("Bo".into())).invitation();
    assert_eq!((&bo.first_try, bo.streak), (&Attempt::Untried, 0));
}

#[test]
fn a_day_that_is_lost_over_the_date_line_breaks_no_streak() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.zone = -8 * 60;
    let before = tab.set_sail_today().play_out().daily_result().day.unwrap();
    tab.now += 5 * DAY / 4;
    tab.zone = 11 * 60;
    let after = tab.set_sail_today().play_out().daily_result();
    assert_eq!((after.day.unwrap().0 - before.0, after.streak), (2, 2));
}

#[test]
fn a_page_left_open_over_midnight_offers_the_new_days_race() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.zone = 60;
    tab.set_sail_today().play_out().tap(Intent::Show(Page::Home));
    tab.tap(Intent::OpenDaily).tap(Intent::SailAs("Zoë".into()));
    let midnight = 20_834 * DAY - 3_600_000;
    tab.wait(midnight - 1 - tab.now);
    assert!(tab.invitation().seed == "day-20833" && tab.home().daily_score.is_some());
    tab.wait(1);
    assert_eq!((&tab.invitation().seed[..], &tab.invitation().name[..]), ("day-20834", "Zoë"));
    assert_eq!(tab.home().daily_score, None);
    // A device that sleeps runs no timers.
    tab.now += DAY;
    assert_eq!(tab.tap(Intent::StartDaily).record().seed.as_deref(), Some("day-20835"));
}

#[test]
fn the_first_tries_of_storage_version_2_are_known_under_any_spelling_and_the_whole_name() {
    let mut tab = Tab::open(&disk_of(include_str!("../../../tests/fixtures/logbook-2.json")), 1);
    tab.tap(Intent::OpenDaily);
    let attempts = ["José María Rodríguez", "Zoé", "José María"]
        .map(|name| tab.tap(Intent::SailAs(name.into())).invitation().first_try.clone());
    assert_eq!(attempts, [Attempt::Spent, Attempt::Spent, Attempt::Untried]);
}

#[test]
fn a_keystroke_takes_no_longer_with_ten_thousand_races() {
    let keystroke = |races: u32| {
        let line = |race: u32| {
            format!(
                r#"["{race:x}",{race},3,"day-{}",["Anne",27,1,78,null],[1,20,2,null,null]]"#,
                20_833 - race
            )
        };
        let logbook = (0..races).map(line).collect::<Vec<_>>().join("\n");
        let mut tab = Tab::open(&Disk::holding([("jamaica.logbook", logbook)]), 1);
        tab.tap(Intent::OpenDaily);
        let time = |_| {
            let start = std::time::Instant::now();
            assert_eq!(tab.tap(Intent::SailAs("anne".into())).invitation().streak, races as usize);
            start.elapsed()
        };
        // The fastest is the one that nothing else on the machine has held up.
        (0..100).map(time).min().unwrap()
    };
    let (few, many) = (keystroke(10), keystroke(10_000));
    assert!(many < 3 * few, "{many:?} against {few:?}");
}

#[test]
fn a_first_try_that_is_sent_to_another_device_goes_on_as_one_and_counts_once_on_both() {
    // After midnight, only the first device knows that it was begun on its day.
    for (wait, streak_there) in [(0, 1), (DAY, 0)] {
        let mut first = Tab::open(&Disk::default(), 1);
        let moved = first.set_sail_today().play_steps(20).record().to_json();
        let mut second = Tab::open_then(&Disk::default(), 2, ADDRESS, first.now + wait);
        second.send(Message::File(Some(moved)));
        let result = second.play_out().tap(Intent::SkipCount).daily_result();
        assert_eq!((result.is_first_try, result.streak), (true, streak_there));

        first.send(Message::File(Some(second.app.cx.saves.backup())));
        assert_eq!(first.home_streak(), Some(("Anne".into(), 1)));
        assert_eq!(first.app.cx.keeper.table, second.app.cx.keeper.table);
    }
}

#[test]
fn a_first_try_from_another_device_is_practice_for_whoever_has_had_one_here() {
    let moved = Tab::open(&Disk::default(), 1).set_sail_today().play_steps(20).record().to_json();
    let mut tab = Tab::open(&Disk::default(), 2);
    tab.set_sail_today().play_steps(20).send(Message::File(Some(moved)));
    assert!(!tab.play_out().daily_result().is_first_try);
}
