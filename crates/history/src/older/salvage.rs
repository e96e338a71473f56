//! Rebuilds a damaged RON record from the items of its lists that can still be read.

use crate::{Contents, Lost};

/// No item that the game wrote is longer.
const LONGEST_ITEM: usize = 2000;

/// One list of a record, or one list for each level.
struct Section {
    /// The text that it begins with. Without a bracket at its end, it is part of the first item.
    mark: &'static str,
    /// What stands between the lists of two levels, from the bracket that closes the first.
    between_levels: Option<&'static str>,
    /// What the rebuilt record has before its items, and between those of two levels.
    before: &'static str,
    between: &'static str,
    /// What its items count as when they are lost.
    sort: fn(&mut Contents) -> &mut usize,
}

impl Section {
    const fn lists(&self) -> usize {
        if self.between_levels.is_some() { 3 } else { 1 }
    }
}

const fn list(
    mark: &'static str,
    before: &'static str,
    sort: fn(&mut Contents) -> &mut usize,
) -> Section {
    Section { mark, between_levels: None, before, between: "", sort }
}

const fn calendars(mark: &'static str, before: &'static str) -> Section {
    Section { mark, between_levels: Some("},{"), before, between: "},{", sort: |it| &mut it.days }
}

pub struct Layout {
    sections: &'static [Section],
    end: &'static str,
}

pub const LEDGER: Layout = Layout {
    sections: &[
        Section {
            mark: "totals:((",
            between_levels: Some("]),("),
            before: "(version:2,data:(standing:(totals:((",
            between: "),(",
            sort: |it| &mut it.details,
        },
        calendars("calendars:({", ")),calendars:({"),
        calendars("days:({", "}),days:({"),
        list("solved:[", "}),solved:[", |it| &mut it.puzzles),
        list("closed:[", "],closed:[", |it| &mut it.details),
        list("mistakes:[", "],mistakes:[", |it| &mut it.details),
        list("earned:(locks:{", "],earned:(locks:{", |it| &mut it.puzzles),
        list("daily_puzzles:{", "},daily_puzzles:{", |it| &mut it.puzzles),
        list("drills:{", "},drills:{", |it| &mut it.puzzles),
        list("exchanges:[", "}),exchanges:[", |it| &mut it.dares),
        list("counted:[", "]),counted:[", |it| &mut it.details),
        list("recent:[", "],recent:[", |it| &mut it.matches),
        list("shelf:", "],", |it| &mut it.details),
    ],
    end: "))",
};

pub const PAGE: Layout = Layout {
    sections: &[
        list("entries:[", "(version:2,data:(entries:[", |it| &mut it.matches),
        list("number:", "],", |it| &mut it.details),
    ],
    end: "))",
};

pub const TALLIES: Layout =
    Layout { sections: &[list("data:[", "(version:2,data:[", |it| &mut it.matches)], end: "])" };

impl Layout {
    /// `is_sound` judges a record with one item. Each stretch that cannot be read counts as one.
    pub fn salvage(&self, text: &str, is_sound: impl Fn(&str) -> bool) -> (String, Lost) {
        let marks: Vec<Option<usize>> =
            self.sections.iter().map(|it| places(text, it.mark, 1).first().copied()).collect();
        let is_whole = marks[0].is_some() && text.trim_end().ends_with(self.end);
        let (mut lists, mut lost) =
            (Vec::new(), Lost { has_unknown: !is_whole, ..Lost::default() });
        for (section, &mark) in self.sections.iter().zip(&marks) {
            let content = mark.and_then(|start| {
                let later = marks.iter().flatten().filter(|&&other| other > start);
                let skipped = if section.mark.ends_with(':') { 0 } else { section.mark.len() };
                text.get(start + skipped..later.min().copied().unwrap_or(text.len()))
            });
            let parts = by_level(section, content.unwrap_or_default());
            lost.has_unknown |= parts.is_none() && content.is_some();
            for part in parts.unwrap_or(vec![""; 3]) {
                let mut alone = vec![String::new(); lists.len() + 1];
                let (found, gaps) = items(part, |item| {
                    alone[lists.len()] = item.into();
                    is_sound(&self.record(&alone))
                });
                lists.push(found.join(","));
                *(section.sort)(&mut lost.known) += gaps;
            }
        }
        (self.record(&lists), lost)
    }

    /// Lists past the given ones are empty.
    fn record(&self, lists: &[String]) -> String {
        let before = self.sections.iter().flat_map(|section| {
            (0..section.lists())
                .map(|list| if list == 0 { section.before } else { section.between })
        });
        let lists = lists.iter().map(String::as_str).chain(std::iter::repeat(""));
        before.zip(lists).flat_map(<[&str; 2]>::from).chain([self.end]).collect()
    }
}

/// Where a mark stands. If fewer than `expected` are whole, one wrong character is allowed.
fn places(text: &str, mark: &str, expected: usize) -> Vec<usize> {
    let within = |errors: usize| -> Vec<usize> {
        let is_near = |window: &[u8]| {
            window.iter().zip(mark.as_bytes()).filter(|(a, b)| a != b).count() <= errors
        };
        let windows = text.as_bytes().windows(mark.len()).enumerate();
        windows.filter(|(_, window)| is_near(window)).map(|(at, _)| at).take(expected).collect()
    };
    Some(within(0)).filter(|found| found.len() == expected).unwrap_or_else(|| within(1))
}

/// `None` if the levels cannot be told apart, since an item must never go to the wrong one.
fn by_level<'a>(section: &Section, content: &'a str) -> Option<Vec<&'a str>> {
    let Some(between) = section.between_levels else { return Some(vec![content]) };
    let [a, b] = places(content, between, 2)[..] else { return None };
    let ranges = [0..a + 1, a + between.len()..b + 1, b + between.len()..content.len()];
    ranges.into_iter().map(|range| content.get(range)).collect()
}

/// The sound items of a list, and how many stretches with something in them lie between those.
fn items(list: &str, mut is_sound: impl FnMut(&str) -> bool) -> (Vec<&str>, usize) {
    let (mut found, mut gaps, mut is_in_gap) = (Vec::new(), 0, false);
    let mut rest = list;
    while !rest.is_empty() {
        let item = first_item(rest).filter(|item| !item.is_empty() && is_sound(item));
        let to_next_item = || rest.find([',', '(', '[', '{']).map_or(rest.len(), |at| at + 1);
        let (passed, after) = rest.split_at(item.map_or_else(to_next_item, str::len));
        if item.is_some() {
            is_in_gap = false;
        } else if passed.contains(char::is_alphanumeric) && !is_in_gap {
            (gaps, is_in_gap) = (gaps + 1, true);
        }
        found.extend(item);
        rest = after;
    }
    (found, gaps)
}

/// Up to the comma or the bracket that ends it.
fn first_item(list: &str) -> Option<&str> {
    let (mut depth, mut is_quoted, mut is_escaped) = (0, false, false);
    for (at, byte) in list.bytes().enumerate().take(LONGEST_ITEM) {
        match byte {
            _ if is_escaped => {}
            b'"' => is_quoted ^= true,
            _ if is_quoted => {}
            b'(' | b'[' | b'{' => depth += 1,
            b',' | b')' | b']' | b'}' if depth == 0 => return Some(&list[..at]),
            b')' | b']' | b'}' => depth -= 1,
            _ => {}
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    (list.len() <= LONGEST_ITEM).then_some(list)
}
