//! Backpropagation.

use arrayvec::ArrayVec;
use rand::{Rng, RngExt};

use super::features::{OwnInputs, RivalInputs};
use super::layer::{Layer, Row, Sparse, vectorised};
use super::navigator::{PLACES, Trace, index};
use super::{MIX, Navigator, Network, OWN, RIVAL};
use crate::rules::{Game, Place, Seat};

/// Adds up the slopes of the cross-entropy over positions on one track.
pub(in crate::bots) struct Student<'a> {
    navigator: Navigator<'a>,
    gradient: &'a mut Network,
    /// By place. They go back through the layers that read the waters once, at the end.
    slopes: Vec<(Row<OWN>, Row<RIVAL>)>,
    notes: Notes,
    /// The two mixing layers, [`reversed`].
    unmix: (Layer<{ OWN + RIVAL }>, Layer<MIX>),
}

struct Notes {
    rivals: ArrayVec<(Place, RivalInputs, Row<RIVAL>), { Seat::MOST }>,
    own: (Place, OwnInputs),
    both: Row<{ OWN + RIVAL }>,
    mixed: Row<MIX>,
    deep: Row<MIX>,
}

impl Trace for Notes {
    #[inline(always)]
    fn rival(&mut self, place: Place, inputs: &RivalInputs, units: &Row<RIVAL>) {
        self.rivals.push((place, *inputs, *units));
    }

    #[inline(always)]
    fn own(
        &mut self,
        place: Place,
        inputs: &OwnInputs,
        layers: (&Row<{ OWN + RIVAL }>, &Row<MIX>, &Row<MIX>),
    ) {
        let (both, mixed, deep) = layers;
        self.own = (place, *inputs);
        self.both = *both;
        self.mixed = *mixed;
        self.deep = *deep;
    }
}

impl Network {
    /// A network to begin learning with. Facts start out meaning little, as noise in a rare one is slow to go.
    pub(in crate::bots) fn untaught(rng: &mut impl Rng) -> Self {
        let mut network = Self::zeroed();
        for weight in network.rows().flatten() {
            *weight = rng.random_range(-0.07..0.07);
        }
        for rows in [network.waters.rows(), network.own.rows(), network.rival.rows()] {
            for weight in rows.into_iter().flatten() {
                *weight *= 0.3;
            }
        }
        network
    }
}

impl<'a> Student<'a> {
    pub fn new(navigator: Navigator<'a>, gradient: &'a mut Network) -> Self {
        let network = navigator.network;
        let rivals = ArrayVec::new();
        let own = (Place::START, OwnInputs::new());
        Self {
            navigator,
            gradient,
            unmix: (reversed(&network.mix), reversed(&network.deep)),
            slopes: vec![(Row::ZERO, Row::ZERO); PLACES],
            notes: Notes { rivals, own, both: Row::ZERO, mixed: Row::ZERO, deep: Row::ZERO },
        }
    }

    /// Learns that the chance of `seat` is `target`, and returns the forecast.
    pub fn learn(&mut self, game: &Game, seat: Seat, target: f32) -> f32 {
        learn(self, game, seat, target)
    }

    /// The gradient is whole only after this.
    pub fn finish(self) {
        finish(self);
    }
}

vectorised! {
    fn learn(student: &mut Student, game: &Game, seat: Seat, target: f32) -> f32 {
        let Student { navigator, gradient, slopes, notes, unmix } = student;
        let network = navigator.network;
        notes.rivals.clear();
        let forecast = navigator.believed(game.race(), seat, game.secrets(seat), notes);

        let error = forecast - target;
        gradient.out.0[0].add(&notes.deep, error);
        let mut deep = Row::ZERO;
        deep.add(&network.out.0[0], error);
        let deep = where_on(&notes.deep, &deep.0);
        let mut mixed = back(&unmix.1, &mut gradient.deep, &notes.mixed, &deep);
        mixed.add(&where_on(&notes.mixed, &deep.0), 1.0);
        let both = back(&unmix.0, &mut gradient.mix, &notes.both, &mixed);

        let mut own = Row::ZERO;
        own.0.copy_from_slice(&both.0[..OWN]);
        spread(&mut gradient.own, &notes.own.1, &own);
        slopes[index(notes.own.0)].0.add(&own, 1.0);
        for (place, inputs, units) in &notes.rivals {
            let rival = where_on(units, &both.0[OWN..]);
            spread(&mut gradient.rival, inputs, &rival);
            slopes[index(*place)].1.add(&rival, 1.0);
        }
        forecast
    }
}

vectorised! {
    fn finish(student: Student) {
        let Student { navigator: Navigator { network, readings, .. }, gradient, slopes, .. } = student;
let own_waters = reversed(&network.own_waters);
let rival_waters = reversed(&network.rival_waters);
        for (reading, (own, rival)) in readings.iter().zip(&slopes) {
            let Some(reading) = reading.get() else { continue };
            let mut units = back(&own_waters, &mut gradient.own_waters, &reading.units, own);
            units.add(&back(&rival_waters, &mut gradient.rival_waters, &reading.units, rival), 1.0);
            spread(&mut gradient.waters, &reading.lookout.waters, &units);
        }
    }
}

/// A unit that is off has no slope.
#[inline(always)]
fn where_on<const WIDTH: usize>(units: &Row<WIDTH>, slopes: &[f32]) -> Row<WIDTH> {
    let mut passed = Row::ZERO;
    for ((passed, &unit), &slope) in passed.0.iter_mut().zip(&units.0).zip(slopes) {
        *passed = if unit > 0.0 { slope } else { 0.0 };
    }
    passed
}

vectorised! {
    /// Adds the slopes of a layer's weights to `gradient`, from those of its sums.
    fn spread<const WIDTH: usize, S: Sparse>(gradient: &mut Layer<WIDTH>, inputs: &S, slopes: &Row<WIDTH>) {
let rows = gradient.0.as_mut_slice();
let slopes = *slopes;
        inputs.each(
            #[inline(always)]
            |row, value| rows[row].add(&slopes, value),
        );
    }
}

/// The same for a layer that takes the `units` of an earlier one. Returns the slopes of that one's sums.
#[inline(always)]
fn back<const EARLIER: usize, const WIDTH: usize>(
    reversed: &Layer<EARLIER>,
    gradient: &mut Layer<WIDTH>,
    units: &Row<EARLIER>,
    slopes: &Row<WIDTH>,
) -> Row<EARLIER> {
    spread(gradient, units, slopes);
    let mut earlier = Row::ZERO;
    reversed.weigh(slopes, &mut earlier);
    where_on(units, &earlier.0)
}

/// The layer that leads from the outputs of `layer` to its inputs, with no bias.
fn reversed<const EARLIER: usize, const WIDTH: usize>(layer: &Layer<WIDTH>) -> Layer<EARLIER> {
    let columns = (0..WIDTH).map(|unit| Row(std::array::from_fn(|input| layer.0[input].0[unit])));
    Layer(columns.chain([Row::ZERO]).collect())
}

#[cfg(test)]
mod tests {
    use super::super::navigator::chance;
    use super::*;
    use crate::rules::tests::{random_game, seat, seeded};

    const TARGET: f32 = 1.0;
    const NUDGE: f32 = 2e-3;

    fn layer(network: &mut Network, index: usize) -> impl Iterator<Item = &mut f32> {
        network.layers().into_iter().nth(index).unwrap().into_iter().flatten()
    }

    /// Moves all of a layer's weights a little in a random direction, both ways, and compares the
    /// change in the loss with what the gradient foretells.
    #[test]
    fn the_gradient_agrees_with_finite_differences() {
        let mut rng = seeded(1);
        let mut network = Network::zeroed();
        for weight in network.rows().flatten() {
            *weight = rng.random_range(-0.1..0.1);
        }
        for index in 0..network.layers().len() {
            let mut error = 0.0;
            let mut size = 0.0;
            for seed in 0..20 {
                let game = random_game(seed).branch(120).game();
                let mut gradient = Network::zeroed();
                let forecast = |network: &Network| {
                    let navigator = Navigator::new(network, game.race().track());
                    chance(&navigator, game.race(), seat(0), game.secrets(seat(0)))
                };
                let mut student = Student::new(Navigator::new(&network, game.race().track()), &mut gradient);
                assert_eq!(student.learn(&game, seat(0), TARGET), forecast(&network));
                student.finish();
                let direction: Vec<f32> =
                    layer(&mut gradient, index).map(|_| rng.random_range(-0.1..0.1)).collect();
                let loss = |nudge: f32| {
                    let mut nudged = network.clone();
                    for (weight, way) in layer(&mut nudged, index).zip(&direction) {
                        *weight += nudge * way;
                    }
                    -forecast(&nudged).ln()
                };
                let measured = (loss(NUDGE) - loss(-NUDGE)) / (2.0 * NUDGE);
                let foretold: f32 =
                    layer(&mut gradient, index).zip(&direction).map(|(slope, way)| *slope * way).sum();
                error += (measured - foretold).abs();
                size += measured.abs();
            }
            assert!(error < 0.02 * size, "layer {index} is off by {error} in {size}");
        }
    }
}
