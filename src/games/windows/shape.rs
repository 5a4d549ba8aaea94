//! Which windows a press flips.

/// The numbers are the stored values of the `shape` option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Plus = 1,
    Cross = 2,
    /// The eight windows round the pressed one, which itself stays as it is.
    Ring = 3,
}

impl Shape {
    pub const ALL: [Shape; 3] = [Shape::Plus, Shape::Cross, Shape::Ring];

    /// Where the flipped windows lie from the pressed one.
    pub fn offsets(self) -> &'static [(i8, i8)] {
        match self {
            Shape::Plus => &[(0, -1), (-1, 0), (0, 0), (1, 0), (0, 1)],
            Shape::Cross => &[(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
            Shape::Ring => &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)],
        }
    }
}
