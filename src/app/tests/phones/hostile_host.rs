//! Reports that no table would send. Each is refused, or can be shown and played without a panic.

use super::*;
use crate::app::context::Context;
use crate::device::Device;
use crate::request::{decode, encode};
use crate::rules::Seats;
use crate::rules::tests::random_game;
use crate::table::{Heard, Report, Table};

/// The reports of a random game, each for the seat that is to act.
fn reports(seed: u64) -> Vec<Report> {
    let mut game = random_game(seed);
    game.seating = Seating::Devices;
    let (mut table, mut reports) = (Table::new(game.branch(0)), Vec::new());
    let mut heard = Heard::default();
    while let Some(news) = game.steps.get(table.record().steps.len()).and_then(|&step| table.dictate(step)) {
        let seat = table.race().actor().unwrap_or(seat(0));
        reports.push(table.report(Seats::NONE.with(seat), heard, &news));
        heard = table.told();
    }
    reports
}

#[test]
fn every_true_report_is_sound() {
    true_reports(0..12);
}

fn true_reports(seeds: std::ops::Range<u64>) {
    for report in seeds.flat_map(reports) {
        assert!(report.is_sound(), "{report:?}");
        assert_eq!(decode(&encode(&report)), Some(report));
    }
}

#[test]
fn a_false_report_is_refused_or_harmless() {
    false_reports(0..4, 6);
}

#[test]
#[ignore = "takes minutes; run it with --ignored"]
fn so_are_many_more() {
    true_reports(12..600);
    false_reports(8..40, 100);
}

fn false_reports(seeds: std::ops::Range<u64>, tries: usize) {
    let (mut refused, mut shown, mut rng) = (0, 0, seeded(1));
    for report in seeds.flat_map(reports) {
        for _ in 0..tries {
            match falsified(&report, &mut rng).filter(Report::is_sound) {
                Some(false_one) => {
                    look_at(report.clone(), false_one, &mut rng);
                    shown += 1;
                }
                None => refused += 1,
            }
        }
    }
    assert!(refused > 1_000 && shown > 500, "{refused} {shown}");
}

/// With a few bytes changed: anywhere, or alike in each copy of the race, which gets past more checks.
fn falsified(report: &Report, rng: &mut Seeded) -> Option<Report> {
    let (mut bytes, race) = (encode(report), encode(&report.state.race));
    let copies: Vec<_> = (0..bytes.len()).filter(|&at| bytes[at..].starts_with(&race)).collect();
    for _ in 0..rng.random_range(1..=3) {
        let value = if rng.random() { rng.random_range(0..8) } else { rng.random() };
        if rng.random() {
            let offset = rng.random_range(0..race.len());
            for &copy in &copies {
                bytes[copy + offset] = value;
            }
        } else {
            let at = rng.random_range(0..bytes.len());
            bytes[at] = value;
        }
    }
    decode(&bytes)
}

/// Shows its frames, and tries each of its options.
fn look_at(sound: Report, false_one: Report, rng: &mut Seeded) {
    let (cx, mut first) = (Context::default(), sound);
    first.state.moment = false_one.state.moment.wrapping_add(1);
    first.seats.clear();
    let mut device = Device::new(first, None);
    device.hear(false_one);
    loop {
        device.come_to_rest(rng);
        let scene = PlayScene::of(&device, 0, false, &cx);
        for &entry in device.log() {
            cx.text().entry(entry, &scene.board.crew);
        }
        if device.frame().is_none() {
            break;
        }
        device.end_frame();
    }
    for choice in device.offer().map(|offer| offer.choices.clone()).unwrap_or_default() {
        device.tap(Tap::Amend(Amend::Select(choice.pick)));
        PlayScene::of(&device, 0, false, &cx);
    }
    device.tap(Tap::Confirm);
    device.come_to_rest(rng);
}
