//! How the falling piece moves: steering, gravity and lock delay.

use super::{
    action::SOFT_FACTORS,
    event::Event,
    falling::{Falling, LOCK_RESETS},
    piece::Piece,
    rules::{Blocks, DROP_GUARD_TICKS, Goal},
    scoring::{self, ROW},
    well::{self, ROWS, Spin},
};

const CLASSIC_GRAVITY: u32 = ROW / 48;
const CLASSIC_HURRY: u32 = 15;
const LOCK_DELAY_TICKS: u32 = 30;

impl Blocks {
    pub fn kick_tests(&self) -> usize {
        well::kick_tests(self.modern)
    }

    /// How much of the lock delay is used, from 0 to 1.
    pub fn lock_fraction(&self) -> f32 {
        self.falling.resting.min(LOCK_DELAY_TICKS) as f32 / LOCK_DELAY_TICKS as f32
    }

    /// Makes `piece` the falling one. The game ends if it does not fit.
    pub fn enter(&mut self, piece: Piece) {
        let colour = 1 + if self.modern { piece.shape as u8 } else { self.rng.below(7) as u8 };
        let lowest = piece.bottom() as u8;
        self.falling = Falling { piece, colour, lowest, ..Falling::default() };
        self.topped_out |= !self.well.fits(piece);
    }

    fn grounded(&self) -> bool {
        !self.well.fits(self.falling.piece.moved(0, -1))
    }

    fn move_to(&mut self, piece: Piece, spin: Spin) {
        let falling = &mut self.falling;
        (falling.piece, falling.spin) = (piece, spin);
        if (piece.bottom() as u8) < falling.lowest {
            (falling.lowest, falling.resets, falling.resting) = (piece.bottom() as u8, 0, 0);
        }
    }

    /// A shift or a turn, which buys a grounded piece more time.
    pub(super) fn steer(&mut self, piece: Piece, spin: Spin, event: Event) -> bool {
        if !self.well.fits(piece) {
            return false;
        }
        if self.grounded() && self.falling.resets < LOCK_RESETS {
            self.falling.resets += 1;
            self.falling.resting = 0;
        }
        self.move_to(piece, spin);
        self.events.push(event);
        true
    }

    pub(super) fn turn(&mut self, turn: u8) -> bool {
        let turned = self.well.turn(self.falling.piece, turn, self.kick_tests());
        turned.is_some_and(|(piece, test)| {
            self.steer(piece, self.well.spin(piece, test), Event::Turned)
        })
    }

    pub(super) fn turn_half(&mut self) -> bool {
        let turned = self.falling.piece.half_turns().into_iter().find(|&it| self.well.fits(it));
        // No kick of a half turn makes a mini count in full.
        turned.is_some_and(|piece| self.steer(piece, self.well.spin(piece, 0), Event::Turned))
    }

    /// Lowers the piece a row, if there is room.
    pub(super) fn fall(&mut self, points: u64) -> bool {
        let falls = !self.grounded();
        if falls {
            self.move_to(self.falling.piece.moved(0, -1), Spin::None);
            self.score += points;
        }
        falls
    }

    /// One tick of gravity and lock delay.
    pub(super) fn sink(&mut self) {
        self.falling.sunk += self.gravity();
        let rows = self.falling.sunk / ROW;
        self.falling.sunk %= ROW;
        let fallen = (0..rows).take_while(|_| self.fall((self.soft_drop > 0).into())).count();
        if fallen > 0 {
            self.events.push(Event::Fell);
        }
        if self.modern && !self.is_weightless() {
            self.run_lock_delay();
        } else if !self.modern && fallen < rows as usize {
            self.lock();
        }
    }

    /// Whether pieces wait for the player, both to fall and to lock.
    pub(super) fn is_weightless(&self) -> bool {
        self.goal == Goal::Practise { gravity: false }
    }

    fn gravity(&self) -> u32 {
        match (self.modern, self.falling.hurried) {
            _ if self.is_weightless() && self.soft_drop == 0 => 0,
            (false, false) => CLASSIC_GRAVITY,
            (false, true) => CLASSIC_GRAVITY * CLASSIC_HURRY,
            (true, _) => scoring::gravity(self.level())
                .saturating_mul(SOFT_FACTORS[usize::from(self.soft_drop)])
                .min(ROW * ROWS as u32),
        }
    }

    fn run_lock_delay(&mut self) {
        let grounded = self.grounded();
        if grounded {
            self.falling.sunk = 0;
        }
        // Once the resets are spent the delay also runs in the air, so kicks cannot stall it.
        if grounded || self.falling.resets == LOCK_RESETS {
            self.falling.resting += 1;
        }
        if grounded && self.falling.resting >= LOCK_DELAY_TICKS {
            self.lock();
            self.drop_guard = DROP_GUARD_TICKS;
        }
    }
}
