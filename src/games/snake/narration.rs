//! The board in words, for screen readers.

use super::{
    game::{Snake, Tile},
    garden::rules::{Feature, Square},
};
use crate::{
    engine::game::grid::Dir,
    stage::{
        cursor,
        words::{fill, word},
    },
};

pub fn head(game: &Snake) -> String {
    fill("snake.head", &[&cursor::place(game.grid, game.head()), word(game.heading.word())])
}

pub fn describe(game: &Snake) -> Vec<String> {
    let place = |cell| cursor::place(game.grid, cell);
    let mut lines = vec![head(game)];
    if let Some(plot) = &game.plot {
        let features = plot.squares.iter().enumerate();
        lines.extend(features.filter_map(|(cell, &square)| feature(game, cell, square)));
        lines.extend(plot.squares.chunks(game.grid.width).zip(1..).filter_map(walls));
    } else {
        for cell in game.food.iter().map(|&cell| usize::from(cell)) {
            lines.push(fill("snake.food", &[&place(cell)]));
        }
    }
    for dir in Dir::ALL {
        let next = |&cell: &usize| game.landing(game.next_cell(cell, dir)?, dir);
        let ray = std::iter::successors(next(&game.head()), next).take(game.grid.width);
        let free = ray.take_while(|&cell| game.tiles[cell] == Tile::Free).count();
        lines.push(fill("snake.room", &[word(dir.word()), &(free as u64).to_string()]));
    }
    lines
}

/// A line for a whole row, as one for each wall would drown out the rest.
fn walls((squares, row): (&[Square], u64)) -> Option<String> {
    let columns = squares.iter().zip(1u64..).filter(|it| it.0.feature.is_wall());
    let columns = columns.map(|it| it.1.to_string());
    let list = columns.reduce(|list, column| fill("list.comma", &[&list, &column]))?;
    Some(fill("garden.row", &[&row.to_string(), &list]))
}

fn feature(game: &Snake, cell: usize, square: Square) -> Option<String> {
    let (shown, is_open) = (square.shows(game.taken), square.is_open(game.taken));
    let (key, detail) = match shown {
        Feature::Grass | Feature::Hedge | Feature::Water | Feature::Flowers => return None,
        Feature::Apple => ("garden.at.apple", String::new()),
        Feature::OneWay(dir) => ("garden.at.way", word(dir.word()).into()),
        Feature::Portal { twin, .. } => ("garden.at.portal", cursor::place(game.grid, twin)),
        Feature::Pear(life) => {
            ("garden.at.pear", u64::from(life).saturating_sub(game.steps.into()).to_string())
        }
        Feature::Numbered(number) => (
            if is_open { "garden.at.ripe" } else { "garden.at.husk" },
            u64::from(number).to_string(),
        ),
        _ => (if is_open { "garden.at" } else { "garden.at.shut" }, String::new()),
    };
    Some(fill(key, &[word(shown.word()), &cursor::place(game.grid, cell), &detail]))
}
