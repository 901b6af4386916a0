//! Parts of the page that follow the scene, each through a memo of just what it shows.
//!
//! What a part selects is boxed, so that all parts share one copy of the memo and of its effect.

use std::any::Any;
use std::sync::Arc;

use jamaica::app::scene::Scene;
use jamaica::record::{Named, Seating};
use jamaica::text::{Language, Text};
use leptos::prelude::*;
use leptos::tachys::view::keyed::keyed;
use send_wrapper::SendWrapper;

use super::markup::Markup;
use crate::browser::Sender;

/// The page's two ends of the loop: the scene comes in, and messages go out.
#[derive(Clone)]
pub(super) struct Hub {
    scene: ArcRwSignal<Arc<Scene>>,
    pub send: SendWrapper<Sender>,
}

pub fn mount(scene: ArcRwSignal<Arc<Scene>>, send: Sender, page: fn() -> Markup) {
    leptos::mount::mount_to_body(move || {
        provide_context(Hub { scene, send: SendWrapper::new(send) });
        page().into_any()
    });
}

type Select<T> = Box<dyn Fn(&Scene) -> T + Send + Sync>;

fn memo<T: PartialEq + Send + Sync + 'static>(select: Select<T>) -> ArcMemo<T> {
    let scene = expect_context::<Hub>().scene;
    ArcMemo::new(move |_| select(&scene.get()))
}

pub(super) fn string_memo(select: Select<String>) -> ArcMemo<String> {
    memo(select)
}

trait Props: Any + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<P: PartialEq + Send + Sync + 'static> Props for P {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

#[derive(Clone)]
struct Selected(Arc<dyn Props>);

impl PartialEq for Selected {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

/// A part that is drawn again, and patched into the page, only when what it selects or the language changes.
pub fn part<P: PartialEq + Send + Sync + 'static, V: Into<Markup>>(
    select: impl Fn(&Scene) -> Option<P> + Send + Sync + 'static,
    draw: impl Fn(&P, Text) -> V + Send + Sync + 'static,
) -> Markup {
    boxed_part(
        Box::new(move |scene| Some((Selected(Arc::new(select(scene)?)), scene.text))),
        Arc::new(move |props, text| props.downcast_ref().map(|props| draw(props, text)).into()),
    )
}

type Draw = Arc<dyn Fn(&dyn Any, Text) -> Markup + Send + Sync>;

fn boxed_part(select: Select<Option<(Selected, Text)>>, draw: Draw) -> Markup {
    let selected = memo(select);
    let view = move || Markup::from(selected.get().map(|(props, text)| draw(&*props.0, text))).into_any();
    Markup::of(view.into_any())
}

type Build = Arc<dyn Fn(usize) -> Markup + Send + Sync>;

/// A keyed list. An item is built when its key comes, and left alone while that stays.
pub fn each<V: Into<Markup>>(
    keys: impl Fn(&Scene) -> Vec<usize> + Send + Sync + 'static,
    item: impl Fn(usize) -> V + Send + Sync + 'static,
) -> Markup {
    fn boxed(keys: Select<Vec<usize>>, item: Build) -> Markup {
        part(move |scene| Some(keys(scene)), move |keys, _| list(keys.clone(), item.clone()))
    }
    boxed(Box::new(keys), Arc::new(move |key| item(key).into()))
}

/// Built anew when `key` or the language changes, which also starts its animations again.
pub fn once<V: Into<Markup>>(key: usize, build: impl Fn() -> V + Send + Sync + 'static) -> Markup {
    list(vec![in_language(key)], Arc::new(move |_| build().into()))
}

/// A screen is built anew when this changes.
pub fn keeps_secrets() -> bool {
    expect_context::<Hub>().scene.with_untracked(|scene| scene.seating() != Seating::Open)
}

fn in_language(key: usize) -> usize {
    let language = expect_context::<Hub>().scene.with_untracked(|scene| scene.text.language());
    key * Language::every().count() + language as usize
}

fn list(keys: Vec<usize>, item: Build) -> Markup {
    Markup::of(keyed(keys, |key| *key, move |_, key| (|_| (), item(key).into_any())).into_any())
}
