//! Each player's chance to win, through the game.

use std::sync::Arc;

use jamaica::app::ReviewIntent;
use jamaica::app::scene::Scene;
use jamaica::record::Named;
use jamaica::review::Analysis;
use jamaica::rules::Seat;
use jamaica::text::{Crew, Text};

use crate::browser::events;
use crate::ui::kit::{Markup, all, crest, div, element, name, part, path, span, svg, words};

/// The plot's width and height in its own units.
const SIZE: usize = 1000;

pub fn plot(analysis: &Arc<Analysis>, crew: &Arc<Crew>, t: Text) -> Markup {
    let last = analysis.chances.len().saturating_sub(1).max(1);
    let left = move |moment: usize| format!("left:{}e-1%", SIZE * moment / last);
    let line = |seat: Seat| {
        let point = |(moment, all): (usize, &Vec<f32>)| {
            let chance = all.get(seat.index()).copied().unwrap_or(0.0);
            format!(" {},{}", SIZE * moment / last, (SIZE as f32 * (1.0 - chance)) as u16)
        };
        path(
            style_of(seat, crew),
            "M".to_owned() + &analysis.chances.iter().enumerate().map(point).collect::<String>(),
        )
    };
    let frame = vec![("viewBox", format!("0 0 {SIZE} {SIZE}")), ("preserveAspectRatio", "none".into())];
    let marks = part(
        |scene| Some(scene.review.as_ref()?.marks.clone()),
        move |marks, _| {
            let kinds = marks.iter().enumerate().flat_map(|(moment, has)| {
                ["battle", "chest"].into_iter().zip(*has).map(move |mark| (moment, mark))
            });
            all(kinds
                .filter(|(_, (_, has))| *has)
                .map(|(moment, (kind, _))| span(kind).attr("style", left(moment)).icon(kind)))
        },
    );
    let plot = div("plot")
        .role("img")
        .label(t.chances_chart())
        .testid("plot")
        .on("click", move |event| {
            Some(ReviewIntent::GoTo((events::across(event)? * last as f32).round() as usize).into())
        })
        .child(svg(frame, all(players(analysis).map(line))))
        .children([("top", 1.0), ("middle", 0.5)].map(|(class, chance)| words(class, t.chance(chance))))
        .child(marks)
        .child(part(at, move |&at, _| span("cursor").attr("style", left(at))));
    let (analysis, crew) = (analysis.clone(), crew.clone());
    let legend = part(at, move |&at, t| {
        all(players(&analysis).zip(analysis.chances.get(at).into_iter().flatten()).map(|(seat, &chance)| {
            let key = svg(
                vec![("class", format!("key {}", style_of(seat, &crew)))],
                path(String::new(), "M0,3H26".into()),
            );
            element("li", "")
                .child(key)
                .icon(&crest(crew[seat].colour))
                .child(name(crew.name(seat)))
                .caption(t.chance(chance))
        }))
    });
    all([
        element("h2", "").text(t.tab_chances()),
        plot,
        element("ul", "legend").child(legend),
        element("p", "note").text(t.chances_note()),
    ])
}

fn at(scene: &Scene) -> Option<usize> {
    Some(scene.review.as_ref()?.at)
}

fn players(analysis: &Analysis) -> impl Iterator<Item = Seat> + use<> {
    (0..analysis.assessments.len()).filter_map(Seat::new)
}

/// Each line has its own dashes as well as its colour.
fn style_of(seat: Seat, crew: &Crew) -> String {
    format!("{} dash-{}", crew[seat].colour.name(), seat.index())
}
