//! The small JSON reader and writer, against a general library.

use crate::support::seeded_cases;
use fivefold::engine::json::Json;
use proptest::{collection::vec, prelude::*};
use serde_json::Value;

pub fn any_json() -> impl Strategy<Value = Json> {
    let text = || vec(any::<char>(), 0..6).prop_map(String::from_iter);
    let leaf = prop_oneof![
        Just(Json::Null),
        any::<bool>().prop_map(Json::Flag),
        any::<u64>().prop_map(Json::Number),
        text().prop_map(Json::Text),
    ];
    leaf.prop_recursive(4, 40, 5, move |inner| {
        // In the order of their names, as the other library keeps them.
        let fields = proptest::collection::btree_map(text(), inner.clone(), 0..5);
        prop_oneof![
            vec(inner, 0..5).prop_map(Json::List),
            fields.prop_map(|fields| Json::Object(fields.into_iter().collect())),
        ]
    })
}

proptest! {
    #![proptest_config(seeded_cases(500))]

    #[test]
    fn it_survives_being_saved_again_by_another_program(json in any_json(), levels in 0..4usize) {
        let text = json.print(levels);
        let theirs: Value = serde_json::from_str(&text).unwrap();
        for text in [text, theirs.to_string(), format!("{theirs:#}\n").replace('\n', "\r\n\t")] {
            prop_assert_eq!(Json::parse(&text), Some(json.clone()));
        }
    }
}

#[test]
fn broken_text_is_refused() {
    for text in r#"| |[|[1,]|[,1]|[1 2]|{"a"}|{"a":1,}|{a:1}|"a|"\u12"|nul|1 1|{}}"#.split('|') {
        assert_eq!(Json::parse(text), None, "{text}");
    }
    assert_eq!(Json::parse(&"[".repeat(1_000_000)), None);
}

#[test]
fn a_number_that_is_never_stored_loses_only_itself() {
    let json = Json::parse(r#"{"a":-1,"b":0.5,"c":18446744073709551616,"d":7}"#).unwrap();
    assert_eq!(["a", "b", "c", "d"].map(|name| json.number(name)), [None, None, None, Some(7)]);
}

#[test]
fn setting_a_field_replaces_it_in_place() {
    let mut json = Json::Null;
    json.set_number("best", 1);
    json.set_text("name", "五");
    json.set_number("best", 2);
    assert_eq!(json.print(1), "{\n  \"best\": 2,\n  \"name\": \"五\"\n}");
}
