//! The result of a daily race or a challenge, in words.

use jamaica::app::DailyResult;
use jamaica::app::scene::Scene;
use jamaica::daily::{Day, Finish};
use jamaica::rules::Seat;
use jamaica::text::{Name, Text, signed};

use crate::browser::dates;

/// The result on show, and whose it is.
pub fn of_results(scene: &Scene) -> Option<(DailyResult, Name)> {
    Some((scene.scores()?.daily.clone()?, scene.results()?.crew.name(Seat::FIRST).clone()))
}

pub fn title(day: Option<Day>, t: Text) -> String {
    day.map_or_else(|| t.challenge(), |day| t.daily_of(dates::day(day, t.language())))
}

pub fn finish(Finish { score, rank }: Finish, t: Text) -> String {
    t.daily_finish(signed(score, ""), rank)
}

/// They tell nothing of the waters or the luck.
pub fn lines(result: &DailyResult, name: &Name, t: Text) -> Vec<String> {
    let par = result.par.done().map(|&par| t.daily_par(finish(par, t)));
    let challenge = result.to_beat.map(|score| match signed(score, "") {
        points if result.finish.score > score => t.daily_beaten(points),
        points if result.finish.score == score => t.daily_matched(points),
        points => t.daily_missed(points),
    });
    let lines = [
        Some(t.daily_own(name, finish(result.finish, t))),
        par,
        challenge,
        (result.streak > 1).then(|| t.daily_streak(result.streak)),
        (!result.is_first_try).then(|| t.daily_practice()),
    ];
    lines.into_iter().flatten().collect()
}
