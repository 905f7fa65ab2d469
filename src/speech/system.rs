//! Each system's own voice for a language.

use std::process::{Command, Stdio};

use crate::vocabulary::LanguageTag;

/// A `StreamReader` takes its bytes for UTF-8, whatever the console's code page is. A voice of the very region
/// goes first, and with none of the language it fails.
const WINDOWS_VOICE: &str = "Add-Type -AssemblyName System.Speech; \
    $word = [IO.StreamReader]::new([Console]::OpenStandardInput()).ReadToEnd(); \
    $tag = $env:BINGOSWEEPER_SPEAK_LANGUAGE; \
    $speaker = [Speech.Synthesis.SpeechSynthesizer]::new(); \
    $voice = $speaker.GetInstalledVoices() | Where-Object Enabled | ForEach-Object VoiceInfo | \
    Where-Object { $_.Culture.TwoLetterISOLanguageName -eq $tag.Split('-')[0] } | \
    Sort-Object { $_.Culture.Name -ne $tag } | Select-Object -First 1; \
    if (-not $voice) { exit 1 }; \
    $speaker.SelectVoice($voice.Name); \
    $speaker.Speak($word)";
/// macOS has many English voices that are jokes.
const PLAIN_VOICES: [&str; 3] = ["Samantha", "Alex", "Daniel"];

/// The program and its arguments. `None` if macOS has no such voice; the others fail when they are run.
pub(super) fn command(language: &LanguageTag) -> Option<Vec<String>> {
    let owned = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect();
    Some(match std::env::consts::OS {
        "macos" => {
            let listing = Command::new("say").args(["-v", "?"]).stdin(Stdio::null()).output().ok()?.stdout;
            owned(&["say", "-v", voice_of_macos(&String::from_utf8_lossy(&listing), language)?])
        }
        "windows" => owned(&["powershell", "-NoProfile", "-NonInteractive", "-Command", WINDOWS_VOICE]),
        _ => owned(&["espeak-ng", "-v", &voice_of_espeak(language), "--stdin"]),
    })
}

/// It takes a tag, and drops a region that it does not have.
fn voice_of_espeak(language: &LanguageTag) -> String {
    match language.to_string().to_lowercase().as_str() {
        "en" => "en-us".to_owned(),
        // Plain `cmn` reads the pinyin of each character as English.
        _ if language.code() == "zh" => "cmn-latn-pinyin".to_owned(),
        tag => tag.to_owned(),
    }
}

/// A line of `listing` is a name, which may have spaces, a locale, `#` and a sample.
fn voice_of_macos<'a>(listing: &'a str, language: &LanguageTag) -> Option<&'a str> {
    let voices = listing.lines().filter_map(|line| {
        let (name, locale) = line.split('#').next()?.trim_end().rsplit_once(' ')?;
        Some((name.trim_end(), LanguageTag::parse(locale)?))
    });
    let best = voices.filter(|(_, locale)| locale.code() == language.code()).min_by_key(|(name, locale)| {
        let plainness = PLAIN_VOICES.iter().position(|plain| name.starts_with(plain));
        // The synthetic voices, which come in every language, have that in brackets.
        (locale != language, plainness.unwrap_or(PLAIN_VOICES.len()), name.contains('('))
    });
    best.map(|(name, _)| name)
}

#[test]
fn each_language_has_a_voice_of_its_own() {
    let listing = "Albert  en_US  # Hi\nDaniel  en_GB  # Hi\nEddy (Japanese (Japan)) ja_JP  # やあ\n\
                   Kyoko  ja_JP  # やあ\nSamantha  en_US  # Hi\n";
    let tags = ["en", "en-GB", "ja", "zh"].map(LanguageTag::of);
    let of_macos = tags.each_ref().map(|tag| voice_of_macos(listing, tag));
    assert_eq!(of_macos, [Some("Samantha"), Some("Daniel"), Some("Kyoko"), None]);
    assert_eq!(tags.each_ref().map(voice_of_espeak), ["en-us", "en-gb", "ja", "cmn-latn-pinyin"]);
}
