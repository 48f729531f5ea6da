import {
  WhowhenError,
  asBytes,
  callWasm,
  coded,
  isLanguage,
  isRefusal,
  languages,
  readBytes,
  readShippedModel,
  wasmStarter,
  wrongType
} from "./shared.js";

// pkg/src/load.ts
import { instantiate as instantiate2 } from "../wasm/core.js";

// pkg/src/entities.ts
var Entities = class {
  all = [];
  #text;
  constructor(text) {
    this.#text = text;
  }
  add(start, end, label, confidence) {
    this.all.push({ start, end, text: this.#text.slice(start, end), label, confidence });
  }
  addValue(value, until, zone, currency, guessed) {
    const entity = this.all[this.all.length - 1];
    entity.value = value;
    if (until !== void 0) entity.until = until;
    if (zone !== void 0) entity.zone = zone;
    if (currency !== void 0) entity.currency = currency;
    if (guessed) entity.guessed = true;
  }
};

// pkg/src/profile.ts
var MOST_CHARACTERS = 16e6;
var CHARACTERS_AN_ITEM = 16;
var LARGEST_COUNT = 2 ** 32 - 1;
function checkNames(names) {
  if (typeof names !== "object" || names === null || Array.isArray(names))
    throw wrongType("the names", "an object with people or places", names);
  return { people: checkList(names.people, "people"), places: checkList(names.places, "places") };
}
function checkList(entries, key) {
  if (entries === void 0) return void 0;
  if (!Array.isArray(entries)) throw wrongType(key, "an array", entries);
  const checked = Array.from(entries, (entry, index) => {
    const { name, count = 1 } = typeof entry === "object" && entry !== null ? entry : { name: entry };
    if (typeof name !== "string") throw wrongType(`${key}[${index}]`, "a name or { name, count }", entry);
    if (!Number.isFinite(count) || count < 0) throw wrongType(`${key}[${index}].count`, "a number from 0", count);
    return { name, count: Math.min(Math.round(count), LARGEST_COUNT) };
  });
  checkSize(checked.map(({ name }) => name));
  return checked;
}
function checkSpans(spans, text) {
  if (!Array.isArray(spans)) throw wrongType("spans", "an array", spans);
  const checked = Array.from(spans, (span, index) => checkSpan(span, `spans[${index}]`, text.length));
  checkSize(checked.map(({ label }) => label));
  return checked.sort((a, b) => a.start - b.start);
}
function checkSpan(span, name, textLength) {
  if (typeof span !== "object" || span === null) throw wrongType(name, "{ start, end, label }", span, "BAD_SPAN");
  const { start, end, label } = span;
  const checkOffset = (field, offset, least, most) => {
    if (!Number.isInteger(offset) || offset < least || offset > most)
      throw wrongType(`${name}.${field}`, `a whole number from ${least} to ${most}`, offset, "BAD_SPAN");
  };
  checkOffset("start", start, 0, Math.max(textLength - 1, 0));
  checkOffset("end", end, start + 1, textLength);
  if (typeof label !== "string") throw wrongType(`${name}.label`, "a string", label, "BAD_SPAN");
  return { start, end, label };
}
function checkSize(texts) {
  if (texts.reduce((sum, text) => sum + text.length + CHARACTERS_AN_ITEM, 0) > MOST_CHARACTERS)
    throw new WhowhenError("TOO_LARGE", "a profile can hold at most 16 MB");
}

// pkg/src/setting.ts
var MINUTE = 6e4;
var Setting = class {
  #engine;
  #timeZone;
  #now;
  #region;
  #labels;
  constructor(engine) {
    this.#engine = engine;
  }
  apply(options) {
    if (options !== void 0 && (typeof options !== "object" || options instanceof Date))
      throw wrongType("options", "an object such as { now, region }", options);
    this.#setTimeZone(options?.timeZone ?? void 0);
    this.#setNow(readTime("now", options?.now ?? present()));
    this.#setRegion(options?.region ?? void 0);
    this.#setLabels(options?.labels ?? void 0);
  }
  #setTimeZone(timeZone) {
    if (timeZone === this.#timeZone) return;
    if (timeZone !== void 0 && typeof timeZone !== "string")
      throw wrongType("timeZone", 'a name such as "Europe/London"', timeZone, "BAD_TIME_ZONE");
    this.#engine.setTimeZone(timeZone);
    this.#timeZone = timeZone;
    this.#now = void 0;
  }
  #setNow(now) {
    if (now === this.#now) return;
    this.#engine.setNow(now);
    this.#now = now;
  }
  #setRegion(region) {
    if (region === this.#region) return;
    if (region !== void 0 && typeof region !== "string")
      throw wrongType("region", 'a country code such as "GB"', region, "BAD_REGION");
    this.#engine.setRegion(region);
    this.#region = region;
  }
  #setLabels(labels) {
    const known = this.#labels;
    if (labels === known) return;
    if (labels !== void 0 && !Array.isArray(labels)) throw wrongType("labels", 'an array such as ["DATE"]', labels);
    if (labels?.length === known?.length && known?.every((label, index) => label === labels?.[index])) return;
    const checked = labels && Array.from(labels, checkLabel);
    this.#engine.setLabels(checked);
    this.#labels = checked;
  }
};
function present() {
  return Math.floor(Date.now() / MINUTE) * MINUTE;
}
function readTime(name, time) {
  const plain = time instanceof Date ? time.getTime() : time;
  if (typeof plain === "string" || typeof plain === "number" && Number.isFinite(plain)) return plain;
  throw wrongType(name, 'a Date, milliseconds since 1970, or a time such as "2027-03-10T09:00"', time, "BAD_NOW");
}
function checkLabel(label, index) {
  if (typeof label !== "string") throw wrongType(`labels[${index}]`, "a string", label);
  return label;
}
function userRegion() {
  const { LC_ALL, LANG } = globalThis.process?.env ?? {};
  const locale = LC_ALL || LANG || globalThis.navigator?.language || Intl.DateTimeFormat().resolvedOptions().locale;
  return /[-_]([a-z]{2})\b/i.exec(locale)?.[1] ?? "";
}

// pkg/src/triage.ts
var PROGRESS_STEP = 1e3;
function triage(instance, messages, options) {
  if (!Array.isArray(messages)) throw wrongType("messages", "an array", messages);
  if (options !== void 0 && typeof options !== "object") throw wrongType("options", "an object", options);
  const onProgress = options?.onProgress ?? (() => {
  });
  if (typeof onProgress !== "function") throw wrongType("onProgress", "a function", onProgress);
  const applied = { now: 0, region: options?.region, timeZone: options?.timeZone };
  const { engine, inbox } = instance.call(({ engine: engine2, setting }) => {
    setting.apply(applied);
    return { engine: engine2, inbox: engine2.newInbox() };
  });
  try {
    for (const [index, message] of messages.entries()) receive(instance, inbox, message, index);
    const results = new Array(messages.length);
    for (const [done, index] of instance.call(() => inbox.sort()).entries()) {
      const sink = new Entities(messages[index].text);
      const verdict = naming(index, () => instance.call(() => engine.readNext(inbox, sink)));
      const result = { kind: verdict, entities: sink.all, appointments: [], cancelled: [] };
      results[index] = typeof verdict === "string" ? result : { ...result, ...verdict };
      if ((done + 1) % PROGRESS_STEP !== 0) continue;
      onProgress(done + 1);
      instance.call(({ setting }) => setting.apply(applied));
    }
    for (const [index, isCancelled, appointment] of instance.call(() => inbox.appointments()))
      results[index]?.[isCancelled ? "cancelled" : "appointments"].push(appointment);
    return results;
  } finally {
    instance.ifRunning(engine, () => inbox.free());
  }
}
function receive(instance, inbox, message, index) {
  const name = (field = "") => `messages[${index}]${field}`;
  if (typeof message !== "object" || message === null)
    throw wrongType(name(), "an object such as { text, time }", message);
  const { text, from, thread, mine } = message;
  if (typeof text !== "string") throw wrongType(name(".text"), "a string", text);
  if (typeof (from ?? "") !== "string") throw wrongType(name(".from"), "a string", from);
  if (typeof (thread ?? "") !== "string") throw wrongType(name(".thread"), "a string", thread);
  if (typeof (mine ?? false) !== "boolean") throw wrongType(name(".mine"), "true or false", mine);
  const time = readTime(name(".time"), message.time);
  naming(index, () => instance.call(({ engine }) => engine.receive(inbox, text, time, from ?? "", thread, !!mine)));
}
function naming(index, read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof WhowhenError)) throw error;
    throw new WhowhenError(error.code, `messages[${index}]: ${error.message}`);
  }
}

// pkg/src/extractor.ts
var LONGEST_STRING = 4e6;
function createExtractor(instance) {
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
  function detect2(text) {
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
    detect: detect2,
    personalize,
    correct,
    profile: () => instance.storeProfile().slice(),
    triage: (messages, options) => triage(instance, messages, options)
  };
}
function withOwnTexts(spans, text) {
  for (const span of spans) span.text = text.slice(span.start, span.end);
  return spans;
}
function checkText(text) {
  if (typeof text !== "string") throw wrongType("text", "a string", text);
  if (text.length > LONGEST_STRING)
    throw new WhowhenError("TOO_LARGE", "a text can have at most 2000000 characters; pass it in parts");
}

// pkg/src/instance.ts
import { instantiate } from "../wasm/core.js";
var Instance = class {
  #module;
  #models;
  #profile;
  #changes = [];
  #running;
  constructor(module, models, profile) {
    this.#module = module;
    this.#models = models.map((model) => model.slice());
    this.#profile = profile?.slice();
    this.#running = this.#start();
  }
  /** Calls into wasm, and throws only coded errors for it. */
  call(use) {
    try {
      this.#running ??= this.#start();
      return use(this.#running);
    } catch (thrown) {
      if (!isRefusal(thrown)) this.#running = void 0;
      throw coded(thrown);
    }
  }
  /** Calls into an engine, unless it has stopped since. */
  ifRunning(engine, use) {
    if (this.#running?.engine === engine) this.call(use);
  }
  /** Makes a small change to the profile. It is kept to be made again, so it must hold nothing that can change. */
  amendProfile(change) {
    this.call(({ engine }) => change(engine));
    this.#changes.push(change);
  }
  /** Makes a large change to the profile, or none, and gives the profile. */
  storeProfile(change) {
    this.#profile = this.call(({ engine }) => {
      change?.(engine);
      return engine.profile();
    });
    this.#changes = [];
    return this.#profile;
  }
  #start() {
    const { Engine, detect: detect2 } = instantiate(this.#module);
    const engine = new Engine(this.#models, userRegion());
    if (this.#profile) engine.setProfile(this.#profile);
    for (const change of this.#changes) change(engine);
    return { engine, setting: new Setting(engine), detect: detect2 };
  }
};

// pkg/src/load.ts
var coreUrl = () => new URL("../wasm/core_bg.wasm", import.meta.url);
var compileCore = wasmStarter(coreUrl, ({ module }) => module);
var detector;
var WANTED = `one of ${languages.map((lang) => `"${lang}"`).join(", ")}, a list of them, or a model's bytes or URL`;
async function load(source, options = {}) {
  if (typeof options !== "object" || options === null) throw wrongType("options", "an object", options);
  const profile = asBytes(options.profile);
  if (!profile && options.profile !== void 0) throw wrongType("the profile", "bytes", options.profile);
  const sources = Array.isArray(source) && source.length > 0 ? [...new Set(source)] : [source];
  const [models, module] = await Promise.all([Promise.all(sources.map(readModel)), compileCore()]);
  try {
    return createExtractor(new Instance(module, models, profile));
  } catch (thrown) {
    throw coded(thrown, "LOAD_FAILED");
  }
}
async function detect(text) {
  checkText(text);
  const module = await compileCore();
  return callWasm(() => {
    detector ??= instantiate2(module);
    return detector.detect(text);
  });
}
async function readModel(source) {
  if (isLanguage(source)) return readShippedModel(source);
  if (source instanceof URL || typeof source === "string" && /[./:\\]/.test(source)) return readBytes(source);
  const bytes = asBytes(source);
  if (!bytes) throw wrongType("the model", WANTED, source);
  return bytes;
}
export {
  WhowhenError,
  detect,
  languages,
  load
};
