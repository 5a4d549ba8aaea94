//! A drawn garden: what stands on each cell, and what that allows. docs/formats.md has the format.

use crate::engine::{
    game::{
        grid::{Dir, Grid},
        level::{Level, LevelFault},
        rules::LevelRules,
    },
    phrase::Phrase,
};

/// In the order of [`Dir::ALL`].
pub const ARROWS: &[u8] = b"^>v<";
/// The coach keeps a table for each set of things taken.
const MOST_THINGS: u32 = 12;
const SIDES: std::ops::RangeInclusive<usize> = 6..=16;
/// A pear has room for two digits.
const LONGEST_LIFE: u8 = 99;

/// A set of the things that can be taken: fruit, keys and the burrow. Each has one bit.
pub type Things = u16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Feature {
    Grass,
    Hedge,
    Water,
    Flowers,
    OneWay(Dir),
    /// Gates and keys of one number belong together.
    Gate(u8),
    Key(u8),
    Portal {
        pair: u8,
        twin: usize,
    },
    Apple,
    Numbered(u8),
    /// It must be eaten within this many steps of the start.
    Pear(u8),
    Burrow,
}

impl Feature {
    pub fn is_wall(self) -> bool {
        matches!(self, Self::Hedge | Self::Water | Self::Flowers)
    }

    /// The key of its name, if it can be taken or opened.
    pub fn word(self) -> &'static str {
        match self {
            Self::Gate(0) => "garden.gate.gold",
            Self::Gate(_) => "garden.gate.blue",
            Self::Key(0) => "garden.key.gold",
            Self::Key(_) => "garden.key.blue",
            Self::Numbered(_) => "garden.plum",
            Self::Pear(_) => "garden.pear",
            Self::Burrow => "garden.burrow",
            _ => "garden.apple",
        }
    }

    fn is_fruit(self) -> bool {
        matches!(self, Self::Apple | Self::Numbered(_) | Self::Pear(_))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Square {
    pub feature: Feature,
    /// What the picture has here.
    pub letter: u8,
    /// The thing that lies here, if any.
    pub thing: Things,
    /// What must be taken before it opens.
    needs: Things,
}

impl Square {
    pub fn is_open(self, taken: Things) -> bool {
        self.needs & !taken == 0
    }

    /// What a head that lands here takes.
    pub fn yields(self, taken: Things) -> Things {
        if self.is_open(taken) { self.thing & !taken } else { 0 }
    }

    /// What is to be seen here by now.
    pub fn shows(self, taken: Things) -> Feature {
        match self.feature {
            Feature::Gate(_) if self.is_open(taken) => Feature::Grass,
            feature if feature == Feature::Burrow || self.thing & taken == 0 => feature,
            _ => Feature::Grass,
        }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Plot {
    /// Its place among the levels, which picks its words and its season.
    pub number: u8,
    pub grid: Grid,
    pub squares: Vec<Square>,
    /// The most steps that earn three stars.
    pub par: u32,
    pub fruit: Things,
    /// The fruit, and the burrow if there is one.
    pub goal: Things,
    /// Where the snake starts, head first, and which way it faces.
    pub body: Vec<u16>,
    pub heading: Dir,
}

impl LevelRules for Plot {
    fn aim(&self) -> Phrase {
        Phrase::new(&format!("garden.{}", self.number))
    }

    fn tip(&self) -> Option<Phrase> {
        Some(self.aim())
    }
}

impl Plot {
    /// A link can carry any text as a level.
    pub fn read(level: &Level) -> Result<Self, LevelFault> {
        let (par, lives) = read_heading(&level.heading).ok_or(LevelFault::UNREADABLE)?;
        let is_square = |grid: Grid| grid.width == grid.height && SIDES.contains(&grid.width);
        let (grid, letters) =
            level.letters().filter(|picture| is_square(picture.0)).ok_or(LevelFault::UNREADABLE)?;
        let (mut squares, mut things) = (Vec::new(), 0);
        for (cell, &letter) in letters.iter().enumerate() {
            let feature = read_feature(&letters, cell, lives)?;
            let mut thing = 0;
            if feature.is_fruit() || matches!(feature, Feature::Key(_) | Feature::Burrow) {
                thing = (things < MOST_THINGS)
                    .then(|| 1 << things)
                    .ok_or(LevelFault::at("things", cell))?;
                things += 1;
            }
            squares.push(Square { feature, letter, thing, needs: 0 });
        }
        let (body, heading) = read_snake(grid, &letters)?;
        let all = |squares: &[Square], wanted: &dyn Fn(Feature) -> bool| {
            squares.iter().filter(|it| wanted(it.feature)).fold(0, |set, it| set | it.thing)
        };
        let fruit = all(&squares, &Feature::is_fruit);
        if fruit == 0 {
            return Err(LevelFault::new("fruit"));
        }
        for cell in 0..squares.len() {
            let (first, lack) = match squares[cell].feature {
                Feature::Gate(lock) => (all(&squares, &|it| it == Feature::Key(lock)), "gate"),
                Feature::Numbered(n @ 2..) => {
                    (all(&squares, &|it| it == Feature::Numbered(n - 1)), "plum")
                }
                Feature::Burrow => (fruit, "fruit"),
                _ => continue,
            };
            squares[cell].needs =
                (first != 0).then_some(first).ok_or(LevelFault::at(lack, cell))?;
        }
        let goal = fruit | all(&squares, &|it| it == Feature::Burrow);
        Ok(Self { number: level.number, grid, squares, par, fruit, goal, body, heading })
    }

    /// Where a head that moves onto `cell` lands, unless the garden stops it.
    pub fn enter(&self, cell: usize, dir: Dir, taken: Things) -> Option<usize> {
        let square = self.squares[cell];
        let lets_in = match square.feature {
            Feature::OneWay(way) => way == dir,
            // One that is shut is only a lid in the grass.
            Feature::Burrow => true,
            feature => !feature.is_wall() && square.is_open(taken),
        };
        lets_in.then(|| self.beyond(cell))
    }

    /// The other end of a portal. Any other cell leads to itself.
    pub fn beyond(&self, cell: usize) -> usize {
        if let Feature::Portal { twin, .. } = self.squares[cell].feature { twin } else { cell }
    }

    pub fn is_done(&self, taken: Things) -> bool {
        self.goal & !taken == 0
    }

    /// The cells of the goal that can be taken now.
    pub fn targets(&self, taken: Things) -> Vec<u16> {
        let ripe = (0..).zip(&self.squares).filter(|it| it.1.yields(taken) & self.goal != 0);
        ripe.map(|it| it.0).collect()
    }

    /// The steps that the ripest pear has left.
    pub fn time_left(&self, taken: Things, steps: u32) -> Option<u32> {
        let left = |square: &Square| match square.shows(taken) {
            Feature::Pear(life) => Some(u32::from(life).saturating_sub(steps)),
            _ => None,
        };
        self.squares.iter().filter_map(left).min()
    }

    /// The most steps that earn two stars, and three.
    pub fn star_steps(&self) -> [u32; 2] {
        [self.par * 3 / 2, self.par]
    }

    /// For a win in this many steps.
    pub fn stars(&self, steps: u32) -> u8 {
        1 + self.star_steps().iter().filter(|&&most| steps <= most).count() as u8
    }
}

/// The par, and the life of each of the pears `e` to `h`: 0 for one that is not named.
fn read_heading(line: &str) -> Option<(u32, [u8; 4])> {
    let mut words = line.strip_prefix("par ")?.split(' ');
    let number = |word: Option<&str>| word?.parse::<u8>().ok().filter(|&number| number > 0);
    let (par, mut lives) = (number(words.next())?, [0; 4]);
    while let Some(name) = words.next() {
        let &[letter @ b'e'..=b'h'] = name.as_bytes() else { return None };
        lives[usize::from(letter - b'e')] =
            number(words.next()).filter(|&it| it <= LONGEST_LIFE)?;
    }
    Some((par.into(), lives))
}

fn read_feature(letters: &[u8], cell: usize, lives: [u8; 4]) -> Result<Feature, LevelFault> {
    let letter = letters[cell];
    let mut others = (0..letters.len()).filter(|&other| other != cell && letters[other] == letter);
    Ok(match (letter, others.next(), others.next()) {
        (b'.' | b'o', ..) | (b'H', None, _) => Feature::Grass,
        (b'X', ..) => Feature::Hedge,
        (b'~', ..) => Feature::Water,
        (b'&', ..) => Feature::Flowers,
        (b'*', ..) => Feature::Apple,
        (b'A' | b'B', ..) => Feature::Gate(letter - b'A'),
        (b'P'..=b'R', Some(twin), None) => Feature::Portal { pair: letter - b'P', twin },
        (b'P'..=b'R', ..) => return Err(LevelFault::at("portal", cell)),
        (b'H' | b'U' | b'a' | b'b' | b'1'..=b'9', Some(twin), _) => {
            return Err(LevelFault::at("single", twin));
        }
        (b'U', ..) => Feature::Burrow,
        (b'a' | b'b', ..) => Feature::Key(letter - b'a'),
        (b'1'..=b'9', ..) => Feature::Numbered(letter - b'0'),
        (b'e'..=b'h', ..) => match lives[usize::from(letter - b'e')] {
            0 => return Err(LevelFault::UNREADABLE),
            life => Feature::Pear(life),
        },
        _ => {
            let way = ARROWS.iter().position(|&arrow| arrow == letter);
            Feature::OneWay(Dir::ALL[way.ok_or(LevelFault::UNREADABLE)?])
        }
    })
}

/// The body must be one line from the head, which never lies beside itself.
fn read_snake(grid: Grid, letters: &[u8]) -> Result<(Vec<u16>, Dir), LevelFault> {
    let mut end =
        letters.iter().position(|&letter| letter == b'H').ok_or(LevelFault::new("head"))?;
    let (mut body, mut heading) = (vec![end as u16], None);
    let is_loose =
        |cell: usize, body: &[u16]| letters[cell] == b'o' && !body.contains(&(cell as u16));
    loop {
        let mut onward = Dir::ALL.into_iter().filter_map(|dir| {
            Some((grid.neighbour(end, dir).filter(|&cell| is_loose(cell, &body))?, dir))
        });
        match (onward.next(), onward.next()) {
            (Some((cell, dir)), None) => (end, heading) = (cell, heading.or(Some(dir.opposite()))),
            (None, _) => break,
            _ => return Err(LevelFault::at("body", end)),
        }
        body.push(end as u16);
    }
    match (heading, (0..letters.len()).find(|&cell| is_loose(cell, &body))) {
        (Some(heading), None) => Ok((body, heading)),
        (_, loose) => Err(LevelFault::at("body", loose.unwrap_or(end))),
    }
}
