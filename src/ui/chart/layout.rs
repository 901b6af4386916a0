//! Where things lie on an island's chart, in the units of its canvas. The numbers are in `assets/islands`.

use jamaica::rules::{Island, Race, Route, Seat, Space, Spaces};

pub type Point = [f32; 2];

/// Where a ship lies, and its scale.
type Berth = ([i16; 2], f32);

/// The widest stage that a phone shows whole, with prices that can be read.
const FITS_A_PHONE: i16 = 700;

pub struct Layout {
    stage: [i16; 2],
    /// Of the land.
    middle: [i16; 2],
    /// On a flat table: the width that the dice and cards may cover, and the point that the knobs stand on.
    land: i16,
    knobs: [i16; 2],
    /// A berth for each seat.
    harbour: &'static [Berth],
    spots: &'static [Spot],
    edges: &'static [Edge],
}

struct Spot {
    at: [i16; 2],
    flag: Option<[i16; 2]>,
    faces_left: bool,
}

/// The lane from one space forward to the next, as a cubic Bézier curve.
struct Edge {
    from: u8,
    to: u8,
    curve: [[i16; 2]; 4],
}

include!(concat!(env!("OUT_DIR"), "/layout.rs"));

impl Layout {
    pub fn of(island: &Island) -> &'static Self {
        &LAYOUTS[usize::from(island.data.number)]
    }

    pub fn stage(&self) -> Point {
        self.stage.map(f32::from)
    }

    pub fn middle(&self) -> Point {
        self.middle.map(f32::from)
    }

    pub fn fits_a_phone(&self) -> bool {
        self.stage[0] <= FITS_A_PHONE
    }

    pub fn centre(&self, space: Space) -> Point {
        self.spots[space.index()].at.map(f32::from)
    }

    pub fn score_flag(&self, space: Space) -> Option<Point> {
        self.spots[space.index()].flag.map(|flag| flag.map(f32::from))
    }
}

/// The least and the most of these spaces' places, across and down.
pub fn bounds(island: &Island, spaces: Spaces) -> [[f32; 2]; 2] {
    [0, 1].map(|axis| {
        let along = spaces.iter().map(|space| Layout::of(island).centre(space)[axis]);
        [along.clone().fold(f32::MAX, f32::min), along.fold(f32::MIN, f32::max)]
    })
}

/// The address of an island's scenery.
pub fn picture(island: &Island) -> String {
    format!("art/{}.svg", island.data.id)
}

pub fn plus([x, y]: Point, [dx, dy]: Point) -> Point {
    [x + dx, y + dy]
}

/// The style that puts an element of class `at` on `point`.
pub fn position([x, y]: Point) -> String {
    format!("--x:{};--y:{}", x as i32, y as i32)
}

/// The style that tells the stylesheets how large the canvas is, and what is on it.
pub fn canvas_style(island: &Island) -> String {
    let Layout { stage: [width, height], land, knobs: [x, y], .. } = Layout::of(island);
    let picture = picture(island);
    format!(
        "--width:{width};--height:{height};--land:{land};--knobs-x:{x};--knobs-y:{y};--picture:url({picture})"
    )
}

/// How a ship stands.
#[derive(Clone, Copy, PartialEq)]
pub struct Pose {
    pub at: Point,
    pub scale: f32,
    pub faces_left: bool,
}

/// The harbour has a berth for each seat. Elsewhere the ships on a space share it out.
pub fn berth(race: &Race, seat: Seat) -> Pose {
    let (layout, space) = (Layout::of(race.island()), race[seat].place.space);
    let faces_left = layout.spots[space.index()].faces_left;
    if space == Space::HARBOUR {
        let (at, scale) = layout.harbour[seat.index()];
        return Pose { at: at.map(f32::from), scale, faces_left };
    }
    let others = race.ships_on(space).without(seat);
    let (offset, scale) = BERTHS[others.len()][others.iter().filter(|&other| other < seat).count()];
    Pose { at: plus(layout.centre(space), offset.map(f32::from)), scale, faces_left }
}

/// The line that a ship sails along: a curve for each space.
pub struct Course(Vec<[Point; 4]>);

impl Course {
    pub fn new(island: &Island, route: Route) -> Self {
        let edges = Layout::of(island).edges;
        let curves = std::iter::once(route.from).chain(route.spaces()).zip(route.spaces()).filter_map(
            |(one, next)| {
                let ends = [one, next].map(|space| space.index() as u8);
                let edge =
                    edges.iter().find(|edge| ends == [edge.from, edge.to] || ends == [edge.to, edge.from])?;
                let mut curve = edge.curve.map(|point| point.map(f32::from));
                if edge.from != ends[0] {
                    curve.reverse();
                }
                Some(curve)
            },
        );
        Self(curves.collect())
    }

    pub fn spaces(&self) -> usize {
        self.0.len()
    }

    /// The point after so many spaces, whole or not.
    pub fn after(&self, spaces: f32) -> Point {
        let index = (spaces as usize).min(self.0.len().saturating_sub(1));
        let Some([a, b, c, d]) = self.0.get(index) else { return Point::default() };
        let t = spaces - index as f32;
        let u = 1.0 - t;
        [0, 1]
            .map(|axis| u * u * u * a[axis] + 3.0 * u * t * (u * b[axis] + t * c[axis]) + t * t * t * d[axis])
    }

    /// As the `d` of an SVG path.
    pub fn path(&self) -> String {
        let points = self.0.iter().flat_map(|curve| ["M", "C", " ", " "].into_iter().zip(curve));
        points.map(|(command, [x, y])| format!("{command}{x:.0},{y:.0}")).collect()
    }
}
