//! The network on one track. What it makes of the waters round a place is worked out once, and kept.

use std::cell::OnceCell;

use arrayvec::ArrayVec;

use super::features::{FaceDown, Outlook, OwnInputs, RivalInputs, Sighting};
use super::layer::{Row, vectorised};
use super::lookout::Lookout;
use super::{MIX, Network, OWN, RIVAL, WATERS};
use crate::bots::Judge;
use crate::rules::{Belief, Game, Place, Race, Seat, Secrets, Space, Track};

/// Each space behind the start, in the race, and at the finish.
pub(super) const PLACES: usize = 3 * Space::MOST;

pub struct Navigator<'a> {
    pub(super) network: &'a Network,
    track: Track,
    pub(super) readings: [OnceCell<Box<Reading>>; PLACES],
}

/// The waters round one place, and what they add to the sums for a ship that is there.
pub(super) struct Reading {
    pub lookout: Lookout,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only training reads them"))]
    pub units: Row<WATERS>,
    own: Row<OWN>,
    rival: Row<RIVAL>,
}

/// What each layer had and made on the way to one forecast, for whoever learns from it.
pub(super) trait Trace {
    fn rival(&mut self, _: Place, _: &RivalInputs, _: &Row<RIVAL>) {}
    fn own(&mut self, _: Place, _: &OwnInputs, _layers: (&Row<{ OWN + RIVAL }>, &Row<MIX>, &Row<MIX>)) {}
}

impl Trace for () {}

pub(super) fn index(place: Place) -> usize {
    (place.lap.signum() + 1) as usize * Space::MOST + place.space.index()
}

impl<'a> Navigator<'a> {
    pub fn new(network: &'a Network, track: &Track) -> Self {
        Self { network, track: *track, readings: [const { OnceCell::new() }; PLACES] }
    }

    /// A judge that is shown every face-down treasure in `game`, as it stands.
    pub fn shown(&self, game: &Game) -> impl Judge {
        let mut points = [0.0; Seat::MOST];
        for seat in game.race().ships().iter() {
            points[seat.index()] = game.secrets(seat).stash.points() as f32;
        }
        Shown { navigator: self, points }
    }

    #[inline(always)]
    pub(super) fn reading(&self, place: Place) -> &Reading {
        self.readings[index(place)].get_or_init(|| {
            let place = Place { lap: place.lap.signum(), ..place };
            read(self.network, Lookout::new(&self.track, place))
        })
    }

    /// The chance to win of `seat`, which takes its rivals to have the treasures that `face_down` says.
    #[inline(always)]
    pub(super) fn forecast(
        &self,
        (race, seat, own): (&Race, Seat, &Secrets),
        face_down: impl Fn(Seat) -> FaceDown,
        trace: &mut impl Trace,
    ) -> f32 {
        debug_assert_eq!(*race.track(), self.track);
        let network = self.network;
        let mut rivals = ArrayVec::<_, { Seat::MOST }>::new();
        for rival in race.ships().without(seat).iter() {
            rivals.push(Sighting::new(
                race,
                rival,
                &self.reading(race[rival].place).lookout,
                face_down(rival),
            ));
        }
        let place = race[seat].place;
        let stash = FaceDown { points: own.stash.points() as f32, unknown: 0 };
        let reading = self.reading(place);
        let outlook = Outlook::new(race, own, Sighting::new(race, seat, &reading.lookout, stash), &rivals);

        let mut pooled = Row::ZERO;
        let mut units = Row::ZERO;
        for (rival, sighting) in race.ships().without(seat).iter().zip(&rivals) {
            let place = race[rival].place;
            let mut inputs = RivalInputs::new();
            outlook.tell_of_rival(sighting, &mut inputs);
            network.rival.weigh(&inputs, &mut units);
            units.activate(&self.reading(place).rival);
            pooled.add(&units, 1.0);
            trace.rival(place, &inputs, &units);
        }
        let mut inputs = OwnInputs::new();
        outlook.tell_of_own_ship(&mut inputs);
        let mut units = Row::ZERO;
        let mut both = Row::ZERO;
        let mut mixed = Row::ZERO;
        let mut deep = Row::ZERO;
        network.own.weigh(&inputs, &mut units);
        units.activate(&reading.own);
        both.0[..OWN].copy_from_slice(&units.0);
        both.0[OWN..].copy_from_slice(&pooled.0);
        network.mix.weigh(&both, &mut mixed);
        mixed.activate(&Row::ZERO);
        network.deep.weigh(&mixed, &mut deep);
        deep.activate(&mixed);
        trace.own(place, &inputs, (&both, &mixed, &deep));
        1.0 / (1.0 + (-deep.dot(&network.out.0[0]).max(-40.0)).exp())
    }

    /// The same by what the seat knows.
    #[inline(always)]
    pub(super) fn believed(&self, race: &Race, seat: Seat, own: &Secrets, trace: &mut impl Trace) -> f32 {
        let belief = Belief::new(race, own);
        self.forecast(
            (race, seat, own),
            #[inline(always)]
            |rival| FaceDown {
                points: belief.points_of(rival),
                unknown: race[rival].face_down.saturating_sub(race[rival].known_cursed),
            },
            trace,
        )
    }
}

fn read(network: &Network, lookout: Lookout) -> Box<Reading> {
    let mut units = Row::ZERO;
    let mut own = Row::ZERO;
    let mut rival = Row::ZERO;
    network.waters.weigh(&lookout.waters, &mut units);
    units.activate(&Row::ZERO);
    network.own_waters.weigh(&units, &mut own);
    network.rival_waters.weigh(&units, &mut rival);
    Box::new(Reading { lookout, units, own, rival })
}

vectorised! {
    pub(super) fn chance(navigator: &Navigator, race: &Race, seat: Seat, own: &Secrets) -> f32 {
        navigator.believed(race, seat, own, &mut ())
    }
}

impl Judge for Navigator<'_> {
    /// The chance to win. A trace of the seat's own progress is added, so that it still plays
    /// sensibly when the game is as good as won or lost.
    fn worth(&self, race: &Race, seat: Seat, own: &Secrets) -> f32 {
        let progress = race.visible_score(seat) - race.to_go(seat);
        chance(self, race, seat, own) + 2e-5 * progress as f32
    }
}

struct Shown<'a> {
    navigator: &'a Navigator<'a>,
    points: [f32; Seat::MOST],
}

impl Judge for Shown<'_> {
    fn worth(&self, race: &Race, seat: Seat, own: &Secrets) -> f32 {
        let face_down = |rival: Seat| FaceDown { points: self.points[rival.index()], unknown: 0 };
        self.navigator.forecast((race, seat, own), face_down, &mut ())
    }
}
