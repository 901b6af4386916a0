//! Where things lie on the chart, in the units of its canvas. The numbers are in
//! `assets/layout.json`.

use jamaica::rules::{Heading, Race, Seat, Space};

pub type Point = [f32; 2];

pub const STAGE: Point = [1024.0, 540.0];
pub const ISLAND: Point = [512.0, 290.0];

struct Spot {
    at: [i16; 2],
    /// Where its callout would like to be.
    tag: [i16; 2],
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

pub fn centre(space: Space) -> Point {
    SPOTS[space.index()].at.map(f32::from)
}

pub fn tag(space: Space) -> Point {
    SPOTS[space.index()].tag.map(f32::from)
}

pub fn score_flag(space: Space) -> Option<Point> {
    SPOTS[space.index()].flag.map(|flag| flag.map(f32::from))
}

pub fn plus([x, y]: Point, [dx, dy]: Point) -> Point {
    [x + dx, y + dy]
}

/// The style that puts an element of class `at` on `point`.
pub fn position([x, y]: Point) -> String {
    format!("--x:{};--y:{}", x as i32, y as i32)
}

/// The style that tells the stylesheets how large the canvas is.
pub fn canvas_size() -> String {
    format!("--width:{};--height:{}", STAGE[0] as i32, STAGE[1] as i32)
}

/// How a ship stands.
#[derive(Clone, Copy, PartialEq)]
pub struct Pose {
    pub at: Point,
    pub scale: f32,
    pub faces_left: bool,
}

/// Port Royal has a berth for each seat. Elsewhere the ships on a space share it out.
pub fn berth(race: &Race, seat: Seat) -> Pose {
    let space = race[seat].place.space;
    let faces_left = SPOTS[space.index()].faces_left;
    if space == Space::PORT_ROYAL {
        let (at, scale) = HARBOUR[seat.index()];
        return Pose { at: at.map(f32::from), scale, faces_left };
    }
    let others = race.ships_on(space).without(seat);
    let (offset, scale) = BERTHS[others.len()][others.iter().filter(|&other| other < seat).count()];
    Pose { at: plus(centre(space), offset.map(f32::from)), scale, faces_left }
}

/// The line that a ship sails along: a curve for each space.
pub struct Course(Vec<[Point; 4]>);

impl Course {
    pub fn new(from: Space, to: Space, heading: Heading) -> Self {
        let route = from.route(to, heading);
        let curves = std::iter::once(from).chain(route.clone()).zip(route).filter_map(|(one, next)| {
            let ends = [one, next].map(|space| space.index() as u8);
            let edge =
                EDGES.iter().find(|edge| ends == [edge.from, edge.to] || ends == [edge.to, edge.from])?;
            let mut curve = edge.curve.map(|point| point.map(f32::from));
            if edge.from != ends[0] {
                curve.reverse();
            }
            Some(curve)
        });
        Self(curves.collect())
    }

    pub fn spaces(&self) -> usize {
        self.0.len()
    }

    /// The point after so many spaces, whole or not.
    pub fn after(&self, spaces: f32) -> Point {
        let index = (spaces as usize).min(self.0.len().saturating_sub(1));
        let Some([a, b, c, d]) = self.0.get(index) else { return ISLAND };
        let t = spaces - index as f32;
        let u = 1.0 - t;
        [0, 1]
            .map(|axis| u * u * u * a[axis] + 3.0 * u * t * (u * b[axis] + t * c[axis]) + t * t * t * d[axis])
    }

    /// As the `d` of an SVG path.
    pub fn path(&self) -> String {
        let points = self.0.iter().flat_map(|curve| ["M", "C", " ", " "].into_iter().zip(curve));
        points.fold(String::new(), |path, (command, &[x, y])| {
            path + &format!("{command}{},{}", x as i32, y as i32)
        })
    }
}
