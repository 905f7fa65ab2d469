//! The commands that need no terminal.

use std::io::{BufRead, BufReader, Read, Write};

use serde_json::json;

use crate::sandbox::{NINE_WORDS, Sandbox};

const COMMANDS: [&str; 13] = [
    "",
    "bingo",
    "bingo score",
    "bingo progress",
    "bingo arena",
    "bingo cards",
    "bingo caller",
    "words",
    "mines",
    "mines print",
    "mines analyze",
    "mines autoplay",
    "completions",
];

#[test]
fn mines_print_has_the_originals_form() {
    let sandbox = Sandbox::new();
    let print = |seed: u64, flags: &str| {
        sandbox.run(&format!("mines print --width 3 --height 2 --mines 1 --seed {seed} {flags}")).stdout
    };
    let json = "{\"width\":3,\"height\":2,\"mines\":[[0,1]],\"numbers\":[[1,0,1],[1,1,1]],\"start\":null}\n";
    let seed = (0..99).find(|&seed| print(seed, "--json") == json).unwrap();
    let text = "=====지뢰 위치=====\n0 1 0 \n0 0 0 \n\n==사각형의 숫자들==\n1 0 1 \n1 1 1 \n";
    assert_eq!(print(seed, ""), text);
    assert!(
        print(seed, "--count 2").starts_with(&format!("{text}\n====="))
            && print(seed, "--count 2").len() == 2 * text.len() + 1
    );
}

#[test]
fn a_start_is_an_opening_and_a_random_seed_is_shown() {
    let sandbox = Sandbox::new();
    let boards = sandbox.run("mines print --preset expert --start 15,0 --count 20 --json").json();
    assert!(
        boards.len() == 20
            && boards.iter().all(|board| board["numbers"][15][0] == 0 && board["start"] == json!([15, 0]))
    );
    let random = sandbox.run("mines print --no-guess");
    let seed = random.stderr.strip_prefix("seed ").unwrap().strip_suffix("\nstart at 5,5\n").unwrap();
    assert_eq!(sandbox.run(&format!("mines print --no-guess --seed {seed}")).stdout, random.stdout);
}

#[test]
fn failures_have_their_status_and_name_the_way_out() {
    let sandbox = Sandbox::new();
    sandbox.write("short.txt", "apple\t사과\n");
    let cases = [
        ("mines print --mines 100", 2, "at most 99"),
        ("mines --width 0", 2, "from 1 to 1000"),
        ("mines print --start 10,0", 2, "outside the board"),
        ("mines --preset expert print", 2, "put it after"),
        ("mines --id M12-34", 2, "not a game ID"),
        ("mines autoplay --games 0", 2, "1 or more"),
        ("mines autoplay --effort hard", 2, "standard, deep"),
        ("bingo --size 9", 2, "from 3 to 7"),
        ("bingo --size abc --lang ko", 2, "숫자가 아닙니다"),
        ("bingo --lang ko --nope", 2, "알 수 없는"),
        ("bingo --pool 8", 2, "at least 9"),
        ("bingo --lines 9", 2, "from 1 to 8"),
        ("bingo --json", 2, "--plain"),
        ("words --columns 1,1", 2, "two different columns"),
        ("bingo --plain --words short.txt", 1, "needs 9"),
        ("words missing.txt", 1, "missing.txt: no such file"),
        ("mines --mbf short.txt", 1, "not an MBF board"),
        ("mines analyze", 1, "no position"),
        ("", 1, "bingo --plain"),
        ("bingo", 1, "bingo --plain"),
        ("mines", 1, "mines --plain"),
    ];
    for (arguments, status, message) in cases {
        let output = sandbox.run(arguments);
        assert!(
            output.status == status && output.stderr.contains(message) && output.stdout.is_empty(),
            "{arguments}: {}",
            output.stderr
        );
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let sandbox = Sandbox::new();
    for arguments in [
        "mines print --seed 1 --count 99999999",
        "mines print --json --seed 1 --count 99999999",
        "bingo cards --seed 1 --count 1000",
    ] {
        let mut child = sandbox.command(arguments).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}");
    }
}

#[test]
fn analyze_answers_each_position_as_it_comes_and_goes_on_after_a_bad_one() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command("mines analyze --json --lang ko").spawn().unwrap();
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut ask = |position: &str| {
        input.write_all(position.as_bytes()).unwrap();
        answers.next().unwrap().unwrap()
    };
    let answer = r#"{"probabilities":[[null,0.5,0.0],[null,0.5,0.0]],"safe":[[0,2],[1,2]],"mines":[],"best":[0,2],"exact":true}"#;
    assert_eq!(ask("3x2x1\n1HH\n1HH\n"), answer);
    assert!(ask("3x2x1\nHHH\n4HH\n").starts_with(r#"{"error":"line 6: No layout"#));
    assert_eq!(ask("\r\n3x2x1\r\n1f?\r\n1Io\r\n"), answer);
    assert!(ask("2x1x1\n1H\n").contains(r#""mines":[[0,1]],"best":null"#));
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(1));
    assert!(
        sandbox
            .feed("mines analyze -", "3x2x1\n1HH\n1HH\n")
            .stdout
            .starts_with("   1 50% >ok\n   1 50%  ok\n")
    );
}

#[test]
fn simulations_do_not_depend_on_the_threads() {
    let sandbox = Sandbox::new();
    let run = |command: &str| {
        let results = [1, 3].map(|threads| {
            sandbox.run(&format!("{command} --seed 1 --json --threads {threads}")).json().remove(0)
        });
        assert_eq!(results[0], results[1]);
        results[0].clone()
    };
    let autoplay = run("mines autoplay --preset beginner --first-click safe --games 1500");
    let [low, rate, high] = [&autoplay["ci95"][0], &autoplay["win_rate"], &autoplay["ci95"][1]]
        .map(|value| value.as_f64().unwrap());
    assert!(
        low < rate
            && rate < high
            && rate > 0.89
            && (rate * 1500.0).round() == autoplay["wins"].as_f64().unwrap()
    );
    assert_eq!(run("mines autoplay --preset expert --no-guess --games 20")["wins"], 20);
    let arena = run("bingo arena greedy random --size 4 --games 9000");
    assert_eq!(
        ["first_wins", "second_wins", "draws"].map(|key| arena[key].as_u64().unwrap()).iter().sum::<u64>(),
        9000
    );
    assert!(sandbox.run("bingo arena greedy expert --games 100").stdout.contains("95% interval"));
}

#[test]
fn words_says_what_it_chose_and_what_it_skipped() {
    let sandbox = Sandbox::new();
    let list = "단어,뜻\napple,사과\npear\n";
    assert_eq!(
        sandbox.feed("words - --json --lang ko", list).json(),
        [
            json!({"words": [{"term": "apple", "meaning": "사과", "unit": null, "reading": null, "example": null}], "doubts": ["1 of 2 rows gave no word, the first at line 3."], "skipped": [{"line": 3, "reason": "no meaning"}], "languages": {"term": "en", "meaning": "ko"}})
        ]
    );
    sandbox.write("words.txt", list);
    let expected = "words.txt\nEncoding: UTF-8\nSeparator: comma\nColumns: term 1 (단어), meaning 2 (뜻)\n\napple  사과\n\n1 word, 1 skipped\n  line 3: no meaning: pear\n";
    assert_eq!(sandbox.run("words").stdout, expected);
}

#[test]
fn cards_escape_their_words_and_carry_their_command() {
    let sandbox = Sandbox::new();
    sandbox.write("it's.txt", NINE_WORDS.replace("apple", "<script>&").replace('강', "\"<i>강"));
    assert_eq!(
        sandbox
            .run("bingo cards --words it's.txt --count 4 --show meaning --seed 3 --output cards.html")
            .stdout,
        ""
    );
    let page = sandbox.read("cards.html");
    assert!(!page.contains("<script") && !page.contains("<i>") && page.contains("&lt;script&gt;&amp;"));
    assert_eq!((page.matches("<table>").count(), page.matches(">사과</td>").count()), (4, 4));
    assert!(
        page.contains(
            "bingosweeper bingo caller --count 4 --size 3 --pool 9 --show meaning --seed 3 --words "
        )
    );
    assert!(
        sandbox
            .feed("bingo caller --plain --words it's.txt --seed 3", &format!("{}4\n", "\n".repeat(9)))
            .stdout
            .contains("Card 4, finished lines: 8")
    );
}

#[test]
fn completions_describe_the_flags_in_the_users_language() {
    let script = Sandbox::new().run("completions fish --lang ko").stdout;
    assert!(script.contains("-l no-guess -d '찍지 않고"), "{script}");
}

#[test]
fn every_command_has_help_with_examples_in_both_languages() {
    let sandbox = Sandbox::new();
    for command in COMMANDS {
        assert!(
            sandbox.run(&format!("{command} --help")).stdout.contains("Examples:\n  bingosweeper"),
            "{command}"
        );
        let korean = sandbox.run(&format!("{command} --lang ko --help")).stdout;
        assert!(
            korean.contains("예:\n  bingosweeper")
                && !["Usage", "Options", "Print", "default"].iter().any(|english| korean.contains(english)),
            "{korean}"
        );
    }
    assert!(
        ["bash", "zsh", "fish", "powershell"]
            .iter()
            .all(|shell| sandbox.run(&format!("completions {shell}")).stdout.contains("no-guess"))
    );
}
