// Written by scripts/list-languages.ts.
/** Where each shipped model is. Bundlers find these addresses only when they are written out. */
export const MODEL_URLS = {
    en: () => new URL("../../models/en.model", import.meta.url),
    ko: () => new URL("../../models/ko.model", import.meta.url),
    sv: () => new URL("../../models/sv.model", import.meta.url),
    fil: () => new URL("../../models/fil.model", import.meta.url),
    "hi-en": () => new URL("../../models/hi-en.model", import.meta.url),
};
