//! Whom to play a match against: a friend, or one of the ladder of computer rivals.

use crate::{
    engine::{
        game::{mode::Choice, setup::Setup},
        matches::opponent::Opponent,
    },
    profile::{records::Record, store::Store},
    site::{buttons, labels},
    stage::{
        dom::El,
        seats::rival_name,
        words::{count, word},
    },
    ui::action::{SheetAction, UiAction},
};

/// Each button chooses a value of the mode's one option, which is its rival.
pub(super) fn render(parent: &El, chosen: &Setup, store: &mut Store) {
    let group = parent.add("div", "ladder");
    group.set("role", "group").set("aria-label", word("option.rival"));
    for (_, value) in chosen.mode.options.iter().flat_map(Choice::all) {
        let setup = Setup { options: vec![value], ..chosen.clone() };
        let Some(opponent) = setup.opponent() else { continue };
        let button = buttons::add(&group, "", UiAction::InSheet(SheetAction::Choice(0, value)));
        button.set_state("aria-pressed", setup.same_rules(chosen));
        labels::set_portrait(&button.add("span", "portrait"), opponent);
        match opponent {
            Opponent::Friend => {
                labels::add_names(&button, word("value.friend"), word("rival.friend.about"));
            }
            Opponent::Computer(rung) => {
                labels::add_names(&button, rival_name(rung), &count("rival.rung", rung.into()));
                let stars = Record::load(store, &setup).stars;
                labels::render_stars(&button.add("span", "stars"), stars);
            }
        }
    }
}
