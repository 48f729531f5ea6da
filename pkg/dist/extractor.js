import { detect as detectLanguage, Engine } from "../wasm/core.js";
import { Entities } from "./entities.js";
import { callWasm, WhowhenError, wrongType } from "./errors.js";
import { sendCorrection, sendNames } from "./profile.js";
import { Setting, userRegion } from "./setting.js";
import { triage } from "./triage.js";
/** A longer string has more characters than the engine takes, so it is refused before it is copied. */
const LONGEST_STRING = 4_000_000;
/** An extractor over one or more models. Its methods are closures, so they can be passed around on their own. */
export function createExtractor(models, stored) {
    const engine = new Engine(userRegion());
    const setting = new Setting(engine);
    const labels = models.map((model) => callWasm(() => engine.addModel(model)));
    if (stored)
        changeProfile(() => engine.setProfile(stored));
    /** The index of the model for a text. */
    const choose = (text, context = "") => (models.length > 1 ? engine.choose(`${text} ${context}`) : 0);
    function run(text, options, context) {
        checkText(text);
        const model = choose(text, context);
        const entities = new Entities(text, labels[model]);
        callWasm(() => {
            setting.apply(options);
            engine.extract(model, text, entities);
        });
        return { model, entities: entities.all };
    }
    function extract(text, options) {
        return run(text, options).entities;
    }
    function explain(text, options) {
        const { model, entities } = run(text, options);
        const explanation = callWasm(() => engine.explain(model, text));
        for (const unit of explanation.units)
            unit.text = text.slice(unit.start, unit.end);
        return { ...explanation, entities };
    }
    function personalize(names) {
        changeProfile(() => sendNames(engine, names));
    }
    function correct(text, spans) {
        checkText(text);
        changeProfile(() => sendCorrection(engine, choose(text), text, spans));
    }
    /** A profile can bring labels that the models lack. */
    function changeProfile(change) {
        callWasm(change);
        for (const model of labels.keys())
            labels[model] = engine.labels(model);
    }
    return {
        extract,
        explain,
        detect,
        personalize,
        correct,
        profile: () => engine.profile(),
        triage: (messages, options) => triage(engine, run, messages, options),
    };
}
export function detect(text) {
    checkText(text);
    return detectLanguage(text);
}
export function checkText(text) {
    if (typeof text !== "string")
        throw wrongType("text", "a string", text);
    if (text.length > LONGEST_STRING)
        throw new WhowhenError("TOO_LARGE", "a text can have at most 2000000 characters; pass it in parts");
}
