//! The shortest way to win a garden, by A* over the whole snake.

use super::chart::Chart;
use crate::{
    engine::{
        coaching::coach::hash,
        game::{grid::Dir, rules::Rules},
    },
    games::snake::{coach::escape::Escape, game::Snake, garden::rules::Things},
};
use std::{
    cmp::Reverse,
    collections::{BTreeSet, BinaryHeap},
};

/// The positions that one search may look at.
const POSITIONS: usize = 20_000;

/// How much of a snake tells one position from another.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    /// All of it. What is found is shortest, and finding nothing is proof.
    Whole,
    /// The head, the neck and the time. This misses some ways, but gets much further.
    Front,
}

/// A place of the head. The body lies on the nodes before it.
#[derive(Clone, Copy)]
struct Node {
    cell: usize,
    heading: Dir,
    taken: Things,
    length: usize,
    steps: u32,
    parent: usize,
}

/// The snake after these steps, or after as many as it lasts.
pub fn after(game: &Snake, path: &[Dir]) -> Snake {
    let mut snake = game.clone();
    snake.queued = path.into();
    while !snake.queued.is_empty() && !snake.ended() {
        snake.step();
    }
    snake
}

/// A winning path that starts with the steps of `first`.
pub fn route(chart: &mut Chart, game: &Snake, first: &[Dir]) -> Escape {
    let snake = after(game, first);
    let rest = match snake.ended() {
        true if snake.won() => {
            return Escape::Found(first[..first.len() - snake.queued.len()].into());
        }
        true => Escape::Doomed,
        false => match search(chart, &snake, Detail::Whole) {
            Escape::Unknown => search(chart, &snake, Detail::Front),
            settled => settled,
        },
    };
    if let Escape::Found(rest) = rest { Escape::Found([first, &rest].concat()) } else { rest }
}

fn search(chart: &mut Chart, game: &Snake, detail: Detail) -> Escape {
    let (heading, taken, length, steps) = (game.heading, game.taken, game.body.len(), game.turns());
    let laid = game.body.iter().rev().zip(0usize..).map(|(&cell, index)| Node {
        cell: cell.into(),
        heading,
        taken,
        length,
        steps,
        parent: index.saturating_sub(1),
    });
    let (mut nodes, root): (Vec<Node>, _) = (laid.collect(), length - 1);
    let (mut open, mut seen) = (BinaryHeap::from([(Reverse(0), steps, root)]), BTreeSet::new());
    while let Some((_, _, index)) = open.pop() {
        let node = nodes[index];
        let back = std::iter::successors(Some(index), |&index| Some(nodes[index].parent));
        if chart.plot.is_done(node.taken) {
            let mut path: Vec<Dir> =
                back.take_while(|&it| it != root).map(|it| nodes[it].heading).collect();
            path.reverse();
            return Escape::Found(path);
        }
        // A garden has at most 256 cells.
        let body: Vec<u8> = back.take(node.length).map(|it| nodes[it].cell as u8).collect();
        let (told, time) = if detail == Detail::Whole { (node.length, 0) } else { (2, node.steps) };
        let rest = node.taken.to_le_bytes().into_iter().chain(time.to_le_bytes());
        if !seen.insert(hash(body.iter().copied().take(told).chain(rest))) {
            continue;
        } else if seen.len() > POSITIONS {
            return Escape::Unknown;
        }
        // Of equals the last is tried first, and going straight on makes for fewer turns.
        for turn in [1, 3, 0] {
            let heading = Dir::ALL[(node.heading as usize + turn) % 4];
            let Some(next) = step(chart, node, &body, heading) else { continue };
            if let Some(to_go) = chart.steps_to_go(next.taken, next.cell, heading, next.steps) {
                open.push((Reverse(next.steps + to_go), next.steps, nodes.len()));
                nodes.push(Node { parent: index, ..next });
            }
        }
    }
    if detail == Detail::Whole { Escape::Doomed } else { Escape::Unknown }
}

fn step(Chart { plot, .. }: &Chart, node: Node, body: &[u8], heading: Dir) -> Option<Node> {
    let is_clear = |&cell: &usize| !body[..body.len() - 1].contains(&(cell as u8));
    let entry = plot.grid.neighbour(node.cell, heading).filter(is_clear)?;
    let cell = plot.enter(entry, heading, node.taken).filter(is_clear)?;
    let thing = plot.squares[cell].yields(node.taken);
    let length = node.length + usize::from(thing & plot.fruit != 0);
    Some(Node { cell, heading, taken: node.taken | thing, length, steps: node.steps + 1, ..node })
}
