//! Files of coins, clean and as people save them.

use perfect_play_figure::contest::{COIN_FILE, Format, PILE_FILE, Reader, Sink, offer, open};
use perfect_play_solver::SplitMix64;

#[derive(Default)]
struct Rows(Vec<Vec<i64>>);

impl Sink for Rows {
    type Value = i64;

    fn begin(&mut self, _count: usize) {
        self.0.push(Vec::new());
    }

    fn push(&mut self, coin: i64) {
        self.0.last_mut().unwrap().push(coin);
    }

    fn end(&mut self) {}
}

fn read_in_pieces(format: Format, bytes: &[u8], piece: usize) -> Result<Vec<Vec<i64>>, String> {
    let mut reader = Reader::new(format, Rows::default());
    let fed = bytes.chunks(piece).try_for_each(|piece| reader.feed(piece));
    fed.and_then(|()| reader.finish()).map(|(rows, _)| rows.0).map_err(|error| error.to_string())
}

/// Reads `bytes`, and checks that it makes no difference where they are cut.
fn read(format: Format, bytes: impl AsRef<[u8]>) -> Result<Vec<Vec<i64>>, String> {
    let whole = read_in_pieces(format, bytes.as_ref(), usize::MAX);
    for piece in [1, 2, 3, 7] {
        assert_eq!(read_in_pieces(format, bytes.as_ref(), piece), whole);
    }
    whole
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let forms = |text: String| {
        let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), text.into_bytes()]
    };
    let marked = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    [text.to_owned(), marked, text.replace('\n', "\r")].into_iter().flat_map(forms).collect()
}

fn opened(bytes: impl AsRef<[u8]>) -> Vec<Vec<i64>> {
    open(bytes.as_ref()).unwrap().cases.iter().map(|case| case.coins().unwrap().to_vec()).collect()
}

#[test]
fn a_contest_file_reads_alike_in_every_form() {
    let expected = [vec![8, -15, 3], vec![7]];
    for text in ["2\n3\n8 -15 3\n1\n7\n", "2\n\n3\n\"8\"\u{A0}−１５\t+3.0\n1\u{3000}7"] {
        for bytes in encodings(text) {
            assert_eq!(read(Format::Cases, &bytes).unwrap(), expected);
            assert_eq!(opened(bytes), expected);
        }
    }
    assert_eq!(opened("Test set 1\n2\n3\n8 -15 3\n1\n7\n"), expected);
}

#[test]
fn faults_give_the_case_the_line_and_the_cause() {
    for (text, start, cause) in [
        ("2\n1 5\n3\n1 2\n\n", "Case 2, line 4:", "2 of this case's 3 coins"),
        ("3\n1 5\n1 6\n", "Case 3, line 3:", "count of cases is 3"),
        ("1\n3\n1 zz 3\n", "Case 1, line 3:", "“zz”"),
        ("1\n2\n1 2\n\n3\n", "After case 1, the last, line 5:", "“3” is left over"),
        ("1\n1000000000\n1 2\n", "Case 1, line 2:", "100,000,000"),
        ("1\n100000000\n1 2\n", "Case 1, line 3:", "2 of this case's 100,000,000"),
        ("1000000000\n1 2\n", "Case 2, line 2:", "1,000,000,000"),
        ("1\n1\n-10000000001\n", "Case 1, line 3:", "10,000,000,000"),
        ("1\n1\n18446744073709551617\n", "Case 1, line 3:", "10,000,000,000"),
        ("1\n1\n-\n", "Case 1, line 3:", "“-”"),
        ("1\n1\n1,000\n", "Case 1, line 3:", "ambiguous"),
        ("Coins\n1\n1 5\n", "Line 1:", "title"),
        (" \n", "The input is empty", ""),
    ] {
        for bytes in encodings(text) {
            let error = read(Format::Cases, bytes).unwrap_err();
            assert!(error.starts_with(start) && error.contains(cause), "{text:?}: {error}");
            assert!(!error.contains("--single"), "{text:?}: {error}");
        }
    }
}

#[test]
fn suggests_single_just_where_it_would_fit() {
    for text in ["4\n8 15 3 7\n", "2\n-5 2", "3\n1 5 1", "1\n9999999999", "4\n8 15 3", "2\n-5 x"] {
        let suggested = read(Format::Cases, text).unwrap_err().contains("--single");
        assert_eq!(suggested, read(Format::Single, text).is_ok(), "{text:?}");
    }
}

#[test]
fn an_endless_word_is_refused_before_it_ends() {
    let mut reader = Reader::new(Format::Cases, Rows::default());
    assert!(reader.feed(&[b'1'; 2_000]).unwrap_err().message().contains("too long"));
}

#[test]
fn a_row_or_column_reads_alike_in_every_form() {
    for text in [
        "8,15,-3,7",
        "8 15 -3 7\n",
        "[8, 15, -3, 7]",
        "8\n15\n-3\n7\n",
        "sep=;\n;8;15;-3;7;;\n;;;;;;\n",
        "My coins, week 3\n\nValue\n8\n\n15\n\"\"\n-3\n7\n",
        "Report,,\n,\"Value,\nin \"\"€\"\"\",\n,\"8\",\n,\"15\",\n,\"-3\",\n,\"7\",\n",
        "a\tb\tc\td\n8.0\t15\t−3\t7\n",
        "Coins,8,15,-3,7",
        "Week three\nCoin 1,Coin 2,Coin 3,Coin 4\n8,15,-3,7\n",
        "8E+00\n1.5E+01\n-3.000000e+00\n7E+00\n",
        "Name,Value,Note\nCoin 1,8,checked\nCoin 2,15,\nCoin 3,-3,\"a, b\"\nCoin 4,7,ok\n",
        "a,b,c,d,Note\n8,15,-3,7,checked\n",
        "8,00;15,00;-3,00;7,00",
        "Wert\n8,00\n15,00\n-3,00\n7,00\n",
        "row = [\n  8,\n  15, -3,\n  7\n]\n",
        "nums = [8, 15, -3, 7]",
        "Coins of 2\" across\n8\n15\n-3\n7",
    ] {
        for bytes in encodings(text) {
            assert_eq!(read(Format::List, &bytes), Ok(vec![vec![8, 15, -3, 7]]), "{text:?}");
            assert_eq!(opened(bytes), [[8, 15, -3, 7]]);
        }
    }
    assert_eq!(opened(b"M\xFCnzen\n8\n15\n"), [[8, 15]]);
}

#[test]
fn a_sheet_that_could_be_misread_is_refused() {
    for (text, cause) in [
        ("8,,3", "empty"),
        ("1,8\n2,15\n", "one row or one column"),
        ("8\n1,500\n3\n", "Line 2: “1,500”"),
        ("8\n\"1,500\"\n3\n", "ambiguous"),
        ("\"1,500\"", "ambiguous"),
        ("1 500;2 300", "“1 500”"),
        ("1,500;2,300", "ambiguous"),
        ("8\n(15)\n", "minus sign"),
        ("8\n15\nTotal,23\n", "Line 3"),
        ("a,b,Total\n8,3,11\n", "“Total” looks like a total"),
        ("8,\n,15\n", "Line 2"),
        ("#N/A\n8\n15\n", "“#N/A”"),
        ("€8\n15\n3\n", "“€8”"),
        ("1O\n15\n3\n", "“1O”"),
        ("Value\nabout 8\n15\n3\n", "“about 8”"),
        ("about 8,15,3", "“about 8”"),
        ("a,b,c\n,15,3\n", "under the header"),
        ("a,b,c\n8,15,\n", "under the header"),
        ("Value\n", "“Value”"),
        ("[1] 8 15 3 7\n", "brackets"),
        ("1.7E+03\n8\n", "rounded"),
        ("a,8\nb,15\nTotal,23\n", "Line 3"),
        ("7,1,000", "ambiguous"),
        ("PK\x03\x04", "CSV"),
    ] {
        let error = read(Format::List, text).unwrap_err();
        assert!(error.contains(cause), "{text:?}: {error}");
        assert_eq!(open(text.as_bytes()).unwrap_err().message(), error);
    }
}

#[test]
fn what_is_skipped_is_noted() {
    let notes = |text: &str| open(text.as_bytes()).unwrap().notes;
    let headings = "Skipped 2 lines of headings, down to “Value”.";
    assert_eq!(notes("Week 3\nValue\n\n8\n\n15\n"), [headings, "Skipped empty rows: 2."]);
    assert_eq!(notes("Coins;8;15"), ["Skipped the label “Coins”."]);
    assert_eq!(notes(",8,15"), ["Skipped the row's empty start."]);
    assert!(notes("8,15,")[0].starts_with("Skipped the row's empty end."));
}

#[test]
fn a_file_that_fits_two_formats_offers_both() {
    assert_eq!(opened("4\n8 15 3 7\n"), [[8, 15, 3, 7]]);
    assert_eq!(opened("2\n5\n9\n"), [vec![2, 5, 9], vec![5, 9]]);
    assert!(open(b"2\n5\n9\n").unwrap().notes[0].contains("a coin or a count"));
}

#[test]
fn a_case_too_long_to_draw_is_refused_only_when_picked() {
    let text = format!("2\n5001\n{}\n5000\n{}", "1 ".repeat(5_001), "1 ".repeat(5_000));
    let cases = open(text.as_bytes()).unwrap().cases;
    assert_eq!(cases[0].label(), "Case 1 (5,001 coins)");
    assert!(cases[0].coins().unwrap_err().message().contains("at most 5,000"));
    assert_eq!(cases[1].coins().unwrap().len(), 5_000);
    let many = format!("10001\n{}", "1 1\n".repeat(10_001));
    assert!(open(many.as_bytes()).unwrap_err().message().contains("10,000 cases"));
}

#[test]
fn any_bytes_read_alike_however_they_are_cut() {
    let pieces = b"0|1|2|3|1|2| | |\n|\r|\t|,|;|\"|-|.|x|(|)|\0|\xFF|\xFE|\xE2\x88|\x92|\xC2\xA0";
    let pieces: Vec<_> = pieces.split(|&byte| byte == b'|').collect();
    let mut random = SplitMix64::new(11);
    for _ in 0..5_000 {
        let (len, choices) = (random.below(14), 9 + random.below(pieces.len() as u64 - 8));
        let bytes: Vec<u8> =
            (0..len).flat_map(|_| pieces[random.below(choices) as usize]).copied().collect();
        for format in [Format::Cases, Format::Single, Format::List] {
            if read(format, &bytes).is_ok_and(|rows| !rows.is_empty()) {
                assert!(open(&bytes).is_ok(), "{bytes:?}");
            }
        }
    }
}

fn offered(text: &str, tool: &str, is_pasted: bool) -> Vec<String> {
    let entries = offer(text.as_bytes(), tool, is_pasted).unwrap().entries;
    entries.into_iter().filter_map(|entry| entry.text.ok()).collect()
}

#[test]
fn the_page_offers_both_readings_of_a_closing_zero() {
    let offered = offered("4 3 1 9 5\n4 6 2 7 1\n2 5 8\n0\n", COIN_FILE, false);
    assert_eq!(offered, ["1,9,5", "6,2,7,1", "5,8", "3,1,9,5", "6,2,7,1", "5,8"]);
}

#[test]
fn pasted_lines_may_be_a_case_or_one_list() {
    assert_eq!(offered("2\n4 4", PILE_FILE, true), ["4,4", "2,4,4"]);
    assert_eq!(offered("8 15\n3 7", COIN_FILE, true), ["8,15,3,7"]);
    assert_eq!(offered("8\n15\n", COIN_FILE, true), ["8,15"]);
    assert!(offer(b"8 15\n3 7", COIN_FILE, false).is_err());
    assert!(offer(b"1\n-4", PILE_FILE, true).unwrap_err().message().contains("“-4”"));
}

#[test]
fn the_page_stops_reading_a_row_that_it_could_never_draw() {
    for separator in [",", " ", "\n"] {
        // The fault at its end is never reached.
        let row = format!("7{separator}").repeat(150_000) + "x";
        assert!(open(row.as_bytes()).unwrap_err().message().contains("too many to draw"));
    }
}

#[test]
fn a_contest_on_one_line_is_read_to_its_end_though_it_is_too_long_for_a_list() {
    let case = format!("5000 {}", "1234 ".repeat(5000));
    let file = open(format!("Round one\n31 {}2 8 15", case.repeat(30)).as_bytes()).unwrap();
    assert_eq!((file.cases.len(), file.cases[30].coins()), (31, Ok(&[8, 15][..])));
    let row = open("8 15 3 7 ".repeat(200_000).as_bytes());
    assert!(row.unwrap_err().message().contains("too many to draw"));
}
