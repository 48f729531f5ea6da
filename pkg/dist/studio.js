import {
  WhowhenError,
  asBytes,
  callWasm,
  isLanguage,
  languages,
  readShippedModel,
  wasmStarter,
  wrongType
} from "./shared.js";

// pkg/src/studio.ts
import * as wasm from "../wasm/studio.js";
var start = wasmStarter(() => new URL("../wasm/studio_bg.wasm", import.meta.url), wasm.initSync);
async function loadStudio() {
  await start();
  return studio;
}
var studio = {
  shippedModel: async (lang) => readShippedModel(shippedLanguage(lang)),
  train(examples, options) {
    const { lang, labels, patterns, base, renamed, onProgress } = object("options", options);
    if (onProgress !== void 0 && typeof onProgress !== "function") {
      throw wrongType("onProgress", "a function", onProgress);
    }
    let failure;
    const report = (done) => {
      try {
        if (!failure) onProgress?.(done);
      } catch (thrown) {
        failure = { thrown };
      }
    };
    const settings = { lang: language(lang), labels, patterns, renamed };
    const baseBytes = base === void 0 ? void 0 : bytes("base", base);
    const model = callWasm(() => wasm.train(records("examples", examples), settings, baseBytes, report));
    if (failure) throw failure.thrown;
    return model;
  },
  evaluate(model, examples) {
    const [overall, labels] = callWasm(
      () => wasm.evaluate(bytes("model", model), records("examples", examples))
    );
    return { ...overall, labels };
  },
  rank: (model, texts) => callWasm(() => wasm.rank(bytes("model", model), array("texts", texts))),
  rules: (model) => callWasm(() => wasm.rules(bytes("model", model))),
  withoutRules: (model, rules2) => callWasm(() => wasm.withoutRules(bytes("model", model), array("rules", rules2))),
  checkPattern: (regex) => wasm.checkPattern(string("regex", regex)),
  units(text, lang) {
    const edges = callWasm(() => wasm.units(string("text", text), language(lang)));
    return Array.from({ length: edges.length / 2 }, (_, at) => ({
      start: edges[2 * at],
      end: edges[2 * at + 1]
    }));
  },
  agreement(pairs, lang) {
    const side = (name) => array("pairs", pairs).map((pair) => ({ text: pair?.text, spans: pair?.[name] }));
    const [f1, kappa] = callWasm(() => wasm.agreement(side("first"), side("second"), language(lang)));
    return { f1, kappa };
  },
  importCorpus(files, options = {}) {
    const names = array("files", files).map((file, at) => string(`files[${at}].name`, file?.name));
    const contents = files.map((file, at) => bytes(`files[${at}].bytes`, file.bytes));
    return JSON.parse(callWasm(() => wasm.importCorpus(names, contents, object("options", options))));
  },
  exportCorpus(given, format, lang) {
    const files = callWasm(
      () => wasm.exportCorpus(records("records", given), format, language(lang))
    );
    return files.map(([name, bytes2]) => ({ name, bytes: bytes2 }));
  }
};
function records(name, given) {
  const withJson = (item) => {
    try {
      return item?.extra ? { ...item, extraJson: JSON.stringify(item.extra) } : item;
    } catch {
      throw wrongType(`every "extra" of ${name}`, "plain JSON data", item.extra);
    }
  };
  return array(name, given).map((record, at) => {
    const { spans } = object(`${name}[${at}]`, record);
    return { ...withJson(record), spans: array(`${name}[${at}].spans`, spans).map(withJson) };
  });
}
function array(name, value) {
  if (!Array.isArray(value)) throw wrongType(name, "an array", value);
  return value;
}
function object(name, value) {
  if (typeof value !== "object" || value === null) throw wrongType(name, "an object", value);
  return value;
}
function string(name, value) {
  if (typeof value !== "string") throw wrongType(name, "a string", value);
  return value;
}
function bytes(name, value) {
  const found = asBytes(value);
  if (!found) throw wrongType(name, "a Uint8Array", value);
  return found;
}
function language(value) {
  return string("lang", value).toLowerCase();
}
function shippedLanguage(value) {
  if (!isLanguage(value)) throw wrongType("lang", `one of ${languages.join(", ")}`, value);
  return value;
}
export {
  WhowhenError,
  loadStudio
};
