import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { detect, type Extractor, type Language, load } from "whowhen";
import { messageOf } from "../ui/index.ts";
import { type Correction, corrections, type LanguageChoice } from "./session.ts";

/** The first letters of a message can look like any language, so a guess must hold before its model is fetched. */
const SETTLE_MS = 400;
const extractors = signal<Partial<Record<Language, Extractor>>>({});

/** Teaches every language, so that a correction holds whichever the next message is taken for. */
export function correct(correction: Correction): void {
  for (const extractor of Object.values(extractors.value)) extractor.correct(correction.text, correction.spans);
  corrections.value = [...corrections.value.filter(({ text }) => text !== correction.text), correction];
}

export function forgetCorrections(): void {
  corrections.value = [];
  extractors.value = {};
}

async function loadTaught(lang: Language): Promise<void> {
  const extractor = await load(lang);
  for (const { text, spans } of corrections.value) extractor.correct(text, spans);
  extractors.value = { ...extractors.value, [lang]: extractor };
}

/** The model for a message, fetched when it is first needed. `retry` detects and fetches again after a failure. */
export function useExtractor(
  choice: LanguageChoice,
  text: string,
): { lang: Language; extractor: Extractor | undefined; error: string | undefined; retry: () => void } {
  const [detected, setDetected] = useState<Language>("en");
  const [error, setError] = useState<string>();
  const [attempt, setAttempt] = useState(0);
  const lang = choice === "auto" ? detected : choice;
  const extractor = extractors.value[lang];

  useEffect(() => {
    if (choice !== "auto" || !text.trim()) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let current = true;
    detect(text).then(
      (found) => {
        if (current) timer = setTimeout(() => setDetected(found), extractors.value[found] ? 0 : SETTLE_MS);
      },
      (cause) => current && setError(messageOf(cause)),
    );
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [choice, text, attempt]);

  useEffect(() => {
    setError(undefined);
    if (extractor) return;
    let current = true;
    loadTaught(lang).catch((cause) => current && setError(messageOf(cause)));
    return () => {
      current = false;
    };
  }, [lang, extractor, attempt]);

  return { lang, extractor, error, retry: () => setAttempt(attempt + 1) };
}
