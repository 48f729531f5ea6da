import { Entities } from "./entities.js";
import { WhowhenError, wrongType } from "./errors.js";
import { checkNames, checkSpans } from "./profile.js";
import { triage } from "./triage.js";
/** A longer string has more characters than the engine takes, so it is refused before it is copied. */
const LONGEST_STRING = 4_000_000;
/** An extractor over one or more models. Its methods are closures, so they can be passed around on their own. */
export function createExtractor(instance) {
    function extract(text, options) {
        checkText(text);
        const entities = new Entities(text);
        instance.call(({ engine, setting }) => {
            setting.apply(options);
            engine.extract(text, entities);
        });
        return entities.all;
    }
    function moments(text, options) {
        checkText(text);
        const found = instance.call(({ engine, setting }) => {
            setting.apply(options);
            return engine.moments(text);
        });
        return withOwnTexts(found, text);
    }
    function explain(text, options) {
        const entities = extract(text, options);
        const explanation = instance.call(({ engine }) => engine.explain(text));
        return { ...explanation, units: withOwnTexts(explanation.units, text), entities };
    }
    function detect(text) {
        checkText(text);
        return instance.call((running) => running.detect(text));
    }
    function personalize(names) {
        const { people, places } = checkNames(names);
        instance.storeProfile((engine) => engine.personalize(people, places));
    }
    function correct(text, spans) {
        checkText(text);
        const checked = checkSpans(spans, text);
        instance.amendProfile((engine) => engine.correct(text, checked));
    }
    return {
        extract,
        moments,
        explain,
        detect,
        personalize,
        correct,
        profile: () => instance.storeProfile().slice(),
        triage: (messages, options) => triage(instance, messages, options),
    };
}
/** Slices each span's text from the caller's own string, which may hold halves of characters that wasm cannot. */
function withOwnTexts(spans, text) {
    for (const span of spans)
        span.text = text.slice(span.start, span.end);
    return spans;
}
export function checkText(text) {
    if (typeof text !== "string")
        throw wrongType("text", "a string", text);
    if (text.length > LONGEST_STRING)
        throw new WhowhenError("TOO_LARGE", "a text can have at most 2000000 characters; pass it in parts");
}
