//! What a review, a puzzle or a friend's invitation adds to the play screen.

use super::{
    invitation,
    screen::{Overlay, Play},
    study,
};
use crate::{
    engine::coaching::advice::Answer,
    profile::store::Store,
    site::{browser, player::Player},
    stage::sound,
    table::{Prompt, Study, Table, TryState},
};

pub static OVERLAY: Overlay = Overlay {
    render: |play, player| {
        if let Some(link) = play.table.challenger().filter(|_| play.table.is_watching()) {
            invitation::render(&play.table, link);
        }
        play.study.iter().for_each(|it| _ = study::render(it, &play.table, player));
    },
    after_try: |play, player| play.change_study(player, |study, table, _| study.notice(table)),
};

impl Play {
    pub fn prompt(&mut self, prompt: Prompt, player: &mut Player) {
        self.change_study(player, |study, table, store| {
            study.obey(prompt, table, store, browser::now())
        });
    }

    pub fn hear(&mut self, answer: Answer, player: &mut Player) {
        let Some(done) = answer.progress() else {
            return self.change_study(player, |study, table, store| {
                study.hear(answer, table, store, browser::now())
            });
        };
        self.study.iter_mut().for_each(|study| study.progress = Some(done));
        study::show_progress(done);
    }

    pub fn hear_verdict(&mut self, answer: Answer, player: &mut Player) {
        self.change_study(player, |study, _, store| {
            study.hear_verdict(answer, store, browser::now())
        });
    }

    fn change_study(
        &mut self,
        player: &mut Player,
        change: impl FnOnce(&mut Study, &mut Table, &mut Store),
    ) {
        let Some(study) = &mut self.study else { return };
        let before = (study.page, study.try_state);
        change(study, &mut self.table, &mut player.store);
        let spoken = study::render(study, &self.table, player);
        if before != (study.page, study.try_state) {
            self.cues.say(&spoken);
            self.cues.sounds.extend(
                matches!(study.try_state, TryState::Better | TryState::Best)
                    .then_some((sound::IDEA, 0)),
            );
        }
        (self.stale_picture, self.stale_text) = (true, true);
    }
}
