//! Gives cases to a solution in any of the four languages, and puts its failures in its own terms.

use maze_escape::check::{Case, CaseResult, CodeLanguage, Parameters, Resource, Solution};
use maze_escape::phrase;
use serde_json::{Value, json};

use super::build_dir::BuildDir;
use super::cpp::CppRunner;
use super::harness::HarnessRunner;
use super::reply::{Run, Stop};

pub struct Runner<'a> {
    build_dir: &'a BuildDir,
    engine: Engine<'a>,
    pub prints: Prints,
}

enum Engine<'a> {
    Harness(HarnessRunner<'a>),
    Cpp(CppRunner<'a>),
}

/// The evidence that a function prints its answer, where it should return it.
#[derive(Default)]
pub struct Prints {
    first_answer: Option<Value>,
    do_answers_differ: bool,
    cases_with_a_print: usize,
    cases_with_the_right_print: usize,
}

impl<'a> Runner<'a> {
    pub fn new(build_dir: &'a BuildDir) -> Self {
        let engine = match build_dir.language {
            CodeLanguage::Cpp => Engine::Cpp(CppRunner::new(build_dir)),
            _ => Engine::Harness(HarnessRunner::new(build_dir)),
        };
        Self { build_dir, engine, prints: Prints::default() }
    }

    /// Whether it is a program that has seen no maze until it reads its standard input.
    fn must_read_first(&self) -> bool {
        self.build_dir.parameters == Parameters::StandardInput
            && !self.build_dir.may_read_a_file
            && self.prints.first_answer.is_none()
    }
}

impl Solution for Runner<'_> {
    type Error = Stop;

    fn answer(&mut self, case: &Case) -> Result<CaseResult, Stop> {
        let Run { mut result, printed, read_input } = match &mut self.engine {
            Engine::Harness(runner) => runner.run(case)?,
            Engine::Cpp(runner) => runner.run(case)?,
        };
        match &mut result {
            CaseResult::Answered(answer, _) => self.prints.note(case, answer, &printed),
            CaseResult::Crashed(crash) if read_input == Some(false) && self.must_read_first() => {
                return Err(Stop::crashed_while_loading(crash));
            }
            CaseResult::Crashed(crash) => {
                let mut message = crash.message.as_str();
                if crash.ran_out_of() == Some(Resource::Memory) && crash.status.is_some() {
                    // Keep only the line that says so. The rest is the runtime's own stack trace.
                    let line = message.lines().find(|line| Resource::exhausted_in(line).is_some());
                    message = line.unwrap_or_default();
                }
                crash.message = self.build_dir.tidied(message);
                // With its limit raised, a recursion overflows Python's real stack in silence.
                let status = crash.status.as_deref().unwrap_or_default();
                let is_overflow =
                    ["SIGSEGV", "SIGBUS", "0xc00000fd"].iter().any(|it| status.contains(it));
                if is_overflow && self.build_dir.language == CodeLanguage::Python {
                    crash.advice.get_or_insert(phrase!("advice-stack"));
                }
            }
            CaseResult::OutOfTime | CaseResult::TooMuchOutput => {}
        }
        Ok(result)
    }

    fn restart(&mut self) {
        if let Engine::Harness(runner) = &mut self.engine {
            runner.restart();
        }
    }
}

impl Prints {
    fn note(&mut self, case: &Case, answer: &Value, printed: &str) {
        self.do_answers_differ |= self.first_answer.get_or_insert_with(|| answer.clone()) != answer;
        if let Some(last_word) = printed.split_whitespace().next_back() {
            let expected = json!(case.expected()).to_string();
            self.cases_with_a_print += 1;
            self.cases_with_the_right_print += usize::from(last_word == expected.trim_matches('"'));
        }
    }

    /// Whether it always returns the same, while what it prints last is mostly the right answer.
    pub fn stand_for_answers(&self) -> bool {
        !self.do_answers_differ && 2 * self.cases_with_the_right_print > self.cases_with_a_print
    }
}
