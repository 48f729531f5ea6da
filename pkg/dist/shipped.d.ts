/** Where each shipped model is. Bundlers find these addresses only when they are written out. */
export declare const MODEL_URLS: {
    en: () => URL;
    ko: () => URL;
    sv: () => URL;
    fil: () => URL;
    "hi-en": () => URL;
};
