//! What a friend's link opens on: who, which game, and what to beat.

use crate::{
    engine::game::mode::Kind,
    links::challenge::Recording,
    stage::{
        dom::el,
        words::{fill, word},
    },
    table::{Standing, Table},
    ui::names,
};

pub fn render(table: &Table, link: &Recording) {
    let (setup, summary, challenge) = (table.setup(), table.summary(), &link.challenge);
    let value = summary.mark;
    let (name, tally) = (names::name_or(&challenge.name, "invite.friend"), challenge.tally);
    let theirs = names::mark(setup, value);
    let (who, what) = match challenge.answers {
        Some(ours) => (
            names::verdict("invite", setup, Standing::between(setup, value, ours), name),
            fill("invite.scores", &[&theirs, &names::mark(setup, ours)]),
        ),
        None if value == 0 || setup.mode.kind == Kind::Match => {
            (fill("invite.from", &[name]), word("invite.finish").into())
        }
        None => (fill("invite.from", &[name]), fill("invite.beat", &[&theirs])),
    };
    let mut about = vec![names::game_name(setup).to_string(), names::mode_name(setup)];
    about.extend(summary.bout.map(names::tally));
    about.extend(summary.is_helped.then(|| word("invite.assisted").into()));
    el("invite-who").text(&who);
    el("invite-what").text(&what);
    el("invite-about").text(&about.join(" · "));
    let rivalry = names::rivalry(table).filter(|_| tally != Default::default());
    let tally = if link.has_lost_tally { Some(word("invite.lost-tally").into()) } else { rivalry };
    el("invite-tally").show(tally.is_some()).text(&tally.unwrap_or_default());
    let (key, action) =
        if challenge.answers.is_some() { ("rematch", "rematch") } else { ("play", "race") };
    el("accept").word(key).set("data-do", action);
}
