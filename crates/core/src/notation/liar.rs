//! Recognises the sentence that says that exactly one clue is false.

use super::tokens::Token;

/// Stands for that sentence in a link or a list.
pub const WORD: &str = "liar";

const CLUES: &str = "clue clues hint hints statement statements row rows line lines answer answers";

/// As in "Beware: one of these clues is a lie". Any hedge, or any other number, makes it no such
/// sentence.
pub fn is_stated(sentence: &[Token]) -> bool {
    let names_a_clue = sentence.iter().any(|it| it.is(CLUES));
    let is_lie = |it: &Token| {
        it.is("lie lies lying liar false untrue") || names_a_clue && it.is("wrong incorrect fake")
    };
    let Some(lie) = sentence.iter().position(is_lie) else { return false };
    let Some(one) = sentence[..lie].iter().position(|it| it.is("one 1 single")) else {
        return sentence.len() == 1 && sentence[0].is(WORD);
    };
    let is_hedge = |it: &Token| {
        it.is("most least up than all no not never if may might maybe perhaps possibly each every")
    };
    // "Clue 1 is false" says which.
    let is_label = one > 0 && sentence[one - 1].is(CLUES) && sentence[one].gap.is_empty();
    let is_subject = |at: usize| {
        sentence[at].is("of the these those them following below above is a tells")
            || sentence[at].is(CLUES)
            || sentence[at].is_count() && sentence[at - 1].is("the these those following")
    };
    let is_afterword =
        |it: &Token| it.is(CLUES) || it.is("and all the other others rest is are true");
    !is_label
        && !sentence[..one].iter().any(is_hedge)
        && (one + 1..lie).all(is_subject)
        && sentence[lie + 1..].iter().all(is_afterword)
}
