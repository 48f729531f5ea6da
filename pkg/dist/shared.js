// pkg/src/errors.ts
var WhowhenError = class extends Error {
  name = "WhowhenError";
  code;
  constructor(code, message, options) {
    super(message, options);
    this.code = code;
  }
};
function callWasm(call) {
  try {
    return call();
  } catch (thrown) {
    throw coded(thrown);
  }
}
function isRefusal(thrown) {
  return thrown instanceof WhowhenError || !(thrown instanceof Error) && typeof Object(thrown).code === "string";
}
function coded(thrown, outOfMemory = "TOO_LARGE") {
  if (thrown instanceof WhowhenError) return thrown;
  if (isRefusal(thrown)) return new WhowhenError(thrown.code, thrown.message);
  const isOutOfMemory = thrown instanceof WebAssembly.RuntimeError || thrown instanceof RangeError && /memory|alloc/i.test(thrown.message);
  if (!isOutOfMemory) return thrown;
  return new WhowhenError(outOfMemory, "the engine stopped, most likely for lack of memory", { cause: thrown });
}
function wrongType(name, wanted, given, code = "BAD_ARGUMENT") {
  return new WhowhenError(code, `${name} must be ${wanted}, not ${describe(given)}`);
}
function describe(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null || value instanceof Date) return String(value);
  return Array.isArray(value) ? "an array" : "an object";
}

// pkg/src/shipped.ts
var MODEL_URLS = {
  en: () => new URL("../../models/en.model", import.meta.url),
  ko: () => new URL("../../models/ko.model", import.meta.url),
  sv: () => new URL("../../models/sv.model", import.meta.url),
  fil: () => new URL("../../models/fil.model", import.meta.url),
  "hi-en": () => new URL("../../models/hi-en.model", import.meta.url)
};

// pkg/src/assets.ts
var languages = Object.keys(MODEL_URLS);
function isLanguage(value) {
  return languages.includes(value);
}
function readShippedModel(lang) {
  return readOwnFile(MODEL_URLS[lang](), `models/${lang}.model`);
}
function readOwnFile(url, path) {
  const modules = /^(.*\/node_modules\/)\.vite\/deps\//.exec(import.meta.url)?.[1];
  return readBytes(modules && !url.pathname.endsWith(`/whowhen/${path}`) ? `${modules}whowhen/${path}` : url);
}
async function readBytes(address) {
  const name = String(address);
  const disk = globalThis.process?.getBuiltinModule?.("node:fs");
  try {
    if (disk && !/^(https?|blob|data):/i.test(name))
      return disk.readFileSync(/^file:/i.test(name) ? new URL(name) : name);
    const response = await fetch(address);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw new WhowhenError("LOAD_FAILED", `cannot read ${name}: ${cause.message}`, { cause });
  }
}
function wasmStarter(url, initSync) {
  let started;
  const attempt = async () => {
    try {
      const bytes = await readOwnFile(url(), `pkg/wasm/${url().pathname.split("/").pop()}`);
      return initSync({ module: await WebAssembly.compile(bytes) });
    } catch (cause) {
      started = void 0;
      if (cause instanceof WhowhenError) throw cause;
      throw new WhowhenError("LOAD_FAILED", `cannot start ${url()}: ${cause.message}`, { cause });
    }
  };
  return () => {
    started ??= attempt();
    return started;
  };
}
function asBytes(value) {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return value instanceof ArrayBuffer ? new Uint8Array(value) : void 0;
}

export {
  WhowhenError,
  callWasm,
  isRefusal,
  coded,
  wrongType,
  languages,
  isLanguage,
  readShippedModel,
  readBytes,
  wasmStarter,
  asBytes
};
