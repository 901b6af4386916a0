//! A list of attributes that Leptos can build and patch, whichever they are.

use leptos::attr::{Attribute, NextAttribute};
use leptos::tachys::renderer::Rndr;
use leptos::tachys::renderer::types::Element;

/// A name that starts with a dot is a property of the element.
#[derive(Clone, Default)]
pub struct Attributes(pub Vec<(&'static str, String)>);

impl Attribute for Attributes {
    const MIN_LENGTH: usize = 0;
    type State = (Element, Self);
    type AsyncOutput = Self;
    type Cloneable = Self;
    type CloneableOwned = Self;

    fn build(self, element: &Element) -> Self::State {
        let mut state = (element.clone(), Self::default());
        self.rebuild(&mut state);
        state
    }

    fn rebuild(self, (element, old): &mut Self::State) {
        for (name, _) in old.0.iter().filter(|(name, _)| self.0.iter().all(|(kept, _)| kept != name)) {
            Rndr::remove_attribute(element, name);
        }
        // A person can change what is in a field or a list, so those are always set.
        let is_stale =
            |new: &&(&str, String)| matches!(new.0, ".value" | ".selected") || !old.0.contains(new);
        for (name, value) in self.0.iter().filter(is_stale) {
            match name.strip_prefix('.') {
                Some(property) => Rndr::set_property(element, property, &value.into()),
                None => Rndr::set_attribute(element, name, value),
            }
        }
        *old = self;
    }

    // The rest is for rendering on a server, which this page never is.
    fn html_len(&self) -> usize {
        0
    }

    fn to_html(self, _: &mut String, _: &mut String, _: &mut String, _: &mut String) {}

    fn hydrate<const FROM_SERVER: bool>(self, element: &Element) -> Self::State {
        self.build(element)
    }

    fn into_cloneable(self) -> Self {
        self
    }

    fn into_cloneable_owned(self) -> Self {
        self
    }

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }
}

impl NextAttribute for Attributes {
    type Output<Next: Attribute> = (Self, Next);

    fn add_any_attr<Next: Attribute>(self, next: Next) -> Self::Output<Next> {
        (self, next)
    }
}
