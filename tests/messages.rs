//! Every message in the catalogue is shown by some code.
//!
//! The sources are read as tokens, so a `view!` macro is looked into, and a comment or a string is not. A key
//! counts where it is named as `Text::key`, or called on a `Text`: that is `t`, `text` or `use_text()`,
//! and `self` in an `impl Text`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A token as it is written. A group is only its brackets, with dots for whatever is between them.
fn spelling(token: &TokenTree) -> String {
    let TokenTree::Group(group) = token else { return token.to_string() };
    match group.delimiter() {
        Delimiter::Parenthesis if group.stream().is_empty() => "()".into(),
        Delimiter::Parenthesis => "(..)".into(),
        Delimiter::Brace => "{..}".into(),
        Delimiter::Bracket if group.stream().to_string().replace(' ', "") == "cfg(test)" => {
            "[cfg(test)]".into()
        }
        Delimiter::Bracket | Delimiter::None => "[..]".into(),
    }
}

/// Adds the methods of `Text` that `code` uses outside its tests.
fn collect_uses(code: TokenStream, self_is_text: bool, used: &mut BTreeSet<String>) {
    let tokens: Vec<_> = code.into_iter().collect();
    let spellings: Vec<_> = tokens.iter().map(spelling).collect();
    let spellings: Vec<_> = spellings.iter().map(String::as_str).collect();
    let mut is_in_test_item = false;
    for (index, token) in tokens.iter().enumerate() {
        let so_far = &spellings[..=index];
        if is_in_test_item {
            is_in_test_item = !matches!(so_far, [.., ";" | "{..}"]);
            continue;
        }
        match so_far {
            [.., "#", "[cfg(test)]"] => is_in_test_item = true,
            [.., "Text", ":", ":", key]
            | [.., "t" | "text", ".", key, "()" | "(..)"]
            | [.., "use_text", "()", ".", key, "()" | "(..)"] => {
                used.insert((*key).to_owned());
            }
            [.., "Self", ":", ":", key] | [.., "self", ".", key, "()" | "(..)"] if self_is_text => {
                used.insert((*key).to_owned());
            }
            _ => {}
        }
        if let TokenTree::Group(group) = token {
            let opens_impl_text = matches!(so_far, [.., "impl" | "for", "Text", "{..}"]);
            collect_uses(group.stream(), self_is_text || opens_impl_text, used);
        }
    }
}

fn uses_in(code: &str) -> BTreeSet<String> {
    let mut used = BTreeSet::new();
    collect_uses(code.parse().unwrap(), false, &mut used);
    used
}

/// In the file at `path`, or in all those under it.
fn uses_under(path: &Path) -> BTreeSet<String> {
    if path.file_stem().is_some_and(|name| name == "tests") {
        BTreeSet::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| uses_under(&entry.unwrap().path())).collect()
    } else if path.extension().is_some_and(|end| end == "rs") {
        uses_in(&fs::read_to_string(path).unwrap())
    } else {
        BTreeSet::new()
    }
}

#[test]
fn every_message_is_used() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = fs::read_dir(root.join("assets/text/en")).unwrap();
    let english: String = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let catalogue: BTreeMap<String, String> = toml::from_str(&english).unwrap();
    let used = uses_under(&root.join("src"));
    let unused: Vec<_> = catalogue.keys().filter(|&key| !used.contains(key)).collect();
    assert!(unused.is_empty(), "nothing calls these on a `Text` that is named `t` or `text`: {unused:?}");
}

#[test]
fn a_key_counts_where_it_is_called_on_a_text() {
    for code in [
        "t.gold(3)",
        "scene.text.gold(3)",
        "view! { <p>{move || t.gold(3)}</p> }",
        "view! { <p title=use_text().gold(3) /> }",
        "counts.map(Text::gold)",
        "impl Text { fn cargo(self) -> String { self.gold(3) } }",
        "#[cfg(test)] mod tests; fn show() { t.gold(3) }",
    ] {
        assert!(uses_in(code).contains("gold"), "{code}");
    }
}

#[test]
fn a_key_that_is_only_a_word_in_the_source_does_not_count() {
    for code in [
        "let gold = 3;",
        "fn gold() {}",
        "ship.gold()",
        "text.gold",
        "Good::gold()",
        "// t.gold(3)",
        r#""t.gold(3)""#,
        "impl Ship { fn wealth(self) -> u8 { self.gold() } }",
        "#[cfg(test)] mod tests { fn check() { t.gold(3); } }",
    ] {
        assert!(!uses_in(code).contains("gold"), "{code}");
    }
}
