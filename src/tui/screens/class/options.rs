//! The teacher's choices in a lesson.

use crate::class::{Code, Kind};
use crate::language::Language;
use crate::session::class::{CARD_SIZES, Command, SECONDS, SHORT_TEST, TeacherStage, TeacherView};
use crate::tui::shell::env::Env;
use crate::tui::widgets::menu::Menu;
use crate::tui::widgets::prompt::Prompt;
use crate::tui::widgets::screen::{Flow, Reply};
use crate::vocabulary::fold;

/// For a command that is right at any turn. Its popup closes if it is taken.
pub(super) fn send(code: &Code, command: Command, env: &Env) -> Reply {
    match env.with_class(code, |class| class.apply_now(command)) {
        Ok(()) => Reply::Accepted(Flow::Close),
        Err(error) => Reply::Refused(env.lang().session_error(&error)),
    }
}

/// The same from a menu.
pub(super) fn send_and_close(code: &Code, command: Command, env: &mut Env) -> Flow {
    if let Reply::Refused(message) = send(code, command, env) {
        env.notify(message);
    }
    Flow::Close
}

pub(super) fn menu(view: &TeacherView, lang: Language) -> Menu {
    let (rules, code) = (view.rules, view.code.clone());
    let switch =
        |label: String, is_on: bool| format!("{label}: {}", if is_on { lang.on() } else { lang.off() });
    let mut entries = vec![
        (
            format!("{}: {}", lang.time_for_a_call(), lang.time_for_call(rules.seconds)),
            Command::Seconds(None),
        ),
        (switch(lang.pupils_call(), rules.is_in_turn), Command::InTurn(!rules.is_in_turn)),
        (switch(lang.goes_on_alone(), rules.is_automatic), Command::Automatic(!rules.is_automatic)),
    ];
    if let (TeacherStage::Lobby(_), Kind::Bingo { size: dealt, .. }) = (&view.stage, view.heading.kind) {
        entries.push((lang.ask_for(view.heading.direction.opposite()), Command::Swap));
        let others = CARD_SIZES.filter(|&size| size != dealt);
        entries.extend(others.map(|size| (lang.card_size(size), Command::Size(size))));
    }
    entries.extend([
        (lang.deal_new_game(), Command::NewGame),
        (lang.give_test(SHORT_TEST), Command::Test(SHORT_TEST)),
        (lang.give_whole_test(), Command::Test(usize::MAX)),
    ]);
    let (labels, commands): (Vec<String>, Vec<Command>) = entries.into_iter().unzip();
    let message = if view.is_under_way() { lang.new_lesson_ends_this() } else { view.heading.title.clone() };
    Menu::new(lang.lesson_options(), message, labels, move |place, env| match &commands[place] {
        Command::Seconds(_) => Flow::open_instead(ask_seconds(code.clone(), lang)),
        command => send_and_close(&code, command.clone(), env),
    })
}

fn ask_seconds(code: Code, lang: Language) -> Prompt {
    let how = lang.ask_seconds(SECONDS.start(), SECONDS.end());
    let submit = {
        let how = how.clone();
        move |entry: &str, env: &mut Env| match fold(entry).parse() {
            Ok(seconds) if SECONDS.contains(&seconds) => send(&code, Command::Seconds(Some(seconds)), env),
            _ if entry.trim().is_empty() => send(&code, Command::Seconds(None), env),
            _ => Reply::Refused(how.clone()),
        }
    };
    Prompt::new(lang.time_for_a_call(), how, submit).taking_nothing()
}
