//! The achievements of Gems.

use super::{
    board::Power,
    cascade::{Blast, Wave},
    journey::rules::Journey,
    rules::{Change, Gems},
};
use crate::engine::{
    feat::{Feat, Proof::*},
    run::Run,
};

pub static FEATS: &[Feat] = &[
    Feat::new("gems.prism", 1, &[Play(|run| most(run, makes_prism))]),
    Feat::new("gems.prisms", 1, &[Play(|run| most(run, pairs_prisms))]),
    Feat::new("gems.cascade", 6, &[Play(|run| most(run, |_, step| step))]),
    Feat::new("gems.score", 5000, &[Score("moves")]),
    Feat::new("gems.chapter", 20, &[Levels("levels")]),
    Feat::new("gems.journey", 100, &[Levels("levels")]),
];

/// The most that any wave of the latest swap comes to, given its step in the cascade.
fn most(run: &Run, measure: fn(&Wave, u32) -> u32) -> Option<u64> {
    if let Some(level) = run.game().downcast::<Journey>() {
        return level.waves().map(|(wave, step)| measure(wave, step).into()).max();
    }
    let events = run.game().downcast::<Gems>()?.events.iter();
    let waves = events.filter_map(|event| match &event.change {
        Change::Cleared { wave, step, .. } => Some(measure(wave, *step)),
        _ => None,
    });
    waves.max().map(u64::from)
}

fn makes_prism(wave: &Wave, _: u32) -> u32 {
    wave.made.iter().any(|made| made.1.power == Power::Prism).into()
}

fn pairs_prisms(wave: &Wave, _: u32) -> u32 {
    wave.blasts.iter().any(|blast| blast.1 == Blast::Everything).into()
}
