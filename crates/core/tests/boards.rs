//! Levels and shapes, as people type them and as saves hold them.

use code_breaker_core::{Level, Rules, RulesError, Shape};

#[test]
fn the_levels_have_their_published_boards() {
    let published = [(4, 6, false), (4, 6, true), (5, 8, true)]
        .map(|(positions, pieces, repeats)| Rules::new(positions, pieces, repeats, 10).unwrap());
    assert_eq!(Level::ALL.map(Level::rules), published);
    assert_eq!(Level::default(), Level::Easy);
}

#[test]
fn a_level_is_read_in_any_case_and_written_in_lower_case() {
    assert_eq!(Level::ALL.map(|level| level.to_string()), ["easy", "medium", "hard"]);
    assert_eq!(["easy", "Medium", " HARD\r\n"].map(str::parse), Level::ALL.map(Ok));
    for text in ["", "med", "easy hard", "1"] {
        assert!(text.parse::<Level>().is_err(), "{text}");
    }
}

#[test]
fn a_level_is_saved_by_its_name() {
    for (level, saved) in Level::ALL.into_iter().zip(["Easy", "Medium", "Hard"]) {
        assert_eq!(ron::to_string(&level).unwrap(), saved);
        assert_eq!(ron::from_str(saved), Ok(level));
    }
}

#[test]
fn a_shape_is_read_as_people_type_it() {
    for (typed, written) in [
        ("6x10", "6x10"),
        ("4X6", "4x6"),
        ("4×6", "4x6"),
        (" 4 x 6\r", "4x6"),
        ("4x7-distinct", "4x7-distinct"),
        ("4X7-Distinct", "4x7-distinct"),
        ("4 × 7 distinct", "4x7-distinct"),
    ] {
        assert_eq!(typed.parse::<Shape>().unwrap().to_string(), written);
    }
    for text in ["", "4", "x", "4x", "4x6x2", "4x6-", "4x-6", "distinct", "4x99999999999999999999"]
    {
        assert!(text.parse::<Shape>().is_err(), "{text}");
    }
}

#[test]
fn a_shape_is_checked_when_it_becomes_rules() {
    let shape = Shape { positions: 4, pieces: 7, repeats: false };
    assert_eq!("4x7-distinct".parse(), Ok(shape));
    assert_eq!(shape.rules(12), Rules::new(4, 7, false, 12));
    assert_eq!(shape.rules(12).map(Shape::of), Ok(shape));
    assert_eq!("7x6".parse::<Shape>().unwrap().rules(10), Err(RulesError::Positions(7)));
}
