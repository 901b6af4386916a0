//! The command line, as `docs/record.md` describes it.

use std::path::PathBuf;
use std::process::Command;

use jamaica::bots::train::{Course, Training};
use jamaica::record::{self, Record};
use jamaica::rules::Seat;
use serde_json::Value;

const RECORD: &str = include_str!("fixtures/record-1.json");

/// The exit status, standard output and standard error. `FILE` in `call` is a file with these bytes.
fn run(call: &str, name: &str, bytes: &[u8]) -> (i32, String, String) {
    let file = scratch(name);
    std::fs::write(&file, bytes).unwrap();
    let arguments = call.split(' ').map(|word| word.replace("FILE", file.to_str().unwrap()));
    let output = Command::new(env!("CARGO_BIN_EXE_jamaica-cli")).args(arguments).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, err)
}

fn scratch(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// So that a test cannot pass on the games of an earlier run.
fn remove_scratch_folder(name: &str) {
    if scratch(name).exists() {
        std::fs::remove_dir_all(scratch(name)).unwrap();
    }
}

fn after(steps: usize) -> Record {
    record::read(RECORD).unwrap().branch(steps)
}

#[test]
fn replay_prints_the_position_whatever_the_byte_order_mark() {
    let marked = format!("\u{feff}{RECORD}");
    let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [RECORD.as_bytes(), marked.as_bytes(), &wide] {
        let (status, out, err) = run("replay FILE", "replay.json", bytes);
        let position: Value = serde_json::from_str(&out).unwrap();
        assert_eq!((status, err.as_str(), &position["ships"][1]["treasures"][0]), (0, "", &"beth".into()));
    }
}

#[test]
fn a_bad_record_is_status_1_and_names_the_step() {
    let (status, out, err) =
        run("replay FILE", "bad.json", RECORD.replace(r#""morning":5"#, r#""morning":1"#).as_bytes());
    assert_eq!((status, out.as_str()), (1, ""));
    assert!(err.contains("step 11 breaks the rules: neither die"), "{err}");
    assert_eq!(run("replay FILE.missing", "missing", b"").0, 1);
}

#[test]
fn replay_says_that_a_challenge_or_a_backup_is_one() {
    let (challenge, backup) =
        (include_str!("fixtures/challenge-1.txt").trim(), include_str!("fixtures/backup-1.json"));
    let large = backup.replacen(r#""games":["#, &format!(r#""games":[{}"#, " ".repeat(6_000_000)), 1);
    for (text, words) in [
        (challenge, "It is a challenge"),
        (&challenge[..challenge.len() - 1], "damaged"),
        (backup, "It is a backup"),
        (&large, "It is a backup"),
    ] {
        let (status, _, err) = run("replay FILE", "no-game", text.as_bytes());
        assert!(status == 1 && err.contains(words), "{err}");
    }
}

#[test]
fn one_game_in_the_arena_proves_little() {
    let (_, out, _) = run("arena --seats mate,random --games 1 --seed 1", "one-game", b"");
    assert_eq!(out, "mate 100.0% ±79.3\nrandom 0.0% ±79.3\n");
}

#[test]
fn a_wrong_call_is_status_2() {
    let calls = [
        "replay",
        "fly",
        "advise FILE --bot king --seed 1",
        "arena --seats mate --games 1",
        "arena --seats mate,mate --games 0",
        "arena --seats mate,mate --games 1 --head-start 1",
    ];
    assert_eq!(calls.map(|call| run(call, "wrong", b"").0), [2; 6]);
}

#[test]
fn advise_gives_the_same_legal_step_for_the_same_seed_and_none_for_chance() {
    let advise =
        |steps| run("advise FILE --bot admiral --seed 7", "advise.json", after(steps).to_json().as_bytes());
    let legal: Vec<_> =
        after(13).game().choices().into_iter().map(|step| record::step_to_json(step) + "\n").collect();
    assert!(legal.contains(&advise(13).1));
    assert_eq!(advise(13), advise(13));
    assert_eq!(advise(10).0, 1);
}

#[test]
fn the_arena_rotates_the_seats_and_writes_each_game() {
    remove_scratch_folder("arena.d");
    let (status, out, _) = run("arena --seats mate,random --games 2 --seed 1 --records FILE.d", "arena", b"");
    let records = [0, 1].map(|game| {
        let text = std::fs::read_to_string(scratch("arena.d").join(format!("game-0000{game}.json")));
        record::read(&text.unwrap()).unwrap()
    });
    assert_eq!(records.each_ref().map(|record| record.players()[0].name.as_str()), ["mate", "random"]);
    let share = |game: usize| records[game].game().share_of_win(Seat::new(game).unwrap());
    let expected = match share(0) + share(1) {
        2.0 => "mate 100.0% ±65.8\nrandom 0.0% ±65.8\n",
        _ => "mate 50.0% ±69.3\nrandom 50.0% ±69.3\n",
    };
    assert_eq!((status, out.as_str()), (0, expected));
}

#[test]
fn the_arena_races_on_any_track_and_a_head_start_goes_round_with_its_entry() {
    remove_scratch_folder("waters.d");
    let call =
        "arena --seats mate,deckhand --games 4 --island tortuga --shuffle --records FILE.d --head-start";
    assert_eq!(run(&format!("{call} 0,2"), "waters", b"").0, 0);
    let options = [0, 1, 2].map(|game| {
        let text = std::fs::read_to_string(scratch("waters.d").join(format!("game-0000{game}.json")));
        record::read(&text.unwrap()).unwrap().options()
    });
    assert_eq!(options.map(|options| options.head_start[0].tokens()), [0, 2, 0]);
    let [first, second, third] = options.map(|options| options.track);
    assert!(first.island.data.id == "tortuga" && first.is_shuffled() && first == second && first != third);
    assert!(run(&format!("{call} 1"), "waters", b"").2.contains("each of the 2 seats, and has 1"));
    assert!(run(&format!("{call} 0,4"), "waters", b"").2.contains("from 0 to 3"));
}

#[test]
fn bench_prints_its_line() {
    let (_, out, _) = run("bench", "bench", b"");
    let rate = out.lines().find_map(|line| line.strip_prefix("random 4-player games per second: "));
    assert!(rate.unwrap().parse::<u32>().is_ok());
}

#[test]
fn training_goes_on_from_its_checkpoint_and_leaves_that_of_another_alone() {
    let course = Course { games: 90, seed: 3, speciality: None };
    let mut training = Training::new(course);
    training.advance();
    let checkpoint = scratch("weights.checkpoint");
    std::fs::write(&checkpoint, training.checkpoint()).unwrap();

    let (status, _, err) = run("train --out FILE --games 90 --seed 4", "weights", b"");
    assert!(status == 1 && err.contains("other arguments") && checkpoint.exists(), "{err}");
    let (status, _, err) = run("train --out FILE --games 90 --seed 3", "weights", b"");
    assert_eq!((status, err.as_str(), checkpoint.exists()), (0, "going on after 48 games\n", false));
    assert!(std::fs::read(scratch("weights")).unwrap() == training.finish().to_bytes());
}

#[test]
fn the_arena_seats_a_named_rival_and_names_the_styles_for_an_unknown_one() {
    remove_scratch_folder("rivals");
    let folder = scratch("rivals");
    let call = format!("arena --seats mate:cook,mate --games 1 --records {}", folder.display());
    let (status, out, _) = run(&call, "rivals.json", b"");
    let game = record::read(&std::fs::read_to_string(folder.join("game-00000.json")).unwrap()).unwrap();
    assert!(status == 0 && out.starts_with("mate:cook "), "{out}");
    assert_eq!(game.players()[0].style, Some(record::Style::Cook));

    let (status, _, err) = run("arena --seats mate:juggler,mate --games 1", "rivals.json", b"");
    assert!(status == 2 && err.contains("the styles are fighter, hunter"), "{err}");
}
