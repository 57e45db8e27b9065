//! This build script generates Rust's table of tiles from JavaScript's, so that each kind of tile
//! is defined only once.
//!
//! It parses the object literal in `tile-table.js` as relaxed JSON, and writes `tile_table.rs`,
//! which `src/level/tile.rs` includes. That file has a `Traits` row for each variant of each kind,
//! after row 0 for floor, and a constant for each kind, such as `Tile::MIRROR`.

use std::path::Path;
use std::{env, fs};

use jsonc_parser::{JsonObject, JsonValue, ParseOptions, parse_to_value};

const TABLE: &str = "src/js/boundary/tile-table.js";

fn main() {
    println!("cargo::rerun-if-changed={TABLE}");
    let source = fs::read_to_string(TABLE).unwrap();
    let literal = &source[source.find("({").unwrap() + 1..source.rfind(')').unwrap()];
    let Ok(Some(JsonValue::Object(table))) = parse_to_value(literal, &ParseOptions::default())
    else {
        panic!("{TABLE} must be one object of plain values");
    };
    let (mut rows, mut constants) = (vec!["FLOOR".to_owned()], String::new());
    for (key, kind) in table {
        let JsonValue::Object(kind) = kind else { panic!("{key} must be an object") };
        let (first, name) = (rows.len(), column(&kind, "kind")[0].to_uppercase());
        constants += &format!("/// The first variant of `{key}`.\n");
        constants += &format!("pub const {name}: Self = Self({first});\n");
        rows.extend(rows_of(&key, &kind, first));
    }
    let (count, rows) = (rows.len(), rows.join(",\n"));
    let code = format!("static TABLE: [Traits; {count}] = [{rows}];\nimpl Tile {{ {constants} }}");
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("tile_table.rs"), code).unwrap();
}

/// Returns the Rust source of a `Traits` row for each variant of a kind. `first` is the index that
/// the first of those rows has in the table.
fn rows_of(key: &str, kind: &JsonObject, first: usize) -> Vec<String> {
    let variants = kind.get_object("variants").unwrap_or(kind);
    let word = |object, name| column(object, name).pop().unwrap_or_default();
    let (name, since) = (word(kind, "kind"), word(kind, "since"));
    let [shape, role] = ["shape", "role"].map(|name| capitalised(&word(kind, name)));
    let [goal, ball, blocker, cargo] = ["goal", "ball", "blocker", "crate"]
        .map(|each| column(kind, "bears").contains(&each.into()));
    let limit = word(kind, "limit");
    let need = capitalised(&column(kind, "need").pop().unwrap_or("never".into()));
    let tilts = word(kind, "tilts") != "false";
    let (field, values) = (word(variants, "field"), column(variants, "values"));
    let becomes = match word(kind, "becomes").as_str() {
        "" => "Tile::FLOOR".into(),
        flag if flag == field => format!("Tile({})", first + 1),
        other => format!("Tile::{}", other.to_uppercase()),
    };
    let row = |variant: usize| {
        let effect = column(kind, "effects").into_iter().cycle().nth(variant);
        let effect = capitalised(effect.as_deref().unwrap_or("nothing"));
        let character = word(kind, "characters").bytes().cycle().nth(variant);
        let [turned, mirrored] = ["turned", "mirrored"].map(|name| {
            first + column(variants, name).get(variant).map_or(variant, |n| n.parse().unwrap())
        });
        let section = word(kind, "section").parse::<usize>().unwrap() + variant;
        let value = values.get(variant).map_or("", String::as_str);
        let is_default = variant == 0 && word(variants, "isOptional") == "true";
        let color = (field == "color").then_some(variant);
        format!(
            "Traits {{ kind: Tile({first}), name: {name:?}, key: {key:?}, since: {since},
            shape: Shape::{shape}, role: Role::{role}, effect: Effect::{effect}, limit: {limit:?},
            bears_goal: {goal}, bears_ball: {ball}, bears_blocker: {blocker}, bears_crate: {cargo},
            tilts: {tilts}, need: Need::{need}, becomes: {becomes},
            field: {field:?}, value: {value:?}, is_default: {is_default}, color: {color:?},
            turned: Tile({turned}), mirrored: Tile({mirrored}),
            character: {character:?}, section: {section} }}"
        )
    };
    (0..values.len().max(1)).map(row).collect()
}

/// Returns the property `name` of `row` as a list of strings. For example, `since: 2` gives
/// `["2"]`, an array gives one string for each item, and a missing property gives an empty list.
fn column(row: &JsonObject, name: &str) -> Vec<String> {
    fn texts(value: &JsonValue) -> Vec<String> {
        match value {
            JsonValue::String(text) => vec![text.to_string()],
            JsonValue::Number(number) => vec![number.to_string()],
            JsonValue::Boolean(flag) => vec![flag.to_string()],
            JsonValue::Array(items) => items.iter().flat_map(texts).collect(),
            JsonValue::Object(_) | JsonValue::Null => Vec::new(),
        }
    }
    row.get(name).map(texts).unwrap_or_default()
}

fn capitalised(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}
