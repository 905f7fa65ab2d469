//! A text that is still to be cut into a table.

#[derive(Clone, Copy)]
pub(super) struct Text<'a> {
    pub body: &'a str,
    /// The number of its first line in the file.
    pub first_line: usize,
    /// Whether it is written in HTML, where the file says.
    pub has_html: Option<bool>,
}
