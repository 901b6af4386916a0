//! A mistake, set again as a puzzle at the usual table.

use std::sync::Arc;

use jamaica::app::scene::{PuzzleScene, Scene};
use jamaica::app::{Lesson, ReviewIntent, Verdict};
use jamaica::bots::Plan;
use jamaica::text::Crew;
use leptos::prelude::*;

use crate::ui::kit::{Button, Fresh, select, use_text};
use crate::ui::parts::MenuKnob;
use crate::ui::play::Table;
use crate::ui::play::hint::ReasonInWords;

fn puzzle(scene: &Scene) -> Option<&PuzzleScene> {
    scene.review()?.puzzle.as_ref()
}

fn is_solved(puzzle: &PuzzleScene) -> bool {
    matches!(puzzle.verdict, Some((Verdict::Best | Verdict::Shown, _)))
}

#[component]
pub fn PuzzleScreen() -> impl IntoView {
    let t = use_text();
    let set = select(|scene| {
        puzzle(scene).map(|it| (it.lesson.clone(), it.count, it.verdict, it.play.board.crew.clone()))
    });
    let onward = select(move |scene| {
        let puzzle = puzzle(scene)?;
        let next = puzzle.lesson.index + 1;
        Some(if !is_solved(puzzle) {
            ("btn quiet", ReviewIntent::Solve, t.puzzle_solve(), "solve")
        } else if next < puzzle.count {
            ("btn", ReviewIntent::Puzzle(puzzle.lesson.seat, next), t.puzzle_next(), "next-puzzle")
        } else {
            ("btn", ReviewIntent::ToStory, t.review_story(), "to-story")
        })
    });
    view! {
        <Table tools=|| view! { <MenuKnob /> }>
            <div class="notes">
                <div class="advice paper" class:solved=select(|scene| puzzle(scene).is_some_and(is_solved)) data-testid="puzzle">
                    <div class="why-so" role="status">
                        <Fresh of=set let((lesson, count, verdict, crew))>
                            <Judged lesson count verdict crew />
                        </Fresh>
                    </div>
                    <div class="answers">
                        <Fresh of=onward let((class, intent, text, testid))>
                            <Button class intent text testid />
                        </Fresh>
                    </div>
                    <Button class="drop" intent=ReviewIntent::ToStory icon="close" label=t.review_story() />
                </div>
            </div>
        </Table>
    }
}

/// The task, or how the answer compares with the one in the game. The seat has `count` puzzles.
#[component]
fn Judged(
    lesson: Arc<Lesson>,
    count: usize,
    verdict: Option<(Verdict, Plan)>,
    crew: Arc<Crew>,
) -> impl IntoView {
    let (t, mistake) = (use_text(), &lesson.mistake);
    let [played, better] = [mistake.played, mistake.better].map(|plan| t.plan(plan, &lesson.race, &crew));
    let words = match verdict.map(|(verdict, _)| verdict) {
        None => t.puzzle_ask(&played),
        Some(Verdict::Best) => t.puzzle_best(),
        Some(Verdict::Better) => t.puzzle_better(),
        Some(Verdict::Same) => t.puzzle_same(),
        Some(Verdict::NoBetter) => t.puzzle_no_better(),
        Some(Verdict::Shown) => t.mistake_better(better),
    };
    // Another answer may be as good, but the reason is this one's.
    let has_reason = verdict.is_some_and(|(_, answer)| answer == mistake.better);
    view! {
        <h2>{t.puzzle_title(lesson.index + 1, count)}</h2>
        <p class="verdict" data-testid="verdict">
            {words}
        </p>
        {has_reason.then(|| view! { <ReasonInWords reason=lesson.reason.clone() other=Some(t.hint_other(played)) crew /> })}
    }
}
