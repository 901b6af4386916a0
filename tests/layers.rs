//! Imports run one way: between the folders of `src`, and between the files of `src/ui`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// Each may use only those after it.
const LAYERS: [&str; 21] = [
    "main", "ui", "browser", "bin", "app", "device", "sound", "text", "seat", "awaited", "remote", "table",
    "saves", "logbook", "campaign", "request", "review", "daily", "bots", "record", "rules",
];

/// A module, by its path from `src`.
type Module = Vec<String>;

/// The code of each module, without tests and comments.
fn sources() -> BTreeMap<Module, String> {
    fn read(path: &Path, module: &Module, sources: &mut BTreeMap<Module, String>) {
        for entry in fs::read_dir(path).unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap().to_str().unwrap();
            let inner: Module =
                module.iter().cloned().chain((name != "mod").then(|| name.to_owned())).collect();
            if name == "tests" || name == "lib" {
            } else if path.is_dir() {
                read(&path, &inner, sources);
            } else if path.extension().unwrap() == "rs" {
                let text = fs::read_to_string(&path).unwrap();
                sources.insert(
                    inner,
                    text.lines().filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n"),
                );
            }
        }
    }
    let mut sources = BTreeMap::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Vec::new(), &mut sources);
    sources
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

/// The paths in `code` that begin with `root`, each group in braces spelt out.
fn paths<'a>(code: &'a str, root: &str) -> Vec<Vec<&'a str>> {
    let mut paths = Vec::new();
    for (at, _) in code.match_indices(&format!("{root}::")).filter(|&(at, _)| !code[..at].ends_with("::")) {
        let rest = &code[at + root.len()..];
        let (plain, group) = rest
            .split_at(rest.find(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter)).unwrap());
        let items = group.strip_prefix('{').map_or("", |group| group.split('}').next().unwrap());
        paths.extend(
            items
                .split(',')
                .filter(|item| items.is_empty() || !item.trim().is_empty())
                .map(|item| words(plain).chain(words(item)).collect()),
        );
    }
    paths
}

/// The modules that `module` declares or names.
fn imports(module: &Module, sources: &BTreeMap<Module, String>) -> Vec<Module> {
    let code = &sources[module];
    let mut found: Vec<Module> =
        sources.keys().filter(|other| other.split_last().unwrap().1 == module).cloned().collect();
    let crate_root = if module[0] == "bin" { &module[..module.len().min(2)] } else { &[] };
    for (root, base) in [("crate", crate_root), ("jamaica", &[]), ("super", &module[..module.len() - 1])] {
        for path in paths(code, root) {
            let mut target = base.to_vec();
            path.into_iter()
                .for_each(|name| if name == "super" { drop(target.pop()) } else { target.push(name.into()) });
            let longest = (1..=target.len())
                .rev()
                .map(|length| &target[..length])
                .find(|prefix| sources.contains_key(*prefix));
            found.extend(longest.map(<[String]>::to_vec).filter(|target| target != module));
        }
    }
    found
}

fn upward_imports(sources: &BTreeMap<Module, String>) -> Vec<String> {
    let layer = |module: &Module| {
        LAYERS.iter().position(|layer| *layer == module[0]).expect("every folder has its place")
    };
    let pairs = sources
        .keys()
        .flat_map(|module| imports(module, sources).into_iter().map(move |target| (module, target)));
    pairs
        .filter(|(module, target)| layer(target) < layer(module))
        .map(|(module, target)| format!("{} uses {}", module.join("/"), target.join("/")))
        .collect()
}

/// The files of `ui` that are left when those that import no other are taken away, again and again.
fn tangle(sources: &BTreeMap<Module, String>) -> Vec<String> {
    let mut left: BTreeMap<_, _> = sources
        .keys()
        .filter(|module| module[0] == "ui")
        .map(|module| (module.clone(), imports(module, sources)))
        .collect();
    while let Some(leaf) = left
        .iter()
        .find(|(_, imports)| imports.iter().all(|it| !left.contains_key(it)))
        .map(|(leaf, _)| leaf.clone())
    {
        left.remove(&leaf);
    }
    left.keys().map(|module| module.join("/")).collect()
}

fn spoilt(module: &str, line: &str) -> BTreeMap<Module, String> {
    let mut sources = sources();
    sources.get_mut(&module.split('/').map(String::from).collect::<Module>()).unwrap().insert_str(0, line);
    sources
}

#[test]
fn each_folder_uses_only_those_below_it() {
    assert_eq!(upward_imports(&sources()), [""; 0]);
    assert_eq!(
        upward_imports(&spoilt("saves/settings", "use crate::{rules::Seat, text::Text};")),
        ["saves/settings uses text"]
    );
}

#[test]
fn the_files_of_the_ui_form_no_cycle() {
    assert_eq!(tangle(&sources()), [""; 0]);
    assert!(tangle(&spoilt("ui/dock/cards", "use super::Dock;")).contains(&"ui/dock/cards".into()));
}

/// The words of `banned` in the modules that `test` picks.
fn named(banned: &[&str], test: impl Fn(&Module) -> bool) -> Vec<String> {
    let sources = sources().into_iter().filter(|(module, _)| test(module));
    let finds = |(module, code): (Module, String)| -> Vec<_> {
        words(&code)
            .filter(|word| banned.contains(word))
            .map(|word| format!("{} names {word}", module.join("/")))
            .collect()
    };
    sources.flat_map(finds).collect()
}

/// No scene holds one of these, and this keeps a component from making its own.
#[test]
fn the_ui_names_nothing_that_holds_other_seats_secrets() {
    let holders = [
        "Game",
        "Record",
        "Replay",
        "Moment",
        "Secrets",
        "Unfiltered",
        "App",
        "Saves",
        "Snapshot",
        "SeatScreen",
        "Device",
    ];
    assert_eq!(
        named(&holders, |module| module[0] == "ui"),
        ["ui/panels/rules names Secrets"],
        "only the rules' chapter"
    );
}

#[test]
fn only_the_table_and_the_review_keep_a_game_in_the_app() {
    let keepers = named(&["Game"], |module| {
        ["app", "device", "text", "saves", "browser", "main"].contains(&module[0].as_str())
    });
    assert!(keepers.iter().all(|keeper| keeper.starts_with("app/review")), "{keepers:?}");
}

#[test]
fn only_the_browsers_folder_calls_the_browser_and_no_state_is_static() {
    let is_page = |module: &Module| !["browser", "bin"].contains(&module[0].as_str());
    assert_eq!(named(&["web_sys", "js_sys", "wasm_bindgen"], is_page), [""; 0]);
    assert_eq!(named(&["thread_local", "Mutex", "OnceLock", "AtomicUsize"], |_| true), [""; 0]);
}

/// It has only the table's reports to go by. The tutorial's script is the one record that it may make.
#[test]
fn a_device_names_neither_the_table_nor_a_record() {
    let is_device = |module: &Module| module[0] == "device" && module.last().unwrap() != "tutorial";
    assert_eq!(named(&["Table", "Record", "News", "Unfiltered"], is_device), [""; 0]);
}

#[test]
fn only_tests_read_test_ids() {
    let readers = sources().into_iter().filter(|(_, code)| code.contains("[data-testid"));
    assert_eq!(readers.map(|(module, _)| module.join("/")).collect::<Vec<_>>(), [""; 0]);
}
