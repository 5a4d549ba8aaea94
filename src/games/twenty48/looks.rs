//! The tile sets of 2048.

use crate::stage::{
    look::Looks,
    paint::{Colour, WHITE},
    skin::brightness,
};

pub struct TileSet {
    /// The faces from 2 to 65536.
    pub ramp: [Colour; 16],
    /// The tray by day and by night: its wood, and its pockets.
    pub trays: [[Colour; 2]; 2],
    /// Out of a tile's 100.
    pub corner: f32,
    pub dark_ink: Colour,
    /// Round the number, on the larger tiles.
    pub inlay: Colour,
    /// A path that is traced faintly on each face.
    pub pattern: &'static str,
}

impl TileSet {
    /// Whichever shows better on a face.
    pub fn ink(&self, face: Colour) -> Colour {
        if brightness(face) > 150 { self.dark_ink } else { WHITE }
    }
}

const WAVES: &str = "M14 73q6-6 12 0t12 0 12 0 12 0 12 0 12 0";
const PETALS: &str =
    "M22 15v.1M27 19v.1M25 24v.1M19 24v.1M17 19v.1M78 62v.1M83 66v.1M81 71v.1M75 71v.1M73 66v.1";
const TRACKS: &str = "M8 16H26L31 11H48M92 69H74L69 74H52M48 11v.1M52 74v.1";
const KEYS: &str = "M13 24V11H26V19H20M87 24V11H74V19H80M13 62V75H26V67H20M87 62V75H74V67H80";

#[rustfmt::skip]
pub static LOOKS: Looks<TileSet> = Looks([
    // Cream, through fire, into deep water.
    (0, TileSet {
        ramp: [
            0xfbf4e4, 0xfbdf9f, 0xfbc04f, 0xf79a36, 0xe85c30, 0xd93355, 0xbb3289, 0x8c44c8,
            0x5a55de, 0x2572dc, 0x068ea8, 0x0e9069, 0x538f25, 0x25654a, 0x26437c, 0x4b2779,
        ],
        trays: [[0xbd8550, 0x66401f], [0x74462a, 0x2b1a12]],
        corner: 15.0, dark_ink: 0x4a3318, inlay: 0xffd76a, pattern: "",
    }),
    // From the foam down to the reef.
    (1, TileSet {
        ramp: [
            0xf0fbfa, 0xbff0e8, 0x7fdcd8, 0x56c0e8, 0x1f86cc, 0x2a5fcc, 0x4a46b8, 0x7a3cb0,
            0xb03c98, 0xd8446c, 0xe05c34, 0xf5b840, 0x2f9460, 0x14686c, 0x143c70, 0x2c2058,
        ],
        trays: [[0xe0c896, 0x7c6a48], [0x8a7a5c, 0x2c281e]],
        corner: 28.0, dark_ink: 0x0c3448, inlay: 0xd8fff8, pattern: WAVES,
    }),
    (10, TileSet {
        ramp: [
            0xfff6f6, 0xffd9e2, 0xffb0c8, 0xf98ab4, 0xdc4a90, 0xb03890, 0x8440a8, 0x5c54b8,
            0xb4dc78, 0x4c9444, 0x1c7c60, 0xffd060, 0xd0602c, 0x9c2c3c, 0x5c2050, 0x2c2450,
        ],
        trays: [[0x8c4a48, 0x482024], [0x5c2c34, 0x241014]],
        corner: 22.0, dark_ink: 0x54203c, inlay: 0xfff0f4, pattern: PETALS,
    }),
    (21, TileSet {
        ramp: [
            0x46506c, 0x2c64a0, 0x0884a0, 0x089068, 0x78e83c, 0xf4ec38, 0xffa42c, 0xf03c48,
            0xe02c9c, 0x9838f0, 0x4c48f8, 0x48e4f8, 0xf4f8ff, 0x7c1c5c, 0x1c2c84, 0x0c5444,
        ],
        trays: [[0x3c4458, 0x12151f], [0x282e40, 0x0a0c14]],
        corner: 5.0, dark_ink: 0x10141f, inlay: 0x7cfff0, pattern: TRACKS,
    }),
    // Ivory, jade and lacquer, and at last gold.
    (31, TileSet {
        ramp: [
            0xfaf6e6, 0xdcecc8, 0xa8d8a8, 0x78c498, 0x2c9070, 0x14705c, 0x145060, 0x7c2838,
            0xac2028, 0xcc481c, 0xffd04c, 0xf0a830, 0x583078, 0x283878, 0x40302c, 0x18181c,
        ],
        trays: [[0x9c2420, 0x40100e], [0x6c1818, 0x240808]],
        corner: 9.0, dark_ink: 0x28301c, inlay: 0xffe08a, pattern: KEYS,
    }),
]);
