//! The screens that each game has beside its play, and their routes.

use crate::engine::game::{
    mode::{Kind, Mode},
    setup::Spec,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    Map,
    Versus,
    Learn,
    Records,
    Looks,
    Controls,
}

impl Door {
    pub const ALL: [Door; 6] =
        [Door::Map, Door::Versus, Door::Learn, Door::Records, Door::Looks, Door::Controls];

    /// Its route is `<name>/<game>`, its word `door.<name>`, and its icon `i-<name>`.
    pub fn name(self) -> &'static str {
        ["map", "versus", "learn", "records", "looks", "controls"][self as usize]
    }

    pub fn named(name: &str) -> Option<Door> {
        Door::ALL.into_iter().find(|door| door.name() == name)
    }

    /// The kind of mode that is chosen behind it.
    fn kind(self) -> Option<Kind> {
        match self {
            Door::Map => Some(Kind::Level),
            Door::Versus => Some(Kind::Match),
            Door::Learn => Some(Kind::Lesson),
            Door::Records | Door::Looks | Door::Controls => None,
        }
    }

    pub fn mode_in(self, spec: &Spec) -> Option<&'static Mode> {
        spec.mode_of_kind(self.kind()?)
    }

    pub fn is_in(self, spec: &Spec) -> bool {
        self.kind().is_none() || self.mode_in(spec).is_some()
    }

    pub fn route(self, spec: &Spec) -> String {
        [self.name(), "/", spec.id].concat()
    }
}
