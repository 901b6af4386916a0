//! Anything that can be put into the page.

use leptos::prelude::{AnyView, IntoAny};

/// Boxed, as an `AnyView` is large and is handed on often.
pub struct View(Box<AnyView>);

impl View {
    #[inline(never)]
    pub(super) fn of(view: AnyView) -> Self {
        Self(Box::new(view))
    }

    #[inline(never)]
    pub(super) fn into_any(self) -> AnyView {
        *self.0
    }
}

impl<V: Into<View>> From<Option<V>> for View {
    fn from(view: Option<V>) -> Self {
        view.map_or_else(nothing, Into::into)
    }
}

pub fn nothing() -> View {
    View::of(().into_any())
}

pub fn all<V: Into<View>>(views: impl IntoIterator<Item = V>) -> View {
    #[inline(never)]
    fn gathered(next: &mut dyn FnMut() -> Option<View>) -> View {
        View::of(std::iter::from_fn(next).map(View::into_any).collect::<Vec<_>>().into_any())
    }
    let mut views = views.into_iter();
    gathered(&mut || views.next().map(Into::into))
}
