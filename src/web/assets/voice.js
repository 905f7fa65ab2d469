// The device's own voice.

import { request } from "./connection.js";

const MUTED = "muted";
/** These end a word that another has replaced, and say nothing of the voice. */
const INTERRUPTIONS = ["canceled", "interrupted"];

/** @typedef {"spoken" | "silent" | "failed"} Outcome */

/** @returns {boolean} */
export function isSoundOn() {
  return localStorage.getItem(MUTED) !== "true";
}

/** @param {boolean} isOn */
export function setSound(isOn) {
  localStorage.setItem(MUTED, String(!isOn));
  if (!isOn) window.speechSynthesis?.cancel();
}

/** For the first tap: iOS lets a page speak only once it has done so in answer to one. */
export function wakeVoice() {
  window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
}

/**
 * Says the word of the current view, if it has one.
 * @returns {Promise<Outcome>}
 */
export async function say() {
  /** @type {{ text?: string, language: string } | null} */
  const speech = await request("speech").then((response) => response.json(), () => null);
  if (!speech?.text) return "silent";
  const voice = voiceFor(speech.language);
  if (!voice) return "failed";
  const utterance = new SpeechSynthesisUtterance(speech.text);
  utterance.voice = voice;
  utterance.lang = tagOf(voice);
  return new Promise((resolve) => {
    utterance.onstart = () => resolve("spoken");
    utterance.onerror = (event) => resolve(INTERRUPTIONS.includes(event.error) ? "silent" : "failed");
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  });
}

/**
 * A voice that is not local would send the word to another host.
 * @param {string} language
 * @returns {SpeechSynthesisVoice | undefined}
 */
function voiceFor(language) {
  const likeliest = new Intl.Locale(language).maximize();
  const voices = (window.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService && tagOf(voice).split("-")[0] === likeliest.language)
    .sort((first, second) => Number(second.default) - Number(first.default));
  return voices.find((voice) => tagOf(voice) === `${likeliest.language}-${likeliest.region}`) ?? voices[0];
}

/**
 * Android writes `en_US`.
 * @param {SpeechSynthesisVoice} voice
 * @returns {string}
 */
function tagOf(voice) {
  return voice.lang.replaceAll("_", "-");
}

// Some browsers load their voices only once they are asked for them.
window.speechSynthesis?.getVoices();
