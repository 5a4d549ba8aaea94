//! Another program in a seat of a Blocks match, by the Tetris Bot Protocol: a line of JSON for
//! each message, on its standard input and output.

use fivefold::{
    engine::{
        coaching::advice::Advice,
        encoding::json::Json,
        game::{rules::Rules, seat::Side},
        log::step::Step,
    },
    games::blocks::{
        action::HARD_DROP,
        piece::{Piece, Shape},
        rules::Blocks,
        versus::{coach::rival::steer_to, rules::Versus},
        well::{Spin, WIDTH, Well},
    },
};
use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    time::Duration,
};

const BOARD_ROWS: i8 = 40;
const FACINGS: [&str; 4] = ["north", "east", "south", "west"];
const PATIENCE: Duration = Duration::from_secs(10);
/// A program that has no move yet is asked again, this often and this many times.
const RETRY: Duration = Duration::from_millis(1);
const RETRIES: usize = 50;

pub struct Guest {
    path: String,
    child: Child,
    replies: Receiver<String>,
    /// Whose pace it plays at.
    rung: u8,
    /// The shapes of this round that it has been told of.
    dealt: Vec<Shape>,
    /// Its last move, which it has yet to be told was played, and the well that it expects of it.
    played: Option<(Json, Well)>,
    is_started: bool,
    /// The turns on which none of its moves could be steered, so that the piece was just dropped.
    pub unplayable: u32,
    /// The size of its searches, if it tells.
    pub nodes: u64,
}

fn message<const N: usize>(kind: &str, fields: [(&str, Json); N]) -> Json {
    let fields = [("type", Json::Text(kind.into()))].into_iter().chain(fields);
    Json::Object(fields.map(|(name, value)| (name.into(), value)).collect())
}

fn letter(shape: Shape) -> Json {
    Json::Text(shape.letter().into())
}

fn read_move(json: &Json) -> Option<(Piece, Spin)> {
    let location = json.get("location");
    let shape = Shape::ALL.into_iter().find(|&shape| letter(shape) == *location.get("type"))?;
    let facing = FACINGS.iter().position(|&it| Some(it) == location.get("orientation").text())?;
    let [x, y] = ["x", "y"].map(|axis| location.number(axis).filter(|&it| it < BOARD_ROWS as u64));
    let spin = match json.get("spin").text()? {
        "full" => Spin::Full,
        "mini" => Spin::Mini,
        _ => Spin::None,
    };
    Some((Piece { shape, facing: facing as u8, x: x? as i8, y: y? as i8 }, spin))
}

impl Guest {
    pub fn launch(path: &str, rung: u8) -> Result<Self, String> {
        let child = Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.map_err(|fault| format!("cannot start `{path}`: {fault}"))?;
        let (sender, replies) = mpsc::channel();
        let lines = child.stdout.take().into_iter().flat_map(|out| BufReader::new(out).lines());
        std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|it| sender.send(it)));
        let (dealt, played, is_started, unplayable, nodes) = Default::default();
        let mut guest = Self {
            path: path.into(),
            child,
            replies,
            rung,
            dealt,
            played,
            is_started,
            unplayable,
            nodes,
        };
        guest.expect("info")?;
        guest.send(message("rules", [("randomizer", Json::Text("seven_bag".into()))]))?;
        guest.expect("ready")?;
        Ok(guest)
    }

    /// It runs only during this call, so that it thinks for no longer than its opponent. It keeps
    /// its search from move to move, unless garbage has changed its well.
    pub fn contend(
        &mut self,
        game: &dyn Rules,
        side: Side,
        time: Duration,
    ) -> Result<Advice, String> {
        let well = &game.downcast::<Versus>().ok_or("only Blocks seats a program")?.wells[side];
        let moves =
            self.think(well, time).or_else(|fault| self.relaunch(&fault)?.think(well, time))?;
        let playable = moves.into_iter().find_map(|json| {
            let (piece, spin) = read_move(&json)?;
            Some((steer_to(well, piece, spin, self.rung)?, json, piece))
        });
        let steps = match playable {
            Some((steps, json, piece)) => {
                let mut after = well.well;
                after.lock(piece);
                self.played = Some((json, after));
                steps
            }
            None => {
                self.unplayable += 1;
                vec![Step::press(HARD_DROP, 1)]
            }
        };
        Ok(Advice { steps: side.steps(&steps), ..Advice::default() })
    }

    fn think(&mut self, well: &Blocks, time: Duration) -> Result<Vec<Json>, String> {
        self.set_running(true);
        self.brief(well)?;
        std::thread::sleep(time);
        let moves = self.suggestions()?;
        self.set_running(false);
        Ok(moves)
    }

    /// A program that falls silent is started again once for that move, and loses nothing by it.
    fn relaunch(&mut self, fault: &str) -> Result<&mut Self, String> {
        eprintln!("starting it again: {fault}");
        let mut fresh = Self::launch(&self.path, self.rung)?;
        (fresh.dealt, fresh.unplayable, fresh.nodes) =
            (self.dealt.clone(), self.unplayable, self.nodes);
        *self = fresh;
        Ok(self)
    }

    fn brief(&mut self, game: &Blocks) -> Result<(), String> {
        let queue = [&[game.falling.piece.shape], &game.queue[..]].concat();
        if game.turns() == 0 {
            (self.dealt, self.played) = Default::default();
        }
        let drawn = game.turns() as usize + usize::from(game.held.is_some()) + queue.len();
        let fresh = &queue[queue.len().saturating_sub(drawn.saturating_sub(self.dealt.len()))..];
        self.dealt.extend(fresh);
        if let Some((played, _)) = self.played.take().filter(|it| it.1 == game.well) {
            self.send(message("play", [("move", played)]))?;
            let mut news =
                fresh.iter().map(|&shape| message("new_piece", [("piece", letter(shape))]));
            return news.try_for_each(|news| self.send(news));
        }
        if std::mem::replace(&mut self.is_started, true) {
            self.send(message("stop", []))?;
        }
        self.send(self.start(game, &queue))
    }

    fn start(&self, game: &Blocks, queue: &[Shape]) -> Json {
        let cell = |at| if game.well.blocked(at) { Json::Text("G".into()) } else { Json::Null };
        let row = |y| Json::List((0..WIDTH as i8).map(|x| cell((x, y))).collect());
        let of_bag = self.dealt.rchunks((self.dealt.len() + 6) % 7 + 1).next().unwrap_or_default();
        let bag =
            Shape::ALL.into_iter().filter(|shape| of_bag.len() == 7 || !of_bag.contains(shape));
        let bag = Json::List(bag.map(letter).collect());
        message(
            "start",
            [
                ("hold", game.held.map_or(Json::Null, letter)),
                ("queue", Json::List(queue.iter().copied().map(letter).collect())),
                ("combo", Json::Number(game.streak.into())),
                ("back_to_back", Json::Flag(game.last_clear_difficult)),
                ("board", Json::List((0..BOARD_ROWS).map(row).collect())),
                ("randomizer", message("seven_bag", [("bag_state", bag)])),
            ],
        )
    }

    fn suggestions(&mut self) -> Result<Vec<Json>, String> {
        for _ in 0..RETRIES {
            self.send(message("suggest", []))?;
            let reply = self.expect("suggestion")?;
            let moves = reply.get("moves").items().to_vec();
            if !moves.is_empty() {
                self.nodes += reply.get("move_info").number("nodes").unwrap_or(0);
                return Ok(moves);
            }
            std::thread::sleep(RETRY);
        }
        Ok(Vec::new())
    }

    fn send(&mut self, message: Json) -> Result<(), String> {
        let line = message.print(0) + "\n";
        let sent = self.child.stdin.iter_mut().try_for_each(|it| it.write_all(line.as_bytes()));
        sent.map_err(|fault| format!("the program has stopped listening: {fault}"))
    }

    /// The protocol has unknown messages ignored.
    fn expect(&mut self, kind: &str) -> Result<Json, String> {
        loop {
            let line = self.replies.recv_timeout(PATIENCE);
            let line = line.map_err(|_| format!("the program sent no `{kind}` message"))?;
            let reply = Json::parse(&line)
                .ok_or(format!("the program sent `{line:.80}`, which is not JSON"))?;
            match reply.get("type").text() {
                Some("error") => return Err(format!("the program refused: {line}")),
                Some(found) if found == kind => return Ok(reply),
                _ => {}
            }
        }
    }

    #[cfg(unix)]
    fn set_running(&self, runs: bool) {
        let signal = if runs { libc::SIGCONT } else { libc::SIGSTOP };
        // SAFETY: it takes no pointers, and the child has not been waited for, so the id is its own.
        unsafe { libc::kill(self.child.id() as libc::pid_t, signal) };
    }

    /// Elsewhere it also thinks between its turns.
    #[cfg(not(unix))]
    fn set_running(&self, _runs: bool) {}
}

impl Drop for Guest {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
