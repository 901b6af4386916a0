//! Who is who in the logbook. Each person has a number, which all the spellings of their name lead to.

use std::collections::BTreeMap;

use super::NameKey;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct People {
    /// By number, each as it was last spelt.
    names: Vec<String>,
    by_spelling: BTreeMap<String, usize>,
    by_key: BTreeMap<NameKey, usize>,
    /// Those of whose name the logbook has only the beginning.
    by_beginning: BTreeMap<NameKey, usize>,
}

impl People {
    /// Of the names in all races, the oldest first.
    pub fn of<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let (cut, whole): (Vec<_>, Vec<_>) = names.partition(|name| name.ends_with('…'));
        let mut people = Self::default();
        for name in whole {
            let number = people.spelt(name).unwrap_or_else(|| people.enter_whole(name));
            name.clone_into(&mut people.names[number]);
        }
        for name in cut {
            if people.spelt(name).is_none() {
                people.enter_cut(name);
            }
        }
        people
    }

    fn enter_whole(&mut self, name: &str) -> usize {
        let known = self.by_key.get(&NameKey::of(name)).copied();
        self.enter(name, known)
    }

    /// A name that was stored cut short is that of the first person whose name begins so.
    fn enter_cut(&mut self, name: &str) {
        let Some(beginning) = NameKey::of_beginning(name) else {
            self.enter_whole(name);
            return;
        };
        let longer = self.by_key.iter().filter(|(key, _)| key.goes_on_from(&beginning));
        let known = longer.map(|(_, &number)| number).min().or_else(|| self.cut_from(&beginning));
        let number = self.enter(name, known);
        if known.is_none() {
            self.by_beginning.insert(beginning, number);
        }
    }

    /// A spelling of the `known` person's name, or else of a new person's.
    fn enter(&mut self, name: &str, known: Option<usize>) -> usize {
        let number = known.unwrap_or(self.names.len());
        if known.is_none() {
            self.names.push(name.into());
        }
        self.by_spelling.insert(name.into(), number);
        self.by_key.insert(NameKey::of(name), number);
        number
    }

    fn cut_from(&self, key: &NameKey) -> Option<usize> {
        self.by_beginning.iter().find(|(beginning, _)| key.goes_on_from(beginning)).map(|(_, &number)| number)
    }

    /// For a name just as a race has it.
    pub fn spelt(&self, name: &str) -> Option<usize> {
        self.by_spelling.get(name).copied()
    }

    /// For any spelling.
    pub fn find(&self, name: &str) -> Option<usize> {
        let key = NameKey::of(name);
        self.by_key.get(&key).copied().or_else(|| self.cut_from(&key))
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }
}
