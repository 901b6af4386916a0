//! Several devices at one table, each with only the reports for its own seats.

use rand::seq::IndexedRandom;

use super::*;
use crate::bots::Seeded;
use crate::record::{Player, Record, Seating};
use crate::rules::tests::{seat, seeded};
use crate::seat::Amend;
use crate::table::{News, Refused, Table};

struct Room {
    table: Table,
    devices: Vec<Device>,
    /// Every report so far, with the seats that it was for.
    reports: Vec<(Seats, Report)>,
    rng: Seeded,
}

impl Room {
    /// Each list has the seats of one device.
    fn new(seats: &[&[usize]], seed: u64) -> Self {
        let players = vec![Player::default(); seats.concat().len()];
        let mut record = Record::new(players, Default::default()).unwrap();
        record.seating = Seating::Open;
        let table = Table::new(record);
        let device = |seats: &&[usize]| {
            let seats = seats.iter().copied().map(seat).collect();
            Device::new(table.report(seats, Heard::default(), &News::default()), None)
        };
        let devices = seats.iter().map(device).collect();
        let mut room = Self { table, devices, reports: Vec::new(), rng: seeded(seed) };
        room.settle();
        room
    }

    fn tell(&mut self, news: &News) {
        for device in &mut self.devices {
            let report = self.table.report(device.served(), device.heard(), news);
            self.reports.push((device.served(), report.clone()));
            device.hear(report);
            device.tap(Tap::Skip);
        }
    }

    fn settle(&mut self) {
        while let Some(news) = self.table.go_on(&mut self.rng) {
            self.tell(&news);
        }
        for device in &mut self.devices {
            device.come_to_rest(&mut self.rng);
        }
    }

    /// What this device says if its person answers whatever is on show.
    fn calls_of(&mut self, index: usize) -> Vec<Call> {
        let device = &mut self.devices[index];
        device.tap(Tap::Throw);
        if let Some(offer) = device.offer().cloned() {
            match offer.choices.choose(&mut self.rng) {
                Some(choice) => device.tap(Tap::Amend(Amend::Select(choice.pick))),
                None => device.tap(if offer.is_ready() { Tap::Confirm } else { Tap::Hide }),
            }
            device.tap(Tap::Confirm);
        }
        device.take_calls()
    }

    fn hear(&mut self, index: usize, call: Call) -> Result<(), Refused> {
        let news = self.table.hear(self.devices[index].served(), call)?;
        self.tell(&news);
        self.settle();
        Ok(())
    }

    /// Each device has one turn to answer, and says everything twice.
    fn step_on(&mut self) {
        for index in 0..self.devices.len() {
            if let Some(&call) = self.calls_of(index).first() {
                assert_eq!(self.hear(index, call), Ok(()));
                let steps = self.table.record().steps.clone();
                assert_eq!(self.hear(index, call), Err(Refused::TooLate));
                assert_eq!(self.table.record().steps, steps);
            }
            self.settle();
        }
    }
}

#[test]
fn a_game_on_several_devices_ends_alike_on_all_and_no_answer_counts_twice() {
    let splits: [&[&[usize]]; 3] = [&[&[0], &[1]], &[&[0, 2], &[1], &[]], &[&[3], &[0, 1], &[2, 4]]];
    for (seed, seats) in (0..).zip(splits) {
        let mut room = Room::new(seats, seed);
        while !room.table.race().is_over() {
            room.step_on();
        }
        for device in &room.devices {
            assert_eq!((device.stage(), device.race()), (Stage::Over, room.table.race()));
            assert_eq!(device.log(), room.devices[0].log());
        }
    }
}

#[test]
fn a_report_has_only_the_secrets_of_the_seats_that_it_is_for() {
    let mut room = Room::new(&[&[0, 2], &[1], &[]], 4);
    while !room.table.race().is_over() {
        room.step_on();
    }
    let mut secrets = 0;
    for (seats, report) in &room.reports {
        assert_eq!(report.seats.iter().map(|seat| seat.view.seat()).collect::<Seats>(), *seats);
        for frame in report.frames.iter().filter(|frame| frame.event != frame.event.without_secrets()) {
            assert!(seats.iter().any(|seat| frame.event.concerns(seat)), "{:?}", frame.event);
            secrets += 1;
        }
    }
    assert!(secrets > 50, "those who may know are told");
}

#[test]
fn a_device_cannot_answer_for_a_seat_that_it_does_not_serve() {
    let mut room = Room::new(&[&[0], &[1]], 1);
    let captain = room.table.race().captain.index();
    let throw = room.calls_of(captain)[0];
    assert_eq!(room.hear(1 - captain, throw), Err(Refused::OtherSeat));
    assert_eq!(room.hear(captain, throw), Ok(()));
}

#[test]
fn a_device_that_joins_late_is_built_from_one_report() {
    let mut room = Room::new(&[&[0], &[1], &[2]], 2);
    while room.table.race().round < 4 {
        room.step_on();
    }
    for old in &room.devices {
        let mut new = Device::new(room.table.report(old.served(), Heard::default(), &News::default()), None);
        new.come_to_rest(&mut room.rng);
        assert_eq!((new.stage(), new.log(), new.open_view()), (old.stage(), old.log(), old.open_view()));
    }
}
