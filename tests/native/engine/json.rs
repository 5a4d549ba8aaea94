//! Reading and writing JSON, against another library.

use crate::support::runs::seeded_cases;
use fivefold::engine::encoding::json::Json;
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

    #[test]
    fn any_whole_number_is_read_exactly_with_an_exponent(number: u64) {
        for text in [format!("{number:e}"), format!("{number:.25E}"), format!("{number}.0")] {
            prop_assert_eq!(Json::parse(&text), Some(Json::Number(number)), "{}", text);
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

#[test]
fn only_a_whole_number_that_fits_is_read_from_an_exponent() {
    let whole = [("1.2345e+4", 12345), ("1e+16", 10u64.pow(16)), ("1200e-2", 12), ("0.05e2", 5)];
    for (text, number) in whole.into_iter().chain([("0e999999999999999999999", 0)]) {
        assert_eq!(Json::parse(text), Some(Json::Number(number)), "{text}");
    }
    for text in ["1.25e1", "1e-1", "-1e2", "1e21", "2e19", "1e9223372036854775807", "1e4294967296"]
    {
        assert_eq!(Json::parse(text), Some(Json::Null), "{text}");
    }
}

#[test]
fn nesting_has_a_limit() {
    let nested = |depth| Json::parse(&format!("{}0{}", "[".repeat(depth), "]".repeat(depth)));
    assert!(nested(16).is_some());
    assert_eq!(nested(17), None);
}

#[test]
fn half_a_million_fields_are_read_in_order() {
    let names = || (0..500_000).map(|number: u32| number.to_string());
    let json = Json::Object(names().map(|name| (name, Json::Null)).collect());
    assert!(Json::parse(&json.print(0)) == Some(json));
}

#[test]
fn a_letter_escaped_as_a_pair_is_joined() {
    assert_eq!(Json::parse(r#""\ud83d\udc0d""#), Some(Json::Text("🐍".into())));
}

#[test]
fn only_the_outer_levels_get_a_line_for_each_member() {
    let json = Json::parse(r#"{"a":[{"b":[1,2]},{}],"c":{}}"#).unwrap();
    assert_eq!(json.print(2), "{\n  \"a\": [\n    {\"b\":[1,2]},\n    {}\n  ],\n  \"c\": {}\n}");
}

#[test]
fn a_released_backup_is_written_again_byte_for_byte() {
    let file = include_file!("tests/golden/backup.json");
    assert_eq!(Json::parse(file).unwrap().print(3) + "\n", file);
}

#[test]
fn every_control_character_is_escaped() {
    let text: String = ('\0'..' ').collect();
    let written = Json::Text(text.clone()).print(0);
    assert_eq!(serde_json::from_str::<String>(&written).unwrap(), text);
}
