//! A long run of random input, which reports entities and memory as it goes. Linux only.
//!
//!     cargo xtask soak [ACTIONS] [SEED]

#![allow(dead_code)]

#[path = "../app/driver/mod.rs"]
mod driver;
#[path = "../app/monkey.rs"]
mod monkey;

use std::{env, fs};

use monkey::{Monkey, ROUNDS_FOR_EVERY_MODE};

const ROUND: usize = 1250;

fn main() {
    let numbers: Vec<usize> = env::args().filter_map(|word| word.parse().ok()).collect();
    let rounds = numbers.first().unwrap_or(&1_000_000).div_ceil(ROUND);
    let mut monkey = Monkey::new(*numbers.get(1).unwrap_or(&1) as u64);
    for round in 1..=rounds {
        monkey.round(ROUND);
        if round % ROUNDS_FOR_EVERY_MODE == 0 || round == rounds {
            let status = fs::read_to_string("/proc/self/status").unwrap();
            let memory = status.lines().find(|line| line.starts_with("RssAnon")).unwrap();
            println!("{} actions, {} entities, {memory}", round * ROUND, monkey.entities());
        }
    }
    println!("seen: {:?}", monkey.seen);
}
