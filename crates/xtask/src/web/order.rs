//! Puts the wasm's functions in the order that gzips best.
//!
//! Generic code is compiled once for each type, so thousands of functions have near twins. gzip
//! only sees a repeat within 32 KB, and wasm-bindgen sorts the functions by size.

use std::{collections::HashMap, convert::Infallible};

use anyhow::Result;
use wasm_encoder::{
    CodeSection, FunctionSection, Module,
    reencode::{self, Reencode},
};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, Validator};

/// Two functions are alike by the runs of this many bytes that they share.
const RUN: usize = 6;
/// A run that more functions have says little about any, and costs time.
const MOST_SHARERS: usize = 500;
/// In choosing the next function, each earlier one counts this much of the one after it.
const FADE: f32 = 0.7;

/// The same program. It must have no names section, whose numbers would go stale.
pub fn alike_together(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::CodeSectionEntry(body) = payload? {
            bodies.push(body.as_bytes());
        }
    }
    let functions = Validator::new().validate_all(wasm)?.as_ref().function_count();
    let (imported, order) = (functions - bodies.len() as u32, chain(&bodies));
    let mut new_indices = Vec::from_iter(0..functions);
    for (new, &old) in (imported..).zip(&order) {
        new_indices[imported as usize + old] = new;
    }
    let mut module = Module::new();
    Reorder { order, new_indices }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    let reordered = module.finish();
    Validator::new().validate_all(&reordered)?;
    Ok(reordered)
}

/// Each body is followed by the one that is most like the last few.
fn chain(bodies: &[&[u8]]) -> Vec<usize> {
    let runs = Vec::from_iter(bodies.iter().map(|body| {
        let number = |run: &[u8]| run.iter().fold(0, |all, &byte| all << 8 | u64::from(byte));
        let mut runs = Vec::from_iter(body.windows(RUN).map(number));
        runs.sort_unstable();
        runs.dedup();
        runs
    }));
    let mut sharers = HashMap::<u64, Vec<usize>>::new();
    for (body, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|&run| sharers.entry(run).or_default().push(body));
    }
    sharers.retain(|_, bodies| (2..=MOST_SHARERS).contains(&bodies.len()));

    let (mut order, mut left) = (Vec::<usize>::new(), Vec::from_iter(0..bodies.len()));
    let (mut shared, mut next) = (vec![0.0; bodies.len()], 0);
    while !left.is_empty() {
        let last = left.remove(next);
        order.push(last);
        for bodies in runs[last].iter().filter_map(|run| sharers.get(run)) {
            let rarity = (bodies.len() as f32).sqrt().recip();
            bodies.iter().for_each(|&body| shared[body] += rarity);
        }
        let mut best = -1.0;
        for (at, &body) in left.iter().enumerate() {
            let likeness = shared[body] / (runs[body].len() + runs[last].len() + 1) as f32;
            if likeness > best {
                (best, next) = (likeness, at);
            }
            // Floats that fade until they are subnormal are slow.
            shared[body] = if shared[body] > 1e-6 { shared[body] * FADE } else { 0.0 };
        }
    }
    order
}

struct Reorder {
    /// Of the functions that have a body.
    order: Vec<usize>,
    /// Of all functions, the imported ones first.
    new_indices: Vec<u32>,
}

impl Reencode for Reorder {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, reencode::Error> {
        Ok(self.new_indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), reencode::Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.iter().for_each(|&old| _ = functions.function(types[old]));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), reencode::Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        let order = self.order.clone();
        order.into_iter().try_for_each(|old| self.parse_function_body(code, bodies[old].clone()))
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{
        EntityType, ExportKind, ExportSection, Function, ImportSection, TypeSection, ValType,
    };

    use super::*;

    /// After one import, each function pushes its numbers, and calls the function of that index.
    fn module(functions: &[(&[i64], u32)], exported: u32) -> Vec<u8> {
        let (mut types, mut imports, mut declared, mut exports, mut code): (
            TypeSection,
            ImportSection,
            FunctionSection,
            ExportSection,
            CodeSection,
        ) = Default::default();
        types.ty().function::<[ValType; 0], [ValType; 0]>([], []);
        imports.import("host", "call", EntityType::Function(0));
        exports.export("main", ExportKind::Func, exported);
        for &(numbers, called) in functions {
            let mut body = Function::new([]);
            numbers.iter().for_each(|&it| _ = body.instructions().i64_const(it).drop());
            body.instructions().call(called).end();
            declared.function(0);
            code.function(&body);
        }
        let mut module = Module::new();
        module.section(&types).section(&imports).section(&declared).section(&exports);
        module.section(&code);
        module.finish()
    }

    #[test]
    fn twins_become_neighbours_and_calls_and_exports_follow_them() {
        let (one, other): (&[i64], &[i64]) = (&[1, 2, 3, 4], &[9, 8, 7, 6]);
        let apart = module(&[(one, 2), (other, 3), (one, 0), (other, 1)], 2);
        let together = module(&[(one, 3), (one, 0), (other, 2), (other, 1)], 3);
        assert_eq!(alike_together(&apart).unwrap(), together);
        assert!(alike_together(&apart[..apart.len() - 1]).is_err());
    }
}
