//! The campaign, the coach and the progress that one can see.

use super::*;
use crate::campaign::tests::perfect_try;
use crate::campaign::{Idea, PERSON, Stars};
use crate::daily::Day;
use crate::logbook::RatingChange;
use crate::record::{Named, Reseat};
use crate::saves::Speed;

impl Tab {
    fn in_a_hurry(disk: &Disk, seed: u64) -> Self {
        let mut tab = Self::open(disk, seed);
        tab.tap(Intent::Set(Setting::Speed(Speed::Instant)));
        tab
    }

    fn try_stage(&mut self, idea: Idea) -> &mut Self {
        self.tap(Intent::StartStage(idea, "Zoë".into()))
    }

    fn stars_of(&mut self, name: &str) -> usize {
        self.tap(Intent::Show(Page::Campaign))
            .tap(Intent::CampaignAs(name.into()))
            .home()
            .campaign
            .stars_earned()
    }

    /// It opens a finished try with three stars, as that of `name`.
    fn earn(&mut self, idea: Idea, name: &str) -> &mut Self {
        let mut record = idea.stage().begin(name).unwrap();
        record.steps = perfect_try(idea).steps;
        self.send(Message::File(Some(record.to_json())));
        self
    }
}

#[test]
fn every_stage_is_open_from_the_start_and_takes_5_to_15_minutes() {
    let mut tab = Tab::open(&Disk::default(), 1);
    for idea in Idea::every() {
        tab.tap(Intent::Show(Page::Campaign)).tap(Intent::OpenStage(idea, "Zoë".into()));
        let Some(Panel::Stage(briefing)) = tab.panel() else { panic!("{idea:?}") };
        assert!((5..=15).contains(&briefing.minutes), "{idea:?}");
    }
    tab.go_back();
    assert_eq!((tab.page_on_show(), tab.panel()), (Some(Page::Campaign), None));
    tab.go_back();
    assert_eq!(tab.page_on_show(), Some(Page::Home));
}

#[test]
fn each_try_has_the_same_opening_and_fresh_chance_and_is_not_rated() {
    let mut tab = Tab::in_a_hurry(&Disk::default(), 1);
    let opening = &Idea::Gold.stage().opening.steps;
    let first = tab.try_stage(Idea::Gold).play_out().record().clone();
    assert!(tab.scores().stage.is_some() && tab.scores().ratings.is_empty());
    let second = tab.try_stage(Idea::Gold).play_out().record().clone();
    let rolls = |record: &Record| {
        record.steps.iter().filter(|it| matches!(it, Step::Roll(_))).take(4).copied().collect::<Vec<_>>()
    };
    assert!(first.steps.starts_with(opening) && second.steps.starts_with(opening));
    assert_ne!(rolls(&first), rolls(&second));
    assert_eq!(
        tab.app.cx.keeper.table.iter().map(|it| (it.races, it.rating)).collect::<Vec<_>>(),
        [(2, None)]
    );
}

#[test]
fn a_goal_that_is_settled_in_the_race_ends_so_also_after_a_reload() {
    let mut settled = 0;
    for (seed, idea) in [(1, Idea::Holds), (2, Idea::Lairs), (3, Idea::Powers), (4, Idea::Food)] {
        let disk = Disk::default();
        let mut tab = Tab::in_a_hurry(&disk, seed);
        tab.try_stage(idea).play_steps(60).sync();
        let mut tab = Tab::open(&disk, seed);
        tab.tap(Intent::OpenGame(Slot::InProgress)).tap(Reseat::Level(seat(1), None));
        assert_eq!(tab.record().people().len(), 1);
        let mut shown = Vec::new();
        while tab.page_on_show() == Some(Page::Play) {
            shown.extend(tab.play().goals.unwrap().1.into_iter().enumerate().filter(|(_, it)| it.is_settled));
            tab.play_steps(3);
        }
        let outcome = tab.scores().stage.unwrap().goals;
        assert!(shown.iter().all(|(goal, standing)| standing.is_met == outcome[*goal].is_met));
        settled += shown.len();
    }
    assert!(settled > 0);
}

#[test]
fn the_goals_in_a_race_tell_nothing_of_the_rivals_face_down_treasures() {
    let mut tab = Tab::in_a_hurry(&Disk::default(), 1);
    tab.try_stage(Idea::Rewards).play_steps(90).until_asked();
    let game = tab.record().game();
    let (race, own) = (game.race(), game.score(PERSON).total());
    assert!(race.players().without(PERSON).iter().any(|rival| game.secrets(rival).stash.points() != 0));
    let best_seen =
        race.players().without(PERSON).iter().map(|rival| race.visible_score(rival)).max().unwrap();
    assert_eq!(tab.play().goals.unwrap().1[2].figure, own - best_seen);
}

#[test]
fn stars_are_kept_by_name_and_merge_through_a_backup_and_with_a_name() {
    let disk = Disk::default();
    let mut one = Tab::open(&disk, 1);
    one.earn(Idea::Food, "Zoë").earn(Idea::Ghost, "Max").sync();
    assert_eq!(one.scores().stage.unwrap().stars.count(), Stars::MOST);
    let mut one = Tab::open(&disk, 1);
    assert_eq!([one.stars_of("zoë "), one.stars_of("Max"), one.stars_of("Ida")], [3, 3, 0]);

    let mut other = Tab::open(&Disk::default(), 2);
    other.earn(Idea::Ports, "Zoë").restore(&one.app.cx.saves.backup());
    assert_eq!(other.stars_of("Zoë"), 6);
    assert_eq!(other.home().campaign.next(), Some(Idea::Gold));
    other.tap(LogbookIntent::Open(Some("Max".into())));
    other.tap(LogbookIntent::Ask(Some(Rename::MergeInto("Zoë".into())))).tap(LogbookIntent::Confirm);
    assert_eq!(other.stars_of("Zoë"), 9);
}

#[test]
fn the_stars_habits_and_rivals_of_the_stored_logbook_are_read() {
    let mut tab = Tab::open(&disk_of(include_str!("../../../tests/fixtures/campaign-3.json")), 1);
    assert_eq!(tab.stars_of("Zoë"), 4);
    let weakness = tab.home().campaign.weakness.unwrap();
    assert_eq!((weakness.habit, weakness.races), (crate::review::Habit::Gold, 3));
    let keeper = &tab.app.cx.keeper;
    let tallies = keeper.logbook.career("Zoë", &keeper.table).unwrap().tallies;
    assert_eq!((tallies[0].style, tallies[0].counts), (Some(record::Style::Fighter), [1, 0, 1]));
}

#[test]
fn the_map_points_to_the_coachs_stage_until_that_is_passed() {
    let mut tab = Tab::open(&disk_of(include_str!("../../../tests/fixtures/campaign-3.json")), 1);
    assert_eq!(tab.stars_of("Zoë"), 4);
    assert_eq!(tab.home().campaign.next(), Some(Idea::Gold));
    assert_eq!(tab.earn(Idea::Gold, "Zoë").stars_of("Zoë"), 7);
    assert_eq!(tab.home().campaign.next(), Some(Idea::Ports));
}

#[test]
fn after_three_graded_races_the_coach_names_a_habit() {
    let mut tab = Tab::in_a_hurry(&Disk::default(), 1);
    let named = [(); 3].map(|()| {
        tab.try_stage(Idea::Gold).play_out().let_worker_answer();
        tab.tap(Intent::Show(Page::Campaign)).home().campaign.weakness.map(|weakness| weakness.races)
    });
    assert_eq!(named, [None, None, Some(3)]);
}

#[test]
fn the_results_show_the_rating_before_and_after_once_the_race_is_graded() {
    let (mut tab, mut before) = (Tab::in_a_hurry(&Disk::default(), 1), None);
    for _ in 0..2 {
        tab.tap(Intent::RaceBots(Some("Zoë".into()), Level::Mate)).play_out();
        assert_eq!(tab.scores().ratings, [Rated { seat: PERSON, change: None }]);
        tab.let_worker_answer();
        let after = tab.app.cx.keeper.table[0].rating.unwrap();
        assert_eq!(tab.scores().ratings[0].change, Some(RatingChange { before, after }));
        before = Some(after);
    }
}

#[test]
fn the_calendar_has_each_days_score_and_a_missed_day_can_still_be_raced() {
    let mut tab = Tab::in_a_hurry(&Disk::default(), 1);
    let shown = |tab: &Tab| match tab.panel() {
        Some(Panel::Invitation(invitation)) => invitation,
        other => panic!("{other:?}"),
    };
    // A Friday.
    let (today, missed) = (Day(20_833), Day(20_830));
    tab.tap(Intent::OpenDaily).tap(Intent::PickDay(missed)).tap(Intent::StartDaily).play_out();
    let result = tab.scores().daily.unwrap();
    assert_eq!((result.day, result.is_first_try, result.streak), (Some(missed), true, 0));

    let calendar = shown(tab.tap(Intent::OpenDaily)).calendar.clone();
    let scored: Vec<_> = calendar.iter().filter_map(|it| Some((it.day, it.score?))).collect();
    assert_eq!(scored, [(missed, result.finish.score)]);
    assert_eq!(
        (calendar.len(), calendar[25].day, calendar[25].has_come, calendar[26].has_come),
        (28, today, true, false)
    );

    let earlier = shown(tab.tap(Intent::PickDay(Day(calendar[0].day.0 - 1))));
    assert_eq!(earlier.calendar[27].day.0 + 1, calendar[0].day.0);
    assert_eq!(shown(tab.tap(Intent::PickDay(Day(30_000)))).seed, today.seed());
    assert!(shown(tab.tap(Intent::PickDay(Day(0)))).calendar.iter().any(|it| it.day == Day(0)));
}

#[test]
fn the_admirals_daily_race_tells_how_far_it_has_got() {
    let mut tab = Tab::in_a_hurry(&Disk::default(), 1);
    tab.tap(Intent::OpenDaily).tap(Intent::StartDaily).play_out();
    let Screen::Results(results) = &mut tab.app.screen else { panic!() };
    results.hear_par(&crate::request::Reply::Progress(0.4));
    assert_eq!(tab.scores().daily.unwrap().par, Awaited::Working(40));
}
