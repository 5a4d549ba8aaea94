//! The front page. Its cards are in `index.html`; this adds what is the player's own.

use crate::{
    engine::setup::Setup,
    games::GAMES,
    site::{
        Profile, browser,
        data::{
            daily,
            records::{Record, value_text},
            save::{Head, Slot},
        },
    },
    stage::{
        dom::{el, find},
        words::{count, fill, word},
    },
};

pub(in crate::site) fn render(profile: &mut Profile) {
    let store = &mut profile.store;
    for game in GAMES {
        let (spec, last) = (game.spec, profile.settings.note(game, "mode"));
        let setup = spec.setup(last).unwrap_or(Setup::new(spec, &spec.modes[0]));
        let saved = Head::load(store, &Slot::Mode.key(&setup));
        let setup = saved.as_ref().map_or(&setup, |head| &head.setup);
        let best = Record::load(store, setup).best;
        let part = |class| find(&["[data-card='", spec.id, "'] ", class].concat());
        if let Some((best_text, action)) = part(".card-best").zip(part(".card-action")) {
            best_text.text(&fill("hub.best", &[&value_text(setup, best)])).show(best > 0);
            let resumes = saved.as_ref().is_some_and(|head| head.status.in_progress);
            action.word(if resumes { "continue" } else { "play" }).toggle("data-resumes", resumes);
        }
    }
    let (today, dots) = (browser::today(), el("daily-dots"));
    let attempts = daily::attempts(store, today);
    let done = attempts.iter().flatten().filter(|attempt| attempt.is_done()).count() as u64;
    dots.empty();
    for attempt in attempts {
        dots.add("i", "").toggle("data-done", attempt.is_some_and(|attempt| attempt.is_done()));
    }
    el("daily-status").text(&match daily::streaks(store, today).0 {
        0 if done == 0 => word("daily.pitch").into(),
        streak => [count("daily.done", done), count("daily.streak-of", streak)].join(" · "),
    });
}
