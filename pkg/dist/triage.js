import { Entities } from "./entities.js";
import { WhowhenError, wrongType } from "./errors.js";
import { readTime } from "./setting.js";
const KINDS = ["other", "appointment", "callback"];
const DETAILS = ["date", "time", "until", "where"];
const NEIGHBOURS = 2;
const PROGRESS_STEP = 1000;
/** One result for each message. The engine reads one thread after another, each in order of time. */
export function triage(instance, messages, options) {
    if (!Array.isArray(messages))
        throw wrongType("messages", "an array", messages);
    if (options !== undefined && typeof options !== "object")
        throw wrongType("options", "an object", options);
    const onProgress = options?.onProgress ?? (() => { });
    if (typeof onProgress !== "function")
        throw wrongType("onProgress", "a function", onProgress);
    const results = new Array(messages.length);
    let done = 0;
    for (const indexes of threadsOf(messages)) {
        try {
            for (const [place, index] of indexes.entries()) {
                const { text, time, from, thread } = messages[index];
                const reach = typeof thread === "string" ? NEIGHBOURS : 0;
                const first = Math.max(0, place - reach);
                const nearby = indexes.slice(first, place + reach + 1).map((other) => messages[other].text);
                results[index] = naming(index, () => {
                    const sink = new Entities(text);
                    const number = instance.call(({ engine, setting }) => {
                        setting.apply({ now: time, region: options?.region, timeZone: options?.timeZone });
                        return engine.follow(nearby, place - first, from ?? "", sink);
                    });
                    const [kind, entities] = [KINDS[number], sink.all];
                    return { kind, entities, appointments: [], cancelled: [], ...(kind === "callback" && { call: {} }) };
                });
                if (++done % PROGRESS_STEP === 0)
                    onProgress(done);
            }
        }
        finally {
            // After an error too, so that no part of this thread is left for the next call.
            instance.call(({ engine }) => engine.endThread(appointmentSink(indexes, results)));
        }
    }
    return results;
}
/** For each thread, the indexes of its messages in order of time. */
function threadsOf(messages) {
    const threads = new Map();
    const times = Array.from(messages, (message, index) => {
        checkMessage(message, `messages[${index}]`);
        const thread = message.thread ?? undefined;
        if (!threads.get(thread)?.push(index))
            threads.set(thread, [index]);
        return instant(message.time);
    });
    return Array.from(threads.values(), (indexes) => indexes.sort((a, b) => times[a] - times[b]));
}
function checkMessage(message, name) {
    if (typeof message !== "object" || message === null)
        throw wrongType(name, "an object such as { text, time }", message);
    if (typeof message.text !== "string")
        throw wrongType(`${name}.text`, "a string", message.text);
    readTime(`${name}.time`, message.time);
    for (const field of ["from", "thread"]) {
        if (typeof (message[field] ?? "") !== "string")
            throw wrongType(`${name}.${field}`, "a string", message[field]);
    }
}
/** Only for putting messages in order. It is the engine that refuses a time which is not one. */
function instant(time) {
    if (typeof time !== "string")
        return Number(time);
    const local = time.trim();
    return Date.parse(`${local.slice(0, 10)}T${local.slice(11) || "00:00"}`);
}
/** Says in an error which message it is about. */
function naming(index, read) {
    try {
        return read();
    }
    catch (error) {
        if (!(error instanceof WhowhenError) || error.code === "BAD_REGION")
            throw error;
        throw new WhowhenError(error.code, `messages[${index}]: ${error.message}`);
    }
}
function appointmentSink(indexes, results) {
    let details = {};
    let who = [];
    return {
        detail(field, text) {
            const name = DETAILS[field];
            if (name)
                details[name] = text;
            else
                who.push(text);
        },
        appointment(seat, places) {
            const messages = Array.from(places, (place) => indexes[place]);
            const title = who.length > 0 ? `Meet ${who.join(", ")}` : "Appointment";
            const appointment = { ...details, title, status: "proposed", confidence: 1, who, messages, earlier: [] };
            results[indexes[seat]].appointments.push(appointment);
            [details, who] = [{}, []];
        },
    };
}
