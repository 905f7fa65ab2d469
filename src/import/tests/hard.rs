use super::*;

/// Each has a column of words that nothing explains, and says so.
const WITH_UNUSED_COLUMNS: [&str; 2] = ["extra-columns.csv", "quoted-semicolons.csv"];

/// The entries as the expected files have them, each cut to the fields that its line gives.
fn lines(list: &List, expected: &[Vec<&str>]) -> Vec<Vec<String>> {
    let fields = |entry: Entry| {
        [
            entry.term,
            entry.meaning,
            entry.unit.as_deref().unwrap_or("").to_owned(),
            entry.reading,
            entry.example,
        ]
    };
    let given = |(entry, line): (Entry, &Vec<&str>)| {
        let pairs = fields(entry).into_iter().zip(line);
        pairs.map(|(found, wanted)| if wanted.is_empty() { String::new() } else { found }).collect()
    };
    list.words.entries(Direction::Forward).into_iter().zip(expected).map(given).collect()
}

/// Senses may be joined either way, and a unit is known by its number and by which words share it.
fn comparable(lines: &[Vec<impl AsRef<str>>]) -> Vec<Vec<String>> {
    let field = |place: usize, text: &str| {
        let first = || lines.iter().position(|line| line.get(2).map(AsRef::as_ref) == Some(text));
        let number: String = text.chars().filter(char::is_ascii_digit).collect();
        if place == 2 {
            format!("{:?} {:?}", number.parse::<u32>(), first())
        } else {
            text.replace("; ", ", ")
        }
    };
    lines
        .iter()
        .map(|line| line.iter().enumerate().map(|(place, text)| field(place, text.as_ref())).collect())
        .collect()
}

fn fault(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_str()?;
    let list = match open(path, &Options::default()) {
        Ok(list) => list,
        Err(error) => return Some(format!("{name}: {error:?}")),
    };
    let expected = std::fs::read_to_string(path.with_extension("expected.tsv")).unwrap();
    let expected: Vec<Vec<&str>> = expected.lines().map(|line| line.split('\t').collect()).collect();
    let (found, wanted) = (comparable(&lines(&list, &expected)), comparable(&expected));
    let is_right = found == wanted
        && pairs(&list).len() == wanted.len()
        && list.doubts.is_empty() != WITH_UNUSED_COLUMNS.contains(&name);
    let difference = found.iter().zip(&wanted).find(|(found, wanted)| found != wanted);
    (!is_right).then(|| format!("{name}: {} words, {difference:?}, {:?}", pairs(&list).len(), list.doubts))
}

#[test]
fn every_hard_list_gives_its_entries() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/hard");
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let lists: Vec<_> = paths.filter(|path| !path.to_string_lossy().contains(".expected.")).collect();
    assert_eq!(lists.len(), 49);
    let faults: Vec<String> = lists.iter().filter_map(|path| fault(path)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
