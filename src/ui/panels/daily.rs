//! The invitation to a daily race or a challenge, and a result on its way to a friend.

use jamaica::app::scene::{Mood, Scene};
use jamaica::app::{Attempt, Intent, Invitation, Share};
use jamaica::daily::Day;
use jamaica::record::MAX_NAME;
use jamaica::rules::Seat;
use jamaica::text::{Text, signed};

use crate::browser::events;
use crate::ui::chart::deal;
use crate::ui::daily;
use crate::ui::kit::{Markup, all, button, captioned, div, element, part, portrait, words};

pub fn invitation(invitation: &Invitation, t: Text) -> Markup {
    let Invitation { seed, to_beat, name, crew, track, first_try, streak, .. } = invitation;
    let rival = |seat| {
        div("rival").child(portrait(&crew[seat], Mood::Calm)).child(words("", t.level(crew[seat].bot)))
    };
    let rivals = div("rivals").children((1..4).filter_map(Seat::new).map(rival));
    let field = element("input", "field")
        .attr("maxlength", MAX_NAME.to_string())
        .attr("autocomplete", "off")
        .attr(".value", name)
        .testid("sail-as")
        .on("input", |event| Some(Intent::SailAs(events::value(event))));
    let naming = element("label", "setting").caption(t.daily_name()).child(field);
    let (news, class, words) = match first_try {
        Attempt::Untried => (None, "btn", t.set_sail()),
        Attempt::Begun(_) => (None, "btn", t.daily_go_on()),
        Attempt::Done(finish, _) => {
            (Some(t.daily_done(daily::finish(*finish, t))), "btn quiet", t.daily_practise())
        }
        Attempt::Spent => (Some(t.daily_spent()), "btn quiet", t.daily_practise()),
    };
    let results = match first_try {
        Attempt::Done(_, Some(slot)) => {
            Some(button("btn", Intent::OpenGame(slot.clone())).caption(t.see_results()))
        }
        _ => None,
    };
    let actions = div("row go")
        .child(naming)
        .child(results.map(|results| results.testid("daily-results")))
        .child(button(class, Intent::StartDaily).caption(words).testid("start-daily"));
    let facts = [
        to_beat.map(|score| t.daily_to_beat(signed(score, ""))),
        news,
        (*streak > 1).then(|| t.daily_streak(streak)),
    ];
    div("invite")
        .testid("invitation")
        .child(element("h3", "").text(daily::title(Day::of_seed(seed), t)))
        .children(facts.into_iter().flatten().map(|fact| element("p", "headline").text(fact)))
        .children([element("p", "").text(t.daily_about()), actions, deal(track, t), rivals])
        .into()
}

pub fn challenge(Share { link, copied, .. }: &Share, is_framed: bool, t: Text) -> Markup {
    let link = link.clone().unwrap_or_default();
    let result = |scene: &Scene| {
        let results = scene.results.as_ref()?;
        Some((results.daily.clone()?, results.crew.name(Seat::FIRST).clone()))
    };
    let lines = part(result, move |(result, name), t| {
        let title = format!("{} · {}", t.title(), daily::title(result.day, t));
        let text = [vec![title], daily::lines(result, name, t), vec![link.to_string()]].concat().join("\n");
        element("textarea", "field lines")
            .flag("readonly", true)
            .label(t.challenge())
            .testid("link")
            .attr(".value", text)
    });
    let copy =
        button("btn", Intent::CopyLink).caption(if *copied { t.share_copied() } else { t.challenge_copy() });
    let warning = is_framed.then(|| element("p", "fact").child(captioned("warning", t.share_framed())));
    all([
        element("p", "").text(t.challenge_note()).into(),
        lines,
        div("row").child(copy.testid("copy")).into(),
        warning.into(),
    ])
}
