//! What a review says of the time, and of the clicks.

use std::time::Duration;

use super::messages::messages;
use crate::language::Language;
use crate::minesweeper::Status;
use crate::minesweeper::drill::Rung;
use crate::minesweeper::ghost::Race;
use crate::minesweeper::review::habits::{Habit, Habits};
use crate::minesweeper::review::{Click, Cost, Effect, Hesitation, Practice, Review, Split, Waste, Wastes};

/// A trend is steady within so many seconds a move, or so large a share.
const LEAST_CHANGE: f64 = 0.05;
const LEAST_SHARE_OF_CHANGE: f64 = 0.2;

/// A name and its figure.
pub(crate) type Row = (String, String);

/// A line for each table that has any rows.
pub(crate) fn in_sentences(tables: &[(String, Vec<Row>)]) -> String {
    let told = |(title, rows): &(String, Vec<Row>)| {
        let rows: Vec<String> = rows.iter().map(|(name, figure)| format!("{name}: {figure}")).collect();
        format!("{title}. {}.", rows.join("; "))
    };
    tables.iter().filter(|(_, rows)| !rows.is_empty()).map(told).collect::<Vec<_>>().join("\n")
}

impl Language {
    /// The time, the patterns and the clicks, each with its title.
    pub fn time_tables(self, review: &Review) -> [(String, Vec<Row>); 3] {
        [
            (self.time_title(), self.split_rows(review.timing.whole).into()),
            (self.costs_title(), review.costs.iter().map(|cost| self.cost_row(cost)).collect()),
            (self.clicks_title(), self.click_rows(review)),
        ]
    }

    pub fn millis(self, millis: u64) -> String {
        self.seconds(Duration::from_millis(millis))
    }

    /// What was gained counts as nothing lost.
    pub fn lost_time(self, seconds: f64) -> String {
        self.millis((seconds * 1000.0).round() as u64)
    }

    /// The figures add up to the time as it is shown, which is why thinking takes what the rounding leaves.
    fn split_rows(self, split: Split) -> [Row; 3] {
        let hundredths =
            |millis: u64| format!("{:.2}", millis as f64 / 1000.0).replace('.', "").parse().unwrap_or(0);
        let [whole, travelling, idle]: [u64; 3] =
            [split.millis(), split.travelling, split.idle].map(hundredths);
        [
            (self.time_thinking(), whole.saturating_sub(travelling + idle)),
            (self.time_travelling(), travelling),
            (self.time_idle(), idle),
        ]
        .map(|(name, part)| (name, self.millis(part.saturating_mul(10))))
    }

    /// ZiNi is for the whole board, and so stands only beside a win.
    fn click_rows(self, review: &Review) -> Vec<Row> {
        let zini = if review.status == Status::Won { review.zini } else { None };
        let zini = zini.map(|zini| (self.clicks_zini(), zini));
        let wastes = self.wastes(review.wastes).map(|(name, waste)| (name, waste.clicks));
        let counts = [(self.clicks_all(), review.work.clicks())].into_iter().chain(zini).chain(wastes);
        counts.map(|(name, count)| (name, count.to_string())).collect()
    }

    pub fn wastes(self, Wastes { idle, flags, chords, .. }: Wastes) -> [(String, Waste); 3] {
        [(self.waste_idle(), idle), (self.waste_flags(), flags), (self.waste_chords(), chords)]
    }

    pub fn cost_name(self, cost: &Cost) -> String {
        cost.rung.map_or_else(|| self.cost_guesses(), |rung| self.rung(rung))
    }

    pub fn cost_row(self, cost: &Cost) -> Row {
        (format!("{} ×{}", self.cost_name(cost), cost.moves), self.lost_time(cost.lost))
    }

    pub(super) fn hesitation(self, Hesitation { rung, is_reduced, millis, usual, .. }: Hesitation) -> String {
        let seen = match rung {
            Rung::Single => self.seen_single(),
            Rung::Pair | Rung::Reduced => self.seen_pair(),
            Rung::Chain => self.seen_chain(),
            Rung::Count => self.seen_count(),
            _ if is_reduced => self.seen_reduced(rung.name()),
            _ => self.seen_pattern(rung.name()),
        };
        format!("{} {seen}", self.hesitated(self.millis(millis), self.millis(usual)))
    }

    /// `None` for a click that was needed.
    pub fn wasted_click(self, click: &Click) -> Option<String> {
        match (click.effect, click.missed_chord) {
            (Effect::Nothing, _) => Some(self.click_idle()),
            (Effect::Flagged { is_used: false }, _) => Some(self.click_spare_flag()),
            (_, None) => None,
            (_, Some(chord)) => {
                let (row, column, clicks) = (chord.number.row, chord.number.column, chord.flags + 1);
                Some(self.click_missed_chord(row, column, chord.squares, clicks))
            }
        }
    }

    pub fn habits_heading(self, habits: &Habits) -> String {
        let games = self.habits_games(habits.games, self.lost_time(habits.seconds));
        habits.player.iter().cloned().chain([games]).collect::<Vec<_>>().join(" · ")
    }

    /// `None` with too few games to tell.
    pub fn trend(self, habit: &Habit) -> Option<String> {
        let (earlier, later) = habit.trend.map(|(earlier, later)| (earlier.max(0.0), later.max(0.0)))?;
        let way = match later - earlier {
            change if change.abs() < LEAST_CHANGE.max(LEAST_SHARE_OF_CHANGE * earlier) => self.trend_steady(),
            ..0.0 => self.trend_faster(),
            _ => self.trend_slower(),
        };
        Some(self.trend_figures(way, format!("{earlier:.2}"), self.lost_time(later)))
    }

    pub fn race(self, race: Race) -> String {
        let gap = |lead: i64| self.millis(lead.unsigned_abs());
        let standing = match (race.own == race.three_bv, race.lead) {
            (_, None) => self.race_past(),
            (_, Some(0)) => self.race_level(),
            (true, Some(lead @ 1..)) => self.race_won(gap(lead)),
            (true, Some(lead)) => self.race_lost(gap(lead)),
            (false, Some(lead @ 1..)) => self.race_ahead(gap(lead)),
            (false, Some(lead)) => self.race_behind(gap(lead)),
        };
        format!("{} {standing}", self.race_cleared(race.own, race.ghost, race.three_bv))
    }

    pub fn practice(self, practice: Practice) -> String {
        match practice {
            Practice::Missed(rung) => self.practise_missed(self.rung(rung)),
            Practice::Pattern { rung, seconds } => {
                self.practise_pattern(self.rung(rung), self.lost_time(seconds))
            }
            Practice::IdleClicks(waste) => self.practise_idle(waste.clicks, self.lost_time(waste.seconds)),
            Practice::SpareFlags(waste) => self.practise_flags(waste.clicks, self.lost_time(waste.seconds)),
            Practice::Chords(waste) => self.practise_chords(waste.clicks, self.lost_time(waste.seconds)),
            Practice::Reading => self.practise_reading(),
        }
    }
}

messages! {
    key_time_page() "time and clicks" "시간 분석";
    key_board() "board" "판 보기";
    time_title() "Time" "시간";
    time_thinking() "Thinking" "생각";
    time_travelling() "Travelling" "이동";
    time_idle() "Idle clicks" "헛클릭";
    clicks_title() "Clicks" "클릭";
    clicks_zini() "Short way (ZiNi)" "짧은 길(ZiNi)";
    clicks_all() "Made" "실제 클릭";
    waste_idle() "Idle clicks" "헛클릭";
    waste_flags() "Unused flags" "안 쓴 깃발";
    waste_chords() "Chords would save" "주변 열기로 절약";
    costs_title() "Lost at patterns" "패턴에서 잃은 시간";
    cost_guesses() "Uncertain moves" "확실하지 않은 수";
    no_costs() "No move took more than one number." "숫자 하나로 풀리지 않는 수가 없었습니다.";
    pace_title(length) "Pace: 3BV/s in each {length}" "속도: {length}마다의 3BV/s";
    hesitated(time, usual) "A hesitation: {time}, where a click takes you {usual}." "망설임: 보통 {usual} 걸리는 클릭에 {time}가 걸렸습니다.";
    seen_single() "It took no pattern, only one number at a time." "패턴 없이 숫자를 하나씩 보면 알 수 있는 칸이었습니다.";
    seen_pattern(name) "There was a {name} to see." "{name} 패턴이 있었습니다.";
    seen_reduced(name) "Less its known mines, there was a {name} to see." "아는 지뢰를 빼고 보면 {name} 패턴이었습니다.";
    seen_pair() "Two numbers together settled this square." "두 숫자를 비교하면 알 수 있는 칸이었습니다.";
    seen_chain() "It took a chain of numbers." "여러 숫자를 따라가야 하는 칸이었습니다.";
    seen_count() "It took the count of mines." "남은 지뢰 수를 따져야 하는 칸이었습니다.";
    click_idle() "This click did nothing." "아무 일도 하지 않은 클릭입니다.";
    click_spare_flag() "No chord used this flag." "주변 열기에 쓰이지 않은 깃발입니다.";
    click_missed_chord(row, column, squares, clicks) "A chord on {row},{column} opens {squares} squares that you clicked one by one. Its clicks, with flags: {clicks}." "하나씩 연 {squares}칸을 {row},{column} 칸의 주변 열기로는 깃발까지 {clicks}번 클릭으로 열 수 있었습니다.";
    habits_title() "What costs you time" "시간을 잃는 곳";
    habits_games(games, time) "Games: {games}, {time} in all" "{games}판, 모두 {time}";
    habits_of_own_games() "What costs me time, over my last games" "최근 게임에서 시간을 잃는 곳";
    habits_of_folder() "What costs time in a folder of replays" "리플레이 폴더에서 시간을 잃는 곳";
    pick_in_folder() "Choose any replay of the folder" "폴더 안의 리플레이를 아무거나 고르세요";
    column_count() "count" "횟수";
    column_lost() "lost" "잃은 시간";
    column_trend() "each, earlier to lately" "한 번에 (이전과 최근)";
    trend_steady() "steady" "비슷함";
    trend_faster() "faster" "빨라짐";
    trend_slower() "slower" "느려짐";
    trend_figures(way, earlier, later) "{earlier} to {later}, {way}" "{earlier}에서 {later}, {way}";
    no_own_games() "There is no game to go by yet: finish some on new boards." "아직 살펴볼 게임이 없습니다. 새 판을 몇 번 끝내 보세요.";
    no_replays() "That folder has no AVF, RMV, EVF or RAWVF replay that can be read." "그 폴더에는 읽을 수 있는 AVF, RMV, EVF, RAWVF 리플레이가 없습니다.";
    too_many_replays(most) "It has more than {most} replays: move some to another folder." "리플레이가 {most}개를 넘습니다. 일부를 다른 폴더로 옮기세요.";
    replays_unread(count, first) "Files left out: {count}. {first}" "읽지 못한 파일 {count}개. {first}";
    key_habits() "all my games" "내 게임 전체";
    key_other_player() "other players" "다른 사람";
    about_habits() "A pattern's lost time is what its moves took beyond your moves by one number. The trend compares the earlier half of the games with the later." "패턴에서 잃은 시간은 숫자 하나로 풀리는 수보다 더 걸린 시간입니다. 추세는 게임을 앞뒤 절반으로 나누어 비교합니다.";
    race_title() "race" "고스트 경주";
    race_begin(row, column) "The ghost began at {row},{column}. It starts with your first click." "고스트는 {row},{column} 칸에서 시작했습니다. 첫 칸을 열면 함께 출발합니다.";
    race_cleared(own, ghost, all) "You {own}, ghost {ghost}, of {all} 3BV." "3BV {all} 중 나 {own}, 고스트 {ghost}.";
    race_ahead(time) "{time} ahead." "{time} 앞섭니다.";
    race_behind(time) "{time} behind." "{time} 뒤집니다.";
    race_level() "Level." "나란합니다.";
    race_past() "You are past where it stopped." "고스트가 멈춘 곳을 지났습니다.";
    race_won(time) "You beat it by {time}." "{time} 차이로 이겼습니다.";
    race_lost(time) "It beat you by {time}." "{time} 차이로 졌습니다.";
    key_race() "race" "고스트와 경주";
    drill_command(names) "To drill against the clock: bingosweeper mines drill --pattern {names} --plain" "시간을 재며 연습하려면: bingosweeper mines drill --pattern {names} --plain";
    practise_missed(pattern) "To practise: {pattern}. Missing it lost this game." "연습할 것: {pattern}. 이것을 놓쳐서 졌습니다.";
    practise_pattern(pattern, time) "To practise: {pattern}. It cost you {time}." "연습할 것: {pattern}. 여기서 {time}를 잃었습니다.";
    practise_idle(count, time) "To practise: fewer idle clicks. Those that did nothing ({count}) took {time}." "연습할 것: 필요한 곳만 클릭하기. 헛클릭 {count}번에 {time}를 썼습니다.";
    practise_flags(count, time) "To practise: flagging only for a chord. Unused flags ({count}) took {time}." "연습할 것: 주변 열기에 쓸 깃발만 꽂기. 쓰지 않은 깃발 {count}개에 {time}를 썼습니다.";
    practise_chords(count, time) "To practise: chords. The clicks that they save ({count}) took about {time}." "연습할 것: 주변 열기. 클릭 {count}번, 약 {time}를 아낄 수 있었습니다.";
    practise_reading() "To practise: reading single numbers sooner. Nothing else stands out." "연습할 것: 숫자 하나를 더 빨리 읽기. 눈에 띄게 느린 패턴이나 낭비는 없습니다.";
}
