//! A level that a player has made. It travels as a setup's `board`, so saves and replays carry it.

use super::{
    mode::{Kind, Mode},
    setup::{Setup, Spec},
};

/// The mode that plays one. It is none of a game's own modes, so nothing lists it or records it.
pub const MADE: Mode = Mode::new("made", 31, &[]).of_kind(Kind::Made);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Made {
    pub name: String,
    pub maker: String,
    /// As in a level file.
    pub text: String,
}

impl Made {
    /// A line for the name, one for the maker, and then the text.
    pub fn read(board: &str) -> Self {
        let mut lines = board.splitn(3, '\n').map(String::from);
        let mut next = || lines.next().unwrap_or_default();
        Self { name: next(), maker: next(), text: next() }
    }

    pub fn board(&self) -> String {
        [&*self.name, &self.maker, &self.text].join("\n")
    }

    pub fn setup(&self, spec: &'static Spec) -> Setup {
        Setup { board: self.board(), ..Setup::new(spec, spec.made) }
    }
}

impl Setup {
    pub fn made(&self) -> Option<Made> {
        (self.mode.kind == Kind::Made).then(|| Made::read(&self.board))
    }

    /// The practice position to start from; empty if there is none.
    pub fn position(&self) -> &str {
        if self.mode.kind == Kind::Made { "" } else { &self.board }
    }
}
