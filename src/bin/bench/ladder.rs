//! `bench match`: plays the computer rivals against each other, or against another program.

use crate::{Figures, casual, guest::Guest, json, options::number};
use fivefold::{
    engine::{
        coaching::{
            advice::{Advice, Answer, Question},
            service::CoachService,
        },
        game::{mode::Kind, rng::Rng, seat::Side, setup::Setup},
        log::{clock::TICKS_PER_SECOND, run::Run},
        matches::{contender::Contender, opponent::RUNGS},
    },
    games::{COACHES, SPECS, blocks::versus::rules::Versus},
};
use std::time::{Duration, Instant};

pub const USAGE: &str = "\
usage: bench match GAME [OPTIONS]

Plays each computer rival against the one below it, and rival 1 against a beginner's habit, with
the seats swapped for every other match. Prints a line of JSON for each pair.

  --matches N   for each pair; default 200
  --rival R     only this rival, from 1 to 8
  --seed S      default 1
  --bot PATH    in Blocks: seats this program, which speaks the Tetris Bot Protocol, against
                the rival (default 8), at the rival's pace and with its time to think
  --rounds N    against that program; default 100
  --time P      that program's time to think, in percent of the rival's; default 100";

/// A match that goes on for an hour is taken never to end.
const LONGEST_TICKS: u32 = 3600 * TICKS_PER_SECOND;

pub struct Options {
    setup: Setup,
    matches: u32,
    rival: Option<u8>,
    seed: u64,
    bot: Option<String>,
    rounds: u32,
    time_percent: u32,
}

impl Options {
    pub fn parse(arguments: &[String]) -> Result<Self, String> {
        let (game, rest) = arguments.split_first().ok_or("name a game")?;
        let matches = SPECS.iter().flat_map(|&spec| {
            spec.modes
                .iter()
                .filter(|mode| mode.kind == Kind::Match)
                .map(|mode| Setup::new(spec, mode))
        });
        let setup = matches.clone().find(|setup| setup.spec.id == game).ok_or_else(|| {
            let games: Vec<_> = matches.map(|setup| setup.spec.id).collect();
            format!("`{game}` has no matches; choose from {}", games.join(", "))
        })?;
        let mut options = Self {
            setup,
            matches: 200,
            rival: None,
            seed: 1,
            bot: None,
            rounds: 100,
            time_percent: 100,
        };
        for pair in rest.chunks(2) {
            let name = pair[0]
                .strip_prefix("--")
                .ok_or(format!("expected an option, not `{}`", pair[0]))?;
            let value = pair.get(1).ok_or(format!("--{name} needs a value"))?;
            match name {
                "matches" => options.matches = number(name, value, 1, 1_000_000)? as u32,
                "rounds" => options.rounds = number(name, value, 1, 1_000_000)? as u32,
                "time" => options.time_percent = number(name, value, 1, 100_000)? as u32,
                "rival" => options.rival = Some(number(name, value, 1, RUNGS.into())? as u8),
                "seed" => options.seed = number(name, value, 0, u64::MAX)?,
                "bot" if game == "blocks" => options.bot = Some(value.clone()),
                _ => return Err(format!("a match of {game} has no option --{name}")),
            }
        }
        Ok(options)
    }

    fn deal(&self, number: u32) -> Result<Run, String> {
        let seed = self.seed.wrapping_add(number.into());
        Run::new(self.setup.clone().seeded(seed)).map_err(|fault| fault.key)
    }
}

enum Mind {
    Rival(u8),
    Beginner(Rng),
    Guest(Guest),
}

/// One of the two who are measured, and what they have done so far.
struct Player {
    mind: Mind,
    wins: u32,
    moves: u32,
    thought: Duration,
    attack: u32,
    pieces: u32,
}

impl Player {
    fn new(mind: Mind) -> Self {
        Self { mind, wins: 0, moves: 0, thought: Duration::ZERO, attack: 0, pieces: 0 }
    }

    /// A guest may think until it has had `allowance` in all.
    fn think(
        &mut self,
        run: &mut Run,
        side: Side,
        service: &mut CoachService,
        allowance: Duration,
    ) -> Result<Advice, String> {
        let started = Instant::now();
        let advice = match &mut self.mind {
            Mind::Rival(rung) => {
                let question = Question::for_seat(run, side, *rung);
                match question.map(|question| service.answer(&question, &mut |_| {})) {
                    Some(Answer::Advice(advice)) => Some(advice),
                    _ => None,
                }
            }
            Mind::Beginner(rng) => casual::contend(run.game(), side, rng),
            Mind::Guest(guest) => {
                Some(guest.contend(run.game(), side, allowance.saturating_sub(self.thought))?)
            }
        };
        (self.moves, self.thought) = (self.moves + 1, self.thought + started.elapsed());
        advice.ok_or(format!("seed {}: a player had no move", run.setup.seed))
    }

    fn time_a_move(&self) -> Duration {
        self.thought / self.moves.max(1)
    }
}

struct Pairing {
    service: CoachService,
    /// The rival, and whom it is measured against.
    players: [Player; 2],
    /// A guest's time to think, as a share of the rival's.
    time_percent: u32,
    played: u32,
    ticks: u64,
}

impl Pairing {
    fn new(rung: u8, other: Mind) -> Self {
        let players = [Mind::Rival(rung), other].map(Player::new);
        Self {
            service: CoachService::new(SPECS, COACHES),
            players,
            time_percent: 100,
            played: 0,
            ticks: 0,
        }
    }

    /// Plays a match, or only its first round, as the page would if no answer were ever late.
    fn play(&mut self, mut run: Run, is_one_round: bool) -> Result<(), String> {
        let first = Side::BOTH[self.played as usize % 2];
        let mut seats = [first, first.other()].map(|side| (side, Contender::new(side, 1)));
        let bout = |run: &Run| run.game().bout().unwrap_or_default();
        while !run.game().ended() && (!is_one_round || bout(&run).moving[first]) {
            for (place, (side, seat)) in seats.iter_mut().enumerate() {
                if let Some(stamp) = seat.wonders(&run) {
                    let share = self.players[0].time_a_move() * self.time_percent / 100;
                    let allowance = share * (self.players[place].moves + 1);
                    let advice =
                        self.players[place].think(&mut run, *side, &mut self.service, allowance)?;
                    seat.hear(&run, stamp, advice);
                }
            }
            for (_, seat) in &mut seats {
                while let Some(action) = seat.due(&run) {
                    run.act(action);
                }
            }
            if run.tick() && run.now().ticks > LONGEST_TICKS {
                return Err(format!("seed {}: the match did not end", run.setup.seed));
            }
        }
        for (player, (side, _)) in self.players.iter_mut().zip(seats) {
            player.wins += u32::from(bout(&run).leader() == Some(side));
            if let Some(game) = run.game().downcast::<Versus>() {
                player.attack += game.attack[side];
                player.pieces += game.pieces[side];
            }
        }
        (self.played, self.ticks) = (self.played + 1, self.ticks + u64::from(run.now().ticks));
        Ok(())
    }

    fn figures(&self, rung: u8, unit: &'static str) -> Figures {
        let ([rival, other], played) = (&self.players, f64::from(self.played));
        let seconds = self.ticks as f64 / f64::from(TICKS_PER_SECOND);
        let ms = |player: &Player| player.time_a_move().as_secs_f64() * 1000.0;
        let mut figures = vec![
            ("rival", rung.into()),
            (unit, played),
            ("wins", rival.wins.into()),
            ("losses", other.wins.into()),
            ("win_rate", f64::from(rival.wins) / played),
            ("mean_game_seconds", seconds / played),
            ("ms_per_move", ms(rival)),
            ("other_ms_per_move", ms(other)),
        ];
        if rival.pieces > 0 {
            let attack =
                |player: &Player| f64::from(player.attack) / f64::from(player.pieces.max(1));
            figures.extend([
                ("attack_per_piece", attack(rival)),
                ("other_attack_per_piece", attack(other)),
            ]);
            figures
                .extend([("pieces", rival.pieces.into()), ("other_pieces", other.pieces.into())]);
        }
        if let Mind::Guest(guest) = &other.mind {
            figures.push((
                "other_nodes_per_move",
                (guest.nodes / u64::from(other.moves.max(1))) as f64,
            ));
            figures.push(("other_unplayable_moves", guest.unplayable.into()));
        }
        figures
    }
}

pub fn measure(options: &Options) -> Result<(), String> {
    if let Some(path) = &options.bot {
        let rung = options.rival.unwrap_or(RUNGS);
        let mut pairing = Pairing::new(rung, Mind::Guest(Guest::launch(path, rung)?));
        pairing.time_percent = options.time_percent;
        for round in 0..options.rounds {
            pairing.play(options.deal(round)?, true)?;
            eprintln!(
                "round {}: {}–{}",
                round + 1,
                pairing.players[0].wins,
                pairing.players[1].wins
            );
        }
        println!("{}", json(&pairing.figures(rung, "rounds")));
        return Ok(());
    }
    for rung in (1..=RUNGS).filter(|&rung| options.rival.is_none_or(|only| only == rung)) {
        let below =
            if rung > 1 { Mind::Rival(rung - 1) } else { Mind::Beginner(Rng::new(options.seed)) };
        let mut pairing = Pairing::new(rung, below);
        (0..options.matches).try_for_each(|number| pairing.play(options.deal(number)?, false))?;
        println!("{}", json(&pairing.figures(rung, "matches")));
    }
    Ok(())
}
