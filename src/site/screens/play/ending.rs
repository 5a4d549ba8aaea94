//! The card that tells how a game went.

use crate::{
    engine::{
        game::{ending::Headline, medal::Medal, mode::Kind},
        matches::opponent::Opponent,
    },
    profile::{attempt::Worth, outcome::beats, records::value_text},
    site::labels,
    stage::{
        dom::el,
        words::{fill, lookup, named, say, word},
    },
    table::{Hud, Report, ResultAction, State, Table},
};

/// Returns what to read aloud.
pub fn render(table: &Table, hud: &Hud, report: &Report, onward: &ResultAction) -> String {
    let (setup, remark) = (table.setup(), remark(table, report));
    let heading = match table.standing() {
        Some(race) => word(
            [Headline::Beaten, Headline::Tied, Headline::Beat][(race.order as i8 + 1) as usize]
                .word(),
        ),
        None => word(report.ending.headline.word()),
    };
    let tally = hud.bout.map(labels::tally);
    let value = tally.clone().or((report.value > 0).then(|| value_text(setup, report.value)));
    let nearness = nearness(table, hud, report);
    // A game that ends well without being won leads with its record or medal.
    let is_won = table.standing().is_some() || hud.state == State::Won || tally.is_some();
    el("result").toggle("data-triumph", table.is_triumph());
    el("result").toggle("data-honour", table.is_triumph() && !is_won);
    let cheer = if is_won { heading } else { &remark };
    el("cheer").set("data-text", cheer).show(table.is_triumph());
    el("verdict").text(heading);
    match &tally {
        Some(tally) => _ = el("result-value").text(tally),
        None => labels::render_value(&el("result-value"), setup, report.value),
    }
    el("result-value").show(value.is_some());
    el("result-value").toggle("data-counts", !setup.mode.is_timed() && tally.is_none());
    el("result-value").style("--value", report.value as f32);
    el("remark").text(&remark).toggle("data-record", table.sets_record());
    el("nearness").text(&nearness);
    el("onward").word(onward.word());
    labels::render_stars(
        el("stars").empty().show(report.stars.is_some()),
        report.stars.unwrap_or(0).into(),
    );
    let prize = el("prize");
    let is_bare = report.medal.is_none() && report.stars.is_none();
    prize.empty().show(report.medal.is_some() || (is_bare && table.is_triumph()));
    if is_bare {
        prize.add("span", "medal").add_icon("cup").set("viewBox", "0 0 24 24");
    }
    let medal = report.medal.map_or("", |medal| {
        labels::add_medal(&prize, medal);
        medal_name(medal)
    });
    let medal = if remark.contains(medal) { "" } else { medal };
    let value = value.as_deref().unwrap_or_default();
    let rivalry = labels::rivalry(table).unwrap_or_default();
    let parts = [heading, value, medal, &remark, &nearness, &rivalry];
    parts.into_iter().filter(|part| !part.is_empty()).map(sentence).collect::<Vec<_>>().join(" ")
}

/// With a full stop, unless it has an ending of its own.
fn sentence(text: &str) -> String {
    if text.ends_with(['.', '。', '!', '！']) {
        text.into()
    } else {
        fill("result.spoken", &[text])
    }
}

fn medal_name(medal: Medal) -> &'static str {
    named("medal", medal.name())
}

fn remark(table: &Table, report: &Report) -> String {
    let (session, setup) = (table.session(), table.setup());
    if let Some((standing, challenger)) = table.standing().zip(table.challenger()) {
        return labels::verdict(
            "race",
            setup,
            standing,
            labels::name_or(&challenger.challenge.name, "race.ghost-name"),
        );
    }
    match session.worth() {
        _ if setup.has_friend() => String::new(),
        _ if table.sets_record() && report.value > 0 => word("result.record").into(),
        Worth::Nothing => word("result.unranked").into(),
        Worth::Raced | Worth::Assisted => word("result.assisted").into(),
        Worth::Ranked => match setup.opponent() {
            Some(rival @ Opponent::Computer(_)) => {
                let key = if session.outcome().won { "result.beaten" } else { "result.against" };
                fill(key, &[labels::opponent_name(rival)])
            }
            _ => report.medal.map_or(String::new(), |it| fill("result.medal", &[medal_name(it)])),
        },
    }
}

/// What was missing: for the goal, for the next medal, or for the best.
fn nearness(table: &Table, hud: &Hud, report: &Report) -> String {
    let (setup, reached) = (table.setup(), report.value);
    if let Some(ghost) = table.ghost() {
        return match table.is_later_try() {
            true => word("race.later-try").into(),
            false => fill("race.theirs", &[&labels::mark(setup, ghost.mark)]),
        };
    }
    let missing = |needed: u64| labels::value(setup, needed.abs_diff(reached));
    let aim = match hud.next_medal {
        _ if reached == 0 || table.game.is_puzzle || setup.mode.kind == Kind::Match => None,
        Some((medal, needed)) => Some(fill("near.medal", &[&missing(needed), medal_name(medal)])),
        None if table.is_triumph() => None,
        None => beats(setup, hud.best, reached).then(|| fill("near.best", &[&missing(hud.best)])),
    };
    // A level that is won can still fall short of a star, unless help has ruled that out.
    let seeks_star = report.stars.is_some() && table.session().worth() == Worth::Ranked;
    let shortfall = report.ending.shortfall.iter().filter(|_| seeks_star || !table.is_triumph());
    let shortfall = shortfall.filter(|it| lookup(&it.key).is_some());
    let parts: Vec<String> = shortfall.map(say).chain(aim).collect();
    parts.join(" ")
}
