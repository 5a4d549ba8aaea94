//! An installed app's first start, which asks for the progress that was made in the browser.

use crate::{
    site::labels,
    stage::{dom::El, words::word},
};

pub(super) fn render(body: &El, pasted: &str) -> &'static str {
    body.add("p", "").word("welcome.about");
    let label = body.add("label", "field");
    label.add("span", "").text(word("data.paste"));
    label.add("textarea", "pasted").set("rows", "2").set("spellcheck", "false").set_value(pasted);
    body.add("p", "").set("role", "alert");
    labels::add_buttons(body, &[("welcome.skip", "close"), ("data.open-pasted", "import-pasted")]);
    "welcome"
}
