//! These tests read and write levels and packs through the Rust API: round trips, stored fixtures,
//! and the reason and position of each parse error.

use proptest::prelude::*;
use proptest::{collection, option, sample};
use slidemaze::format::*;
use slidemaze::*;

use crate::check;
use crate::levels::for_all;

/// `NATIVE` lists the package's own formats, which must hold any level without loss.
const NATIVE: [Format; 3] = [Format::Json, Format::Text, Format::Code];

fn read(text: &str) -> Result<Level> {
    read_level(text, &Legend::default(), LevelFields::default())
}

fn read_all(text: &str) -> Result<Pack> {
    read_pack(text, &Legend::default(), LevelFields::default())
}

/// Generates optional titles out of characters that a format must escape or could misread.
fn titles() -> impl Strategy<Value = Option<String>> {
    let pieces =
        ["a", " ", "\n", "\r", "\"", "\\", "\0", "\t", ",,", ":", "é", "🧊", "\u{FEFF}", "```"];
    let title = collection::vec(sample::select(pieces.to_vec()), 0..5).prop_map(|p| p.concat());
    option::of(title)
}

/// Generates ball levels with walls and the tiles of format version 2. It tries random edits at
/// random cells, and keeps those that leave the level valid.
fn levels() -> impl Strategy<Value = Level> {
    let size = prop_oneof![
        4 => (1..5_usize, 1..5_usize),
        1 => (14..20_usize, 14..20_usize),
        // These rows end just before, on and just after the end of a 64-bit word.
        1 => (2..4_usize, prop_oneof![62..67_usize, 126..131_usize]),
    ];
    let changes = collection::vec((0..16_u8, 0..400_usize, 0..400_usize), 0..60);
    (size, changes, titles()).prop_map(|((rows, cols), changes, title)| {
        let cell = |index: usize| Cell::new(index / cols % rows, index % cols);
        let (mut grid, mut fields) = (Grid::new(rows, cols).unwrap(), LevelFields::default());
        (fields.start, fields.goal) = (Some(cell(0).into()), Some(cell(0).into()));
        fields.title = title;
        for (kind, at, to) in changes {
            let (mut walls, mut new, at, to) = (grid.clone(), fields.clone(), cell(at), cell(to));
            let mut place = |placed: &[Placement]| new.tiles.placements.extend(placed);
            match kind {
                0 => walls.set_wall(at, true),
                1 => new.start = Some(at.into()),
                2 => new.goal = Some(at.into()),
                3 => place(&[Tile::LAND.at(at)]),
                4 => place(&[Tile::PIT.at(at)]),
                5 => place(&[Tile::GEM.at(at)]),
                6 => place(&[Tile::BLOCKER.at(at)]),
                7 => place(&[Tile::PORTAL.between(at, to)]),
                8 => place(&[Tile::PORTAL.with_value("true").unwrap().between(at, to)]),
                9 => place(&[Tile::PORTAL.between(at, to), Tile::PORTAL.between(to, at)]),
                10 => place(&[Tile::MIRROR.at(at)]),
                11 => place(&[Tile::MIRROR.with_value("\\").unwrap().at(at)]),
                12 => place(&[Tile::FENCE.between(Cell::new(at.row + 1, at.col), at)]),
                13 => place(&[Tile::FENCE.between(at, Cell::new(at.row, at.col + 1))]),
                14 => new.tiles.edge = [Edge::Fall, Edge::Wrap][at.col % 2],
                _ => (new.finish, new.metric) = (Some(Finish::Pass), Some(Metric::Moves)),
            }
            // The formats list gems row by row, so only that order survives a round trip.
            new.tiles
                .placements
                .sort_by_key(|placed| (placed.tile == Tile::GEM).then_some(placed.at));
            if Level::new(walls.clone(), new.clone()).is_ok() {
                (grid, fields) = (walls, new);
            }
        }
        Level::new(grid, fields).unwrap()
    })
}

#[check]
fn our_formats_keep_every_level() {
    for_all(1500, levels(), |level| {
        for format in NATIVE {
            let text = write(&level, format).unwrap();
            assert_eq!(read(&text).as_ref(), Ok(&level), "{text}");
        }
    });
}

#[check]
fn packs_keep_every_level() {
    for_all(200, (collection::vec(levels(), 0..4), titles()), |(levels, title)| {
        let mut pack = Pack::default();
        (pack.levels, pack.title) = (levels, title);
        for format in [Format::Json, Format::Text] {
            let text = write_pack(&pack, format).unwrap();
            assert_eq!(read_all(&text).as_ref(), Ok(&pack), "{text}");
        }
    });
    assert_eq!(write_pack(&Pack::default(), Format::Code).unwrap_err().option(), Some("format"));
}

#[check]
fn stored_levels_are_written_again_byte_for_byte() {
    macro_rules! fixtures {
        ($($name:literal),*) => {[$([
            include_str!(concat!("../fixtures/", $name, ".json")),
            include_str!(concat!("../fixtures/", $name, ".txt")),
            include_str!(concat!("../fixtures/", $name, ".code")),
        ]),*]};
    }
    for texts in fixtures!("v1/ball", "v1/snake", "v2/tiles", "v2/pieces", "v2/snake") {
        let mut level = read(texts[0]).unwrap();
        assert_eq!(write(&level, Format::Json).unwrap(), texts[0]);
        // Only the JSON fixtures have `meta`, because the text format would need version 3 for it.
        level.meta = None;
        assert_eq!(NATIVE.map(|format| write(&level, format).unwrap())[1..], texts[1..]);
    }
}

#[check]
fn a_draft_has_only_what_the_text_says() {
    let draft = parse("metric: moves\n.S#", &Legend::default()).unwrap();
    assert_eq!(draft.grid, Grid::from_rows(&[[0, 0, 1]]).unwrap());
    assert_eq!((draft.start, draft.goal), (Some(Place::Cell(Cell::new(0, 1))), None));
    assert_eq!((draft.kind, draft.finish, draft.metric), (None, None, Some(Metric::Moves)));
    let draft = parse(r#"{"meta": [1, "]"], "grid": [[0]]}"#, &Legend::default()).unwrap();
    assert_eq!(draft.meta, Some(r#"[1, "]"]"#));
}

#[check]
fn meta_must_be_json() {
    let with_meta = |meta: &str, format| {
        let mut level = read("SG").unwrap();
        level.meta = Some(meta.into());
        write(&level, format)
    };
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    for meta in ["abc", "", "{a: 1}", "1, \"x\": 2", "[1,]", &nested(1001)] {
        for format in [Format::Json, Format::Text] {
            let error = with_meta(meta, format).unwrap_err();
            assert_eq!((error.code(), error.reason()), (ErrorCode::InvalidOption, "bad-meta"));
        }
        assert!(with_meta(meta, Format::Code).is_ok());
    }
    for meta in ["\"abc\"", "1e999", &nested(1000)] {
        for format in [Format::Json, Format::Text] {
            let text = with_meta(meta, format).unwrap();
            assert_eq!(read(&text).unwrap().meta.as_deref(), Some(meta));
        }
    }
    let text = with_meta("{\r\n  \"a\": \" b \"\n}", Format::Text).unwrap();
    assert_eq!(read(&text).unwrap().meta.as_deref(), Some(r#"{"a": " b "}"#));
}

#[check]
fn version_1_json_may_be_loose() {
    let loose =
        "{ Slidemaze: 1.0, 'grid': {{false, 1.0,},}, START: (0,0), goal: [0,0], finish: PASS, }";
    assert_eq!(read(loose), read("finish: pass\ngoal: [0,0]\nS#"));
}

#[check]
fn version_2_guesses_nothing() {
    // Each case is a text, the reason of its error, and the error's line and column.
    let texts = [
        ("slidemaze: 2\nS.x\n..G", "unknown-tile", (2, 3)),
        ("slidemaze: 2\nS G", "unknown-tile", (2, 2)),
        ("slidemaze: 2\nCave\nS.G", "unknown-tile", (2, 1)),
        ("slidemaze: 2\nS1G", "unpaired-portal", (2, 2)),
        ("slidemaze: 2\nS111G", "unpaired-portal", (2, 4)),
        ("slidemaze: 2\nS@.G", "unpaired-portal", (2, 2)),
        ("slidemaze: 2\nportal: [0,1] -> [0,2]\nS..G", "unpaired-portal", (2, 9)),
        ("slidemaze: 2\nportal: [0,1]\nS@.G", "bad-value", (2, 9)),
        ("slidemaze: 2\nblockers: [[0,1]]\nS.BG", "unlisted-blocker", (2, 11)),
        ("slidemaze: 2\nstart: [0,1]\nS.G", "repeated-key", (2, 1)),
        ("slidemaze: 2\nedge: round\nS.G", "bad-value", (2, 7)),
        ("slidemaze: 2\nS.G\nfinish: pass", "no-picture", (3, 1)),
        ("slidemaze: 2\n+-+-+\n|S G|\n+-+ ", "broken-fence", (4, 5)),
        (r#"{"slidemaze": 2, "grid": [[true]]}"#, "bad-value", (1, 28)),
        (r#"{"slidemaze": 2, "grid": [[0]],}"#, "unexpected", (1, 31)),
        (r#"{"slidemaze": 2, "grid": [[0]], "lands": []}"#, "unknown-key", (1, 34)),
        (r#"{"slidemaze": 2, "grid": [[0]], "pits": [[0,0], [1]]}"#, "bad-value", (1, 49)),
        (r#"{"slidemaze": 2, "grid": [[0]], "pits": [], "pits": []}"#, "repeated-key", (1, 46)),
    ];
    for (text, reason, place) in texts {
        let error = read(text).unwrap_err();
        assert_eq!((error.reason(), error.place()), (reason, Some(place)), "{text}");
    }
}

#[check]
fn other_forms_refuse_what_they_would_change() {
    for rest in ["S~G", "SOG", "S*G", "SBG", "S/G", "S11G", "edge: wrap\nSG", "+-+-+\n|S|G|\n+-+-+"]
    {
        let level = read(&format!("slidemaze: 2\n{rest}")).unwrap();
        for format in [Format::Csv, Format::LeetCode] {
            assert_eq!(write(&level, format).unwrap_err().reason(), "would-lose");
        }
    }
}

#[check]
fn a_fault_in_a_pack_has_its_place_in_the_whole_text() {
    let texts = [
        ("S.G\n\nTwo\nS?G", "unknown-cell", (4, 2)),
        ("S.G\n\nS..", "missing-rule", (3, 1)),
        ("S.G\nfinish: pass\nS.G", "unclear-owner", (2, 1)),
        ("slidemaze: 2\npack:\n\nS.G\n\ngoal: [0,7]\nS..", "outside-grid", (6, 1)),
        (
            "[\n{\"grid\": [[0,0]], \"puzzle\": \"snake\"},\n {\"grid\": [[2]]}]",
            "unknown-number",
            (3, 13),
        ),
        ("[\n{\"grid\": [[0,0]], \"puzzle\": \"snake\"},\n", "cut-off", (3, 1)),
    ];
    for (text, reason, place) in texts {
        let error = read_all(text).unwrap_err();
        assert_eq!((error.reason(), error.place()), (reason, Some(place)), "{text}");
    }
}

#[check]
fn any_variant_stands_for_its_kind() {
    let tiles = read("slidemaze: 2\nS/\\G").unwrap().tiles().unwrap();
    for tile in [Tile::MIRROR, Tile::MIRROR.with_value("\\").unwrap()] {
        assert_eq!(tiles.of_kind(tile).map(|placed| placed.at.col).collect::<Vec<_>>(), [1, 2]);
    }
}

#[check]
fn a_list_of_blockers_replaces_those_that_were_drawn_or_listed() {
    let blockers = |lines: &str| {
        let level = read(&format!("slidemaze: 2\n{lines}\nSB~.G"))?;
        Ok::<_, Error>(level.pieces().iter().map(|piece| piece.at.col).collect::<Vec<_>>())
    };
    assert_eq!(blockers("blockers: [[0,2],[0,1]]"), Ok(vec![2, 1]));
    assert_eq!(blockers("blockers: [[0,2],[0,1]]\nblockers: [[0,1],[0,2]]"), Ok(vec![1, 2]));
    for lines in ["blockers: [[0,2]]", "blockers: [[0,2],[0,1]]\nblockers: [[0,1]]"] {
        assert_eq!(blockers(lines).unwrap_err().reason(), "unlisted-blocker");
    }
}

#[check]
fn a_pack_with_a_story_is_written_as_it_was_read() {
    let text = include_str!("../fixtures/v3/story.json");
    let mut pack = format::read_pack(text, &Legend::default(), LevelFields::default()).unwrap();
    assert_eq!(pack.chapters, [Chapter { title: "Deep ice".into(), from: 1 }]);
    assert_eq!(format::write_pack(&pack, Format::Json).unwrap(), text);
    pack.levels.pop();
    assert_eq!(format::write_pack(&pack, Format::Text).unwrap_err().reason(), "empty-chapter");
}
