import { initSync } from "../wasm/core.js";
import { asBytes, isLanguage, languages, readBytes, readShippedModel, wasmStarter } from "./assets.js";
import { wrongType } from "./errors.js";
import { createExtractor, detect as detectNow } from "./extractor.js";
export const startCore = wasmStarter(() => new URL("../wasm/core_bg.wasm", import.meta.url), initSync);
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
    const [models] = await Promise.all([Promise.all(sources.map(readModel)), startCore()]);
    return createExtractor(models, profile);
}
/** The language that a text is most likely in, of the five shipped ones. It loads no model. */
export async function detect(text) {
    await startCore();
    return detectNow(text);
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
