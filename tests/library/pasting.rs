//! Test cases as students copy them out of code, consoles and tables.

use maze_escape::format::{self, Options, parse};
use maze_escape::solve::Solver;

fn answers(text: &str) -> String {
    match format::read_all(text.as_bytes(), &Options::default()) {
        Ok(all) => all
            .iter()
            .map(|it| Solver::new(&it.maze).answer().to_string())
            .collect::<Vec<_>>()
            .join(" "),
        Err(error) => error.to_string(),
    }
}

#[track_caller]
fn all_read_as(plain: &str, spellings: &[&str]) {
    for spelling in spellings {
        assert_eq!(parse(spelling), parse(plain), "{spelling}");
    }
}

#[test]
fn rows_of_letters_in_code() {
    all_read_as(
        "SOL\nXXO\nEOO",
        &[
            r#"assertThat(new Solution().solution(new String[] {"SOL", "XXO", "EOO"})).isEqualTo(6);"#,
            r#"cout << solution(vector<string>{"SOL", "XXO", "EOO"}) << "\n"; // Tom's case"#,
            r#"vector<string> maps({string("SOL"), string("XXO"), "EOO"s});"#,
            r#"val maps: Array<String> = arrayOf("SOL", "XXO", "EOO")"#,
            r#"List.of("SOL", "XXO", "EOO")"#,
            r#"expect(solution(['SOL', 'XXO', 'EOO'])).toBe(6);"#,
            r#"print("answer:", solution([list("SOL"), list("XXO"), list("EOO")]), "expected", 6)"#,
            r#"char[][] g = {"SOL".toCharArray(), "XXO".toCharArray(), "EOO".toCharArray()};"#,
            r#"{"maps": ["SOL", "XXO", "EOO"], "result": 6}"#,
            r#""[""SOL"",""XXO"",""EOO""]",6"#,
            r#"String json = "[\"SOL\",\"XXO\",\"EOO\"]";"#,
            "maps = [\n 'SOL',  # the lever's here: (1, 3)\n # 'OOO',\n 'XXO', /* 'XXX' */\n 'EOO']",
            "/*\n * [\"SOL\",\n *  \"XXO\",\n *  \"EOO\"] -> 6\n */",
            "// [\"SOL\",\n//  \"XXO\",\n//  \"EOO\"]",
            "Input: maps = [‘SOL’,‘XXO’,‘EOO’]\nOutput: 6",
            "입력값 〉 [SOL, XXO, EOO]\n기댓값 〉 6\n실행 결과 〉 실행한 결괏값 -1이 기댓값 6과 다릅니다.",
            "| maps | result |\n|:--|--:|\n| `[\"SOL\",\"XXO\",\"EOO\"]` | 6 |",
            "maps = \"SOL\\nXXO\\nEOO\".split(\"\\n\")",
            "maps = \"\"\"SOL\nXXO\nEOO\"\"\".split()",
            "String maps = \"\"\"\n    SOL\n    XXO\n    EOO\n    \"\"\";",
            "// SOL\n// XXO\n// EOO",
            "# case 3\n# SOL\n# XXO\n# EOO",
            "My maze\n=======\n```text\nSOL\nXXO\nEOO\n```\nanswer: 6",
            "Level\nSOL\nXXO\nEOO\n6",
            "| S | O | L |\n|---|---|---|\n| X | X | O |\n| E | O | O |",
        ],
    );
}

#[test]
fn rows_of_digits_in_code() {
    all_read_as(
        "101\n111",
        &[
            "new int[][]{new int[]{1, 0, 1}, new int[]{1, 1, 1}}",
            "int maps[2][3] = {{1,0,1},{1,1,1}};",
            "assertEquals(4, solution(arrayOf(intArrayOf(1,0,1), intArrayOf(1,1,1))))",
            "let maps = vec![vec![1, 0, 1], vec![1, 1, 1]];",
            "maps = ((1, 0, 1), (1, 1, 1))",
            "array([[1., 0., 1.],\n       [1., 1., 1.]])",
            "[[1 0 1]\n [1 1 1]]",
            "[1, 0, 1]\n[1, 1, 1]",
            "[[1,0,1], // row 0\n [1,1,1]] // 4",
            "maps\tanswer\n[[1,0,1],[1,1,1]]\t4",
            "예제 입력 1 복사\n2 3\n101\n111\n예제 출력 1 복사\n11",
            "2 3\n101\n111\n10",
            "101\n111\n\n11",
            "sep=;\nP;Q;R\n1;0;1\n1;1;1\n;;",
        ],
    );
}

#[test]
fn seven_numbers_in_code() {
    all_read_as(
        "3 4 2 3 3 1 5",
        &[
            r#"assertEquals("dllrl", new Solution().solution(3, 4, 2, 3, 3, 1, 5));"#,
            "print(solution(3, 4, 2,\n    3, 3, 1, 5) == 'dllrl')",
            "solution(k=5, n=3, m=4, x=2, y=3, r=3, c=1)",
            "n, m, x, y, r, c, k = 3, 4, 2, 3, 3, 1, 5",
            "val n1: Int = 3; val m1 = 4; val x1 = 2; val y1 = 3; val r1 = 3; val c1 = 1; val k1 = 5",
            r#"{"n": 3, "m": 4, "x": 2, "y": 3, "r": 3, "c": 1, "k": 5}"#,
            "k,n,m,x,y,r,c,result\n\"5\",\"3\",\"4\",\"2\",\"3\",\"3\",\"１\",dllrl",
            "n: 3\nm: 4\nx: 2\ny: 3\nr: 3\nc: 1\nk: 5",
            "테스트 1\n입력값 〉\t3, 4, 2, 3, 3, 1, 5\n기댓값 〉\t\"dllrl\"",
            "|n|m|x|y|r|c|k|result|\n|-|-|-|-|-|-|-|-|\n|3|4|2|3|3|1|5|\"dllrl\"|",
        ],
    );
}

#[test]
fn a_whole_program_gives_only_its_test_cases() {
    let python = "from collections import deque
dirs = [[0, 1], [1, 0], [0, -1], [-1, 0]]
dx = [0, 1, 0, 1]
def solution(maps):
    queue = deque([(0, 0, 1)])
    seen = [[0] * len(maps[0]) for _ in maps]
    names = ['down', 'left', 'right', 'up']
    if maps[x][y] in ['S', 'L', 'E'] and max(seen[0][1], seen[1][0]): print('Solved')
print(solution([[1, 1], [0, 1]]))  # 3
print(solution(['SLE']))";
    assert_eq!(answers(python), "3 2");
    let java = r#"class Main {
    static int[] dx = {0, 0, 1, -1};
    public static void main(String[] args) {
        queue.add(new int[]{0, 0, 1});
        String[] a = {"SOL", "XXE"};
        String[] b = {"SXL", "XXE"};
        System.out.println(solution(2, 2, 1, 1, 2, 2, 2));
    }
}"#;
    assert_eq!(answers(java), "3 -1 dr");
}

#[test]
fn several_mazes_give_an_answer_each_and_one_can_be_picked() {
    for (text, expected) in [
        ("3 4 2 3 3 1 5\n2 2 1 1 2 2 2", "dllrl dr"),
        ("cases = [([\"SE\"], 1), ([\"SO\",\"XE\"], 2)]", "1 2"),
        ("[[[1,1],[0,1]], [[1,0],[0,1]]]", "3 -1"),
        ("SO\nXE\n\nSX\nXE", "2 -1"),
        ("11\n01\n\n111\n001", "3 4"),
        ("2\n2 3\n111\n001\n2 3\n101\n001", "4 -1"),
        ("Example 1\n#S.E#\n#####\nExample 2\n#A.#\n#.B#", "2 2"),
        ("moves: 3\nSE\ntitle: second\nSOE", "rlr 2"),
        ("+-+-+\n|   |\n+-+-+\n\n+-+-+\n| | |\n+-+-+", "1 -1"),
    ] {
        assert_eq!(answers(text), expected, "{text}");
    }
    let pick = |index| format::read(b"[\"S?E\"]\n[\"SE\"]", &Options::default().pick(index));
    assert_eq!(pick(1).unwrap().maze, parse("SE").unwrap());
    assert_eq!(pick(2).unwrap_err().to_string(), "there is no maze 3: the text holds 2");
}
