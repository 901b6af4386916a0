//! The logbook: the family's table, one name's page, and the backup.

use jamaica::app::{Intent, LogbookIntent, LogbookPage, Rename};
use jamaica::logbook::{Career, Graded, Sailor, Tally, Who, next_rivals, rating_of};
use jamaica::record::Level;
use jamaica::text::Text;

use crate::ui::kit::{
    Element, Markup, all, button, captioned, div, element, file_picker, path, picture, select, svg, words,
};
use crate::ui::shared::{family, ledger};

/// How many of the latest races the chart of accuracies has, and how many its average is of.
const RACES_DRAWN: usize = 60;
const RACES_AVERAGED: usize = 10;

pub fn logbook(page: &LogbookPage, t: Text) -> Markup {
    let LogbookPage { table, career, asked, restored, is_unsaved } = page;
    let restored = restored.map(|[races, games]| {
        element("p", "fact")
            .role("status")
            .testid("restored")
            .child(captioned("tick", t.backup_restored(races, games)))
    });
    let unsaved = is_unsaved
        .then(|| element("p", "fact").role("alert").child(captioned("warning", t.logbook_unsaved())));
    let pages = match career {
        Some(career) => {
            let name = &career.sailor.name;
            all([
                family(table, Some(name), t).into(),
                self::career(career, t),
                renaming(name, table, asked.as_ref(), t),
            ])
        }
        None => element("p", "").text(t.logbook_empty()).into(),
    };
    let backup = div("row backup")
        .child(button("btn quiet", LogbookIntent::SaveBackup).caption(t.backup_save()).testid("backup"))
        .child(file_picker("btn quiet", t.backup_open(), "restore"));
    all([
        restored.into(),
        unsaved.into(),
        pages,
        backup.into(),
        element("p", "note").text(t.backup_note()).into(),
    ])
}

fn career(Career { sailor, accuracies, tallies, honours }: &Career, t: Text) -> Markup {
    let level = next_rivals(sailor.rating);
    let challenge = match level {
        Level::Deckhand => t.race_deckhands(),
        Level::Mate => t.race_mates(),
        Level::Admiral => t.race_admirals(),
    };
    let race = button("btn", Intent::RaceBots(Some(sailor.name.clone()), level))
        .caption(challenge)
        .testid("race-next");
    let [deckhand, mate, admiral] = [Level::Deckhand, Level::Mate, Level::Admiral].map(rating_of);
    let tally = |Tally { rival, counts }: &Tally| {
        let who = match rival {
            Who::Person(name) => words("name", name).attr("translate", "no"),
            Who::Bot(level) => words("name level", t.level(Some(*level))),
        };
        (who, counts.iter().map(usize::to_string).collect())
    };
    let heads = vec![t.column_against(), t.column_ahead(), t.column_level(), t.column_behind()];
    let honour = |&(feat, count): &(_, usize)| {
        element("li", "").caption(t.feat(feat)).child(words("times", format!(" ×{count}")))
    };
    let section = |title, content: Element| div("").child(element("h4", "").text(title)).child(content);
    div("career")
        .testid("career")
        .child(element("h3", "").attr("translate", "no").text(&sailor.name))
        .child(div("setting").caption(t.race_next(&sailor.name)).child(race))
        .child((!accuracies.is_empty()).then(|| section(t.accuracy_title(), progress(accuracies, t))))
        .child(
            (!tallies.is_empty())
                .then(|| ledger("family", heads, tallies.iter().map(tally).collect()).testid("tallies")),
        )
        .child(
            (!honours.is_empty())
                .then(|| section(t.honours(), element("ul", "honours").children(honours.iter().map(honour)))),
        )
        .child(element("p", "note").text(t.rating_note(deckhand, mate, admiral)))
        .into()
}

/// A dot for each race, of which there is one at least, and a line for the average of the races up to it.
fn progress(accuracies: &[Graded], t: Text) -> Element {
    let averaged = |race: usize| &accuracies[(race + 1).saturating_sub(RACES_AVERAGED)..=race];
    let mean =
        |race| averaged(race).iter().map(|it| usize::from(it.percent)).sum::<usize>() / averaged(race).len();
    let (races, last) =
        (accuracies.len().saturating_sub(RACES_DRAWN)..accuracies.len(), accuracies.len() - 1);
    let point = |race: usize, percent: usize| {
        format!("{},{}", (1000 * (race - races.start) + 500) / races.len(), 100 - percent)
    };
    let dots = |is_rated| -> String {
        let races = races.clone().filter(|&race| accuracies[race].is_rated == is_rated);
        races.map(|race| format!("M{}h0", point(race, accuracies[race].percent.into()))).collect()
    };
    let line = races.clone().map(|race| format!(" {}", point(race, mean(race))));
    let frame = vec![("viewBox", "0 0 1000 100".into()), ("preserveAspectRatio", "none".into())];
    let drawing = svg(
        frame,
        all([
            path("mean".into(), "M".to_owned() + &line.collect::<String>()),
            path("dots unrated".into(), dots(false)),
            path("dots".into(), dots(true)),
        ]),
    );
    let notes = [
        Some(t.accuracy_latest(accuracies[last].percent)),
        (last > 0).then(|| t.accuracy_mean(averaged(last).len(), mean(last))),
        (!dots(false).is_empty()).then(|| t.accuracy_unrated()),
    ];
    let summary = notes.into_iter().flatten().collect::<Vec<_>>().join(" ");
    let chart = picture("progress", summary.clone()).testid("accuracy-chart").child(drawing);
    div("")
        .child(chart.children([words("top", "100"), words("bottom", "0")]))
        .child(element("p", "note").text(summary))
}

fn renaming(name: &str, table: &[Sailor], asked: Option<&Rename>, t: Text) -> Markup {
    let ask = |rename| Intent::from(LogbookIntent::Ask(rename));
    let others: Vec<_> = table.iter().map(|sailor| &sailor.name).filter(|&other| other != name).collect();
    let merges = others.iter().map(|&other| (other.clone(), ask(Some(Rename::MergeInto(other.clone())))));
    let chosen = others.iter().position(|&other| asked == Some(&Rename::MergeInto(other.clone())));
    let merge = select(
        t.merge(),
        [(t.merge(), ask(None))].into_iter().chain(merges).collect(),
        chosen.map_or(0, |index| index + 1),
    );
    let remove =
        button("btn quiet", ask(Some(Rename::Remove))).caption(t.remove_pirate(name)).testid("remove-name");
    let question = asked.map(|rename| {
        let words = match rename {
            Rename::MergeInto(other) => t.merge_sure(name, other),
            Rename::Remove => t.remove_sure(name),
        };
        let answers = [
            button("btn danger", LogbookIntent::Confirm).caption(t.reveals_yes()).testid("rename"),
            button("btn quiet", ask(None)).caption(t.cancel()),
        ];
        let question = div("damaged question").role("alert").attr("tabindex", "-1");
        question.child(element("p", "").text(words)).child(div("row").children(answers))
    });
    all([
        Some(
            div("setting renaming").child((!others.is_empty()).then(|| merge.testid("merge"))).child(remove),
        ),
        question,
    ])
}
