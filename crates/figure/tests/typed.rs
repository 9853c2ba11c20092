//! Numbers, lists and lengths as people type them.

use perfect_play_figure::{Error, Figure, typed};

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

#[test]
fn a_list_may_come_with_a_label_or_a_wrapper() {
    for text in [
        "nums = [8,15,-3,7]",
        "Input: arr[] = {8, 15, -3, 7}",
        "int row2[4] = {8, 15, -3, 7};",
        "int[] a = new int[]{8, 15, -3, 7};",
        "array([ 8, 15, -3,  7], dtype=int32)",
        "[np.int64(8), np.int64(15), np.int64(-3), np.int64(7)]",
        "vec![8, 15, -3, 7]",
        "c(8, 15, -3, 7)",
        "List.of(8, 15, -3, 7)",
        "$(8,15,-3,7)$",
        "$8,15,-3,7$",
        "\\{8, 15, -3, 7\\}",
        "[8] [15] [-3] [7]",
        "[[8, 15, -3, 7]]",
        "Coins: 8, 15, -3, and 7",
        "8 15 -3 & 7",
        "8,00; 15,00; -3,00; 7,00",
    ] {
        assert_eq!(coins(text), Ok(vec![8, 15, -3, 7]), "{text}");
    }
}

#[test]
fn a_list_that_could_mean_other_numbers_is_refused() {
    for text in [
        "[1] 8 15 3 7",
        "[1] 8",
        "a = [1,2] b = [3,4]",
        "[[1,2],[3,4]]",
        "n = 4, row = [8,15,3,7]",
        "[1, 2] * 3",
        "range(1, 9)",
        "list(range(9))",
        "[x, 8, 15]",
        "[8, 15, x]",
        "[np.int64(8), np.int64(15), nan]",
        "Week 3: 8 15",
        ".5: 8 15",
        "3 to 5",
        "3 and 4 5",
        "8 15 ...",
        "8-15-3",
        "1,5; 2,5",
        "8,00,15,00",
    ] {
        assert!(coins(text).is_err(), "{text}: {:?}", coins(text));
    }
}

#[test]
fn dashes_separate_counts_unless_they_may_be_a_range() {
    for text in ["3-4-5", "(3 - 4 - 5)", "piles: 3-4-5", "3, 4 and 5"] {
        assert_eq!(typed::counts(text).unwrap(), ["3", "4", "5"], "{text}");
    }
    assert_eq!(typed::counts("5-5").unwrap(), ["5", "5"]);
    assert!(typed::counts("1-7").unwrap_err().message().contains("range"));
}

#[test]
fn a_link_may_end_a_sentence() {
    let read = |text: &str| text.parse::<Figure>().map(|figure| figure.to_string());
    for end in [".", ").", ".)", "!", "?", ",", "。", "”."] {
        for link in ["nim?piles=3,4,5", "nim?piles=3,4,5&view=play"] {
            assert_eq!(read(&format!("{link}{end}")).as_deref(), Ok(link), "{end}");
        }
        assert_eq!(read(&format!("https://example.org/#nim{end}")), read("nim"), "{end}");
    }
    assert!(read("nim?piles=3,4,5...").is_err());
}

#[test]
fn a_long_link_notices_wherever_it_is_cut() {
    let row: Vec<String> = (0..200).map(|coin| coin.to_string()).collect();
    let figure: Figure = format!("coins?row={}&step=12", row.join(",")).parse().unwrap();
    let link = figure.sealed();
    assert_eq!(link.parse::<Figure>().unwrap().to_string(), figure.to_string());
    for end in link.find('&').unwrap()..link.rfind('=').unwrap() {
        assert!(link[..end].parse::<Figure>().unwrap_err().message().contains("cut off"), "{end}");
    }
}

#[test]
fn a_number_before_a_bracket_is_never_dropped() {
    for text in ["1]](1]", "8(15) 3(7)", "8[15]"] {
        assert!(coins(text).is_err(), "{text}");
    }
}
