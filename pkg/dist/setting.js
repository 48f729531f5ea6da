import { wrongType } from "./errors.js";
const MINUTE = 60_000;
/** Tells an engine the options of each call, and crosses into wasm only for those that have changed. */
export class Setting {
    #engine;
    #timeZone;
    #now;
    #region;
    #labels;
    constructor(engine) {
        this.#engine = engine;
    }
    apply(options) {
        if (options !== undefined && (typeof options !== "object" || options instanceof Date))
            throw wrongType("options", "an object such as { now, region }", options);
        this.#setTimeZone(options?.timeZone ?? undefined);
        this.#setNow(readTime("now", options?.now ?? present()));
        this.#setRegion(options?.region ?? undefined);
        this.#setLabels(options?.labels ?? undefined);
    }
    #setTimeZone(timeZone) {
        if (timeZone === this.#timeZone)
            return;
        if (timeZone !== undefined && typeof timeZone !== "string")
            throw wrongType("timeZone", 'a name such as "Europe/London"', timeZone, "BAD_TIME_ZONE");
        this.#engine.setTimeZone(timeZone);
        this.#timeZone = timeZone;
        this.#now = undefined;
    }
    #setNow(now) {
        if (now === this.#now)
            return;
        this.#engine.setNow(now);
        this.#now = now;
    }
    #setRegion(region) {
        if (region === this.#region)
            return;
        if (region !== undefined && typeof region !== "string")
            throw wrongType("region", 'a country code such as "GB"', region, "BAD_REGION");
        this.#engine.setRegion(region);
        this.#region = region;
    }
    #setLabels(labels) {
        const known = this.#labels;
        if (labels === known)
            return;
        if (labels !== undefined && !Array.isArray(labels))
            throw wrongType("labels", 'an array such as ["DATE"]', labels);
        if (labels?.length === known?.length && known?.every((label, index) => label === labels?.[index]))
            return;
        const checked = labels && Array.from(labels, checkLabel);
        this.#engine.setLabels(checked);
        this.#labels = checked;
    }
}
/** The present, to the minute, so that it stays the same from one call to the next. */
function present() {
    return Math.floor(Date.now() / MINUTE) * MINUTE;
}
/** A time as the engine takes it: in writing, or in milliseconds since 1970. `name` stands for it in an error. */
export function readTime(name, time) {
    const plain = time instanceof Date ? time.getTime() : time;
    if (typeof plain === "string" || (typeof plain === "number" && Number.isFinite(plain)))
        return plain;
    throw wrongType(name, 'a Date, milliseconds since 1970, or a time such as "2027-03-10T09:00"', time, "BAD_NOW");
}
function checkLabel(label, index) {
    if (typeof label !== "string")
        throw wrongType(`labels[${index}]`, "a string", label);
    return label;
}
/** The region that the user's locale names, or "". */
export function userRegion() {
    // `Intl` takes longer to start than a model takes to load, so it is not asked where the locale is at hand.
    const { LC_ALL, LANG } = globalThis.process?.env ?? {};
    const locale = LC_ALL || LANG || globalThis.navigator?.language || Intl.DateTimeFormat().resolvedOptions().locale;
    return /[-_]([a-z]{2})\b/i.exec(locale)?.[1] ?? "";
}
