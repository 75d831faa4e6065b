/** An English voice on the device itself. Others send the text to a server. */
function localVoice(): SpeechSynthesisVoice | undefined {
  const voices = speechSynthesis
    .getVoices()
    .filter(({ localService, lang }) => localService && /^en\b/i.test(lang.replace('_', '-')));
  return voices.find((voice) => voice.default) ?? voices[0];
}

/** Calls back once the device has a voice, which some list only later and some never. */
export function whenVoiced(callback: () => void): void {
  if (!('speechSynthesis' in window)) return;
  if (localVoice()) callback();
  else
    speechSynthesis.addEventListener('voiceschanged', () => whenVoiced(callback), { once: true });
}

/** Speaks, and then calls back unless it was stopped. Returns how to stop. */
export function speak(text: string, ondone: () => void): () => void {
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
    voice: localVoice() ?? null,
    onend: ondone,
    onerror: ondone,
  });
  speechSynthesis.speak(utterance);
  return () => {
    utterance.onend = utterance.onerror = (): void => undefined;
    speechSynthesis.cancel();
  };
}
