//! Names of cells and enums.

use gomoku_core::{Error, Point, Rule, Size, Stone};

#[test]
fn cells_are_named_from_the_bottom_left_with_no_letter_skipped() {
    let size = Size::new(1024, 9).unwrap();
    for (name, x, y) in
        [("a1", 0, 8), ("i9", 8, 0), ("z2", 25, 7), ("aa1", 26, 8), ("aaa5", 702, 4)]
    {
        let index = size.index(Point { x, y }).unwrap();
        assert_eq!(size.cell_name(index).unwrap().to_string(), name);
        assert_eq!(size.parse_cell(&name.to_uppercase()), Ok(index));
    }
    for index in 0..size.area() {
        assert_eq!(size.parse_cell(&size.cell_name(index).unwrap().to_string()), Ok(index));
    }
    assert!(size.cell_name(size.area()).is_none());
}

#[test]
fn a_malformed_name_differs_from_one_off_the_board() {
    let size = Size::default();
    for name in ["", "h", "8", "8h", "h8 ", "h-8", "h+8", "é8", "h8h8"] {
        assert_eq!(size.parse_cell(name), Err(Error::CellName), "{name}");
    }
    for name in ["p1", "a0", "a16", "a99999999999999999999999", "zzzzzzzzzzzzzzzzzzzzzz1"] {
        assert_eq!(size.parse_cell(name), Err(Error::NameOffBoard { size }), "{name}");
    }
}

#[test]
fn enums_read_their_own_names_and_list_them_when_wrong() {
    for rule in Rule::ALL {
        assert_eq!(rule.to_string().parse(), Ok(*rule));
    }
    assert_eq!("red".parse::<Stone>().unwrap_err().to_string(), "expected a stone: black, white");
}
