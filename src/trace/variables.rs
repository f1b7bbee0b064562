//! The values of a listing's variables at a step. They have the same names in every language.

use super::StepEvent::*;
use super::{Algorithm, Cursor, Mistake, Step};

type Variable = (&'static str, String);

impl Cursor {
    /// The listing's variables that have a value after this step, such as `("r, c", "1, 2")`: four
    /// at most. Rows and columns count from 0. A search with no listing uses the names of BFS.
    pub fn variables(&self) -> Vec<Variable> {
        let Some(step) = self.last_step() else { return Vec::new() };
        match step.event {
            Start if !self.frontier().is_path() => vec![self.place("sr, sc", step)],
            Start | Take | Stale | Goal | Arrive | Return => self.cell_variables(step),
            Put | Duplicate | Keep | Barred | Call => self.move_variables(step),
            EarlyStop => {
                vec![self.place("nr, nc", step), ("dist[nr][nc]", step.distance.to_string())]
            }
            Meet | Fill | OffGrid | IntoWall | Pruned => vec![self.place("r, c", step)],
            GiveUp | CheckDistance | CheckParity | Answer => Vec::new(),
        }
    }

    /// For a step about the cell that is being worked on.
    fn cell_variables(&self, step: &Step) -> Vec<Variable> {
        let trace = self.trace();
        let entry = trace.step(trace.entry_of(self.position() as u32)).unwrap_or(step);
        let mut variables = vec![self.place("r, c", step), self.distance(entry)];
        if let Some(scores) = trace.scores_of(entry) {
            variables.push(("f", scores.f.to_string()));
        }
        if step.event == Stale {
            variables.extend(self.table_at(step, "dist[r][c]", "visited[r][c]"));
        }
        variables
    }

    /// For a step about a neighbour of that cell.
    fn move_variables(&self, step: &Step) -> Vec<Variable> {
        let Some(parent) = self.parent_step() else { return Vec::new() };
        let (cell, next) = (self.place("r, c", parent), self.place("nr, nc", step));
        let table = self.table_at(step, "dist[nr][nc]", "visited[nr][nc]");
        let mut variables = vec![cell, next];
        match self.trace().plan.algorithm {
            Algorithm::Dijkstra | Algorithm::ZeroOneBfs => {
                let cost = step.distance.saturating_sub(parent.distance);
                variables.push(("d, w", format!("{}, {cost}", parent.distance)));
                variables.extend(table);
            }
            Algorithm::AStar => {
                variables.push(("ng", step.distance.to_string()));
                let scores = self.trace().scores_of(step).filter(|_| step.event == Put);
                variables.extend(scores.map(|scores| ("h(nr, nc)", scores.h.to_string())));
            }
            Algorithm::Dfs | Algorithm::DfsRecursive => variables.push(self.distance(parent)),
            _ => {
                variables.push(self.distance(parent));
                variables.extend(table);
            }
        }
        variables
    }

    fn place(&self, name: &'static str, step: &Step) -> Variable {
        let cell = self.trace().cell_of(step);
        (name, format!("{}, {}", cell.row, cell.col))
    }

    fn distance(&self, entry: &Step) -> Variable {
        use Algorithm::*;
        let name = match self.trace().plan.algorithm {
            AStar => "g",
            Dfs | DfsRecursive | Dijkstra | ZeroOneBfs => "d",
            _ => "dist[r][c]",
        };
        (name, entry.distance.to_string())
    }

    /// What the search's table holds for the cell of `step`, under the name of the table it has.
    fn table_at(&self, step: &Step, dist: &'static str, visited: &'static str) -> Option<Variable> {
        let plan = self.trace().plan;
        let has_dist = match plan.algorithm {
            Algorithm::Dfs => false,
            Algorithm::Dijkstra => !plan.mistakes.has(Mistake::LateMark),
            _ => true,
        };
        if has_dist {
            Some((dist, self.latest_at(step.slot as usize)?.distance.to_string()))
        } else {
            Some((visited, matches!(step.event, Stale | Barred | Keep).to_string()))
        }
    }
}
