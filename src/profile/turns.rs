//! A match by links. Each link holds the whole match so far, and each side keeps it on its shelf.

use super::{
    attempt::{Attempt, Help, Purpose},
    history,
    label::Deal,
    open::{Occasion, Opened},
    session::Session,
    shelf,
    store::Store,
};
use crate::{
    engine::{
        encoding::envelope::Fault,
        game::seat::Side,
        log::{entry::Entry, run::Run},
        phrase::Phrase,
    },
    links::challenge::Recording,
};

/// Opens the player's own copy of a link's match, or makes one. `sent` is the link's, played to its
/// end. Whatever it has that the copy lacks is left for the table to show.
pub(super) fn receive(
    store: &mut Store,
    link: Recording,
    sent: &Run,
    occasion: Occasion,
) -> Opened {
    let deal = Deal::of(&sent.setup);
    // Any later one on the deal was begun from a replay.
    let own = shelf::every(store, |it| it.deal == deal).into_iter().min_by_key(|it| it.attempt.id);
    let Some(session) = own.and_then(|head| Session::resume(store, head)) else {
        return Ok(join(store, sent, occasion)?.against(link));
    };
    let (heard, own) = (heard(&session), session.run.log());
    let known = if heard.len() > own.len() { &heard } else { own };
    if known.starts_with(sent.log()) {
        Ok(session)
    } else if sent.log().starts_with(known) {
        let session = session.against(link);
        session.save_challenger(store);
        Ok(session)
    } else {
        Err(Phrase::new("error.turn"))
    }
}

/// The player takes the seat that did not move last, just before that seat's last turn.
fn join(store: &mut Store, sent: &Run, occasion: Occasion) -> Opened {
    let side_of = |entry: &Entry| Side::of(entry.action).0;
    let sender = sent.log().last().map_or(Side::First, side_of);
    let before =
        sent.log().iter().rposition(|entry| side_of(entry) != sender).map_or(0, |at| at + 1);
    let purpose = if sender == Side::First { Purpose::Guest } else { Purpose::Own };
    let run = sent.fork(before as u32).ok_or(Fault::Altered)?;
    Ok(Session::new(store, run, Attempt::new(occasion.id, purpose, Help::None)))
}

/// The match as the friend's latest link had it.
pub fn heard(session: &Session) -> Vec<Entry> {
    let link = session
        .challenger
        .as_ref()
        .filter(|_| session.run.setup.is_by_links() && session.is_saved());
    link.and_then(|link| history::played_out(&link.code))
        .map_or_else(Vec::new, |run| run.log().to_vec())
}
