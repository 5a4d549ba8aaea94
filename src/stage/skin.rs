//! How a player has chosen to see a game's pieces.

/// `0xRRGGBB` for each of I, O, T, S, Z, J and L.
pub type Palette = [u32; 7];

pub const OUR_PALETTE: Palette =
    [0xff6652, 0x1fd1b8, 0xffb52e, 0x9f70ff, 0x38a5ff, 0xff62b4, 0xa4e035];
/// The hues that most other games give the pieces.
pub const FAMILIAR_PALETTE: Palette =
    [0x2cd4ee, 0xffd92e, 0xc060f5, 0x5ed648, 0xff5252, 0x5580ff, 0xff9a2e];
/// A darker piece would be lost against the well.
const LEAST_BRIGHTNESS: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skin {
    /// Its place among the game's [looks](super::look).
    pub look: u8,
    /// Whether the outline of where a piece will land is shown.
    pub ghost: bool,
    pub grid: bool,
    pub palette: Palette,
}

impl Default for Skin {
    fn default() -> Self {
        Self { look: 0, ghost: true, grid: true, palette: OUR_PALETTE }
    }
}

/// A colour, with as much white added as it takes to stand out from the well.
pub fn readable(colour: u32) -> u32 {
    let [_, red, green, blue] = colour.to_be_bytes().map(u32::from);
    let brightness = brightness(colour);
    let lacking = LEAST_BRIGHTNESS.saturating_sub(brightness);
    let lifted =
        |channel: u32| channel + ((255 - channel) * lacking).div_ceil((255 - brightness).max(1));
    lifted(red) << 16 | lifted(green) << 8 | lifted(blue)
}

/// Its shade of grey, out of 255.
pub fn brightness(colour: u32) -> u32 {
    let [_, red, green, blue] = colour.to_be_bytes().map(u32::from);
    (30 * red + 59 * green + 11 * blue) / 100
}
