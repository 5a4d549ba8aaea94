//! The maker's fields: the names, the size, the game's settings, and what to begin from.

use crate::{
    engine::game::{mode::Kind, setup::Setup},
    games::{draft::Draft, kit::Range},
    links::challenge::clean_name,
    profile::{shelf, store::Store},
    stage::{
        dom::{self, El, el},
        words::{named, word},
    },
    ui::names,
};

/// The value of the choice to begin from the latest game. A level's is its number.
const TABLE: &str = "table";

fn add_field(name: &str, id: &str, tag: &str) -> El {
    let label = el("maker-settings").add("label", "field");
    label.set("id", &format!("{id}-field")).add("span", "").text(named("make", name));
    let control = label.add(tag, "");
    control.set("id", id);
    control
}

fn add_option(select: &El, value: &str, text: &str) {
    select.add("option", "").text(text).set("value", value);
}

fn setting_id(place: usize) -> String {
    format!("make-{place}")
}

/// Its levels; or its lessons, in a game that has no others.
fn levels(draft: &Draft) -> impl Iterator<Item = Setup> + use<> {
    let spec = draft.spec;
    let mode = spec.mode_of_kind(Kind::Level).or(spec.mode_of_kind(Kind::Lesson));
    mode.into_iter().flat_map(move |mode| Setup::new(spec, mode).levels_on())
}

pub(super) fn render(draft: &Draft, store: &mut Store) {
    let kit = draft.kit;
    el("maker-settings").empty();
    let width = if kit.heights.is_some() { "width" } else { "size" };
    for (name, id, sides) in
        [(width, "make-width", Some(&kit.widths)), ("height", "make-height", kit.heights.as_ref())]
    {
        if let Some(sides) = sides.filter(|it| it.start() < it.end()) {
            let select = add_field(name, id, "select");
            sides
                .clone()
                .for_each(|side| add_option(&select, &side.to_string(), &side.to_string()));
        }
    }
    for (place, setting) in kit.settings.iter().enumerate() {
        let add = |tag| add_field(setting.name, &setting_id(place), tag);
        match setting.range {
            Range::Numbers(least, most) => {
                add("input")
                    .set("type", "number")
                    .set("min", &least.to_string())
                    .set("max", &most.to_string());
            }
            Range::Letters(most, letters) => {
                let input = add("input");
                input.set("maxlength", &most.to_string()).set("placeholder", letters);
                input.set("autocapitalize", "characters").set("spellcheck", "false");
            }
            Range::Names(group, names) => {
                let select = add("select");
                names.iter().for_each(|name| add_option(&select, name, named(group, name)));
            }
        }
    }
    let begin = el("make-begin");
    add_option(begin.empty(), "", word("make.begin.choose"));
    add_option(&begin, "0", word("make.begin.nothing"));
    if shelf::latest_in(store, draft.spec).is_some() {
        add_option(&begin, TABLE, word("make.begin.table"));
    }
    (1..).zip(levels(draft)).for_each(|(number, level): (u64, _)| {
        add_option(&begin, &number.to_string(), &names::mode_name(&level))
    });
}

/// A field that is being typed in is left as it is.
pub(super) fn update(draft: &Draft) {
    let (sketch, focused) = (draft.sketch(), dom::focused());
    let show = |id: &str, value: &str| {
        let is_typed_in = |field: &El| Some(field) == focused.as_ref() && field.is("input");
        dom::find(&["#", id].concat())
            .filter(|it| !is_typed_in(it))
            .inspect(|it| _ = it.set_value(value));
    };
    show("make-name", &draft.name);
    show("make-maker", &draft.maker);
    show("make-width", &sketch.grid.width.to_string());
    show("make-height", &sketch.grid.height.to_string());
    for (place, setting) in draft.kit.settings.iter().enumerate() {
        show(&setting_id(place), &sketch.values[place]);
        el(&(setting_id(place) + "-field")).show((setting.applies)(sketch));
    }
    show("make-text", &draft.made().text);
}

/// Takes a field's new value into a draft.
pub(super) fn read(field: &El, draft: &mut Draft) {
    let (value, grid) = (field.value(), draft.sketch().grid);
    let side = value.parse().unwrap_or(0);
    match field.get("id").strip_prefix("make-").unwrap_or_default() {
        "name" => draft.name = clean_name(&value),
        "maker" => draft.maker = clean_name(&value),
        "width" => draft.resize(side, grid.height),
        "height" => draft.resize(grid.width, side),
        place => place.parse().into_iter().for_each(|place| draft.set(place, &value)),
    }
}

/// The new draft that a choice of what to begin from gives.
pub(super) fn beginning(choice: &str, old: &Draft, store: &mut Store) -> Option<Draft> {
    if choice == TABLE {
        return Some(Draft::of_game(&shelf::latest_in(store, old.spec)?.position()?));
    }
    Some(match choice.parse::<usize>().ok()?.checked_sub(1) {
        Some(place) => Draft::of_text(old.spec, levels(old).nth(place)?.level_text().ok()?),
        None => Draft::blank(old.spec),
    })
}
