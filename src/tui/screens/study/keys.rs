//! The keys of each stage of a day of study, the most useful first.

use crossterm::event::KeyCode::{self, Char, F};

use crate::grid::Offset;
use crate::language::Language;
use crate::session::study::{self, Asked, Sieve, Stage, Summary, View};
use crate::tui::shell::keys::Command;

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Submit,
    Choose(usize),
    Next,
    KnowIt,
    Lighten,
    Sieve(bool),
    Move(Offset),
    Hint,
    Overrule,
    Suspend,
    AcceptForGood,
    Judge(bool),
    Review,
    Undo,
    Note,
    Keep,
    More,
    StudyMissed,
    Progress,
    Sound,
    SayAgain,
}

pub(super) fn commands(
    view: &View,
    is_typing: bool,
    has_sound: bool,
    lang: Language,
) -> Vec<Command<Action>> {
    let is_done = matches!(view.stage, Stage::Done(_));
    let mut commands = of_stage(view, is_typing, lang);
    commands.splice(1..1, of_claim(view, lang));
    if view.feedback.as_ref().is_some_and(|feedback| feedback.can_suspend) && !is_done {
        commands.push(Command::new(&[F(7)], Action::Suspend, lang.key_suspend()));
    }
    commands.extend(view.sieve.map(|sieve| of_sieve(sieve, lang)));
    if view.note.is_some() && !is_done {
        let is_asking = matches!(view.stage, Stage::Ask(_));
        commands.push(Command::new(&[F(2)], Action::Note, lang.key_note()).in_bar(!is_asking));
    }
    commands.push(Command::close(lang.key_menu()));
    if view.can_undo {
        commands.push(Command::new(&[F(8)], Action::Undo, lang.key_take_back()));
    }
    if has_sound {
        commands.push(Command::new(&[F(5)], Action::SayAgain, lang.key_say_again()));
    }
    let sound = if has_sound { lang.key_sound_off() } else { lang.key_sound_on() };
    commands.push(Command::new(&[F(4)], Action::Sound, sound).in_bar(!is_done));
    commands
}

pub(super) fn keep(lang: Language) -> Command<Action> {
    Command::new(&[Char('k'), F(10)], Action::Keep, lang.key_keep_list())
}

fn of_stage(view: &View, is_typing: bool, lang: Language) -> Vec<Command<Action>> {
    let next = Command::new(&[KeyCode::Enter, Char(' ')], Action::Next, lang.key_next());
    match &view.stage {
        Stage::Brief(_) => {
            let lighten = Command::new(&[Char('o'), F(7)], Action::Lighten, lang.key_lighten());
            let begin = Command::new(&[KeyCode::Enter, Char(' ')], Action::Next, lang.key_begin());
            [begin].into_iter().chain(view.takes(&study::Command::Lighten).then_some(lighten)).collect()
        }
        Stage::Meet { .. } => {
            vec![next, Command::new(&[KeyCode::Tab, Char('!')], Action::KnowIt, lang.key_know_it())]
        }
        Stage::Ask(question) => of_question(question, view.is_test, is_typing, lang),
        // Enter is left out: pressed twice for an input method, it would give a verdict.
        Stage::Reveal(_) => vec![
            Command::new(&[Char('y'), Char('1'), F(3)], Action::Judge(true), lang.key_meant_it()),
            Command::new(&[Char('n'), Char('2')], Action::Judge(false), lang.key_did_not()),
        ],
        Stage::Copy { .. } => vec![Command::new(&[KeyCode::Enter], Action::Submit, lang.key_next())],
        Stage::GameOver { .. } | Stage::Compare(_) => vec![next],
        Stage::Done(summary) => of_end(view, summary, lang),
    }
}

fn of_sieve(sieve: Sieve, lang: Language) -> Command<Action> {
    match sieve {
        Sieve::On => Command::new(&[F(6)], Action::Sieve(false), lang.key_sieve_off()),
        Sieve::Off | Sieve::Offered => {
            Command::new(&[Char('s'), F(6)], Action::Sieve(true), lang.key_sieve_on()).in_bar(false)
        }
    }
}

/// They are two keys, so that pressing one twice accepts nothing for good.
fn of_claim(view: &View, lang: Language) -> Option<Command<Action>> {
    let feedback = view.feedback.as_ref()?;
    if feedback.can_overrule {
        return Some(Command::new(&[F(3)], Action::Overrule, lang.key_overrule()));
    }
    feedback
        .can_accept_for_good
        .then(|| Command::new(&[F(9)], Action::AcceptForGood, lang.key_accept_for_good()))
}

fn of_question(question: &Asked, is_test: bool, is_typing: bool, lang: Language) -> Vec<Command<Action>> {
    let mut commands = Vec::new();
    if question.choices.is_empty() || is_typing {
        commands.push(Command::new(&[KeyCode::Enter], Action::Submit, lang.key_answer()));
    } else {
        let numbers = ('1'..='9').zip(1..=question.choices.len());
        let bindings = numbers.map(|(digit, number)| (Char(digit), Action::Choose(number)));
        commands.push(Command::group(&format!("1-{}", question.choices.len()), bindings, lang.key_answer()));
    }
    commands.push(Command::group("?", [], lang.key_give_up()));
    if question.choices.is_empty() && !is_test {
        commands.push(Command::new(&[KeyCode::Tab], Action::Hint, lang.key_hint()));
    }
    if question.can_point {
        commands.push(Command::arrows(Action::Move, lang.key_other_cell(), lang));
    }
    commands.push(Command::group("Shift-Left Shift-Right", [], lang.key_caret()).in_bar(false));
    commands
}

/// Enter is left out: pressed twice for the last word, it would wipe the result away.
fn of_end(view: &View, summary: &Summary, lang: Language) -> Vec<Command<Action>> {
    let mut commands = Vec::new();
    if view.takes(&study::Command::Review { meanings_only: false }) {
        commands.push(Command::new(&[Char('r'), F(3)], Action::Review, lang.key_review_answers()));
    }
    if view.takes(&study::Command::StudyMissed) {
        commands.push(Command::new(&[Char('m'), F(6)], Action::StudyMissed, lang.key_drill()));
    }
    if view.takes(&study::Command::More) {
        commands.push(Command::new(&[Char('n'), F(7)], Action::More, lang.key_more(summary)));
    }
    commands.push(Command::new(&[Char('p'), F(2)], Action::Progress, lang.key_progress()));
    commands.extend([
        Command::arrows(Action::Move, lang.key_scroll(), lang).in_bar(false),
        Command::quit(lang).in_bar(false),
    ]);
    commands
}
