//! Numbers, lists and lengths as people type them.

use perfect_play_figure::{Error, typed};

fn coins(text: &str) -> Result<Vec<i64>, Error> {
    let plain = typed::plain(text);
    typed::numbers(&plain)?.iter().map(|item| typed::whole(item, -9999, 9999, "A coin")).collect()
}

#[test]
fn lists_read_the_same_however_they_are_typed() {
    for text in [
        "8 15 -3",
        "[8, 15, −3]",
        "( 8 ; 15 ; –3 ; )",
        "\u{feff}8\t15\r\n-3\r\n",
        "８、１５，－３",
        "\"8\",\"15\",\"-3\",",
        "8.0\u{a0}+15.00 -3.",
    ] {
        assert_eq!(coins(text), Ok(vec![8, 15, -3]), "{text}");
    }
}

#[test]
fn commas_alone_separate_numbers() {
    assert_eq!(coins("100,200,300"), Ok(vec![100, 200, 300]));
    assert_eq!(coins("2,500"), Ok(vec![2, 500]));
    assert_eq!(coins("2, 500, 3, 750"), Ok(vec![2, 500, 3, 750]));
}

#[test]
fn refusals_quote_the_cause() {
    for (text, cause) in [
        ("1,000", "“1,000” is ambiguous"),
        ("2,500 3,750", "“2,500” is ambiguous"),
        ("2,500, 3,750", "“2,500” is ambiguous"),
        ("\"2,500\"", "“2,500” is ambiguous"),
        ("7 1 000", "“1 000” is ambiguous"),
        ("1.000", "“1.000” is ambiguous"),
        ("2'500", "“2'500” is not"),
        ("8,,3", "empty item after “8”"),
        ("8,3,,", "empty item after “3”"),
        (",8", "starts with an empty item"),
        ("[]", "empty"),
        ("1.5", "“1.5” is not"),
        ("--1", "“--1” is not"),
        ("99999999999999999999999", "to 9,999"),
    ] {
        let refusal = coins(text).expect_err(text).to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn lengths_are_whole_metres() {
    for (text, metres) in [("5 km", 5000), ("2,5", 2500), ("0,125", 125), (".5KM", 500)] {
        assert_eq!(typed::metres(text, "The length"), Ok(metres), "{text}");
    }
    for text in ["1,000", "0.0005", "NaN", "-1", "1e3", ".", "km", "1.2.3"] {
        assert!(typed::metres(text, "The length").is_err(), "{text}");
    }
}

#[test]
fn spaces_inside_a_move_do_not_split_it() {
    assert_eq!(typed::joined_moves("0 - 1 km, 2: 3  L r"), "0-1km, 2:3 L r");
}
