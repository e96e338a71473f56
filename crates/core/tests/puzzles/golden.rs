//! Players share seeds and keep their place on the path, so none of this can ever change.

use code_breaker_core::{Date, Grade, Puzzle};

use crate::{common::levels, generate};

/// Easy, Medium and Hard, each from grade 1 to 4.
const GOLDEN: [(u64, [&str; 12]); 2] = [
    (
        0,
        [
            "5543=0,3 2213=0,1 3352=0,2 6314=0,3",
            "5121=0,3 1464=0,2 3162=1,2",
            "4346=1,2 5231=0,2 4242=2,0",
            "1613=0,3 6111=1,1 1545=1,1 1663=0,3",
            "2344=0,0 1252=0,1 6553=2,0",
            "4443=0,1 6644=2,1 6514=3,0",
            "4554=1,0 6215=1,2 3426=1,0 4312=1,0",
            "4455=1,1 3521=1,2 6141=0,2 5632=0,2",
            "61272=1,1 53513=2,2 44853=2,0 16145=0,3",
            "14281=0,3 77155=1,1 83158=0,4 33747=0,1 71847=2,0",
            "55435=1,1 33415=1,2 46771=0,2 77116=0,3",
            "24388=3,1 83665=0,1 43472=1,1 78814=0,4",
        ],
    ),
    (
        u64::MAX,
        [
            "6265=0,3 3334=0,0 1455=2,0",
            "3513=2,0 5534=0,2 2424=0,1",
            "5263=1,2 2215=0,2 4464=0,1 4562=1,2",
            "6434=2,1 1635=1,1",
            "6125=1,3 1344=1,0 6315=0,3",
            "1522=3,0 2555=2,1 4115=1,1",
            "4352=0,3 3361=0,2 4463=0,3 4216=0,3",
            "1246=1,1 1342=3,0 4336=1,1 1543=1,1",
            "63181=0,1 28357=0,3 37312=2,0 25425=0,3 11817=0,0",
            "76785=2,0 44481=3,1 35411=0,3",
            "61121=0,3 56852=1,0 54663=2,1",
            "47221=1,1 35113=0,3 15427=2,1 76756=1,1 37715=0,2",
        ],
    ),
];

/// Each level's puzzles for a seed, as the command line prints them.
fn written(seed: u64) -> Vec<String> {
    let puzzles = levels().map(|rules| Grade::ALL.map(|grade| generate(rules, grade, seed)));
    let write = |puzzle: &Puzzle| {
        let clues = puzzle.clues().iter();
        let clues =
            clues.map(|it| format!("{}={},{}", it.guess, it.answer.exact, it.answer.misplaced));
        Vec::from_iter(clues).join(" ")
    };
    puzzles.as_flattened().iter().map(write).collect()
}

#[test]
fn a_seed_always_means_the_same_puzzle() {
    for (seed, puzzles) in GOLDEN {
        assert_eq!(written(seed), puzzles);
    }
}

/// A small change to a reason shows in few seeds.
#[test]
fn two_hundred_more_seeds_keep_their_fingerprint() {
    let text = (1..=200).flat_map(written).collect::<String>();
    let fold = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    assert_eq!(text.bytes().fold(1, fold), 3_868_112_966);
}

#[test]
fn the_stored_path_is_what_its_command_makes() {
    let stored = Vec::from_iter(include_str!("../../data/path.txt").lines());
    assert_eq!(Vec::from_iter(Puzzle::path_file().finish().lines()), stored);
}

#[test]
fn a_date_means_the_same_puzzle_and_the_week_gets_harder() {
    let monday: Date = "2026-12-28".parse().unwrap();
    let week =
        [0, 1, 2, 3, 4, 5, 6].map(|day| Puzzle::of_day(monday.plus_days(day).unwrap()).finish());
    assert_eq!(week.each_ref().map(|it| it.grade().number()), [1, 1, 2, 3, 3, 4, 4]);
    let written = week.map(|puzzle| {
        let guesses = puzzle.clues().iter().map(|clue| format!(" {}", clue.guess));
        format!("{}:{}", puzzle.solution(), String::from_iter(guesses))
    });
    assert_eq!(
        written,
        [
            "1625: 2556 5234 6124",
            "1432: 6563 3314 1652",
            "6121: 2166 6551 1112",
            "1462: 5464 1632",
            "2433: 6413 6252 2235",
            "2216: 2234 1321 6145 2522",
            "21388: 25138 31545 57215 64368 75227"
        ]
    );
}
