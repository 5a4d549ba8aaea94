//! What has just happened in a well, for its view and its coach.

use super::{piece::Piece, scoring::Clear, well::Colours};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Shifted,
    Turned,
    Held,
    Fell,
    Dropped {
        from: Piece,
        rows: u8,
    },
    Locked {
        piece: Piece,
    },
    /// `rows` has a bit for each row of `before` that vanished. A T-spin may clear none.
    Scored {
        clear: Clear,
        points: u64,
        rows: u32,
        before: Box<Colours>,
    },
    LevelUp,
    /// A clear was worth `rows`, of which those not `sent` cancelled incoming ones.
    Attacked {
        rows: u32,
        sent: u32,
    },
    Rose {
        rows: u32,
    },
}

impl Event {
    pub(super) fn locked(&self) -> Option<Piece> {
        if let Event::Locked { piece } = *self { Some(piece) } else { None }
    }
}
