use super::*;

/// The listings of a record, as lists are studied one after another.
#[derive(Default)]
struct Record(Vec<Listing>);

impl Record {
    /// `words` is like `bank=은행|bat=박쥐`.
    fn study(&mut self, list: i64, words: &str) -> Identities {
        let entry =
            |word: &str| word.split_once('=').map(|(term, meaning)| Entry::new(term, meaning)).unwrap();
        let identities =
            identify(ListId(list), &words.split('|').map(entry).collect::<Vec<_>>(), &self.0, &[]);
        self.0.extend(identities.changes.iter().cloned());
        identities
    }
}

/// For each word of `second`, the place in `first` of the word whose progress it has, or `-`.
fn origins(first: &str, second_list: i64, second: &str) -> String {
    let mut record = Record::default();
    let before = record.study(1, first).ids;
    let after = record.study(second_list, second).ids;
    let again = record.study(second_list, second);
    assert!(again.ids == after && again.changes.is_empty() && again.joins.is_empty());
    let place =
        |id| before.iter().position(|other| other == id).map_or("-".into(), |place| place.to_string());
    after.iter().map(place).collect()
}

fn edited(before: &str, after: &str) -> String {
    origins(before, 1, after)
}

fn shared(first: &str, second: &str) -> String {
    origins(first, 2, second)
}

const SPANISH: &str = "dog=perro|cat=gato|house=casa|egg=huevo|bed=cama|red=rojo|milk=leche";

#[test]
fn two_lists_share_a_term_with_a_sense_in_common() {
    assert_eq!(shared("bank=은행|gift=선물|bat=박쥐", "bank=둑|Gift=독|Bat=방망이, 박쥐"), "--2");
    assert_eq!(shared("no=아니요|and=그리고", "no, thanks=아니요|and/or=그리고"), "--");
    assert_eq!(shared("miss=놓치다", "Miss=양, 놓치다|miss=놓치다"), "-0");
}

#[test]
fn lists_in_two_languages_share_not_even_the_words_that_look_alike() {
    assert_eq!(shared(SPANISH, "dog=cão|house=casa|egg=ovo|red=vermelho|milk=leite"), "-----");
    assert_eq!(shared(SPANISH, "dog=perro|house=casa, hogar|egg=huevo|red=colorado|milk=leche"), "023-6");
}

#[test]
fn a_word_with_two_senses_does_not_join_the_words_that_have_one_each() {
    for order in [[0, 1, 2], [0, 2, 1], [2, 0, 1], [2, 1, 0]] {
        let lists = ["bank=은행", "bank=둑", "bank=은행, 둑"];
        let mut record = Record::default();
        let mut ids = [EntryId::default(); 3];
        for list in order.into_iter().chain(order) {
            let identities = record.study(list as i64, lists[list]);
            assert!(identities.joins.is_empty());
            ids[list] = identities.ids[0];
        }
        assert!(ids[0] != ids[1] && ids[..2].contains(&ids[2]), "{order:?}");
    }
}

#[test]
fn a_word_that_two_devices_each_began_is_joined() {
    let (mut laptop, mut desktop) = (Record::default(), Record::default());
    let mut ids = [laptop.study(1, "bank=은행").ids[0], desktop.study(2, "bank=은행, 금고").ids[0]];
    ids.sort();
    laptop.0.extend(desktop.0);
    assert_eq!(laptop.study(1, "bank=은행").joins[&ids[1]], [ids[0]]);
}

#[test]
fn an_edit_keeps_the_progress_while_the_term_or_the_meaning_stays() {
    assert_eq!(edited("recieve=받다|cat=개|sun=해", "get=받다|receive=받다|cat=고양이|moon=달"), "-01-");
    assert_eq!(edited("US=미국|us=우리를", "us=미국인 우리|US=합중국"), "10");
    assert_eq!(edited("cat=개|dog=고양이", "cat=고양이|dog=개"), "01");
    assert_eq!(edited(SPANISH, &format!("the {}", SPANISH.replace('|', "|the "))), "0123456");
    assert_eq!(edited(SPANISH, "dog=개|cat=고양이|house=집|egg=달걀|bed=침대"), "01234");
}

#[test]
fn a_synonym_does_not_get_the_progress_of_a_word_that_was_deleted() {
    assert_eq!(edited("big=큰|large=큰|sun=해", "large=큰|sun=해"), "12");
    let mut record = Record::default();
    let big = record.study(1, "big=큰|sun=해").ids[0];
    record.study(1, "sun=해");
    assert_ne!(record.study(1, "large=큰|sun=해").ids[0], big);
    assert_eq!(record.study(1, "big=큰|large=큰|sun=해").ids[0], big);
}

#[test]
fn a_term_that_comes_back_beside_its_correction_is_a_word_of_its_own() {
    let mut record = Record::default();
    let first = record.study(1, "big=큰").ids[0];
    record.study(1, "large=큰");
    let ids = record.study(1, "big=큰|large=큰").ids;
    assert!(ids[0] != first && ids[1] == first);
}

#[test]
fn another_list_that_is_saved_under_the_same_name_is_no_edit() {
    assert_eq!(
        edited("big=큰|bank=은행|a=가|b=나|c=다|d=라|e=마", "large=큰|bank=둑|e=마, 바|f=사|g=아|h=자|i=차"),
        "--6----"
    );
    assert_eq!(
        edited(SPANISH, "dog=Hund|cat=Katze|house=Haus|egg=Ei|bed=Bett|red=rot|milk=Milch"),
        "-------"
    );
}

#[test]
fn old_progress_is_joined_to_its_word() {
    let identities =
        identify(ListId(1), &[Entry::new("a", "가"), Entry::new("b", "나")], &[], &[(1, EntryId(-5))]);
    assert_eq!(identities.joins.into_iter().collect::<Vec<_>>(), [(identities.ids[1], vec![EntryId(-5)])]);
}

#[test]
fn a_shared_word_that_is_edited_into_another_takes_its_progress_along_and_shares_no_more() {
    for edited in ["bank=둑", "safe=은행"] {
        let mut record = Record::default();
        let shared = record.study(1, "bank=은행").ids[0];
        record.study(2, "bank=은행");
        let Identities { ids, forks, .. } = record.study(2, edited);
        assert!(ids[0] != shared && forks[&ids[0]] == shared);
        assert_eq!([record.study(1, "bank=은행").ids[0], record.study(2, edited).ids[0]], [shared, ids[0]]);
    }
}
