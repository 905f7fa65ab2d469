//! The server: what it says at the computer, and why it refuses a request.

use super::messages::messages;
use crate::language::Language;
use crate::session::shelf::ListError;
use crate::session::{self, Source};

impl Language {
    /// It names no path, and no flag or key of the terminal.
    pub fn error_for_phone(self, error: &session::Error) -> String {
        match error {
            session::Error::Store(error) => self.computer_cannot_read(self.failure(&error.cause)),
            session::Error::List(error) => self.list_error_for_phone(error),
            session::Error::NothingToStudy => self.tick_something(),
            error => self.session_error(error),
        }
    }

    pub fn list_error_for_phone(self, ListError { path, cause }: &ListError) -> String {
        self.mend_at_computer(self.source(&Source::File(path.clone())), self.import_error(cause))
    }
}

messages! {
    no_network() "This computer is on no network, so no phone can reach it. Connect it to the phone's Wi-Fi or hotspot." "이 컴퓨터가 네트워크에 연결되어 있지 않아 휴대폰에서 접속할 수 없습니다. 휴대폰과 같은 와이파이나 핫스팟에 연결하세요.";
    port_in_use(port) "Port {port} is in use, perhaps by another bingosweeper. Stop that program, or give --port another number." "{port}번 포트를 이미 쓰고 있습니다. 다른 bingosweeper일 수도 있습니다. 그 프로그램을 끝내거나 --port에 다른 번호를 적으세요.";
    cannot_listen(port, cause) "Cannot listen on port {port}: {cause}. Give --port a number above 1023." "{port}번 포트를 열 수 없습니다: {cause}. --port에 1024 이상의 번호를 적으세요.";
    key_is_damaged(path) "The key in {path} is damaged. `bingosweeper serve --new-key` makes another." "{path}의 키가 손상되었습니다. `bingosweeper serve --new-key`로 새로 만드세요.";
    cannot_keep_key(path, cause) "Cannot keep the key in {path}: {cause}. BINGOSWEEPER_DATA_DIR sets another folder." "{path}에 키를 보관할 수 없습니다: {cause}. BINGOSWEEPER_DATA_DIR로 다른 폴더를 지정할 수 있습니다.";
    key_is_replaced() "The key is replaced. Old links no longer work: scan the new code on each phone." "키를 바꿨습니다. 이전 링크는 더 이상 열리지 않으니 휴대폰마다 새 코드를 스캔하세요.";
    url_form() "give the address as a browser shows it, as in https://words.example.org" "https://words.example.org처럼 브라우저에 보이는 주소를 적으세요";
    serve_needs_a_file() "serve reads its list again every day, so give --words a file, and no pipe" "serve는 단어장을 날마다 다시 읽습니다. --words에 파이프가 아닌 파일을 지정하세요";
    open_this_link(link) "Open {link}" "이 주소를 여세요: {link}";
    serving_at(url) "Serving at {url}. Its key is left out here: `serve` in a terminal shows it, and so does --plain." "{url}에서 실행 중입니다. 키는 여기에 적지 않습니다. 터미널에서 `serve`를 실행하거나 --plain을 붙이면 보입니다.";
    only_this_computer() "Only this computer can open it; --lan lets a phone in." "이 컴퓨터에서만 열 수 있습니다. 휴대폰에서 열려면 --lan을 붙이세요.";
    plain_http() "This is plain HTTP: others on this network can read it, key and all." "암호화되지 않은 HTTP입니다. 같은 네트워크의 다른 사람이 키와 내용을 볼 수 있습니다.";
    ctrl_c_stops() "The computer must stay on. Ctrl-C stops the server." "컴퓨터가 켜져 있어야 합니다. Ctrl-C를 누르면 서버를 멈춥니다.";
    bad_command(cause) "Send JSON with turn, do, and text where it is needed: {cause}" "turn과 do, 필요하면 text가 담긴 JSON을 보내세요: {cause}";
    bad_join(cause) "Send JSON with code and name: {cause}" "code와 name이 담긴 JSON을 보내세요: {cause}";
    wrong_key_or_code() "That key or code is not right. Scan the QR code on the computer." "키나 코드가 맞지 않습니다. 컴퓨터에 나온 QR 코드를 스캔하세요.";
    pupils_open(link) "Pupils open {link}" "학생용 주소: {link}";
    teacher_opens(link) "The teacher opens {link}" "선생님용 주소: {link}";
    bad_text() "this command needs another text, or a pupil" "이 명령에 맞는 text나 pupil이 없습니다";
    wrong_key() "This needs the key. Scan the QR code that bingosweeper shows on the computer." "키가 필요합니다. 컴퓨터의 bingosweeper에 나온 QR 코드를 스캔하세요.";
    foreign_host() "The server does not go by this name. Use the address that it shows, or start it with --url." "이 이름으로는 접속할 수 없습니다. 서버가 보여 주는 주소를 쓰거나 --url을 붙여 실행하세요.";
    foreign_origin() "Only the server's own page may ask this. Behind a proxy, start it with --url." "서버가 보낸 페이지에서만 요청할 수 있습니다. 프록시를 쓴다면 --url을 붙여 실행하세요.";
    no_such_route() "There is nothing at this address." "없는 주소입니다.";
    request_too_slow(seconds) "A request has {seconds} seconds to arrive." "요청은 {seconds}초 안에 도착해야 합니다.";
    request_too_large(kilobytes) "That is too long: a command has {kilobytes} KB at most." "너무 깁니다. 명령은 {kilobytes} KB까지 보낼 수 있습니다.";
    out_of_place() "That cannot be done at this stage." "지금 단계에서는 할 수 없습니다.";
    server_is_busy() "The server cannot take this now. Try again in a moment." "지금은 서버가 요청을 받을 수 없습니다. 잠시 뒤에 다시 시도하세요.";
    computer_cannot_save(cause) "The computer cannot save ({cause}). This goes on once it can." "컴퓨터에 저장할 수 없습니다({cause}). 저장되면 바로 이어집니다.";
    computer_cannot_read(cause) "The computer cannot read your progress ({cause}). Open bingosweeper there." "컴퓨터에서 학습 기록을 읽을 수 없습니다({cause}). 컴퓨터에서 bingosweeper를 열어 보세요.";
    mend_at_computer(list, cause) "{list}: {cause}. Mend it on the computer." "{list}: {cause}. 컴퓨터에서 확인하세요.";
    tick_something() "There are no words to study. Tick a list or a unit first." "공부할 단어가 없습니다. 먼저 단어장이나 단원을 고르세요.";
    on_a_phone() "On a phone" "휴대폰에서";
    key_phone() "phone" "휴대폰";
    is_serving() "running" "실행 중";
    explain_phone() "Study on your phone, with the same plan and the same record. It scans a QR code, and this computer stays on." "휴대폰으로 QR 코드를 스캔하면 같은 계획, 같은 기록으로 공부할 수 있습니다. 이 컴퓨터는 켜 두어야 합니다.";
    link_is_for_this_computer() "The link below opens your study in a browser, on this computer only." "아래 링크는 이 컴퓨터의 브라우저에서만 열립니다.";
    enter_lets_phones_in() "Press Enter to let phones on this network in, and to see the QR code." "Enter를 누르면 같은 네트워크의 휴대폰이 접속할 수 있게 하고 QR 코드를 보여 줍니다.";
    scan_this() "Scan this with the phone's camera. Whoever has it can study as you." "휴대폰 카메라로 스캔하세요. 이 코드가 있으면 누구나 내 기록으로 공부할 수 있습니다.";
    no_room_for_code() "Enlarge the terminal to see the QR code, or open the link below." "터미널을 키우면 QR 코드가 보입니다. 아래 링크를 열어도 됩니다.";
    keep_it_running() "The computer must stay on, with this program open. Esc leaves the server running." "컴퓨터와 이 프로그램을 켜 두어야 합니다. Esc로 나가도 서버는 계속 실행됩니다.";
    if_nothing_opens() "Nothing opens? Put the phone on the same Wi-Fi, and let this program through the firewall. If the Wi-Fi keeps devices apart, join the phone's hotspot." "열리지 않나요? 휴대폰을 같은 와이파이에 연결하고 방화벽에서 이 프로그램을 허용하세요. 기기끼리 막힌 와이파이라면 휴대폰 핫스팟을 쓰세요.";
    phone_has_come() "✓ Connected. Add the page to the phone's home screen for tomorrow." "✓ 연결되었습니다. 내일도 쓰려면 휴대폰 홈 화면에 추가하세요.";
    press_again_for_new_key() "Press that again to replace the key. Every phone then has to scan the new code." "한 번 더 누르면 키를 바꿉니다. 모든 휴대폰에서 새 코드를 스캔해야 합니다.";
    about_phone_screen() "The phone is another screen for your study: it keeps nothing, and each answer is saved on this computer. The code holds a key, which stays the same until you replace it. Lists are added here, on the shelf." "휴대폰은 화면 역할만 하고, 답은 모두 이 컴퓨터에 저장됩니다. 코드에는 키가 들어 있으며, 직접 바꾸기 전에는 그대로입니다. 단어장은 이 컴퓨터의 책장에서 추가합니다.";
    key_let_phones_in() "let phones in" "휴대폰 접속 허용";
    key_this_computer() "this computer only" "이 컴퓨터에서만";
    key_other_address() "other address" "다른 주소";
    key_stop_serving() "stop" "서버 끄기";
    key_new_key() "new key" "키 바꾸기";
}
