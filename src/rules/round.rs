//! The course of a round: dice, secret cards, one turn after another, and the draw.

use super::{
    Action, Awaiting, Card, Cards, Cargo, Die, Event, Game, Heading, Hold, Phase, Race, Seat, Seats, Secrets,
    Turn, Witness,
};

impl Race {
    /// The cards that `seat`, who has `own` secrets, would draw from now.
    pub fn next_draw(&self, seat: Seat, own: &Secrets) -> Cards {
        let deck = self.deck(seat, own);
        if deck.is_empty() { self.reshuffled(seat) } else { deck }
    }

    pub(super) fn deck(&self, seat: Seat, own: &Secrets) -> Cards {
        Cards::ALL - self[seat].discards - own.hand - own.chosen
    }

    /// The discards that make a new deck. The card just played stays out, unless the house rule is on.
    fn reshuffled(&self, seat: Seat) -> Cards {
        let ship = &self[seat];
        if self.options.reshuffle_last_card { ship.discards } else { ship.discards - ship.last_card }
    }
}

impl Game {
    pub(super) fn name_captain(&mut self, seat: Seat, witness: &mut impl Witness) {
        self.race.captain = seat;
        witness.see(Event::FirstCaptain { seat }, &self.race);
        self.fill_hands(Seat::FIRST, witness);
    }

    #[inline(always)]
    pub(super) fn draw(&mut self, seat: Seat, card: Card, witness: &mut impl Witness) {
        let secrets = self.secrets_mut(seat);
        secrets.hand = secrets.hand | card;
        self.race[seat].cards_held += 1;
        witness.see(Event::Drew { seat, card: Some(card) }, &self.race);
        self.fill_hands(seat, witness);
    }

    /// Waits for the next card that somebody must draw, from seat `first` on, or else for the next Captain's roll.
    #[inline]
    fn fill_hands(&mut self, first: Seat, witness: &mut impl Witness) {
        let race = &mut self.race;
        let mut seats = race.players().minus(Seats::first(first.index() as u8)).iter();
        let Some(seat) = seats.find(|&seat| race[seat].cards_held < race[seat].hand_limit()) else {
            if race.round > 0 {
                race.captain = race.after(race.captain);
            }
            race.done = Seats::NONE;
            race.awaiting = Awaiting::Roll;
            return;
        };
        race.awaiting = Awaiting::Draw { seat };
        if self.deck(seat).is_empty() {
            let new_deck = self.race.reshuffled(seat);
            let ship = &mut self.race[seat];
            ship.counted = Cards::ALL - ship.discards;
            ship.discards = ship.discards - new_deck;
            witness.see(Event::Reshuffled { seat }, &self.race);
        }
    }

    pub(super) fn roll(&mut self, dice: [Die; 2], witness: &mut impl Witness) {
        let race = &mut self.race;
        race.round = race.round.saturating_add(1);
        race.dice = dice;
        race.awaiting = Awaiting::Morning;
        witness.see(Event::Rolled { round: race.round, captain: race.captain, dice }, race);
    }

    pub(super) fn place_dice(&mut self, morning: Die, witness: &mut impl Witness) {
        let race = &mut self.race;
        race.dice = race.dice_with(morning);
        race.awaiting = Awaiting::Play { seat: race.captain };
        witness.see(Event::DicePlaced { captain: race.captain, dice: race.dice }, race);
    }

    pub(super) fn choose(&mut self, seat: Seat, card: Card, witness: &mut impl Witness) {
        let secrets = self.secrets_mut(seat);
        secrets.hand = secrets.hand - card;
        secrets.chosen = Some(card);
        let next = self.race.after(seat);
        self.race.awaiting = if next == self.race.captain {
            Awaiting::Reveal { ship: next }
        } else {
            Awaiting::Play { seat: next }
        };
        witness.see(Event::Chose { seat, card: Some(card) }, &self.race);
    }

    /// Ends the pause before a turn: the card is turned up, and its morning action begins.
    pub fn reveal(&mut self, witness: &mut impl Witness) {
        let Awaiting::Reveal { ship: seat } = self.race.awaiting else { return };
        self.race.turn = Turn { ship: seat, phase: Phase::Morning };
        if let Some(card) = self.secrets_mut(seat).chosen.take() {
            let ship = &mut self.race[seat];
            ship.cards_held -= 1;
            ship.counted = ship.counted - card;
            ship.discards = ship.discards | card;
            ship.last_card = Some(card);
            witness.see(Event::Revealed { seat, card }, &self.race);
        } else {
            witness.see(Event::GhostStirs { ship: seat }, &self.race);
        }
        self.begin_action(witness);
    }

    #[inline(always)]
    fn begin_action(&mut self, witness: &mut impl Witness) {
        let Turn { ship, phase } = self.race.turn;
        let heading = match self.race[ship].last_card.map(|card| card.action(phase)) {
            Some(Action::Load(good)) => {
                return self.load(ship, Cargo::rolled(good, self.race.die(phase)), witness);
            }
            Some(Action::Forward) => Some(Heading::Forward),
            Some(Action::Backward) => Some(Heading::Backward),
            None => self.race.ghost_heading(),
        };
        self.race.awaiting = Awaiting::Sail { heading };
    }

    /// Goes on to the evening, the next ship's turn, or the end of the round.
    pub(super) fn end_action(&mut self, witness: &mut impl Witness) {
        let race = &mut self.race;
        let Turn { ship, phase } = race.turn;
        let finished = race[ship].place.is_finish() && !race.is_ghost(ship);
        if phase == Phase::Morning && !finished {
            race.turn.phase = Phase::Evening;
            return self.begin_action(witness);
        }
        race.done = race.done.with(ship);
        match race.next_to_sail() {
            Some(ship) => race.awaiting = Awaiting::Reveal { ship },
            None if race.is_last_round() => {
                race.awaiting = Awaiting::GameOver;
                witness.see(Event::Ended, race);
            }
            None => self.fill_hands(Seat::FIRST, witness),
        }
    }

    /// Loads for an action, or as the reward for a battle.
    pub(super) fn load(&mut self, ship: Seat, cargo: Cargo, witness: &mut impl Witness) {
        let holds = &mut self.race[ship].holds;
        if let Some(hold) = holds.first_empty() {
            holds.put(hold, cargo);
            witness.see(Event::Loaded { ship, cargo, hold }, &self.race);
        } else if holds.can_load(cargo.good()) {
            self.race.awaiting = Awaiting::Dump { ship, cargo };
            return;
        } else {
            witness.see(Event::NotLoaded { ship, cargo }, &self.race);
        }
        if self.race.battle.is_some() { self.end_battle(witness) } else { self.end_action(witness) }
    }

    pub(super) fn dump(&mut self, ship: Seat, hold: Hold, new: Cargo, witness: &mut impl Witness) {
        if let Some(cargo) = self.race[ship].holds.take(hold) {
            witness.see(Event::Dumped { ship, cargo, hold }, &self.race);
        }
        self.load(ship, new, witness);
    }
}
