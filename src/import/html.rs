//! The text of a field that is written in HTML, as Anki's are.

use std::borrow::Cow;

use html5gum::{DefaultEmitter, Token, Tokenizer};
use rustc_hash::FxHashSet;

const LINE_BREAKS: &str =
    "br div p hr li dt dd tr td th ul ol table blockquote details summary h1 h2 h3 h4 h5 h6";
const IN_LINE: &str = "a b i u s em strong span font sub sup small big mark code kbd del ins img audio source \
    ruby rb tbody thead center";
/// Their content is not shown, or stands above the line.
const UNSEEN: &str = "style script rt rp";
/// Anki's own tags, which run to the next `]`.
const ANKI_TAGS: [&str; 3] = ["[sound:", "[anki:", "[/anki:"];

fn is_among(names: &str, name: &[u8]) -> bool {
    names.split(' ').any(|known| known.as_bytes() == name)
}

fn is_known(name: &[u8]) -> bool {
    [LINE_BREAKS, IN_LINE, UNSEEN].iter().any(|names| is_among(names, name))
}

fn tokens(html: &str) -> impl Iterator<Item = Token> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten()
}

/// The lines of a field that is known to be HTML.
pub(super) fn plain_text(html: &str) -> Cow<'_, str> {
    text_of(html, false)
}

/// The same for a field that only may be. `<sb>` and `a<b` stay as they are.
pub(super) fn without_markup(text: &str) -> Cow<'_, str> {
    if has_markup(text) { text_of(text, true) } else { text.into() }
}

fn text_of(html: &str, keeps_unknown: bool) -> Cow<'_, str> {
    if !html.contains(['<', '&', '[']) {
        return html.into();
    }
    let mut text = String::new();
    let closed: FxHashSet<_> = if keeps_unknown { end_tags(html).collect() } else { FxHashSet::default() };
    let is_closed = |name: &[u8]| closed.contains(name);
    let mut is_unseen = false;
    for token in tokens(&without_anki_tags(html)) {
        match token {
            Token::StartTag(tag) if is_among(UNSEEN, &tag.name) => is_unseen = true,
            Token::EndTag(tag) if is_among(UNSEEN, &tag.name) || &tag.name[..] == b"ruby" => {
                is_unseen = false
            }
            Token::StartTag(tag) if is_among(LINE_BREAKS, &tag.name) => text.push('\n'),
            Token::EndTag(tag) if is_among(LINE_BREAKS, &tag.name) => text.push('\n'),
            Token::StartTag(tag) if keeps_unknown && !is_known(&tag.name) && !is_closed(&tag.name) => {
                text += &format!("<{}>", String::from_utf8_lossy(&tag.name));
            }
            Token::String(part) if !is_unseen => text += &String::from_utf8_lossy(&part),
            _ => {}
        }
    }
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n").into()
}

/// A tag of any name is markup if it is closed again.
fn end_tags(html: &str) -> impl Iterator<Item = Vec<u8>> {
    tokens(html).filter_map(|token| match token {
        Token::EndTag(tag) => Some(tag.name.to_vec()),
        _ => None,
    })
}

pub(super) fn without_anki_tags(field: &str) -> Cow<'_, str> {
    if !has_anki_tag(field) {
        return field.into();
    }
    let before_tag =
        |part| ANKI_TAGS.iter().find_map(|tag| str::split_once(part, tag)).map_or(part, |cut| cut.0);
    field.split_inclusive(']').map(before_tag).collect::<String>().into()
}

fn has_anki_tag(text: &str) -> bool {
    text.contains('[') && ANKI_TAGS.iter().any(|tag| text.contains(tag))
}

fn has_tag(text: &str, is_wanted: impl Fn(&[u8]) -> bool) -> bool {
    text.contains('<')
        && tokens(text).any(|token| match token {
            Token::StartTag(tag) => is_wanted(&tag.name),
            Token::EndTag(tag) => is_wanted(&tag.name),
            _ => false,
        })
}

/// Browsers also take `&not` with no semicolon, which in a list is more likely two words.
fn has_entity(text: &str) -> bool {
    let is_entity = |name: &str| {
        let entity = format!("&{name};");
        name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'#')
            && !plain_text(&entity).ends_with(';')
    };
    text.split('&').skip(1).filter_map(|after| after.split_once(';')).any(|(name, _)| is_entity(name))
}

pub(super) fn has_markup(text: &str) -> bool {
    has_tag(text, is_known)
        || (text.contains("</") && end_tags(text).next().is_some())
        || has_entity(text)
        || has_anki_tag(text)
}

/// Whether one field shows that its file is written in HTML. People type `<b>` as a word, and `<br>` by itself
/// may be one, but none types a line break or an entity inside a word.
pub(super) fn betrays_markup(text: &str) -> bool {
    let is_inside_text =
        || !text.starts_with(['<', '&']) || !plain_text(text).trim_matches(['<', '>', '&']).is_empty();
    has_anki_tag(text)
        || ((has_tag(text, |name| is_among(LINE_BREAKS, name)) || has_entity(text)) && is_inside_text())
}
