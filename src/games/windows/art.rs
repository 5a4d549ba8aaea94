//! The house at dusk. Each window is a unit square, and the first lies at the origin.

use crate::{
    engine::grid::Grid,
    stage::{
        motion::Point,
        paint::{Area, BLACK, Colour, Paint, WHITE, fade, shade},
    },
};

pub const GLASS: Colour = 0xffd57a;
const FRAME: Colour = 0xf0e2cc;
const PANE: Area = [18.0, 15.0, 64.0, 66.0];

const INTACT: u32 = 0;
const LOCKED: u32 = 1;
/// The glass left in the frame, a little different from window to window.
const REMNANTS: [&str; 3] = [
    "M18 15H58L44 25 38 22 30 40 26 32 18 48ZM82 15V44L72 28 66 15ZM82 81H46L62 72 66 58 73 69 82 62ZM18 81V64L33 74 30 81Z",
    "M82 15H44L57 24 60 38 69 29 82 50ZM18 15H33L29 31 18 38ZM18 81V52L27 66 40 60 39 72 56 81ZM82 81H68L73 66 82 70Z",
    "M18 15H82V30L68 23 56 37 48 23 32 33 18 27ZM18 81V50L31 62 28 70 44 68 50 81ZM82 81H62L68 62 75 66 82 48Z",
];

/// The wall beyond the outer windows, and the sky beyond the wall.
const MARGIN: f32 = 0.14;
const SKY: f32 = 0.2;

fn roof_height(grid: Grid) -> f32 {
    0.55 + 0.07 * grid.width as f32
}

pub fn bounds(grid: Grid) -> Area {
    let (side, above) = (MARGIN + SKY, roof_height(grid) + 0.45);
    [-side, -above, grid.width as f32 + 2.0 * side, grid.height as f32 + above + 0.4]
}

pub fn house(paint: &Paint, grid: Grid, dark: bool) {
    let (width, height, roof) = (grid.width as f32, grid.height as f32, roof_height(grid));
    let scene @ [left, top, scene_width, _] = bounds(grid);
    let (sky, wall) = match dark {
        true => ([0x141a3c, 0x4a3170, 0xb85c66], 0x6e3a3c),
        false => ([0x4c5cae, 0xd98aa0, 0xffc98a], 0xa85a48),
    };
    paint.clipped(scene, 0.25, &|| {
        paint.blend(scene, 0.0, &sky);
        for star in 0..2 * grid.width + 6 {
            let scatter = |step: f32| (star as f32 * step).fract();
            let at = (left + scatter(0.618) * scene_width, top + scatter(0.414) * (roof + 0.3));
            paint.disc(at, 0.012 + 0.012 * scatter(0.73), fade(WHITE, 0.8));
        }
        paint.placed((left + 0.2, top + 0.14), 0.0042, 0.0, &|| {
            paint.path("M60 0A50 50 0 1 0 100 72 44 44 0 0 1 60 0Z", 0.0, 0xfff3d0);
        });
        paint.rect([width * 0.76, -roof - 0.2, 0.34, roof], shade(wall, -0.25));
        paint.rect([width * 0.76 - 0.05, -roof - 0.26, 0.44, 0.1], shade(wall, -0.5));
        let front = [-MARGIN, -0.1, width + 2.0 * MARGIN, height + 0.3];
        paint.blend(front, 0.0, &[wall, shade(wall, -0.22)]);
        for course in 0..4 * grid.height + 1 {
            paint.rect([-MARGIN, course as f32 / 4.0, front[2], 0.018], fade(BLACK, 0.13));
        }
        let (eave, ridge) = (MARGIN + 0.14, width * 0.22);
        let slope = |y: f32| -eave + (ridge + eave) * (-0.08 - y) / (roof - 0.08);
        paint.polygon(
            &[(-eave, -0.08), (ridge, -roof), (width - ridge, -roof), (width + eave, -0.08)],
            0x2c2a48,
        );
        for y in [0.3, 0.55, 0.8].map(|part| -roof * part) {
            paint.rect([slope(y), y, width - 2.0 * slope(y), 0.02], fade(WHITE, 0.1));
        }
        paint.rect([-MARGIN, -0.04, front[2], 0.1], fade(BLACK, 0.25));
        paint.round([-eave, -0.13, width + 2.0 * eave, 0.1], 0.04, shade(FRAME, -0.2));
        paint.rect([-MARGIN - 0.04, height + 0.04, front[2] + 0.08, 0.16], shade(FRAME, -0.5));
        paint.rect([left, height + 0.18, scene_width, 0.3], 0x1d2032);
    });
}

/// Draws the window whose position letter is `letter`.
pub fn window(paint: &Paint, letter: char, cell: usize, at: Point, size: f32) {
    let id = match letter {
        'o' => INTACT,
        'L' => LOCKED,
        _ => 2 + ((cell + cell / 4) % REMNANTS.len()) as u32,
    };
    paint.sprite(id, at, size, draw_window);
}

fn draw_window(paint: &Paint, id: u32) {
    if id == INTACT {
        for spread in [0.0, 2.5, 5.0, 7.5] {
            let side = 100.0 - 2.0 * spread;
            paint.round([spread, spread, side, side - 2.0], 20.0 - spread, fade(GLASS, 0.09));
        }
    }
    let frame = shade(FRAME, if id == INTACT { 0.0 } else { -0.42 });
    paint.round([12.0, 9.0, 76.0, 78.0], 4.0, frame);
    paint.rect([10.0, 90.0, 80.0, 4.0], fade(BLACK, 0.3));
    paint.round([8.0, 84.0, 84.0, 7.0], 2.0, shade(frame, -0.12));
    if id == INTACT {
        paint.blend(PANE, 1.0, &[0xfff0b8, GLASS, 0xffa23e]);
        paint.path("M18 15H38Q36 44 18 54ZM82 15H62Q64 44 82 54Z", 0.0, fade(0xe8742c, 0.4));
        paint.path("M60 70 72 56M67 73 74 65", 2.5, fade(WHITE, 0.7));
        paint.path("M50 15V81M18 46H82", 4.0, frame);
    } else if let Some(remnant) = REMNANTS.get((id as usize).wrapping_sub(2)) {
        paint.blend(PANE, 1.0, &[0x07080f, 0x191b33]);
        paint.path(remnant, 0.0, 0x4f6294);
        paint.path(remnant, 1.0, 0x9db3e6);
    } else {
        paint.blend([14.0, 11.0, 72.0, 73.0], 2.0, &[0x3f8580, 0x2a5f60]);
        let slats = "M19 21H81M19 30H81M19 39H81M19 48H81M19 57H81M19 66H81M19 75H81M50 12V83";
        paint.path(slats, 2.5, 0x1b4245);
        paint.path("M40 48V38A10 10 0 0 1 60 38V48", 9.0, 0x14161f);
        paint.path("M40 48V38A10 10 0 0 1 60 38V48", 5.0, 0xdfe3ee);
        paint.round([31.0, 43.0, 38.0, 30.0], 7.0, 0x14161f);
        paint.blend([33.0, 45.0, 34.0, 26.0], 5.0, &[0xe6e9f2, 0xa3aabf]);
        paint.path("M50 55V63", 5.5, 0x14161f);
    }
}
