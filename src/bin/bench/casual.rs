//! A beginner's habit in each game. None looks further than the move in hand.

use fivefold::{
    engine::{
        coaching::advice::Advice,
        game::{
            grid::{Dir, holds},
            rng::Rng,
            rules::{Action, Rules},
            seat::Side,
        },
        log::{run::Run, step::Step},
    },
    games::{
        blocks::{
            action::{DOWN, HARD_DROP, LEFT, RIGHT, TURN_CW},
            drills::rules::Drill,
            piece::{CLOCKWISE, Piece},
            rules::Blocks,
            versus::rules::Versus,
            well::{WIDTH, Well},
        },
        gems::{
            board::Gem,
            cascade::{Cause, Wave},
            duel::rules::Duel as GemsDuel,
            journey::{position::Position, rules::Journey},
            rules::Gems,
        },
        snake::{
            duel::rules::Duel as SnakeDuel,
            game::{Snake, Tile},
        },
        twenty48::rules::{Twenty48, tile_value},
        windows::rules::BrokenWindows,
    },
};
use std::cmp::Reverse;

/// How often a piece lands a column off, or the snake strays from its way.
const SLIP_PERCENT: usize = 5;
/// In Blocks, the time to take in a new piece, and then the time for each press.
const REACTION_TICKS: u32 = 30;
const PRESS_TICKS: u32 = 10;
/// The time for a piece in somebody's first match.
const FIRST_PACE_TICKS: u32 = 240;

/// Makes one turn. It takes `pace` ticks, unless gravity or the snake's speed decides.
pub fn play(run: &mut Run, rng: &mut Rng, pace: u32) -> Option<()> {
    let game = run.game();
    let step = if let Some(game) = game.downcast::<Twenty48>() {
        Step::press(slide(game)?, pace)
    } else if let Some(game) = game.downcast::<Gems>() {
        Step::press(swap(game)?, pace)
    } else if let Some(game) = game.downcast::<Journey>() {
        Step::press(serve_goals(&game.now)?, pace)
    } else if let Some(game) = game.downcast::<BrokenWindows>() {
        Step::press(chase(game, rng)?, pace)
    } else if let Some(game) = game.downcast::<Snake>() {
        Step::press(steer(game, rng), game.step_ticks())
    } else {
        return place(run, rng, pace);
    };
    step.play(run);
    Some(())
}

/// The same habits in a seat of a match.
pub fn contend(game: &dyn Rules, side: Side, rng: &mut Rng) -> Option<Advice> {
    let steps = if let Some(game) = game.downcast::<GemsDuel>() {
        vec![Step::press(swap(&game.gems)?, 0)]
    } else if let Some(game) = game.downcast::<SnakeDuel>() {
        let snake = &game.snakes[side];
        vec![Step::press(steer(snake, rng), snake.step_ticks())]
    } else {
        place_slowly(&game.downcast::<Versus>()?.wells[side], rng)?
    };
    Some(Advice { steps: side.steps(&steps), ..Advice::default() })
}

fn place_slowly(game: &Blocks, rng: &mut Rng) -> Option<Vec<Step>> {
    let presses = steer_piece(game, rng)?.into_iter();
    let mut steps = vec![Step::pause(REACTION_TICKS)];
    steps.extend(presses.map(|action| Step::press(action, PRESS_TICKS)));
    let pressing: u32 = steps.iter().map(|step| step.wait).sum();
    steps.extend([
        Step::pause(FIRST_PACE_TICKS.saturating_sub(pressing)),
        Step::press(HARD_DROP, 0),
    ]);
    Some(steps)
}

/// Keeps like tiles together, which draws the big ones to a corner. Goes up only if it must.
fn slide(game: &Twenty48) -> Option<Action> {
    let slides = Dir::ALL.into_iter().filter_map(|dir| {
        let mut after = game.clone();
        after.slide(dir).then(|| (dir == Dir::Up, roughness(&after), dir as Action))
    });
    slides.min().map(|best| best.2)
}

/// The differences between neighbouring tiles, summed.
fn roughness(game: &Twenty48) -> u64 {
    let value = |cell: usize| tile_value(game.tiles[cell]);
    let step = |cell, dir| Some(value(cell).abs_diff(value(game.grid.neighbour(cell, dir)?)));
    let cells = 0..game.grid.area();
    cells.flat_map(|cell| [step(cell, Dir::Right), step(cell, Dir::Down)]).flatten().sum()
}

/// The swap that clears the most gems at once, or else the lowest, which stirs the most.
fn swap(game: &Gems) -> Option<Action> {
    let cleared = |swap| {
        let mut board = game.board;
        let (a, b) = board.swapped_cells(swap)?;
        board.gems.swap(a, b);
        Some(Wave::find(&board, Cause::Swap(a, b), game.with_specials).cleared.count_ones())
    };
    // Swaps are numbered from the top.
    game.board.legal_swaps().max_by_key(|&swap| (cleared(swap), swap))
}

/// The swap that does most for the goals at once; of equal ones, as in any game of Gems.
fn serve_goals(now: &Position) -> Option<Action> {
    let outcome = |swap| {
        let mut after = *now;
        let (a, b) = after.swap(swap)?;
        let strike = after.strike(after.next_wave(Cause::Swap(a, b)))?;
        after.fill(&mut || Gem::BLANK, &mut |_| {});
        let left: u32 = after.goals().map(|goal| goal.share_left(&after.field)).sum();
        Some((Reverse(left), (strike.wave.cleared | strike.struck).count_ones()))
    };
    now.field.legal_swaps().max_by_key(|&swap| (outcome(swap), swap))
}

/// Presses below the first intact window. With none left to chase, it guesses at a window that
/// chasing never presses: one in the top row, or under a lock.
fn chase(game: &BrokenWindows, rng: &mut Rng) -> Option<Action> {
    let (house, grid) = (&game.house, game.house.grid);
    let unlocked = |cell| holds(house.unlocked(), cell);
    let above = |cell| grid.neighbour(cell, Dir::Up);
    let chases = |cell| unlocked(cell) && above(cell).is_some_and(|up| holds(house.intact, up));
    let starts = |cell| unlocked(cell) && !above(cell).is_some_and(unlocked);
    let cell = (0..grid.area()).find(|&cell| chases(cell));
    cell.or_else(|| rng.pick(grid.area(), &starts)).map(|cell| cell as Action)
}

/// Heads for the nearest food by a step that does not crash at once, straight on if it can.
fn steer(game: &Snake, rng: &mut Rng) -> Action {
    // Straying is also what gets it round an obstacle in the end.
    let strays = rng.percent(SLIP_PERCENT);
    let distance = |cell, food: u16| {
        let ((x, y), (food_x, food_y)) = (game.grid.xy(cell), game.grid.xy(food.into()));
        x.abs_diff(food_x) + y.abs_diff(food_y)
    };
    let ways = Dir::ALL.into_iter().filter(|&dir| dir != game.heading.opposite());
    let safe = ways.filter_map(|dir| {
        let cell = game.next_cell(game.head(), dir).filter(|&to| game.tiles[to] == Tile::Free)?;
        let nearest = game.food.iter().map(|&food| distance(cell, food)).min();
        let cost = if strays { None } else { Some((nearest, dir != game.heading)) };
        Some((cost, rng.below(100), dir as Action))
    });
    safe.min().map_or(game.heading as Action, |best| best.2)
}

/// Turns the piece, shifts it and drops it, one press at a time while gravity runs.
fn place(run: &mut Run, rng: &mut Rng, pace: u32) -> Option<()> {
    let drilled = run.game().downcast::<Drill>().map(|drill| &drill.game);
    let game = drilled.or(run.game().downcast::<Blocks>())?;
    let presses = steer_piece(game, rng)?;
    let drop = if game.modern { HARD_DROP } else { DOWN };
    let (piece, mut presses) = (game.turns(), presses.into_iter());
    for tick in 0.. {
        if run.game().ended() || run.game().turns() != piece {
            break;
        }
        let ready = tick >= REACTION_TICKS && tick % PRESS_TICKS == 0;
        let action = if ready { presses.next().or((tick >= pace).then_some(drop)) } else { None };
        Step { action, wait: 1 }.play(run);
    }
    Some(())
}

fn steer_piece(game: &Blocks, rng: &mut Rng) -> Option<Vec<Action>> {
    let (turns, mut shift) = lowest_and_flattest(game)?;
    if rng.percent(SLIP_PERCENT) {
        shift += if rng.percent(50) { 1 } else { -1 };
    }
    let shifts = vec![if shift < 0 { LEFT } else { RIGHT }; shift.unsigned_abs().into()];
    Some([vec![TURN_CW; turns], shifts].concat())
}

/// The turns and the shift of the best straight drop. It uses neither the previews nor hold.
fn lowest_and_flattest(game: &Blocks) -> Option<(usize, i8)> {
    let (well, mut piece, mut drops) = (&game.well, game.falling.piece, Vec::new());
    for turns in 0..4 {
        for way in [-1, 1] {
            let shifts = (0..).map(|cells| way * cells);
            for shift in shifts.take_while(|&shift| well.fits(piece.moved(shift, 0))) {
                drops.push((untidiness(*well, well.dropped(piece.moved(shift, 0))), turns, shift));
            }
        }
        piece = piece.turned(CLOCKWISE, 0);
    }
    drops.into_iter().min().map(|(_, turns, shift)| (turns, shift))
}

fn untidiness(mut well: Well, piece: Piece) -> u32 {
    well.lock(piece);
    let height = |x| well.rows.iter().rposition(|row| row >> x & 1 == 1).map_or(0, |top| top + 1);
    let heights: [u32; WIDTH] = std::array::from_fn(|x| height(x) as u32);
    let filled: u32 = well.rows.iter().map(|row| row.count_ones()).sum();
    let holes = heights.iter().sum::<u32>() - filled;
    let steps: u32 = heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum();
    6 * holes + steps + 2 * piece.bottom() as u32
}
