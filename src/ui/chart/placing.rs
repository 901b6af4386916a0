//! Where the callouts go on a chart that is shown whole. All sizes are in the canvas's units, and the
//! stylesheet is told them, so the window's size plays no part.

use jamaica::seat::Preview;

use super::layout::{Layout, Point, plus};

/// The size of a callout's type.
pub const TYPE: f32 = 14.0;
/// No letter is wider than this on average, and a line is this high.
const LETTER: f32 = 0.56 * TYPE;
const LINE: f32 = 1.25 * TYPE;
/// A longer line is broken.
const LETTERS_A_LINE: usize = 18;
/// Half the size of the part of a ring that should stay in sight.
const RING: Point = [26.0, 26.0];
/// And of a space on the way.
const ROUTE: Point = [12.0, 12.0];

/// A box, by its middle and half its size.
#[derive(Clone, Copy, PartialEq)]
pub struct Footprint {
    pub at: Point,
    pub reach: Point,
}

impl Footprint {
    fn overlap(self, other: Self) -> f32 {
        let along = |axis: usize| {
            (self.reach[axis] + other.reach[axis] - (self.at[axis] - other.at[axis]).abs()).max(0.0)
        };
        along(0) * along(1)
    }
}

/// Half the room that a callout with these lines needs. Each has a picture at either end.
pub fn reach(lines: &[String], shows_holds: bool) -> Point {
    let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0).min(LETTERS_A_LINE);
    let rows =
        lines.iter().map(|line| rows_of(line)).sum::<usize>() as f32 + if shows_holds { 1.4 } else { 0.0 };
    let width = (LETTER * longest as f32 + 4.0 * TYPE).max(if shows_holds { 13.0 * TYPE } else { 0.0 });
    [width / 2.0, (LINE * rows + 0.6 * TYPE) / 2.0]
}

fn rows_of(line: &str) -> usize {
    let add = |(rows, used): (usize, usize), word: &str| match word.chars().count() {
        letters if used == 0 => (rows, letters),
        letters if used + 1 + letters <= LETTERS_A_LINE => (rows, used + 1 + letters),
        letters => (rows + 1, letters),
    };
    line.split(' ').fold((1, 0), add).0
}

/// Puts each callout as near to its space as the rings, the routes and the earlier callouts allow.
pub fn place(Preview { track, stops, .. }: &Preview, reaches: impl Iterator<Item = Point>) -> Vec<Footprint> {
    let layout = Layout::of(track.island);
    let stage = layout.stage();
    let on = |space, reach| Footprint { at: layout.centre(space), reach };
    let mut marks = Vec::new();
    for stop in stops {
        marks.push(on(stop.space, RING));
        for leg in &stop.legs {
            marks.push(on(leg.route.from, RING));
            marks.extend(leg.route.spaces().map(|space| on(space, ROUTE)));
        }
    }
    // The knobs are west of the track.
    let west = track.island.spaces().iter().map(|space| layout.centre(space)[0]).fold(stage[0], f32::min);
    let mut places: Vec<Footprint> = Vec::new();
    for (stop, reach) in stops.iter().zip(reaches) {
        let wish = layout.tag(stop.space);
        let mut best = Footprint { at: wish, reach };
        let mut least = f32::MAX;
        for offset in offsets() {
            let [x, y] = plus(wish, offset);
            let at =
                [x.max(west + reach[0]).min(stage[0] - reach[0]), y.max(reach[1]).min(stage[1] - reach[1])];
            let place = Footprint { at, reach };
            let far = 1.5 * (at[0] - wish[0]).powi(2) + (at[1] - wish[1]).powi(2);
            // A callout may hide a bit of a route, but never of another callout.
            if far < least && places.iter().all(|&other| place.overlap(other) == 0.0) {
                let badness = far + 400.0 * marks.iter().map(|&mark| place.overlap(mark)).sum::<f32>();
                if badness < least {
                    best = place;
                    least = badness;
                }
            }
        }
        places.push(best);
    }
    places
}

/// A grid, the middle rows and columns first, so that most of it is ruled out by its distance alone.
fn offsets() -> impl Iterator<Item = Point> {
    let outward = |most: i16| {
        (0..=2 * most).map(|turn| f32::from(if turn % 2 == 0 { turn / 2 } else { -1 - turn / 2 }))
    };
    outward(20).flat_map(move |row| outward(14).map(move |column| [30.0 * column, 22.0 * row]))
}
