import { instantiate } from "../wasm/core.js";
import { asBytes, isLanguage, languages, readBytes, readShippedModel, wasmStarter } from "./assets.js";
import { callWasm, coded, wrongType } from "./errors.js";
import { checkText, createExtractor } from "./extractor.js";
import { Instance } from "./instance.js";
const coreUrl = () => new URL("../wasm/core_bg.wasm", import.meta.url);
const compileCore = wasmStarter(coreUrl, ({ module }) => module);
let detector;
const WANTED = `one of ${languages.map((lang) => `"${lang}"`).join(", ")}, a list of them, or a model's bytes or URL`;
/**
 * Loads a model, and gives the extractor that runs it.
 *
 * @example
 * const ner = await load("en");
 * ner.extract("meet sara at nandos tmrw 6pm");
 */
export async function load(source, options = {}) {
    if (typeof options !== "object" || options === null)
        throw wrongType("options", "an object", options);
    const profile = asBytes(options.profile);
    if (!profile && options.profile !== undefined)
        throw wrongType("the profile", "bytes", options.profile);
    const sources = Array.isArray(source) && source.length > 0 ? [...new Set(source)] : [source];
    const [models, module] = await Promise.all([Promise.all(sources.map(readModel)), compileCore()]);
    try {
        return createExtractor(new Instance(module, models, profile));
    }
    catch (thrown) {
        throw coded(thrown, "LOAD_FAILED");
    }
}
/** The language that a text is most likely in, of the shipped ones. It loads no model. */
export async function detect(text) {
    checkText(text);
    const module = await compileCore();
    return callWasm(() => {
        detector ??= instantiate(module);
        return detector.detect(text);
    });
}
async function readModel(source) {
    if (isLanguage(source))
        return readShippedModel(source);
    if (source instanceof URL || (typeof source === "string" && /[./:\\]/.test(source)))
        return readBytes(source);
    const bytes = asBytes(source);
    if (!bytes)
        throw wrongType("the model", WANTED, source);
    return bytes;
}
