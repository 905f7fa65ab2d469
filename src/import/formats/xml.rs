//! The text and attributes of XML. Prefixes are the writer's choice, so names are local ones.

use quick_xml::Reader;
use quick_xml::escape::{resolve_predefined_entity, unescape};
use quick_xml::events::{BytesStart, Event};

use crate::import::error::Error;

pub(super) fn name<'a>(tag: &'a BytesStart) -> &'a str {
    tag.local_name().into_inner()
}

pub(super) fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut all = tag.attributes();
    let found = all.with_checks(false).flatten().find(|found| found.key.local_name().into_inner() == name)?;
    Some(unescape(&found.value).ok()?.into_owned())
}

pub(super) fn push_text(text: &mut String, event: &Event) {
    match event {
        Event::Text(part) => text.push_str(&part.xml10_content()),
        Event::CData(part) => text.push_str(&part.xml10_content()),
        Event::GeneralRef(name) => {
            text.extend(name.resolve_char_ref().ok().flatten());
            text.extend(resolve_predefined_entity(name));
        }
        _ => {}
    }
}

/// Visits each element as it opens.
pub(super) fn each_tag(xml: &str, mut visit: impl FnMut(&BytesStart)) -> Result<(), Error> {
    let mut reader = Reader::from_str(xml);
    loop {
        match reader.read_event().map_err(Error::damaged)? {
            Event::Start(tag) | Event::Empty(tag) => visit(&tag),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
