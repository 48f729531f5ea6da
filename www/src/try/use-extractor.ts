import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { detect, type Extractor, type Language, load } from "whowhen";
import { messageOf } from "../ui/index.ts";

export type LanguageChoice = Language | "auto";

/** The first letters of a message can look like any language, so a guess must hold before its model is fetched. */
const SETTLE_MS = 400;
const extractors = signal<Partial<Record<Language, Extractor>>>({});

function useLanguage(choice: LanguageChoice, text: string, onError: (error: unknown) => void): Language {
  const [detected, setDetected] = useState<Language>("en");
  useEffect(() => {
    if (choice !== "auto" || !text.trim()) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let current = true;
    detect(text).then((lang) => {
      if (current) timer = setTimeout(() => setDetected(lang), extractors.value[lang] ? 0 : SETTLE_MS);
    }, onError);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [choice, text]);
  return choice === "auto" ? detected : choice;
}

/** The model for a message, fetched when it is first needed. A failed fetch is tried again on `retry`. */
export function useExtractor(
  choice: LanguageChoice,
  text: string,
): { lang: Language; extractor: Extractor | undefined; error: string | undefined; retry: () => void } {
  const [error, setError] = useState<string>();
  const [attempt, setAttempt] = useState(0);
  const lang = useLanguage(choice, text, (cause) => setError(messageOf(cause)));
  useEffect(() => {
    setError(undefined);
    if (extractors.value[lang]) return;
    let current = true;
    load(lang).then(
      (extractor) => {
        extractors.value = { ...extractors.value, [lang]: extractor };
      },
      (cause) => current && setError(messageOf(cause)),
    );
    return () => {
      current = false;
    };
  }, [lang, attempt]);
  return { lang, extractor: extractors.value[lang], error, retry: () => setAttempt(attempt + 1) };
}
