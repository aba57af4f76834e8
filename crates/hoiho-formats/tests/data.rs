//! A game's own files, read into its types.

#![cfg(all(feature = "csv", feature = "ron", feature = "toml"))]

use std::collections::BTreeMap;
use std::fmt::Debug;

use hoiho_formats::FromFile;
use serde::Deserialize;

#[derive(Debug, PartialEq, Deserialize)]
struct Enemy {
    name: String,
    max_speed: f32,
    lives: u8,
    flies: bool,
    kind: Kind,
    drop: Option<String>,
}

#[derive(Debug, PartialEq, Deserialize)]
enum Kind {
    Bird,
    SeaLion,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Defs {
    enemies: Vec<Enemy>,
}

const JSON: &str = r#"{"enemies": [
  {"name": "Skua, the elder", "max_speed": 1.5, "lives": 3, "flies": true, "kind": "Bird", "drop": "egg"},
  {"name": "Tür", "max_speed": 2, "lives": 10, "flies": false, "kind": "SeaLion"}
]}"#;
const TOML: &str = r#"[[enemies]]
name = "Skua, the elder"
max_speed = 1.5
lives = 3
flies = true
kind = "Bird"
drop = "egg"
[[enemies]]
name = "Tür"
max_speed = 2
lives = 10
flies = false
kind = "SeaLion"
"#;
const RON: &str = r#"Defs(enemies: [
  (name: "Skua, the elder", max_speed: 1.5, lives: 3, flies: true, kind: Bird, drop: "egg"),
  Enemy(name: "Tür", max_speed: 2, lives: 10, flies: false, kind: SeaLion), // slow
])"#;
const CSV: &str =
    "name,max_speed,lives,flies,kind,drop\n\"Skua, the elder\",1.5,3,true,Bird,egg\nTür,2,10,false,SeaLion,\n";

fn enemies() -> Vec<Enemy> {
    let skua = "Skua, the elder".to_owned();
    vec![
        Enemy { name: skua, max_speed: 1.5, lives: 3, flies: true, kind: Kind::Bird, drop: Some("egg".into()) },
        Enemy { name: "Tür".into(), max_speed: 2.0, lives: 10, flies: false, kind: Kind::SeaLion, drop: None },
    ]
}

#[track_caller]
fn expect<T: FromFile + PartialEq + Debug + ?Sized>(file: &str, bytes: impl AsRef<[u8]>, value: &T) {
    assert_eq!(&*T::from_file(file, bytes.as_ref()).unwrap(), value);
}

#[track_caller]
fn fault<T: FromFile>(file: &str, bytes: impl AsRef<[u8]>) -> String {
    T::from_file(file, bytes.as_ref()).err().expect("a fault").to_string()
}

fn saved_in_any_way(text: &str) -> [Vec<u8>; 5] {
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    [
        text.into(),
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        utf16,
    ]
}

#[test]
fn every_format_gives_the_same_value_however_it_was_saved() {
    for (file, text) in [("a.json", JSON), ("a.TOML", TOML), ("a.ron", RON)] {
        saved_in_any_way(text).iter().for_each(|bytes| expect(file, bytes, &Defs { enemies: enemies() }));
    }
    saved_in_any_way(CSV).iter().for_each(|bytes| expect("a.csv", bytes, &enemies()));
}

#[test]
fn a_table_from_any_spreadsheet_reads_like_a_clean_one() {
    let tables = [
        "\n;;;;;;;\nName;Max speed;Lives;Flies;Kind;Drop;Notes;\nSkua, the elder;1,5;3;TRUE;bird;egg;\"a\nb\";\n;;;;;;;\nTür;2,00;10,0;;Sea lion\n\n",
        "sep=|\nkind|name|max_speed|lives|flies|drop\nBird|Skua, the elder|1.5|3|1|egg\nSeaLion| Tür |2|10|0|",
        "name\tmax_speed\tlives\tflies\tkind\tdrop\nSkua, the elder\t1,5\t3\tyes\tBird\tegg\nTür\t2\t10\tno\tSeaLion\t\n",
        &CSV.replace("1.5", "\"1,5\""),
    ];
    tables.iter().for_each(|table| expect("a.csv", table, &enemies()));
}

#[test]
fn a_table_may_be_a_grid_or_be_found_by_its_first_column() {
    expect("a.csv", "1,2,\n3,4,\n", &vec![vec![1_u8, 2], vec![3, 4]]);
    expect("a.csv", "1,250;0,5\n", &vec![(1.25_f32, 0.5_f32)]);
    expect("a.csv", "1.250\n", &vec![(1.25_f32,)]);
    expect("a.csv", CSV, &BTreeMap::from_iter(enemies().into_iter().map(|enemy| (enemy.name.clone(), enemy))));
    expect("a.csv", CSV.lines().next().unwrap(), &Vec::<Enemy>::new());
}

#[test]
fn a_fault_gives_the_file_the_line_and_the_field_in_plain_words() {
    let defs = |file: &str, text: &str, old: &str, new: &str| fault::<Defs>(file, text.replacen(old, new, 1));
    let cases = [
        (defs("a.json", JSON, "10", "300"), "a.json:3: in enemies[1].lives: 300 is not a whole number from 0 to 255"),
        (
            defs("a.json", JSON, "1.5", "\"fast\""),
            r#"a.json:2: in enemies[0].max_speed: the text "fast" is not a number"#,
        ),
        (defs("a.json", JSON, "\"lives\": 10,", ""), r#"a.json:3: in enemies[1]: "lives" is missing"#),
        (
            defs("a.json", JSON, "Bird", "Brid"),
            r#"a.json:2: in enemies[0].kind: "Brid" is not "Bird" or "SeaLion"; did you mean "Bird"?"#,
        ),
        (defs("a.json", JSON, "\n]", ",\n]"), "a.json:4: the JSON is broken in column 1: trailing comma"),
        (defs("a.toml", TOML, "false", "[]"), "a.toml:12: in enemies[1].flies: a list is not true or false"),
        (defs("a.toml", TOML, "lives = 10", ""), r#"a.toml:8: in enemies[1]: "lives" is missing"#),
        (defs("a.ron", RON, "10", "\"ten\""), "a.ron:3: in enemies[1].lives: this is not a whole number"),
        (defs("a.ron", RON, "lives: 3,", ""), r#"a.ron:2: in enemies[0]: "lives" is missing"#),
        (fault::<Defs>("a.json", "[".repeat(9000)), "a.json:1: in [0][0][0]: a list is not text"),
        (fault::<Defs>("a.txt", "hello"), "a.txt: a type like this is read from a .json, .toml, .ron or .csv file"),
    ];
    cases.iter().for_each(|(message, expected)| assert_eq!(message, expected));
}

#[test]
fn a_misspelt_field_is_refused_although_it_may_be_left_out() {
    let slip = r#"there is no field "dorp"; did you mean "drop"?"#;
    for (file, text, line) in [("a.json", JSON, 2), ("a.toml", TOML, 1), ("a.ron", RON, 2)] {
        let message = fault::<Defs>(file, text.replace("drop", "dorp"));
        assert_eq!(message, format!("{file}:{line}: in enemies[0]: {slip}"));
    }
    assert_eq!(fault::<Vec<Enemy>>("a.csv", CSV.replace("drop", "dorp")), format!("a.csv:1: {slip}"));

    #[derive(Debug, PartialEq, Deserialize)]
    enum Step {
        Walk { max_speed: Option<f32> },
        Repeat(u8, Box<Step>),
        Maybe(Option<Box<Step>>),
    }
    let deep = r#"{"intro": {"Repeat": [2, {"Maybe": {"Walk": {"maxSpeed": 2}}}]}}"#;
    let message = fault::<BTreeMap<String, Step>>("a.json", deep);
    assert!(message.ends_with(r#"there is no field "maxSpeed"; did you mean "max_speed"?"#), "{message}");
}

#[test]
fn names_that_are_no_slips_are_ignored() {
    let defs = Defs { enemies: enemies() };
    expect("a.json", JSON.replace("\"lives\"", "\"notes\": {\"dorp\": 1}, \"lives\""), &defs);
    // The field that it resembles is there too.
    expect("a.json", JSON.replace("\"lives\"", "\"likes\": \"fish\", \"lives\""), &defs);
}

#[test]
fn a_table_that_cannot_be_read_for_certain_is_refused_with_the_cause() {
    let changed = |old: &str, new: &str| fault::<Vec<Enemy>>("a.csv", CSV.replacen(old, new, 1));
    let separators = "could mean several numbers; save the numbers without separators for thousands";
    let cases = [
        (
            changed("10", "ten"),
            r#"a.csv:3: in the column "lives": "ten" is not a whole number from 0 to 255"#.to_owned(),
        ),
        (changed(",2,", ",,"), r#"a.csv:3: in the column "max_speed": an empty cell is not a number"#.into()),
        (changed(",2,", ",\"1,000\","), format!(r#"a.csv:3: in the column "max_speed": "1,000" {separators}"#)),
        (changed(",2,", ",\"1.000,5\","), format!(r#"a.csv:3: in the column "max_speed": "1.000,5" {separators}"#)),
        (
            changed("lives", "life"),
            r#"a.csv:1: no column is headed "lives"; the headings must be the first row"#.into(),
        ),
        (
            changed("1.5", "1,5"),
            "a.csv:2: the row has more cells than there are headings; put quotes round a comma in a cell".into(),
        ),
        (changed(CSV, "\n,,\n"), "a.csv:1: the file is empty".into()),
        (changed("Tür", "\"Tür"), "a.csv:3: a quote is never closed".into()),
        (fault::<Vec<Vec<f32>>>("a.csv", "1,5;1.000"), format!(r#"a.csv:1: in column 2: "1.000" {separators}"#)),
        (
            fault::<Vec<Enemy>>("a.csv", b"name\nT\xfcr"),
            "a.csv:2: this line is not valid UTF-8; save the file as UTF-8".into(),
        ),
        (fault::<BTreeMap<String, (u8, u8)>>("a.csv", "a,b\n1,2\n1,3"), r#"a.csv:3: "1" is there twice"#.into()),
        (fault::<Defs>("a.csv", CSV), "a.csv:1: a table is a list of rows; read it as Vec<Defs>".into()),
    ];
    cases.iter().for_each(|(message, expected)| assert_eq!(message, expected));
}

#[test]
fn any_file_can_be_read_as_its_text_or_its_bytes() {
    for bytes in saved_in_any_way("one\ntwo\n") {
        expect("a.json", &bytes, "one\ntwo\n");
        expect("a.txt", &bytes, &"one\ntwo\n".to_owned());
        expect("a.story", &bytes, &vec!["one".to_owned(), "two".to_owned()]);
        expect("a.json", &bytes, &bytes[..]);
        expect("a.bin", &bytes, &bytes);
    }
    expect("a.json", "[1, 2]", &vec![1_u8, 2]);
    assert_eq!(fault::<Vec<u16>>("a.txt", "1\nx"), r#"a.txt:2: "x" is not a whole number from 0 to 65535"#);
}

#[test]
fn deep_nesting_is_refused() {
    for (file, start) in [("a.json", ""), ("a.ron", ""), ("a.toml", "a = ")] {
        let message = fault::<serde_json::Value>(file, start.to_owned() + &"[".repeat(100_000));
        assert!(message.starts_with(&format!("{file}:1: ")) && message.len() < 300, "{message}");
    }
}
