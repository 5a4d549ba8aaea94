//! Takes each question to the right game's coach. This is the whole of the worker but its wiring.

use super::{
    advice::{Advice, Answer, Question, Review, TurningPoint},
    clip::Clip,
    coach::{Coach, Effort, NewCoach},
    contest::Side,
    replay::Replay,
    review::Reviewer,
    rules::Rules,
    setup::{Setup, Spec},
    tape::Tape,
};

pub struct Desk {
    /// The effort behind advice. Reviews choose their own.
    pub effort: Effort,
    specs: &'static [&'static Spec],
    /// One for each of `specs`, made when its game is first asked about.
    coaches: Vec<(NewCoach, Option<Box<dyn Coach>>)>,
}

impl Desk {
    pub fn new(specs: &'static [&'static Spec], coaches: &[NewCoach]) -> Self {
        let coaches = coaches.iter().map(|&new| (new, None)).collect();
        Self { effort: Effort::FULL, specs, coaches }
    }

    /// Returns the final answer. A review first tells `progress` how far it has come.
    pub fn answer(&mut self, question: &Question, progress: &mut dyn FnMut(u32)) -> Answer {
        self.answer_aloud(question, &mut |answer| answer.progress().map_or((), &mut *progress))
    }

    /// The same, but `tell` gets every answer that comes before the final one.
    pub fn answer_aloud(&mut self, question: &Question, tell: &mut dyn FnMut(Answer)) -> Answer {
        let answer = match question {
            Question::Advise { setup, snapshot } => {
                self.advise(setup, snapshot).map(Answer::Advice)
            }
            Question::Contend { setup, snapshot, side, rung } => {
                self.contend(setup, snapshot, *side, *rung).map(Answer::Advice)
            }
            Question::Review { code } => self.review(code, tell).map(Answer::Review),
            Question::Judge(clip) => self.judge(clip).map(|point| Answer::Judged(point.into())),
        };
        answer.unwrap_or(Answer::Nothing)
    }

    pub fn coach(&mut self, spec: &Spec) -> Option<&mut dyn Coach> {
        let index = self.specs.iter().position(|known| known.tag == spec.tag)?;
        let (new, coach) = self.coaches.get_mut(index)?;
        Some(&mut **coach.get_or_insert_with(*new))
    }

    fn advise(&mut self, setup: &[u8], snapshot: &[u8]) -> Option<Advice> {
        let ((spec, game), effort) = (self.game(setup, snapshot, Side::First)?, self.effort);
        self.coach(spec)?.advise(&*game, effort)
    }

    fn contend(&mut self, setup: &[u8], snapshot: &[u8], side: Side, rung: u8) -> Option<Advice> {
        let (spec, game) = self.game(setup, snapshot, side)?;
        self.coach(spec)?.contend(&*game, side, rung)
    }

    /// As a seat sees it, unless it has ended.
    fn game(
        &self,
        setup: &[u8],
        snapshot: &[u8],
        side: Side,
    ) -> Option<(&'static Spec, Box<dyn Rules>)> {
        let setup = Setup::read(&mut Tape::reading(setup), self.specs).ok()?;
        let mut game = setup.start().ok()?;
        (game.restore(snapshot) && !game.ended()).then(|| game.conceal_from(side))?;
        Some((setup.spec, game))
    }

    fn review(&mut self, code: &str, tell: &mut dyn FnMut(Answer)) -> Option<Review> {
        let replay = Replay::decode(code, self.specs).ok()?;
        Some(Reviewer::new(self.coach(replay.setup.spec)?, replay)?.study(tell)?.review)
    }

    fn judge(&mut self, clip: &Clip) -> Option<TurningPoint> {
        let run = clip.from.run(&clip.steps, self.specs)?;
        Reviewer::of(self.coach(run.setup.spec)?, run)?.point(0, Effort::DEEP)
    }
}
