//! Takes each question to the right game's coach. This is the whole of the worker but its wiring.

use super::{
    advice::{Advice, Answer, Assay, Line, Question, Review, TurningPoint},
    assay::assay,
    coach::{AnyCoach, Effort},
    comparison,
    review::Reviewer,
};
use crate::engine::{
    encoding::tape::Tape,
    game::{
        mode::Mode,
        rules::Rules,
        seat::Side,
        setup::{Setup, Spec},
    },
    log::{position::Clip, replay::Replay},
};

pub type NewCoach = fn(&Mode) -> Box<AnyCoach>;

pub struct CoachService {
    /// The effort behind advice. Reviews choose their own.
    pub effort: Effort,
    specs: &'static [&'static Spec],
    /// One for each of `specs`.
    new_coaches: &'static [NewCoach],
    /// That of the mode last asked about, by its game's tag and its own.
    coach: Option<((u8, u8), Box<AnyCoach>)>,
}

impl CoachService {
    pub fn new(specs: &'static [&'static Spec], new_coaches: &'static [NewCoach]) -> Self {
        Self { effort: Effort::FULL, specs, new_coaches, coach: None }
    }

    /// Returns the final answer. `tell` gets those that come before it.
    pub fn answer(&mut self, question: &Question, tell: &mut dyn FnMut(Answer)) -> Answer {
        let answer = match question {
            Question::Advise { setup, snapshot } => {
                self.advise(setup, snapshot).map(Answer::Advice)
            }
            Question::Contend { setup, snapshot, side, rung } => {
                self.contend(setup, snapshot, *side, *rung).map(Answer::Advice)
            }
            Question::Compare { setup, snapshot } => {
                self.compare(setup, snapshot).map(Answer::Lines)
            }
            Question::Assay { level, generous } => {
                self.assay([level, generous], tell).map(Answer::Assay)
            }
            Question::Review { code } => self.review(code, tell).map(Answer::Review),
            Question::Judge(clip) => self.judge(clip).map(|point| Answer::Judged(point.into())),
        };
        answer.unwrap_or(Answer::Nothing)
    }

    pub fn coach(&mut self, setup: &Setup) -> Option<&mut AnyCoach> {
        let new =
            self.new_coaches.get(self.specs.iter().position(|it| it.tag == setup.spec.tag)?)?;
        let tags = (setup.spec.tag, setup.mode.tag);
        self.coach.take_if(|known| known.0 != tags);
        Some(&mut *self.coach.get_or_insert_with(|| (tags, new(setup.mode))).1)
    }

    fn advise(&mut self, setup: &[u8], snapshot: &[u8]) -> Option<Advice> {
        let ((setup, game), effort) = (self.game(setup, snapshot, Side::First)?, self.effort);
        self.coach(&setup)?.advise(&*game, effort)
    }

    fn compare(&mut self, setup: &[u8], snapshot: &[u8]) -> Option<Vec<Line>> {
        let (setup, game) = self.game(setup, snapshot, Side::First)?;
        comparison::compare(self.coach(&setup)?, &*game)
    }

    fn assay(&mut self, setups: [&[u8]; 2], tell: &mut dyn FnMut(Answer)) -> Option<Assay> {
        let [level, generous] =
            setups.map(|it| Setup::read(&mut Tape::reading(it), self.specs).ok());
        assay(self.coach(level.as_ref()?)?, &level?, &generous?, tell)
    }

    fn contend(&mut self, setup: &[u8], snapshot: &[u8], side: Side, rung: u8) -> Option<Advice> {
        let (setup, game) = self.game(setup, snapshot, side)?;
        self.coach(&setup)?.contend(&*game, side, rung)
    }

    /// As a seat sees it, unless it has ended.
    fn game(&self, setup: &[u8], snapshot: &[u8], side: Side) -> Option<(Setup, Box<dyn Rules>)> {
        let setup = Setup::read(&mut Tape::reading(setup), self.specs).ok()?;
        let mut game = setup.start().ok()?;
        (game.restore(snapshot) && !game.ended()).then(|| game.conceal(side))?;
        Some((setup, game))
    }

    fn review(&mut self, code: &str, tell: &mut dyn FnMut(Answer)) -> Option<Review> {
        let replay = Replay::decode(code, self.specs).ok()?;
        Some(Reviewer::new(self.coach(&replay.setup)?, replay)?.study(tell)?.review)
    }

    fn judge(&mut self, clip: &Clip) -> Option<TurningPoint> {
        let run = clip.from.run(&clip.steps, self.specs)?;
        Reviewer::of(self.coach(&run.setup)?, run)?.point(0, Effort::DEEP)
    }
}
