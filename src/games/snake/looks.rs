//! The snakes, each with the food that it likes. None is blue or banded, as a rival is.

use super::{
    art::{BELLY, FRUIT, Picture, SKIN},
    creature::{Coat, Markings},
};
use crate::stage::look::Looks;

pub struct Breed {
    pub coat: Coat,
    pub food: Picture,
}

const STRAWBERRY: Picture =
    "..#ll#../.#llll#./#rrlrrr#/#rcrrcr#/#rrrrrm#/.#rcrm#./..#rm#../...##...";
const HONEY: Picture = ".######./.#wwww#./.######./#scssss#/#scwwsb#/#sswwsb#/#sssbbb#/.######.";
const CHERRIES: Picture = "....##ll/...#.#l./..#..#../.###.##./#wrr#wr#/#rrm#rm#/#rmm#mm#/.###.##.";
const CHILLI: Picture = ".....#l#/....#ll#/...#rrr#/..#rwrm#/..#rrrm#/.#rrrm#./#rrmm#../.####...";

const fn breed(skin: u32, belly: u32, markings: Markings, crest: Picture, food: Picture) -> Breed {
    Breed { coat: Coat { skin, belly, markings, crest }, food }
}

pub static LOOKS: Looks<Breed> = Looks([
    (0, breed(SKIN, BELLY, Markings::Spots, "", FRUIT)),
    (3, breed(0xff9cc4, 0xdc5c98, Markings::Stripe(0xffffff), "", STRAWBERRY)),
    (30, breed(0xffdc3c, 0xd89c14, Markings::Freckles(0x3a1a12), ".........##/.........#", HONEY)),
    (80, breed(0xf6f4f0, 0xc4bccc, Markings::Freckles(0xe8283c), "ww#/#ww#/.##", CHERRIES)),
    (150, breed(0xf05438, 0xa8241c, Markings::Stripe(0xffd84a), "c#c/ccc#/c#c", CHILLI)),
]);
