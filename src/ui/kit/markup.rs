//! Anything that can be put into the page.

use leptos::prelude::{AnyView, IntoAny};

/// Boxed, as an `AnyView` is large and is handed on often.
pub struct Markup(Box<AnyView>);

impl Markup {
    #[inline(never)]
    pub(super) fn of(view: AnyView) -> Self {
        Self(Box::new(view))
    }

    #[inline(never)]
    pub(super) fn into_any(self) -> AnyView {
        *self.0
    }
}

impl<V: Into<Markup>> From<Option<V>> for Markup {
    fn from(view: Option<V>) -> Self {
        view.map_or_else(nothing, Into::into)
    }
}

fn nothing() -> Markup {
    Markup::of(().into_any())
}

pub fn all<V: Into<Markup>>(views: impl IntoIterator<Item = V>) -> Markup {
    #[inline(never)]
    fn gathered(next: &mut dyn FnMut() -> Option<Markup>) -> Markup {
        Markup::of(std::iter::from_fn(next).map(Markup::into_any).collect::<Vec<_>>().into_any())
    }
    let mut views = views.into_iter();
    gathered(&mut || views.next().map(Into::into))
}
