//! Classes over real connections, each pupil with an event stream open, as the page has.

use std::path::Path;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Barrier, mpsc};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::http::{Client, request};
use crate::serve::start;
use crate::{PROGRAM, peak_memory, timed};

const LIST: [&str; 4] = ["--deck", "school", "--unit", "1-3"];
const CALLS: usize = 16;

/// Somebody with a key. A phone's connection has closed since its last request, so each makes a new one.
#[derive(Clone)]
struct Seat {
    port: u16,
    bearer: String,
}

impl Seat {
    fn new(listening: &Value, key: &Value) -> Self {
        Self {
            port: listening["port"].as_u64().unwrap() as u16,
            bearer: format!("Authorization: Bearer {}", key.as_str().unwrap()),
        }
    }

    fn send(&self, line: &str, body: &str) -> Value {
        let response = Client::connect(self.port).send(&request(line, &[&self.bearer], body));
        assert_eq!(response.status, 200, "{}", response.json());
        response.json()
    }

    fn post(&self, view: &Value, verb: &str, text: &str) -> Value {
        self.send(
            "POST /api/command?page",
            &json!({ "turn": view["turn"], "do": verb, "text": text }).to_string(),
        )
    }

    fn command(&self, verb: &str) -> Value {
        self.post(&self.send("GET /api/view?page", ""), verb, "")
    }

    /// Counts its events in `messages`, and gives each question with the time that it came.
    fn listen(&self, messages: &Arc<AtomicUsize>) -> mpsc::Receiver<(Value, Instant)> {
        let (mut events, (sender, questions), messages) =
            (Client::connect(self.port), mpsc::channel(), Arc::clone(messages));
        assert_eq!(events.send(&request("GET /api/events?page", &[&self.bearer], "")).status, 200);
        let pass_on = move |view: Value| {
            messages.fetch_add(1, Ordering::Relaxed);
            if view["stage"] == "ask" {
                _ = sender.send((view, Instant::now()));
            }
        };
        std::thread::spawn(move || std::iter::from_fn(|| events.event()).for_each(pass_on));
        questions
    }
}

#[derive(Default)]
struct Figures {
    waits: Vec<Duration>,
    /// From the teacher's command until the last pupil has the question.
    calls: Vec<Duration>,
    messages: usize,
}

fn join(teacher: &Seat, listening: &Value, pupils: usize) -> Vec<Seat> {
    let join = |number: usize| {
        let body = json!({ "code": listening["code"], "name": format!("Pupil {number}") }).to_string();
        Seat { port: teacher.port, ..Seat::new(listening, &teacher.send("POST /api/join", &body)["key"]) }
    };
    (0..pupils).map(join).collect()
}

/// A whole game, in which all answer in the same moment. A wrong answer is the slowest to grade.
fn play(teacher: &Seat, pupils: &[Seat]) -> Figures {
    let (messages, mut figures) = (Arc::default(), Figures::default());
    let _projector = teacher.listen(&messages);
    let questions: Vec<_> = pupils.iter().map(|pupil| pupil.listen(&messages)).collect();
    let mut view = teacher.send("GET /api/view", "");
    for _ in 0..CALLS {
        let start = Instant::now();
        view = teacher.post(&view, "next", "");
        let asked: Vec<(Value, Instant)> =
            questions.iter().map(|questions| questions.recv().unwrap()).collect();
        figures.calls.push(asked.iter().map(|(_, came)| *came - start).max().unwrap());
        figures.waits.extend(answer_at_once(pupils, &asked));
        view = teacher.post(&view, "next", "");
        assert_eq!(view["answered"], pupils.len());
        // The class reads the answer.
        std::thread::sleep(Duration::from_millis(300));
    }
    assert_eq!([(); 2].map(|()| teacher.command("next"))[1]["stage"], "over");
    Figures { messages: messages.load(Ordering::Relaxed), ..figures }
}

/// Each wait counts from the moment that all were let go.
fn answer_at_once(pupils: &[Seat], asked: &[(Value, Instant)]) -> Vec<Duration> {
    let barrier = &Barrier::new(pupils.len());
    let times: Vec<[Instant; 2]> = std::thread::scope(|threads| {
        let answer = |(number, pupil): (usize, &Seat)| {
            barrier.wait();
            let sent = Instant::now();
            pupil.post(&asked[number].0, "answer", &format!("answer {}", number % 7));
            [sent, Instant::now()]
        };
        let answering: Vec<_> =
            pupils.iter().enumerate().map(|pupil| threads.spawn(move || answer(pupil))).collect();
        answering.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    let start = times.iter().map(|[sent, _]| *sent).min().unwrap();
    times.iter().map(|[_, acknowledged]| *acknowledged - start).collect()
}

fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort();
    times[(times.len() * percent / 100).min(times.len() - 1)]
}

fn host(folder: &Path, class: usize) -> (Child, Value) {
    start(folder, &[&["class", "host", "--class", &class.to_string()], &LIST[..]].concat())
}

fn stop(mut server: Child) {
    server.kill().unwrap();
    server.wait().unwrap();
}

fn one_class(pupils: usize) {
    let folder = tempfile::tempdir().unwrap();
    let ((server, listening), launch) = timed(|| host(folder.path(), 0));
    let teacher = Seat::new(&listening, &listening["key"]);
    let Figures { mut waits, mut calls, messages } = play(&teacher, &join(&teacher, &listening, pupils));
    println!(
        "{pupils} pupils: launch {launch:.0?}; an answer waits {:.1?} at the median and {:.1?} at the 95th percentile; \
         the slowest call reaches all in {:.1?}; {:.1} messages a pupil and call",
        percentile(&mut waits, 50),
        percentile(&mut waits, 95),
        percentile(&mut calls, 100),
        messages as f64 / (pupils * CALLS) as f64
    );
    stop(server);
}

/// Gives the time of each command.
fn do_homework(pupils: &[Seat]) -> Vec<Duration> {
    const COMMANDS: usize = 10;
    let mut views: Vec<Value> = pupils.iter().map(|pupil| pupil.command("study")).collect();
    let mut times = Vec::new();
    for number in (0..COMMANDS).flat_map(|_| 0..pupils.len()) {
        let verb = if views[number]["stage"] == "ask" { "answer" } else { "next" };
        let (view, time) = timed(|| pupils[number].post(&views[number], verb, "?"));
        views[number] = view;
        times.push(time);
    }
    times
}

/// All its classes play at once, and then every pupil is in the middle of their homework.
fn school(pupils: usize, classes: usize) {
    let folder = tempfile::tempdir().unwrap();
    let found = |class: usize| {
        let (server, listening) = host(folder.path(), class);
        stop(server);
        let mut homework = Command::new(PROGRAM);
        homework.args(["class", "homework", "--class", &class.to_string()]).args(LIST);
        assert!(homework.env("BINGOSWEEPER_DATA_DIR", folder.path()).output().unwrap().status.success());
        listening
    };
    let founded: Vec<Value> = (0..classes).map(found).collect();
    let (server, listening) = start(folder.path(), &["serve"]);
    let open = |(number, class): (usize, &Value)| {
        let teacher = Seat::new(&listening, &class["teacher_key"]);
        teacher.command("open");
        (join(&teacher, class, (pupils + number) / classes), teacher)
    };
    let rooms: Vec<(Vec<Seat>, Seat)> = founded.iter().enumerate().map(open).collect();
    let in_every_class = |work: fn(&Seat, &[Seat]) -> Vec<Duration>| -> Vec<Duration> {
        std::thread::scope(|threads| {
            let working: Vec<_> =
                rooms.iter().map(|(pupils, teacher)| threads.spawn(move || work(teacher, pupils))).collect();
            working.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
        })
    };
    let report = |what: &str, mut waits: Vec<Duration>| {
        let (wait, memory) = (percentile(&mut waits, 95), peak_memory(server.id()));
        println!("{pupils} pupils in {classes} classes, {what}: {memory}; {wait:.0?} at the 95th percentile");
    };
    report("playing", in_every_class(|teacher, pupils| play(teacher, pupils).waits));
    rooms.iter().for_each(|(_, teacher)| _ = teacher.command("close"));
    report("at their homework", in_every_class(|_, pupils| do_homework(pupils)));
    stop(server);
}

pub fn run() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let files = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: files.maximum, ..files }).unwrap();
    [25, 200].into_iter().for_each(one_class);
    school(1000, 30);
}
