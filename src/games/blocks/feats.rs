//! The achievements of Blocks.

use super::{rules::Blocks, scoring::Clear, well::Spin};
use crate::engine::{
    feat::{Feat, Proof::*},
    run::Run,
};

pub static FEATS: &[Feat] = &[
    Feat::new("blocks.four", 4, &[Play(|run| Some(clear(run)?.lines.into()))]),
    Feat::new("blocks.spin", 2, &[Play(spun_lines)]),
    Feat::new(
        "blocks.combo",
        6,
        &[Play(|run| Some(run.game().downcast::<Blocks>()?.streak.into()))],
    ),
    Feat::new("blocks.perfect", 1, &[Play(|run| Some(clear(run)?.perfect.into()))]),
    Feat::new("blocks.lines", 150, &[Play(lines), Won("marathon")]),
    Feat::new("blocks.sprint", 1, &[WonWithin("sprint", 120)]),
];

fn clear(run: &Run) -> Option<Clear> {
    run.game().downcast::<Blocks>()?.latest_clear()
}

fn spun_lines(run: &Run) -> Option<u64> {
    clear(run).filter(|clear| clear.spin == Spin::Full).map(|clear| clear.lines.into())
}

fn lines(run: &Run) -> Option<u64> {
    Some(run.game().downcast::<Blocks>()?.lines.into())
}
