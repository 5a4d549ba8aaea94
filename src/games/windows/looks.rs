//! The houses. In all of them a lit window is bright and a broken one dark.

use crate::stage::{look::Looks, paint::Colour};

pub struct Building {
    pub wall: Colour,
    /// The length and the height of one brick, board or stone, in windows.
    pub piece: (f32, f32),
    pub roof: Colour,
    pub stone: Colour,
    pub door: Colour,
    pub frame: Colour,
    pub curtain: Colour,
}

#[rustfmt::skip]
pub static LOOKS: Looks<Building> = Looks([
    (0, Building {
        wall: 0xb4553f, piece: (0.25, 0.125), roof: 0x3b3a66,
        stone: 0xdcc3a5, door: 0x1f5560, frame: 0xf0e2cc, curtain: 0xe0602c,
    }),
    (6, Building {
        wall: 0x3f8fb8, piece: (4.0, 0.125), roof: 0xb8503c,
        stone: 0xf0ead8, door: 0xd8443c, frame: 0xffffff, curtain: 0x3c8cc8,
    }),
    (40, Building {
        wall: 0x8a5630, piece: (3.0, 0.25), roof: 0xc8d8f0,
        stone: 0xa8a8b4, door: 0x28603c, frame: 0xf4d8a0, curtain: 0xc82c38,
    }),
    (100, Building {
        wall: 0x78809c, piece: (0.5, 0.25), roof: 0x2c7468,
        stone: 0xc4c8d4, door: 0x6c3c20, frame: 0xdce0ec, curtain: 0x8c2c84,
    }),
    (190, Building {
        wall: 0xc85c8c, piece: (0.125, 0.125), roof: 0xd8a030,
        stone: 0xfff0d0, door: 0x48309c, frame: 0xffe08a, curtain: 0x7c3cc8,
    }),
]);
