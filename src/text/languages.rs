//! The languages of a list.

use super::messages::messages;
use crate::language::Language;
use crate::session::shelf::LanguageChoice;
use crate::vocabulary::LanguageTag;

const NAMES: [[&str; 3]; 27] = [
    ["ar", "Arabic", "아랍어"],
    ["bg", "Bulgarian", "불가리아어"],
    ["cs", "Czech", "체코어"],
    ["de", "German", "독일어"],
    ["el", "Greek", "그리스어"],
    ["en", "English", "영어"],
    ["es", "Spanish", "스페인어"],
    ["fa", "Persian", "페르시아어"],
    ["fi", "Finnish", "핀란드어"],
    ["fr", "French", "프랑스어"],
    ["he", "Hebrew", "히브리어"],
    ["hi", "Hindi", "힌디어"],
    ["id", "Indonesian", "인도네시아어"],
    ["it", "Italian", "이탈리아어"],
    ["ja", "Japanese", "일본어"],
    ["ko", "Korean", "한국어"],
    ["la", "Latin", "라틴어"],
    ["nl", "Dutch", "네덜란드어"],
    ["pl", "Polish", "폴란드어"],
    ["pt", "Portuguese", "포르투갈어"],
    ["ru", "Russian", "러시아어"],
    ["sv", "Swedish", "스웨덴어"],
    ["th", "Thai", "태국어"],
    ["tr", "Turkish", "튀르키예어"],
    ["uk", "Ukrainian", "우크라이나어"],
    ["vi", "Vietnamese", "베트남어"],
    ["zh", "Chinese", "중국어"],
];

/// A language by its name in English or Korean, or by its tag.
pub(crate) fn language_named(entry: &str) -> Option<LanguageTag> {
    let named = NAMES.iter().find(|names| names.iter().any(|name| name.eq_ignore_ascii_case(entry.trim())));
    named.map(|names| LanguageTag::of(names[0])).or_else(|| LanguageTag::parse(entry))
}

impl Language {
    /// A language with no name here goes by its tag.
    pub fn name_of(self, tag: &LanguageTag) -> String {
        let Some([_, english, korean]) = NAMES.iter().find(|names| names[0] == tag.code()) else {
            return tag.to_string();
        };
        if self == Self::En { english.to_string() } else { korean.to_string() }
    }

    pub fn language_choice(self, choice: &LanguageChoice) -> String {
        let name = choice.language.as_ref().map_or_else(|| self.unknown_language(), |tag| self.name_of(tag));
        format!("{name} ({}…)", choice.samples.join(", "))
    }

    /// For the command line, which cannot ask. `choices` has the likeliest first.
    pub fn how_to_choose_language(self, choices: &[LanguageChoice; 2]) -> String {
        let term = choices.iter().find(|choice| choice.is_term).unwrap_or(&choices[0]);
        let tag = choices[0].language.as_ref().map_or_else(|| "LANG".to_owned(), LanguageTag::to_string);
        self.learning_note(self.language_choice(term), self.language_choice(&choices[0]), tag)
    }
}

messages! {
    unknown_language() "another language" "다른 언어";
    learning_note(term, likeliest, tag) "the terms are in {term}. --learning says which language you are learning: for {likeliest}, give --learning {tag}" "단어 쪽은 {term}입니다. 배우는 언어는 --learning으로 정합니다. {likeliest}라면 --learning {tag}";
    doubt_language(language) "The terms do not seem to be in {language}. Check --learning, or give --columns." "단어 쪽이 {language}(이)가 아닌 것 같습니다. --learning을 확인하거나 --columns를 지정하세요.";
    language_form() "give a language's tag, such as de, ja or pt-BR" "de, ja, pt-BR 같은 언어 코드를 적으세요";
    which_language() "Which language are you learning?" "어느 언어를 배우나요?";
    explain_which_language() "Its words are the ones that you learn to type, and that are spoken." "그 언어의 단어를 입력하며 익히고, 발음도 그 언어로 들려줍니다.";
    not_that_language(samples) "{samples}… is in a language not named here" "{samples}…은(는) 여기에 없는 언어입니다";
    explain_name_language(samples) "The language of {samples}…: its name, or a tag such as es." "{samples}…의 언어 이름이나 es 같은 코드를 입력하세요.";
    bad_language() "That language is not known by name. Give its tag, such as sw or pt-BR." "이름으로는 찾을 수 없는 언어입니다. sw, pt-BR 같은 코드를 입력하세요.";
    key_language() "language" "배우는 언어";
    now_learning(language) "You are learning {language}. Press Enter to keep the list as it is shown." "배우는 언어: {language}. 이대로 저장하려면 Enter를 누르세요.";
}
