//! Shows and hides the parts of the play screen that have a `data-when`.

use crate::{
    stage::dom::{El, find_all},
    ui::situation::{Condition, Situation, condition},
};

/// Each element, its condition, and whether it is shown.
pub struct Visibility(Vec<(El, Condition, Option<bool>)>);

impl Visibility {
    pub fn new() -> Self {
        let part =
            |element: El| condition(&element.get("data-when")).map(|holds| (element, holds, None));
        Self(find_all("[data-when]").into_iter().filter_map(part).collect())
    }

    pub fn update(&mut self, situation: &Situation) {
        for (element, condition, shown) in &mut self.0 {
            let holds = condition(situation);
            if shown.replace(holds) != Some(holds) {
                element.show(holds);
            }
        }
    }
}
