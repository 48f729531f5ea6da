import { Entities } from "./entities.js";
import { WhowhenError, wrongType } from "./errors.js";
import { readTime } from "./setting.js";
const PROGRESS_STEP = 1000;
/** One result for each message. The engine groups them into threads, and says in which order it reads them. */
export function triage(instance, messages, options) {
    if (!Array.isArray(messages))
        throw wrongType("messages", "an array", messages);
    if (options !== undefined && typeof options !== "object")
        throw wrongType("options", "an object", options);
    const onProgress = options?.onProgress ?? (() => { });
    if (typeof onProgress !== "function")
        throw wrongType("onProgress", "a function", onProgress);
    const applied = { now: 0, region: options?.region, timeZone: options?.timeZone };
    const { engine, inbox } = instance.call(({ engine, setting }) => {
        setting.apply(applied);
        return { engine, inbox: engine.newInbox() };
    });
    try {
        for (const [index, message] of messages.entries())
            receive(instance, inbox, message, index);
        const results = new Array(messages.length);
        for (const [done, index] of instance.call(() => inbox.sort()).entries()) {
            const sink = new Entities(messages[index].text);
            const verdict = naming(index, () => instance.call(() => engine.readNext(inbox, sink)));
            const result = { kind: verdict, entities: sink.all, appointments: [], cancelled: [] };
            results[index] = (typeof verdict === "string" ? result : { ...result, ...verdict });
            if ((done + 1) % PROGRESS_STEP !== 0)
                continue;
            onProgress(done + 1);
            // It may have used this extractor with other options.
            instance.call(({ setting }) => setting.apply(applied));
        }
        for (const [index, isCancelled, appointment] of instance.call(() => inbox.appointments()))
            results[index]?.[isCancelled ? "cancelled" : "appointments"].push(appointment);
        return results;
    }
    finally {
        // An engine that has stopped takes its inbox with it.
        instance.ifRunning(engine, () => inbox.free());
    }
}
function receive(instance, inbox, message, index) {
    const name = (field = "") => `messages[${index}]${field}`;
    if (typeof message !== "object" || message === null)
        throw wrongType(name(), "an object such as { text, time }", message);
    const { text, from, thread, mine } = message;
    if (typeof text !== "string")
        throw wrongType(name(".text"), "a string", text);
    if (typeof (from ?? "") !== "string")
        throw wrongType(name(".from"), "a string", from);
    if (typeof (thread ?? "") !== "string")
        throw wrongType(name(".thread"), "a string", thread);
    if (typeof (mine ?? false) !== "boolean")
        throw wrongType(name(".mine"), "true or false", mine);
    const time = readTime(name(".time"), message.time);
    naming(index, () => instance.call(({ engine }) => engine.receive(inbox, text, time, from ?? "", thread, !!mine)));
}
/** Says in an error which message it is about. */
function naming(index, read) {
    try {
        return read();
    }
    catch (error) {
        if (!(error instanceof WhowhenError))
            throw error;
        throw new WhowhenError(error.code, `messages[${index}]: ${error.message}`);
    }
}
