//! What can be said of a failure when no known mistake explains it. Each sentence is true of all
//! the evidence.

use super::case::is_same;
use super::condition::CONDITIONS;
use super::evidence::{Evidence, Sample};
use super::fault::Fault;
use super::report_text::short_text;
use super::{Case, CaseResult};
use crate::phrase;
use crate::text::Phrase;

/// "Always" and "never" are said of no fewer mazes than this.
const ENOUGH: usize = 5;
/// A pattern is told only if the failures would fit it by chance less often than this.
const CHANCE: f64 = 0.002;

/// What is wrong with this one result. It is `None` if the result is right, or is no answer.
pub(super) fn of_one(case: &Case, result: &CaseResult) -> Option<Phrase> {
    let fault = Sample::all_of(case, result).iter().rev().find_map(|sample| sample.fault)?;
    (fault != Fault::NoAnswer).then(|| phrase!("seen-here", fault = fault.clause(case)))
}

/// `case` is the failure that the student will see.
pub(super) fn of_all(case: &Case, result: &CaseResult, evidence: &Evidence) -> Vec<Phrase> {
    let tiny = Vec::from_iter(evidence.samples.iter().filter(|sample| sample.is_tiny()));
    if tiny.len() >= 10 * ENOUGH && tiny.iter().all(|sample| sample.fault.is_none()) {
        let only_large = phrase!("seen-only-large", cases = tiny.len());
        return of_one(case, result).into_iter().chain([only_large]).collect();
    }
    // A case that is not small is not among the evidence, which then proves nothing about it.
    if !case.is_small() || evidence.samples.len() < ENOUGH {
        return of_one(case, result).into_iter().collect();
    }
    if let Some(answer) = constant_answer(evidence.samples.iter()) {
        return vec![phrase!("seen-constant", answer = answer, cases = evidence.samples.len())];
    }
    let (failed, cases) = (evidence.failures().count(), evidence.samples.len());
    let mut seen = vec![phrase!("seen-count", failed = failed, cases = cases)];
    let always = always_off(case, evidence);
    let shared = shared_fault(evidence.failures()).filter(|_| failed > 1 && always.is_none());
    // A few failures on small mazes are all off by 1, whatever the bug.
    let shared = if 3 * failed < cases { shared.map(Fault::roughly) } else { shared };
    let never = never_says_no_way_out(case, evidence);
    match shared {
        Some(Fault::NoAnswer) => {}
        Some(Fault::FalseRoute) if never.is_some() => {}
        Some(fault) => seen.push(phrase!("seen-every-failure", fault = fault.clause(case))),
        None if always.is_none() => seen.extend(of_one(case, result)),
        None => {}
    }
    let only_when = if always.is_none() { only_when(evidence) } else { None };
    seen.extend([always, never, only_when].into_iter().flatten());
    seen
}

fn shared_fault<'a>(mut samples: impl Iterator<Item = &'a Sample>) -> Option<Fault> {
    let first = samples.next()?.fault?;
    samples.try_fold(first, |shared, sample| shared.shared_with(sample.fault?))
}

/// The number or the text that all of `samples` got, if they got the same.
fn constant_answer<'a>(mut samples: impl Iterator<Item = &'a Sample>) -> Option<String> {
    let first = samples.next()?;
    let got = first.got.as_ref().filter(|got| !got.is_null() && **got != "")?;
    samples.all(|sample| sample.got == first.got).then(|| short_text(first.case.problem(), got))
}

/// Whether the answer is off by the same amount wherever there is a way out.
fn always_off(case: &Case, evidence: &Evidence) -> Option<Phrase> {
    let solvable = evidence.samples.iter().filter(|sample| sample.has_way_out());
    let fault = shared_fault(solvable.clone()).filter(|_| solvable.count() >= ENOUGH)?;
    matches!(fault, Fault::TooSmall(Some(_)) | Fault::TooLarge(Some(_)))
        .then(|| phrase!("seen-always", fault = fault.clause(case)))
}

fn never_says_no_way_out(case: &Case, evidence: &Evidence) -> Option<Phrase> {
    let no_way_out = case.no_way_out();
    let says_it = |it: &Sample| it.got.as_ref().is_some_and(|got| is_same(&no_way_out, got));
    let unsolvable = evidence.samples.iter().filter(|sample| !sample.has_way_out());
    if unsolvable.clone().count() < ENOUGH || evidence.samples.iter().any(says_it) {
        return None;
    }
    // An answer of the wrong type or form is never -1 either, but that is not its trouble.
    let is_about_routes = |it: &Sample| it.has_way_out() && it.fault.is_none();
    if !evidence.samples.iter().any(is_about_routes)
        && shared_fault(unsolvable.clone()) != Some(Fault::FalseRoute)
    {
        return None;
    }
    let answer = no_way_out.to_string();
    Some(match constant_answer(unsolvable) {
        Some(instead) => phrase!("seen-never-but", answer = answer, instead = instead),
        None => phrase!("seen-never", answer = answer),
    })
}

/// The narrowest condition that every failure meets, if that is unlikely to be chance.
fn only_when(evidence: &Evidence) -> Option<Phrase> {
    // If only mazes with a way out fail, a condition must tell those apart from each other.
    let are_all_solvable = evidence.failures().all(Sample::has_way_out);
    let independent = evidence
        .samples
        .iter()
        .filter(|sample| !sample.is_from_shrinking && (sample.has_way_out() || !are_all_solvable));
    let failed = independent.clone().filter(|sample| sample.fault.is_some()).count();
    let met_by_all = CONDITIONS.iter().filter(|it| evidence.failures().all(it.holds));
    let with_counts =
        met_by_all.map(|it| (it, independent.clone().filter(|s| (it.holds)(s)).count()));
    let (condition, meeting) = with_counts.min_by_key(|&(_, meeting)| meeting)?;

    let share = meeting as f64 / independent.count() as f64;
    // A condition says little if nearly every maze meets it, or if few of those that do fail.
    let is_telling = share < 0.85 && share.powi(failed as i32) < CHANCE && 5 * failed >= meeting;
    let clause = Phrase::new(format!("when-{}", condition.name));
    is_telling.then(|| phrase!("seen-only-when", condition = clause))
}
