import { wrongType } from "./errors.js";
const MINUTE = 60_000;
/** Tells an engine the time and the place of each message, and crosses into wasm only when they change. */
export class Setting {
    #engine;
    /** A local time in writing, or the minute since 1970 in UTC. */
    #now;
    #region;
    constructor(engine) {
        this.#engine = engine;
    }
    apply(options) {
        if (options !== undefined && (typeof options !== "object" || options instanceof Date)) {
            throw wrongType("options", "an object such as { now, region }", options);
        }
        const now = readNow(options?.now ?? undefined);
        if (now !== this.#now) {
            if (typeof now === "string")
                this.#engine.setNow(now);
            else
                this.#engine.setMinutes(now - new Date(now * MINUTE).getTimezoneOffset());
            this.#now = now;
        }
        const region = options?.region ?? undefined;
        if (region !== this.#region) {
            if (region !== undefined && typeof region !== "string") {
                throw wrongType("region", 'a country code such as "GB"', region, "BAD_REGION");
            }
            this.#engine.setRegion(region);
            this.#region = region;
        }
    }
}
function readNow(now) {
    if (typeof now === "string")
        return now;
    const time = now === undefined ? Date.now() : now instanceof Date ? now.getTime() : Number.NaN;
    if (Number.isNaN(time))
        throw wrongType("now", 'a Date or a local time such as "2027-03-10T09:00"', now, "BAD_NOW");
    return Math.floor(time / MINUTE);
}
/** The region that the user's locale names, or "". */
export function userRegion() {
    // `Intl` takes longer to start than a model takes to load, so it is not asked where the locale is at hand.
    const { LC_ALL, LANG } = globalThis.process?.env ?? {};
    const locale = LC_ALL || LANG || globalThis.navigator?.language || Intl.DateTimeFormat().resolvedOptions().locale;
    return /[-_]([a-z]{2})\b/i.exec(locale)?.[1] ?? "";
}
