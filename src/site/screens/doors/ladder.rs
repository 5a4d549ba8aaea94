//! Whom to play a match against: a friend, or one of the ladder of computer rivals.

use super::add_stop;
use crate::{
    engine::{
        game::{mode::Choice, setup::Setup},
        matches::opponent::Opponent,
    },
    profile::{records::Record, store::Store},
    site::labels,
    stage::{
        dom::El,
        seats::rival_name,
        words::{count, word},
    },
};

/// The mode's one option is its rival. The lowest that is still unbeaten is next.
pub(super) fn render(body: &El, any: &Setup, store: &mut Store) {
    body.add("p", "lead").word(&format!("about.{}.{}", any.spec.id, any.mode.id));
    let (ladder, mut has_next) = (body.add("div", "ladder"), false);
    for (_, value) in any.mode.options.iter().flat_map(Choice::all) {
        let setup = Setup { options: vec![value], ..any.clone() };
        let Some(opponent) = setup.opponent() else { continue };
        let record = Record::load(store, &setup);
        let is_next = !setup.has_friend() && record.wins == 0 && !has_next;
        let link = add_stop(&ladder, &setup, is_next);
        has_next |= is_next;
        link.toggle("data-human", setup.has_friend());
        labels::set_portrait(&link.add("span", "portrait"), opponent);
        match opponent {
            Opponent::Friend => {
                labels::add_names(&link, word("value.friend"), word("rival.friend.about"));
            }
            Opponent::Afar => {
                labels::add_names(&link, word("value.link"), word("rival.link.about"));
            }
            Opponent::Computer(rung) => {
                labels::add_names(&link, rival_name(rung), &count("rival.rung", rung.into()));
                labels::add_standing(&link, record.stars, is_next);
            }
        }
    }
}
