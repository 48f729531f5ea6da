// Written by scripts/list-languages.ts.

/** Where each shipped model is. Bundlers find these addresses only when they are written out. */
export const MODEL_URLS = {
  en: (): URL => new URL("../../models/en.model", import.meta.url),
  ko: (): URL => new URL("../../models/ko.model", import.meta.url),
  sv: (): URL => new URL("../../models/sv.model", import.meta.url),
  fil: (): URL => new URL("../../models/fil.model", import.meta.url),
  "hi-en": (): URL => new URL("../../models/hi-en.model", import.meta.url),
};
