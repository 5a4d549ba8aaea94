//! The casual player of any game, at a beginner's pace.

use fivefold::{
    engine::{
        coaching::advice::Advice,
        game::{rng::Rng, rules::Rules, seat::Side},
        log::{run::Run, step::Step},
    },
    games::{
        blocks::{
            action::{DOWN, HARD_DROP},
            casual::steer_piece,
            drills::rules::Drill,
            rules::Blocks,
            versus::rules::Versus,
        },
        gems::{
            casual::{serve_goals, swap},
            duel::rules::Duel as GemsDuel,
            journey::rules::Journey,
            rules::Gems,
        },
        snake::{casual::steer, duel::rules::Duel as SnakeDuel, game::Snake},
        twenty48::{casual::slide, rules::Twenty48},
        windows::{casual::chase, rules::BrokenWindows},
    },
};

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
