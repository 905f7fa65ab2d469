use super::*;

#[test]
fn refusals_name_the_cause() {
    let cases: [(&[u8], &str); 12] = [
        (b" \n", "empty"),
        (b"{\"a\":{}}", "holds no words"),
        (b"apple\npear\nriver\nlake\n", "no meanings"),
        (b"take off\ngive up\n", "no meanings"),
        (b"1,apple\n2,pear\n", "no meanings"),
        (b"apple,??\npear,?\n", "CSV UTF-8"),
        (b"%PDF-1.7", "PDF"),
        (b"HWP Document File V3.00", "HWP"),
        (&zipped(&[("photo.jpg", b"")]), "ZIP"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0", "not text"),
        (b"[{\"a\":\n]", "line 2"),
        (&"a\n".repeat(MAX_ROWS + 1).into_bytes(), "1000000 rows"),
    ];
    for (bytes, cause) in cases {
        let message =
            crate::language::Language::En.import_error(&read(bytes, &Options::default()).unwrap_err());
        assert!(message.contains(cause), "{message} lacks {cause}");
    }
    assert!(matches!(open(Path::new("."), &Options::default()), Err(Error::Folder)));
    assert!(matches!(
        read(&zipped(&[("xl/workbook.xml", &vec![b' '; MAX_BYTES + 1])]), &Options::default()),
        Err(Error::TooLarge)
    ));
}

#[test]
fn a_far_off_cell_costs_nothing() {
    let words = vec![("apple".to_owned(), "사과".to_owned())];
    let far = cells(&words).into_iter().chain([("XFD1048576".into(), "x".into())]).collect();
    assert_eq!(flat(xlsx(&[("S", far)]), &Options::default()), "apple=사과");
    let gap = r#"<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#;
    let far = r#"<table:table-row><table:table-cell table:number-columns-repeated="16000"/><table:table-cell><text:p>x</text:p></table:table-cell></table:table-row>"#;
    assert_eq!(flat(ods(&words, &format!("{gap}{far}")), &Options::default()), "apple=사과");
}

#[test]
fn aliases_cannot_swell_yaml_past_the_limit() {
    let level = |n: usize| format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9));
    let text = format!("a0: &a0 {}\n{}", "x".repeat(1000), (1..12).map(level).collect::<String>());
    assert!(matches!(read(text.as_bytes(), &Options::default()), Err(Error::TooLarge)));
}
