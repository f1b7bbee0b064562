//! Which problem a solution's text is taken for, and whether that is sure.

use maze_escape::check::SourceCode;

type Guess = Option<(&'static str, bool)>;

fn sure(number: &'static str) -> Guess {
    Some((number, true))
}

fn likely(number: &'static str) -> Guess {
    Some((number, false))
}

fn guess(file_name: &str, text: &str) -> Guess {
    let saved_on_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let source = SourceCode::read(saved_on_windows.as_bytes()).unwrap();
    let guess = source.problem_in_file(file_name, file_name.ends_with(".py"));
    guess.map(|it| (it.problem.number, it.is_sure))
}

#[test]
fn a_function_is_told_from_its_signature_and_its_letters() {
    for (file, text, expected) in [
        ("a.java", "public int solution(int[][] maps) {", sure("1844")),
        ("a.java", "private static int solution(String[] b) { b[0] == 'R'", sure("169199")),
        (
            "a.cpp",
            "// int solution(int[][] old)\nint solution(vector<string>& m) 'L'",
            sure("159993"),
        ),
        ("a.cpp", "int solution(vector<vector<int>> maps) { cin >> n; }", sure("1844")),
        ("a.py", "def solution(n, m, x, y,\n r, c, k):", sure("150365")),
        ("a.py", "def solution(maps: list[str]) -> int:", likely("159993")),
        ("a.py", "def solution(maps):\n # 'S', 'L', 'E'\n return 1", likely("1844")),
        ("a.py", "def solution(board):\n  if board[0][0] == 'G':", likely("169199")),
        (
            "a.py",
            "input = sys.stdin.readline\ndef solution(a):\n  pass\nsolution([])",
            likely("1844"),
        ),
        ("a.py", "def solution(maps):\n  n = input()", likely("1844")),
        ("a.js", "const solution = maps => maps[0][0] == 'X'", likely("159993")),
        ("a.js", "export default function (maps) {}", likely("1844")),
        ("a.js", "export default (n, m, x, y, r, c, k) => ''", sure("150365")),
        ("a.js", "function solution(a, b) {}", None),
        ("a.py", "def my_solution(maps):", None),
    ] {
        assert_eq!(guess(file, text), expected, "{text}");
    }
}

#[test]
fn a_whole_program_is_never_sure_without_its_number() {
    for (file, text, expected) in [
        ("a.py", "n, m = map(int, input().split())\nprint(grid[-1][-1])", likely("2178")),
        ("a.py", "read = sys.stdin.readline\nn = read()\nseen[r][c][1] = 1", likely("2206")),
        ("a.py", "n = input()\nif cell == '#': seen[r][c][keys] = 1", likely("1194")),
        ("a.py", "n = input()\nheappush(q, 1)\nprint(f'Problem {t}: {d}')", likely("4485")),
        ("a.py", "m, n = map(int, input().split())\nq.appendleft(a)", likely("1261")),
        ("a.py", "n = input()\nif cost + room[nr][nc] < best[nr][nc]:", likely("1261")),
        ("a.py", "def solution(n):\n  pass\nprint(solution(input()))", likely("2178")),
        ("a.cpp", "#include <queue>\nint seen[9][9][2]; int main() { cin >> n; }", likely("2206")),
        (
            "a.js",
            "const a = fs.readFileSync(0); function solution(a) {} solution(a)",
            likely("2178"),
        ),
        ("a.java", "class Problem { void main() { new Scanner(System.in); } }", likely("2178")),
    ] {
        assert_eq!(guess(file, text), expected, "{text}");
    }
}

#[test]
fn a_number_settles_it_unless_the_code_disagrees() {
    for (file, text, expected) in [
        ("boj_1261.py", "n = input()", sure("1261")),
        ("a.java", "class BOJ2206 { void main() { read(System.in); } }", sure("2206")),
        ("a.py", "# https://www.acmicpc.net/problem/2178\nn = input()", sure("2178")),
        ("169199.py", "def solution(board):", sure("169199")),
        ("2206.py", "# like 2178\nn = input()", sure("2206")),
        ("a.py", "# like 2178\nn = input()\nseen[r][c][0] = 1", likely("2178")),
        ("a.py", "# took 121780 KB\nn = input()", likely("2178")),
        ("a.py", "# https://www.acmicpc.net/problem/7576\nn = input()", None),
    ] {
        assert_eq!(guess(file, text), expected, "{text}");
    }
}
