//! What every match shows and says: the seats' names and colours, and who hears what.

use super::{
    input::Input,
    paint::Colour,
    view::Cues,
    words::{named, word},
};
use crate::engine::{game::seat::Side, matches::opponent::Opponent};

/// Each seat's colour. The style sheet has them too, as `--first` and `--second`.
pub const SEAT_COLOURS: [Colour; 2] = [0x38b6ff, 0xff9a3c];

pub fn is_computer(opponent: Opponent, side: Side) -> bool {
    side == Side::Second && matches!(opponent, Opponent::Computer(_))
}

/// Gives an input to the seats that it is for. `steer` treats each as a game played alone.
pub fn share_input(input: Input, cues: &mut Cues, mut steer: impl FnMut(Side, Input, &mut Cues)) {
    for side in Side::BOTH {
        let (Some(input), mut own) = (input.for_seat(side), Cues::default()) else { continue };
        steer(side, input, &mut own);
        cues.actions.extend(own.actions.into_iter().map(|action| side.action(action)));
    }
}

/// Adds the cues of one seat's own view. The computer plays in silence, and only the first seat
/// is read aloud.
pub fn add_cues(cues: &mut Cues, own: Cues, opponent: Opponent, side: Side) {
    cues.repaint |= own.repaint;
    if !is_computer(opponent, side) {
        cues.sounds.extend(own.sounds);
        cues.vibrate_ms = cues.vibrate_ms.max(own.vibrate_ms);
    }
    if side == Side::First {
        cues.speech += &own.speech;
    }
}

pub fn seat_name(opponent: Opponent, side: Side) -> &'static str {
    match (opponent, side) {
        (Opponent::Friend | Opponent::Afar, Side::First) => word("seat.first"),
        (Opponent::Friend | Opponent::Afar, Side::Second) => word("seat.second"),
        (Opponent::Computer(_), Side::First) => word("seat.you"),
        (Opponent::Computer(rung), Side::Second) => rival_name(rung),
    }
}

pub fn rival_name(rung: u8) -> &'static str {
    let names = ["1", "2", "3", "4", "5", "6", "7", "8"];
    named("rival", names.get(usize::from(rung).wrapping_sub(1)).unwrap_or(&""))
}
