//! What plays a mode: its rules, its view and its coach.
//!
//! Each game's `modes::cast` names the three together, so the compiler checks that they fit. It is
//! asked for one of them at a time, so the page links no coach, and the coach's worker no view.

use crate::{
    engine::{
        coaching::coach::{AnyCoach, Coach},
        game::{
            lesson::Course,
            mode::Mode,
            rules::{Rules, Typed},
            setup::{Setup, Started},
        },
        phrase::Phrase,
    },
    stage::view::{AnyView, View},
};

/// Takes the one part of a cast that it wants.
pub trait Casting: Sized {
    type Part;

    fn of<R: Rules, V: View<R> + Default + 'static, C: Coach<R> + Default + 'static>(
        self,
        deal: impl FnOnce(&Setup) -> Result<R, Phrase>,
    ) -> Self::Part;

    /// The same, with a lesson laid over the deal.
    fn taught<R: Rules, V: View<R> + Default + 'static, C: Coach<R> + Default + 'static>(
        self,
        deal: impl FnOnce(&Setup) -> Result<R, Phrase>,
        _course: &Course<R>,
    ) -> Self::Part {
        self.of::<R, V, C>(deal)
    }
}

pub struct RulesOf<'a>(pub &'a Setup);
pub struct ItsView;
pub struct ItsCoach;

impl Casting for RulesOf<'_> {
    type Part = Started;

    fn of<R: Rules, V, C>(self, deal: impl FnOnce(&Setup) -> Result<R, Phrase>) -> Started {
        Ok(Box::new(deal(self.0)?))
    }

    fn taught<R: Rules, V, C>(
        self,
        deal: impl FnOnce(&Setup) -> Result<R, Phrase>,
        course: &Course<R>,
    ) -> Started {
        course.start(deal(self.0)?, self.0)
    }
}

impl Casting for ItsView {
    type Part = Box<AnyView>;

    fn of<R: Rules, V: View<R> + Default + 'static, C>(
        self,
        _: impl FnOnce(&Setup) -> Result<R, Phrase>,
    ) -> Self::Part {
        Box::new(Typed::<V, R>::new(V::default()))
    }
}

impl Casting for ItsCoach {
    type Part = Box<AnyCoach>;

    fn of<R: Rules, V, C: Coach<R> + Default + 'static>(
        self,
        _: impl FnOnce(&Setup) -> Result<R, Phrase>,
    ) -> Self::Part {
        Box::new(Typed::<C, R>::new(C::default()))
    }
}

/// A game's modes, the default first, each with what plays it in the game's own terms.
pub struct Rows<Plays, const N: usize>(pub [(Mode, Plays); N]);

impl<Plays: Copy, const N: usize> Rows<Plays, N> {
    pub const fn modes(&self) -> [Mode; N] {
        let (mut modes, mut place) = ([self.0[0].0; N], 1);
        while place < N {
            modes[place] = self.0[place].0;
            place += 1;
        }
        modes
    }

    pub fn of(&self, mode: &Mode) -> Plays {
        self.0.iter().find(|row| row.0.tag == mode.tag).unwrap_or(&self.0[0]).1
    }
}
