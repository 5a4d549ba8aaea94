//! What the coach of Broken Windows says.

use super::*;
use fivefold::games::windows::{rules::BrokenWindows, solver};

fn needed(game: &BrokenWindows) -> u64 {
    solver::shortest(game.shape, &game.house).unwrap().count_ones().into()
}

pub fn reason(Advice { reason, .. }: &Advice, before: &BrokenWindows, after: &BrokenWindows) {
    if reason.key.ends_with("lost") {
        let left = before.press_limit().unwrap() - before.turns();
        assert_eq!(
            [number(reason, 0), number(reason, 1)],
            [needed(before) as usize, left as usize]
        );
        return assert!(needed(before) > left.into());
    }
    let cell = (number(reason, 0) - 1) * before.house.grid.width + number(reason, 1) - 1;
    assert_eq!(before.house.intact ^ after.house.intact, before.house.flips(before.shape, cell));
    let said = if reason.key.ends_with("last") { 1 } else { number(reason, 2) as u64 };
    assert_eq!([needed(before), needed(after)], [said, said - 1]);
}

pub fn flaw((name, numbers): Claim, [before, mine, best]: [&BrokenWindows; 3]) -> bool {
    let (house, flipped) = (&before.house, before.house.intact ^ mine.house.intact);
    let has = |windows, cell| fivefold::engine::game::grid::holds(windows, cell);
    let mut cells = 0..house.grid.area();
    let beside = |cell, dir| house.grid.neighbour(cell, dir);
    numbers.ends_with(&[needed(best), needed(mine)])
        && needed(mine) > needed(best)
        && match name {
            "doomed" => {
                mine.is_lost()
                    && !best.is_lost()
                    && numbers[0] == u64::from(mine.press_limit().unwrap() - mine.turns())
            }
            "unseen" => best.won(),
            "greedy" => mine.house.intact.count_ones() < best.house.intact.count_ones(),
            "guessed" => !cells.any(|cell| {
                has(house.intact, cell)
                    && beside(cell, Dir::Down).is_some_and(|it| !has(house.locked, it))
            }),
            "locked" => house.locked != 0 && flipped & house.locked == 0,
            name => name == "longer",
        }
}

pub fn figure(claim: Claim, _: &BrokenWindows, after: &BrokenWindows) -> bool {
    matches!((claim, needed(after)), (("wins", _), 0)) || claim == ("left", &[needed(after)])
}

/// Each press that is off a shortest solution makes the whole longer.
pub fn note((name, numbers): Claim, end: &BrokenWindows) -> bool {
    let extra = u64::from(end.turns()) + needed(end) - u64::from(end.par.unwrap());
    numbers == [extra] && (name == "flawless") == (extra == 0)
}
